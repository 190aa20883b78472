//! The few things that a newcomer is told, one at a time, each until it has been done once.

use fairground_rules::text::Format;
use fairground_storage::Stored;
use serde::{Deserialize, Serialize};

use crate::context::Context;

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Hint {
    Draw,
    Play,
    Save,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Hints {
    format: Format<1>,
    learnt: Vec<Hint>,
}

impl Stored for Hints {
    const FILE: &'static str = "editor.ron";
}

impl Hints {
    pub fn next(&self) -> Option<Hint> {
        [Hint::Draw, Hint::Play, Hint::Save].into_iter().find(|hint| !self.learnt.contains(hint))
    }

    pub fn learn(&mut self, hint: Hint, context: &mut Context) {
        if !self.learnt.contains(&hint) {
            *self = context.store.update(self.clone(), |hints| hints.learnt.push(hint));
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn released_hints_open_whole() {
        assert!(crate::progress::tests::opens_whole::<super::Hints>());
    }
}
