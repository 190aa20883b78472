//! Which part of the level is on the stage: the one conversion between the field and the level.

use fairground_rules::{
    edit::Draft,
    geometry::{FIELD, Rect, in_bounds},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{VIEWPORT, ground_of};

/// The least shows the largest level whole.
const ZOOMS: (f32, f32) = (0.002, 3.0);
/// Field pixels left free round a level that is fitted, for its grips and for tracks that begin outside it.
const MARGIN: f32 = 34.0;
/// A level that would be smaller than this opens on its start, and not whole.
const LEAST_WORKING_ZOOM: f32 = 0.42;
const WORKING_ZOOM: f32 = 0.66;
/// The share of the view in which what is followed may move without moving it.
const STILL_SHARE: f32 = 0.4;
/// How briskly the view closes on what it follows, per second.
const FOLLOW_RATE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::editor) struct Camera {
    /// The place on the level that is in the middle of the stage.
    pub center: Vec2,
    /// Field pixels to one of the level's.
    pub zoom: f32,
}

impl Camera {
    /// Shows all of a level.
    pub fn fitting(draft: &Draft) -> Self {
        let base = ground_of(draft);
        let things = draft.bounds(&draft.select_all()).into_iter().flat_map(Rect::corners);
        let extent = Rect::enclosing(things.chain(base.corners())).unwrap_or(base);
        let zoom = (VIEWPORT.grown(-MARGIN).size() / extent.size()).min_element();
        Self { center: extent.center(), zoom: zoom.clamp(ZOOMS.0, 1.0) }
    }

    /// Shows all of a level, or if that is too much to work on, the part where it is played from.
    pub fn opening_on(draft: &Draft) -> Self {
        let (whole, grid) = (Self::fitting(draft), draft.pixels(draft.grid_area()));
        if whole.zoom >= LEAST_WORKING_ZOOM {
            return whole;
        } else if draft.grid_area().is_empty() {
            return Self { center: FIELD.center(), zoom: WORKING_ZOOM };
        }
        let start = draft
            .level()
            .cells()
            .find(|cell| draft.game().start_tile().is_some_and(|start| start.symbol == cell.2));
        let start = start.map_or(Vec2::ZERO, |(column, row, _)| {
            Vec2::new(column as f32, row as f32) * draft.game().cell_size
        });
        let half = (VIEWPORT.grown(-MARGIN).size() / WORKING_ZOOM).min(grid.size()) / 2.0;
        Self { center: start.max(half).min(grid.max - half), zoom: WORKING_ZOOM }
    }

    pub fn to_level(self, on_field: Vec2) -> Vec2 {
        self.center + (on_field - VIEWPORT.center()) / self.zoom
    }

    pub fn to_field(self, on_level: Vec2) -> Vec2 {
        VIEWPORT.center() + (on_level - self.center) * self.zoom
    }

    /// Where on the field a part of the level is.
    pub fn area_on_field(self, area: Rect) -> Rect {
        Rect { min: self.to_field(area.min), max: self.to_field(area.max) }
    }

    /// The part of the level that is on the stage.
    pub fn view(self) -> Rect {
        Rect { min: self.to_level(VIEWPORT.min), max: self.to_level(VIEWPORT.max) }
    }

    /// Moves so that a place on the level lies at a place on the field.
    pub fn put(&mut self, on_level: Vec2, on_field: Vec2) {
        // Twice the bounds of pieces hold the largest grid.
        self.center = in_bounds((on_level - (on_field - VIEWPORT.center()) / self.zoom) / 2.0) * 2.0;
    }

    /// By field pixels.
    pub fn pan(&mut self, offset: Vec2) {
        self.put(self.center, VIEWPORT.center() - offset);
    }

    /// What lies at this place on the field stays there.
    pub fn zoom_about(&mut self, on_field: Vec2, factor: f32) {
        let held = self.to_level(on_field);
        self.zoom = (self.zoom * factor).clamp(ZOOMS.0, ZOOMS.1);
        self.put(held, on_field);
    }

    /// Moves only if the place is out of view.
    pub fn bring_into_view(&mut self, place: Vec2) {
        let view = self.view();
        let is_out = place.cmplt(view.min) | place.cmpgt(view.max);
        self.put(Vec2::select(is_out, place, self.center), VIEWPORT.center());
    }

    /// Glides after a place as it nears the edge of the view, and shows no more beyond `ground` for it.
    pub fn follow(&mut self, place: Vec2, ground: Rect, delta: f32) {
        let view = self.view();
        let inner = Rect::around(self.center, view.size().x * STILL_SHARE, view.size().y * STILL_SHARE);
        let ground = ground.grown(MARGIN / 2.0 / self.zoom);
        let (least, most) =
            ((ground.min - view.min).min(Vec2::ZERO), (ground.max - view.max).max(Vec2::ZERO));
        let wanted = (place - place.clamp(inner.min, inner.max)).clamp(least, most);
        // It comes to rest, since each move has the backdrop of a level with no grid drawn again.
        if wanted.length() * self.zoom > 1.0 {
            self.center += wanted * (1.0 - (-FOLLOW_RATE * delta).exp());
        }
    }

    pub fn look_closely_at(&mut self, place: Vec2) {
        if self.zoom < LEAST_WORKING_ZOOM {
            (self.center, self.zoom) = (place, WORKING_ZOOM);
        }
        self.bring_into_view(place);
    }
}
