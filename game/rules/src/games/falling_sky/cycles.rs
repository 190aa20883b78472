//! Clouds that rest and then act, again and again: one strikes with lightning, and another dives.

use serde::{Deserialize, Serialize};

use super::{Cloud, CloudKind, Event, FallingSky};
use crate::ecs::components::{Gravity, Position};

const CYCLE_TICKS: u32 = 240;
/// So many at the end of a cycle warn of lightning, or are spent in a dive.
const ACTIVE_TICKS: u32 = 60;
/// A diving cloud's speed, in shares of its own. Over a cycle they come to one.
const HOVER_SHARE: f32 = 0.25;
const DIVE_SHARE: f32 = 3.25;
/// Pixels to either side of a cloud's middle within which its lightning stuns.
pub const LIGHTNING_REACH: f32 = 70.0;
const STUN_TICKS: u32 = 70;

/// Where a cloud is in its cycle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cycle {
    /// Since it appeared, or last acted.
    pub ticks: u32,
    /// Whether it has been through a whole one.
    pub has_acted: bool,
    fall_speed: f32,
}

impl Cycle {
    pub(super) fn new(fall_speed: f32) -> Self {
        Self { ticks: 0, has_acted: false, fall_speed }
    }

    /// How far its warning or its dive has gone, from 0 to 1, unless it is at rest.
    pub fn active_share(self) -> Option<f32> {
        self.ticks.checked_sub(CYCLE_TICKS - ACTIVE_TICKS).map(|ticks| ticks as f32 / ACTIVE_TICKS as f32)
    }
}

pub(super) fn advance(FallingSky { state, events, .. }: &mut FallingSky) {
    state.mode.stunned_ticks = state.mode.stunned_ticks.saturating_sub(1);
    for (cloud, cycle, position, gravity) in
        state.entities.query_mut::<(&Cloud, &mut Cycle, &Position, &mut Gravity)>()
    {
        cycle.ticks = (cycle.ticks + 1) % CYCLE_TICKS;
        cycle.has_acted |= cycle.ticks == 0;
        if cloud.kind == CloudKind::Diving {
            gravity.top_speed = cycle.fall_speed * cycle.active_share().map_or(HOVER_SHARE, |_| DIVE_SHARE);
        } else if cycle.ticks == 0 {
            let has_hit = (position.now.x - state.ninja.x()).abs() <= LIGHTNING_REACH;
            if has_hit {
                state.mode.stunned_ticks = STUN_TICKS;
                state.mode.stuns += 1;
            }
            events.push(Event::Lightning { x: position.now.x, has_hit });
        }
    }
}
