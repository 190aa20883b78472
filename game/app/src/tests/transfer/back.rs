//! Back, from everywhere.

use fairground_ui::input::{Action::Confirm, HostEvent};
use fairground_views::stalls;

use super::{Device, SHORT, code_of, editing};

/// The screen after each press, until there is nowhere to go.
fn way_back(device: &mut Device) -> Vec<String> {
    let mut screens: Vec<String> = Vec::new();
    while device.app.can_go_back() {
        device.event(HostEvent::Back);
        screens.push(device.screen());
        assert!(screens.len() < 10, "{screens:?}");
    }
    assert_eq!(device.screen(), "menu");
    screens
}

#[test]
fn back_pauses_a_run_and_then_leaves_it_to_be_continued() {
    let mut device = Device::browser("luxor");
    device.choose(&["Start Game"]);
    assert_eq!(way_back(&mut device), ["luxor/pause", "luxor/levels", "menu"]);
    assert!(device.app.context.progress.runs.has_unfinished("luxor/first-steps"));
    device.event(HostEvent::Back);
    assert_eq!(device.screen(), "menu");
}

#[test]
fn back_reaches_the_menu_from_every_game_and_from_an_ending() {
    for stall in stalls::ALL {
        let mut device = Device::browser(stall.game.id);
        device.press(&[Confirm]);
        assert!(!way_back(&mut device).is_empty());
    }
    let mut device = Device::browser(&code_of(SHORT));
    device.win(3.0);
    device.choose(&["Watch this run"]);
    assert_eq!(way_back(&mut device), ["luxor/ending", "luxor/levels", "menu"]);
}

#[test]
fn back_closes_one_card_at_a_time() {
    let mut device = Device::browser("");
    device.choose(&["Settings", "Your files"]);
    assert_eq!(way_back(&mut device), ["settings", "menu"]);
    device.choose(&["Settings", "Controls"]);
    device.press(&[Confirm]);
    assert_eq!(way_back(&mut device), ["controls", "settings", "menu"]);
}

#[test]
fn back_asks_about_unsaved_changes_and_then_leaves_with_them_kept() {
    let mut device = editing();
    assert_eq!(way_back(&mut device), ["luxor/save-first", "my-levels", "luxor/levels", "menu"]);
    device.assert_has_kept_the_edit();
}
