//! The pause card.

use fairground_rules::{geometry::Rect, session::rating};
use fairground_ui::{
    Ui,
    draw::Color,
    text::Text,
    widgets::{Signal, card, card::Card, prompt, theme},
};
use fairground_views::api::Mood;
use glam::Vec2;

use super::{
    LiveRun, PlayAction,
    series::{self, Series},
};

const AREA: Rect = Rect::new(270.0, 140.0, 740.0, 500.0);
const BUTTONS: Rect = Rect::new(580.0, 140.0, 360.0, 370.0);
/// Four buttons for fingers do not fit in one column.
const TOUCH_COLUMNS: [Rect; 2] =
    [Rect::new(572.0, 160.0, 196.0, 350.0), Rect::new(782.0, 160.0, 196.0, 350.0)];
const MASCOT_FEET: Vec2 = Vec2::new(436.0, 410.0);
const NAME: Vec2 = Vec2::new(MASCOT_FEET.x, 454.0);
const CONTROLS: Rect = Rect::new(302.0, 510.0, 676.0, 92.0);

pub(super) fn show(
    LiveRun { stall, session, can_rewind, .. }: &LiveRun,
    series: Option<Series>,
    age: f32,
    ui: &mut Ui,
) -> Option<PlayAction> {
    let by_key = match ui.poll_input() {
        Some(Signal::Back) => Some(PlayAction::Resume),
        Some(Signal::Restart) => Some(PlayAction::Restart),
        _ => None,
    };
    let pressed = Card { area: AREA, heading: "Paused", color: stall.accent, age }.show(ui, |ui| {
        let canvas = &mut ui.canvas;
        stall.mascot.draw(canvas, MASCOT_FEET, Mood::Idle, ui.time);
        Text::display(&session.level().name, 24.0)
            .color(theme::GOLD)
            .centered()
            .within(270.0)
            .draw(canvas, NAME);
        canvas.shifted(Vec2::Y * card::growth(canvas), |canvas| {
            theme::WELL.draw(canvas, CONTROLS, Color::WHITE);
            prompt::draw_controls(canvas, &stall.all_controls(*can_rewind), CONTROLS.center());
        });
        // A level with a target score may have no other end.
        let exit = if rating::medals(session) > 0 {
            ("Finish", PlayAction::Finish)
        } else {
            series::way_out(series)
        };
        let buttons = [
            ("Resume", PlayAction::Resume),
            ("Restart", PlayAction::Restart),
            ("Settings", PlayAction::Settings),
            exit,
        ];
        if ui.canvas.touch_target.is_none() {
            return card::show_buttons(card::column(BUTTONS, 320.0, &ui.canvas), buttons, ui);
        }
        let mut columns = TOUCH_COLUMNS.map(|area| card::column(area, area.size().x, &ui.canvas));
        let place = || {
            let area = columns[0]();
            columns.swap(0, 1);
            area
        };
        card::show_buttons(place, buttons, ui)
    });
    pressed.or(by_key)
}
