//! The entities: moving platforms, platforms on their way down, and enemies.

use fairground_rules::{
    ecs::components::{Lifetime, OnRoute, Position, Velocity},
    games::platformer::{Debris, Enemy, Patrol, Platformer, Species, TILE},
};
use fairground_ui::{
    draw::{Canvas, Sprite, cycle},
    ease,
};
use glam::Vec2;

use super::{feedback::AnimationTimers, tiles::draw_deck_cell};
use crate::{api::Scene, assets::platformer::art};

/// A platform on its way down fades out over its last ticks.
const DEBRIS_FADE_TICKS: f32 = 20.0;
/// Pixels from an enemy's middle down to its feet, which stay put as it squashes.
pub(super) const FEET: f32 = 18.0;

pub(super) fn draw(game: &Platformer, timers: &AnimationTimers, scene: &Scene, canvas: &mut Canvas) {
    let entities = &game.state.entities;
    for (route, position) in &mut entities.query::<(&OnRoute, &Position)>() {
        let width = game.map.platform(route.0, game.state.tick).width;
        draw_platform(position.blended(scene.blend), width, scene.time, canvas);
    }
    let mut debris = entities.query::<(&Debris, &Position, &Velocity, &Lifetime)>();
    for (_, position, velocity, &Lifetime(left)) in &mut debris {
        let speed = velocity.0.y / game.tuning.fall_speed;
        let slab = art::SLAB[2].at(position.blended(scene.blend));
        slab.rotated(0.5 * speed * position.now.x.sin()).faded(left as f32 / DEBRIS_FADE_TICKS).draw(canvas);
    }
    for (&enemy, position) in &mut entities.query::<(&Enemy, &Position)>() {
        let patrol = &game.map.patrols[enemy.0 as usize];
        let (sprite, squash) =
            pose(patrol.species, game.state.tick, scene.played() + f64::from(enemy.0) * 0.31);
        let squash = squash + 0.45 * timers.cap.wobble_of(enemy);
        let scale = Vec2::new(patrol.facing(game.state.tick) * (1.0 + squash), 1.0 - squash);
        sprite.at(position.blended(scene.blend) + Vec2::Y * FEET * squash).stretched(scale).draw(canvas);
    }
}

pub(super) fn draw_platform(top: Vec2, width: f32, time: f64, canvas: &mut Canvas) {
    for side in [-1.0, 1.0] {
        let hub = top + Vec2::new(side * (width - TILE) / 2.0, 16.0);
        cycle(&art::PROPELLER, time * 14.0).at(hub).draw(canvas);
    }
    let cells = (width / TILE) as u8;
    for index in 0..cells {
        let along = (f32::from(index) + 0.5) * TILE - width / 2.0;
        draw_deck_cell(art::DECK, top + Vec2::X * along, [index > 0, index + 1 < cells], canvas);
    }
}

/// An enemy's frame, and the share by which it is squashed.
pub(super) fn pose(species: Species, tick: u32, time: f64) -> (Sprite, f32) {
    match species {
        Species::Walker | Species::Charger => {
            (cycle(&art::HEDGEHOG, time * 9.0), 0.035 * ease::wave(time, 2.25))
        }
        Species::Flyer
        | Species::Dangler
        | Species::Leaper
        | Species::Swimmer
        | Species::Swooper
        | Species::Orbiter => (cycle(&art::WASP, time * 15.0), 0.0),
        Species::Toadstool => (cycle(&art::TOADSTOOL, time * 4.0), 0.05 * ease::wave(time, 2.0)),
        Species::Hopper => match Patrol::crouch(tick) {
            Some(crouch) => (art::TOAD_SITTING, 0.25 * crouch * crouch + 0.02 * ease::wave(time, 1.5)),
            None => (art::TOAD_LEAPING, -0.06),
        },
    }
}
