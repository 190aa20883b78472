//! The splash, the password screen and the lock, as a player meets them.

use fairground_rules::Session;
use fairground_storage::BuiltIn;
use tempfile::tempdir;

use super::*;
use crate::{progress::Record, screens};

const HELP_BUTTON: (f32, f32) = (170.0, 676.0);

#[test]
fn the_splash_lasts_ten_to_fifteen_seconds() {
    // While it lasts, typing is not heard and Enter only skips it, so three lines do not make an account.
    for (seconds, expected) in [(10.0, None), (15.0, Some("a"))] {
        let home = tempdir().unwrap();
        let mut visitor = arrive(home.path(), "");
        visitor.wait(seconds);
        enter(&mut visitor, &["a", "b", "b"]);
        assert_eq!(player(&visitor), expected);
    }
}

#[test]
fn a_button_shows_and_hides_a_character_with_instructions_and_the_splash_waits() {
    let home = tempdir().unwrap();
    let mut visitor = arrive(home.path(), "");
    let mut quads_after_click = |seconds: f32| {
        visitor.click(HELP_BUTTON.0, HELP_BUTTON.1);
        visitor.wait(seconds);
        picture(&visitor).len() / 4
    };
    let (shown, hidden) = (quads_after_click(20.0), quads_after_click(0.4));
    assert!(shown > hidden + 400, "{shown} and {hidden}");
}

#[test]
fn the_game_does_not_begin_until_the_password_is_right() {
    let home = tempdir().unwrap();
    sign_up(home.path(), "");
    let mut visitor = arrive(home.path(), "");
    enter(&mut visitor, &["", " ADA ", "", "", "no", &PASSWORD.to_lowercase(), "nor this"]);
    assert_eq!(player(&visitor), None);
    enter(&mut visitor, &[PASSWORD]);
    assert_eq!(player(&visitor), Some("ada"));
}

#[test]
fn there_are_four_guesses_at_most_however_often_the_game_is_restarted() {
    let home = tempdir().unwrap();
    sign_up(home.path(), "");
    for password in ["one", "two", "three", "four", PASSWORD] {
        let mut visitor = arrive(home.path(), "");
        enter(&mut visitor, &["", "Ada", password]);
        assert_eq!(player(&visitor), None);
    }
}

#[test]
fn a_new_password_must_be_typed_the_same_twice() {
    let home = tempdir().unwrap();
    let mut visitor = arrive(home.path(), "");
    enter(&mut visitor, &["", "Ada", "one", "two", "two"]);
    assert_eq!(player(&visitor), None);
    enter(&mut visitor, &["two"]);
    assert_eq!(player(&visitor), Some("ada"));
}

#[test]
fn the_password_is_masked() {
    let [narrow, wide] = ["iiii", "WWWW"].map(|password| {
        let home = tempdir().unwrap();
        let mut visitor = arrive(home.path(), "");
        enter(&mut visitor, &["", "Ada"]);
        visitor.type_text(password);
        picture(&visitor)
    });
    assert_eq!(narrow, wide);
}

#[test]
fn the_mouse_alone_can_sign_in() {
    let home = tempdir().unwrap();
    let mut visitor = arrive(home.path(), "");
    let [skip, q, w, erase, next] =
        [(1130.0, 676.0), (530.0, 455.0), (586.0, 455.0), (1060.0, 543.0), (680.0, 616.0)];
    for (x, y) in [skip, q, w, w, erase, next, w, next, w, next] {
        visitor.click(x, y);
    }
    assert_eq!(player(&visitor), Some("qw"));
}

#[test]
fn a_reset_costs_that_players_scores_and_unfinished_runs_and_nobody_elses() {
    let home = tempdir().unwrap();
    let mut visitor = sign_up(home.path(), "");
    let keys = ["luxor/first-steps", "quiz/afl@ada", "quiz/afl@bo@ada", "quiz/own-1@ada"];
    let replay = Session::start(&BuiltIn::find("quiz/afl").unwrap().load(), 1).replay();
    for key in keys {
        visitor
            .app
            .context
            .change_profile(|profile| profile.improve(key, Record { score: 5, medals: 1, is_helped: false }));
        visitor.app.context.save_unfinished(key, &replay);
    }
    let mut visitor = arrive(home.path(), "");
    enter(&mut visitor, &["", "Ada"]);
    visitor.press(&[Action::Next, Action::Confirm, Action::Next, Action::Confirm]);
    enter(&mut visitor, &["new", "new"]);
    assert_eq!(player(&visitor), Some("ada"));
    let context = &visitor.app.context;
    assert_eq!(context.profile.records.keys().collect::<Vec<&String>>(), [keys[0], keys[2]]);
    assert_eq!(keys.map(|key| context.has_unfinished(key)), [true, false, true, false]);
}

#[test]
fn continue_passes_the_gate_too() {
    let home = tempdir().unwrap();
    let mut visitor = sign_up(home.path(), "");
    enter(&mut visitor, &["", ""]);
    visitor.wait(1.0);
    let left_at = visitor.quit().outcome();

    let mut visitor = Visitor::arrive(home.path(), screens::menu());
    enter(&mut visitor, &["", "", "Ada"]);
    assert_eq!(player(&visitor), None);
    enter(&mut visitor, &[PASSWORD]);
    assert_eq!((player(&visitor).is_some(), visitor.quit().outcome()), (true, left_at));
}

#[test]
fn escape_leads_back_to_the_menu() {
    let home = tempdir().unwrap();
    for lines in [&[][..], &["", "Ada"]] {
        let mut visitor = arrive(home.path(), "");
        enter(&mut visitor, lines);
        visitor.press(&[Action::Back]);
        assert!(!visitor.app.context.is_alone);
    }
}

#[test]
fn every_screen_of_the_gate_is_animated() {
    let home = tempdir().unwrap();
    sign_up(home.path(), "");
    let mut visitor = arrive(home.path(), "");
    for lines in [&[][..], &[""], &["Ada"], &["one", "two", "three", "four"]] {
        enter(&mut visitor, lines);
        assert_moves(&mut visitor);
    }
}
