//! The entities: moving platforms, platforms on their way down, and enemies.

use fairground_rules::{
    ecs::components::{Lifetime, OnRoute, Position, Velocity},
    games::platformer::{Debris, Enemy, Patrol, Platformer, Species, TILE},
    geometry::Rect,
};
use glam::Vec2;

use super::{cues::Echoes, tiles::draw_deck_cell};
use crate::{
    common::art as shared,
    data::platformer::art,
    draw::{Canvas, Sprite, cycle},
    stalls::Scene,
    ui::{ease, theme},
};

/// A route is dotted at every third sample, and only this far, which bounds its cost.
const SAMPLES_A_DOT: usize = 3;
const MOST_DOTS: usize = 200;
/// Routes whose extents differ by no more pixels than this are taken for one.
const SAME_RING: f32 = 8.0;
/// A platform on its way down fades out over its last ticks.
const DEBRIS_FADE_TICKS: f32 = 20.0;
/// Pixels from an enemy's middle down to its feet, which stay put as it squashes.
pub(super) const FEET: f32 = 18.0;

pub(super) fn draw(game: &Platformer, echoes: &Echoes, scene: &Scene, canvas: &mut Canvas) {
    let entities = &game.state.entities;
    draw_routes(game, canvas);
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
        let squash = squash + 0.45 * echoes.cap.wobble_of(enemy);
        let scale = Vec2::new(patrol.facing(game.state.tick) * (1.0 + squash), 1.0 - squash);
        sprite.at(position.blended(scene.blend) + Vec2::Y * FEET * squash).stretched(scale).draw(canvas);
    }
}

/// Platforms that follow one another round a ring each have a route, and the ring is dotted only once.
fn draw_routes(game: &Platformer, canvas: &mut Canvas) {
    let mut routes: Vec<u32> = game.state.entities.query::<&OnRoute>().iter().map(|route| route.0).collect();
    routes.sort_unstable();
    let mut dotted: Vec<Rect> = Vec::new();
    for route in routes {
        let samples = game.map.routes[route as usize].curve.samples();
        let dots: Vec<Vec2> =
            samples.step_by(SAMPLES_A_DOT).take(MOST_DOTS).map(|(_, point)| point).collect();
        let Some(extent) = Rect::enclosing(dots.iter().copied()) else { continue };
        let is_same = |other: &Rect| {
            other.min.abs_diff_eq(extent.min, SAME_RING) && other.max.abs_diff_eq(extent.max, SAME_RING)
        };
        if dotted.iter().any(is_same) {
            continue;
        }
        dotted.push(extent);
        for dot in dots {
            shared::DOT.at(dot + Vec2::Y * 7.0).scaled(0.5).tinted(theme::CREAM).faded(0.55).draw(canvas);
        }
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
        Species::Walker => (cycle(&art::HEDGEHOG, time * 9.0), 0.035 * ease::wave(time, 2.25)),
        Species::Flyer => (cycle(&art::WASP, time * 15.0), 0.0),
        Species::Toadstool => (cycle(&art::TOADSTOOL, time * 4.0), 0.05 * ease::wave(time, 2.0)),
        Species::Hopper => match Patrol::crouch(tick) {
            Some(crouch) => (art::TOAD_SITTING, 0.25 * crouch * crouch + 0.02 * ease::wave(time, 1.5)),
            None => (art::TOAD_LEAPING, -0.06),
        },
    }
}
