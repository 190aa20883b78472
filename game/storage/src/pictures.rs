//! The store of pictures, in which each is a file named by its hash.
//!
//! A level's file outside the player's folder also has its pictures in a folder beside it, so that the two can be moved.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::{Path, PathBuf},
};

use fairground_import::{
    picture::{self, Picture},
    source,
};
use fairground_platform::FileSystem;
use fairground_rules::{
    Level,
    level::{PictureName, Problems},
};

use crate::files::{FileError, ImportFiles, unwritable};

/// The folder's name, in the player's folder or beside a level.
pub const FOLDER: &str = "pictures";

const REMEDY: &str = "drop it on the editor again, or remove it";

/// Puts a picture in the store.
pub fn write(files: &dyn FileSystem, picture: &Picture) -> Result<(), FileError> {
    write_in(files, &files.home().join(FOLDER), picture)
}

/// Takes out of the store a picture that no level has come to use. One that stays does no harm.
pub fn remove(files: &dyn FileSystem, name: &PictureName) {
    files.remove(&files.home().join(FOLDER).join(name.as_str())).ok();
}

/// A picture from the store, or else from beside a level's file. Bytes that do not go with the name are damaged.
pub fn read(files: &dyn FileSystem, name: &PictureName, beside: Option<&Path>) -> Result<Picture, FileError> {
    let folders = [Some(files.home().join(FOLDER)), beside.map(folder_beside)];
    let mut error = FileError::new(&Path::new(FOLDER).join(name.as_str()), "the picture is missing");
    for folder in folders.into_iter().flatten().filter(|folder| files.exists(&folder.join(name.as_str()))) {
        match read_in(files, &folder, name) {
            Ok(picture) => return Ok(picture),
            Err(cause) => error.cause = cause,
        }
    }
    Err(error)
}

/// Copies a level's pictures to the folder beside its file, unless that is in the player's folder. One that is missing
/// is passed over, so that the level can still be saved.
pub fn write_beside(files: &dyn FileSystem, level: &Level, file: &Path) -> Result<(), FileError> {
    if files.real_path(file).starts_with(files.real_path(files.home())) {
        return Ok(());
    }
    let mut pictures = level.distinct_pictures().into_iter().filter_map(|name| read(files, name, None).ok());
    pictures.try_for_each(|picture| write_in(files, &folder_beside(file), &picture))
}

/// Copies a level's pictures from beside its file to the store, which is where the game draws them from. One that
/// cannot be copied is named when it is to be drawn.
pub fn gather(files: &dyn FileSystem, level: &Level, file: &Path) {
    for name in level.distinct_pictures() {
        if let Ok(picture) = read_in(files, &folder_beside(file), name) {
            write(files, &picture).ok();
        }
    }
}

/// For each older version of a picture that has been painted again, the latest. As text, it is a pair of names a line.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Replacements(pub BTreeMap<PictureName, PictureName>);

impl Replacements {
    /// A line that is no such pair is passed over.
    pub fn parse(text: &str) -> Self {
        let pair = |(old, new): (&str, &str)| PictureName::parse(old).ok().zip(PictureName::parse(new).ok());
        Self(text.lines().filter_map(|line| pair(line.split_once(' ')?)).collect())
    }
}

impl fmt::Display for Replacements {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(old, new)| writeln!(out, "{old} {new}"))
    }
}

/// Finds missing and damaged pictures. It reads a sound one only once.
#[derive(Default)]
pub struct PictureChecker {
    sound: BTreeSet<PictureName>,
}

impl PictureChecker {
    /// Adds a warning for each such picture of a level, whose file may be given.
    pub fn check(
        &mut self,
        files: &dyn FileSystem,
        level: &Level,
        file: Option<&Path>,
        problems: &mut Problems,
    ) {
        let mut seen: BTreeSet<&PictureName> = BTreeSet::new();
        for (place, name) in level.placed_pictures() {
            if self.sound.contains(name) || !seen.insert(name) {
                continue;
            }
            let stored = read(files, name, file).map_err(|error| error.cause);
            match stored.and_then(|it| picture::check(&it.bytes).map_err(|refusal| refusal.to_string())) {
                Ok(picture) => drop(self.sound.insert(picture.name)),
                Err(cause) => problems.warn(place, format!("{cause} ({FOLDER}/{name})"), REMEDY),
            }
        }
    }
}

fn folder_beside(file: &Path) -> PathBuf {
    file.with_file_name(FOLDER)
}

fn read_in(files: &dyn FileSystem, folder: &Path, name: &PictureName) -> Result<Picture, String> {
    let bytes = source::read_ordinary(&ImportFiles(files), &folder.join(name.as_str()))
        .map_err(|refusal| format!("the picture is damaged: {refusal}"))?;
    if picture::name_of(&bytes) != *name {
        return Err("the picture is damaged: it has changed since it was stored".to_owned());
    }
    Ok(Picture { name: name.clone(), bytes })
}

fn write_in(files: &dyn FileSystem, folder: &Path, picture: &Picture) -> Result<(), FileError> {
    if read_in(files, folder, &picture.name).is_ok() {
        return Ok(());
    }
    let path = folder.join(picture.name.as_str());
    files
        .create_folder(folder)
        .and_then(|()| files.write(&path, &picture.bytes))
        .map_err(|error| unwritable(&path, &error))
}
