//! The built-in levels as files in the checkout's `data` folder, which is where they are edited.

use std::path::{self, Path, PathBuf};

use fairground_platform::FileSystem;
use fairground_rules::{level::Declaration, registry};
use fairground_storage::{files::FileError, levels};

/// Where a game's levels are kept.
pub fn folder(game: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data").join(game).join("levels")
}

/// A game's level files, in the order of play. They are listed afresh, so a new one is there at once.
pub fn list(files: &dyn FileSystem, game: &str) -> Vec<PathBuf> {
    let mut paths = files.list(&folder(game)).unwrap_or_default();
    paths.retain(|path| path.extension() == Some("ron".as_ref()));
    paths.sort();
    paths
}

/// A file's part of its level's id: `01-first-steps.ron` gives `first-steps`.
pub fn short_name(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.split_once('-').map_or(&*stem, |(_, name)| name).to_owned()
}

/// A name for the file that makes a level the last of its game.
pub fn next_file_name(files: &dyn FileSystem, game: &str, level_name: &str) -> String {
    let name = level_name.to_lowercase().replace('\'', "");
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let words = if words.is_empty() { "level".to_owned() } else { words.join("-") };
    format!("{:02}-{words}.ron", list(files, game).len() + 1)
}

/// The file that a command line means: a built-in level's, a game's first, or any other.
pub fn resolve(files: &dyn FileSystem, name: Option<&Path>) -> Result<PathBuf, FileError> {
    let name = name.unwrap_or(Path::new(first_game().id));
    let typed = name.to_string_lossy();
    let (game, level) = typed.split_once('/').map_or((&*typed, None), |(game, level)| (game, Some(level)));
    let built_in = registry::find(game).map(|game| list(files, game.id)).unwrap_or_default();
    if let Some(file) = built_in.into_iter().find(|file| level.is_none_or(|level| level == short_name(file)))
    {
        return Ok(file);
    }
    if !files.exists(name) {
        // Its error suggests what may have been meant.
        levels::read(files, name)?;
    }
    path::absolute(name).map_err(|error| FileError::new(name, error))
}

/// The game that the editor opens on.
pub fn first_game() -> &'static Declaration {
    &fairground_rules::games::luxor::DECLARATION
}
