//! The verdict.

use fairground_rules::{Status, solver::prover::Verdict};
use fairground_ui::input::{Action, Event, MouseButton};

use super::{Harness, meadow};
use crate::{
    editor::{
        commands::{Command, ScreenCommand},
        ghost::GhostSource,
    },
    jobs::ProofStatus,
};

impl Harness {
    fn verdict(&self) -> Option<Verdict> {
        self.editor.analysis.proof_status().result().map(|result| result.verdict)
    }

    fn wait_for_verdict(&mut self, verdict: Verdict) {
        self.wait_until(|harness| {
            harness.verdict() == Some(verdict) && !harness.editor.analysis.prover.is_busy()
        });
    }
}

#[test]
fn the_verdict_follows_the_edits_and_an_old_one_is_never_shown_for_a_changed_level() {
    let mut harness = meadow();
    harness.wait_for_verdict(Verdict::Beatable);
    harness.drag_cells(&[(6, 0), (6, 1)]);
    harness.wait_until(|harness| {
        assert_ne!(harness.verdict(), Some(Verdict::Beatable));
        harness.verdict().is_some()
    });

    harness.hold(MouseButton::Secondary, &[(24.0, 72.0)]);
    harness.send(&[Event::PointerUp(MouseButton::Secondary)]);
    assert_eq!(harness.verdict(), None);
    harness.wait_until(|harness| matches!(harness.editor.analysis.proof_status(), ProofStatus::Unplayable));
    harness.shortcuts("zz");
    harness.wait_for_verdict(Verdict::Beatable);
}

#[test]
fn one_key_plays_the_winning_run_as_a_ghost_and_another_brings_back_your_own() {
    let mut harness = meadow();
    harness.run_right(Action::Next, 20);
    harness.wait_for_verdict(Verdict::Beatable);
    harness.type_text("w");
    assert!(harness.editor.ghost.is_playing() && harness.editor.ghost.source() == Some(GhostSource::Prover));
    assert_eq!(harness.ghost().1.status, Status::Won);
    harness.type_text("y");
    assert_eq!(harness.ghost().1.status, Status::Playing);
    harness.type_text("y");
    assert!(harness.editor.ghost.frame().is_none());
}

#[test]
fn what_a_game_has_no_use_for_is_removed_from_the_list_of_problems() {
    let mut harness = Harness::of_file(r#"game: "bounce", grid: ["..."], words: ["stray"]"#);
    let problems = |harness: &Harness| {
        harness.editor.analysis.overview().map(|_| harness.editor.analysis.problems().len())
    };
    for left in [2, 1] {
        harness.wait_until(|harness| problems(harness) == Some(left));
        harness.click(Command::Screen(ScreenCommand::RemoveCause(0)));
    }
    assert!(harness.level().grid.is_empty() && harness.level().words.is_empty());
}
