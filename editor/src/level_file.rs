//! A level and the file that it came from, with what is needed to save it without losing anyone's work.

use std::path::{Path, PathBuf};

use fairground_game::storage::files::{self, FileError};
use fairground_rules::{Level, games, geometry::FIELD, level::Declaration};

/// A level as it was last opened or saved.
pub struct LevelFile {
    /// Where it is kept. A new level is kept nowhere yet.
    pub path: Option<PathBuf>,
    /// Its game.
    pub game: &'static Declaration,
    /// The level.
    pub level: Level,
    /// What the file held then.
    source: String,
}

impl LevelFile {
    /// A level with nothing in it. A grid is as large as the field.
    pub fn blank(game: &'static Declaration) -> Self {
        let grid = game.tiles.first().map_or(Vec::new(), |empty| {
            let cells = (FIELD.size() / game.cell_size).ceil().as_usizevec2();
            vec![empty.symbol.to_string().repeat(cells.x); cells.y]
        });
        let level = Level { game: game.id.to_owned(), name: "Untitled".to_owned(), grid, ..Level::default() };
        Self { path: None, game, level, source: String::new() }
    }

    /// Reads a level, finished or not. Only its game must be known.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let source = files::read_text(path)?;
        let level = Level::parse(&source).map_err(|error| FileError::new(path, error))?;
        let game = games::find(&level.game).ok_or_else(|| FileError::new(path, level.problems()))?;
        Ok(Self { path: Some(path.canonicalize().unwrap_or_else(|_| path.to_owned())), game, level, source })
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

    /// What would be lost by saving over the file now, as a sentence.
    pub fn loss(&self) -> Option<String> {
        let path = self.path.as_deref().filter(|path| path.exists())?;
        let comment_marks = |text: &str| text.matches("//").count() + text.matches("/*").count();
        if !files::read_text(path).is_ok_and(|now| now == self.source) {
            Some(format!("{} has changed on disk since it was opened.", self.label().display()))
        } else if comment_marks(&self.source) > comment_marks(&self.level.to_string()) {
            Some(format!("{} has comments, which saving does not keep.", self.label().display()))
        } else {
            None
        }
    }

    /// Writes `level` to `path`, which is its file from then on.
    pub fn save(&mut self, level: &Level, path: &Path) -> Result<(), FileError> {
        let source = level.to_string();
        files::write_text(path, &source)?;
        (self.level, self.source) = (level.clone(), source);
        self.path = Some(path.canonicalize().unwrap_or_else(|_| path.to_owned()));
        Ok(())
    }
}
