//! The card after a win or a loss.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{Status, geometry::Rect};
use fairground_ui::{
    Ui,
    common::{art, sound},
    draw::{Canvas, Color},
    ease,
    effects::{Burst, Effects},
    text::Text,
    widgets::{Signal, card, card::Card, hud, medals, medals::Medals, theme},
};
use fairground_views::api::{Mood, Stall, TallyLine};
use glam::Vec2;

use super::{
    LevelEntry, LiveRun, PlayAction,
    onward::Onward,
    tally::{self, Standing},
};
use crate::{
    context::Campaign,
    progress::{Progress, Record},
};

const AREA: Rect = Rect::new(240.0, 136.0, 800.0, 470.0);
const MASCOT_FEET: Vec2 = Vec2::new(385.0, 430.0);
/// The middle of the column of results.
const RESULTS_X: f32 = 750.0;
const MEDALS: Medals = Medals { middle: Vec2::new(RESULTS_X, 302.0), pitch: 96.0, height: 72.0 };
/// An author's closing message, or else the tally, takes the mascot's place, and some of the results' width.
const MESSAGE: Rect = Rect::new(274.0, 190.0, 292.0, 306.0);
const MASCOT_FEET_BY_MESSAGE: Vec2 = Vec2::new(130.0, 600.0);
const RESULTS_WIDTH: f32 = 490.0;
const RESULTS_WIDTH_BY_MESSAGE: f32 = 350.0;
const FINISHED: &str = "You reached the target score.";
const COUNT_UP_SECONDS: f32 = 0.9;
const SECONDS_A_MEDAL: f32 = 0.35;
/// Puffs of confetti, or drops of rain, each second.
const BURST_RATE: f32 = 22.0;
const CONFETTI: Burst = Burst {
    speed: 420.0,
    aim: (FRAC_PI_2, 2.4),
    gravity: 150.0,
    seconds: 3.2,
    size: (1.2, 1.0),
    ..Burst::of(art::CONFETTI, 5)
};
const RAIN: Burst = Burst { gravity: 520.0, seconds: 2.0, ..Burst::flash(art::DROP, (1.0, 1.0), 0.0) };
const CONFETTI_COLORS: [Color; 6] =
    [theme::GOLD, theme::RED, theme::TEAL, theme::PINK, theme::SKY, theme::GREEN];

pub(super) struct EndingCard {
    stall: &'static Stall,
    has_won: bool,
    is_rewound: bool,
    score: u32,
    medals: u8,
    best_before: u32,
    goals: [String; 3],
    result_text: String,
    /// The level's own, once it is cleared.
    closing: Option<String>,
    tally: Vec<TallyLine>,
    is_survival: bool,
    pub onward: Onward,
    particles: Effects,
    /// The card's age in the last frame, to tell when a moment has just been passed.
    last_age: f32,
}

impl EndingCard {
    /// For a run whose result has been saved.
    pub fn new(
        entry: &LevelEntry,
        run: &LiveRun,
        onward: Onward,
        best_before: u32,
        before: &Standing,
        progress: &Progress,
    ) -> Self {
        let outcome =
            if run.session.is_over() { run.view.result_text(&run.session) } else { FINISHED.to_owned() };
        let medals = Record::of(&run.session).medals;
        let has_won = run.session.status() == Status::Won;
        Self {
            stall: run.stall,
            has_won,
            is_rewound: run.session.is_rewound(),
            score: run.session.score(),
            medals,
            best_before,
            goals: medals::goals(&entry.level),
            result_text: Standing::of(entry, progress)
                .news_since(before)
                .or(onward.lives_note())
                .unwrap_or(outcome),
            closing: Some(entry.level.closing.clone()).filter(|closing| medals > 0 && !closing.is_empty()),
            tally: tally::lines(entry, run, before, progress),
            is_survival: run.stall.results.is_survival(&entry.level),
            onward,
            particles: Effects::default(),
            last_age: -1.0,
        }
    }

    pub fn show(&mut self, age: f32, campaign: Option<&Campaign>, ui: &mut Ui) -> Option<PlayAction> {
        let by_key = match ui.poll_input() {
            Some(Signal::Back) => Some(PlayAction::Levels),
            Some(Signal::Restart) => Some(PlayAction::Restart),
            _ => None,
        };
        self.celebrate(age, ui);
        self.particles.draw(&mut ui.canvas);
        let (heading, color) = self.heading();
        let pressed = Card { area: AREA, heading, color, age }.show(ui, |ui| {
            let mood = if self.medals > 0 { Mood::Cheer } else { Mood::Sad };
            let feet = if self.has_panel() { MASCOT_FEET_BY_MESSAGE } else { MASCOT_FEET };
            self.stall.mascot.draw(&mut ui.canvas, feet, mood, ui.time);
            if let Some(closing) = &self.closing {
                theme::KEYCAP.draw(&mut ui.canvas, MESSAGE, Color::WHITE);
                let words = Text::body(closing, 26.0).color(theme::INK).centered();
                words.draw_wrapped(&mut ui.canvas, MESSAGE.grown(-14.0));
            } else if self.has_panel() {
                tally::draw(&self.tally, MESSAGE, age, &mut ui.canvas);
            }
            self.draw_results(&mut ui.canvas, age, ui.time);
            let buttons = self.onward.buttons(campaign);
            card::show_buttons(card::button_row(AREA, buttons.len(), &ui.canvas), buttons, ui)
        });
        pressed.or(by_key)
    }

    pub fn heading(&self) -> (&'static str, Color) {
        match self.medals {
            0 => ("Game over", theme::RED),
            _ if self.has_won => ("You win!", theme::GREEN),
            _ => ("Cleared!", theme::GREEN),
        }
    }

    /// A first loss has beaten nothing.
    pub fn is_new_best(&self) -> bool {
        !self.is_rewound && self.score > self.best_before && (self.medals > 0 || self.best_before > 0)
    }

    fn has_panel(&self) -> bool {
        self.closing.is_some() || !self.tally.is_empty()
    }

    /// How many medals have popped in by now, the last one perhaps in part.
    fn medals_shown(&self, age: f32) -> f32 {
        (age / SECONDS_A_MEDAL - 1.0).clamp(0.0, self.medals.into())
    }

    fn celebrate(&mut self, age: f32, ui: &mut Ui) {
        let before = std::mem::replace(&mut self.last_age, age);
        if before < 0.0 {
            ui.audio.play(if self.medals > 0 { &sound::WIN } else { &sound::LOSE });
        }
        if self.medals_shown(age).ceil() > self.medals_shown(before).ceil() {
            ui.audio.play_at(&sound::STAR, RESULTS_X, 2.0 * self.medals_shown(before).ceil());
        }
        if self.is_new_best() && self.medals > 0 && (before..age).contains(&(2.0 * COUNT_UP_SECONDS)) {
            ui.audio.play(&sound::RECORD);
        }
        self.particles.advance(ui.delta);
        if (age * BURST_RATE).floor() > (before * BURST_RATE).floor() {
            let from = Vec2::new(self.particles.random(0.0, 1280.0), -12.0);
            let color = CONFETTI_COLORS[(age * BURST_RATE) as usize % CONFETTI_COLORS.len()];
            let (burst, color) = if self.medals > 0 { (CONFETTI, color) } else { (RAIN, theme::SKY) };
            self.particles.burst(burst, from, color);
        }
    }

    fn draw_results(&self, canvas: &mut Canvas, age: f32, time: f64) {
        let at = |y: f32| Vec2::new(RESULTS_X, y);
        let width = if self.has_panel() { RESULTS_WIDTH_BY_MESSAGE } else { RESULTS_WIDTH };
        Text::body(&self.result_text, 21.0)
            .color(theme::CREAM)
            .centered()
            .draw_wrapped(canvas, Rect::around(at(222.0), width, 58.0));
        if self.is_survival {
            Text::display("Survival", 40.0).color(theme::TEAL).centered().draw(canvas, MEDALS.middle);
        } else {
            MEDALS.draw(canvas, self.medals_shown(age));
            MEDALS.draw_goals(canvas, &self.goals);
        }
        let counted = (f64::from(self.score) * f64::from(ease::out(age / COUNT_UP_SECONDS))).round() as u32;
        Text::display(&hud::grouped(counted), 60.0)
            .color(theme::GOLD)
            .centered()
            .within(width - 10.0)
            .draw(canvas, at(406.0));
        if self.is_new_best() {
            let pop = ease::overshoot((age - COUNT_UP_SECONDS) * 4.0);
            art::ROSETTE
                .at(at(466.0) - Vec2::X * 142.0)
                .scaled(pop)
                .rotated(0.15 * ease::wave(canvas.ambient_time(time), 0.7))
                .draw(canvas);
            Text::display("New best score!", 24.0 * pop)
                .color(theme::PINK)
                .centered()
                .waving(2.0, time)
                .draw(canvas, at(466.0) + Vec2::X * 16.0);
        } else if self.is_rewound {
            let words =
                if self.medals > 0 { "Cleared with help: no best score" } else { "Rewound: no best score" };
            Text::display(words, 20.0).color(theme::SKY).centered().draw(canvas, at(466.0));
        } else if self.best_before > 0 {
            Text::display(&format!("Best {}", hud::grouped(self.best_before)), 22.0)
                .color(theme::LILAC)
                .centered()
                .draw(canvas, at(466.0));
        }
    }
}
