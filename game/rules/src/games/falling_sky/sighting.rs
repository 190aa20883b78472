//! Which clouds are worth a throw, and which of them comes first.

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
const LAZINESS: f32 = 2.0;
/// A cloud with fewer seconds to spare than this comes first, however far away it is.
const ALARM_SECONDS: f32 = 1.2;
/// The share of a cloud's half width within which a throw is expected to hit.
const SURE_SHARE: f32 = 0.75;

/// A cloud that is falling, and low enough to be worth a throw.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub id: Id,
    /// Where the star would meet it.
    pub x: f32,
    half_width: f32,
    seconds_left: f32,
}

impl Sighting {
    /// The same, so many pixels to the right.
    pub fn moved(self, pixels: f32) -> Self {
        Self { x: self.x + pixels, ..self }
    }

    /// Whether the ninja has his star and stands beneath it.
    pub fn can_be_hit(&self, game: &FallingSky) -> bool {
        !game.state.star.is_flying && (self.x - game.state.ninja.x()).abs() <= self.half_width * SURE_SHARE
    }
}

/// Those within so many pixels of the ground, the oldest first.
pub(super) fn below(height: f32, game: &FallingSky) -> Vec<Sighting> {
    let star = &game.state.star;
    let mut clouds = game.state.entities.query::<(&Id, &Cloud, &Position, &Velocity, &Gravity)>();
    let sightings = clouds.iter().filter_map(|(&id, cloud, position, Velocity(velocity), gravity)| {
        let (at, half_width): (Vec2, f32) = (position.now, cloud.kind.half_size().x);
        let is_about_to_be_hit = star.is_flying && (star.position.now.x - at.x).abs() < half_width;
        let clearance = cloud.kind.clearance(at);
        (clearance < height && velocity.y > 0.0 && !is_about_to_be_hit).then(|| Sighting {
            id,
            x: at.x + velocity.x * clearance / game.tuning.star_speed,
            half_width,
            seconds_left: clearance / gravity.top_speed,
        })
    });
    let mut sightings: Vec<Sighting> = sightings.collect();
    sightings.sort_unstable_by_key(|cloud| cloud.id);
    sightings
}

pub(super) fn most_pressing<'a>(seen: &'a [Sighting], game: &FallingSky) -> Option<&'a Sighting> {
    let rank = |cloud: &Sighting| {
        let run_seconds = (cloud.x - game.state.ninja.x()).abs() / game.tuning.agility.run_speed;
        let can_wait = cloud.seconds_left - run_seconds >= ALARM_SECONDS;
        let seconds = cloud.seconds_left + LAZINESS * run_seconds;
        (can_wait, ticks(seconds), cloud.id)
    };
    seen.iter().min_by_key(|cloud| rank(cloud))
}
