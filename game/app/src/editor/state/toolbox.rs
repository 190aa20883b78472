//! The chosen tool and brush, and snapping.

use fairground_rules::{edit, level::Declaration};
use glam::Vec2;

use super::Brush;

/// What the left button does on the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum Tool {
    Draw,
    Erase,
    Line,
    Rectangle,
    Fill,
    Route,
    Select,
    Pick,
    Pan,
    PlayHere,
}

impl Tool {
    /// Whether it works only with tiles.
    pub fn is_for_tiles(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Fill)
    }
}

pub(in crate::editor) struct Toolbox {
    pub tool: Tool,
    pub palette: Vec<Brush>,
    pub brush_index: usize,
    pub is_snapping: bool,
    /// Whether the tool works as it does with Shift, for fingers, which have none. It lasts as long as the tool.
    pub is_shift_locked: bool,
    game: &'static Declaration,
}

impl Toolbox {
    pub fn new(game: &'static Declaration) -> Self {
        Self {
            tool: Tool::Draw,
            palette: Brush::all(game),
            brush_index: 0,
            is_snapping: game.tracks.is_none(),
            is_shift_locked: false,
            game,
        }
    }

    pub fn brush(&self) -> Option<Brush> {
        self.palette.get(self.brush_index).copied()
    }

    /// The brush's symbol, if it is a tile.
    pub fn tile(&self) -> Option<char> {
        self.brush()?.symbol()
    }

    /// A tool for tiles takes a tile as its brush.
    pub fn set_tool(&mut self, tool: Tool) {
        (self.tool, self.is_shift_locked) = (tool, false);
        // Tiles come first in the palette.
        if tool.is_for_tiles() && self.tile().is_none() {
            self.brush_index = 0;
        }
    }

    /// A tool that cannot use the brush gives way to drawing.
    pub fn set_brush(&mut self, index: usize) {
        self.brush_index = index;
        if !self.tool.is_for_tiles() || self.tile().is_none() {
            self.set_tool(Tool::Draw);
        }
    }

    /// Pixels between the places to snap to, if snapping is on.
    pub fn snap_step(&self) -> Option<f32> {
        self.is_snapping.then(|| edit::snap_step(self.game))
    }

    /// The nearest such place.
    pub fn snapped(&self, point: Vec2) -> Vec2 {
        if self.is_snapping { edit::snap(self.game, point) } else { point }
    }
}
