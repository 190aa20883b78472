//! A level that has passed validation, with the rules that play it.

use std::{ops::Deref, sync::Arc};

use super::Game;
use crate::level::{Declaration, Level, Problems};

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
    rules: &'static Rules,
}

impl Playable {
    /// Refuses a level that has errors. Warnings stop nothing.
    pub(crate) fn checked(level: Level, rules: &'static Rules) -> Result<Self, Problems> {
        let problems = level.problems_in(rules.declaration);
        if problems.has_errors() { Err(problems) } else { Ok(Self { level: Arc::new(level), rules }) }
    }

    /// Its game.
    pub fn declaration(&self) -> &'static Declaration {
        self.rules.declaration
    }

    pub(super) fn start(&self, seed: u64) -> Box<dyn Game> {
        (self.rules.start)(self, seed)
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
}

impl Deref for Playable {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}
