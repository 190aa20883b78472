//! The ten kinds of enemy.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    ecs::components::Position,
    games::platformer::{Enemy, Patrol, Platformer, Species, Tile, cell_at},
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Sprite, cycle},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::{supports::draw_cable, timers::AnimationTimers};
use crate::{api::Scene, assets::platformer::art};

/// Pixels from an enemy's middle down to its feet, which stay put as it squashes.
pub(super) const FEET: f32 = 18.0;

/// How an enemy looks at one moment.
struct Pose {
    sprite: Sprite,
    /// The share by which it is flattened.
    squash: f32,
    /// Radians by which its nose is lowered.
    pitch: f32,
}

pub(super) fn draw(game: &Platformer, timers: &AnimationTimers, scene: &Scene, canvas: &mut Canvas) {
    let tick = game.state.tick;
    for (&enemy, position) in &mut game.state.entities.query::<(&Enemy, &Position)>() {
        let (patrol, at) = (&game.map.patrols[enemy.0 as usize], position.blended(scene.blend));
        let opacity = if game.map.fill(cell_at(at)) == Tile::FalseWall { timers.revealed } else { 1.0 };
        let time = scene.played() + f64::from(enemy.0) * 0.31;
        let Pose { sprite, squash, pitch } = pose(patrol, tick, position.now - position.before, time);
        let (squash, facing) = (squash + 0.45 * timers.cap.wobble_of(enemy), patrol.facing(tick));
        draw_tether(patrol, at, opacity, canvas);
        let body = sprite.at(at + Vec2::Y * FEET * squash).rotated(pitch * facing);
        body.stretched(Vec2::new(facing * (1.0 + squash), 1.0 - squash)).faded(opacity).draw(canvas);
    }
}

/// A spider's thread, or the arm that a clockwork bird goes round on.
fn draw_tether(patrol: &Patrol, at: Vec2, opacity: f32, canvas: &mut Canvas) {
    match patrol.species {
        Species::Dangler => {
            draw_cable(patrol.anchor(), at, 0.6, theme::CREAM.faded(opacity), canvas);
            art::WEB.at(patrol.anchor()).faded(opacity).draw(canvas);
        }
        Species::Orbiter => {
            for link in 1..6 {
                let link = shared::DOT.at(patrol.anchor().lerp(at, link as f32 / 6.0));
                link.scaled(0.4).tinted(theme::GOLD).faded(0.8 * opacity).draw(canvas);
            }
            art::CART_WHEEL.at(patrol.anchor()).faded(opacity).draw(canvas);
        }
        _ => {}
    }
}

/// `step` is its motion in the latest tick.
fn pose(patrol: &Patrol, tick: u32, step: Vec2, time: f64) -> Pose {
    let wind_up = patrol.wind_up(tick);
    let (sprite, squash, pitch) = match (patrol.species, wind_up) {
        (Species::Walker, _) => (cycle(&art::HEDGEHOG, time * 9.0), 0.035 * ease::wave(time, 2.25), 0.0),
        (Species::Flyer, _) => (cycle(&art::WASP, time * 15.0), 0.0, 0.0),
        (Species::Toadstool, _) => (cycle(&art::TOADSTOOL, time * 4.0), 0.05 * ease::wave(time, 2.0), 0.0),
        (Species::Hopper, Some(crouch)) => {
            (art::TOAD_SITTING, 0.25 * crouch * crouch + 0.02 * ease::wave(time, 1.5), 0.0)
        }
        (Species::Hopper, None) => (art::TOAD_LEAPING, -0.06, 0.0),
        (Species::Dangler, _) => (cycle(&art::SPIDER, time * 6.0), 0.0, 0.0),
        (Species::Leaper, Some(share)) => {
            let tremor = 0.15 * share * ease::wave(time, 7.0);
            (art::FISH[0], 0.0, tremor - FRAC_PI_2 * ease::out(2.0 * share - 0.6))
        }
        (Species::Leaper, None) => (cycle(&art::FISH, time * 10.0), 0.0, (step.y * 0.4).atan()),
        (Species::Swimmer, _) => (cycle(&[0, 1, 2, 1].map(|frame| art::PIKE[frame]), time * 8.0), 0.0, 0.0),
        (Species::Swooper, _) => (cycle(&art::BAT, time * 8.0), 0.0, 0.0),
        (Species::Charger, Some(..0.3)) => (art::GOAT_STANDING, 0.0, 0.0),
        (Species::Charger, Some(share)) => (cycle(&art::GOAT_PAWING, time * 9.0), 0.1 * share, 0.0),
        (Species::Charger, None) => (cycle(&art::GOAT_RUNNING, time * 13.0), 0.0, 0.0),
        (Species::Orbiter, _) => (cycle(&art::CLOCKWORK_BIRD, time * 7.0), 0.0, 0.0),
    };
    Pose { sprite, squash, pitch }
}
