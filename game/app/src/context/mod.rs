//! What every screen works with.

mod control_hints;
mod input;
mod route;
mod screen;

use std::{path::PathBuf, sync::mpsc::Sender};

use fairground_platform::Platform;
use fairground_rules::{Playable, Session};
use fairground_storage::{Store, store::Trouble};
use fairground_ui::{Ui, audio::Audio, input::PadState};

pub use control_hints::ControlHints;
pub use route::{Bookmark, Route};
pub(crate) use screen::LOADING;
pub use screen::{Activity, Screen, ScreenFactory, Transition, screen_factory};

use crate::{Launch, imports::Imports, progress::Profile};

/// Something for whoever launched the game.
#[derive(Debug, PartialEq)]
pub enum Report {
    /// The window is open and can be drawn in.
    Opened,
    /// The seconds that each timed frame took.
    Frames(Vec<f32>),
    /// Something that was asked for was not done.
    Failure(String),
}

/// What every screen works with.
pub struct Context {
    /// The picture, the sound, the input and the widgets.
    pub ui: Ui,
    /// Jobs, storage, the clock and assets.
    pub platform: Platform,
    pub(crate) pads: PadState,
    pub(crate) control_hints: ControlHints,
    pub(crate) imports: Imports,
    pub(crate) store: Store,
    pub(crate) profile: Profile,
    pub(crate) seed: Option<u64>,
    pub(crate) record: Option<PathBuf>,
    /// Whether the menu has not been seen, because one game was started from the command line.
    pub(crate) is_alone: bool,
    /// The game that was open last, whose booth takes the focus in the menu.
    pub(crate) last_game: Option<&'static str>,
    /// Who has passed the gate of the stall that is open, if it has one.
    pub(crate) player: Option<String>,
    reports: Option<Sender<Report>>,
}

impl Context {
    pub(crate) fn new(launch: &Launch, audio: Audio) -> Self {
        let mut context = Self {
            ui: Ui::new(audio),
            platform: launch.platform.clone(),
            pads: PadState::default(),
            control_hints: ControlHints::default(),
            imports: Imports::default(),
            store: Store::new(launch.platform.storage.home().to_owned()),
            profile: Profile::default(),
            seed: launch.seed,
            record: launch.record.clone(),
            is_alone: true,
            last_game: None,
            player: None,
            reports: launch.reports.clone(),
        };
        context.profile = context.store.load();
        context.migrate_level_ids();
        context
    }

    /// A run of a level, with the seed that was asked for or else a fresh one.
    pub(crate) fn start_session(&self, level: &Playable) -> Session {
        Session::start(level, self.next_seed())
    }

    pub(crate) fn next_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| (self.platform.random)())
    }

    /// The seconds of this frame that pass in a run, at the player's speed, and none while the player is away.
    /// An ending is never slowed.
    pub(crate) fn delta_in(&self, session: &Session) -> f32 {
        let pace = if self.ui.input.is_away { 0.0 } else { self.profile.settings.pace() };
        self.ui.delta * if session.is_over() { 1.0 } else { pace }
    }

    /// Tells the player now, and the command line later, that something was not done.
    pub(crate) fn fail(&mut self, message: String) {
        self.ui.notices.add(message.clone());
        self.report(Report::Failure(message));
    }

    pub(crate) fn report(&self, report: Report) {
        if let Some(reports) = &self.reports {
            // The launcher is free not to listen.
            reports.send(report).ok();
        }
    }
}

impl Context {
    /// Tells the player what has gone wrong with their files since this was last called.
    pub(crate) fn pass_on_troubles(&mut self) {
        for trouble in self.store.take_troubles() {
            match trouble {
                Trouble::Overcome(message) => self.ui.notices.add(message),
                Trouble::Failure(message) => self.fail(message),
            }
        }
    }
}

impl AsMut<Ui> for Context {
    fn as_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }
}
