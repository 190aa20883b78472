//! The chosen tool and brush, and snapping.

use fairground_rules::{
    Level,
    edit::{self, Draft},
    level::Declaration,
};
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
    pub stamps: Vec<Draft>,
    /// Whether the whole palette is laid out over the viewport.
    pub is_palette_open: bool,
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
            stamps: Vec::new(),
            is_palette_open: false,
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

    /// The brush's level, if it is a stamp.
    pub fn stamp(&self) -> Option<&Draft> {
        if let Brush::Stamp(index) = self.brush()? { self.stamps.get(index) } else { None }
    }

    /// Puts these at the end of the palette. If the chosen stamp is not among them, the first brush is chosen.
    pub fn set_stamps(&mut self, stamps: Vec<Draft>) {
        let chosen = self.stamp().map(|stamp| stamp.level().clone());
        self.palette.retain(|brush| !matches!(brush, Brush::Stamp(_)));
        self.palette.extend((0..stamps.len()).map(Brush::Stamp));
        self.stamps = stamps;
        if let Some(chosen) = chosen {
            self.brush_index = self.index_of_stamp(&chosen).unwrap_or(0);
        }
    }

    pub fn choose_stamp(&mut self, stamp: &Level) {
        self.index_of_stamp(stamp).into_iter().for_each(|index| self.set_brush(index));
    }

    fn index_of_stamp(&self, stamp: &Level) -> Option<usize> {
        let first = self.palette.len() - self.stamps.len();
        self.stamps.iter().position(|own| own.level() == stamp).map(|index| first + index)
    }

    /// A tool for tiles takes a tile as its brush.
    pub fn set_tool(&mut self, tool: Tool) {
        (self.tool, self.is_shift_locked, self.is_palette_open) = (tool, false, false);
        // Tiles come first in the palette.
        if tool.is_for_tiles() && self.tile().is_none() {
            self.brush_index = 0;
        }
    }

    /// A tool that cannot use the brush gives way to drawing.
    pub fn set_brush(&mut self, index: usize) {
        (self.brush_index, self.is_palette_open) = (index, false);
        if !self.tool.is_for_tiles() || self.tile().is_none() {
            self.set_tool(Tool::Draw);
        }
    }

    /// Where a stamp's top left corner goes, for its middle to be at a point.
    pub fn stamp_corner(&self, stamp: &Draft, point: Vec2) -> Vec2 {
        stamp.corner_for_middle(point, |corner| self.snapped(corner))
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
