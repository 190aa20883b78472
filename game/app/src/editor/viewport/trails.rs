//! The prover's route and the ghost, over the level.

use fairground_rules::{Status, TICK_SECONDS, TICKS_PER_SECOND, geometry::Rect};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::theme,
};
use fairground_views::api::Scene;
use glam::Vec2;

use crate::{
    assets::editor::art,
    editor::{
        analysis::Analysis,
        ghost::{Ghost, GhostFrame},
        gui::{Gui, Tooltip},
        layout::VIEWPORT,
        level_drawing::GHOST_TINT,
        state::{Camera, Model},
    },
    jobs::{Dot, ProofResult, ProofStatus, Trail},
};

/// The steps of one trail that are drawn, which bounds its cost.
const MAX_STEPS: usize = 1_200;
/// A trail with more steps in view than this is drawn fainter, so that the level shows through.
const UNCROWDED_STEPS: f32 = 220.0;
/// A route that is fainter than this gives way to a ghost.
const CROWDED_OPACITY: f32 = 0.4;
/// Field pixels in the shortest step that is drawn.
const SHORTEST_STEP: f32 = 6.0;
/// The trail is brightest for this long behind the ghost. A crowded one is clear for twice as long ahead.
const TAIL_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// The opacity of what was found for an older state of the level.
const STALE_OPACITY: f32 = 0.3;
/// A trail that has been behind the edits for longer than this is drawn as stale.
const STALE_AFTER_SECONDS: f32 = 0.2;
/// Field pixels by which the prover's flag flies higher, since both runs often end at one place.
const PROVER_FLAG_LIFT: f32 = 30.0;
/// Seconds between the pulses on a route, and the seconds of the run that each covers.
const PULSE: (f64, f32) = (4.0, 0.35);
/// More unreached things in view than this are not all marked.
const MAX_MARKERS: usize = 200;

/// The word, colour and shape of the end of a run.
pub fn ending_style(status: Status) -> (&'static str, Color, Sprite) {
    match status {
        Status::Won => ("Won", theme::GREEN, art::BEATABLE),
        Status::Lost => ("Lost", theme::PINK, art::UNBEATABLE),
        Status::Playing => ("Unfinished", theme::SKY, art::GHOST),
    }
}

/// The opacity of the ghost and of what is said of it.
pub(in crate::editor) fn ghost_opacity(ghost: &Ghost) -> f32 {
    if ghost.lag() > STALE_AFTER_SECONDS || ghost.error().is_some() { STALE_OPACITY } else { 1.0 }
}

pub(super) struct Trails<'a> {
    pub model: &'a Model,
    pub camera: Camera,
    pub analysis: &'a Analysis,
    pub ghost: &'a Ghost,
}

impl Trails<'_> {
    /// `is_detailed` says whether the level is near enough for its moving things to be drawn.
    pub fn show(&self, is_detailed: bool, gui: &mut Gui) {
        match self.analysis.proof_status().result() {
            _ if !self.is_route_wanted() => {}
            Some(result) => self.show_proof(result, gui),
            None => self.analysis.latest_proof().into_iter().for_each(|old| {
                self.draw_route(&old.route, theme::LILAC.faded(STALE_OPACITY), None, gui.canvas)
            }),
        }
        if let Some(frame) = self.ghost.frame() {
            gui.canvas.tinted(Color::WHITE.faded(ghost_opacity(self.ghost)), |canvas| {
                self.draw_trail(frame, canvas);
                if is_detailed {
                    self.draw_ghost(frame, canvas);
                }
            });
        }
    }

    /// The ends of the runs, which go over the handles.
    pub fn draw_flags(&self, canvas: &mut Canvas) {
        let status = self.analysis.proof_status();
        let failure = status.result().filter(|result| !result.is_won());
        if let Some(end) = failure.and_then(|result| result.route.end()).filter(|_| self.is_route_wanted()) {
            self.draw_flag(end, ("Got this far", status.color(), art::PROVER), PROVER_FLAG_LIFT, canvas);
        }
        if let Some(frame) = self.ghost.frame() {
            canvas.tinted(Color::WHITE.faded(ghost_opacity(self.ghost)), |canvas| {
                self.draw_ends(&frame.trail, canvas)
            });
        }
    }

    /// A long route would hide the ghost's trail, where the two cross and cross again.
    fn is_route_wanted(&self) -> bool {
        let is_crowded = |result: &ProofResult| self.steps_in_view(&result.route).1 < CROWDED_OPACITY;
        self.analysis.is_route_shown
            && !(self.ghost.frame().is_some() && self.analysis.latest_proof().is_some_and(is_crowded))
    }

    fn show_proof(&self, result: &ProofResult, gui: &mut Gui) {
        let color = ProofStatus::Done(result).color();
        self.draw_route(&result.route, color, Some(gui.time), gui.canvas);
        let places = result.unreached.iter().map(|&place| self.camera.to_field(place));
        for at in places.filter(|&at| VIEWPORT.contains(at)).take(MAX_MARKERS) {
            let side = (64.0 * self.camera.zoom).max(20.0);
            let ring = Rect::around(at, side, side);
            gui.canvas.stretch(common::art::RING, ring, theme::PINK);
            art::UNBEATABLE.at(at + Vec2::new(0.36, -0.36) * side).scaled(0.5).draw(gui.canvas);
            if gui.is_hovered(ring) {
                gui.tooltip(ring, Tooltip::new("The prover could not reach this", "", ""));
            }
        }
    }

    /// The steps in view, and the opacity that suits their number.
    fn steps_in_view(&self, trail: &Trail) -> (Vec<[Dot; 2]>, f32) {
        let steps = trail.steps(self.camera.view(), SHORTEST_STEP / self.camera.zoom, MAX_STEPS);
        let opacity = (UNCROWDED_STEPS / steps.len() as f32).min(1.0);
        (steps, opacity)
    }

    /// A line. Given the time, it has pulses that run along it at the pace of the run.
    fn draw_route(&self, route: &Trail, color: Color, time: Option<f64>, canvas: &mut Canvas) {
        let (steps, opacity) = self.steps_in_view(route);
        let ends = |step: &[Dot; 2]| step.map(|dot| self.camera.to_field(dot.at));
        for [from, to] in steps.iter().map(ends).filter(|_| opacity == 1.0 && time.is_some()) {
            canvas.line(from, to, 5.5, theme::INK.faded(0.55));
        }
        // A crowded route has one pulse at a time.
        let period = if opacity < 1.0 { f64::from(route.ticks) * f64::from(TICK_SECONDS) } else { PULSE.0 };
        for step in &steps {
            let age = time
                .map(|time| (time - f64::from(step[0].tick) * f64::from(TICK_SECONDS)).rem_euclid(period));
            let pulse = age.map_or(0.0, |age| (1.0 - age as f32 / PULSE.1).max(0.0));
            let [from, to] = ends(step);
            canvas.line(from, to, 2.5 + 2.0 * pulse, color.mixed(Color::WHITE, pulse).faded(opacity + pulse));
        }
    }

    fn draw_trail(&self, frame: &GhostFrame, canvas: &mut Canvas) {
        let ((steps, opacity), now) = (self.steps_in_view(&frame.trail), frame.session.ticks());
        let mut draw = |dot: &Dot, scale: f32, color: Color| {
            art::HANDLE.at(self.camera.to_field(dot.at)).scaled(scale).tinted(color).draw(canvas)
        };
        for [dot, _] in &steps {
            let (scale, color) = if dot.tick <= now { (0.46, theme::SKY) } else { (0.4, theme::CREAM) };
            draw(dot, scale, color.faded(opacity.max(0.3)));
        }
        if opacity < 1.0 {
            let ahead = frame.trail.during(now + 1..now + 2 * TAIL_TICKS);
            ahead.iter().for_each(|dot| draw(dot, 0.4, theme::CREAM));
        }
        for dot in frame.trail.during(now.saturating_sub(TAIL_TICKS)..now + 1) {
            let freshness = 1.0 - (now - dot.tick) as f32 / TAIL_TICKS as f32;
            let size = (0.46 + 0.25 * freshness) * (self.camera.zoom * 2.0).min(1.0);
            draw(dot, size, theme::SKY.mixed(Color::WHITE, 0.6 * freshness).faded(3.0 * freshness));
        }
    }

    fn draw_ghost(&self, GhostFrame { session, .. }: &GhostFrame, canvas: &mut Canvas) {
        let scene = Scene::at_rest(session);
        canvas.zoomed(self.camera.zoom, self.camera.to_field(Vec2::ZERO), |canvas| {
            if let Some(hero) = (self.model.stall.editor_view.hero)(session) {
                for (scale, color) in [(3.4, theme::SKY), (2.4, Color::WHITE)] {
                    common::art::GLOW.at(hero).scaled(scale).tinted(color).draw(canvas);
                }
            }
            canvas.tinted(GHOST_TINT, |canvas| {
                (self.model.stall.editor_view.movers)(session, &scene, self.camera.view(), canvas)
            });
        });
    }

    fn draw_ends(&self, trail: &Trail, canvas: &mut Canvas) {
        if let Some(from) = self.ghost.run().and_then(|run| run.from) {
            art::PLAY_HERE.at(self.camera.to_field(from) - Vec2::Y * 14.0).scaled(0.8).draw(canvas);
        }
        trail.end().into_iter().for_each(|end| self.draw_flag(end, ending_style(trail.status), 0.0, canvas));
    }

    /// A label on a pole, which stands clear of whoever is at that place.
    fn draw_flag(
        &self,
        place: Vec2,
        (word, color, icon): (&str, Color, Sprite),
        lift: f32,
        canvas: &mut Canvas,
    ) {
        // A fall into a pit ends below the level, where there is nothing to look at.
        let bounds = self.model.draft.extent();
        let foot = self.camera.to_field(place.clamp(bounds.min, bounds.max));
        if !VIEWPORT.grown(8.0).contains(foot) {
            return;
        }
        let text = Text::body(word, 15.0).color(theme::INK);
        let size = Vec2::new(text.width(canvas) + 40.0, 24.0);
        let height = 24.0 + 72.0 * self.camera.zoom.min(1.0) + lift;
        let room = Rect { min: VIEWPORT.min + size / 2.0 + 16.0, max: VIEWPORT.max - size / 2.0 - 8.0 };
        let label = Rect::around((foot - Vec2::Y * height).clamp(room.min, room.max).round(), size.x, size.y);
        canvas.line(foot, label.center(), 2.0, color);
        art::HANDLE.at(foot).scaled(0.7).tinted(color).draw(canvas);
        theme::PILL.draw(canvas, label.grown(2.0), theme::INK);
        theme::PILL.draw(canvas, label, color.mixed(Color::WHITE, 0.35));
        icon.at(label.center().with_x(label.min.x + 14.0)).scaled(0.8).draw(canvas);
        text.draw(canvas, label.center().with_x(label.min.x + 31.0));
    }
}
