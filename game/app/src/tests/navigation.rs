//! Getting from screen to screen.

use std::path::Path;

use fairground_rules::{
    Session, Status, TICK_SECONDS,
    games::{
        quiz::{Mode, Quiz},
        snake::Difficulty,
    },
};
use fairground_storage::BuiltIn;
use fairground_ui::input::{
    Action,
    Action::{Back, Confirm, Down, Left, Next, Previous, Primary, Right},
    Event, MouseButton,
};
use fairground_views::stalls;
use glam::Vec2;
use tempfile::tempdir;

use super::{AppTester, SKIP_SCENE, short_level};
use crate::{run::LiveRun, screens};

const QUICK_LOSS: &str = r#""speed": 400"#;

fn second_luxor_level() -> String {
    BuiltIn::of_game("luxor").nth(1).unwrap().load().name.clone()
}

/// Someone new who has pressed a game's button, and is past any sign-in.
fn new_player_at(game: &str, home: &Path) -> AppTester {
    let mut tester = AppTester::launch(home, screens::menu());
    let button = stalls::ALL.iter().position(|stall| stall.game.id == game).unwrap();
    tester.app.context.progress.player = stalls::ALL[button].needs_sign_in.then(|| "ada".to_owned());
    tester.app.context.ui.focus.move_to(button);
    tester.press(&[Confirm]);
    tester
}

#[test]
fn a_newcomer_to_any_game_is_playing_in_two_presses() {
    for stall in stalls::ALL {
        let home = tempdir().unwrap();
        let mut tester = new_player_at(stall.game.id, home.path());
        tester.press(&[Confirm]);
        assert!(tester.app.is_in_motion(), "{}", stall.game.id);
        let run = LiveRun::new(tester.quit().run());
        assert!(
            run.view.start_options(&run.session).is_empty(),
            "{} still has something to ask",
            stall.game.id
        );
        assert!(run.is_steered() || !stall.is_action, "{}", stall.game.id);
    }
}

#[test]
fn a_newcomer_chooses_on_the_start_card_what_the_game_would_ask() {
    let started = |game: &str, presses: &[Action]| {
        let home = tempdir().unwrap();
        let mut tester = new_player_at(game, home.path());
        tester.press(presses);
        tester.press(&[Confirm]);
        tester.quit().run()
    };
    let quiz = started("quiz", &[Previous, Confirm, Next, Next, Next, Confirm]);
    assert_eq!(
        (quiz.level().name.as_str(), quiz.game::<Quiz>().unwrap().state.mode),
        ("NBA", Mode::Advanced)
    );

    let first_choice = |session: Session| {
        let replay = session.replay();
        let mut again = replay.start();
        std::iter::from_fn(|| replay.next_input(&again).inspect(|&input| again.tick(input)))
            .find_map(|it| it.choice)
    };
    assert_eq!(
        first_choice(started("snake", &[Previous, Previous, Confirm])),
        Some(Difficulty::Hard.choice())
    );
    // Infinite leads to the game's own menu, where its speed is raised by one.
    let infinite = started("snake", &[Previous, Confirm, Confirm, Right, Right, Confirm, Left, Left]);
    assert_eq!(first_choice(infinite), Some(Difficulty::Infinite(9).choice()));
}

#[test]
fn a_player_who_has_tried_a_game_finds_its_levels_behind_its_button() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[Confirm, Confirm]);
    assert!(tester.app.is_in_motion());
    tester.quit();

    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[Next, Confirm, Right, Confirm, SKIP_SCENE, Confirm]);
    assert_eq!(tester.quit().level().name, second_luxor_level());
}

#[test]
fn each_world_is_a_page_whose_first_level_takes_the_focus() {
    let home = tempdir().unwrap();
    for &stall in stalls::ALL.iter().filter(|stall| !stall.worlds.is_empty()) {
        let mut tester = AppTester::launch(home.path(), screens::levels(stall, None));
        tester.press(&[Previous, Confirm, Confirm]);
        tester.press(stall.journey.map(|_| SKIP_SCENE).as_slice());
        tester.press(&[Confirm]);
        let levels: Vec<BuiltIn> = BuiltIn::of_game(stall.game.id).collect();
        let last_world = levels.chunks(levels.len().div_ceil(stall.worlds.len())).next_back().unwrap();
        assert_eq!(tester.quit().level().name, last_world[0].load().name);
    }
}

#[test]
fn the_keyboard_alone_leads_from_the_menu_into_any_level() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[Confirm, Back, Right, Right, Left, Confirm, SKIP_SCENE, Confirm]);
    assert!(tester.app.is_in_motion());
    assert_eq!(tester.quit().level().name, second_luxor_level());
}

#[test]
fn going_back_to_the_menu_leaves_the_focus_on_the_game_that_was_open() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[Right, Right, Confirm, Back, Back, Confirm, Confirm]);
    assert_eq!(tester.quit().level().game, "bounce");
}

#[test]
fn presses_made_within_one_slow_frame_all_count_in_order() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.send(&[Confirm, Back, Next, Confirm, SKIP_SCENE, Confirm].map(|action| Event::KeyDown {
        action: Some(action),
        letter: None,
        is_repeat: false,
    }));
    tester.wait(0.2);
    assert!(tester.app.is_in_motion());
    assert_eq!(tester.quit().level().name, second_luxor_level());
}

#[test]
fn the_mouse_alone_starts_pauses_and_resumes() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    for (x, y, is_running) in [(500.0, 556.0, true), (1246.0, 22.0, false), (760.0, 238.0, true)] {
        tester.click(x, y);
        assert_eq!(tester.app.is_in_motion(), is_running);
    }
}

#[test]
fn a_mouse_that_only_rests_on_another_button_leaves_enter_to_start_game() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.send(&[Event::PointerMoved(Vec2::new(780.0, 556.0)); 2]);
    tester.press(&[Confirm]);
    assert!(tester.app.is_in_motion());
}

#[test]
fn escape_and_losing_the_focus_both_stop_the_clock() {
    for pause in [Event::KeyDown { action: Some(Back), letter: None, is_repeat: false }, Event::FocusLost] {
        let home = tempdir().unwrap();
        let mut tester = AppTester::launch(home.path(), short_level(""));
        tester.press(&[Confirm]);
        tester.send(&[pause]);
        tester.wait(3.0);
        tester.press(&[Back]);
        assert!(tester.app.is_in_motion());
        assert!(tester.quit().outcome().ticks < 10);
    }
}

#[test]
fn the_game_runs_at_the_same_pace_at_any_frame_rate_and_does_not_skip_after_a_hitch() {
    let ticks_after = |frames: u32, seconds_each: f32| {
        let home = tempdir().unwrap();
        let mut tester = AppTester::launch(home.path(), short_level(""));
        tester.press(&[Confirm]);
        (0..frames).for_each(|_| tester.frame(seconds_each));
        tester.quit().outcome().ticks
    };
    assert!(ticks_after(288, 1.0 / 144.0).abs_diff(ticks_after(120, TICK_SECONDS)) <= 1);
    assert!(ticks_after(60, 1.0 / 30.0).abs_diff(ticks_after(120, TICK_SECONDS)) <= 1);
    assert!(ticks_after(1, 30.0) < 10);
}

#[test]
fn a_held_fire_key_or_button_presses_nothing_on_the_game_over_card() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(QUICK_LOSS));
    tester.press(&[Confirm]);
    tester.send(&[Event::PointerMoved(Vec2::new(500.0, 536.0)), Event::PointerDown(MouseButton::Primary)]);
    for _ in 0..150 {
        tester.send(&[Event::KeyDown { action: Some(Primary), letter: Some(' '), is_repeat: true }]);
    }
    tester.send(&[Event::PointerUp(MouseButton::Primary)]);
    assert!(!tester.app.is_in_motion());
    tester.press(&[Primary]);
    assert!(tester.app.is_in_motion());
}

#[test]
fn one_key_restarts_at_once_in_play_and_after_a_loss() {
    for seconds_before in [1.0, 2.5, 8.0] {
        let home = tempdir().unwrap();
        let mut tester = AppTester::launch(home.path(), short_level(QUICK_LOSS));
        tester.press(&[Confirm]);
        tester.wait(seconds_before);
        tester.type_text("r");
        let outcome = tester.quit().outcome();
        assert!(outcome.status == Status::Playing && (1..5).contains(&outcome.ticks), "{outcome}");
    }
}

#[test]
fn settings_open_from_the_pause_card_and_lead_back_to_it() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.press(&[Confirm, Back, Down, Down, Confirm, Left, Down, Down, Down, Confirm, Back]);
    assert!(!tester.app.is_in_motion());
    tester.press(&[Back]);
    assert!(tester.app.is_in_motion());
    let settings = tester.app.context.progress.profile.settings;
    assert_eq!((settings.music, settings.fullscreen), (70, true));
}

#[test]
fn after_snakes_freeze_the_menu_offers_that_level_again_and_a_livelier_one() {
    for (label, name) in [("Again: Classic", "Classic"), ("Try The Pond", "The Pond")] {
        let home = tempfile::tempdir().unwrap();
        let mut tester = AppTester::launch(home.path(), crate::screens::menu());
        tester.tap_widget(3);
        tester.choose("Start Game");
        tester.wait(0.5);
        tester.press(&[fairground_ui::input::Action::Confirm]);
        tester.wait(20.0);
        assert_eq!(tester.screen(), "menu");
        tester.choose(label);
        tester.choose("Start Game");
        assert_eq!(tester.quit().level().name, name);
    }
}

#[test]
fn surprise_me_opens_a_generated_level_in_the_editor() {
    let (home, game) = (tempfile::tempdir().unwrap(), stalls::find("snake").unwrap().game);
    let mut tester =
        AppTester::launch(home.path(), crate::router::open(crate::context::Route::NewLevel(game)));
    let pictures = [(); 2].map(|()| {
        tester.click(935.0, 104.0);
        tester.wait(0.2);
        assert_eq!(tester.screen(), "snake/editor");
        tester.click(1200.0, 30.0);
        assert_eq!(tester.screen(), "snake/test");
        tester.press(&[fairground_ui::input::Action::Back]);
        tester.wait(0.5);
        tester.app.context.ui.canvas.list.vertices().len()
    });
    assert_ne!(pictures[0], pictures[1]);
}
