//! Moving platforms, and slabs on their way down.

use fairground_rules::{
    Level,
    ecs::components::{Lifetime, OnRoute, Position, Velocity},
    games::platformer::{
        Debris, Platformer, TILE,
        declaration::PLATFORM,
        looks::{PLATFORM_LOOK, PlatformLook},
    },
};
use fairground_ui::draw::{Canvas, cycle};
use glam::Vec2;

use super::tiles::draw_deck_cell;
use crate::{api::Scene, assets::platformer::art};

/// A slab on its way down fades out over its last ticks.
const DEBRIS_FADE_TICKS: f32 = 20.0;
/// Pixels along the picture of a mill's sail or a wheel's spoke.
const ARM_LENGTH: f32 = 144.0;
const WHEEL_RADIUS: f32 = 9.0;

/// That of each route of a level's map.
pub(super) fn looks_of(level: &Level) -> Vec<PlatformLook> {
    let platforms = level.pieces.iter().filter(|piece| piece.kind == PLATFORM.name);
    platforms.map(|piece| piece.settings.get(&PLATFORM_LOOK)).collect()
}

/// Draws the sails and spokes that carry platforms round. They go behind the ground.
pub(super) fn draw_arms(game: &Platformer, looks: &[PlatformLook], blend: f32, canvas: &mut Canvas) {
    for (route, position) in &mut game.state.entities.query::<(&OnRoute, &Position)>() {
        let arm = match looks[route.0 as usize] {
            PlatformLook::Sail => art::MILL_SAIL,
            PlatformLook::Gondola => art::WHEEL_SPOKE,
            _ => continue,
        };
        let hub = game.map.routes[route.0 as usize].curve.bounds().center();
        let reach = position.blended(blend) - hub;
        let arm = arm.at(hub).facing(reach.normalize_or(Vec2::X));
        arm.stretched(Vec2::new(reach.length() / ARM_LENGTH, 1.0)).draw(canvas);
        art::HUB.at(hub).draw(canvas);
    }
}

pub(super) fn draw(game: &Platformer, looks: &[PlatformLook], scene: &Scene, canvas: &mut Canvas) {
    let entities = &game.state.entities;
    for (route, position) in &mut entities.query::<(&OnRoute, &Position)>() {
        let width = game.map.platform(route.0, game.state.tick).width;
        draw_one(looks[route.0 as usize], position.blended(scene.blend), width, scene.time, canvas);
    }
    let mut debris = entities.query::<(&Debris, &Position, &Velocity, &Lifetime)>();
    for (_, position, velocity, &Lifetime(left)) in &mut debris {
        let speed = velocity.0.y / game.tuning.fall_speed;
        let slab = art::SLAB[2].at(position.blended(scene.blend));
        slab.rotated(0.5 * speed * position.now.x.sin()).faded(left as f32 / DEBRIS_FADE_TICKS).draw(canvas);
    }
}

pub(super) fn draw_one(look: PlatformLook, top: Vec2, width: f32, time: f64, canvas: &mut Canvas) {
    let ends = |drop: f32| [-1.0, 1.0].map(|side| Vec2::new(side * (width - TILE) / 2.0, drop));
    let deck = match look {
        PlatformLook::Deck => {
            cycle(&art::PROPELLER, time * 14.0).at(top).draw_copies(canvas, ends(16.0));
            art::DECK
        }
        PlatformLook::CableCar => {
            art::HANGER.at(top).draw(canvas);
            art::CABLE_CAR
        }
        PlatformLook::Cart => {
            art::CART_WHEEL.at(top).rotated(top.x / WHEEL_RADIUS).draw_copies(canvas, ends(36.0));
            art::ORE_CART
        }
        PlatformLook::Sail => art::DECK,
        PlatformLook::Gondola => art::GONDOLA,
        PlatformLook::Raft => art::RAFT,
    };
    let cells = (width / TILE) as u8;
    for index in 0..cells {
        let along = (f32::from(index) + 0.5) * TILE - width / 2.0;
        draw_deck_cell(deck, top + Vec2::X * along, [index > 0, index + 1 < cells], canvas);
    }
}
