//! The splash, the password screen and the lock, as a player meets them.

use fairground_rules::Session;
use fairground_storage::BuiltIn;
use tempfile::tempdir;

use super::*;
use crate::{progress::Record, screens};

const HELP_BUTTON: (f32, f32) = (170.0, 676.0);

#[test]
fn the_splash_lasts_ten_to_fifteen_seconds() {
    // While it lasts, typing is ignored and Enter only skips it, so three lines do not make an account.
    for (seconds, expected) in [(10.0, None), (15.0, Some("a"))] {
        let home = tempdir().unwrap();
        let mut tester = launch(home.path(), "");
        tester.wait(seconds);
        enter(&mut tester, &["a", "b", "b"]);
        assert_eq!(player(&tester), expected);
    }
}

#[test]
fn a_button_shows_and_hides_a_character_with_instructions_and_the_splash_waits() {
    let home = tempdir().unwrap();
    let mut tester = launch(home.path(), "");
    let mut quads_after_click = |seconds: f32| {
        tester.click(HELP_BUTTON.0, HELP_BUTTON.1);
        tester.wait(seconds);
        picture(&tester).len() / 4
    };
    let (shown, hidden) = (quads_after_click(20.0), quads_after_click(0.4));
    assert!(shown > hidden + 400, "{shown} and {hidden}");
}

#[test]
fn the_game_does_not_begin_until_the_password_is_right() {
    let home = tempdir().unwrap();
    sign_up(home.path(), "");
    let mut tester = launch(home.path(), "");
    enter(&mut tester, &["", " ADA ", "", "", "no", &PASSWORD.to_lowercase(), "nor this"]);
    assert_eq!(player(&tester), None);
    enter(&mut tester, &[PASSWORD]);
    assert_eq!(player(&tester), Some("ada"));
}

#[test]
fn there_are_four_guesses_at_most_however_often_the_game_is_restarted() {
    let home = tempdir().unwrap();
    sign_up(home.path(), "");
    for password in ["one", "two", "three", "four", PASSWORD] {
        let mut tester = launch(home.path(), "");
        enter(&mut tester, &["", "Ada", password]);
        assert_eq!(player(&tester), None);
    }
}

#[test]
fn a_new_password_must_be_typed_the_same_twice() {
    let home = tempdir().unwrap();
    let mut tester = launch(home.path(), "");
    enter(&mut tester, &["", "Ada", "one", "two", "two"]);
    assert_eq!(player(&tester), None);
    enter(&mut tester, &["two"]);
    assert_eq!(player(&tester), Some("ada"));
}

#[test]
fn the_password_is_masked() {
    let [narrow, wide] = ["iiii", "WWWW"].map(|password| {
        let home = tempdir().unwrap();
        let mut tester = launch(home.path(), "");
        enter(&mut tester, &["", "Ada"]);
        tester.type_text(password);
        picture(&tester)
    });
    assert_eq!(narrow, wide);
}

#[test]
fn the_mouse_alone_can_sign_in() {
    let home = tempdir().unwrap();
    let mut tester = launch(home.path(), "");
    let [skip, q, w, erase, next] =
        [(1130.0, 676.0), (530.0, 455.0), (586.0, 455.0), (1060.0, 543.0), (680.0, 616.0)];
    for (x, y) in [skip, q, w, w, erase, next, w, next, w, next] {
        tester.click(x, y);
    }
    assert_eq!(player(&tester), Some("qw"));
}

#[test]
fn a_reset_costs_that_players_scores_and_unfinished_runs_and_nobody_elses() {
    let home = tempdir().unwrap();
    let mut tester = sign_up(home.path(), "");
    let keys = ["luxor/first-steps", "quiz/afl@ada", "quiz/afl@bo@ada", "quiz/own-1@ada"];
    let replay = Session::start(&BuiltIn::find("quiz/afl").unwrap().load(), 1).replay();
    for key in keys {
        tester.app.context.progress.change_profile(move |profile| {
            profile.improve(key, Record { score: 5, medals: 1, is_helped: false })
        });
        tester.app.context.progress.runs.save_unfinished(key, replay.clone());
    }
    tester.app.quit();
    let mut tester = launch(home.path(), "");
    enter(&mut tester, &["", "Ada"]);
    tester.press(&[Action::Next, Action::Confirm, Action::Next, Action::Confirm]);
    enter(&mut tester, &["new", "new"]);
    assert_eq!(player(&tester), Some("ada"));
    let context = &tester.app.context;
    assert_eq!(context.progress.profile.records.keys().collect::<Vec<&String>>(), [keys[0], keys[2]]);
    assert_eq!(keys.map(|key| context.progress.runs.has_unfinished(key)), [true, false, true, false]);
}

#[test]
fn continue_asks_to_sign_in_too() {
    let home = tempdir().unwrap();
    let mut tester = sign_up(home.path(), "");
    enter(&mut tester, &["", ""]);
    tester.wait(1.0);
    let left_at = tester.quit().outcome();

    let mut tester = AppTester::launch(home.path(), screens::menu());
    enter(&mut tester, &["", "", "Ada"]);
    assert_eq!(player(&tester), None);
    enter(&mut tester, &[PASSWORD]);
    assert_eq!((player(&tester).is_some(), tester.quit().outcome()), (true, left_at));
}

#[test]
fn escape_leads_back_to_the_menu() {
    let home = tempdir().unwrap();
    for lines in [&[][..], &["", "Ada"]] {
        let mut tester = launch(home.path(), "");
        enter(&mut tester, lines);
        tester.press(&[Action::Back]);
        assert!(tester.app.context.navigation.has_seen_menu);
    }
}

#[test]
fn every_page_of_sign_in_is_animated() {
    let home = tempdir().unwrap();
    sign_up(home.path(), "");
    let mut tester = launch(home.path(), "");
    for lines in [&[][..], &[""], &["Ada"], &["one", "two", "three", "four"]] {
        enter(&mut tester, lines);
        assert_moves(&mut tester);
    }
}

#[test]
fn the_last_player_need_only_give_a_password_and_anyone_else_just_types_a_name() {
    let home = tempdir().unwrap();
    sign_up(home.path(), "").app.quit();
    let mut tester = launch(home.path(), "");
    enter(&mut tester, &["", "", PASSWORD]);
    assert_eq!(player(&tester), Some("ada"));
    let mut tester = launch(home.path(), "");
    enter(&mut tester, &["", "Bo", PASSWORD, PASSWORD]);
    assert_eq!(player(&tester), Some("bo"));
}
