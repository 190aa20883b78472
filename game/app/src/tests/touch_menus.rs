//! Fingers on menus, cards and prompts.

use fairground_ui::{
    input::{
        Action, Device, KeyCode,
        TouchPhase::{Cancelled, Ended, Moved, Started},
    },
    widgets::prompt::{self, Prompt},
};
use fairground_views::stalls;
use glam::Vec2;
use tempfile::tempdir;

use super::{AppTester, short_level};
use crate::screens;

fn first_widget(tester: &AppTester) -> Vec2 {
    tester.app.context.ui.focus.area(0).unwrap().center()
}

#[test]
fn a_button_is_pressed_as_the_finger_lifts_and_not_if_it_slides_off_or_is_cancelled() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    let start = first_widget(&tester);
    for (phase, place) in [(Ended, Vec2::new(20.0, 20.0)), (Cancelled, start), (Moved, start)] {
        tester.finger(1, Started, start);
        tester.finger(1, phase, place);
        tester.wait(0.1);
        assert_eq!(tester.app.screen_name().unwrap(), "luxor/start");
    }
    tester.finger(1, Ended, start);
    tester.frame(0.0);
    assert_eq!(tester.app.screen_name().unwrap(), "luxor/play");
    tester.frame(0.0);
    assert_eq!(tester.app.context.ui.input.pointer, None);
}

#[test]
fn a_resting_thumb_does_not_keep_another_finger_from_tapping() {
    for resting in [(-60.0, 500.0), (30.0, 500.0)] {
        let home = tempdir().unwrap();
        let mut tester = AppTester::launch(home.path(), short_level(""));
        tester.finger(1, Started, resting);
        tester.tap_widget(0);
        assert_eq!(tester.app.screen_name().unwrap(), "luxor/play");
    }
}

#[test]
fn a_slider_follows_a_finger() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.tap_widget(0);
    tester.press(&[Action::Back]);
    tester.tap_widget(2);
    let slider = first_widget(&tester);
    tester.finger(1, Started, slider + Vec2::X * 100.0);
    tester.wait(0.05);
    let before = tester.app.context.progress.profile.settings.music;
    tester.finger(1, Moved, slider + Vec2::new(10.0, 200.0));
    tester.wait(0.05);
    assert!(tester.app.context.progress.profile.settings.music < before);
}

#[test]
fn prompts_show_touch_and_no_key_until_a_key_is_pressed() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.tap_at((-50.0, 300.0));
    let canvas = &tester.app.context.ui.canvas;
    let keys = [Prompt::LEFT, Prompt::CLICK, Prompt::Key("A"), Prompt::Fixed(Action::Confirm)];
    assert_eq!(prompt::prompts_width(canvas, &keys), 0.0);
    for stall in stalls::ALL {
        assert!(prompt::prompts_width(canvas, stall.controls[0].prompts) > 0.0, "{}", stall.title);
        let words = prompt::fill_placeholders(canvas, stall.how_to_play);
        assert!(!["Space", "mouse", "not set", "<", "|"].iter().any(|it| words.contains(it)), "{words}");
    }
    let sentence = "<Click|Tap> it[, or type]. {back} stops.";
    assert_eq!(prompt::fill_placeholders(canvas, sentence), "Tap it. Pause stops.");
    tester.tap_key(KeyCode::ArrowRight, None);
    let canvas = &tester.app.context.ui.canvas;
    assert_eq!(canvas.bindings.device, Device::Keyboard);
    assert_eq!(prompt::fill_placeholders(canvas, sentence), "Click it, or type. Escape stops.");
}

#[test]
fn the_mouse_takes_over_from_fingers_with_a_click() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.tap_at((20.0, 20.0));
    let start = first_widget(&tester);
    tester.click(start.x, start.y);
    assert_eq!(
        (tester.app.screen_name().unwrap().as_str(), tester.app.ui().is_touch()),
        ("luxor/play", false)
    );
}
