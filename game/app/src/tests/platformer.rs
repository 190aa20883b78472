//! The stall's screens and its camera, with no window.

use fairground_rules::{
    Level, Playable, Session, Status,
    games::platformer::{
        DECLARATION,
        declaration::{START_CARROTS, START_CHECKPOINT},
    },
    registry,
};
use fairground_storage::BuiltIn;
use fairground_ui::input::{Action, Event};
use tempfile::tempdir;

use crate::{
    progress::LevelEntry,
    screens,
    tests::{AppTester, start_screen},
};

const RUN: Event = Event::KeyDown { action: Some(Action::Right), letter: None, is_repeat: false };

fn source(grid: &[&str]) -> String {
    format!(r#"(format: 1, game: "platformer", name: "Test", grid: {grid:?})"#)
}

fn session(grid: &[&str]) -> Session {
    Session::start(&registry::playable(Level::parse(&source(grid)).unwrap()).unwrap(), 1)
}

/// Presses Start Game, and runs right until the ending card is up.
fn run_to_the_end(tester: &mut AppTester) {
    tester.press(&[Action::Confirm]);
    tester.send(&[RUN]);
    tester.wait(5.0);
    // The key is still down, and must not move the focus off the card's first button.
    let repeat = Event::KeyDown { action: Some(Action::Right), letter: None, is_repeat: true };
    tester.send(&[repeat, Event::KeyUp(Action::Right)]);
    assert!(!tester.app.is_in_motion());
}

#[test]
fn the_game_over_screen_offers_to_go_on_from_a_checkpoint() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(&source(&["Sc!.......G", "####......#"])));
    run_to_the_end(&mut tester);
    tester.press(&[Action::Confirm]);
    assert!(tester.app.is_in_motion());
    let settings = tester.quit().start().level().settings.clone();
    assert_eq!([START_CHECKPOINT, START_CARROTS].map(|setting| settings.get(&setting)), [1, 1]);
}

#[test]
fn the_ending_screen_offers_restart_and_the_next_level() {
    let home = tempdir().unwrap();
    let levels: Vec<BuiltIn> = BuiltIn::of_game(DECLARATION.id).collect();
    let level_after = |choice: &[Action]| {
        let mut short = LevelEntry::built_in(levels[0]);
        short.level = session(&["S.G", "###"]).level().clone();
        let mut tester = AppTester::launch(home.path(), screens::play(short));
        run_to_the_end(&mut tester);
        for &action in choice {
            tester.wait(1.0);
            tester.press(&[action]);
        }
        let replay = tester.quit();
        assert_eq!(replay.outcome().status, Status::Playing);
        replay.start().level().name.clone()
    };
    assert_eq!(level_after(&[Action::Confirm, super::SKIP_SCENE, Action::Confirm]), levels[1].load().name);
    assert_eq!(level_after(&[Action::Right, Action::Confirm]), "Test");
}

/// Runs right until the game says that there is no way on, and takes the first thing that it offers.
fn level_offered_when_stuck(grid: &[&str]) -> Playable {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(&source(grid)));
    tester.press(&[Action::Confirm]);
    tester.send(&[RUN]);
    tester.wait(8.0);
    tester.send(&[Event::KeyUp(Action::Right)]);
    assert_eq!(tester.app.screen_name().unwrap(), "platformer/trapped");
    tester.press(&[Action::Confirm]);
    assert!(tester.app.is_in_motion());
    tester.quit().start().level().clone()
}

#[test]
fn a_player_in_a_pit_with_no_way_out_is_offered_the_last_checkpoint_or_else_the_start() {
    for (top, checkpoint) in [("S.!........G", 1), ("S..........G", 0)] {
        let pit = "####....####";
        let level = level_offered_when_stuck(&["............", top, pit, pit, pit, pit, "############"]);
        assert_eq!(level.settings.get(&START_CHECKPOINT), checkpoint);
    }
}

#[test]
fn a_key_that_was_spent_on_the_wrong_door_is_back_at_the_checkpoint() {
    let level = level_offered_when_stuck(&[
        "###########################",
        "GD.S.!..................kD.",
        "###########################",
    ]);
    assert_eq!(level.settings.get(&START_CHECKPOINT), 1);
    assert_eq!(level.grid[1].matches('D').count(), 2);
}
