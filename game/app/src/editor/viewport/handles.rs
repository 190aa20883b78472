//! What can be taken hold of on the stage: points, the turn of a piece, and the sides of the grid.

use fairground_rules::{
    edit::{Owner, Part, Section},
    geometry::Rect,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    text::Text,
    widgets::theme,
};
use fairground_views::api::EditorScene;
use glam::{IVec2, Vec2};

use super::VIEWPORT;
use crate::{
    data::editor::art,
    editor::{Brush, Command, Editor, Gesture, Panel, Tool, panels::Tip},
};

/// Field pixels of a leg that has room for a plus in its middle.
const LEAST_SPLIT_LENGTH: f64 = 56.0;
/// Field pixels from a piece to the handle that turns it.
const TURN_ARM: f32 = 58.0;
/// Pixels across the ring round a selected piece.
const RING_SIDE: f32 = 76.0;
/// Field pixels from the grid's edge to the middle of a grip.
const GRIP_GAP: f32 = 15.0;

impl Editor {
    pub(super) fn show_handles(&self, sketch: &EditorScene, panel: &mut Panel) {
        for section in &sketch.sections {
            self.draw_path(section, panel.canvas);
        }
        let is_tracing = matches!(self.gesture, Some(Gesture::Trace(_)));
        for section in sketch.sections.iter().filter(|_| !is_tracing) {
            self.show_points(section, panel);
        }
        for &(index, ref piece) in
            sketch.pieces.iter().filter(|piece| self.selection.touches(Owner::Piece(piece.0)))
        {
            if self.draft.is_only_a_path(Owner::Piece(index)) {
                continue;
            }
            let (at, side) = (self.camera.to_field(piece.at), RING_SIDE * self.camera.zoom);
            panel.canvas.stretch(common::art::RING, Rect::around(at, side, side), theme::GOLD);
            if self.selection.parts.len() == 1
                && self.kind_of(Owner::Piece(index)).is_some_and(|kind| kind.turns)
            {
                let handle = at - Vec2::from_angle(piece.angle.to_radians()).perp() * TURN_ARM;
                panel.canvas.line(at, handle, 2.0, theme::GOLD);
                art::HANDLE.at(handle).scaled(1.9).tinted(theme::CREAM).draw(panel.canvas);
                art::ROTATE.at(handle).scaled(0.62).draw(panel.canvas);
                panel.spot(Rect::around(handle, 28.0, 28.0), Command::Turn(index));
            }
        }
    }

    /// A line along what is selected, and dashes along every route.
    fn draw_path(&self, section: &Section, canvas: &mut Canvas) {
        let owner = section.owner;
        let has = |part: Part| self.selection.parts.contains(&(owner, part));
        let spans = self.draft.spans(owner).iter().enumerate().filter(|&(index, _)| has(Part::Span(index)));
        let spans: Vec<_> = spans.map(|(_, span)| span.from..span.to).collect();
        let (is_whole, is_route) = (has(Part::Whole), !self.draft.is_only_a_path(owner));
        if !is_whole && !is_route && spans.is_empty() {
            return;
        }
        for (index, (place, step)) in section.steps().enumerate() {
            let (from, to) = (self.camera.to_field(step.from), self.camera.to_field(step.to));
            if is_whole || spans.iter().any(|span| span.contains(&place)) {
                canvas.line(from, to, 2.5, theme::GOLD);
            } else if is_route && index % 2 == 0 {
                canvas.line(from, to, 2.0, theme::CREAM.faded(0.6));
            }
        }
    }

    fn show_points(&self, section: &Section, panel: &mut Panel) {
        let (owner, is_selected) = (section.owner, self.selection.touches(section.owner));
        if !is_selected && matches!(owner, Owner::Piece(_)) {
            return;
        }
        let place = |place: f32| self.camera.to_field(section.position(place));
        let is_shaping = matches!(self.tool, Tool::Select | Tool::Route)
            || self.tool == Tool::Draw && self.brush().is_some_and(Brush::is_path);
        for leg in section.segments.clone() {
            let start = leg as f32;
            let distances = section.distances(start..start + 1.0);
            if (distances.end - distances.start) * f64::from(self.camera.zoom) < LEAST_SPLIT_LENGTH {
                continue;
            }
            if is_selected && is_shaping && self.gesture.is_none() {
                let is_hovered =
                    panel.spot(Rect::around(place(start + 0.5), 18.0, 18.0), Command::Split(owner, leg));
                art::PLUS
                    .at(place(start + 0.5))
                    .scaled(if is_hovered { 0.8 } else { 0.52 })
                    .draw(panel.canvas);
            }
            if matches!(owner, Owner::Track(_)) {
                let heading = section.curve.heading(section.distance_at(start + 0.27));
                common::art::ICON_ARROW
                    .at(place(start + 0.27))
                    .facing(heading)
                    .scaled(0.42)
                    .tinted(theme::CREAM)
                    .faded(0.8)
                    .draw(panel.canvas);
            }
        }
        for point in (section.segments.start..=section.segments.end)
            .filter(|&point| point > 0 || self.draft.is_only_a_path(owner))
        {
            let is_chosen = self.selection.parts.contains(&(owner, Part::Point(point)));
            let (scale, tint) = if is_chosen { (1.25, theme::GOLD) } else { (0.9, Color::WHITE) };
            art::HANDLE.at(place(point as f32)).scaled(scale).tinted(tint).draw(panel.canvas);
        }
    }

    pub(super) fn show_grips(&self, panel: &mut Panel) {
        if self.draft.game().tiles.is_empty() {
            return;
        }
        let resized = if let Some(Gesture::Resize { area, .. }) = self.gesture { Some(area) } else { None };
        let cells = resized.unwrap_or(self.draft.grid_area());
        let grid = self.camera.area_on_field(self.draft.pixels(cells));
        let in_view = grid.min.max(VIEWPORT.min).midpoint(grid.max.min(VIEWPORT.max));
        let size = format!("{} × {}", cells.size().x, cells.size().y);
        for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let heading = side.as_vec2();
            let at = Vec2::select(
                side.cmpeq(IVec2::ZERO),
                in_view,
                grid.center() + heading * (grid.size() / 2.0 + GRIP_GAP),
            );
            let extent = heading.abs() * 24.0 + heading.perp().abs() * 54.0;
            let area = Rect::around(at, extent.x, extent.y);
            let is_hovered = panel.spot(area, Command::Resize(side));
            art::GRIP
                .at(at)
                .facing(heading.abs())
                .scaled(if is_hovered { 1.1 } else { 0.9 })
                .draw(panel.canvas);
            if is_hovered {
                panel.tip(
                    area,
                    Tip::new(
                        "Resize",
                        "",
                        &format!("Drag to add or remove cells on this side. The grid is {size}."),
                    ),
                );
            }
        }
        if resized.is_some() {
            panel.canvas.outline(grid, 3.0, theme::GOLD);
            Text::display(&size, 40.0).color(theme::GOLD).centered().draw(panel.canvas, in_view);
        }
    }
}
