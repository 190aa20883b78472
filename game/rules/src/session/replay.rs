//! A stored run, and playing it again.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    Input, Playable, Session, Status,
    session::{CHECKSUM_TICKS, Recording},
};

/// A level with every setting spelled out, a seed and the inputs: all that decides a run.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) level: Playable,
    pub(crate) seed: u64,
    pub(crate) recording: Recording,
    pub(crate) outcome: Outcome,
    pub(crate) checksum_kind: ChecksumKind,
}

/// What a replay's checksums were taken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) enum ChecksumKind {
    /// Format 1: the bytes of the whole state, which only the release that wrote them can make again.
    Layout,
    /// Format 2: the status, the score and the game's [`Digest`](crate::Digest).
    Digest,
}

/// How a run stood after its last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    /// Won, lost or unfinished.
    pub status: Status,
    /// The points.
    pub score: u32,
    /// Ticks played.
    pub ticks: u32,
    /// The checksum after that tick.
    pub checksum: u64,
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { status, score, ticks, checksum } = self;
        write!(formatter, "{status} score={score} ticks={ticks} checksum={checksum:016x}")
    }
}

/// A replay whose inputs lead somewhere else than they did when it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the run differs from the recording by tick {tick}: the file was changed, or other rules recorded it"
)]
pub struct Divergence {
    /// The first tick at which the difference could be seen.
    pub tick: u32,
}

impl Replay {
    /// What was played.
    pub fn level(&self) -> &Playable {
        &self.level
    }

    /// What decided its chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ticks that it has inputs for.
    pub fn ticks(&self) -> u32 {
        self.recording.ticks()
    }

    /// How the run stood when it was recorded.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// A session at tick zero, to give [`Self::next_input`] to.
    pub fn start(&self) -> Session {
        let mut session = Session::start(&self.level, self.seed);
        if self.recording.is_rewound {
            session.mark_rewound();
        }
        session
    }

    /// The input for the session's next tick, until the recording or the run ends.
    pub fn next_input(&self, session: &Session) -> Option<Input> {
        self.recording.next_input(session)
    }

    /// Plays every input at once, and gives the session as they leave it.
    pub fn run(&self) -> Session {
        let mut session = self.start();
        while let Some(input) = self.next_input(&session) {
            session.tick(input);
        }
        session
    }

    /// Compares a session that has been given this replay's inputs, or the first of them, with the record.
    pub fn verify(&self, session: &Session) -> Result<(), Divergence> {
        let mut pairs = self.comparable_checksums().iter().zip(&session.recording().checksums);
        if let Some(index) = pairs.position(|(recorded, played)| recorded != played) {
            return Err(Divergence { tick: (index as u32 + 1) * CHECKSUM_TICKS });
        }
        let played = match self.checksum_kind {
            ChecksumKind::Layout => Outcome { checksum: self.outcome.checksum, ..session.outcome() },
            ChecksumKind::Digest => session.outcome(),
        };
        if self.next_input(session).is_none() && played != self.outcome {
            return Err(Divergence { tick: session.ticks() });
        }
        Ok(())
    }

    /// The checksums that a run under today's rules should give too.
    pub(super) fn comparable_checksums(&self) -> &[u64] {
        match self.checksum_kind {
            ChecksumKind::Layout => &[],
            ChecksumKind::Digest => &self.recording.checksums,
        }
    }
}
