//! The live list of what is wrong with the level. A press on a problem goes to it.

use fairground_rules::{
    geometry::Rect,
    level::{Place, Problem, Severity},
};
use fairground_ui::{
    draw::Sprite,
    text::Text,
    widgets::{sentence, theme},
};
use glam::Vec2;

use super::{PLAIN, Pane, Panel, Tip, inspector::left_middle};
use crate::{
    data::editor::art,
    editor::{Command, Editor},
    jobs::ValidationResult,
};

const ROW_HEIGHT: f32 = 40.0;
const BIN_SIDE: f32 = 32.0;

impl Editor {
    pub(super) fn show_problems(&self, panel: &mut Panel, findings: &ValidationResult, list: Rect) {
        for (index, area) in
            panel.rows(&self.browsing, Pane::Problems, list, ROW_HEIGHT, findings.problems.len())
        {
            let problem = &findings.problems[index];
            let is_hovered = panel.spot(area, Command::ShowProblem(index));
            theme::PILL.draw(panel.canvas, area, PLAIN.faded(if is_hovered { 0.9 } else { 0.45 }));
            icon_of(problem).at(left_middle(area, 17.0)).scaled(0.68).draw(panel.canvas);
            let can_be_cleared = self.draft.removal_for(problem).is_some();
            let margin = if can_be_cleared { BIN_SIDE + 4.0 } else { 4.0 };
            let words = Rect { min: area.min.with_x(area.min.x + 34.0), max: area.max - Vec2::X * margin };
            Text::body(&summary(problem), 14.0).color(theme::CREAM).draw_wrapped(panel.canvas, words);
            if is_hovered {
                panel.tip(area, tip_of(problem));
            }
            if can_be_cleared {
                let bin = Rect::around(left_middle(area, area.size().x - 20.0), BIN_SIDE, BIN_SIDE);
                panel.icon_button(bin, art::BIN, Command::Clear(index), "Remove it from the level");
            }
        }
    }
}

pub(in crate::editor) fn icon_of(problem: &Problem) -> Sprite {
    if problem.severity == Severity::Error { art::ERROR } else { art::WARNING }
}

pub(in crate::editor) fn tip_of(problem: &Problem) -> Tip {
    let name = if problem.severity == Severity::Error {
        "This stops the level from being played"
    } else {
        "This is worth a look"
    };
    Tip::new(name, "", &format!("{}\n{}", summary(problem), sentence(&problem.remedy)))
}

fn summary(problem: &Problem) -> String {
    match problem.place {
        Place::TopLevel(_) | Place::Cell { .. } => sentence(&problem.cause),
        _ => sentence(&format!("{}: {}", problem.place, problem.cause)),
    }
}
