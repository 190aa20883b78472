//! Unsaved work on disk. A recovery file is an ordinary level, whose first line is a comment on where it belongs.
//!
//! Each is written once, under a new name, and never changed. So no window can overwrite another's, and one that
//! removes a file that it has read and kept removes nothing newer. That takes no lock, and no knowledge of which
//! windows are open.

use std::path::{Path, PathBuf};

use fairground_platform::FileSystem;
use fairground_rules::{Level, level::Comments, registry, text};
use serde::{Deserialize, Serialize};

use crate::{
    Document,
    files::{FileError, read_text},
    fingerprint, library,
};

/// Where the recovery files are, in the player's folder.
pub const FOLDER: &str = "unsaved";
const PREFIX: &str = "// Unsaved work: ";
/// No path is so long that the first line needs more.
const MOST_HEADER_BYTES: u64 = 64 << 10;

/// What a recovery file's first line says.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Header {
    #[serde(default)]
    format: text::Format<1>,
    game: String,
    /// The level's own file, or nothing if none has been chosen.
    file: String,
    /// The fingerprint that this had when the work began.
    on_disk: Option<String>,
}

/// One recovery file, of which only the first line has been read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RecoveryFile {
    path: PathBuf,
    header: Header,
}

/// Work that some window has not saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecoveredLevel {
    /// The level as that window left it.
    pub level: Level,
    pub(crate) source: RecoveryFile,
    comments: Comments,
    /// [`RecoveryFile::is_orphan`], when it was read.
    is_orphan: bool,
}

/// Every window's unsaved work on a document, the latest first. For a level that has no file yet, the latest of its
/// game that has none either. Work that is the same as `saved` is removed instead.
pub fn find_unsaved(
    files: &dyn FileSystem,
    document: &Document,
    saved: &Level,
) -> Vec<Result<RecoveredLevel, FileError>> {
    let of_game = RecoveryFile::all(files).into_iter().filter(|it| it.header.game == saved.game);
    let sources: Vec<RecoveryFile> = match document.on_disk {
        Some(_) => of_game.filter(|it| it.is_of(&document.file)).collect(),
        None => of_game.filter(|it| it.is_orphan(files)).take(1).collect(),
    };
    let mut found = Vec::from_iter(sources.iter().filter_map(|it| it.read(files)));
    let same = found.extract_if(.., |found| found.as_ref().is_ok_and(|it| it.level == *saved));
    same.flatten().for_each(|recovered| recovered.source.remove(files));
    found
}

/// Adds to My levels the unsaved work, of one game or of all, that has no file of its own. Says how each went.
pub fn add_orphans_to_library(files: &dyn FileSystem, only_game: Option<&str>) -> Vec<Result<(), FileError>> {
    let is_wanted = |game: &str| registry::find(game).is_some() && only_game.is_none_or(|only| only == game);
    let orphans =
        RecoveryFile::all(files).into_iter().filter(|it| is_wanted(&it.header.game) && it.is_orphan(files));
    orphans.filter_map(|it| it.read(files)).map(|recovered| recovered?.add_to_library(files)).collect()
}

/// The level's text in each recovery file.
pub fn unsaved_texts(files: &dyn FileSystem) -> impl Iterator<Item = String> {
    let texts = RecoveryFile::all(files).into_iter().filter_map(|it| read_text(files, &it.path).ok());
    texts.map(|text| level_text(&text).to_owned())
}

/// A recovery file's text, less its first line.
pub fn level_text(text: &str) -> &str {
    text.split_once('\n').unwrap_or_default().1
}

/// Adds a recovery file of another device. `local_file` says where here the level is that had some path there; work
/// whose level is nowhere becomes a level of its own.
pub fn add_foreign(
    files: &dyn FileSystem,
    text: &str,
    local_file: impl FnOnce(&str) -> Option<PathBuf>,
) -> Result<(), String> {
    let header = Header::parse(text.as_bytes()).ok_or("it does not begin as unsaved work does")?;
    let file = local_file(&header.file).map(|file| files.real_path(&file)).unwrap_or_default();
    let header = Header { file: file.to_string_lossy().into_owned(), ..header };
    RecoveryFile::write_text(files, header, level_text(text)).map(drop).map_err(|error| error.cause)
}

impl Header {
    /// From the start of a recovery file.
    fn parse(start: &[u8]) -> Option<Self> {
        let line = str::from_utf8(start.split(|&byte| byte == b'\n').next()?).ok()?;
        text::parse(line.strip_prefix(PREFIX)?).ok()
    }
}

/// Gives a level another name, in its file and in the unsaved changes to that.
pub fn rename_level(files: &dyn FileSystem, file: &Path, name: &str) -> Result<(), FileError> {
    let (level, mut document) = Document::read(files, file)?;
    let found = find_unsaved(files, &document, &level).into_iter().flatten();
    // The latest is written last, and so stays the latest.
    let ahead: Vec<RecoveredLevel> = found.filter(|it| it.is_ahead_of(files, &document)).rev().collect();
    let before = document.on_disk.clone();
    if level.name != name {
        document.save_as(files, file, &Level { name: name.to_owned(), ..level })?;
    }
    for recovered in ahead {
        let mut unsaved = document.clone();
        recovered.apply_to(&mut unsaved);
        if unsaved.on_disk == before {
            unsaved.on_disk.clone_from(&document.on_disk);
        }
        RecoveryFile::write(files, &unsaved, &Level { name: name.to_owned(), ..recovered.level })?;
        recovered.source.remove(files);
    }
    Ok(())
}

impl RecoveryFile {
    /// Writes a new one.
    pub fn write(files: &dyn FileSystem, document: &Document, level: &Level) -> Result<Self, FileError> {
        let header = Header {
            format: text::Format,
            game: level.game.clone(),
            file: document.file.to_string_lossy().into_owned(),
            on_disk: document.on_disk.clone(),
        };
        Self::write_text(files, header, &document.comments.write(level))
    }

    fn write_text(files: &dyn FileSystem, header: Header, level: &str) -> Result<Self, FileError> {
        let folder = files.home().join(FOLDER);
        let path = folder.join(library::new_name(files));
        let line = text::one_line(&header).map_err(|error| FileError::new(&path, error))?;
        // The file's own name would mean nothing to a player, and would make each failure look like a new one.
        library::write(files, &path, &format!("{PREFIX}{line}\n{level}"))
            .map_err(|error| FileError::new(&folder, error.cause))?;
        Ok(Self { path, header })
    }

    /// One that holds just this level of this document.
    pub fn holding(files: &dyn FileSystem, document: &Document, level: &Level) -> Option<Self> {
        let holds_level =
            |it: &Self| matches!(it.read(files), Some(Ok(recovered)) if recovered.level == *level);
        Self::all(files).into_iter().filter(|it| it.is_of(&document.file)).find(holds_level)
    }

    pub fn exists(&self, files: &dyn FileSystem) -> bool {
        files.exists(&self.path)
    }

    pub fn remove(&self, files: &dyn FileSystem) {
        // One that stays is offered again, which does no harm.
        files.remove(&self.path).ok();
    }

    /// The latest first.
    fn all(files: &dyn FileSystem) -> Vec<Self> {
        let read_header = |path: PathBuf| {
            let start = files.read(&path, MOST_HEADER_BYTES).ok()?;
            Some(Self { header: Header::parse(&start)?, path })
        };
        library::latest_first(files, [files.home().join(FOLDER)])
            .into_iter()
            .filter_map(read_header)
            .collect()
    }

    fn level_file(&self) -> Option<PathBuf> {
        (!self.header.file.is_empty()).then(|| PathBuf::from(&self.header.file))
    }

    fn is_of(&self, file: &Path) -> bool {
        self.header.file == file.to_string_lossy()
    }

    /// Whether there is no file whose opening would bring this work back.
    fn is_orphan(&self, files: &dyn FileSystem) -> bool {
        !files.is_file(Path::new(&self.header.file))
    }

    /// There is nothing if its window has just replaced it.
    fn read(&self, files: &dyn FileSystem) -> Option<Result<RecoveredLevel, FileError>> {
        let recovered = read_text(files, &self.path).and_then(|text| {
            let level = Level::parse(&text).map_err(|error| FileError::new(&self.path, error))?;
            let comments = Comments::of(level_text(&text), &level);
            Ok(RecoveredLevel { level, source: self.clone(), comments, is_orphan: self.is_orphan(files) })
        });
        (recovered.is_ok() || self.exists(files)).then_some(recovered)
    }
}

impl RecoveredLevel {
    /// Makes a document go on from where this work left off.
    pub fn apply_to(&self, document: &mut Document) {
        if let Some(file) = self.source.level_file().filter(|_| self.is_orphan) {
            document.file = file;
        }
        // A recovery file of release 0.2.1 lacks the comments.
        if !self.comments.is_empty() {
            document.comments = self.comments.clone();
        }
        // If the file has changed since that work began, saving must ask.
        document.on_disk.clone_from(&self.source.header.on_disk);
    }

    /// Whether it is a later state of the level than the one in its file, where another window may have saved since.
    pub fn is_ahead_of(&self, files: &dyn FileSystem, document: &Document) -> bool {
        self.source.header.on_disk == document.on_disk
            || library::modified(files, &self.source.path) > library::modified(files, &document.file)
    }

    /// Moves it to the deleted levels, since it may be the work of a window that is still open.
    pub fn discard(&self, files: &dyn FileSystem) -> Result<(), FileError> {
        self.move_to(files, &library::new_deleted_file(files, &self.level.game))
    }

    /// Makes it one of My levels.
    pub(crate) fn add_to_library(&self, files: &dyn FileSystem) -> Result<(), FileError> {
        // A window that is still open writes its work again, which must not become yet another level each time.
        let folder = library::real_folder(files, &self.level.game);
        let own =
            self.source.level_file().filter(|file| file.parent() == Some(&folder) && !files.exists(file));
        let file = own.unwrap_or_else(|| folder.join(format!("{}.ron", fingerprint(&self.text()))));
        if !files.exists(&file) {
            self.move_to(files, &file)
        } else if read_text(files, &file).is_ok_and(|text| text == self.text()) {
            self.source.remove(files);
            Ok(())
        } else {
            self.move_to(files, &folder.join(library::new_name(files)))
        }
    }

    fn text(&self) -> String {
        self.comments.write(&self.level)
    }

    fn move_to(&self, files: &dyn FileSystem, file: &Path) -> Result<(), FileError> {
        library::write(files, file, &self.text()).map(|()| self.source.remove(files))
    }
}
