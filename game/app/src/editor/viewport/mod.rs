//! The stage: the level, and over it the marks and handles by which it is edited.

mod camera;
mod handles;
pub(super) mod level_drawing;
mod marks;
mod minimap;
mod trails;

use std::hash::Hash;

use fairground_rules::{
    edit::Draft,
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    draw::{Canvas, Color},
    widgets::theme,
};
use glam::Vec2;

pub(super) use camera::Camera;
pub(super) use trails::look_of;

use super::{Editor, Panel};

pub(super) const VIEWPORT: Rect = Rect::new(64.0, 58.0, 936.0, 542.0);
/// From further away than this, a level is shown by its overview, whose cost has a bound,
const LEAST_DETAILED_ZOOM: f32 = 0.18;
/// unless it has no more cells and pieces than this in all.
const MOST_DETAILS: usize = 8_000;
/// Field pixels along the smallest cell that has lines round it.
const LEAST_RULED_SIDE: f32 = 10.0;
/// Over whatever is not part of the level.
const VEIL: Color = Color([0x1d, 0x12, 0x38, 190]);
const GRID_LINE: Color = Color([255, 255, 255, 26]);

/// A level's grid, or else the field.
pub(super) fn ground_of(draft: &Draft) -> Rect {
    if draft.grid_area().is_empty() { FIELD } else { draft.pixels(draft.grid_area()) }
}

impl Editor {
    /// What the still layer depends on. Behind a grid the backdrop stays put, and otherwise it is part of the level.
    pub(super) fn still_key(&self) -> impl Hash + use<> {
        let Camera { center, zoom } = self.camera;
        let camera = self.draft.grid_area().is_empty().then(|| [center.x, center.y, zoom].map(f32::to_bits));
        let game = self.draft.game();
        let choices: Vec<usize> =
            game.settings.iter().filter_map(|it| self.draft.level().settings.option_index(it)).collect();
        ("editor", game.id, camera, choices, self.screened_tick())
    }

    pub(super) fn draw_backdrop(&self, canvas: &mut Canvas) {
        let draw = |canvas: &mut Canvas| level_drawing::draw_backdrop(self.stall, &self.draft, canvas);
        if !self.draft.grid_area().is_empty() {
            return canvas
                .inset(Rect::around(VIEWPORT.center(), FIELD.max.x * 0.82, FIELD.max.y * 0.82), draw);
        }
        if self.has_stage() {
            let field = self.camera.area_on_field(FIELD);
            canvas.clipped(VIEWPORT, |canvas| {
                canvas.fill(VIEWPORT, theme::INK);
                canvas.outline(field.grown(2.0), 2.0, theme::VIOLET);
                canvas.inset(field, draw);
            });
        }
    }

    pub(super) fn show_stage(&self, panel: &mut Panel) {
        let cells = self.draft.grid_area().size().element_product() as usize;
        let is_small = cells > 0 && cells + self.draft.level().pieces.len() <= MOST_DETAILS;
        let is_detailed = is_small || self.camera.zoom >= LEAST_DETAILED_ZOOM;
        let sketch = is_detailed.then(|| level_drawing::sketch(&self.draft, self.camera.view(), panel.time));
        let (zoom, origin) = (self.camera.zoom, self.camera.to_field(Vec2::ZERO));
        panel.within(VIEWPORT, |panel| {
            self.veil_beyond_grid(panel.canvas);
            if let Some(sketch) = &sketch {
                panel.canvas.zoomed(zoom, origin, |canvas| {
                    level_drawing::draw(self.stall, &self.draft, sketch, canvas)
                });
                self.draw_grid_lines(panel.canvas);
                self.show_trails(true, panel);
                self.show_handles(sketch, panel);
            } else if let Some(findings) = self.validation.latest() {
                panel.canvas.zoomed(zoom, origin, |canvas| {
                    level_drawing::draw_overview(&findings.overview, 2.0 / zoom, canvas)
                });
                self.show_trails(false, panel);
            }
            self.draw_flags(panel.canvas);
            self.draw_marks(panel);
            self.show_grips(panel);
            self.show_minimap(panel);
        });
    }

    fn veil_beyond_grid(&self, canvas: &mut Canvas) {
        if self.draft.grid_area().is_empty() {
            return;
        }
        let Rect { min, max } =
            self.camera.area_on_field(self.draft.pixels(self.draft.grid_area())).within(VIEWPORT);
        let sides = [
            Rect { max: VIEWPORT.max.with_y(min.y), ..VIEWPORT },
            Rect { min: VIEWPORT.min.with_y(max.y), ..VIEWPORT },
            Rect { min: min.with_x(VIEWPORT.min.x), max: max.with_x(min.x) },
            Rect { min: min.with_x(max.x), max: max.with_x(VIEWPORT.max.x) },
        ];
        sides.into_iter().for_each(|side| canvas.fill(side, VEIL));
        canvas.outline(Rect { min, max }.grown(2.0), 2.0, theme::VIOLET);
    }

    fn draw_grid_lines(&self, canvas: &mut Canvas) {
        let cells = self.draft.cells_under(self.camera.view());
        if cells.is_empty() || self.draft.game().cell_size * self.camera.zoom < LEAST_RULED_SIDE {
            return;
        }
        let (area, side) = (
            self.camera.area_on_field(self.draft.pixels(cells)),
            self.draft.game().cell_size * self.camera.zoom,
        );
        // A line that is thinner than a pixel of the window may miss them all.
        let width = canvas.viewport.scale().x.recip().max(1.0);
        for x in (1..cells.size().x).map(|column| (area.min.x + column as f32 * side).round()) {
            canvas.fill(Rect::new(x, area.min.y, width, area.size().y), GRID_LINE);
        }
        for y in (1..cells.size().y).map(|row| (area.min.y + row as f32 * side).round()) {
            canvas.fill(Rect::new(area.min.x, y, area.size().x, width), GRID_LINE);
        }
    }
}
