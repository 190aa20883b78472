//! What every screen works with.

mod campaign;
mod control_hints;
mod launch_options;
mod launcher_reports;
mod route;
mod screen;

use std::path::PathBuf;

use fairground_platform::Platform;
use fairground_rules::{Playable, Session};
use fairground_storage::{SaveMessage, Saves, files::without_folders};
use fairground_ui::{Ui, audio::Audio};

pub(crate) use campaign::Campaign;
pub(crate) use launch_options::LaunchOptions;
pub use launcher_reports::Report;
pub(crate) use launcher_reports::Reporter;
pub(crate) use route::HubTab;
pub use route::{Bookmark, Route};
pub use screen::LOADING;
pub(crate) use screen::press_escape;
pub use screen::{Activity, Screen, ScreenFactory, Transition, screen_factory};

use crate::{exports::Exports, imports::Imports, progress::Progress};
use control_hints::ControlHints;
use route::Navigation;

/// What every screen works with. A function that needs few of its parts takes only those.
pub struct Context {
    /// The picture, the sound, the input and the widgets.
    pub ui: Ui,
    /// Jobs, storage, the clock and assets.
    pub platform: Platform,
    pub(crate) saves: Saves,

    pub(crate) progress: Progress,
    pub(crate) options: LaunchOptions,
    pub(crate) navigation: Navigation,
    pub(crate) imports: Imports,
    pub(crate) exports: Exports,
    pub(crate) control_hints: ControlHints,
    pub(crate) reporter: Reporter,
}

impl Context {
    /// Starts to load the player's progress.
    pub(crate) fn new(platform: Platform, audio: Audio, options: LaunchOptions, reporter: Reporter) -> Self {
        let saves = Saves::new(platform.storage.clone());
        Self {
            ui: Ui { is_in_browser: options.site.is_some(), ..Ui::new(audio) },
            progress: Progress::new(&saves, &platform),

            saves,
            options,
            navigation: Navigation::default(),
            imports: Imports::default(),
            exports: Exports::default(),
            control_hints: ControlHints::default(),
            reporter,
            platform,
        }
    }

    /// A run of a level, with the seed that was asked for or else a fresh one.
    pub(crate) fn start_session(&self, level: &Playable) -> Session {
        Session::start(level, self.next_seed())
    }

    pub(crate) fn next_seed(&self) -> u64 {
        self.options.seed.unwrap_or_else(|| (self.platform.random)())
    }

    pub(crate) fn is_in_browser(&self) -> bool {
        self.options.site.is_some()
    }

    /// The site that shared links lead to, if one is known.
    pub(crate) fn link_site(&self) -> Option<String> {
        self.options.site.clone().or_else(|| self.progress.profile.site.clone())
    }

    /// Goes on with downloads and challenges.
    pub(crate) fn update_exports(&mut self) {
        self.exports.update(self.link_site().as_deref(), &self.progress, &mut self.ui, &self.platform);
    }

    /// A browser's folders are the game's own invention, so messages name a file under this by its name alone.
    pub(crate) fn hidden_folder(&self) -> Option<PathBuf> {
        self.is_in_browser().then(|| self.platform.storage.home().to_owned())
    }

    pub(crate) fn shorten_paths_in_notices(&mut self) {
        let Some(folder) = self.hidden_folder() else { return };
        for notice in &mut self.ui.notices.waiting {
            if let Some(shorter) = without_folders(notice, &folder) {
                *notice = shorter;
            }
        }
    }

    /// Tells the player now, and the command line later, that something was not done.
    pub(crate) fn fail(&mut self, message: String) {
        self.ui.notices.add(message.clone());
        self.reporter.send(Report::Failure(message));
    }

    /// Takes in what has been loaded and saved since the last call, and tells the player what went wrong.
    pub(crate) fn poll_saves(&mut self) {
        for message in self.saves.poll().into_iter().chain(self.progress.poll(&self.platform)) {
            match message {
                SaveMessage::Notice(message) => self.ui.notices.add(message),
                SaveMessage::Failure(message) => self.fail(message),
            }
        }
    }
}

impl AsMut<Ui> for Context {
    fn as_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }
}
