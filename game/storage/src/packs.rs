//! Packs as files of their own, and the player's packs.
//!
//! One of the player's is a manifest in `packs/` that names files of My levels, so it follows their edits.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use fairground_import::{
    Note, NoteKind, Refusal, Report, archive,
    pack::{self, Manifest, Pack, PackedLevel},
    picture::Picture,
};
use fairground_platform::FileSystem;
use fairground_rules::{Level, Playable, level::PictureName, registry, text::quote};
use serde::{Deserialize, Serialize};

use crate::{
    Document,
    files::{FileError, read_archive, read_text},
    fingerprint, levels,
    library::{self, Folder},
    pictures, recovery,
};

/// Its name in the player's folder.
pub const FOLDER: &str = "packs";
/// Where the manifests of deleted packs go.
pub const DELETED_FOLDER: &str = "deleted-packs";

/// Where a pack can be had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PackSource {
    /// A `.fairpack`.
    File(PathBuf),
    /// One of the player's packs.
    Library(PathBuf),
    /// A level's file, as a pack of one.
    Level(PathBuf),
}

impl PackSource {
    /// The pack, and a note for each picture that it has to do without.
    pub fn read(&self, files: &dyn FileSystem) -> Result<(Pack, Report), FileError> {
        let mut builder = PackBuilder::default();
        let (file, manifest) = match self {
            Self::File(file) => return read_file(files, file),
            Self::Level(file) => {
                let level = latest_level(files, file)?;
                builder.add(&level, Some(file)).map_err(|cause| FileError::new(file, cause))?;
                (file, manifest_for(&level))
            }
            Self::Library(file) => {
                let manifest = read_manifest(files, file)?;
                for level in level_files(files, &manifest) {
                    let added = builder.add(&latest_level(files, &level)?, None);
                    added.map_err(|cause| FileError::new(&level, cause))?;
                }
                (file, manifest)
            }
        };
        builder.finish(files, manifest).map_err(|cause| FileError::new(file, cause))
    }
}

/// Puts levels together with their pictures, and stops at a pack's limits.
#[derive(Default)]
pub struct PackBuilder {
    pack: Pack,
    /// The levels' files, beside which a picture may be.
    files: BTreeMap<PictureName, PathBuf>,
    bytes: u64,
}

impl PackBuilder {
    /// Adds a level, with the file that it came from.
    pub fn add(&mut self, level: &Level, file: Option<&Path>) -> Result<(), Refusal> {
        let level = PackedLevel::new(level)?;
        pack::check_count(self.pack.levels.len() + 1)?;
        self.count(level.text().len())?;
        self.files.extend(level.pictures.iter().filter_map(|name| Some((name.clone(), file?.to_owned()))));
        self.pack.levels.push(level);
        Ok(())
    }

    /// Offers a picture that is in no store. It is kept if anything shows it.
    pub fn offer(&mut self, picture: Picture) {
        self.pack.pictures.push(picture);
    }

    /// The pack, and a note for each picture that is missing or damaged.
    pub fn finish(mut self, files: &dyn FileSystem, manifest: Manifest) -> Result<(Pack, Report), Refusal> {
        self.pack.manifest = Manifest { levels: Vec::new(), ..manifest };
        let mut offered = BTreeMap::from_iter(self.pack.pictures.drain(..).map(|it| (it.name.clone(), it)));
        let mut report = Report::default();
        for (name, place) in self.pack.wanted_pictures() {
            let beside = self.files.get(&name).map(PathBuf::as_path);
            match offered.remove(&name).map_or_else(|| pictures::read(files, &name, beside), Ok) {
                Ok(picture) => {
                    self.count(picture.bytes.len())?;
                    self.pack.pictures.push(picture);
                }
                Err(FileError { file, cause }) => report.0.push(Note {
                    kind: NoteKind::LeftOut,
                    text: format!("the picture `{file}` {place}: {}", cause.replacen("the picture", "it", 1)),
                }),
            }
        }
        Ok((self.pack, report))
    }

    fn count(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.bytes += bytes as u64;
        archive::check_limits(self.bytes, 0)
    }
}

/// That of a pack of this level alone.
pub fn manifest_for(level: &Level) -> Manifest {
    Manifest { title: level.name.clone(), author: level.author.clone(), ..Manifest::default() }
}

/// By its name, or else by what it holds. A pipe is not read.
pub fn is_pack(files: &dyn FileSystem, file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(pack::EXTENSION))
        || files.is_file(file)
            && files.read(file, 4).is_ok_and(|start| archive::is_zip(&start))
            && read_archive(files, file).is_ok_and(|bytes| pack::is_in(&bytes))
}

/// Reads a `.fairpack`.
pub fn read_file(files: &dyn FileSystem, file: &Path) -> Result<(Pack, Report), FileError> {
    Pack::from_bytes(&read_archive(files, file)?).map_err(|cause| FileError::new(file, cause))
}

/// Says which of a pack's levels cannot be played, if any cannot.
pub fn check_playable(pack: &Pack) -> Result<(), Refusal> {
    if pack.levels.is_empty() {
        return Err("it has no levels".into());
    }
    pack.levels.iter().try_for_each(|level| playable(level).map(drop))
}

/// One of a pack's levels, fit to be played.
pub fn playable(level: &PackedLevel) -> Result<Playable, Refusal> {
    registry::playable(level.level()).map_err(|problems| {
        let name = quote(&level.name);
        format!("its level {name} cannot be played yet: {}", problems.first_cause()).into()
    })
}

/// Puts a pack's pictures in the store, which is where the game draws them from.
pub fn store_pictures(files: &dyn FileSystem, pack: &Pack) -> Result<(), FileError> {
    pack.pictures.iter().try_for_each(|picture| pictures::write(files, picture))
}

/// The player's packs, the latest first.
pub fn list(files: &dyn FileSystem) -> Vec<PathBuf> {
    library::latest_first(files, [files.home().join(FOLDER)])
}

/// A path that none of the player's packs has.
pub fn new_file(files: &dyn FileSystem) -> PathBuf {
    files.home().join(FOLDER).join(library::new_name(files))
}

/// Reads one of the player's packs.
pub fn read_manifest(files: &dyn FileSystem, file: &Path) -> Result<Manifest, FileError> {
    Manifest::parse(&read_text(files, file)?).map_err(|cause| FileError::new(file, cause))
}

/// Makes or replaces one of the player's packs.
pub fn write_manifest(files: &dyn FileSystem, file: &Path, manifest: &Manifest) -> Result<(), FileError> {
    library::write(files, file, &manifest.to_text().map_err(|cause| FileError::new(file, cause))?)
}

/// Deletes one of the player's packs or restores it, and gives its new path. Its levels stay.
pub fn move_to(files: &dyn FileSystem, file: &Path, folder: Folder) -> Result<PathBuf, FileError> {
    library::move_into(files, file, &files.home().join(folder_name(folder)))
}

/// The player's packs that were deleted, the latest first.
pub fn list_deleted(files: &dyn FileSystem) -> Vec<PathBuf> {
    library::latest_first(files, [files.home().join(DELETED_FOLDER)])
}

fn folder_name(folder: Folder) -> &'static str {
    if folder == Folder::Levels { FOLDER } else { DELETED_FOLDER }
}

/// Its levels in order, less those that have been deleted.
pub fn level_files(files: &dyn FileSystem, manifest: &Manifest) -> Vec<PathBuf> {
    manifest.levels.iter().filter_map(|name| library::find(files, name)).collect()
}

/// Adds a pack, its levels and its pictures to the player's, less whatever is there. Says whether the pack is new.
pub fn add(files: &dyn FileSystem, pack: &Pack) -> Result<(PathBuf, bool), FileError> {
    store_pictures(files, pack)?;
    let key = |level: &Level| fingerprint(&level.to_string());
    let key_of = |file: &Path| Some(key(&levels::read(files, file).ok()?));
    let wanted = Vec::from_iter(pack.levels.iter().map(|level| Some(key(&level.level()))));
    let is_same = |manifest: Manifest| {
        let levels = level_files(files, &manifest);
        Manifest { levels: Vec::new(), ..manifest } == pack.manifest
            && levels.iter().map(|file| key_of(file)).eq(wanted.iter().cloned())
    };
    if let Some(file) = list(files).into_iter().find(|file| read_manifest(files, file).is_ok_and(is_same)) {
        return Ok((file, false));
    }
    let kept = pack.games().into_iter().flat_map(|game| library::list(files, Folder::Levels, Some(game)));
    let mut known = BTreeMap::from_iter(kept.map(|file| (key_of(&file), file)));
    let mut manifest = pack.manifest.clone();
    // The latest is listed first.
    for (level, key) in pack.levels.iter().zip(wanted.iter().cloned()).rev() {
        if !known.contains_key(&key) {
            let file = library::new_file(files, level.game);
            library::write(files, &file, level.text())?;
            known.insert(key.clone(), file);
        }
        manifest.levels.push(library::name_of(&known[&key]));
    }
    manifest.levels.reverse();
    let file = new_file(files);
    write_manifest(files, &file, &manifest).map(|()| (file, true))
}

/// As it was last worked on, saved or not, which is how My levels plays it.
fn latest_level(files: &dyn FileSystem, file: &Path) -> Result<Level, FileError> {
    let (level, document) = Document::read(files, file)?;
    let mut unsaved = recovery::find_unsaved(files, &document, &level).into_iter().flatten();
    Ok(unsaved.find(|it| it.is_ahead_of(files, &document)).map_or(level, |recovered| recovered.level))
}
