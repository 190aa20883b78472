//! A level and the file that it came from.

use std::path::{Path, PathBuf};

use fairground_platform::FileSystem;
use fairground_rules::{
    Level,
    geometry::FIELD,
    level::{Declaration, Problems},
    registry,
};
use fairground_storage::{Document, files::FileError};

/// A level as it was last opened or saved.
#[derive(Clone)]
pub struct LevelFile {
    /// Where it is kept. A new level is kept nowhere yet.
    pub path: Option<PathBuf>,
    /// Its game.
    pub game: &'static Declaration,
    /// The level.
    pub level: Level,
}

impl LevelFile {
    /// The level need not be finished. Only its game must be known.
    pub fn new(level: Level, document: &Document) -> Result<Self, Problems> {
        Ok(Self {
            path: document.has_path().then(|| document.file.clone()),
            game: registry::game_of(&level)?,
            level,
        })
    }

    /// A level with nothing in it. A grid is as large as the field.
    pub fn blank(game: &'static Declaration) -> Self {
        let grid = game.tiles.first().map_or(Vec::new(), |empty| {
            let cells = (FIELD.size() / game.cell_size).ceil().as_usizevec2();
            vec![empty.symbol.to_string().repeat(cells.x); cells.y]
        });
        let level = Level { game: game.id.to_owned(), name: "Untitled".to_owned(), grid, ..Level::default() };
        Self { path: None, game, level }
    }

    /// Reads a level, with what is needed to save it again.
    pub fn open(files: &dyn FileSystem, path: &Path) -> Result<(Self, Document), FileError> {
        let (level, document) = Document::read(files, path)?;
        Ok((Self::new(level, &document).map_err(|problems| FileError::new(path, problems))?, document))
    }

    /// What its tab is called.
    pub fn label(&self) -> PathBuf {
        let name = self.path.as_deref().and_then(Path::file_name);
        name.map_or_else(|| format!("new {} level", self.game.id).into(), PathBuf::from)
    }

    /// Whether saving `level` would change anything. Writing a level out is slow, so that is kept for one
    /// that holds NaN, and so is not equal to itself.
    pub fn differs_from(&self, level: &Level) -> bool {
        self.level != *level && (level.eq(level) || self.level.to_string() != level.to_string())
    }
}
