//! The start card: the level's name and author, its description or how to play, and Start Game.

use fairground_rules::{Level, geometry::Rect};
use fairground_ui::{
    Ui,
    draw::{Canvas, Color},
    text::Text,
    widgets::{Signal, card, card::Card, fingertip, hud, medals, medals::Medals, prompt, theme},
};
use fairground_views::api::Mood;
use glam::Vec2;

use super::{
    LevelEntry, PlayAction,
    first_run_options::FirstRunOptions,
    series::{self, Series},
    tally,
};
use crate::progress::Progress;

const AREA: Rect = Rect::new(210.0, 130.0, 860.0, 490.0);
const MASCOT_FEET: Vec2 = Vec2::new(345.0, 370.0);
const WORDS: Rect = Rect::new(462.0, 268.0, 570.0, 144.0);
const NAME_WIDTH: f32 = 340.0;
const AUTHOR_AT: Vec2 = Vec2::new(WORDS.min.x, 256.0);
const MEDALS: Medals = Medals { middle: Vec2::new(932.0, 210.0), pitch: 68.0, height: 50.0 };
const CONTROLS: Rect = Rect::new(250.0, 424.0, 780.0, 86.0);
/// The card grows by this much at the top and at the bottom, for a row of choices.
const GROWTH: Vec2 = Vec2::new(0.0, 36.0);
const CHOICES: Rect = Rect::new(250.0, 492.0, 780.0, 50.0);

#[derive(Default)]
pub(super) struct StartCard {
    pub options: Option<FirstRunOptions>,
}

impl StartCard {
    pub fn show(
        &mut self,
        entry: &LevelEntry,
        series: Option<Series>,
        age: f32,
        progress: &Progress,
        ui: &mut Ui,
    ) -> Option<PlayAction> {
        let (stall, signal) = (entry.stall(), ui.poll_input());
        let can_continue = progress.runs.has_unfinished(&progress.level_key(&entry.id));
        let taller = Vec2::Y * (fingertip::side(&ui.canvas, CHOICES.size().y) - CHOICES.size().y);
        let (above, below) = ((taller * 0.7).round(), (taller * 0.3).round());
        let choices = Rect { min: CHOICES.min - above, max: CHOICES.max - above + taller };
        let [rise, drop] =
            if self.options.is_some() { [GROWTH + above, GROWTH + below] } else { [Vec2::ZERO; 2] };
        let area = Rect { min: AREA.min - rise, max: AREA.max + drop };
        let pressed = Card { area, heading: stall.title, color: stall.accent, age }.show(ui, |ui| {
            ui.canvas.shifted(-rise, |canvas| draw_summary(entry, series, progress, ui.time, canvas));
            let pressed = show_buttons(area, series, can_continue, ui);
            pressed.or(self.options.as_mut().and_then(|options| options.show(entry, choices, ui)))
        });
        pressed.or((signal == Some(Signal::Back)).then_some(PlayAction::Levels))
    }
}

fn show_buttons(card: Rect, series: Option<Series>, can_continue: bool, ui: &mut Ui) -> Option<PlayAction> {
    // First, so that Enter never discards a stored run.
    let resume = can_continue.then_some(("Continue", PlayAction::Continue));
    let buttons: Vec<(&str, PlayAction)> =
        resume.into_iter().chain([("Start Game", PlayAction::Begin), series::way_out(series)]).collect();
    card::show_buttons(card::button_row(card, buttons.len(), &ui.canvas), buttons, ui)
}

fn draw_summary(
    entry: &LevelEntry,
    series: Option<Series>,
    progress: &Progress,
    time: f64,
    canvas: &mut Canvas,
) {
    let (stall, record) = (entry.stall(), progress.record(&entry.id));
    let is_survival = stall.results.is_survival(&entry.level);
    stall.mascot.draw(canvas, MASCOT_FEET, Mood::Idle, time);
    if is_survival {
        Text::display("Survival", 30.0)
            .color(theme::TEAL)
            .centered()
            .draw(canvas, MEDALS.middle + Vec2::Y * 12.0);
    } else {
        MEDALS.draw(canvas, record.medals.into());
        MEDALS.draw_goals(canvas, &medals::goals(&entry.level));
    }
    if let Some(best) = record.caption() {
        let time = progress.profile.best_times.get(&progress.level_key(&entry.id));
        let best = time.map_or(best.clone(), |&ticks| format!("{best}, {}", hud::stopwatch(ticks)));
        Text::display(&best, 17.0)
            .color(theme::LILAC)
            .centered()
            .within(210.0)
            .draw(canvas, MASCOT_FEET + Vec2::Y * 28.0);
    }
    Text::display(&entry.level.name, 36.0)
        .color(theme::GOLD)
        .within(NAME_WIDTH)
        .draw(canvas, MEDALS.middle.with_x(WORDS.min.x) + Vec2::Y * 12.0);
    let Level { author, description, .. } = &*entry.level;
    if !author.is_empty() {
        Text::body(&format!("by {author}"), 18.0)
            .color(theme::LILAC)
            .within(NAME_WIDTH)
            .draw(canvas, AUTHOR_AT);
    }
    // An author's own words are never read as placeholders.
    let words = if is_survival {
        let table = tally::score_table(entry, None, progress).into_iter();
        let rows: Vec<String> =
            table.map(|row| format!("{} {} in {}", row.label, row.value, row.note)).collect();
        format!("The waves never end, and come ever faster.\n{}", rows.join("    "))
    } else if description.is_empty() {
        prompt::fill_placeholders(canvas, stall.how_to_play)
    } else {
        description.clone()
    };
    Text::body(&words, 22.0).color(theme::CREAM).draw_wrapped(canvas, WORDS);
    theme::WELL.draw(canvas, CONTROLS, Color::WHITE);
    prompt::draw_controls(
        canvas,
        &stall.all_controls(series::allows_rewind(series, stall)),
        CONTROLS.center(),
    );
}
