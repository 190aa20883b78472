//! Copying, pasting, and the stamps that are copies kept for good.

use fairground_rules::{Level, edit::Draft};
use glam::Vec2;

use super::{Focus, Layer, LevelEditor, Tool};

impl LevelEditor {
    /// What is selected, or else the word or question in focus, as a level of its own.
    pub fn copy(&self) -> Option<Level> {
        let (level, mut clip) = (self.draft.level(), self.draft.copy(&self.selection));
        let Focus::Item(item) = self.focus else { return (!self.selection.is_empty()).then_some(clip) };
        clip.words.extend(level.words.get(item).cloned());
        clip.hints.extend(
            clip.words.iter().filter_map(|word| Some((word.clone(), level.hints.get(word)?.clone()))),
        );
        clip.questions.extend(level.questions.get(item).cloned());
        Some(clip)
    }

    /// Adds a copy from any level, with its top left corner at a place.
    pub fn paste(&mut self, clip: &Level, at: Vec2) {
        self.finish();
        if self.check_can_take(clip) {
            let pasted = self.draft.paste(clip, at);
            self.select(pasted.selection);
            self.tool = Tool::Move;
            self.notice = (!pasted.is_whole).then(|| "Not all of it has a place in this level.".to_owned());
            self.finish();
        }
    }

    /// The one in hand.
    pub fn stamp(&self) -> Option<&Draft> {
        if let Tool::Stamp(index) = self.tool { self.stamps.get(index) } else { None }
    }

    /// The one in hand stays there, if it is among them.
    pub fn set_stamps(&mut self, stamps: Vec<Draft>) {
        let held = self.stamp().map(|stamp| stamp.level().clone());
        self.stamps = stamps;
        held.into_iter().for_each(|held| self.choose_stamp(&held));
    }

    /// Takes up a stamp, or if there is no such one, the first tool.
    pub fn choose_stamp(&mut self, stamp: &Level) {
        self.tool = self.stamps.iter().position(|own| own.level() == stamp).map_or(Tool::Move, Tool::Stamp);
    }

    /// Says why not, if a part of a copy would go in a layer that cannot be changed.
    pub(super) fn check_can_take(&mut self, clip: &Level) -> bool {
        let pieces = clip.pieces.iter().map(Layer::of_piece);
        let others = [
            (!clip.grid.is_empty()).then_some(Layer::Map),
            (!clip.tracks.is_empty()).then_some(Layer::Tracks),
        ];
        pieces.chain(others.into_iter().flatten()).all(|layer| self.check_editable(layer))
    }
}
