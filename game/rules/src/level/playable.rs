//! A level that has passed validation.

use std::{ops::Deref, sync::Arc};

use super::{Declaration, Level, Problems};

/// A level that has no errors. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Playable {
    level: Arc<Level>,
    declaration: &'static Declaration,
}

impl Playable {
    /// Refuses a level that has errors. Warnings stop nothing.
    pub fn new(level: Level) -> Result<Self, Problems> {
        let problems = level.problems();
        match crate::games::find(&level.game) {
            Some(declaration) if !problems.has_errors() => Ok(Self { level: Arc::new(level), declaration }),
            _ => Err(problems),
        }
    }

    /// Its game.
    pub fn declaration(&self) -> &'static Declaration {
        self.declaration
    }

    /// The level with its defaults spelled out, so that it plays the same after a default changes.
    pub fn with_every_setting(&self) -> Level {
        let mut level = Level::clone(self);
        level.settings.fill_in(self.declaration.all_settings());
        for piece in &mut level.pieces {
            piece
                .settings
                .fill_in(self.declaration.piece(&piece.kind).into_iter().flat_map(|kind| kind.settings));
        }
        level
    }
}

impl Deref for Playable {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}
