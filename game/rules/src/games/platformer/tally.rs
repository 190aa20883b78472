//! What a run has come to, for the clock and the ending card.

use serde::{Deserialize, Serialize};

use super::{Cell, Platformer};

/// The figures of a run. They count on from before the checkpoint that it began at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The time on the clock.
    pub ticks: u32,
    /// The time to beat, if the level has one.
    pub par_ticks: Option<u32>,
    /// Carrots picked.
    pub carrots: u32,
    /// Those that the level has.
    pub all_carrots: u32,
    /// Golden carrots found.
    pub golden_carrots: u32,
    /// Those that the level has.
    pub all_golden_carrots: u32,
    /// Hearts left.
    pub hearts: u8,
}

/// When a checkpoint was first passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// Which one.
    pub checkpoint: Cell,
    /// The time on the clock.
    pub ticks: u32,
}

impl Platformer {
    /// The figures of the run so far.
    pub fn tally(&self) -> Tally {
        let Self { map, tuning, state, .. } = self;
        Tally {
            ticks: tuning.start_ticks + state.tick,
            par_ticks: (tuning.par_ticks > 0).then_some(tuning.par_ticks),
            carrots: state.carrots,
            all_carrots: self.all_carrots(),
            golden_carrots: state.golden_carrots,
            all_golden_carrots: tuning.start_golden_carrots + map.golden_carrots.len() as u32,
            hearts: state.rabbit.hearts,
        }
    }
}
