//! Files: reading people's levels and replays, and keeping the player's own.

pub mod files;
pub mod levels;
mod profile;
mod store;

pub(crate) use profile::{Profile, Record, SLOWEST_SPEED, Settings};
pub use store::Store;
pub(crate) use store::{Stored, fingerprint};
