//! Gates, which decide which of two tracks the next wave takes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Event, Luxor};
use crate::Level;

/// Pixels from the middle of a gate to where a shot strikes it.
pub const GATE_RADIUS: f32 = 30.0;

/// A gatehouse at the start of two tracks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gate {
    /// Where it stands.
    pub at: Vec2,
    /// Its two lanes, in the order of the level.
    pub lanes: [usize; 2],
    /// Which of the two is open: 0 or 1.
    pub open: usize,
    /// Ticks since it last swung.
    pub ticks_since_swing: u32,
}

impl Gate {
    /// The gate at a point. It takes two tracks.
    pub fn at(level: &Level, at: Vec2) -> Option<Self> {
        let starts =
            level.tracks.iter().enumerate().filter_map(|(lane, track)| Some((lane, *track.points.first()?)));
        let mut starts: Vec<(usize, Vec2)> = starts.collect();
        starts.sort_by(|a, b| a.1.distance_squared(at).total_cmp(&b.1.distance_squared(at)));
        let &[(one, _), (other, _)] = starts.first_chunk()?;
        Some(Self { at, lanes: [one.min(other), one.max(other)], open: 0, ticks_since_swing: u32::MAX })
    }
}

/// The lane that a wave of this track would take now.
pub(super) fn lane_for(gates: &[Gate], track: usize) -> usize {
    gates.iter().find(|gate| gate.lanes.contains(&track)).map_or(track, |gate| gate.lanes[gate.open])
}

pub(super) fn swing_behind_wave(game: &mut Luxor, lane: usize) {
    if let Some(gate) = game.state.gates.iter().position(|gate| gate.lanes.contains(&lane)) {
        swing(game, gate);
    }
}

pub(super) fn swing(game: &mut Luxor, gate: usize) {
    let gate = &mut game.state.gates[gate];
    (gate.open, gate.ticks_since_swing) = (1 - gate.open, 0);
    game.events.push(Event::GateSwung { at: gate.at });
}

pub(super) fn age(gates: &mut [Gate]) {
    gates.iter_mut().for_each(|gate| gate.ticks_since_swing = gate.ticks_since_swing.saturating_add(1));
}
