//! Getting from screen to screen.

use fairground_rules::{Status, TICK_SECONDS};
use glam::Vec2;
use tempfile::tempdir;

use super::{Visitor, short_level};
use crate::{
    input::{
        Action::{Back, Confirm, Down, Left, Next, Primary, Right},
        Click, Event,
    },
    screens,
};

const QUICK_LOSS: &str = r#""speed": 400"#;

#[test]
fn the_keyboard_alone_leads_from_the_menu_into_any_level() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), screens::menu());
    visitor.press(&[Confirm, Right, Right, Left, Confirm, Confirm]);
    assert!(visitor.app.is_in_motion());
    assert_eq!(visitor.quit().level().name, "The Coil");
}

#[test]
fn going_back_to_the_menu_leaves_the_focus_on_the_booth_that_was_open() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), screens::menu());
    visitor.press(&[Right, Right, Confirm, Back, Confirm, Confirm, Confirm]);
    assert_eq!(visitor.quit().level().game, "bounce");
}

#[test]
fn presses_made_within_one_slow_frame_all_count_in_order() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), screens::menu());
    visitor.send(&[Confirm, Next, Confirm, Confirm].map(|action| Event::KeyDown {
        action: Some(action),
        letter: None,
        is_repeat: false,
    }));
    visitor.wait(0.2);
    assert!(visitor.app.is_in_motion());
    assert_eq!(visitor.quit().level().name, "The Coil");
}

#[test]
fn the_mouse_alone_starts_pauses_and_resumes() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), short_level(""));
    for (x, y, is_running) in [(500.0, 556.0, true), (1246.0, 22.0, false), (760.0, 238.0, true)] {
        visitor.click(x, y);
        assert_eq!(visitor.app.is_in_motion(), is_running);
    }
}

#[test]
fn a_mouse_that_only_rests_on_another_button_leaves_enter_to_start_game() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), short_level(""));
    visitor.send(&[Event::PointerMoved(Vec2::new(780.0, 556.0)); 2]);
    visitor.press(&[Confirm]);
    assert!(visitor.app.is_in_motion());
}

#[test]
fn escape_and_losing_the_focus_both_stop_the_clock() {
    for pause in [Event::KeyDown { action: Some(Back), letter: None, is_repeat: false }, Event::FocusLost] {
        let home = tempdir().unwrap();
        let mut visitor = Visitor::arrive(home.path(), short_level(""));
        visitor.press(&[Confirm]);
        visitor.send(&[pause]);
        visitor.wait(3.0);
        visitor.press(&[Back]);
        assert!(visitor.app.is_in_motion());
        assert!(visitor.quit().outcome().ticks < 10);
    }
}

#[test]
fn the_game_runs_at_the_same_pace_at_any_frame_rate_and_does_not_leap_after_a_stall() {
    let ticks_after = |frames: u32, seconds_each: f32| {
        let home = tempdir().unwrap();
        let mut visitor = Visitor::arrive(home.path(), short_level(""));
        visitor.press(&[Confirm]);
        (0..frames).for_each(|_| visitor.app.frame(seconds_each));
        visitor.quit().outcome().ticks
    };
    assert!(ticks_after(288, 1.0 / 144.0).abs_diff(ticks_after(120, TICK_SECONDS)) <= 1);
    assert!(ticks_after(60, 1.0 / 30.0).abs_diff(ticks_after(120, TICK_SECONDS)) <= 1);
    assert!(ticks_after(1, 30.0) < 10);
}

#[test]
fn a_held_fire_key_or_button_presses_nothing_on_the_game_over_card() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), short_level(QUICK_LOSS));
    visitor.press(&[Confirm]);
    visitor.send(&[Event::PointerMoved(Vec2::new(500.0, 536.0)), Event::PointerDown(Click::Primary)]);
    for _ in 0..150 {
        visitor.send(&[Event::KeyDown { action: Some(Primary), letter: Some(' '), is_repeat: true }]);
    }
    visitor.send(&[Event::PointerUp(Click::Primary)]);
    assert!(!visitor.app.is_in_motion());
    visitor.press(&[Primary]);
    assert!(visitor.app.is_in_motion());
}

#[test]
fn one_key_restarts_at_once_in_play_and_after_a_loss() {
    for seconds_before in [1.0, 2.5, 8.0] {
        let home = tempdir().unwrap();
        let mut visitor = Visitor::arrive(home.path(), short_level(QUICK_LOSS));
        visitor.press(&[Confirm]);
        visitor.wait(seconds_before);
        visitor.type_text("r");
        let outcome = visitor.quit().outcome();
        assert!(outcome.status == Status::Playing && (1..5).contains(&outcome.ticks), "{outcome}");
    }
}

#[test]
fn settings_open_from_the_pause_card_and_lead_back_to_it() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), short_level(""));
    visitor.press(&[Confirm, Back, Down, Down, Confirm, Left, Down, Down, Down, Confirm, Back]);
    assert!(!visitor.app.is_in_motion());
    visitor.press(&[Back]);
    assert!(visitor.app.is_in_motion());
    let settings = visitor.app.context.profile.settings;
    assert_eq!((settings.music, settings.fullscreen), (70, true));
}
