//! What is kept of a player's play: settings, records, best runs and unfinished runs.

mod best_run;
mod level_entry;
mod level_ids;
mod migration;
mod player_progress;
mod profile;
mod replay_summary;
mod run_files;
mod run_store;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use best_run::BestRun;
pub use level_entry::{LevelEntry, open_entry};
pub(crate) use player_progress::{Progress, erase_player};
pub(crate) use profile::{Profile, Record, SLOWEST_SPEED, Settings};
pub use replay_summary::is_replay;
pub(crate) use run_files::ReplayMessage;
pub(crate) use run_store::UnfinishedRunLoader;
