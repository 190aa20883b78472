//! Which part of the level is in the viewport.

use fairground_rules::{
    edit::Draft,
    geometry::{FIELD, Rect, in_bounds},
};
use glam::Vec2;

const ZOOM_PER_NOTCH: f32 = 1.2;
/// The least shows the largest level whole.
const ZOOM_RANGE: (f32, f32) = (0.002, 8.0);
/// The viewport's pixels that are left clear round what is framed.
const MARGIN: f32 = 24.0;
/// The most of a level that it opens on. More would be too small to work on.
const WORKING_SIZE: Vec2 = Vec2::new(2_000.0, 1_200.0);

/// The one conversion between the viewport's pixels and the level's.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The place on the level that is in the middle of the viewport.
    center: Vec2,
    /// The viewport's pixels to one of the level's.
    pub zoom: f32,
    size: Vec2,
    /// What to keep in view as the viewport changes size, until the user takes over.
    framed: Option<Rect>,
}

impl Camera {
    pub(super) fn opening_on(draft: &Draft) -> Self {
        let bounds = draft.extent();
        let start = draft.game().start_tile().and_then(|start| {
            let (column, row, _) = draft.level().cells().find(|cell| cell.2 == start.symbol)?;
            Some(Vec2::new(column as f32, row as f32) * draft.game().cell_size)
        });
        let size = bounds.size().min(WORKING_SIZE);
        let center = start.unwrap_or_default().max(size / 2.0).min(bounds.max - size / 2.0);
        let mut camera = Self { center, zoom: 1.0, size: FIELD.size(), framed: None };
        // Tracks begin a little way off the field.
        let margin: f32 = if draft.game().tracks.is_some() { 40.0 } else { 0.0 };
        camera.frame(Rect::around(center, size.x, size.y).grown(margin));
        camera
    }

    /// Takes the viewport's size.
    pub fn resize(&mut self, size: Vec2) {
        self.size = size;
        if let Some(area) = self.framed {
            let zoom = ((size - 2.0 * MARGIN) / area.size()).min_element();
            (self.center, self.zoom) = (area.center(), zoom.clamp(ZOOM_RANGE.0, ZOOM_RANGE.1));
        }
    }

    /// Fits a part of the level in the viewport.
    pub fn frame(&mut self, area: Rect) {
        self.framed = Some(area);
        self.resize(self.size);
    }

    /// The place on the level beneath a pixel of the viewport.
    pub fn to_level(self, pixel: Vec2) -> Vec2 {
        self.center + (pixel - self.size / 2.0) / self.zoom
    }

    /// The pixel of the viewport that shows a place on the level.
    pub fn to_viewport(self, place: Vec2) -> Vec2 {
        self.size / 2.0 + (place - self.center) * self.zoom
    }

    /// The same for an area.
    pub fn area_in_viewport(self, area: Rect) -> Rect {
        Rect { min: self.to_viewport(area.min), max: self.to_viewport(area.max) }
    }

    /// The part of the level that is in view.
    pub fn view(self) -> Rect {
        Rect { min: self.to_level(Vec2::ZERO), max: self.to_level(self.size) }
    }

    /// Moves the level by so many of the viewport's pixels.
    pub fn pan(&mut self, offset: Vec2) {
        // Twice the bounds of pieces hold the largest grid.
        (self.center, self.framed) = (in_bounds((self.center - offset / self.zoom) / 2.0) * 2.0, None);
    }

    /// What lies at this pixel stays there.
    pub fn zoom_about(&mut self, pixel: Vec2, notches: f32) {
        let held = self.to_level(pixel);
        self.zoom = (self.zoom * ZOOM_PER_NOTCH.powf(notches)).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        self.pan(pixel - self.to_viewport(held));
    }

    /// Pans to a place, unless it is in view already.
    pub fn reveal(&mut self, place: Vec2) {
        if !self.view().contains(place) {
            self.pan(self.size / 2.0 - self.to_viewport(place));
        }
    }

    /// Keeps a place that moves away from the edges of the view, and shows no more beyond `bounds` for it.
    pub fn follow(&mut self, place: Vec2, bounds: Rect) {
        let view = self.view();
        let inner = Rect::around(self.center, view.size().x / 2.0, view.size().y / 2.0);
        let (least, most) =
            ((bounds.min - view.min).min(Vec2::ZERO), (bounds.max - view.max).max(Vec2::ZERO));
        let wanted = (place - place.clamp(inner.min, inner.max)).clamp(least, most);
        if wanted != Vec2::ZERO {
            self.pan(-wanted * self.zoom);
        }
    }
}
