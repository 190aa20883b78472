//! The stall as a player meets it, with no window.

use std::{collections::BTreeSet, fs, path::Path};

use fairground_rules::{
    Level, Session, Status,
    games::word_scramble::{DEAL_TICKS, WordScramble},
    registry,
};
use fairground_storage::Stored;
use fairground_ui::input::{Action, Event};
use fairground_views::stalls::word_scramble::{STALL, history::WordHistory, keyboard};
use glam::Vec2;
use tempfile::tempdir;

use crate::tests::{AppTester, start_screen};

const LIST: &str = r#""ant", "bear", "camel", "donkey", "emu""#;

fn source(words: &str) -> String {
    format!(r#"(format: 1, game: "word-scramble", name: "Test", words: [{words}])"#)
}

/// A run that no screen has touched.
fn session(words: &str) -> Session {
    Session::start(&registry::playable(Level::parse(&source(words)).unwrap()).unwrap(), 1)
}

fn game(session: &Session) -> &WordScramble {
    session.game().unwrap()
}

fn word(session: &Session) -> String {
    game(session).word().iter().collect()
}

/// Someone who has pressed Start Game.
fn begin(home: &Path, words: &str) -> AppTester {
    let mut tester = AppTester::launch(home, start_screen(&source(words)));
    let offers_continue = tester.app.context.progress.profile.last_left.is_some();
    tester.press(if offers_continue { &[Action::Next, Action::Confirm] } else { &[Action::Confirm] });
    tester
}

fn click_letters(tester: &mut AppTester, words: &str, letters: &str) {
    for letter in letters.chars() {
        let Vec2 { x, y } = keyboard::middle(game(&session(words)), letter, None);
        assert!(y > 540.0 && y < 720.0 && x > 0.0 && x < 1280.0, "{letter} lies along the bottom");
        tester.click(x, y);
    }
}

fn wait_for_card(tester: &mut AppTester) {
    tester.wait(STALL.ending_seconds + 0.5);
}

/// The streak, and the longest.
fn streak(tester: &mut AppTester) -> (u32, u32) {
    tester.app.context.saves.load::<WordHistory>();
    tester.wait(0.05);
    let streak = tester.app.context.saves.get::<WordHistory>().unwrap().streak;
    (streak.wins, streak.best)
}

#[test]
fn the_letters_along_the_bottom_are_chosen_by_mouse_click() {
    for (words, letters) in [(r#""array""#, "ray"), (r#""Ёж", "ёж""#, "жё"), (r#""aß αя ñ""#, "aßαяñ")]
    {
        let home = tempdir().unwrap();
        let mut tester = begin(home.path(), words);
        click_letters(&mut tester, words, letters);
        let run = tester.quit().run();
        assert_eq!((run.status(), game(&run).misses()), (Status::Won, 0), "{words}");
    }
}

#[test]
fn a_wrong_letter_stays_clickable_and_a_second_click_costs_another_part() {
    let home = tempdir().unwrap();
    let mut tester = begin(home.path(), r#""array""#);
    click_letters(&mut tester, r#""array""#, "zz");
    assert_eq!(game(&tester.quit().run()).misses(), 2);
}

#[test]
fn a_held_key_is_one_guess() {
    let home = tempdir().unwrap();
    let mut tester = begin(home.path(), r#""array""#);
    for is_repeat in [false, true, true, true] {
        tester.send(&[Event::KeyDown { action: None, letter: Some('z'), is_repeat }]);
    }
    assert_eq!(game(&tester.quit().run()).misses(), 1);
}

#[test]
fn guesses_go_by_letter_in_any_case_and_none_is_lost_in_a_flurry() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(&source(r#""quart""#)));
    let key = |action: Action, letter: Option<char>| Event::KeyDown {
        action: Some(action),
        letter,
        is_repeat: false,
    };
    let letters = "QuaRt".chars().map(|letter| key(Action::Left, Some(letter)));
    tester.send(&Vec::from_iter([key(Action::Confirm, None)].into_iter().chain(letters)));
    tester.wait(0.2);
    assert_eq!(tester.quit().outcome().status, Status::Won);
}

#[test]
fn the_arrows_and_enter_reach_letters_that_a_keyboard_lacks() {
    let home = tempdir().unwrap();
    let mut tester = begin(home.path(), r#""аб""#);
    tester.press(&[Action::Confirm, Action::Right, Action::Confirm]);
    assert_eq!(tester.quit().outcome().status, Status::Won);
}

#[test]
fn with_no_history_the_word_is_that_of_the_seed() {
    let (home, mut unattended) = (tempdir().unwrap(), session(LIST));
    (0..DEAL_TICKS).for_each(|_| unattended.tick(Default::default()));
    assert_eq!(word(&begin(home.path(), LIST).quit().run()), word(&unattended));
}

#[test]
fn no_word_repeats_until_its_list_is_used_up_though_the_program_is_closed_each_time() {
    let home = tempdir().unwrap();
    for _round in 0..2 {
        let words: BTreeSet<String> = (0..5).map(|_| word(&begin(home.path(), LIST).quit().run())).collect();
        assert_eq!(words.len(), 5);
    }
}

#[test]
fn restart_on_the_ending_card_gives_the_next_word() {
    let (home, other_home) = (tempdir().unwrap(), tempdir().unwrap());
    let mut tester = begin(home.path(), LIST);
    tester.type_text("zzzzzz");
    wait_for_card(&mut tester);
    tester.press(&[Action::Confirm]);
    let second = tester.quit().run();
    assert_eq!((second.status(), game(&second).misses()), (Status::Playing, 0));
    assert!(![String::new(), word(&begin(other_home.path(), LIST).quit().run())].contains(&word(&second)));
}

#[test]
fn the_streak_counts_wins_between_runs_and_a_loss_ends_it() {
    let home = tempdir().unwrap();
    for (guesses, expected) in [("ox", (1, 1)), ("zox", (2, 2)), ("zzzzzz", (0, 2)), ("xo", (1, 2))] {
        let mut tester = begin(home.path(), r#""ox""#);
        tester.type_text(guesses);
        assert_eq!(streak(&mut tester), expected, "{guesses}");
    }
}

#[test]
fn giving_a_word_up_ends_the_streak_only_after_a_miss() {
    let home = tempdir().unwrap();
    begin(home.path(), r#""ox""#).type_text("ox");
    let mut tester = begin(home.path(), r#""ox""#);
    for (guesses, wins) in [("o", 1), ("z", 0)] {
        tester.type_text(guesses);
        tester.press(&[Action::Restart]);
        assert_eq!(streak(&mut tester).0, wins, "{guesses}");
    }
}

#[test]
fn the_word_is_told_after_a_loss() {
    let home = tempdir().unwrap();
    let mut tester = begin(home.path(), r#""Straße""#);
    tester.type_text("zzzzzz");
    let run = tester.quit().run();
    assert_eq!((STALL.view)(&run).result_text(&run), "The word was STRAßE.");
}

#[test]
fn a_damaged_history_is_set_aside_and_the_game_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join(WordHistory::FILE), "(lists: [(").unwrap();
    let mut tester = begin(home.path(), r#""ox""#);
    tester.type_text("ox");
    assert_eq!(streak(&mut tester), (1, 1));
    assert!(home.path().join("word-scramble.ron.unreadable-1").is_file());
}

#[test]
fn a_released_history_opens_whole() {
    assert!(crate::progress::tests::opens_whole::<WordHistory>());
}
