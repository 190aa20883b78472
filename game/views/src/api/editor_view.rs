//! How a game shows a level that is being edited. Such a level may be unfinished or wrong, so no run of it exists.

use fairground_rules::{
    Level, Session,
    edit::{Block, Section},
    geometry::Rect,
    level::Piece,
};
use fairground_ui::draw::Canvas;
use glam::Vec2;

use super::Scene;

/// A game's part in the editor. Whatever it leaves to [`EditorView::PLAIN`] is drawn from its icons and its poster.
pub struct EditorView {
    /// Paints the whole field with what lies behind the level. Nothing in it moves.
    pub backdrop: Option<fn(&Level, &mut Canvas)>,
    /// Paints the level, in the level's own coordinates.
    pub draw: Option<fn(&EditorScene, &mut Canvas)>,
    /// Whether that paints a floor, and therefore also the decorations that lie on it, behind the play.
    pub has_floor: bool,
    /// Where on the level the action of a run is. A test leaves these places behind as a trail.
    pub hero: fn(&Session) -> Option<Vec2>,
    /// Further places that leave trails, as where a level has several tracks. Each keeps its index all through a run.
    pub other_heroes: fn(&Session) -> Vec<Option<Vec2>>,
    /// Paints the hero and all else that moves in a run, over the level and in its coordinates, for a ghost.
    /// It is told the pixels that are in view.
    pub movers: fn(&Session, &Scene, Rect, &mut Canvas),
}

impl EditorView {
    /// Draws icons, and no ghost.
    pub const PLAIN: Self = Self {
        backdrop: None,
        draw: None,
        has_floor: false,
        hero: |_| None,
        other_heroes: |_| Vec::new(),
        movers: |_, _, _, _| {},
    };
}

/// The part of a level that is in view.
pub struct EditorScene<'a> {
    /// Any part of it may be wrong. A choice among its settings is safe to read.
    pub level: &'a Level,
    /// The pixels in view.
    pub view: Rect,
    /// The whole grid's pixels.
    pub extent: Rect,
    /// The cells in view, and a few beyond.
    pub cells: Block,
    /// With their indices, and less their points. Each is of a known kind, in bounds, and has only allowed settings.
    pub pieces: Vec<(usize, Piece)>,
    /// The same of the decorations, which are not among those.
    pub decorations: Vec<(usize, Piece)>,
    /// Of tracks and of pieces' outlines, in order.
    pub sections: Vec<Section>,
    /// Seconds, for animation.
    pub time: f64,
}
