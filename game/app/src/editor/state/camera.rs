//! Which part of the level is in the viewport: the one conversion between the field and the level.

use fairground_rules::{
    edit::Draft,
    geometry::{FIELD, Rect, in_bounds},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::editor::layout::VIEWPORT;

/// The least shows the largest level whole.
const ZOOM_RANGE: (f32, f32) = (0.002, 3.0);
/// Field pixels left free round a level that is fitted, for its resize handles and for tracks that begin outside it.
const MARGIN: f32 = 34.0;
/// A level that would be smaller than this opens on its start, and not whole.
const MIN_WORKING_ZOOM: f32 = 0.42;
const WORKING_ZOOM: f32 = 0.66;
/// The share of the view in which what is followed may move without moving it.
const DEAD_ZONE_SHARE: f32 = 0.4;
/// How briskly the view closes on what it follows, per second.
const FOLLOW_RATE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::editor) struct Camera {
    /// The place on the level that is in the middle of the viewport.
    pub center: Vec2,
    /// Field pixels to one of the level's.
    pub zoom: f32,
    /// Whether it keeps the ghost in sight.
    #[serde(skip)]
    pub is_following: bool,
}

/// Where a minimap is on the field, and the part of the level that it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::editor) struct MinimapLayout {
    pub area: Rect,
    pub extent: Rect,
}

impl Camera {
    pub const fn new(center: Vec2, zoom: f32) -> Self {
        Self { center, zoom, is_following: false }
    }

    /// Shows all of a level.
    pub fn fitting(draft: &Draft) -> Self {
        let base = draft.extent();
        let things = draft.bounds(&draft.select_all()).into_iter().flat_map(Rect::corners);
        let extent = Rect::enclosing(things.chain(base.corners())).unwrap_or(base);
        let zoom = (VIEWPORT.grown(-MARGIN).size() / extent.size()).min_element();
        Self::new(extent.center(), zoom.clamp(ZOOM_RANGE.0, 1.0))
    }

    /// Shows all of a level, or if that is too much to work on, the part where it is played from.
    pub fn opening_on(draft: &Draft) -> Self {
        let (whole, grid) = (Self::fitting(draft), draft.pixels(draft.grid_area()));
        if whole.zoom >= MIN_WORKING_ZOOM {
            return whole;
        } else if draft.grid_area().is_empty() {
            return Self::new(FIELD.center(), WORKING_ZOOM);
        }
        let start = draft
            .level()
            .cells()
            .find(|cell| draft.game().start_tile().is_some_and(|start| start.symbol == cell.2));
        let start = start.map_or(Vec2::ZERO, |(column, row, _)| {
            Vec2::new(column as f32, row as f32) * draft.game().cell_size
        });
        let half = (VIEWPORT.grown(-MARGIN).size() / WORKING_ZOOM).min(grid.size()) / 2.0;
        Self::new(start.max(half).min(grid.max - half), WORKING_ZOOM)
    }

    pub fn to_level(self, on_field: Vec2) -> Vec2 {
        self.center + (on_field - VIEWPORT.center()) / self.zoom
    }

    /// The place on the level under the mouse, if that is in the viewport.
    pub fn point_under(self, pointer: Vec2) -> Option<Vec2> {
        VIEWPORT.contains(pointer).then(|| self.to_level(pointer))
    }

    pub fn to_field(self, on_level: Vec2) -> Vec2 {
        VIEWPORT.center() + (on_level - self.center) * self.zoom
    }

    /// Where on the field a part of the level is.
    pub fn area_on_field(self, area: Rect) -> Rect {
        Rect { min: self.to_field(area.min), max: self.to_field(area.max) }
    }

    /// The part of the level that is in the viewport.
    pub fn view(self) -> Rect {
        Rect { min: self.to_level(VIEWPORT.min), max: self.to_level(VIEWPORT.max) }
    }

    /// Moves so that a place on the level lies at a place on the field.
    pub fn put(&mut self, on_level: Vec2, on_field: Vec2) {
        // Twice the bounds of pieces hold the largest grid.
        self.center = in_bounds((on_level - (on_field - VIEWPORT.center()) / self.zoom) / 2.0) * 2.0;
    }

    /// By field pixels. It stops following.
    pub fn pan(&mut self, offset: Vec2) {
        self.is_following = false;
        self.put(self.center, VIEWPORT.center() - offset);
    }

    /// What lies at this place on the field stays there.
    pub fn zoom_about(&mut self, on_field: Vec2, factor: f32) {
        let held = self.to_level(on_field);
        self.zoom = (self.zoom * factor).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        self.put(held, on_field);
    }

    pub fn center_on_minimap(&mut self, MinimapLayout { area, extent }: MinimapLayout, pointer: Vec2) {
        let share = ((pointer - area.min) / area.size()).clamp(Vec2::ZERO, Vec2::ONE);
        // Along an axis on which all is in view, there is nowhere to go.
        let is_long = extent.size().cmpgt(self.view().size());
        self.center = Vec2::select(is_long, extent.min + share * extent.size(), self.center);
    }

    /// Moves only if the place is out of view.
    pub fn bring_into_view(&mut self, place: Vec2) {
        let view = self.view();
        let is_out = place.cmplt(view.min) | place.cmpgt(view.max);
        self.put(Vec2::select(is_out, place, self.center), VIEWPORT.center());
    }

    /// Glides after a place as it nears the edge of the view, and shows no more beyond `bounds` for it.
    pub fn follow(&mut self, place: Vec2, bounds: Rect, delta: f32) {
        let view = self.view();
        let inner =
            Rect::around(self.center, view.size().x * DEAD_ZONE_SHARE, view.size().y * DEAD_ZONE_SHARE);
        let bounds = bounds.grown(MARGIN / 2.0 / self.zoom);
        let (least, most) =
            ((bounds.min - view.min).min(Vec2::ZERO), (bounds.max - view.max).max(Vec2::ZERO));
        let wanted = (place - place.clamp(inner.min, inner.max)).clamp(least, most);
        // It comes to rest, since each move has the backdrop of a level with no grid drawn again.
        if wanted.length() * self.zoom > 1.0 {
            self.center += wanted * (1.0 - (-FOLLOW_RATE * delta).exp());
        }
    }

    pub fn look_closely_at(&mut self, place: Vec2) {
        if self.zoom < MIN_WORKING_ZOOM {
            (self.center, self.zoom) = (place, WORKING_ZOOM);
        }
        self.bring_into_view(place);
    }
}
