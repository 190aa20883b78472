//! The lines between a grid's cells, and the dimming of all that lies outside it.

use fairground_rules::{edit::Draft, geometry::Rect};
use fairground_ui::{
    draw::{Canvas, Color},
    widgets::theme,
};

use crate::editor::{layout::VIEWPORT, state::Camera};

/// Field pixels along the smallest cell that has lines round it.
const MIN_LINED_CELL: f32 = 10.0;
const OUTSIDE_COLOR: Color = Color([0x1d, 0x12, 0x38, 190]);
const LINE_COLOR: Color = Color([255, 255, 255, 26]);

pub(super) fn dim_outside(canvas: &mut Canvas, draft: &Draft, camera: Camera) {
    if draft.grid_area().is_empty() {
        return;
    }
    let Rect { min, max } = camera.area_on_field(draft.pixels(draft.grid_area())).within(VIEWPORT);
    let sides = [
        Rect { max: VIEWPORT.max.with_y(min.y), ..VIEWPORT },
        Rect { min: VIEWPORT.min.with_y(max.y), ..VIEWPORT },
        Rect { min: min.with_x(VIEWPORT.min.x), max: max.with_x(min.x) },
        Rect { min: min.with_x(max.x), max: max.with_x(VIEWPORT.max.x) },
    ];
    sides.into_iter().for_each(|side| canvas.fill(side, OUTSIDE_COLOR));
    canvas.outline(Rect { min, max }.grown(2.0), 2.0, theme::VIOLET);
}

pub(super) fn draw_lines(canvas: &mut Canvas, draft: &Draft, camera: Camera) {
    let (cells, side) = (draft.cells_under(camera.view()), draft.game().cell_size * camera.zoom);
    if cells.is_empty() || side < MIN_LINED_CELL {
        return;
    }
    let area = camera.area_on_field(draft.pixels(cells));
    // A line that is thinner than a pixel of the window may miss them all.
    let width = canvas.viewport.scale().x.recip().max(1.0);
    for x in (1..cells.size().x).map(|column| (area.min.x + column as f32 * side).round()) {
        canvas.fill(Rect::new(x, area.min.y, width, area.size().y), LINE_COLOR);
    }
    for y in (1..cells.size().y).map(|row| (area.min.y + row as f32 * side).round()) {
        canvas.fill(Rect::new(area.min.x, y, area.size().x, width), LINE_COLOR);
    }
}
