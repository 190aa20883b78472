//! One run of any game: the tick that play, replay and tests all go through.

mod digest;
mod game;
mod input;
mod input_log;
mod playable;
pub mod rating;
mod recording;
mod replay;
mod replay_file;
mod replay_verifier;
pub mod timeline;

use std::any::Any;

use serde::{Deserialize, Serialize};

pub use digest::Digest;
pub use game::{Game, Snapshot, SnapshotError, Status};
pub use input::{Buttons, Input};
pub use input_log::InputLog;
pub use playable::{Playable, Rules};
pub use replay::{Divergence, Outcome, Replay};
pub use replay_file::ReplayError;
pub(crate) use replay_file::parse_replay;
pub use replay_verifier::ReplayVerifier;

use recording::{CHECKSUM_TICKS, Recording};
use replay::ChecksumKind;

/// A run, and the record of how it came to be as it is.
pub struct Session {
    level: Playable,
    seed: u64,
    game: Box<dyn Game>,
    recording: Recording,
}

/// A moment of a session, to go back to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SessionSnapshot {
    tick: u32,
    state: Snapshot,
}

impl SessionSnapshot {
    pub(crate) fn tick(&self) -> u32 {
        self.tick
    }

    pub(crate) fn bytes(&self) -> usize {
        self.state.bytes()
    }
}

/// A session less its level, to be carried across a change of code. Its inputs would lead somewhere
/// else under changed rules, so it holds the state itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspended {
    seed: u64,
    recording: Recording,
    state: Snapshot,
}

/// Why a session cannot go back to a moment.
#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    /// The inputs that lead there are not in the recording.
    #[error("tick {0} has not been played yet")]
    NotYetPlayed(u32),
    /// The moment is of another game.
    #[error(transparent)]
    Unfit(#[from] SnapshotError),
}

impl Session {
    /// A run at tick zero.
    pub fn start(level: &Playable, seed: u64) -> Self {
        let game = level.start(seed);
        Self { level: level.clone(), seed, game, recording: Recording::default() }
    }

    /// Moves on by one tick. A finished run stays exactly as it is.
    pub fn tick(&mut self, input: Input) {
        if self.is_over() {
            return;
        }
        self.game.tick(input);
        self.recording.extend(input, 1);
        if self.ticks().is_multiple_of(CHECKSUM_TICKS) {
            self.recording.checksums.push(self.checksum());
        }
    }

    /// The game itself, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        (self.game.as_ref() as &dyn Any).downcast_ref()
    }

    /// What is being played.
    pub fn level(&self) -> &Playable {
        &self.level
    }

    /// What decides its chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Ticks played.
    pub fn ticks(&self) -> u32 {
        self.recording.ticks()
    }

    /// How the run stands.
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Whether it has been won or lost.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.game.score()
    }

    /// A hash of the status, the score and the game's [`Digest`](crate::Digest).
    pub fn checksum(&self) -> u64 {
        self.game.digest().checksum(self.status(), self.score())
    }

    /// How the run stands, in figures.
    pub fn outcome(&self) -> Outcome {
        Outcome { status: self.status(), score: self.score(), ticks: self.ticks(), checksum: self.checksum() }
    }

    /// The present moment.
    pub fn snapshot(&self) -> SessionSnapshot {
        SessionSnapshot { tick: self.ticks(), state: self.game.snapshot() }
    }

    /// Goes back to an earlier moment of this run, and forgets what was recorded after it.
    pub fn restore(&mut self, snapshot: &SessionSnapshot) -> Result<(), RestoreError> {
        if snapshot.tick > self.ticks() {
            return Err(RestoreError::NotYetPlayed(snapshot.tick));
        }
        self.game.restore(&snapshot.state)?;
        self.recording.truncate(snapshot.tick);
        Ok(())
    }

    /// Notes, for good, that the player took some of this run back. Its replay says so too.
    pub fn mark_rewound(&mut self) {
        self.recording.is_rewound = true;
    }

    /// Whether it bears that mark.
    pub fn is_rewound(&self) -> bool {
        self.recording.is_rewound
    }

    /// The memory that its inputs and checksums take.
    pub fn recording_bytes(&self) -> usize {
        self.recording.bytes()
    }

    /// The input of each tick from this one on.
    pub fn inputs_from(&self, tick: u32) -> impl Iterator<Item = Input> {
        (tick..).map_while(|tick| self.recording.input_at(tick))
    }

    /// All that [`Self::resume`] needs, besides the level.
    pub fn suspend(&self) -> Suspended {
        Suspended { seed: self.seed, recording: self.recording.clone(), state: self.game.snapshot() }
    }

    /// Takes up a run of this level, unless the shape of the game's state has changed.
    pub fn resume(level: &Playable, Suspended { seed, recording, state }: Suspended) -> Option<Self> {
        let mut session = Self { recording, ..Self::start(level, seed) };
        session.game.restore(&state).ok()?;
        // The bytes name no fields, so those of another shape may well be read. They seldom come back the same.
        (session.game.snapshot() == state).then_some(session)
    }

    /// The game's state, with the names of its fields. A [`Suspended`] run has none.
    pub fn state_text(&self) -> ron::Result<String> {
        self.game.state_text()
    }

    /// The run so far, as something to store.
    pub fn replay(&self) -> Replay {
        Replay {
            level: self.level.clone(),
            seed: self.seed,
            recording: self.recording.clone(),
            outcome: self.outcome(),
            checksum_kind: ChecksumKind::Digest,
        }
    }

    pub(crate) fn recording(&self) -> &Recording {
        &self.recording
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Digest, Level, registry};

    /// Any game, as a later release might have it: its state has one more field, which every tick changes.
    struct WithNewField {
        game: Box<dyn Game>,
        new_field: u32,
    }

    impl Game for WithNewField {
        fn start(level: &Level, seed: u64) -> Self {
            Self {
                game: Session::start(&registry::playable(level.clone()).unwrap(), seed).game,
                new_field: 0,
            }
        }

        fn tick(&mut self, input: Input) {
            self.game.tick(input);
            self.new_field += 1;
        }

        fn status(&self) -> Status {
            self.game.status()
        }

        fn score(&self) -> u32 {
            self.game.score()
        }

        fn digest(&self) -> Digest {
            self.game.digest()
        }

        fn snapshot(&self) -> Snapshot {
            Snapshot::of(&(self.game.snapshot(), self.new_field))
        }

        fn state_text(&self) -> ron::Result<String> {
            ron::to_string(&(self.game.state_text()?, self.new_field))
        }

        fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
            let state: Snapshot;
            (state, self.new_field) = snapshot.read()?;
            self.game.restore(&state)
        }
    }

    #[test]
    #[expect(clippy::disallowed_methods, reason = "it reads the stored replays")]
    fn stored_replays_of_each_format_still_verify_when_the_state_has_one_more_field() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored")).unwrap();
        for path in files.map(|entry| entry.unwrap().path()) {
            let replay = registry::parse_replay(&std::fs::read_to_string(&path).unwrap()).unwrap();
            let game = Box::new(WithNewField::start(replay.level(), replay.seed()));
            let mut session = Session { game, ..replay.start() };
            while let Some(input) = replay.next_input(&session) {
                session.tick(input);
            }
            assert_ne!(session.snapshot(), replay.run().snapshot());
            assert_eq!(replay.verify(&session), Ok(()), "{}", path.display());
        }
    }
}
