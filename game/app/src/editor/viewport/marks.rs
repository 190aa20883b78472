//! What the stage tells and cannot be taken hold of: problems, the selected cells, and what a press would do.

use fairground_rules::{
    edit::{Area, Part},
    geometry::Rect,
    level::Severity,
};
use fairground_ui::{common, draw::Canvas, ease, widgets::theme};
use glam::Vec2;

use super::level_drawing;
use crate::{
    data::editor::art,
    editor::{Brush, Editor, Gesture, Panel, Tool, commands, commands::Command, panels},
};

/// More problems than this are listed, and not marked.
const MOST_MARKED: usize = 200;
/// From the pointer to the picture of its tool.
const BADGE_OFFSET: Vec2 = Vec2::new(24.0, 22.0);

impl Editor {
    pub(super) fn draw_marks(&self, panel: &mut Panel) {
        if let Some(cells) = self.selection.cells {
            let area = self.camera.area_on_field(self.draft.pixels(cells));
            panel.canvas.fill(area, theme::GOLD.faded(0.14));
            panel.canvas.outline(area, 2.5, theme::GOLD);
        }
        if let (Some(Gesture::Box { from, .. }), Some(pointer)) = (&self.gesture, panel.mouse) {
            let from = self.camera.to_field(*from);
            panel.canvas.outline(Rect { min: from.min(pointer), max: from.max(pointer) }, 1.5, theme::CREAM);
        }
        if let Some(pointer) = panel.pointer().filter(|&pointer| self.spots.command_at(pointer).is_none()) {
            self.draw_cursor(pointer, panel.canvas);
        }
        let problems =
            self.validation.latest().into_iter().flat_map(|findings| &findings.problems).take(MOST_MARKED);
        for (problem, place) in problems.filter_map(|problem| Some((problem, self.draft.locate(problem)?))) {
            let (at, color) = (
                self.camera.to_field(place),
                if problem.severity == Severity::Error { theme::RED } else { theme::GOLD },
            );
            let side = 50.0 + 5.0 * ease::wave(panel.time, 0.9);
            panel.canvas.stretch(common::art::RING, Rect::around(at, side, side), color);
            let badge = Rect::around(at + Vec2::new(20.0, -22.0), 26.0, 26.0);
            panels::icon_of(problem).within(badge).draw(panel.canvas);
            if panel.is_hovered(badge) {
                panel.tip(badge, panels::tip_of(problem));
            }
        }
    }

    fn draw_cursor(&self, pointer: Vec2, canvas: &mut Canvas) {
        let (at, Some(brush)) = (self.camera.to_level(pointer), self.brush()) else { return };
        let (cell, icon) = (self.draft.cell_at(at), level_drawing::icon(self.stall, brush.element()));
        let is_drawing = self.tool == Tool::Draw || self.tool.is_for_tiles();
        if self.draft.grid_area().contains(cell)
            && (self.tool == Tool::Erase || is_drawing && brush.symbol().is_some())
        {
            let area = self.camera.area_on_field(self.draft.pixels(Area::cell(cell)));
            icon.within(area).faded(if is_drawing { 0.7 } else { 0.0 }).draw(canvas);
            canvas.outline(area, 2.0, theme::CREAM);
        } else if matches!(self.hit(at), Some((_, Part::Point(_)))) && !matches!(brush, Brush::Span(_)) {
            return art::HAND.at(pointer + BADGE_OFFSET).scaled(0.7).draw(canvas);
        } else if is_drawing && matches!(brush, Brush::Piece(_)) && !brush.is_path() {
            let place = self.camera.to_field(self.snapped(at));
            icon.within(Rect::around(place, 72.0 * self.camera.zoom, 72.0 * self.camera.zoom))
                .faded(0.6)
                .draw(canvas);
        } else if let Some(owner) =
            self.open_end().filter(|_| self.tool == Tool::Route || is_drawing && brush.is_path())
        {
            let end = self.draft.points(owner).last().copied().unwrap_or(at);
            canvas.line(
                self.camera.to_field(end),
                self.camera.to_field(self.snapped(at)),
                2.0,
                theme::CREAM.faded(0.6),
            );
        }
        let tool = commands::controls().find(|control| control.command == Command::Use(self.tool));
        if let Some(tool) = tool.filter(|_| self.tool != Tool::Select) {
            tool.icon.at(pointer + BADGE_OFFSET).scaled(0.7).draw(canvas);
        }
    }
}
