//! The card that says whether the level can be won, and why.

use fairground_rules::{geometry::Rect, solver::prover::Verdict};
use fairground_ui::{
    draw::Color,
    ease,
    text::Text,
    widgets::{Button, compact_controls::BUTTON_COLOR, theme},
};
use fairground_views::api::Mood;
use glam::Vec2;

use super::problem_list;
use crate::{
    editor::{
        analysis::Analysis,
        buttons::{CommandButton, GHOST_BUTTONS},
        commands::{self, Command},
        ghost::{Ghost, GhostCommand, GhostSource},
        gui::{Gui, Panel, Tooltip},
        layout::{FINGERTIP, SIDEBAR},
        state::{InspectorPage, Lists, Model},
    },
    jobs::ProofStatus,
};

const AREA: Rect = Rect::new(SIDEBAR.min.x, 548.0, 264.0, 164.0);
const HEADING: Rect = Rect::new(AREA.min.x, AREA.min.y + 4.0, 264.0, 34.0);
/// With warnings to list, there is room for a line of the reason and no more.
const SHORT_REASON: Rect = Rect::new(AREA.min.x + 8.0, HEADING.max.y - 4.0, 248.0, 34.0);
const REASON: Rect = Rect::new(AREA.min.x + 8.0, HEADING.max.y, 248.0, 60.0);
const MASCOT_FEET: Vec2 = Vec2::new(AREA.min.x + 54.0, AREA.max.y - 7.0);
const WATCH: Rect = Rect::new(AREA.min.x + 106.0, AREA.max.y - 48.0, 106.0, 36.0);
const ENCOURAGEMENT: Rect = Rect { min: Vec2::new(WATCH.min.x, REASON.max.y), max: AREA.max };
const ROUTE: Rect = Rect::new(WATCH.max.x + 4.0, WATCH.min.y, 40.0, 36.0);
const TOUCH_WATCH: Rect = Rect::new(AREA.min.x + 100.0, AREA.max.y - 62.0, 100.0, FINGERTIP);
const TOUCH_ROUTE: Rect = Rect::new(TOUCH_WATCH.max.x + 2.0, TOUCH_WATCH.min.y, FINGERTIP, FINGERTIP);

pub(in crate::editor) struct VerdictCard<'a> {
    pub model: &'a Model,
    pub lists: &'a Lists,
    pub analysis: &'a Analysis,
    pub ghost: &'a Ghost,
}

impl VerdictCard<'_> {
    pub fn show(&self, gui: &mut Gui) {
        gui.begin_panel(Panel::Verdict);
        theme::WELL.draw(gui.canvas, AREA, Color::WHITE);
        let (status, problems) = (self.analysis.proof_status(), self.analysis.problems());
        show_heading(status, gui);
        let reason = status.reason();
        let reason = Text::body(&reason, 15.0).color(theme::CREAM).centered();
        let show_problems = |gui: &mut Gui, top: f32, bottom: f32| {
            let list =
                Rect { min: Vec2::new(AREA.min.x + 7.0, top), max: Vec2::new(AREA.max.x - 7.0, bottom) };
            problem_list::show(gui, list, problems, &self.model.draft, self.lists);
        };
        if self.analysis.has_errors() {
            show_problems(gui, HEADING.max.y, AREA.max.y - 5.0);
            if problems.len() == 1 {
                self.draw_mascot(status, gui);
                let words = Text::body("Put that right, and it can be played.", 15.0).color(theme::LILAC);
                words.draw_wrapped(gui.canvas, ENCOURAGEMENT.grown(-6.0));
            }
            return;
        }
        if problems.is_empty() {
            self.draw_mascot(status, gui);
            reason.draw_wrapped(gui.canvas, REASON);
            gui.handle(REASON, Command::OpenPage(InspectorPage::Review));
        } else if gui.is_touch() {
            show_problems(gui, HEADING.max.y, TOUCH_WATCH.min.y);
        } else {
            reason.draw_wrapped(gui.canvas, SHORT_REASON);
            show_problems(gui, SHORT_REASON.max.y + 2.0, WATCH.min.y);
        }
        self.show_buttons(gui);
    }

    fn draw_mascot(&self, status: ProofStatus, gui: &mut Gui) {
        let mood = match status.result().map(|result| result.verdict) {
            _ if status.result().is_some_and(|result| result.is_won()) && status.warning().is_none() => {
                Mood::Cheer
            }
            Some(Verdict::Unbeatable) => Mood::Sad,
            _ => Mood::Idle,
        };
        let mascot = &self.model.stall.mascot;
        gui.canvas.zoomed(0.35, MASCOT_FEET, |canvas| mascot.draw(canvas, Vec2::ZERO, mood, gui.time));
    }

    fn show_buttons(&self, gui: &mut Gui) {
        let ([_, prover, .., route], run) = (&GHOST_BUTTONS, self.analysis.prover_run());
        let watch = match self.ghost.source() {
            Some(GhostSource::Prover) if !self.ghost.is_unwatched(run) => GhostCommand::PlayOrPause,
            _ => GhostCommand::Toggle(GhostSource::Prover),
        };
        let button = Button::new("Watch", gui.by_device(WATCH, TOUCH_WATCH))
            .with_icon(prover.icon)
            .color(BUTTON_COLOR);
        let entry = CommandButton { command: commands::ghost(watch), name: "Watch", ..*prover };
        gui.command_button(button.enabled(self.ghost.is_enabled(watch, run.is_some())), &entry);
        if route.command.applies_to(self.model.draft.game()) {
            let color = if self.analysis.is_route_shown { theme::GOLD } else { BUTTON_COLOR };
            let area = gui.by_device(ROUTE, TOUCH_ROUTE);
            gui.command_button(Button::icon(route.icon, 0.0, area).color(color), route);
        }
    }
}

fn show_heading(status: ProofStatus, gui: &mut Gui) {
    let title = Text::display(status.title(), 20.0).color(status.color()).within(190.0);
    let start = HEADING.center() - Vec2::X * (title.width(gui.canvas) / 2.0 - 18.0);
    let sway = if matches!(status, ProofStatus::Pending) { 0.3 * ease::wave(gui.time, 0.8) } else { 0.0 };
    status.icon().at(start - Vec2::X * 22.0).scaled(0.9).rotated(sway).draw(gui.canvas);
    title.draw(gui.canvas, start);
    if gui.is_hovered(HEADING) {
        let meaning = match status.result().map(|result| result.verdict) {
            _ if status.result().is_some_and(|result| result.is_after_loss) => {
                "Watch shows the run that is lost. Win it yourself in one run, and that is proof."
            }
            Some(Verdict::Beatable) => "A run has been found that wins. The Review page says how it plays.",
            Some(Verdict::Unbeatable) => "It is certain that no run wins.",
            Some(Verdict::Undecided) => {
                "No win was found, and none was ruled out. Win it yourself, and that is proof."
            }
            None => "After every change, the prover plays your level to see whether it can be won.",
        };
        gui.tooltip(HEADING, Tooltip::new(status.title(), "", &format!("{}\n{meaning}", status.reason())));
    }
}
