//! Imports a file with the choices that were made for earlier ones, and remembers what comes of it.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Mutex,
};

use fairground_import::{
    Reading,
    legend::{Choices, Legend, Meanings},
};
use fairground_platform::FileSystem;
use fairground_rules::{Level, text::Format};
use serde::{Deserialize, Serialize};

use crate::{
    Document, SaveFiles, Stored,
    files::{FileError, ImportFiles},
    levels, library,
};

#[derive(Clone, Default, Serialize, Deserialize)]
struct ImportMemory {
    format: Format<1>,
    /// By the scope of a legend.
    #[serde(default)]
    meanings: BTreeMap<String, Meanings>,
    /// The level of My levels that each map last became, by the names of the two files. A browser knows no more of
    /// a file than its name.
    #[serde(default)]
    levels: BTreeMap<String, String>,
}

impl Stored for ImportMemory {
    const FILE: &'static str = "imports.ron";
}

/// Reads the bytes of `file`, with what was `said` of it and what is remembered.
pub fn read(files: &dyn FileSystem, file: &Path, bytes: &[u8], said: &Meanings) -> Reading {
    let choices = Choices { said: said.clone(), remembered: load(files).meanings };
    fairground_import::read(&ImportFiles(files), bytes, file, &choices)
}

/// Keeps what was said for the next file with the same names. Says whether it could.
pub fn remember_meanings(files: &dyn FileSystem, legend: &Legend, said: &Meanings) -> bool {
    said.is_empty()
        || change(files, |memory| {
            memory.meanings.entry(legend.scope.clone()).or_default().update(said);
            memory.meanings.retain(|_, meanings| !meanings.is_empty());
        })
}

/// Notes which level of My levels a map has become. Says whether it could.
pub fn remember_level(files: &dyn FileSystem, map: &Path, level: &Path) -> bool {
    change(files, |memory| drop(memory.levels.insert(file_name(map), file_name(level))))
}

/// The level of a game that a map with this file's name became, if it is still in My levels, with its file.
pub fn earlier_level(files: &dyn FileSystem, map: &Path, game: &str) -> Option<(PathBuf, Level)> {
    let name = load(files).levels.remove(&file_name(map))?;
    let file = library::real_folder(files, game).join(Path::new(&name).file_name()?);
    levels::read(files, &file).ok().map(|level| (file, level))
}

/// Gives the level in `file` the cells and pieces of one that was imported. What it held goes to the deleted levels.
pub fn update_level(files: &dyn FileSystem, file: &Path, imported: &Level) -> Result<Level, FileError> {
    let (earlier, mut document) = Document::read(files, file)?;
    if earlier.game != imported.game {
        return Err(FileError::new(file, "it is a level of another game"));
    }
    let level = fairground_import::updated(&earlier, imported);
    if level != earlier {
        library::copy_to_deleted(files, &earlier.game, file)?;
        document.save_as(files, file, &level)?;
    }
    Ok(level)
}

fn load(files: &dyn FileSystem) -> ImportMemory {
    SaveFiles::new(files, &Mutex::default()).load()
}

fn change(files: &dyn FileSystem, change: impl FnOnce(&mut ImportMemory)) -> bool {
    let state = Mutex::default();
    let saves = SaveFiles::new(files, &state);
    saves.change(ImportMemory::default(), change);
    saves.has_saved::<ImportMemory>()
}

/// The last part of a path.
pub fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
