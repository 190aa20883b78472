//! The player's own levels: `levels/<game>/<number>.ron`. A level's name has no part in its path.

use std::{
    cmp::Reverse,
    fs,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    time::SystemTime,
};

use fairground_platform::desktop::Disk;
use fairground_rules::{level::Declaration, registry};
use fairground_storage::{Store, files, files::FileError};

use super::RecoveryFile;
use crate::context::Context;

const KEPT: &str = "levels";
const DELETED: &str = "deleted-levels";

/// A path that no level has.
pub(in crate::editor) fn new_file(store: &Store, game: &str) -> PathBuf {
    new_file_in(&real_folder(store), game)
}

/// The same, given the shelf's own folder.
pub(in crate::editor) fn new_file_in(shelf: &Path, game: &str) -> PathBuf {
    shelf.join(game).join(new_name())
}

/// The same among the deleted levels.
pub(super) fn new_deleted_file(store: &Store, game: &str) -> PathBuf {
    new_file_in(&store.folder(DELETED), game)
}

/// A name that no file has.
pub(super) fn new_name() -> String {
    // The standard library keys each of these afresh from the system's randomness.
    format!("{:016x}.ron", RandomState::new().hash_one(()))
}

pub(in crate::editor) fn holds(store: &Store, file: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    real(file).zip(real(&store.folder(KEPT))).is_some_and(|(file, folder)| file.starts_with(folder))
}

/// Without links, as the path of a file that has been opened is. Only a folder that exists has such a path.
pub(in crate::editor) fn real_folder(store: &Store) -> PathBuf {
    let folder = store.folder(KEPT);
    fs::create_dir_all(&folder).and_then(|()| folder.canonicalize()).unwrap_or(folder)
}

/// The folders of one game or of all.
pub(in crate::editor) fn folders(
    store: &Store,
    only: Option<&Declaration>,
    is_deleted: bool,
) -> Vec<PathBuf> {
    let folder = store.folder(if is_deleted { DELETED } else { KEPT });
    let games = registry::all().filter(|game| only.is_none_or(|only| only.id == game.id));
    games.map(|game| folder.join(game.id)).collect()
}

/// The levels in some folders.
pub(in crate::editor) fn latest_first(folders: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let entries = folders.into_iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
    let is_level =
        |path: &PathBuf| path.extension().is_some_and(|extension| extension == "ron") && path.is_file();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_level).collect();
    files.sort_by_cached_key(|file| (Reverse(modified(file)), file.clone()));
    files
}

pub(super) fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|file| file.modified()).ok()
}

/// Keeps a file that is about to be replaced, whatever it holds.
pub(super) fn copy_to_deleted(store: &Store, game: &str, file: &Path) -> Result<(), FileError> {
    let copy = new_deleted_file(store, game);
    let copying = match files::read_text(&Disk::default(), file) {
        Ok(text) => super::write(&copy, &text).map_err(|error| error.to_string()),
        Err(_) => {
            copy.parent().map(fs::create_dir_all);
            fs::copy(file, &copy).map(drop).map_err(|error| error.to_string())
        }
    };
    copying
        .map_err(|cause| FileError::new(file, format!("was not replaced, as no copy could be kept: {cause}")))
}

/// Moves a file into the bin, or out of it, and gives its new path. Nothing is ever replaced.
pub(in crate::editor) fn put(store: &Store, file: &Path, is_deleted: bool) -> Result<PathBuf, FileError> {
    let game = file.parent().and_then(Path::file_name).unwrap_or_default();
    let folder = store.folder(if is_deleted { DELETED } else { KEPT }).join(game);
    let mut target = folder.join(file.file_name().unwrap_or_default());
    if target.exists() {
        target.set_file_name(new_name());
    }
    let moved = fs::create_dir_all(&folder).and_then(|()| fs::rename(file, &target));
    moved.map(|()| target).map_err(|error| FileError::new(file, format!("cannot be moved: {error}")))
}

/// Puts on the shelf the unsaved work, of one game or of all, that has no file of its own, and gives how many levels that was.
pub(in crate::editor) fn adopt_orphans(only: Option<&Declaration>, context: &mut Context) -> usize {
    let mut adopted = 0;
    let is_wanted = |rescue: &RecoveryFile| {
        registry::find(&rescue.game).is_some_and(|game| only.is_none_or(|only| only.id == game.id))
    };
    let orphans =
        RecoveryFile::all(&context.store).into_iter().filter(is_wanted).filter(RecoveryFile::is_orphan);
    for recovered in orphans.filter_map(|rescue| rescue.read()) {
        match recovered.and_then(|recovered| recovered.adopt(&context.store)) {
            Ok(()) => adopted += 1,
            Err(error) => context.ui.notices.add(error.to_string()),
        }
    }
    adopted
}
