//! What shows the selection and can be dragged on the level: points, the ends of spans, a piece's rotation, and the sides of the grid.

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

use crate::{
    assets::editor::art,
    editor::{
        commands::{Command, SpanEnd},
        gui::{Gui, Tooltip},
        input::{Gesture, ToolGesture},
        layout::{FINGERTIP, VIEWPORT},
        state::{Brush, Camera, Model, Tool, Toolbox},
    },
};

/// With more routes in view than this, their dashes would hide the level, so only what is selected shows its own.
const MOST_ROUTES: usize = 1_000;
/// Field pixels of a segment that has room for a plus in its middle.
const MIN_SPLIT_LENGTH: f64 = 56.0;
/// Field pixels from a piece to the handle that rotates it.
const ROTATION_ARM: f32 = 58.0;
/// Field pixels from a track to the handle of a span's end. It stands aside, since a point may be at that very place.
const SPAN_ARM: f32 = 32.0;
/// Pixels across the ring round a selected piece.
const RING_SIDE: f32 = 76.0;
/// Field pixels from the grid's edge to the middle of a resize handle.
const RESIZE_HANDLE_GAP: f32 = 15.0;

pub(super) struct Handles<'a> {
    pub model: &'a Model,
    pub tools: &'a Toolbox,
    pub camera: Camera,
    pub gesture: Option<&'a Gesture>,
}

impl Handles<'_> {
    /// Round the selected cells, and round the box that is being dragged.
    pub fn draw_selection_boxes(&self, gui: &mut Gui) {
        if let Some(cells) = self.model.selection.cells {
            let area = self.camera.area_on_field(self.model.draft.pixels(cells));
            gui.canvas.fill(area, theme::GOLD.faded(0.14));
            gui.canvas.outline(area, 2.5, theme::GOLD);
        }
        if let (Some(Gesture::Tool(ToolGesture::BoxSelect { from, .. })), Some(pointer)) =
            (self.gesture, gui.pointer)
        {
            let from = self.camera.to_field(*from);
            gui.canvas.outline(Rect { min: from.min(pointer), max: from.max(pointer) }, 1.5, theme::CREAM);
        }
    }

    pub fn show(&self, scene: &EditorScene, gui: &mut Gui) {
        let is_crowded = scene.sections.len() > MOST_ROUTES;
        for section in
            scene.sections.iter().filter(|it| !is_crowded || self.model.selection.touches(it.owner))
        {
            self.draw_path(section, gui.canvas);
        }
        let is_drawing_path = matches!(self.gesture, Some(Gesture::Tool(ToolGesture::Path(_))));
        for section in scene.sections.iter().filter(|_| !is_drawing_path) {
            self.show_points(section, gui);
            self.show_span_ends(section, gui);
        }
        for &(index, ref piece) in scene
            .pieces
            .iter()
            .chain(&scene.decorations)
            .filter(|piece| self.model.selection.touches(Owner::Piece(piece.0)))
        {
            if self.model.draft.is_only_a_path(Owner::Piece(index)) {
                continue;
            }
            let middle = piece.at - self.model.draft.game().foot_offset(&piece.kind);
            let (at, side) = (self.camera.to_field(middle), RING_SIDE * self.camera.zoom);
            gui.canvas.stretch(common::art::RING, Rect::around(at, side, side), theme::GOLD);
            if self.model.selection.parts.len() == 1
                && self.model.piece_kind(Owner::Piece(index)).is_some_and(|kind| kind.turns)
            {
                let handle = at - Vec2::from_angle(piece.angle.to_radians()).perp() * ROTATION_ARM;
                gui.canvas.line(at, handle, 2.0, theme::GOLD);
                art::HANDLE.at(handle).scaled(1.9).tinted(theme::CREAM).draw(gui.canvas);
                art::ROTATE.at(handle).scaled(0.62).draw(gui.canvas);
                gui.level_handle(Rect::around(handle, 28.0, 28.0), Command::DragRotation(index));
            }
        }
    }

    /// A line along what is selected, and dashes along every route.
    fn draw_path(&self, section: &Section, canvas: &mut Canvas) {
        let owner = section.owner;
        let has = |part: Part| self.model.selection.parts.contains(&(owner, part));
        let spans =
            self.model.draft.spans(owner).iter().enumerate().filter(|&(index, _)| has(Part::Span(index)));
        let spans: Vec<_> = spans.map(|(_, span)| span.from..span.to).collect();
        let (is_whole, is_route) = (has(Part::Whole), !self.model.draft.is_only_a_path(owner));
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

    fn show_points(&self, section: &Section, gui: &mut Gui) {
        let (owner, is_selected) = (section.owner, self.model.selection.touches(section.owner));
        if !is_selected && matches!(owner, Owner::Piece(_)) {
            return;
        }
        let place = |place: f32| self.camera.to_field(section.position(place));
        let is_editing_paths = matches!(self.tools.tool, Tool::Select | Tool::Route)
            || self.tools.tool == Tool::Draw && self.tools.brush().is_some_and(Brush::is_path);
        for segment in section.segments.clone() {
            let start = segment as f32;
            let distances = section.distances(start..start + 1.0);
            if (distances.end - distances.start) * f64::from(self.camera.zoom)
                < gui.by_device(MIN_SPLIT_LENGTH, 2.0 * f64::from(FINGERTIP))
            {
                continue;
            }
            if is_selected && is_editing_paths && self.gesture.is_none() {
                let is_hovered = gui.level_handle(
                    Rect::around(place(start + 0.5), 18.0, 18.0),
                    Command::InsertPoint(owner, segment),
                );
                art::PLUS.at(place(start + 0.5)).scaled(if is_hovered { 0.8 } else { 0.52 }).draw(gui.canvas);
            }
            if matches!(owner, Owner::Track(_)) {
                let heading = section.curve.heading(section.distance_at(start + 0.27));
                common::art::ICON_ARROW
                    .at(place(start + 0.27))
                    .facing(heading)
                    .scaled(0.42)
                    .tinted(theme::CREAM)
                    .faded(0.8)
                    .draw(gui.canvas);
            }
        }
        for point in (section.segments.start..=section.segments.end)
            .filter(|&point| point > 0 || self.model.draft.is_only_a_path(owner))
        {
            let is_point_selected = self.model.selection.parts.contains(&(owner, Part::Point(point)));
            let (scale, tint) = if is_point_selected { (1.25, theme::GOLD) } else { (0.9, Color::WHITE) };
            art::HANDLE.at(place(point as f32)).scaled(scale).tinted(tint).draw(gui.canvas);
        }
    }

    fn show_span_ends(&self, section: &Section, gui: &mut Gui) {
        let is_drawing_spans =
            self.tools.tool == Tool::Draw && matches!(self.tools.brush(), Some(Brush::Span(_)));
        let (Owner::Track(track), true) =
            (section.owner, is_drawing_spans || self.tools.tool == Tool::Select)
        else {
            return;
        };
        let last = self.model.draft.points(section.owner).len().saturating_sub(1) as f32;
        for (span, drawn) in self.model.draft.spans(section.owner).iter().enumerate() {
            let is_selected = self.model.selection.parts.contains(&(section.owner, Part::Span(span)));
            // The two are on opposite sides, so that both can be held however short it is.
            for (ends, side) in [([drawn.from, drawn.to], -1.0), ([drawn.to, drawn.from], 1.0)] {
                let (place, own) = (ends[0].clamp(0.0, last), section.places());
                if !(own.contains(&place) || place == last && own.end == last) {
                    continue;
                }
                let (at, heading) =
                    (section.position(place), section.curve.heading(section.distance_at(place)));
                let at = self.camera.to_field(at);
                let handle = at + heading.perp() * side * gui.by_device(SPAN_ARM, FINGERTIP);
                let command = Command::DragSpanEnd(SpanEnd { track, span, ends });
                let is_hovered = gui.level_handle(Rect::around(handle, 28.0, 28.0), command);
                gui.canvas.line(at, handle, 5.0, theme::INK);
                gui.canvas.line(at, handle, 2.5, if is_selected { theme::GOLD } else { theme::CREAM });
                art::GRIP
                    .at(handle)
                    .facing(heading)
                    .scaled(if is_hovered { 0.8 } else { 0.62 })
                    .draw(gui.canvas);
            }
        }
    }

    pub fn show_resize_handles(&self, gui: &mut Gui) {
        if self.model.draft.game().tiles.is_empty() {
            return;
        }
        let resized = if let Some(Gesture::Tool(ToolGesture::Resize { area, .. })) = self.gesture {
            Some(*area)
        } else {
            None
        };
        let cells = resized.unwrap_or(self.model.draft.grid_area());
        let grid = self.camera.area_on_field(self.model.draft.pixels(cells));
        let in_view = grid.min.max(VIEWPORT.min).midpoint(grid.max.min(VIEWPORT.max));
        let size = format!("{} × {}", cells.size().x, cells.size().y);
        for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let heading = side.as_vec2();
            let at = Vec2::select(
                side.cmpeq(IVec2::ZERO),
                in_view,
                grid.center() + heading * (grid.size() / 2.0 + RESIZE_HANDLE_GAP),
            );
            let extent = heading.abs() * 24.0 + heading.perp().abs() * 54.0;
            let area = Rect::around(at, extent.x, extent.y);
            // A finger's target grows away from the grid, so that the cells at its edge can still be painted.
            let outward = heading * gui.by_device(0.0, FINGERTIP / 2.0 - RESIZE_HANDLE_GAP);
            let target = Rect { min: area.min + outward, max: area.max + outward };
            let target = if target.overlaps(VIEWPORT) { target } else { area };
            let is_hovered = gui.level_handle(target, Command::DragGridSide(side));
            art::GRIP
                .at(at)
                .facing(heading.abs())
                .scaled(if is_hovered { 1.1 } else { 0.9 })
                .draw(gui.canvas);
            if is_hovered {
                gui.tooltip(
                    area,
                    Tooltip::new(
                        "Resize",
                        "",
                        &format!("Drag to add or remove cells on this side. The grid is {size}."),
                    ),
                );
            }
        }
        if resized.is_some() {
            gui.canvas.outline(grid, 3.0, theme::GOLD);
            Text::display(&size, 40.0).color(theme::GOLD).centered().draw(gui.canvas, in_view);
        }
    }
}
