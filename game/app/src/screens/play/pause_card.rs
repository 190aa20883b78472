//! The pause card.

use fairground_rules::{geometry::Rect, session::rating};
use fairground_ui::{
    draw::Color,
    text::Text,
    widgets::{Signal, card, card::Card, prompt, theme},
};
use fairground_views::api::Mood;
use glam::Vec2;

use super::{LiveRun, Request};
use crate::context::Context;

const AREA: Rect = Rect::new(270.0, 140.0, 740.0, 500.0);
const BUTTONS: Rect = Rect::new(580.0, 140.0, 360.0, 370.0);
const HOST_FEET: Vec2 = Vec2::new(436.0, 410.0);
const NAME: Vec2 = Vec2::new(HOST_FEET.x, 454.0);
const CONTROLS: Rect = Rect::new(302.0, 510.0, 676.0, 92.0);

pub(super) fn show(
    LiveRun { stall, session, .. }: &LiveRun,
    age: f32,
    context: &mut Context,
) -> Option<Request> {
    let by_key = match context.ui.poll_input() {
        Some(Signal::Back) => Some(Request::Resume),
        Some(Signal::Restart) => Some(Request::Restart),
        _ => None,
    };
    let pressed = Card { area: AREA, heading: "Paused", color: stall.accent, age }.show(context, |context| {
        let canvas = &mut context.ui.canvas;
        stall.mascot.draw(canvas, HOST_FEET, Mood::Idle, context.ui.time);
        Text::display(&session.level().name, 24.0)
            .color(theme::GOLD)
            .centered()
            .within(270.0)
            .draw(canvas, NAME);
        theme::WELL.draw(canvas, CONTROLS, Color::WHITE);
        prompt::draw_controls(canvas, &stall.all_controls(), CONTROLS.center());
        // A level with a target score may have no other end.
        let way_out = if rating::medals(session) > 0 {
            ("Finish", Request::Finish)
        } else {
            ("Levels", Request::Levels)
        };
        let buttons = [
            ("Resume", Request::Resume),
            ("Restart", Request::Restart),
            ("Settings", Request::Settings),
            way_out,
        ];
        card::show_buttons(card::column(BUTTONS, 320.0), buttons, &mut context.ui)
    });
    pressed.or(by_key)
}
