//! The game-over screen that the fourth wrong guess leads to.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    common::art,
    ease,
    text::Text,
    widgets::{Signal, card, card::Card, hud, theme},
};
use fairground_views::stalls::quiz::{Koala, PRESENTER, Pose};
use glam::Vec2;

use super::{Exit, accounts, draw_studio};

const AREA: Rect = Rect::new(520.0, 170.0, 660.0, 430.0);
const MASCOT: Koala = Koala { costume: PRESENTER, feet: Vec2::new(300.0, 630.0), scale: 1.35 };

pub(super) struct Locked {
    pub name: String,
    /// As [`accounts::now`] counts. It is only for show: the name is looked up again afterwards.
    pub until: u64,
}

impl Locked {
    pub fn show(&self, age: f32, now: u64, ui: &mut Ui) -> Option<Exit> {
        let (signal, time) = (ui.poll_input(), ui.canvas.ambient_time(ui.time));
        ui.canvas.tinted(card::backdrop_tint(age), draw_studio);
        MASCOT.draw(&mut ui.canvas, Pose::collapsed(time, ease::overshoot(age * 2.5 - 1.5)), time);
        MASCOT.draw_cloud(&mut ui.canvas, time);
        let seconds = self.until.saturating_sub(now).min(accounts::LOCK_MILLISECONDS).div_ceil(1000);
        let pressed = Card { area: AREA, heading: "Game over", color: theme::RED, age }.show(ui, |ui| {
            let (canvas, middle) = (&mut ui.canvas, AREA.center());
            let state = if seconds > 0 { "is locked for" } else { "is free again." };
            let words = format!("That was four wrong guesses.\nThe name “{}” {state}", self.name);
            Text::body(&words, 26.0)
                .color(theme::CREAM)
                .centered()
                .draw_wrapped(canvas, Rect::around(middle - Vec2::Y * 95.0, 560.0, 90.0));
            art::LOCK
                .at(middle + Vec2::new(-108.0, 26.0))
                .scaled(1.4)
                .rotated(0.15 * ease::wave(time, 0.5))
                .draw(canvas);
            Text::display(&hud::clock(seconds as u32), 76.0)
                .color(theme::GOLD)
                .draw(canvas, middle + Vec2::new(-70.0, 28.0));

            let label = if seconds > 0 { "Other player" } else { "Try again" };
            card::show_buttons(
                card::button_row(AREA, 2, &ui.canvas),
                [(label, Exit::SignIn), ("Menu", Exit::Menu)],
                ui,
            )
        });
        pressed.or((signal == Some(Signal::Back)).then_some(Exit::Menu))
    }
}
