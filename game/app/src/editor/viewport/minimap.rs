//! The whole of a large level in a corner of the stage. A press on it goes there.

use fairground_rules::{
    edit::Overview,
    geometry::{FIELD, Rect},
};
use fairground_ui::{draw::Color, widgets::theme};
use glam::Vec2;

use super::{VIEWPORT, level_drawing};
use crate::editor::{Command, Editor, Panel};

const LARGEST: Vec2 = Vec2::new(230.0, 110.0);
const BORDER: f32 = 9.0;
const TOP_RIGHT: Vec2 = Vec2::new(VIEWPORT.max.x - 2.0 * BORDER, VIEWPORT.min.y + 3.2 * BORDER);

impl Editor {
    pub(super) fn show_minimap(&self, panel: &mut Panel) {
        let Some((overview, area)) = self.minimap() else { return };
        let (plate, scale) = (area.grown(BORDER), area.size().x / overview.extent.size().x);
        let origin = area.min - overview.extent.min * scale;
        theme::WELL.draw(panel.canvas, plate, Color::WHITE.faded(0.9));
        panel.canvas.tinted(theme::LILAC, |canvas| {
            canvas
                .zoomed(scale, origin, |canvas| level_drawing::draw_overview(overview, 1.0 / scale, canvas));
        });
        let view = self.camera.view();
        let [min, max] =
            [view.min, view.max].map(|corner| (origin + corner * scale).clamp(area.min, area.max));
        panel.canvas.outline(Rect { min, max }.grown(2.0), 2.0, theme::GOLD);
        panel.spot(plate, Command::Travel);
    }

    pub(in crate::editor) fn travel(&mut self, pointer: Vec2) {
        if let Some((overview, area)) = self.minimap() {
            let share = ((pointer - area.min) / area.size()).clamp(Vec2::ZERO, Vec2::ONE);
            let place = overview.extent.min + share * overview.extent.size();
            // Along an axis on which all is in view, there is nowhere to go.
            let is_long = overview.extent.size().cmpgt(self.camera.view().size());
            self.camera.center = Vec2::select(is_long, place, self.camera.center);
        }
    }

    /// Its place, if the level is larger than both the view and a screenful.
    fn minimap(&self) -> Option<(&Overview, Rect)> {
        let overview = &self.validation.latest()?.overview;
        let extent = overview.extent.size();
        let size = extent * (LARGEST / extent).min_element();
        let is_large = extent.cmpgt(self.camera.view().size().max(1.2 * FIELD.size())).any();
        is_large.then(|| (overview, Rect::new(TOP_RIGHT.x - size.x, TOP_RIGHT.y, size.x, size.y)))
    }
}
