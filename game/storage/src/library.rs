//! The player's own levels: `levels/<game>/<number>.ron`. A level's name has no part in its path.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use fairground_platform::FileSystem;
use fairground_rules::registry;
use serde::{Deserialize, Serialize};

use crate::files::{FileError, read_text, write_text};

const ORDER_FILE: &str = "my-levels-order.txt";

/// The two parts of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Folder {
    /// My levels.
    Levels,
    /// Those that were deleted or overwritten.
    Deleted,
}

impl Folder {
    /// Its name in the player's folder.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Levels => "levels",
            Self::Deleted => "deleted-levels",
        }
    }

    fn path(self, files: &dyn FileSystem) -> PathBuf {
        files.home().join(self.name())
    }
}

/// A path in My levels that no level has.
pub fn new_file(files: &dyn FileSystem, game: &str) -> PathBuf {
    real_folder(files, game).join(new_name(files))
}

/// Whether a file is one of My levels.
pub fn contains(files: &dyn FileSystem, file: &Path) -> bool {
    files.exists(file) && files.real_path(file).starts_with(files.real_path(&Folder::Levels.path(files)))
}

/// The levels of one game or of all, the latest first.
pub fn list(files: &dyn FileSystem, folder: Folder, only_game: Option<&str>) -> Vec<PathBuf> {
    let games = registry::all().filter(|game| only_game.is_none_or(|only| only == game.id));
    latest_first(files, games.map(|game| folder.path(files).join(game.id)))
}

/// Puts levels or packs in the order in which they were first listed, the newest first, so that an edit moves none.
pub fn in_kept_order(files: &dyn FileSystem, mut latest_first: Vec<PathBuf>) -> Vec<PathBuf> {
    let path = files.home().join(ORDER_FILE);
    let kept = read_text(files, &path).unwrap_or_default();
    let mut places: BTreeMap<String, usize> = kept.lines().map(str::to_owned).zip(0..).collect();
    let (mut text, mut count) = (kept.clone(), kept.lines().count());
    for name in
        latest_first.iter().rev().map(|file| name_of(file)).filter(|name| !name.contains(['\n', '\r']))
    {
        places.entry(name).or_insert_with_key(|name| {
            text += &format!("{name}\n");
            count += 1;
            count - 1
        });
    }
    if text != kept {
        // Without it, they are in the order of their last changes.
        write_text(files, &path, &text).ok();
    }
    latest_first.sort_by_cached_key(|file| Reverse(places.get(&name_of(file)).copied()));
    latest_first
}

/// The id of a level's game, by the folder that it is in.
pub fn game_of(file: &Path) -> String {
    file.parent().and_then(Path::file_name).unwrap_or_default().display().to_string()
}

/// A file's path from the player's folder, such as `levels/luxor/1f.ron`, which is the same on every device.
pub fn name_of(file: &Path) -> String {
    format!("{}/{}/{}", Folder::Levels.name(), game_of(file), file.file_name().unwrap_or_default().display())
}

/// The level that [`name_of`] names, if it is there. No name leads out of My levels.
pub fn find(files: &dyn FileSystem, name: &str) -> Option<PathBuf> {
    let (game, file) = name.strip_prefix(Folder::Levels.name())?.strip_prefix('/')?.split_once('/')?;
    let path = Folder::Levels.path(files).join(registry::find(game)?.id).join(file);
    (path.file_name()? == file && files.is_file(&path)).then_some(path)
}

/// Deletes a level or restores it, and gives its new path. Nothing is ever replaced.
pub fn move_to(files: &dyn FileSystem, file: &Path, folder: Folder) -> Result<PathBuf, FileError> {
    move_into(files, file, &folder.path(files).join(game_of(file)))
}

pub(crate) fn move_into(files: &dyn FileSystem, file: &Path, folder: &Path) -> Result<PathBuf, FileError> {
    let mut target = folder.join(file.file_name().unwrap_or_default());
    if files.exists(&target) {
        target.set_file_name(new_name(files));
    }
    let moved = files.create_folder(folder).and_then(|()| files.rename(file, &target));
    moved.map(|()| target).map_err(|error| FileError::new(file, format!("cannot be moved: {error}")))
}

/// Writes a level's text atomically, and makes its folder if need be.
pub fn write(files: &dyn FileSystem, file: &Path, text: &str) -> Result<(), FileError> {
    // A rename would go round the file's own protection.
    if files.metadata(file).is_ok_and(|file| file.is_read_only) {
        return Err(FileError::new(file, "cannot be written: it is read-only"));
    }
    create_parent(files, file);
    write_text(files, file, text)
}

/// A path among the deleted levels that no level has.
pub fn new_deleted_file(files: &dyn FileSystem, game: &str) -> PathBuf {
    Folder::Deleted.path(files).join(game).join(new_name(files))
}

pub(crate) fn new_name(files: &dyn FileSystem) -> String {
    files.unique_name() + ".ron"
}

/// A game's folder in My levels, without links, as the path of a file that has been opened is.
pub(crate) fn real_folder(files: &dyn FileSystem, game: &str) -> PathBuf {
    let folder = Folder::Levels.path(files);
    // Only a folder that exists has a real path.
    files.create_folder(&folder).ok();
    files.real_path(&folder).join(game)
}

/// The levels in some folders.
pub(crate) fn latest_first(
    files: &dyn FileSystem,
    folders: impl IntoIterator<Item = PathBuf>,
) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        folders.into_iter().flat_map(|folder| files.list(&folder)).flatten().collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron") && files.is_file(path));
    paths.sort_by_cached_key(|path| (Reverse(modified(files, path)), path.clone()));
    paths
}

pub(crate) fn modified(files: &dyn FileSystem, file: &Path) -> Option<Duration> {
    files.metadata(file).ok().map(|file| file.modified)
}

/// Keeps a file that is about to be replaced, whatever it holds.
pub(crate) fn copy_to_deleted(files: &dyn FileSystem, game: &str, file: &Path) -> Result<(), FileError> {
    let copy = new_deleted_file(files, game);
    create_parent(files, &copy);
    let copied = match read_text(files, file) {
        Ok(text) => write_text(files, &copy, &text).map_err(|error| error.to_string()),
        Err(_) => files.copy(file, &copy).map_err(|error| error.to_string()),
    };
    copied
        .map_err(|cause| FileError::new(file, format!("was not replaced, as no copy could be kept: {cause}")))
}

/// If the folder cannot be made, the write that follows says so.
fn create_parent(files: &dyn FileSystem, file: &Path) {
    file.parent().map(|folder| files.create_folder(folder));
}
