//! The screens, driven by events with no window.

mod access;
mod audio;
mod bounce;
mod every_stall;
mod feel;
mod flashes;
mod flow;
pub(crate) mod hands;
mod platformer;
mod quiz;
mod records;
mod released;
mod reloading;
mod rewinding;
mod saving;
mod snake;
mod word_scramble;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};

use fairground_platform::{desktop, desktop::Disk};
use fairground_rules::{Level, Replay, TICK_SECONDS, registry};
use fairground_storage::files;
use fairground_ui::{
    audio::Audio,
    input::{Action, Click, Event},
};
use glam::Vec2;

use crate::{
    App, Launch,
    context::{LOADING, Opening, Report},
    progress::Entry,
};

/// Someone at the keyboard, with a seed of 1 and every run recorded.
pub(crate) struct Visitor {
    pub app: App,
    pub reports: Receiver<Report>,
    record: PathBuf,
}

impl Visitor {
    pub fn arrive(home: &Path, opening: Opening) -> Self {
        let (record, (sender, reports)) = (home.join("run.replay"), mpsc::channel());
        let launch = Launch {
            opening,
            seed: Some(1),
            record: Some(record.clone()),
            is_timed: false,
            platform: desktop::platform(Disk { home: home.to_owned() }),
            reports: Some(sender),
        };
        let mut visitor = Self { app: App::new(launch, Audio::default()), reports, record };
        visitor.wait(0.05);
        visitor
    }

    /// Lets time pass, a tick to a frame. Loading takes none.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / TICK_SECONDS).round() as u32 {
            self.app.frame(TICK_SECONDS);
            while self.app.screen_name().is_some_and(|name| name == LOADING) {
                self.app.frame(0.0);
            }
        }
    }

    /// Sends events, and gives the screens three frames to answer.
    pub fn send(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.app.context.ui.devices.push(event));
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
            Event::PointerDown(Click::Primary),
            Event::PointerUp(Click::Primary),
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

pub(super) fn own_level(source: &str) -> Entry {
    Entry::own(registry::playable(Level::parse(source).unwrap()).unwrap(), None)
}

/// The start screen of a level given as text.
pub(crate) fn start_screen(source: &str) -> Opening {
    crate::screens::play(own_level(source))
}

/// Someone three seconds into a level that a click at (560, 300) wins.
fn about_to_win(home: &Path) -> Visitor {
    let mut visitor =
        Visitor::arrive(home, short_level(r#""spheres": 4, "colors": 2, "clumping": 0.9, "speed": 5"#));
    visitor.press(&[Action::Confirm]);
    visitor.wait(3.0);
    visitor
}

/// A Luxor level whose spheres are lost in about two seconds, or with `"spheres": 3`, won by a shot or two.
pub(super) fn short_level(settings: &str) -> Opening {
    start_screen(&format!(
        r#"(format: 1, game: "luxor", name: "Short", settings: {{{settings}}}, tracks: [(points: [(440, 500), (840, 500)])])"#
    ))
}
