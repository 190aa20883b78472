//! How high and how long each kind of launch can carry the rabbit, with the level's own settings.
//!
//! The sums are those of the rabbit's controls, tick by tick, and every doubt is settled in favour of
//! staying up. The prover's reachable set is only as sound as they are.

use std::iter;

use crate::{
    TICK_SECONDS,
    games::platformer::{TILE, Tuning, cells::GRAIN, tuning::DRAG},
};

/// Pixels by which slipping round a corner can lift the rabbit beyond its step.
const SLIP_LIFT: f32 = 1.0;

/// What throws the rabbit up. A fall after one is as slow as after any later one, and as open to hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Launch {
    /// Its own legs, from any footing.
    Jump,
    Spring,
    /// A toadstool's cap.
    Cap,
    /// Digging up out of soil.
    Burst,
    /// An updraft.
    Lift,
    /// What is left of a shot from a cannon.
    Shot,
    Bubble,
    /// A hit, from an enemy or from spikes.
    Recoil,
    /// A dandelion, which only slows a fall, and so is not like the others.
    Glide,
}

impl Launch {
    pub const ALL: [Self; 9] = {
        use Launch::*;
        [Jump, Spring, Cap, Burst, Lift, Shot, Bubble, Recoil, Glide]
    };
}

/// The limits of the flight after one kind of launch.
pub struct JumpArc {
    /// The most pixels that it rises.
    pub height: f32,
    /// The most ticks for which it rises.
    pub rise_ticks: u32,
    /// The pixels of the longest step in a fall.
    pub fall_step: f32,
    /// The fewest pixels that it has risen, by the count of ticks for which it has been rising.
    climbs: Vec<f32>,
    /// The fewest pixels that it has fallen, by the count of ticks since it rose, until it is at full speed.
    drops: Vec<f32>,
}

impl JumpArc {
    pub fn of(launch: Launch, tuning: &Tuning) -> Self {
        let pull = tuning.gravity * TICK_SECONDS;
        let apex_pull =
            if matches!(launch, Launch::Jump | Launch::Glide) { pull * tuning.apex_gravity } else { pull };
        let fall_speed = if launch == Launch::Glide {
            tuning.glide_speed.min(tuning.fall_speed)
        } else {
            tuning.fall_speed
        };
        // A jump moves in its own tick. The others come after a tick's move, so gravity acts on them first.
        let first_speed = match launch {
            Launch::Jump => tuning.jump_speed,
            Launch::Spring => tuning.spring_speed - pull,
            Launch::Cap => tuning.cap_speed - pull,
            Launch::Burst => tuning.burst_speed - pull,
            Launch::Lift => tuning.updraft_speed,
            Launch::Shot => tuning.spent_shot_speed() - pull,
            Launch::Recoil => tuning.recoil_speed - pull,
            Launch::Bubble | Launch::Glide => 0.0,
        };
        // Being just slow enough to float can leave more speed than being a little faster does.
        let slowed = |speed: &f32| Some((speed - pull).max(speed.min(tuning.apex_speed) - apex_pull));
        let rises: Vec<f32> = match launch {
            Launch::Bubble => vec![tuning.bubble_speed; usize::from(tuning.bubble_ticks) + 1],
            _ => iter::successors(Some(first_speed), slowed).take_while(|&speed| speed > -GRAIN).collect(),
        };
        // The slowest rise, seen backward, is the slowest fall.
        let quickened = |&speed: &f32| Some(speed + if speed < tuning.apex_speed { apex_pull } else { pull });
        let from_rest = || iter::successors(Some(0.0), quickened);
        // A bubble gathers speed upward at no less than a quarter of its drag, however it is steered.
        let floating = (0..).map(|tick| (tick as f32 * DRAG * TICK_SECONDS / 4.0).min(tuning.bubble_speed));
        let climbs = match launch {
            Launch::Bubble => distances(floating.take(rises.len())),
            _ => distances(from_rest().take(rises.len())),
        };
        Self {
            height: rises.iter().sum::<f32>() * TICK_SECONDS + SLIP_LIFT,
            rise_ticks: rises.len() as u32,
            fall_step: fall_speed * TICK_SECONDS,
            climbs,
            drops: distances(from_rest().take_while(|&speed| speed < fall_speed)),
        }
    }

    /// The most ticks for which it can rise without going up by more than `pixels`.
    pub fn ticks_to_rise(&self, pixels: f32) -> f32 {
        ticks_within(&self.climbs, pixels) as f32
    }

    /// The most ticks for which it can fall without going down by more than `pixels`.
    pub fn ticks_to_fall(&self, pixels: f32) -> f32 {
        let ticks = (pixels - self.drops[self.drops.len() - 1]).max(0.0) / self.least_fall_step();
        // Left uncut, the time of a deep fall is in step with its depth.
        ticks_within(&self.drops, pixels) as f32
            + if pixels < self.deep_fall() { ticks.floor() } else { ticks }
    }

    /// Pixels after which a fall has long been at full speed.
    pub fn deep_fall(&self) -> f32 {
        self.drops[self.drops.len() - 1] + 2.0 * TILE
    }

    /// The pixels of a step at full speed, which is cut down to whole grains.
    pub fn least_fall_step(&self) -> f32 {
        self.fall_step - GRAIN
    }
}

/// The least that has been covered after no ticks, one tick and so on. A step is cut down to whole grains.
fn distances(speeds: impl Iterator<Item = f32>) -> Vec<f32> {
    let sums = speeds.scan(0.0, |sum: &mut f32, speed| {
        *sum += (speed * TICK_SECONDS - GRAIN).max(0.0);
        Some(*sum)
    });
    iter::once(0.0).chain(sums).collect()
}

fn ticks_within(distances: &[f32], pixels: f32) -> usize {
    distances.partition_point(|&distance| distance <= pixels).saturating_sub(1)
}
