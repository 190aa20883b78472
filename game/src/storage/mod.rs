//! Files: reading people's levels and replays, and keeping the player's own.

mod best_run;
pub mod files;
mod level_ids;
pub mod levels;
mod profile;
mod replays;
mod saves;
mod store;
#[cfg(test)]
pub(crate) mod tests;
mod unfinished;

pub(crate) use best_run::BestRun;
pub(crate) use level_ids::own_level_id;
pub(crate) use profile::{Profile, Record, SLOWEST_SPEED, Settings};
pub use replays::is_replay;
pub(crate) use saves::Stored;
pub use store::Store;
pub(crate) use store::fingerprint;
