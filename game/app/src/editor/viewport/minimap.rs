//! The whole of a large level in a corner of the viewport. A press on it goes there.

use fairground_rules::{
    edit::Overview,
    geometry::{FIELD, Rect},
};
use fairground_ui::{draw::Color, widgets::theme};
use glam::Vec2;

use crate::editor::{
    commands::Command,
    gui::Gui,
    layout::VIEWPORT,
    level_drawing,
    state::{Camera, MinimapLayout},
};

const MAX_SIZE: Vec2 = Vec2::new(230.0, 110.0);
const BORDER: f32 = 9.0;
const TOP_RIGHT: Vec2 = Vec2::new(VIEWPORT.max.x - 2.0 * BORDER, VIEWPORT.min.y + 4.8 * BORDER);

/// Only if the level is larger than both the view and a screenful.
pub(super) fn show(gui: &mut Gui, overview: &Overview, camera: Camera) {
    let (extent, view) = (overview.extent, camera.view());
    if !extent.size().cmpgt(view.size().max(1.2 * FIELD.size())).any() {
        return;
    }
    let size = extent.size() * (MAX_SIZE / extent.size()).min_element();
    let area = Rect::new(TOP_RIGHT.x - size.x, TOP_RIGHT.y, size.x, size.y);
    let (frame, scale) = (area.grown(BORDER), area.size().x / extent.size().x);
    let origin = area.min - extent.min * scale;
    theme::WELL.draw(gui.canvas, frame, Color::WHITE.faded(0.9));
    gui.canvas.tinted(theme::LILAC, |canvas| {
        canvas.zoomed(scale, origin, |canvas| level_drawing::draw_overview(overview, 1.0 / scale, canvas));
    });
    let [min, max] = [view.min, view.max].map(|corner| (origin + corner * scale).clamp(area.min, area.max));
    gui.canvas.outline(Rect { min, max }.grown(2.0), 2.0, theme::GOLD);
    gui.level_handle(frame, Command::DragMinimap(MinimapLayout { area, extent }));
}
