//! What shows the selection and can be dragged: points, the ends of spans, pieces and cells.

use fairground_app::{assets::editor::art, editor::level_drawing};
use fairground_rules::{
    edit::{Area, Owner, Part, Section},
    geometry::Rect,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    widgets::theme,
};
use fairground_views::{api::EditorScene, stalls};
use glam::Vec2;

use crate::{
    editing::{Layer, LevelEditor, Pointer, Tool},
    panels::gui::Gui,
};

/// The viewport's pixels of a segment that has room for an arrow.
const LEAST_ARROW_ROOM: f64 = 48.0;
/// The viewport's pixels across the ring round a selected piece.
const RING_SIDE: f32 = 48.0;
const SPAN_END_SIDE: f32 = 13.0;

pub(super) fn draw(gui: &mut Gui, editor: &LevelEditor, scene: &EditorScene) {
    let (camera, canvas) = (editor.camera, &mut *gui.canvas);
    scene.sections.iter().for_each(|section| draw_line(editor, section, canvas));
    for section in
        scene.sections.iter().filter(|it| editor.layers.is_editable(Layer::of(it.owner, scene.level)))
    {
        draw_points(editor, section, canvas);
        draw_span_ends(editor, section, canvas);
    }
    for (index, piece) in scene.pieces.iter().chain(&scene.decorations) {
        let owner = Owner::Piece(*index);
        if editor.selection.touches(owner) && !editor.draft.is_only_a_path(owner) {
            canvas.stretch(
                common::art::RING,
                Rect::around(camera.to_viewport(piece.at), RING_SIDE, RING_SIDE),
                theme::GOLD,
            );
        }
    }
    if let Some(cells) = editor.selection.cells {
        let area = camera.area_in_viewport(editor.draft.pixels(cells));
        canvas.fill(area, theme::GOLD.faded(0.14));
        canvas.outline(area, 2.0, theme::GOLD);
    }
    editor
        .dragged_box()
        .into_iter()
        .for_each(|area| canvas.outline(camera.area_in_viewport(area), 1.5, theme::CREAM));
    gui.pointer.into_iter().for_each(|at| draw_cursor(gui, editor, at));
}

/// The cell that a tile would go in, or the stamp as it would lie.
fn draw_cursor(gui: &mut Gui, editor: &LevelEditor, at: Vec2) {
    let (draft, camera) = (&editor.draft, editor.camera);
    if let Tool::Tile(_) = editor.tool {
        let cell = Area::cell(draft.cell_at(camera.to_level(at)));
        gui.canvas.outline(camera.area_in_viewport(draft.pixels(cell)), 2.0, Color::WHITE);
    }
    let stamp = editor.stamp_at(Pointer { at, ..Pointer::default() }).filter(|_| !editor.is_dragging());
    if let Some((stamp, corner)) = stamp {
        gui.canvas.tinted(Color::WHITE.faded(0.7), |canvas| {
            canvas.zoomed(camera.zoom, camera.to_viewport(corner), |canvas| {
                level_drawing::draw_stamp(stalls::of_game(draft.game()), stamp, canvas)
            })
        });
    }
}

/// A line along what is selected, and dashes along every route.
fn draw_line(editor: &LevelEditor, section: &Section, canvas: &mut Canvas) {
    let is_selected = |part: Part| editor.selection.parts.contains(&(section.owner, part));
    let spans = editor
        .draft
        .spans(section.owner)
        .iter()
        .enumerate()
        .filter(|&(index, _)| is_selected(Part::Span(index)));
    let stretches = Vec::from_iter(spans.map(|(_, span)| span.from..span.to));
    let (is_whole, is_route) = (is_selected(Part::Whole), !editor.draft.is_only_a_path(section.owner));
    if !is_whole && !is_route && stretches.is_empty() {
        return;
    }
    for (index, (place, step)) in section.steps().enumerate() {
        let [from, to] = [step.from, step.to].map(|end| editor.camera.to_viewport(end));
        match is_whole || stretches.iter().any(|stretch| stretch.contains(&place)) {
            true => canvas.line(from, to, 2.5, theme::GOLD),
            false if is_route && index % 2 == 0 => canvas.line(from, to, 2.0, theme::CREAM.faded(0.7)),
            false => {}
        }
    }
}

/// With arrows to show which way a track runs.
fn draw_points(editor: &LevelEditor, section: &Section, canvas: &mut Canvas) {
    let (owner, at) = (section.owner, |place: f32| editor.camera.to_viewport(section.position(place)));
    for middle in
        section.segments.clone().filter(|_| matches!(owner, Owner::Track(_))).map(|it| it as f32 + 0.5)
    {
        let distances = section.distances(middle - 0.5..middle + 0.5);
        if (distances.end - distances.start) * f64::from(editor.camera.zoom) >= LEAST_ARROW_ROOM {
            let arrow = common::art::ICON_ARROW
                .at(at(middle))
                .facing(section.curve.heading(section.distance_at(middle)));
            arrow.scaled(0.42).tinted(theme::CREAM).faded(0.8).draw(canvas);
        }
    }
    let first = section.segments.start.max(usize::from(!editor.draft.is_only_a_path(owner)));
    for point in first..=section.segments.end {
        let is_selected = editor.selection.parts.contains(&(owner, Part::Point(point)));
        let (scale, tint) = if is_selected { (1.25, theme::GOLD) } else { (0.9, Color::WHITE) };
        art::HANDLE.at(at(point as f32)).scaled(scale).tinted(tint).draw(canvas);
    }
}

fn draw_span_ends(editor: &LevelEditor, section: &Section, canvas: &mut Canvas) {
    let places = section.places();
    for (index, span) in editor.draft.spans(section.owner).iter().enumerate() {
        let is_selected = editor.selection.parts.contains(&(section.owner, Part::Span(index)));
        for end in [span.from, span.to].into_iter().filter(|end| (places.start..=places.end).contains(end)) {
            let at = editor.camera.to_viewport(section.position(end));
            for (side, color) in [
                (SPAN_END_SIDE, theme::INK),
                (SPAN_END_SIDE - 4.0, if is_selected { theme::GOLD } else { theme::SKY }),
            ] {
                let half = Vec2::splat(side / 8.0_f32.sqrt());
                canvas.line(at - half, at + half, side, color);
            }
        }
    }
}
