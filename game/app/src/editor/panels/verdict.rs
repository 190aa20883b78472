//! The card that says whether the level can be won, and why.

use fairground_rules::{geometry::Rect, solver::prover::Verdict};
use fairground_ui::{draw::Color, ease, text::Text, widgets::theme};
use fairground_views::api::Mood;
use glam::Vec2;

use super::{PLAIN, Panel, SIDE, Tip};
use crate::{
    editor::{
        Command, Editor,
        commands::{Control, GHOST},
        ghost::{GhostCommand, Whose},
    },
    jobs::ProofStatus,
};

const AREA: Rect = Rect::new(SIDE.min.x, 548.0, 264.0, 164.0);
const HEADING: Rect = Rect::new(AREA.min.x, AREA.min.y + 4.0, 264.0, 34.0);
/// With problems to list, there is room for a short reason and no more.
const SHORT_REASON: Rect = Rect::new(AREA.min.x + 12.0, HEADING.max.y, 240.0, 40.0);
const REASON: Rect = Rect::new(AREA.min.x + 8.0, HEADING.max.y, 248.0, 60.0);
const HOST_FEET: Vec2 = Vec2::new(AREA.min.x + 54.0, AREA.max.y - 7.0);
const WATCH: Rect = Rect::new(AREA.min.x + 106.0, AREA.max.y - 48.0, 106.0, 36.0);
const ENCOURAGEMENT: Rect = Rect { min: Vec2::new(WATCH.min.x, REASON.max.y), max: AREA.max };
const ROUTE: Rect = Rect::new(WATCH.max.x + 4.0, WATCH.min.y, 40.0, 36.0);

impl Editor {
    pub(super) fn show_verdict(&self, panel: &mut Panel) {
        theme::WELL.draw(panel.canvas, AREA, Color::WHITE);
        let standing = self.standing();
        show_heading(standing, panel);
        let reason = standing.reason();
        let reason = Text::body(&reason, 15.0).color(theme::CREAM).centered();
        let list =
            |top: f32| Rect { min: Vec2::new(AREA.min.x + 7.0, top), max: AREA.max - Vec2::new(7.0, 5.0) };
        match self.validation.latest() {
            Some(findings) if findings.has_errors() => {
                self.show_problems(panel, findings, list(HEADING.max.y));
                if findings.problems.len() == 1 {
                    self.show_host(standing, panel);
                    let words = Text::body("Put that right, and it can be played.", 15.0).color(theme::LILAC);
                    words.draw_wrapped(panel.canvas, ENCOURAGEMENT.grown(-6.0));
                }
            }
            Some(findings) if !findings.problems.is_empty() => {
                reason.draw_wrapped(panel.canvas, SHORT_REASON);
                self.show_problems(panel, findings, list(SHORT_REASON.max.y + 2.0));
            }
            _ => {
                self.show_host(standing, panel);
                reason.draw_wrapped(panel.canvas, REASON);
                self.show_verdict_buttons(panel);
            }
        }
    }

    fn show_host(&self, standing: ProofStatus, panel: &mut Panel) {
        let mood = match standing.result().map(|result| result.verdict) {
            Some(Verdict::Beatable) => Mood::Cheer,
            Some(Verdict::Unbeatable) => Mood::Sad,
            _ => Mood::Idle,
        };
        panel
            .canvas
            .zoomed(0.35, HOST_FEET, |canvas| self.stall.mascot.draw(canvas, Vec2::ZERO, mood, panel.time));
    }

    fn show_verdict_buttons(&self, panel: &mut Panel) {
        let [_, provers, .., route] = &GHOST;
        let is_on_show = self.ghost.whose() == Some(Whose::Provers) && !self.has_run_to_watch();
        let command =
            if is_on_show { Command::Ghost(GhostCommand::PlayOrPause) } else { provers.command.clone() };
        self.show_labelled(panel, &Control { command, name: "Watch", ..*provers }, WATCH, PLAIN);
        if route.command.suits(self.draft.game()) {
            self.show_control(panel, route, ROUTE);
        }
    }
}

fn show_heading(standing: ProofStatus, panel: &mut Panel) {
    let word = Text::display(standing.title(), 20.0).color(standing.color()).within(190.0);
    let start = HEADING.center() - Vec2::X * (word.width(panel.canvas) / 2.0 - 18.0);
    let sway = if matches!(standing, ProofStatus::Pending) { 0.3 * ease::wave(panel.time, 0.8) } else { 0.0 };
    standing.icon().at(start - Vec2::X * 22.0).scaled(0.9).rotated(sway).draw(panel.canvas);
    word.draw(panel.canvas, start);
    if panel.is_hovered(HEADING) {
        let meaning = match standing.result().map(|result| result.verdict) {
            Some(Verdict::Beatable) => "A run has been found that wins. It may still be hard for a person.",
            Some(Verdict::Unbeatable) => "It is certain that no run wins.",
            Some(Verdict::Undecided) => {
                "No win was found, and none was ruled out. Win it yourself, and that is proof."
            }
            None => "After every change, the prover plays your level to see whether it can be won.",
        };
        panel.tip(HEADING, Tip::new(standing.title(), "", &format!("{}\n{meaning}", standing.reason())));
    }
}
