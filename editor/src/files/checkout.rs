//! A checkout of the project, in whose `data` folder the built-in levels are edited.

use std::path::{Path, PathBuf};

use fairground_platform::FileSystem;
use fairground_rules::registry;
use serde::{Deserialize, Serialize};

/// Its top folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkout(PathBuf);

impl Checkout {
    /// The one that a folder is in, if any.
    pub fn around(files: &dyn FileSystem, folder: &Path) -> Option<Self> {
        let is_checkout = |checkout: &Self| {
            files.is_file(&checkout.0.join("Cargo.toml"))
                && registry::all().any(|game| files.exists(&checkout.folder(game.id)))
        };
        files.real_path(folder).ancestors().map(|folder| Self(folder.to_owned())).find(is_checkout)
    }

    /// Where a game's levels are kept.
    pub fn folder(&self, game: &str) -> PathBuf {
        self.0.join("data").join(game).join("levels")
    }

    /// A game's level files, in the order of play. They are listed afresh, so a new one is there at once.
    pub fn list(&self, files: &dyn FileSystem, game: &str) -> Vec<PathBuf> {
        let mut paths = files.list(&self.folder(game)).unwrap_or_default();
        paths.retain(|path| path.extension() == Some("ron".as_ref()));
        paths.sort();
        paths
    }

    /// The file of a level's id, or the first of a game's.
    pub fn find(&self, files: &dyn FileSystem, id: &str) -> Option<PathBuf> {
        let (game, level) = id.split_once('/').map_or((id, None), |(game, level)| (game, Some(level)));
        let mut all = self.list(files, registry::find(game)?.id).into_iter();
        all.find(|file| level.is_none_or(|level| level == split_name(file).1))
    }

    /// The file that makes a level the last of its game.
    pub fn next_file(&self, files: &dyn FileSystem, game: &str, level_name: &str) -> PathBuf {
        let name = level_name.to_lowercase().replace('\'', "");
        let words = Vec::from_iter(
            name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|it| !it.is_empty()),
        );
        let words = if words.is_empty() { "level".to_owned() } else { words.join("-") };
        let last = self.list(files, game).last().map(|file| split_name(file).0).unwrap_or_default();
        let (number, digits) = (last.parse::<u64>().unwrap_or(0).saturating_add(1), last.len().max(2));
        self.folder(game).join(format!("{number:0digits$}-{words}.ron"))
    }

    /// The name by which a level's file takes the place of another in the order of play. Its id stays.
    pub fn in_place_of(file: &Path, other: &Path) -> PathBuf {
        file.with_file_name(format!("{}-{}.ron", split_name(other).0, split_name(file).1))
    }
}

/// A file's number, and its part of its level's id: `01-first-steps.ron` gives `01` and `first-steps`.
fn split_name(file: &Path) -> (String, String) {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let (number, name) = stem.split_once('-').unwrap_or(("", &stem));
    (number.to_owned(), name.to_owned())
}
