//! The scene that is built round a level's tracks: its world's ground, its landmark, props and weather.

mod clearance;
mod landmarks;
mod props;
#[cfg(test)]
mod tests;

use fairground_rules::{Level, games::luxor::looks::AUTO_SCENERY, geometry::FIELD, rng::Rng};
use fairground_ui::{
    draw::{Canvas, cycle},
    ease,
};
use glam::Vec2;

pub(super) use props::can_measure;

use super::worlds::World;
use crate::{assets::luxor::art, backdrop};

const BRAZIERS: [Vec2; 2] = [Vec2::new(36.0, 640.0), Vec2::new(1244.0, 640.0)];
const MOTES: usize = 18;
/// Pixels across a mote of weather, at the most.
const MOTE_SIZE: f32 = 9.0;

/// Paints the whole field with all of the scene that does not move, or with the level's own picture.
pub(super) fn draw(level: &Level, canvas: &mut Canvas) {
    backdrop::draw_or(level, canvas, |canvas| {
        World::of(level).ground.at(Vec2::ZERO).draw(canvas);
        let is_dressed = level.settings.get(&AUTO_SCENERY);
        if is_dressed {
            props::patches(level).for_each(|patch| patch.draw(canvas));
        }
        if let Some(landmark) = landmarks::of(level) {
            landmark.sprite.at(Vec2::ZERO).draw(canvas);
        }
        if is_dressed {
            props::standing(level).into_iter().for_each(|prop| prop.draw(canvas));
        }
        art::BRAZIER.at(Vec2::ZERO).draw_copies(canvas, BRAZIERS);
    });
}

/// The flames and the weather, which a level's own picture goes without.
pub(super) fn draw_moving(level: &Level, time: f64, canvas: &mut Canvas) {
    if level.backdrop.is_some() {
        return;
    }
    for (index, brazier) in BRAZIERS.into_iter().enumerate() {
        cycle(&art::FLAME, time * 9.0 + index as f64 * 2.0).at(brazier).draw(canvas);
    }
    let (weather, air, mut rng) = (&World::of(level).weather, FIELD.grown(20.0), Rng::new(1));
    for _ in 0..if canvas.reduced_motion { 0 } else { MOTES } {
        let (start, nearness) =
            (Vec2::new(rng.between(0.0, 1.0), rng.between(0.0, 1.0)), rng.between(0.5, 1.0));
        let drift = (weather.velocity * nearness).as_dvec2() * time;
        let at = ((start * air.size()).as_dvec2() + drift).rem_euclid(air.size().as_dvec2()).as_vec2();
        let sway = Vec2::splat(9.0 * ease::wave(time + f64::from(start.x) * 9.0, 0.3));
        let scale = MOTE_SIZE * nearness / weather.sprite.bounds.size().x;
        weather.sprite.at(air.min + at + sway).scaled(scale).tinted(weather.color).faded(0.8).draw(canvas);
    }
}
