//! What is kept of a player's play: settings, records, best runs and unfinished runs.

pub(crate) mod accounts;
pub(crate) mod best_run;
mod daily;
mod journey;
mod level_entry;
mod level_ids;
pub(crate) mod migration;
mod player_progress;
mod profile;
mod replay_summary;
pub(crate) mod run_files;
pub(crate) mod run_store;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod tour;

pub(crate) use best_run::BestRun;
pub(crate) use daily::Day;
pub(crate) use journey::JourneyProgress;
pub use level_entry::{LevelEntry, open_entry};
pub(crate) use player_progress::Progress;
pub(crate) use profile::{Profile, Record, SLOWEST_SPEED, Settings, TableRow};
pub use replay_summary::is_replay;
pub(crate) use replay_summary::rank;
pub(crate) use run_files::{BEST_FOLDER, ReplayMessage, UNFINISHED_FOLDER, save_if_best};
pub(crate) use run_store::UnfinishedRunLoader;
