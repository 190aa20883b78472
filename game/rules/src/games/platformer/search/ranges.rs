//! How far a launch or a rabbit seems able to fly, for a distance field. It errs on the hopeful side.

use super::{Launch, LaunchMap, Pad, launch_map::floor_speed};
use crate::{
    TICK_SECONDS,
    games::platformer::{Footing, Platformer, Rabbit, TILE, Tuning, area_of, rabbit::zones},
};

/// Time aloft is counted in the columns that a full run covers, in this many parts each.
pub const PARTS: f32 = 6.0;

/// A careful jump clears a ledge by this many pixels.
const SPARE_PIXELS: f32 = 6.0;

/// How much a distance field asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    /// Jumps with room to spare, and no hits.
    Low,
    /// Jumps at the last moment, walks over spikes, and rides the recoil of a hit.
    Medium,
    /// A column more than seems possible.
    High,
    /// Whatever no wall forbids.
    Any,
}

/// The most that a launch, or a rabbit, has in it.
#[derive(Clone, Copy)]
pub struct Range {
    pub rows: f32,
    /// Time aloft, not counting that of falling past rows at full speed.
    pub parts: f32,
}

/// The ranges in one level at one risk.
#[derive(Clone, Copy)]
pub struct Ranges<'a> {
    pub game: &'a Platformer,
    pub launches: &'a LaunchMap,
    pub risk: Risk,
}

impl Ranges<'_> {
    /// That of a launch from `lift` pixels above the bottom of its cell, at a sideways `speed`, for a rise of `up` rows.
    pub fn of_launch(&self, launch: Launch, lift: f32, speed: f32, up: u8) -> Range {
        let (arc, tuning) = (self.launches.arc(launch), &self.game.tuning);
        let rise_ticks = arc.ticks_to_rise((f32::from(up) + 0.5) * TILE);
        let speed = speed.max(tuning.run_speed);
        let rise_speed = if launch == Launch::Bubble { tuning.bubble_steering() } else { speed };
        let pixels =
            rise_ticks * TICK_SECONDS * rise_speed + self.fall_seconds(0.0, launch == Launch::Jump) * speed;
        self.range(lift + arc.height, pixels)
    }

    /// No launch that `counts` has more.
    pub fn greatest(&self, counts: impl Fn(Launch) -> bool) -> Range {
        let speed =
            |launch: Launch| if launch == Launch::Bubble { 0.0 } else { self.launches.coasting_speed };
        let ranges = self
            .launches
            .launches()
            .filter(|&launch| counts(launch))
            .map(|launch| self.of_launch(launch, 2.0 * TILE, speed(launch), u8::MAX));
        let greater = |one: Range, other: Range| Range {
            rows: one.rows.max(other.rows),
            parts: one.parts.max(other.parts),
        };
        ranges.fold(Range { rows: 0.0, parts: 0.0 }, greater)
    }

    pub fn of_rabbit(&self, rabbit: &Rabbit) -> Range {
        let (Platformer { map, tuning, .. }, feet) = (self.game, rabbit.feet.now);
        let lift = area_of(zones::cell_of(feet)).max.y - feet.y;
        let speed = match rabbit.footing {
            Footing::Rope(_) => self.launches.speed(Pad::Rope),
            Footing::ZipLine(_) => self.launches.speed(Pad::ZipLine),
            Footing::Ground if !map.has_only_basic_moves => floor_speed(rabbit.floor_tile(map), tuning),
            _ => rabbit.velocity.x.abs(),
        };
        match rabbit.footing {
            Footing::Soil => self.of_launch(Launch::Burst, lift, speed, u8::MAX),
            Footing::Bubble => {
                let seconds = f32::from(rabbit.bubble_ticks) * TICK_SECONDS;
                let pixels =
                    seconds * tuning.bubble_steering() + self.fall_seconds(0.0, false) * tuning.run_speed;
                self.range(lift + seconds * tuning.bubble_speed, pixels)
            }
            _ if rabbit.coyote_ticks_left(tuning).is_some() => {
                self.of_launch(Launch::Jump, lift, speed, u8::MAX)
            }
            _ => {
                let rise_seconds = (-rabbit.velocity.y / tuning.gravity).max(0.0);
                let seconds = rise_seconds + self.fall_seconds(rabbit.velocity.y.max(0.0), false);
                let height = tuning.gravity * rise_seconds * rise_seconds / 2.0 + TILE / 2.0;
                self.range(lift + height, seconds * speed.max(tuning.run_speed))
            }
        }
    }

    /// The seconds by which a fall from `speed` takes longer than one at full speed, and those of a late jump.
    fn fall_seconds(&self, speed: f32, may_jump: bool) -> f32 {
        let Tuning { fall_speed, gravity, coyote_ticks, .. } = self.game.tuning;
        let (to_gain, late_ticks) =
            (fall_speed - speed, if may_jump && self.risk > Risk::Low { coyote_ticks } else { 0 });
        to_gain * to_gain / (2.0 * gravity * fall_speed) + f32::from(late_ticks) * TICK_SECONDS
    }

    /// From pixels up and across, with some slack.
    fn range(&self, height: f32, pixels: f32) -> Range {
        let spare_columns = match self.risk {
            Risk::Low => 1.5,
            Risk::Medium => 2.0,
            Risk::High | Risk::Any => 3.0,
        };
        let lift = if self.risk == Risk::Low { -SPARE_PIXELS } else { self.game.tuning.corner_pixels };
        Range { rows: (height + lift) / TILE, parts: (pixels / TILE + spare_columns) * PARTS }
    }
}
