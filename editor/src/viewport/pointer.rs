//! The mouse, in the level's pixels.

use fairground_rules::{
    edit::{self, IndexedLevel, Picker},
    level::Declaration,
};
use glam::Vec2;

#[derive(Clone, Copy)]
pub struct Pointer {
    pub at: Vec2,
    /// The level's pixels to one of the screen's.
    pub scale: f32,
    pub has_shift: bool,
    pub has_control: bool,
}

impl Pointer {
    /// On a grid, things snap unless Shift is held. Elsewhere they snap only while it is.
    pub(super) fn snapped(self, game: &Declaration, point: Vec2) -> Vec2 {
        if game.tiles.is_empty() == self.has_shift {
            edit::snap(game, point)
        } else {
            edit::snap_to_pixel(point)
        }
    }

    /// `reach` is in the screen's pixels.
    pub(super) fn picker(self, level: &IndexedLevel, reach: f32) -> Picker<'_> {
        level.picker(self.at, reach * self.scale)
    }
}
