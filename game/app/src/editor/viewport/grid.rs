//! The dimming of all that lies outside a grid.

use fairground_rules::{edit::Draft, geometry::Rect};
use fairground_ui::{
    draw::{Canvas, Color},
    widgets::theme,
};

use crate::editor::{layout::VIEWPORT, state::Camera};

const OUTSIDE_COLOR: Color = Color([0x1d, 0x12, 0x38, 190]);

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
