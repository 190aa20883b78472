//! The sound and the particles of each event. Effects count from the board's top left corner.

use fairground_rules::{
    Game,
    games::snake::{Cell, Event, Phase, Snake},
    geometry::FIELD,
};
use fairground_ui::{common::art as shared, effects::Burst, widgets::theme};
use glam::Vec2;

use super::{board, camera::Camera, hud, hud::COUNT_TICKS};
use crate::{
    api::{Feedback, Scene},
    assets::snake::sound,
    celebration,
    celebration::RIPPLE,
};

/// Semitones for one apple after another, up the scale of the stall's tune and down again.
const APPLE_SCALE: [f32; 10] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 10.0, 7.0, 5.0, 3.0];
/// A score rises from this many pixels above the mouth, so that it hides nothing near the head.
const LABEL_LIFT: f32 = 24.0;

const PEEL: Burst = Burst { gravity: 520.0, speed: 300.0, seconds: 0.6, ..Burst::of(shared::SHARD, 7) };
const JUICE: Burst = Burst { speed: 220.0, seconds: 0.4, size: (0.8, 0.2), ..Burst::of(shared::DOT, 6) };
const GLITTER: Burst = Burst { speed: 170.0, ..Burst::of(shared::TWINKLE, 5) };
const DUST: Burst =
    Burst { speed: 90.0, seconds: 0.35, size: (0.25, 0.55), spin: 2.0, ..Burst::of(shared::PUFF, 3) };

/// Answers one tick, before which so many turns were waiting.
pub(super) fn react(game: &Snake, turns_before: usize, Feedback { effects, audio }: &mut Feedback) {
    let head = game.state.body.head();
    let camera = Camera::new(game.layout, head.cell.center());
    let x = |cell: Cell| camera.place(cell.center()).x.clamp(FIELD.min.x, FIELD.max.x);
    if matches!(game.state.phase, Phase::Ready(ticks) if (ticks + 1).is_multiple_of(COUNT_TICKS)) {
        audio.play(&sound::COUNT);
    }
    // A turn is heard as it is asked for, which may be most of a step before it is taken.
    if game.state.turns.len() + usize::from(game.events.contains(&Event::Turned)) > turns_before {
        audio.play_at(&sound::TURN, x(head.cell), 0.0);
    }
    for &event in &game.events {
        match event {
            Event::SetOff => {
                audio.play(&sound::GO);
                effects.label("Go!".to_owned(), hud::notice(game, camera) - camera.origin, 56.0, theme::GOLD);
            }
            Event::Turned => {
                effects.burst(
                    DUST,
                    position_of(game, head.cell.toward(head.heading.opposite())),
                    theme::CREAM.faded(0.2),
                );
            }
            Event::Ate { at, points } => {
                audio.play_at(&sound::CRUNCH, x(at), 0.0);
                audio.play_at(
                    &sound::POINT,
                    x(at),
                    APPLE_SCALE[(game.state.eaten as usize - 1) % APPLE_SCALE.len()],
                );
                effects.burst(PEEL, position_of(game, at), theme::RED);
                effects.burst(JUICE, position_of(game, at), theme::CREAM);
                effects.label(
                    format!("+{points}"),
                    position_of(game, at) - Vec2::Y * LABEL_LIFT,
                    26.0,
                    theme::CREAM,
                );
            }
            Event::AppleGrew { at } if camera.shows(at) => {
                audio.play_at(&sound::SPROUT, x(at), 0.0);
                effects.burst(RIPPLE, position_of(game, at), theme::CREAM.faded(0.6));
            }
            Event::AppleGrew { .. } => {}
            Event::Warped { from, to } => {
                audio.play_at(&sound::WARP, x(to), 0.0);
                for end in [from, to] {
                    effects.burst(RIPPLE, position_of(game, end), board::portal_color(&game.board, end));
                    effects.burst(GLITTER, position_of(game, end), board::portal_color(&game.board, end));
                }
            }
            // The picture stops on this tick, so a crash has a sound and no effects.
            Event::Crashed => audio.play_at(&sound::CRASH, x(head.cell), 0.0),
            Event::Won => audio.play(&sound::FEAST),
        }
    }
}

/// Fireworks along a snake that has won.
pub(super) fn animate(game: &Snake, scene: &Scene, Feedback { effects, .. }: &mut Feedback) {
    if celebration::is_firework_due(game.status(), scene) {
        let share = effects.random(0.0, 1.0);
        let segments = &game.state.body.segments;
        let at = position_of(game, segments[(share * (segments.len() - 1) as f32) as usize].cell);
        celebration::set_off_firework(effects, at);
    }
}

fn position_of(game: &Snake, cell: Cell) -> Vec2 {
    cell.center() * game.layout.cell
}
