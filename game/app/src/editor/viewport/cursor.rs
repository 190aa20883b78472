//! What a press would do, shown at the pointer.

use fairground_rules::{
    edit::{Area, Part},
    geometry::Rect,
};
use fairground_ui::{
    draw::{Canvas, Color},
    widgets::theme,
};
use glam::Vec2;

use crate::{
    assets::editor::art,
    editor::{
        buttons, level_drawing,
        state::{Brush, Camera, Model, Tool, Toolbox},
    },
};

/// From the pointer to the icon of its tool.
const BADGE_OFFSET: Vec2 = Vec2::new(24.0, 22.0);
/// Pixels across the picture of a piece that is about to be placed.
const PIECE_SIDE: f32 = 72.0;

pub(super) fn draw(canvas: &mut Canvas, pointer: Vec2, model: &Model, tools: &Toolbox, camera: Camera) {
    let (at, Some(brush)) = (camera.to_level(pointer), tools.brush()) else { return };
    let (draft, tool) = (&model.draft, tools.tool);
    let cell = draft.cell_at(at);
    let draw_brush = |canvas: &mut Canvas, area: Rect, opacity: f32| {
        canvas.tinted(Color::WHITE.faded(opacity), |canvas| {
            level_drawing::draw_brush(model.stall, tools, brush, area, canvas)
        })
    };
    let (is_drawing, snapped) =
        (tool == Tool::Draw || tool.is_for_tiles(), camera.to_field(tools.snapped(at)));
    if draft.grid_area().contains(cell) && (tool == Tool::Erase || is_drawing && brush.symbol().is_some()) {
        let area = camera.area_on_field(draft.pixels(Area::cell(cell)));
        draw_brush(canvas, area, if is_drawing { 0.7 } else { 0.0 });
        canvas.outline(area, 2.0, theme::CREAM);
        for image in model.symmetry.images_of(at, draft.extent().center()) {
            canvas.outline(
                camera.area_on_field(draft.pixels(Area::cell(draft.cell_at(image)))),
                2.0,
                theme::PINK,
            );
        }
    } else if let Some(stamp) = tools.stamp().filter(|_| tool == Tool::Draw) {
        let corner = camera.to_field(tools.stamp_corner(stamp, at));
        canvas.tinted(Color::WHITE.faded(0.7), |canvas| {
            canvas.zoomed(camera.zoom, corner, |canvas| level_drawing::draw_stamp(model.stall, stamp, canvas))
        });
    } else if matches!(model.pick(at, camera.zoom), Some((_, Part::Point(_))))
        && !matches!(brush, Brush::Span(_))
    {
        return art::HAND.at(pointer + BADGE_OFFSET).scaled(0.7).draw(canvas);
    } else if let Brush::Piece(kind) = brush
        && is_drawing
        && !brush.is_path()
    {
        let side = if kind.stands { draft.game().cell_size } else { PIECE_SIDE } * camera.zoom;
        let foot = || camera.to_field(if tools.is_snapping { draft.settled(tools.snapped(at)) } else { at });
        let middle = if kind.stands { foot() - Vec2::Y * side / 2.0 } else { snapped };
        draw_brush(canvas, Rect::around(middle, side, side), 0.6);
    } else if let Some(owner) =
        model.open_path().filter(|_| tool == Tool::Route || is_drawing && brush.is_path())
    {
        let end = draft.points(owner).last().copied().unwrap_or(at);
        canvas.line(camera.to_field(end), snapped, 2.0, theme::CREAM.faded(0.6));
    }
    if let Some(button) = buttons::of_tool(tool).filter(|_| tool != Tool::Select) {
        button.icon.at(pointer + BADGE_OFFSET).scaled(0.7).draw(canvas);
    }
}
