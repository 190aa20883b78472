//! What is kept of a player's play: settings, records, best runs and unfinished runs.

mod best_run;
mod level_entry;
mod level_ids;
mod profile;
mod replays;
#[cfg(test)]
pub(crate) mod tests;
mod unfinished;

pub(crate) use best_run::{BestRun, BestRunFiles};
pub use level_entry::{LevelEntry, open_entry};
pub(crate) use level_ids::own_level_id;
pub(crate) use profile::{Profile, Record, SLOWEST_SPEED, Settings};
pub use replays::is_replay;
pub(crate) use unfinished::UnfinishedFiles;
