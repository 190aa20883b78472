//! Tells the player that a run which goes on has reached its level's target score.

use fairground_rules::{
    Session,
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    Ui,
    common::sound,
    draw::Color,
    ease,
    text::Text,
    widgets::{card, medals::Medals, theme},
};
use glam::Vec2;

use crate::progress::Record;

/// Below the row in which some games teach their controls.
const BANNER_AT: Vec2 = Vec2::new(FIELD.max.x / 2.0, 214.0);
const BANNER_SECONDS: f32 = 2.5;
const FADE_SECONDS: f32 = 0.25;
/// Below the mark of a rewound run.
const PLATE: Rect = Rect::new(12.0, 80.0, 214.0, 52.0);
const MEDALS: Medals =
    Medals { middle: Vec2::new(PLATE.min.x + 47.0, PLATE.min.y + 26.0), pitch: 26.0, height: 32.0 };

pub(super) struct ClearedBanner {
    medals: u8,
    /// Seconds for which the banner is still to be shown.
    banner_seconds: f32,
}

impl ClearedBanner {
    /// For a run as it stands, with nothing to announce.
    pub fn of(session: &Session) -> Self {
        Self { medals: Record::of(session).medals, banner_seconds: 0.0 }
    }

    /// Follows the run and draws. Says whether it has just earned a medal.
    pub fn show(&mut self, session: &Session, ui: &mut Ui) -> bool {
        let before = std::mem::replace(&mut self.medals, Record::of(session).medals);
        if self.medals == 0 {
            return false;
        }
        if self.medals > before {
            ui.audio.play_at(&sound::STAR, PLATE.center().x, 2.0 * f32::from(self.medals - 1));
        }
        self.banner_seconds = if before == 0 { BANNER_SECONDS } else { self.banner_seconds - ui.delta };
        let canvas = &mut ui.canvas;
        theme::WELL.draw(canvas, PLATE, Color::WHITE.faded(0.9));
        MEDALS.draw(canvas, self.medals.into());
        let line = |y: f32| PLATE.min + Vec2::new(96.0, y);
        Text::display("Cleared", 19.0).color(theme::GREEN).draw(canvas, line(17.0));
        Text::body("Pause to finish", 15.0).color(theme::CREAM).within(110.0).draw(canvas, line(37.0));
        if self.banner_seconds > 0.0 {
            let opacity =
                ease::out(self.banner_seconds.min(BANNER_SECONDS - self.banner_seconds) / FADE_SECONDS);
            canvas.tinted(Color::WHITE.faded(opacity), |canvas| {
                card::draw_banner(canvas, BANNER_AT, "Cleared!", theme::GREEN, ui.time);
            });
        }
        self.medals > before
    }
}
