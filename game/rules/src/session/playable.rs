//! A level that has passed validation, with the rules that play it.

use std::{borrow::Cow, ops::Deref, sync::Arc};

use glam::Vec2;

use super::Game;
use crate::level::{Declaration, Level, Piece, Place, Problems, Question, Setting, Settings, decorations};

/// One game's levels, and how a run of one begins.
#[derive(Debug)]
pub struct Rules {
    /// What its levels may hold.
    pub declaration: &'static Declaration,
    start: fn(&Level, u64) -> Box<dyn Game>,
}

impl Rules {
    /// Those of `G`.
    pub(crate) const fn of<G: Game>(declaration: &'static Declaration) -> Self {
        Self { declaration, start: |level, seed| Box::new(G::start(level, seed)) }
    }
}

/// A level that has no errors. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Playable {
    level: Arc<Level>,
    /// What the rules are given, so that no decoration can change a run.
    undecorated: Arc<Level>,
    rules: &'static Rules,
}

impl Playable {
    /// Refuses a level that has errors. Warnings stop nothing.
    pub(crate) fn checked(level: Level, rules: &'static Rules) -> Result<Self, Problems> {
        let problems = level.problems_in(rules.declaration);
        if problems.has_errors() {
            return Err(problems);
        }
        let level = Arc::new(level);
        let undecorated = match decorations::stripped(&level) {
            Cow::Borrowed(_) => Arc::clone(&level),
            Cow::Owned(stripped) => Arc::new(stripped),
        };
        Ok(Self { level, undecorated, rules })
    }

    /// Its game.
    pub fn declaration(&self) -> &'static Declaration {
        self.rules.declaration
    }

    /// A point of the level in words: a row and a column where there is a grid, and otherwise pixels.
    pub fn describe_place(&self, at: Vec2) -> String {
        let Some(row) = self.grid.first() else { return format!("({:.0}, {:.0})", at.x, at.y) };
        let size = Vec2::new(row.chars().count() as f32, self.grid.len() as f32);
        let cell = (at / self.declaration().cell_size).floor().min(size - 1.0).as_uvec2();
        Place::Cell { column: cell.x as usize, row: cell.y as usize }.to_string()
    }

    pub(super) fn start(&self, seed: u64) -> Box<dyn Game> {
        (self.rules.start)(&self.undecorated, seed)
    }

    /// The level with its defaults spelled out, so that it plays the same after a default changes.
    pub fn with_every_setting(&self) -> Level {
        let mut level = Level::clone(self);
        level.settings.fill_in(self.declaration().all_settings());
        for piece in &mut level.pieces {
            piece
                .settings
                .fill_in(self.declaration().piece(&piece.kind).into_iter().flat_map(|kind| kind.settings));
        }
        level
    }

    /// The level without its name, its medal scores and whatever is only for show. Settings at their default are
    /// left out too, so a setting that a later release adds makes no difference. Records are kept by its text.
    pub fn gameplay(&self) -> Level {
        let declaration = self.declaration();
        let piece = |piece: &Piece| {
            let kind = declaration.piece(&piece.kind).filter(|kind| !kind.is_cosmetic)?;
            Some(Piece { settings: gameplay_settings(&piece.settings, kind.settings), ..piece.clone() })
        };
        let question =
            |question: &Question| Question { explanation: String::new(), picture: None, ..question.clone() };
        Level {
            game: self.game.clone(),
            settings: gameplay_settings(&self.settings, declaration.all_settings()),
            grid: self.grid.clone(),
            tracks: self.tracks.clone(),
            pieces: self.pieces.iter().filter_map(piece).collect(),
            words: self.words.clone(),
            questions: self.questions.iter().map(question).collect(),
            ..Level::default()
        }
    }
}

fn gameplay_settings<'a>(settings: &Settings, declared: impl IntoIterator<Item = &'a Setting>) -> Settings {
    let matters =
        |setting: &&Setting| !setting.is_cosmetic && settings.get(setting) != setting.default_value();
    settings.allowed(declared.into_iter().filter(matters))
}

impl Deref for Playable {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}
