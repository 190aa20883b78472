//! A ring and a badge on the level for each problem that has a place.

use fairground_rules::{
    edit::Draft,
    geometry::Rect,
    level::{Problem, Severity},
};
use fairground_ui::{common, ease, widgets::theme};
use glam::Vec2;

use crate::editor::{
    gui::{Gui, problem_icon, problem_tooltip},
    state::Camera,
};

/// More problems than this are listed, and not marked.
const MAX_MARKERS: usize = 200;

pub(super) fn show(gui: &mut Gui, problems: &[Problem], draft: &Draft, camera: Camera) {
    for (problem, place) in problems.iter().take(MAX_MARKERS).filter_map(|it| Some((it, draft.locate(it)?))) {
        let (at, side) = (camera.to_field(place), 50.0 + 5.0 * ease::wave(gui.time, 0.9));
        let color = if problem.severity == Severity::Error { theme::RED } else { theme::GOLD };
        gui.canvas.stretch(common::art::RING, Rect::around(at, side, side), color);
        let badge = Rect::around(at + Vec2::new(20.0, -22.0), 26.0, 26.0);
        problem_icon(problem).within(badge).draw(gui.canvas);
        if gui.is_hovered(badge) {
            gui.tooltip(badge, problem_tooltip(problem));
        }
    }
}
