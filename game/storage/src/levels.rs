//! Finds the level that a user names.

use std::path::Path;

use fairground_import::pack;
use fairground_platform::FileSystem;
use fairground_rules::{Level, registry, text};

use crate::{BuiltIn, files, files::FileError};

/// A built-in level by its id, or a file. It may have problems.
pub fn read(files: &dyn FileSystem, name: &Path) -> Result<Level, FileError> {
    let source = match name.to_str().and_then(BuiltIn::find) {
        Some(level) => level.source.to_owned(),
        None if name.extension().is_some_and(|extension| extension == pack::EXTENSION) => {
            return Err(FileError::new(
                name,
                "it is a pack, and this takes one level; `fairground import` unpacks it",
            ));
        }
        None => files::read_text(files, name).map_err(|error| with_suggestion(files, name, error))?,
    };
    Level::parse(&source).map_err(|error| FileError::new(name, error))
}

/// A name with no extension that is no file was probably meant for a built-in level.
pub fn with_suggestion(files: &dyn FileSystem, name: &Path, error: FileError) -> FileError {
    if files.exists(name) || name.extension().is_some() {
        return error;
    }
    let typed = name.to_string_lossy();
    let hint = match registry::find(&typed) {
        Some(game) => format!(
            "name one of its levels, such as `{}`",
            BuiltIn::of_game(game.id).next().map_or("", |level| level.id)
        ),
        None if typed.contains('/') => text::nearest(&typed, BuiltIn::all().map(|level| level.id))
            .map_or("`fairground list` shows the built-in ones".to_owned(), |id| {
                format!("did you mean `{id}`?")
            }),
        None => text::suggest(&typed, registry::all().map(|game| game.id)),
    };
    FileError::new(name, format!("there is no such file or built-in level; {hint}"))
}
