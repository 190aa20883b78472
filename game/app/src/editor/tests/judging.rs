//! The verdict.

use fairground_rules::{Status, solver::prover::Verdict};
use fairground_ui::input::{Action, Click, Event};

use super::{Maker, meadow};
use crate::{
    editor::{Command, ghost::Whose},
    jobs::Standing,
};

impl Maker {
    fn verdict(&self) -> Option<Verdict> {
        self.editor.standing().ruling().map(|ruling| ruling.verdict)
    }

    fn wait_for_verdict(&mut self, verdict: Verdict) {
        self.wait_until(|maker| maker.verdict() == Some(verdict) && !maker.editor.judge.is_at_work());
    }
}

#[test]
fn the_verdict_follows_the_edits_and_an_old_one_is_never_shown_for_a_changed_level() {
    let mut maker = meadow();
    maker.wait_for_verdict(Verdict::Beatable);
    maker.drag_cells(&[(6, 0), (6, 1)]);
    maker.wait_until(|maker| {
        assert_ne!(maker.verdict(), Some(Verdict::Beatable));
        maker.verdict().is_some()
    });

    maker.hold(Click::Secondary, &[(24.0, 72.0)]);
    maker.send(&[Event::PointerUp(Click::Secondary)]);
    assert_eq!(maker.verdict(), None);
    maker.wait_until(|maker| matches!(maker.editor.standing(), Standing::Unplayable));
    maker.shortcuts("zz");
    maker.wait_for_verdict(Verdict::Beatable);
}

#[test]
fn one_key_plays_the_winning_run_as_a_ghost_and_another_brings_back_your_own() {
    let mut maker = meadow();
    maker.run_right(Action::Next, 20);
    maker.wait_for_verdict(Verdict::Beatable);
    maker.type_text("w");
    assert!(maker.editor.ghost.is_playing && maker.editor.ghost.whose() == Some(Whose::Provers));
    assert_eq!(maker.ghost().1.status, Status::Won);
    maker.type_text("y");
    assert_eq!(maker.ghost().1.status, Status::Playing);
    maker.type_text("y");
    assert!(maker.editor.ghost.seen.is_none());
}

#[test]
fn what_a_game_has_no_use_for_is_removed_from_the_list_of_problems() {
    let mut maker = Maker::of_file(r#"game: "bounce", grid: ["..."], words: ["stray"]"#);
    let problems = |maker: &Maker| maker.editor.findings.as_ref().map(|findings| findings.problems.len());
    for left in [2, 1] {
        maker.wait_until(|maker| problems(maker) == Some(left));
        maker.click(Command::Clear(0));
    }
    assert!(maker.level().grid.is_empty() && maker.level().words.is_empty());
}
