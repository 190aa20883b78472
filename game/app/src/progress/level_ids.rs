//! The ids and keys under which records and runs are kept.

use fairground_rules::{Level, Playable};
use fairground_storage::fingerprint;

/// What follows the game's id in an old id.
pub(super) const OLD_PREFIX: &str = "/own-";

/// Only a change to how the level plays gives it another.
pub(super) fn own_level_id(level: &Playable) -> String {
    format!("{}/level-{}", level.game, fingerprint(&level.gameplay().to_string()))
}

/// The id that releases up to 0.2.1 gave it, from every field that a level then had.
pub(super) fn old_id(level: &Playable) -> String {
    let Level { game, name, settings, grid, tracks, pieces, words, questions, .. } = Level::clone(level);
    let level = Level { game, name, settings, grid, tracks, pieces, words, questions, ..Level::default() };
    format!("{}{OLD_PREFIX}{}", level.game, fingerprint(&level.to_string()))
}

/// The key of a level's record and of its unfinished run. Each signed-in player has their own.
pub(super) fn level_key(level_id: &str, player: Option<&str>) -> String {
    player.map_or_else(|| level_id.to_owned(), |player| format!("{level_id}@{player}"))
}

/// The name in a [`level_key`].
pub(super) fn player_of(level_key: &str) -> Option<&str> {
    level_key.split_once('@').map(|(_, player)| player)
}
