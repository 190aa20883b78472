//! For the bot and the prover: which clouds are worth a throw, and which of them comes first.

use glam::Vec2;

use super::{Cloud, FallingSky};
use crate::{
    ecs::{
        Id,
        components::{Gravity, Position, Velocity},
    },
    time::ticks,
};

/// How many seconds of a cloud's fall are given up in order to spare one second of running.
const RUN_TIME_WEIGHT: f32 = 2.0;
/// A cloud with fewer seconds to spare than this comes first, however far away it is.
const URGENT_SECONDS: f32 = 1.2;
/// The share of a cloud's half width within which a throw is expected to hit.
const SURE_SHARE: f32 = 0.75;

/// A cloud that is falling, and low enough to be worth a throw.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub id: Id,
    /// Where the star would meet it.
    pub x: f32,
    half_width: f32,
    seconds_left: f32,
}

impl Target {
    /// The same, so many pixels to the right.
    pub fn moved(self, pixels: f32) -> Self {
        Self { x: self.x + pixels, ..self }
    }

    /// Whether the ninja has his star and stands beneath it.
    pub fn can_be_hit(&self, game: &FallingSky) -> bool {
        (self.x - game.state.ninja.x()).abs() <= self.half_width * SURE_SHARE && !game.star().1.is_flying
    }
}

/// Those within so many pixels of the ground, the oldest first.
pub(super) fn below(height: f32, game: &FallingSky) -> Vec<Target> {
    let (star_position, star) = game.star();
    let mut clouds = game.state.entities.query::<(&Id, &Cloud, &Position, &Velocity, &Gravity)>();
    let targets = clouds.iter().filter_map(|(&id, cloud, position, Velocity(velocity), gravity)| {
        let (at, half_width): (Vec2, f32) = (position.now, cloud.kind.half_size().x);
        let is_about_to_be_hit = star.is_flying && (star_position.now.x - at.x).abs() < half_width;
        let clearance = cloud.kind.clearance(at);
        (clearance < height && velocity.y > 0.0 && !is_about_to_be_hit).then(|| Target {
            id,
            x: at.x + velocity.x * clearance / game.tuning.star_speed,
            half_width,
            seconds_left: clearance / gravity.top_speed,
        })
    });
    let mut targets: Vec<Target> = targets.collect();
    targets.sort_unstable_by_key(|cloud| cloud.id);
    targets
}

pub(super) fn most_urgent<'a>(seen: &'a [Target], game: &FallingSky) -> Option<&'a Target> {
    let rank = |cloud: &Target| {
        let run_seconds = (cloud.x - game.state.ninja.x()).abs() / game.movement.run_speed;
        let can_wait = cloud.seconds_left - run_seconds >= URGENT_SECONDS;
        let seconds = cloud.seconds_left + RUN_TIME_WEIGHT * run_seconds;
        (can_wait, ticks(seconds), cloud.id)
    };
    seen.iter().min_by_key(|cloud| rank(cloud))
}
