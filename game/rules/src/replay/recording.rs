//! The inputs of a run, with a checksum of its state now and then.

use serde::{Deserialize, Serialize};

use crate::{Input, TICKS_PER_SECOND};

/// Ticks between checksums. Part of the replay format.
pub(crate) const CHECKSUM_TICKS: u32 = TICKS_PER_SECOND;

/// Inputs seldom change from tick to tick, so each is kept once, with the tick at which it ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recording {
    stretches: Vec<Stretch>,
    pub checksums: Vec<u64>,
    /// Whether the player took some of the run back. The inputs are those that were left standing.
    pub is_rewound: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Stretch {
    input: Input,
    end: u32,
}

impl Recording {
    pub fn ticks(&self) -> u32 {
        self.stretches.last().map_or(0, |stretch| stretch.end)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.stretches.as_slice()) + size_of_val(self.checksums.as_slice())
    }

    pub fn push(&mut self, input: Input) {
        self.extend(input, 1);
    }

    pub fn extend(&mut self, input: Input, ticks: u32) {
        let end = self.ticks().saturating_add(ticks);
        match self.stretches.last_mut() {
            Some(last) if last.input == input => last.end = end,
            _ => self.stretches.push(Stretch { input, end }),
        }
    }

    pub fn input_at(&self, tick: u32) -> Option<Input> {
        let index = self.stretches.partition_point(|stretch| stretch.end <= tick);
        self.stretches.get(index).map(|stretch| stretch.input)
    }

    /// Each input with the number of ticks for which it lasted.
    pub fn stretches(&self) -> impl Iterator<Item = (Input, u32)> {
        let mut start = 0;
        self.stretches
            .iter()
            .map(move |stretch| (stretch.input, stretch.end - std::mem::replace(&mut start, stretch.end)))
    }

    /// Keeps the first `ticks` ticks.
    pub fn truncate(&mut self, ticks: u32) {
        let cut_short = self.input_at(ticks);
        self.stretches.truncate(self.stretches.partition_point(|stretch| stretch.end <= ticks));
        if let Some(input) = cut_short.filter(|_| self.ticks() < ticks) {
            self.extend(input, ticks - self.ticks());
        }
        self.checksums.truncate((ticks / CHECKSUM_TICKS) as usize);
    }
}
