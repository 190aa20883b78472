//! How a problem looks, in the list and on the level.

use fairground_rules::level::{Place, Problem, Severity};
use fairground_ui::{draw::Sprite, widgets::sentence};

use super::Tooltip;
use crate::assets::editor::art;

/// That of an error, or of a warning.
pub fn problem_icon(problem: &Problem) -> Sprite {
    if problem.severity == Severity::Error { art::ERROR } else { art::WARNING }
}

pub(in crate::editor) fn problem_tooltip(problem: &Problem) -> Tooltip {
    let title = match problem.severity == Severity::Error {
        true => "This stops the level from being played",
        false => "This is worth a look",
    };
    Tooltip::new(title, "", &format!("{}\n{}", problem_summary(problem), sentence(&problem.remedy)))
}

/// Its place and its cause, as a sentence. The remedy is left out, since it speaks of the file.
pub fn problem_summary(problem: &Problem) -> String {
    match problem.place {
        Place::TopLevel(_) | Place::Cell { .. } => sentence(&problem.cause),
        _ => sentence(&format!("{}: {}", problem.place, problem.cause)),
    }
}
