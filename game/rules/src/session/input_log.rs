//! A run without its level, to be tried on another.

use serde::{Deserialize, Serialize};

use super::{Recording, Replay};
use crate::{Input, Playable, Session};

/// A seed and the input of each tick. It promises nothing about where they lead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputLog {
    seed: u64,
    recording: Recording,
}

impl InputLog {
    /// With no input yet.
    pub fn empty(seed: u64) -> Self {
        Self { seed, recording: Recording::default() }
    }

    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.recording.ticks()
    }

    /// A session at tick zero, to give [`Self::next_input`] to.
    pub fn start(&self, level: &Playable) -> Session {
        Session::start(level, self.seed)
    }

    /// The input for the session's next tick, until the log or the run ends.
    pub fn next_input(&self, session: &Session) -> Option<Input> {
        self.recording.next_input(session)
    }
}

impl From<&Session> for InputLog {
    fn from(session: &Session) -> Self {
        Self { seed: session.seed(), recording: session.recording().clone() }
    }
}

impl From<Replay> for InputLog {
    fn from(Replay { seed, recording, .. }: Replay) -> Self {
        Self { seed, recording }
    }
}
