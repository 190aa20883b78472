//! What the jobs have found, marked on the level: the run's way, the review's notes and the problems.

use fairground_app::{
    assets::editor::art,
    editor::{ending_style, level_drawing},
    jobs::{NoteKind, ProofResult, Trail},
};
use fairground_rules::{geometry::Rect, level::Severity};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite},
    widgets::theme,
};
use glam::Vec2;

use crate::{editing::Camera, open_level::OpenLevel, panels::gui::Gui};

/// The steps of a run's way that are drawn, which bounds its cost.
const MOST_STEPS: usize = 1_200;
/// A way with more steps in view than this is drawn fainter, so that the level shows through.
const UNCROWDED_STEPS: f32 = 300.0;
/// The viewport's pixels in the shortest step that is drawn.
const SHORTEST_STEP: f32 = 6.0;
/// More problems than this are listed, and not marked.
const MOST_MARKS: usize = 200;
const RING_SIDE: f32 = 52.0;

pub(super) fn draw(gui: &mut Gui, level: &OpenLevel) {
    let (editor, bounds) = (&level.editor, level.editor.draft.extent());
    // A fall ends below the level, where there is nothing to look at.
    let in_viewport = |place: Vec2| editor.camera.to_viewport(place.clamp(bounds.min, bounds.max));
    // A chain's way is its track, and the timeline shows how far it comes.
    if let Some(frame) =
        level.playback.frame().filter(|_| level.game().tracks.is_none() && !level.playback.is_stale())
    {
        draw_way(&frame.trail, editor.camera, gui.canvas);
        let icon = ending_style(frame.trail.status).2;
        let end = frame.trail.end().filter(|_| frame.trail.ticks > 0);
        end.into_iter().for_each(|end| icon.at(in_viewport(end)).scaled(0.7).draw(gui.canvas));
    }
    if let Some(result) = level.proof_status().result() {
        draw_review(gui, result, level, in_viewport);
    }
    for problem in
        level.analysis.problems().iter().filter(|_| level.analysis.has_errors().is_some()).take(MOST_MARKS)
    {
        let style = if problem.severity == Severity::Error {
            (theme::RED, art::ERROR)
        } else {
            (theme::GOLD, art::WARNING)
        };
        let place = editor.draft.locate(problem).map(|place| editor.camera.to_viewport(place));
        place.into_iter().for_each(|at| draw_mark(gui, at, style, problem.to_string()));
    }
}

fn draw_way(trail: &Trail, camera: Camera, canvas: &mut Canvas) {
    let steps = trail.steps(camera.view(), SHORTEST_STEP / camera.zoom, MOST_STEPS);
    let color = ending_style(trail.status).1.faded((UNCROWDED_STEPS / steps.len() as f32).clamp(0.25, 0.9));
    for [from, to] in steps {
        canvas.line(camera.to_viewport(from.at), camera.to_viewport(to.at), 2.5, color);
    }
}

/// Traps and what cannot be reached always, and with the heat map also the tight jumps.
fn draw_review(gui: &mut Gui, result: &ProofResult, level: &OpenLevel, in_viewport: impl Fn(Vec2) -> Vec2) {
    if level.shows_heat_map {
        level_drawing::draw_heat_map(
            result.review.difficulty.losses(),
            level.editor.camera.zoom,
            &in_viewport,
            gui.canvas,
        );
    }
    for &place in result.unreached.iter().take(MOST_MARKS) {
        draw_mark(
            gui,
            in_viewport(place),
            NoteKind::Unreached.style(),
            "The prover could not reach this.".to_owned(),
        );
    }
    let is_marked =
        |kind: NoteKind| kind == NoteKind::Trap || (kind == NoteKind::TightJump && level.shows_heat_map);
    for note in result.review.notes.iter().filter(|note| is_marked(note.kind)) {
        note.at
            .into_iter()
            .for_each(|at| draw_mark(gui, in_viewport(at), note.kind.style(), note.text.clone()));
    }
}

/// A ring, and a badge that says what it is about.
fn draw_mark(gui: &mut Gui, at: Vec2, (color, icon): (Color, Sprite), help: String) {
    let badge = Rect::around(at + Vec2::new(20.0, -22.0), 26.0, 26.0);
    gui.canvas.stretch(common::art::RING, Rect::around(at, RING_SIDE, RING_SIDE), color);
    icon.within(badge).draw(gui.canvas);
    gui.region(badge, None, help);
}
