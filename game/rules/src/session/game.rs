//! What the rules of a game must offer.

use std::{any::Any, fmt, hash::Hasher};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Digest, Input, Level};

/// One run of one level. Only a [`Session`](crate::Session) should drive it.
pub trait Game: Any + Send {
    /// Begins a run. The level has passed this game's validation.
    fn start(level: &Level, seed: u64) -> Self
    where
        Self: Sized;

    /// Moves on by one tick. Never called once the run is over.
    fn tick(&mut self, input: Input);

    /// Whether the run goes on, and if not, how it ended.
    fn status(&self) -> Status;

    /// The points so far.
    fn score(&self) -> u32;

    /// What a replay's checksums cover, with the status and the score. Once released, it must never change.
    fn digest(&self) -> Digest;

    /// Everything that ticking changes. What follows from the level alone stays out.
    fn snapshot(&self) -> Snapshot;

    /// The same with the names of its fields, which tell a hot reload whether a snapshot still means what it did.
    fn state_text(&self) -> ron::Result<String>;

    /// Goes back to a snapshot of a run of the same level.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError>;
}

/// How a run stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// It goes on.
    #[default]
    Playing,
    /// It ended well.
    Won,
    /// It ended badly.
    Lost,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Playing => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        })
    }
}

/// A game's state as bytes. It is not a file format: only the same build is sure to read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot(Vec<u8>);

/// A snapshot that was taken of some other state.
#[derive(Debug, thiserror::Error)]
#[error("the snapshot does not fit this game: {0}")]
pub struct SnapshotError(#[from] postcard::Error);

impl Snapshot {
    /// Takes one.
    ///
    /// # Panics
    /// If an entity holds a component that its game does not list, which the tests of every game catch.
    pub(crate) fn of(state: &impl Serialize) -> Self {
        let buffer: Vec<u8> = Vec::with_capacity(1024);
        Self(postcard::to_extend(state, buffer).expect("every component is listed in `Components::ALL`"))
    }

    /// The state that it was taken of.
    pub(crate) fn read<State: DeserializeOwned>(&self) -> Result<State, SnapshotError> {
        Ok(postcard::from_bytes(&self.0)?)
    }

    /// All that most games need for [`Game::restore`]. The events go, since they are of a tick that is taken back.
    pub(crate) fn restore_into<State: DeserializeOwned, Event>(
        &self,
        state: &mut State,
        events: &mut Vec<Event>,
    ) -> Result<(), SnapshotError> {
        *state = self.read()?;
        events.clear();
        Ok(())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.len()
    }

    /// A hash of the bytes, for telling states apart within one search.
    pub(crate) fn hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.0);
        hasher.finish()
    }
}
