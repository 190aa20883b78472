//! What a press would do, shown at the pointer.

use fairground_rules::{
    edit::{Area, Part},
    geometry::Rect,
};
use fairground_ui::{draw::Canvas, widgets::theme};
use glam::Vec2;

use crate::{
    assets::editor::art,
    editor::{
        commands, level_drawing,
        state::{Brush, Camera, Model, Tool, Toolbox},
    },
};

/// From the pointer to the icon of its tool.
const BADGE_OFFSET: Vec2 = Vec2::new(24.0, 22.0);

pub(super) fn draw(canvas: &mut Canvas, pointer: Vec2, model: &Model, tools: &Toolbox, camera: Camera) {
    let (at, Some(brush)) = (camera.to_level(pointer), tools.brush()) else { return };
    let (draft, tool) = (&model.draft, tools.tool);
    let (cell, icon) = (draft.cell_at(at), level_drawing::icon(model.stall, brush.element()));
    let (is_drawing, snapped) =
        (tool == Tool::Draw || tool.is_for_tiles(), camera.to_field(tools.snapped(at)));
    if draft.grid_area().contains(cell) && (tool == Tool::Erase || is_drawing && brush.symbol().is_some()) {
        let area = camera.area_on_field(draft.pixels(Area::cell(cell)));
        icon.within(area).faded(if is_drawing { 0.7 } else { 0.0 }).draw(canvas);
        canvas.outline(area, 2.0, theme::CREAM);
    } else if matches!(model.pick(at, camera.zoom), Some((_, Part::Point(_))))
        && !matches!(brush, Brush::Span(_))
    {
        return art::HAND.at(pointer + BADGE_OFFSET).scaled(0.7).draw(canvas);
    } else if is_drawing && matches!(brush, Brush::Piece(_)) && !brush.is_path() {
        icon.within(Rect::around(snapped, 72.0 * camera.zoom, 72.0 * camera.zoom)).faded(0.6).draw(canvas);
    } else if let Some(owner) =
        model.open_path().filter(|_| tool == Tool::Route || is_drawing && brush.is_path())
    {
        let end = draft.points(owner).last().copied().unwrap_or(at);
        canvas.line(camera.to_field(end), snapped, 2.0, theme::CREAM.faded(0.6));
    }
    if let Some(button) = commands::tool_button(tool).filter(|_| tool != Tool::Select) {
        button.icon.at(pointer + BADGE_OFFSET).scaled(0.7).draw(canvas);
    }
}
