//! Other layouts, remapped keys and keys that are held, on a real keyboard map.

use std::{os::unix::process::CommandExt, process::Command, thread, time::Duration};

use fairground_platform::desktop::Disk;
use fairground_storage::levels;

use crate::{
    editor::{files_in, wait_until_editing},
    game_window::{GameWindow, wait_for},
};

/// X11's numbers for some places on the keyboard, named as on a US one.
const Q: u8 = 24;
const E: u8 = 26;
const CTRL: u8 = 37;
const S: u8 = 39;
const CAPS_LOCK: u8 = 66;

/// The editor, open on a small map.
fn editor_with(keyboard: &[&str]) -> GameWindow {
    let mut window = GameWindow::new();
    // xdotool's own keyboard takes its map from the server's when it is first used.
    window.press("shift");
    let mut setxkbmap = Command::new("setxkbmap");
    window.set_display(setxkbmap.args(keyboard));
    assert!(setxkbmap.status().expect("setxkbmap is needed; ./run test installs it").success());
    let grid = ["..........", "S........G", "##########"];
    window
        .user
        .write("mine.ron", format!(r#"(format: 1, game: "platformer", name: "Mine", grid: {grid:?})"#));
    window.open(&["edit", "mine.ron"]);
    wait_until_editing(&window, true);
    window
}

#[test]
fn the_editors_letter_keys_work_on_cyrillic_and_greek_layouts_and_names_are_typed_in_them() {
    for (layout, name) in [("ru", "у"), ("gr", "ε")] {
        let mut window = editor_with(&[layout]);
        window.press(&E.to_string());
        window.click(556, 377);
        window.click(150, 29);
        window.press(&format!("{E} Return {CTRL}+{S}"));
        let file = window.user.folder().join("mine.ron");
        let saved = wait_for("the new name", || {
            levels::read(&Disk::default(), &file).ok().filter(|level| level.name == name)
        });
        assert_eq!(saved.grid.concat().matches('#').count(), 9, "{saved}");
        window.press(&format!("{CTRL}+{Q}"));
        window.wait_for_exit();
    }
}

#[test]
fn a_caps_lock_that_is_remapped_to_escape_ends_a_test_play() {
    let mut window = editor_with(&["us", "-option", "caps:escape"]);
    window.press("Tab");
    wait_until_editing(&window, false);
    window.press(&CAPS_LOCK.to_string());
    wait_until_editing(&window, true);
    window.quit();
}

#[test]
fn holding_ctrl_v_imports_one_copy() {
    let mut window = editor_with(&["us"]);
    window.xdotool("key ctrl+e keydown ctrl keydown v");
    wait_for("the import", || files_in(&window, "levels/platformer").pop());
    // The server repeats a key after 0.66 s.
    thread::sleep(Duration::from_secs(2));
    window.xdotool("keyup v keyup ctrl");
    window.quit();
    assert_eq!(files_in(&window, "levels/platformer").len(), 1);
}

#[test]
fn the_windows_class_is_the_desktop_entrys_whatever_the_program_is_called() {
    let mut window = GameWindow::new();
    window.attach(window.command(&[]).arg0("renamed").spawn().unwrap());
    let entry = include_str!("../../package/fairground.desktop");
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    assert_ne!(window.xdotool(&format!("search --onlyvisible --class ^{class}$")), "");
    window.quit();
}
