//! The verdict, the review and the problems.

use fairground_app::{
    assets::editor::art,
    editor::{display_name, problem_icon, problem_summary},
    jobs::{Note, ProofStatus, ReviewResult},
};
use fairground_rules::{
    Level,
    geometry::Rect,
    level::Problem,
    solver::{
        difficulty::PLAYERS,
        review::{Medal, MedalReach},
    },
};
use fairground_ui::{
    common,
    draw::{Color, Sprite},
    widgets::{hud, theme},
};

use super::{
    Action,
    gui::{DIM, Gui, ROW_HEIGHT, SUNKEN, column, take_left, take_right},
};
use crate::{
    campaign::{Campaign, Reviewed, Row},
    editing::EditCommand,
    open_level::{OpenLevel, RunCommand},
};

const REASON_HEIGHT: f32 = 38.0;
const BAR_HEIGHT: f32 = 18.0;
const NOTE_HEIGHT: f32 = 42.0;

pub(super) fn show(gui: &mut Gui, level: &OpenLevel) {
    let (status, problems) = (level.proof_status(), level.analysis.problems());
    let review = show_summary(gui, status, level.editor.draft.level());
    let row = gui.take_top(ROW_HEIGHT + 2.0);
    let scores =
        [Medal::Silver, Medal::Gold].map(|medal| medal.score_in(level.editor.draft.level()).unwrap_or(0));
    let fair = review.and_then(|review| review.fair_medals).filter(|fair| [fair.silver, fair.gold] != scores);
    let help = fair.map(|fair| {
        let (silver, gold) = (hud::grouped(fair.silver), hud::grouped(fair.gold));
        format!("Silver at {silver}, for a middling win, and gold at {gold}, for one of the best.")
    });
    let action = fair.map(|_| Action::Run(RunCommand::SetFairMedals));
    gui.button(column(row, 0, 2), "Set fair medals", false, action, &help.unwrap_or_default());
    let help = "Show where the bots lose, in red, and the jumps that allow the least error.";
    gui.button(
        column(row, 1, 2),
        "Heat map",
        level.shows_heat_map,
        Some(Action::Run(RunCommand::ToggleHeatMap)),
        help,
    );

    let notes = review.map_or(&[][..], |review| &review.notes);
    if problems.is_empty() && notes.is_empty() {
        let is_done = review.is_some_and(|review| review.activity().is_none());
        return gui.placeholder(if is_done {
            "No problems, and the review has no notes."
        } else {
            "No problems."
        });
    }
    gui.list(NOTE_HEIGHT, problems.len() + notes.len(), None, |gui, index, row| {
        match index.checked_sub(problems.len()) {
            None => show_problem(gui, row, &problems[index]),
            Some(index) => show_note(gui, row, &notes[index], Some(Action::Run(RunCommand::ShowNote(index)))),
        }
    });
}

/// That of the first level that is selected in a campaign's table.
pub(super) fn show_selected(gui: &mut Gui, campaign: &Campaign) {
    let Some(row @ Row { draft: Ok(draft), .. }) = campaign.rows.iter().find(|row| row.is_selected) else {
        return gui.placeholder("Tick a level for its review.");
    };
    let notes = show_summary(gui, status_of(row), draft.level()).map_or(&[][..], |review| &review.notes);
    gui.list(NOTE_HEIGHT, notes.len(), None, |gui, index, row| show_note(gui, row, &notes[index], None));
}

pub(super) fn status_of(row: &Row) -> ProofStatus<'_> {
    match (&row.review, &row.draft) {
        (Some(Reviewed(Some(result))), _) => ProofStatus::Done(result),
        (None, Ok(_)) => ProofStatus::Pending,
        _ => ProofStatus::Unplayable,
    }
}

/// The verdict's shape and its heading.
pub(super) fn draw_verdict(gui: &mut Gui, mut area: Rect, status: ProofStatus, size: f32) {
    let icon = take_left(&mut area, size + 12.0);
    status
        .icon()
        .within(Rect::around(icon.center() + glam::Vec2::X * 3.0, size + 4.0, size + 4.0))
        .draw(gui.canvas);
    gui.sized_label(area, status.title(), size, status.color());
}

/// A medal, its score, and whether it can be had.
pub(super) fn draw_medal(
    gui: &mut Gui,
    mut area: Rect,
    medal: Medal,
    level: &Level,
    review: Option<&ReviewResult>,
) {
    let (score, side) = (medal.score_in(level), area.size().y.min(ROW_HEIGHT));
    let reach =
        review.and_then(|review| review.medals.iter().find(|check| check.medal == medal)).map(|it| it.reach);
    let (icon, help): (Option<Sprite>, &str) = match reach {
        _ if score.is_none() => (None, "every clear earns it"),
        Some(MedalReach::Earned) => (Some(art::BEATABLE), "a run has been found that earns it"),
        Some(MedalReach::Impossible(_)) => (Some(art::UNBEATABLE), "it is certain that no run earns it"),
        Some(MedalReach::NotReached(_)) => (Some(art::UNDECIDED), "no run was found that earns it"),
        None => (None, "it has not been tried"),
    };
    gui.region(area, None, format!("{}: {help}.", display_name(&medal.to_string())));
    let picture = common::art::MEDAL[if medal == Medal::Gold { 2 } else { 1 }];
    picture.within(take_left(&mut area, side).grown(-1.0)).draw(gui.canvas);
    let words = score.map_or_else(|| "Not set".to_owned(), hud::grouped);
    gui.label(take_left(&mut area, 66.0), &words, if score.is_some() { theme::CREAM } else { DIM });
    icon.into_iter().for_each(|icon| icon.within(take_left(&mut area, 16.0)).draw(gui.canvas));
}

/// A bar that is filled from the left.
pub(super) fn draw_share(gui: &mut Gui, area: Rect, share: f32, color: Color) {
    let bar = Rect::around(area.center(), area.size().x, 8.0);
    gui.canvas.fill(bar, SUNKEN);
    gui.canvas.fill(Rect { max: bar.max.with_x(bar.min.x + share * bar.size().x), ..bar }, color);
}

/// Everything keeps its place while the review fills in.
fn show_summary<'a>(gui: &mut Gui, status: ProofStatus<'a>, level: &Level) -> Option<&'a ReviewResult> {
    let review = status.result().map(|result| &result.review);
    let (heading, reason) = (gui.take_top(ROW_HEIGHT + 4.0), gui.take_top(REASON_HEIGHT));
    draw_verdict(gui, heading, status, 18.0);
    gui.paragraph(reason, &status.reason(), theme::CREAM);

    let (line, played) =
        (gui.take_top(ROW_HEIGHT - 4.0), review.filter(|review| review.difficulty.seeds() > 0));
    let words = played.map_or_else(
        || "Difficulty".to_owned(),
        |review| format!("Difficulty {} of 100: {}", review.difficulty.rating(), review.difficulty.grade()),
    );
    gui.region(line, None, "The share of runs that three bots with human limits fail.");
    gui.label(line, &words, if played.is_some() { theme::GOLD } else { DIM });
    for (player, (name, _)) in PLAYERS.into_iter().enumerate() {
        let mut row = gui.take_top(BAR_HEIGHT);
        let share =
            played.map(|review| review.difficulty.wins()[player] as f32 / review.difficulty.seeds() as f32);
        gui.label(take_left(&mut row, 84.0), &display_name(name), DIM);
        let words = share.map(|share| format!("wins {:.0}%", 100.0 * share)).unwrap_or_default();
        gui.label(take_right(&mut row, 86.0), &words, theme::CREAM);
        draw_share(gui, row, share.unwrap_or(0.0), theme::GREEN);
    }
    let row = gui.take_top(ROW_HEIGHT + 6.0).grown(-3.0);
    for (index, medal) in [Medal::Silver, Medal::Gold].into_iter().enumerate() {
        draw_medal(gui, column(row, index, 2), medal, level, review);
    }
    review
}

fn show_problem(gui: &mut Gui, row: Rect, problem: &Problem) {
    let action = Action::Edit(EditCommand::ShowProblem(problem.clone()));
    show_entry(gui, row, problem_icon(problem), &problem_summary(problem), Some(action));
    gui.region(row, None, problem.to_string());
}

fn show_note(gui: &mut Gui, mut row: Rect, note: &Note, action: Option<Action>) {
    if note.run.is_some() && action.is_some() {
        let button = take_right(&mut row, 58.0).grown(-2.0);
        gui.button(button, "Watch", false, action.clone(), "Watch a run that leads into it.");
    }
    show_entry(gui, row, note.kind.style().1, &note.text, action.filter(|_| note.at.is_some()));
}

fn show_entry(gui: &mut Gui, mut row: Rect, icon: Sprite, words: &str, action: Option<Action>) {
    gui.row(row, false, action, words);
    icon.within(take_left(&mut row, 28.0).grown(-4.0)).draw(gui.canvas);
    gui.paragraph(row, words, theme::CREAM);
}
