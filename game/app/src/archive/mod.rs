//! All of a player's files as one zip archive, which another device merges with its own.

mod contents;
mod merge;

use std::path::Path;

use fairground_import::{Refusal, archive};
use fairground_platform::FileSystem;
use fairground_storage::files::read_bytes;

use contents::Item;
pub(crate) use merge::{Merged, merge};

/// Of the folders below the player's own that hold an [`Item`].
const DEEPEST_FOLDER: usize = 2;

/// The archive, and a sentence for each file that had to be left out.
pub(crate) fn export(files: &dyn FileSystem) -> Result<(Vec<u8>, Vec<String>), Refusal> {
    let mut names: Vec<String> = Vec::new();
    list(files, files.home(), "", &mut names);
    names.retain(|name| Item::exactly(name).is_some());
    names.sort();
    let sizes = names.iter().filter_map(|name| files.metadata(&files.home().join(name)).ok());
    archive::check_limits(sizes.map(|metadata| metadata.size).sum(), names.len())?;
    let (mut contents, mut left_out): (Vec<(String, Vec<u8>)>, Vec<String>) = Default::default();
    for name in names {
        match read_bytes(files, &files.home().join(&name)) {
            Ok(bytes) => contents.push((name, bytes)),
            Err(error) => left_out.push(format!("`{name}` was left out: {}.", error.cause)),
        }
    }
    if contents.is_empty() {
        return Err("there are no scores or levels yet".into());
    }
    Ok((archive::pack(&contents)?, left_out))
}

/// Adds the path of each file in a folder, from the player's own.
fn list(files: &dyn FileSystem, folder: &Path, prefix: &str, names: &mut Vec<String>) {
    for path in files.list(folder).unwrap_or_default() {
        let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
        if files.is_file(&path) {
            names.push(format!("{prefix}{name}"));
        } else if prefix.matches('/').count() < DEEPEST_FOLDER {
            list(files, &path, &format!("{prefix}{name}/"), names);
        }
    }
}
