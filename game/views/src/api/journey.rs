//! What a game offers if its levels lie on a map, and have a story.

use fairground_rules::{Level, geometry::curve::Curve};
use fairground_ui::{
    audio::Sound,
    draw::{Canvas, Sprite},
};
use glam::Vec2;

use super::Shot;

/// A game's way through its [worlds](super::Stall::worlds).
pub struct Journey {
    /// One for each.
    pub worlds: &'static [JourneyWorld],
    /// What the player is called, from no medal to all of them. It may be empty.
    pub ranks: &'static [&'static str],
    /// The picture of the secret that each level hides, if they hide one.
    pub secret: Option<Sprite>,
    /// What sort of stop a level is.
    pub stop_kind: fn(&Level) -> StopKind,
    /// Paints the whole field with a world's map, but for its stops.
    pub draw_map: fn(&MapLayout, &mut Canvas),
    /// Paints who walks the map.
    pub draw_walker: fn(Walker, &mut Canvas),
    /// Shown after the last world's finale.
    pub ending: &'static [Shot],
    /// For the credits: each character's name and picture.
    pub cast: &'static [(&'static str, Sprite)],
}

/// One world of a [`Journey`].
pub struct JourneyWorld {
    /// About 44 px across.
    pub icon: Sprite,
    /// Loops on its map and in its scene.
    pub tune: &'static Sound,
    /// Shown as the player first comes to it.
    pub opening: &'static [Shot],
}

/// The sorts of level on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopKind {
    /// Most are.
    Ordinary,
    /// It tests the head.
    Puzzle,
    /// It is short, and cannot be lost.
    Treat,
    /// A boss or a chase, which ends its world.
    Finale,
    /// It opens once every other level's secret in its world has been found.
    Locked,
}

/// Where a world's levels lie on its map.
pub struct MapLayout<'a> {
    /// Counted from 0.
    pub world: usize,
    /// It passes through every stop, and on out of the field at both ends.
    pub road: &'a Curve,
    /// In the order of play.
    pub stops: &'a [(Vec2, &'a Level)],
}

/// The player's figure on a map.
#[derive(Clone, Copy)]
pub struct Walker {
    /// Where it stands.
    pub feet: Vec2,
    /// 1 toward the right, or -1.
    pub facing: f32,
    /// Whether it is on its way.
    pub is_moving: bool,
    /// Seconds, for animation.
    pub time: f64,
}

impl Journey {
    /// The title that so many medals earn, and how many the next one takes. They are evenly spaced.
    pub fn rank(&self, medals: usize, most: usize) -> Option<(&'static str, Option<usize>)> {
        let steps = self.ranks.len().checked_sub(1)?;
        let rank = medals * steps / most.max(1);
        Some((self.ranks.get(rank)?, (rank < steps).then(|| ((rank + 1) * most).div_ceil(steps))))
    }
}
