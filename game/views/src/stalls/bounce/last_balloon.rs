//! The last balloon as an event: a drum roll, a halo, slow motion as he nears it, and a burst.

use fairground_rules::{Game, Status, games::bounce::Bounce};
use fairground_ui::{common::art, draw::Canvas, ease, effects::Burst, widgets::theme};
use glam::Vec2;

use super::pieces::Placed;
use crate::{api::Feedback, assets::bounce::sound, celebration};

/// Time slows so many ticks before the pop, to this share, and picks up over so many seconds after it.
const SLOW_TICKS: u32 = 14;
const SLOW_PACE: f32 = 0.3;
const RECOVERY_SECONDS: f32 = 0.25;
const SHOCK: Burst = Burst::flash(art::RING, (0.5, 7.0), 0.6);
const CONFETTI: Burst =
    Burst { speed: 1_300.0, gravity: 200.0, seconds: 1.6, size: (1.6, 1.0), ..Burst::of(art::CONFETTI, 24) };

pub(super) fn pace(game: &Bounce, since_end: Option<f32>) -> f32 {
    match (game.status(), since_end) {
        (Status::Won, Some(seconds)) => SLOW_PACE + (1.0 - SLOW_PACE) * (seconds / RECOVERY_SECONDS).min(1.0),
        (Status::Playing, _) if game.is_about_to_win(SLOW_TICKS) => SLOW_PACE,
        _ => 1.0,
    }
}

pub(super) fn tension(game: &Bounce) -> f32 {
    f32::from(game.state.balloons_left == 1)
}

/// Answers the pop of a balloon that a win needs.
pub(super) fn on_pop(game: &Bounce, at: Vec2, Feedback { effects, audio }: &mut Feedback) {
    match game.state.balloons_left {
        0 => {
            audio.play_at(&sound::LAST_POP, at.x, 0.0);
            effects.burst(SHOCK, at, theme::GOLD);
            [theme::GOLD, theme::PINK, theme::TEAL]
                .into_iter()
                .for_each(|it| effects.burst(CONFETTI, at, it));
            celebration::set_off_firework(effects, at);
            effects.shake(9.0);
        }
        1 => audio.play(&sound::DRUM_ROLL),
        _ => {}
    }
}

pub(super) fn draw_halo(game: &Bounce, fixtures: &[Placed], time: f64, canvas: &mut Canvas) {
    let last = game.last_balloon();
    let Some(&Placed { at, .. }) = fixtures.iter().find(|placed| Some(placed.index) == last) else { return };
    art::GLOW.at(at).scaled(3.6).tinted(theme::GOLD).draw(canvas);
    art::RING.at(at).scaled(1.9 + 0.2 * ease::wave(time, 1.2)).tinted(theme::GOLD).draw(canvas);
}
