//! The few things that a newcomer is told, one at a time, each until it has been done once.

use fairground_rules::text::Format;
use fairground_storage::{Saves, Stored};
use serde::{Deserialize, Serialize};

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Hint {
    Draw,
    Play,
    Save,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct LearntHints {
    format: Format<1>,
    learnt: Vec<Hint>,
}

impl Stored for LearntHints {
    const FILE: &'static str = "editor.ron";
}

pub(super) struct Hints(Saves);

impl Hints {
    /// Starts to load which have been learnt.
    pub fn load(saves: &Saves) -> Self {
        saves.load::<LearntHints>();
        Self(saves.clone())
    }

    /// Nothing until they have loaded.
    pub fn next(&self) -> Option<Hint> {
        let saved = self.0.get::<LearntHints>()?;
        [Hint::Draw, Hint::Play, Hint::Save].into_iter().find(|hint| !saved.learnt.contains(hint))
    }

    pub fn learn(&self, hint: Hint) {
        let is_new = move |saved: &LearntHints| !saved.learnt.contains(&hint);
        if self.0.get().is_none_or(|saved| is_new(&saved)) {
            self.0.change(move |saved: &mut LearntHints| {
                if is_new(saved) {
                    saved.learnt.push(hint);
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn released_hints_open_whole() {
        assert!(crate::progress::tests::opens_whole::<super::LearntHints>());
    }
}
