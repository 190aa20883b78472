//! What comes down toward the shooter: things to catch, and missiles to keep clear of.

use std::ops::Range;

use glam::Vec2;

use crate::{
    ecs::components::Position,
    games::luxor::{Gem, Luxor, Missile, PowerUp, RADIUS, SHOOTER_Y, boss::STUN_REACH},
    geometry::FIELD,
};

/// Pixels that are kept between the shooter and a missile's reach.
const MARGIN: f32 = 22.0;
/// Pixels between the places that are considered as a refuge.
const REFUGE_SPACING: f32 = 20.0;

/// The x of a power-up, or else of a gem, that is at one of these heights and no further aside than `reach`.
pub(super) fn to_catch(game: &Luxor, heights: Range<f32>, reach: f32) -> Option<f32> {
    let (entities, here) = (&game.state.entities, game.state.shooter.position.now.x);
    if entities.is_empty() || game.state.timers.net > 0 {
        return None;
    }
    let is_near = |at: Vec2| heights.contains(&at.y) && (at.x - here).abs() < reach;
    entities.leftmost::<PowerUp>(is_near).or_else(|| entities.leftmost::<Gem>(is_near))
}

/// The place nearest to `x` that is safe from every missile which is within `height` of coming down.
pub(super) fn safe_place(game: &Luxor, x: f32, height: f32) -> f32 {
    if game.boss().is_none() {
        return x;
    }
    let mut missiles = game.state.entities.query::<(&Missile, &Position)>();
    let near = missiles.iter().filter(|(_, position)| position.now.y > SHOOTER_Y - height);
    let targets: Vec<f32> = near.map(|(missile, _)| missile.target.x).collect();
    let steps = 0..(FIELD.max.x / REFUGE_SPACING) as u32;
    let mut places = steps.flat_map(|step| [-1.0, 1.0].map(|side| x + side * step as f32 * REFUGE_SPACING));
    let is_safe = |place: &f32| {
        (RADIUS..=FIELD.max.x - RADIUS).contains(place)
            && targets.iter().all(|target| (target - place).abs() > STUN_REACH + MARGIN)
    };
    places.find(is_safe).unwrap_or(x)
}
