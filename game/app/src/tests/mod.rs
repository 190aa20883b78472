//! The screens, driven by events with no window.

mod accessibility;
mod audio;
mod bounce;
pub(crate) mod devices;
mod every_stall;
mod flashes;
mod hot_reload;
mod navigation;
mod platformer;
mod quiz;
mod records;
mod released_saves;
mod rewinding;
mod saving;
mod smooth_motion;
mod snake;
mod word_scramble;

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    sync::mpsc::{self, Receiver},
};

use fairground_platform::{Platform, desktop::Disk, memory::Memory};
use fairground_rules::{Level, Replay, TICK_SECONDS, registry};
use fairground_storage::files;
use fairground_ui::{
    audio::Audio,
    input::{Action, Event, MouseButton},
};
use glam::Vec2;

use crate::{
    App, Launch,
    context::{LOADING, Report, ScreenFactory},
    progress::LevelEntry,
};

/// The in-memory platform, on real files in `home`.
pub(crate) fn platform_in(home: &Path) -> Platform {
    Memory::default().platform_on(Rc::new(Disk { home: home.to_owned() }))
}

/// Drives the app, with a seed of 1 and every run recorded.
pub(crate) struct AppTester {
    pub app: App,
    pub reports: Receiver<Report>,
    /// While this is set, no job or storage task makes progress.
    pub is_background_held: bool,
    record: PathBuf,
}

impl AppTester {
    /// With the player's files in `home`.
    pub fn launch(home: &Path, first_screen: ScreenFactory) -> Self {
        Self::launch_on(platform_in(home), first_screen)
    }

    pub fn launch_on(platform: Platform, first_screen: ScreenFactory) -> Self {
        let (record, (sender, reports)) = (platform.storage.home().join("run.replay"), mpsc::channel());
        let launch = Launch {
            first_screen,
            seed: Some(1),
            record: Some(record.clone()),
            reports: Some(sender),
            ..Launch::new(platform)
        };
        let app = App::new(launch, Audio::default());
        let mut tester = Self { app, reports, is_background_held: false, record };
        tester.wait(0.05);
        tester
    }

    /// One frame, and then all the background work that it started.
    pub fn frame(&mut self, seconds: f32) {
        self.app.frame(seconds);
        if !self.is_background_held {
            self.app.context.platform.wait_until_idle();
        }
    }

    /// Lets time pass, a tick to a frame. Loading takes none.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / TICK_SECONDS).round() as u32 {
            self.frame(TICK_SECONDS);
            while !self.is_background_held && self.app.screen_name().is_some_and(|name| name == LOADING) {
                self.frame(0.0);
            }
        }
    }

    /// Sends events, and gives the screens three frames to answer.
    pub fn send(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.app.context.ui.input.push(event));
        self.wait(0.05);
    }

    pub fn press(&mut self, actions: &[Action]) {
        for &action in actions {
            self.send(&[
                Event::KeyDown { action: Some(action), letter: None, is_repeat: false },
                Event::KeyUp(action),
            ]);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| {
            self.send(&[Event::KeyDown { action: None, letter: Some(letter), is_repeat: false }])
        });
    }

    pub fn click(&mut self, x: f32, y: f32) {
        self.send(&[
            Event::PointerMoved(Vec2::new(x, y)),
            Event::PointerDown(MouseButton::Primary),
            Event::PointerUp(MouseButton::Primary),
        ]);
    }

    /// Quits, and gives the last run.
    pub fn quit(mut self) -> Replay {
        self.app.quit();
        files::read_replay(&Disk::default(), &self.record).unwrap()
    }
}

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

/// Someone three seconds into a level that a click at (560, 300) wins.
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
