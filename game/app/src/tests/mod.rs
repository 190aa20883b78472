//! The screens, driven by events with no window.

mod accessibility;
mod audio;
mod bounce;
mod content;
mod daily;
mod every_stall;
mod flashes;
mod hot_reload;
pub(crate) mod keyboard_and_pad;
mod navigation;
mod platformer;
mod prizes;
mod quiz;
mod records;
mod released_saves;
mod rewinding;
mod saving;
mod slow_storage;
mod smooth_motion;
mod snake;
mod tester;
mod touch_menus;
mod touch_play;
mod touch_targets;
mod tour;
mod transfer;
mod word_scramble;

use std::{
    fs,
    path::{Path, PathBuf},
};

use fairground_rules::{Level, registry};
use fairground_ui::input::Action;

pub(crate) use tester::{AppTester, platform_in};

use crate::{context::ScreenFactory, progress::LevelEntry};

/// In order of their names.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

pub(super) fn own_level(source: &str) -> LevelEntry {
    LevelEntry::own(registry::playable(Level::parse(source).unwrap()).unwrap(), None)
}

/// The start screen of a level given as text.
pub(crate) fn start_screen(source: &str) -> ScreenFactory {
    crate::screens::play(own_level(source))
}

/// A world's scene comes before the first level that is chosen in it.
const SKIP_SCENE: Action = Action::Back;

/// Wins the level of [`about_to_win`], whose last shot flies in slow motion, and stops before the card.
fn win(tester: &mut AppTester) {
    tester.click(560.0, 300.0);
    tester.wait(1.5);
    assert_eq!(tester.app.screen_name().as_deref(), Some("luxor/finale"));
}

/// Someone three seconds into a level that one shot wins.
fn about_to_win(home: &Path) -> AppTester {
    let mut tester =
        AppTester::launch(home, short_level(r#""spheres": 4, "colors": 2, "clumping": 0.9, "speed": 5"#));
    tester.press(&[Action::Confirm]);
    tester.wait(3.0);
    tester
}

/// A Luxor level whose spheres are lost in about two seconds, or with `"spheres": 3`, won by a shot or two.
pub(super) fn short_level(settings: &str) -> ScreenFactory {
    start_screen(&format!(
        r#"(format: 1, game: "luxor", name: "Short", settings: {{{settings}}}, tracks: [(points: [(440, 500), (840, 500)])])"#
    ))
}
