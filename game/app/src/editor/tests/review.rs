//! The review's page, and what it does to the verdict.

use fairground_rules::{Status, solver::review::Medal};

use super::Harness;
use crate::{
    editor::{
        commands::{self, Command, ScreenCommand},
        ghost::{GhostCommand, GhostSource},
        state::InspectorPage,
    },
    jobs::{NoteKind, ReviewResult},
};

const YARD: &str = r#"game: "snake", grid: ["..........", "..S.......", "..........", ".........."]"#;

impl Harness {
    fn reviewed(&mut self) -> &ReviewResult {
        self.wait_until(|harness| !harness.editor.analysis.prover.is_busy());
        self.editor.analysis.review().unwrap()
    }

    fn verdict_title(&self) -> &'static str {
        self.editor.analysis.proof_status().title()
    }

    fn medal_scores(&self) -> [Option<u32>; 2] {
        [Medal::Silver, Medal::Gold].map(|medal| medal.score_in(self.level()))
    }
}

#[test]
fn a_gold_that_cannot_be_had_takes_the_tick_away_until_one_press_sets_fair_medals() {
    let mut harness =
        Harness::of_file(&format!(r#"{YARD}, settings: {{"apples": 5, "three_star_score": 900}}"#));
    assert_eq!(harness.reviewed().warning().unwrap().kind, NoteKind::Medal);
    assert_eq!(harness.verdict_title(), "Unfair medal");

    harness.click(Command::OpenPage(InspectorPage::Review));
    harness.click(Command::Screen(ScreenCommand::SetFairMedals));
    assert_eq!(harness.medal_scores(), [Some(45), Some(50)]);
    assert!(harness.reviewed().warning().is_none());
    assert_eq!(harness.verdict_title(), "Beatable");
    harness.shortcuts("z");
    assert_eq!(harness.medal_scores(), [None, Some(900)]);
}

#[test]
fn a_level_that_every_bot_loses_is_said_to_be_for_a_machine_alone() {
    let grid = ["..S#..", "......", "......", "......"];
    let settings = r#"{"apples": 8, "speed": 30, "ready_seconds": 0}"#;
    let mut harness = Harness::of_file(&format!(r#"game: "snake", settings: {settings}, grid: {grid:?}"#));
    assert!(harness.reviewed().warning().unwrap().text.starts_with("Only a machine can win this"));
    // It starts facing a wall, and that warning leaves room for Watch.
    assert_eq!(harness.editor.analysis.problems().len(), 1);
    harness.click(commands::ghost(GhostCommand::Toggle(GhostSource::Prover)));
    assert_eq!(harness.editor.ghost.source(), Some(GhostSource::Prover));
}

#[test]
fn a_trap_is_marked_and_a_press_on_its_note_plays_a_run_into_it() {
    let grid = [
        "............",
        "S..........G",
        "####..######",
        "####..######",
        "####..######",
        "####..######",
        "############",
    ];
    let mut harness = Harness::of_file(&format!(r#"game: "platformer", grid: {grid:?}"#));
    let cell_size = harness.editor.workspace.model.draft.game().cell_size;
    let note = harness.reviewed().notes[0].clone();
    let cell = (note.at.unwrap() / cell_size).as_uvec2();
    assert!(note.kind == NoteKind::Trap && (4..6).contains(&cell.x) && cell.y >= 2, "{cell}");
    assert_eq!(harness.verdict_title(), "Has a trap");

    harness.click(Command::OpenPage(InspectorPage::Review));
    harness.click(Command::Screen(ScreenCommand::GoToNote(0)));
    assert!(harness.editor.ghost.is_playing() && harness.editor.ghost.source() == Some(GhostSource::Review));
    assert_eq!(harness.ghost().1.status, Status::Playing);
}
