//! What the panels stand on.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    draw::Canvas,
    widgets::{compact_controls::PANEL_COLOR, theme},
};

use crate::editor::layout::VIEWPORT;

/// It is part of the static layer.
pub(in crate::editor) fn draw_background(canvas: &mut Canvas, has_viewport: bool) {
    if has_viewport {
        canvas.fill(Rect { max: FIELD.max.with_x(VIEWPORT.min.x), ..FIELD }, PANEL_COLOR);
        canvas.fill(Rect { min: FIELD.min.with_y(VIEWPORT.max.y), ..FIELD }, PANEL_COLOR);
        canvas.outline(VIEWPORT.grown(3.0), 3.0, theme::INK);
    } else {
        canvas.fill(FIELD, PANEL_COLOR.mixed(theme::INK, 0.25));
    }
    canvas.fill(Rect { min: FIELD.min.with_x(VIEWPORT.max.x), ..FIELD }, PANEL_COLOR);
    canvas.fill(Rect::new(VIEWPORT.max.x, 0.0, 3.0, FIELD.max.y), theme::INK);
    canvas.fill(
        Rect { max: FIELD.max.with_y(VIEWPORT.min.y), ..FIELD },
        PANEL_COLOR.mixed(theme::VIOLET, 0.14),
    );
}
