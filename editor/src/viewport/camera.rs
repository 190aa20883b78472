//! The editor's camera, controlled as a map is: the wheel zooms about the pointer, and a drag pans.

use fairground_rules::geometry::Rect;
use fyrox::{
    core::pool::Handle,
    scene::{
        camera::{Camera as CameraNode, OrthographicProjection, Projection},
        graph::Graph,
        pivot::Pivot,
    },
};
use fyroxed_base::camera::{CameraController, DEFAULT_Z_OFFSET};
use glam::Vec2;

use crate::scene::{coordinates, coordinates::PIXELS_PER_UNIT};

const ZOOM_PER_NOTCH: f32 = 1.2;
/// The fewest and the most of the scene's pixels to one of the screen's.
const SCALES: (f32, f32) = (0.1, 256.0);
/// The share of a level's size that is left clear around it.
const MARGIN: f32 = 0.1;

/// It keeps the view itself and applies it to the editor's nodes, so no stock control can lose the level.
pub struct Camera {
    node: Handle<CameraNode>,
    pivot: Handle<Pivot>,
    /// The scene's pixel in the middle of the viewport.
    center: Vec2,
    /// The scene's pixels to one of the screen's.
    pub scale: f32,
    /// The viewport on the screen.
    pub viewport: Rect,
    /// What to keep in view as the viewport changes size, until the user takes over.
    framed: Option<Rect>,
}

impl Camera {
    pub fn new(controller: &CameraController) -> Self {
        let (node, pivot) = (controller.camera, controller.pivot);
        Self { node, pivot, center: Vec2::ZERO, scale: 1.0, viewport: Rect::default(), framed: None }
    }

    /// The scene's pixel beneath one of the screen's.
    pub fn screen_to_scene(&self, screen: Vec2) -> Vec2 {
        self.center + (screen - self.viewport.center()) * self.scale
    }

    pub fn frame(&mut self, area: Rect) {
        self.framed = Some(area);
    }

    /// Pans to a point, unless it is in sight already.
    pub fn reveal(&mut self, point: Vec2) {
        if !(Rect {
            min: self.screen_to_scene(self.viewport.min),
            max: self.screen_to_scene(self.viewport.max),
        })
        .contains(point)
        {
            (self.center, self.framed) = (point, None);
        }
    }

    pub fn pan(&mut self, screen_offset: Vec2) {
        (self.center, self.framed) = (self.center - screen_offset * self.scale, None);
    }

    pub fn zoom(&mut self, notches: f32, screen: Vec2) {
        let held = self.screen_to_scene(screen);
        self.scale = (self.scale / ZOOM_PER_NOTCH.powf(notches)).clamp(SCALES.0, SCALES.1);
        (self.center, self.framed) = (self.center + held - self.screen_to_scene(screen), None);
    }

    pub fn apply(&mut self, graph: &mut Graph) {
        let size = self.viewport.size().max(Vec2::ONE);
        if let Some(area) = self.framed {
            self.center = area.center();
            self.scale = ((area.size() / size).max_element() * (1.0 + MARGIN)).clamp(SCALES.0, SCALES.1);
        }
        let vertical_size = size.y / 2.0 * self.scale / PIXELS_PER_UNIT;
        let projection = OrthographicProjection { vertical_size, ..OrthographicProjection::default() };
        graph[self.node].set_projection(Projection::Orthographic(projection));
        graph[self.pivot].set_position(coordinates::to_scene(self.center, DEFAULT_Z_OFFSET));
    }
}
