//! What can be opened in a tab, and reading it.

use std::path::{self, Path, PathBuf};

use fairground_import::pack::Manifest;
use fairground_platform::FileSystem;
use fairground_rules::{Level, edit::Draft, level::decorations::is_decoration, registry};
use fairground_storage::{BuiltIn, Document, RecoveredLevel, files::FileError, levels, packs, recovery};
use serde::{Deserialize, Serialize};

use super::Checkout;

/// The words or questions that a new level begins with.
const BORROWED_ITEMS: usize = 3;

/// Whose levels a campaign table shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CampaignSource {
    /// A game's built-in ones: the files of a checkout, or without one those in the program, which cannot be changed.
    Game(String, Option<Checkout>),
    /// Those of one of the designer's packs, by its manifest's file.
    Pack(PathBuf),
}

/// Something to open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Openable {
    /// A level's file, or a `.fairpack`, which is added to the designer's packs.
    File(PathBuf),
    /// A copy of the level with this id, as the program has it.
    BuiltIn(String),
    /// A new level of a game, which is meant for this checkout or else for My levels.
    NewLevel(String, Option<Checkout>),
    /// A new pack.
    NewPack,
    /// A campaign's table.
    Campaign(CampaignSource),
}

/// What has been read.
#[derive(Serialize, Deserialize)]
pub enum Opened {
    /// A level.
    Level(Box<LoadedLevel>),
    /// A campaign, which reads its own levels.
    Campaign(CampaignSource),
}

impl Opened {
    /// Unless it is a campaign.
    pub fn level(&self) -> Option<&Level> {
        if let Self::Level(loaded) = self { Some(&loaded.level) } else { None }
    }
}

/// A level of a known game, within the limits.
#[derive(Serialize, Deserialize)]
pub struct LoadedLevel {
    /// As its file has it.
    pub level: Level,
    /// That file.
    pub document: Document,
    /// For a new level, the checkout that it is meant for.
    pub checkout: Option<Checkout>,
    /// Work on it that was never saved, the latest first.
    pub unsaved: Vec<Result<RecoveredLevel, FileError>>,
}

impl Openable {
    /// What a command line means: a built-in level, a game's first, or a file. With no name, the first game's first.
    pub fn named(
        files: &dyn FileSystem,
        checkout: Option<&Checkout>,
        name: Option<&Path>,
    ) -> Result<Self, FileError> {
        let name = name.or(registry::all().next().map(|game| Path::new(game.id))).unwrap_or(Path::new(""));
        let id = name.to_string_lossy();
        if let Some(file) = checkout.and_then(|checkout| checkout.find(files, &id)) {
            return Ok(Self::File(file));
        }
        if let Some(level) = BuiltIn::find_or_first(&id) {
            return Ok(Self::BuiltIn(level.id.to_owned()));
        }
        if !files.exists(name) && !packs::is_pack(files, name) {
            // Its error suggests what may have been meant.
            levels::read(files, name)?;
        }
        path::absolute(name).map(Self::File).map_err(|error| FileError::new(name, error))
    }

    /// Reads it, or makes it.
    pub fn open(self, files: &dyn FileSystem) -> Result<Opened, FileError> {
        let (level, document, checkout) = match self {
            Self::Campaign(source) => return Ok(Opened::Campaign(source)),
            Self::NewPack => {
                let (file, title) = (packs::new_file(files), "My pack".to_owned());
                packs::write_manifest(files, &file, &Manifest { title, ..Manifest::default() })?;
                return Ok(Opened::Campaign(CampaignSource::Pack(file)));
            }
            Self::File(file) if packs::is_pack(files, &file) => {
                let (manifest, _) = packs::add(files, &packs::read_file(files, &file)?.0)?;
                return Ok(Opened::Campaign(CampaignSource::Pack(manifest)));
            }
            Self::File(file) => {
                let (level, document) = read_level(files, &file)?;
                (level, document, None)
            }
            Self::BuiltIn(id) => (levels::read(files, id.as_ref())?, Document::default(), None),
            Self::NewLevel(game, checkout) => (new_level(&game, "Untitled")?, Document::default(), checkout),
        };
        let unsaved = recovery::find_unsaved(files, &document, &level);
        Ok(Opened::Level(Box::new(LoadedLevel { level, document, checkout, unsaved })))
    }
}

/// A level that can be edited: it need not be finished, but its game is known and it is within the limits.
pub(crate) fn read_level(files: &dyn FileSystem, file: &Path) -> Result<(Level, Document), FileError> {
    let (level, document) = Document::read(files, file)?;
    registry::game_of(&level).map_err(|problems| FileError::new(file, problems))?;
    let excess = level.size_errors();
    if excess.has_errors() { Err(FileError::new(file, excess)) } else { Ok((level, document)) }
}

/// What a new level of a game begins as. If its starter has a problem, it borrows what it lacks from the game's first levels.
pub(crate) fn new_level(game: &str, name: &str) -> Result<Level, FileError> {
    let game = registry::find(game).ok_or_else(|| FileError::new(game.as_ref(), "there is no such game"))?;
    let mut level = Draft::starter(game, name.to_owned()).level().clone();
    let mut lenders = BuiltIn::of_game(game.id).map(BuiltIn::load);
    while !level.problems_in(game).0.is_empty()
        && let Some(first) = lenders.next()
    {
        level.tracks.extend(first.tracks.iter().take(1).cloned());
        level.pieces.extend(
            first.pieces.iter().filter(|piece| game.tracks.is_none() && !is_decoration(piece)).cloned(),
        );
        level.words.extend(first.words.iter().take(BORROWED_ITEMS).cloned());
        level.questions.extend(first.questions.iter().take(BORROWED_ITEMS).cloned());
    }
    Ok(level)
}
