//! The whole game between the window and the screens: one screen at a time, and what they all share.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::mpsc::Sender,
};

use fairground_rules::{Playable, Session};

use crate::{
    audio::Audio,
    draw::{Canvas, Color},
    editor::Imports,
    input::{Clipboard, Devices, Pads},
    screens::{self, Activity, Bookmark, Opening, Screen, Transition},
    storage::{Profile, Store},
    ui::{Coach, Focus, Notices, ease, prompt::Legend},
};

/// Seconds in which each screen after the first comes up out of the dark.
const FADE_SECONDS: f32 = 0.22;

/// How the game is to start.
pub struct Launch {
    /// Makes the first screen.
    pub opening: Opening,
    /// The seed of every run. Without one, each run has its own.
    pub seed: Option<u64>,
    /// Where to write each run's replay.
    pub record: Option<PathBuf>,
    /// Whether to draw as fast as possible, in a window of the field's size, and report each frame's time.
    pub is_timed: bool,
    /// The folder of the player's files.
    pub home: PathBuf,
    /// Takes what the command line should say once the window has closed.
    pub reports: Option<Sender<Report>>,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            opening: screens::menu(),
            seed: None,
            record: None,
            is_timed: false,
            home: Store::default_home(),
            reports: None,
        }
    }
}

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
    /// This frame's picture.
    pub canvas: Canvas,
    /// Seconds since the game started, for animation.
    pub time: f64,
    /// Seconds since the last frame.
    pub delta: f32,
    pub(crate) audio: Audio,
    pub(crate) clipboard: Clipboard,
    pub(crate) devices: Devices,
    pub(crate) pads: Pads,
    pub(crate) coach: Coach,
    pub(crate) focus: Focus,
    pub(crate) imports: Imports,
    pub(crate) notices: Notices,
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
    fn new(launch: &Launch, audio: Audio) -> Self {
        let mut context = Self {
            canvas: Canvas::default(),
            time: 0.0,
            delta: 0.0,
            audio,
            clipboard: Clipboard::default(),
            devices: Devices::default(),
            pads: Pads::default(),
            coach: Coach::default(),
            focus: Focus::default(),
            imports: Imports::default(),
            notices: Notices::default(),
            store: Store::new(launch.home.clone()),
            profile: Profile::default(),
            seed: launch.seed,
            record: launch.record.clone(),
            is_alone: true,
            last_game: None,
            player: None,
            reports: launch.reports.clone(),
        };
        context.profile = context.load();
        context.migrate_level_ids();
        context
    }

    /// A run of a level, with the seed that was asked for or else a fresh one.
    pub(crate) fn start(&self, level: &Playable) -> Session {
        Session::start(level, self.next_seed())
    }

    pub(crate) fn next_seed(&self) -> u64 {
        // The standard library keys each of these afresh from the system's randomness.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }

    /// The seconds of this frame that pass in a run, at the player's speed, and none while the player is away.
    /// An ending is never slowed.
    pub(crate) fn delta_in(&self, session: &Session) -> f32 {
        let pace = if self.devices.is_away { 0.0 } else { self.profile.settings.pace() };
        self.delta * if session.is_over() { 1.0 } else { pace }
    }

    /// Tells the player now, and the command line later, that something was not done.
    pub(crate) fn fail(&mut self, message: String) {
        self.notices.add(message.clone());
        self.report(Report::Failure(message));
    }

    pub(crate) fn report(&self, report: Report) {
        if let Some(reports) = &self.reports {
            // The launcher is free not to listen.
            reports.send(report).ok();
        }
    }
}

/// The running game.
pub struct App {
    pub(crate) context: Context,
    /// Nothing once the game has quit.
    screen: Option<Box<dyn Screen>>,
    screen_age: f32,
}

impl App {
    pub(crate) fn new(launch: Launch, audio: Audio) -> Self {
        let mut context = Context::new(&launch, audio);
        let screen = Some((launch.opening)(&mut context));
        Self { context, screen, screen_age: FADE_SECONDS }
    }

    /// Handles what has happened, moves on by `delta` seconds, and draws.
    pub(crate) fn frame(&mut self, delta: f32) {
        let (context, Some(screen)) = (&mut self.context, &mut self.screen) else { return };
        (context.delta, context.time) = (delta, context.time + f64::from(delta));
        self.screen_age += delta;
        context.devices.taken.clear();
        context.focus.label.clear();
        context.repeat_pads();
        context.canvas.clear();
        let settings = &context.profile.settings;
        context.canvas.legend = Legend { bindings: settings.controls, device: context.devices.last_used };
        context.canvas.is_calm = settings.reduced_motion;
        context.canvas.pen.tint = Color::grey(0.3 + 0.7 * ease::out(self.screen_age / FADE_SECONDS));
        context.tend_imports();
        let transition = screen.frame(context);
        context.pass_on_troubles();
        context.notices.draw(&mut context.canvas, screen.room_for_notices(), delta);
        context.audio.update(context.profile.settings.music, context.profile.settings.effects, delta);
        match transition {
            Some(Transition::To(next)) => {
                screen.leave(context);
                context.focus.reset();
                (self.screen, self.screen_age) = (Some(next(context)), 0.0);
            }
            Some(Transition::Quit) => self.quit(),
            None => {}
        }
    }

    /// Quits, unless that would lose work. Then the screen asks the player what to do.
    pub(crate) fn ask_to_quit(&mut self) {
        if self.screen.as_mut().is_some_and(|screen| screen.can_quit(&mut self.context)) {
            self.quit();
        }
    }

    /// Saves what needs saving. Nothing more happens after this.
    pub(crate) fn quit(&mut self) {
        if let Some(mut screen) = self.screen.take() {
            screen.leave(&mut self.context);
            self.context.pass_on_troubles();
        }
    }

    /// Where the player is, as text for [`Self::reloaded`] to read after a change of code.
    pub(crate) fn suspend(&self) -> String {
        let bookmark = self.screen.as_ref().map(|screen| screen.bookmark()).unwrap_or_default();
        ron::to_string(&(bookmark, &self.context.player, self.context.is_alone)).unwrap_or_default()
    }

    /// Opens where older code left off, and gives a line on how that went.
    pub(crate) fn reloaded(launch: Launch, audio: Audio, suspended: &str) -> (Self, String) {
        let Ok((bookmark, player, is_alone)) = ron::from_str::<(Bookmark, Option<String>, bool)>(suspended)
        else {
            let mut app = Self::new(launch, audio);
            app.context
                .notices
                .add("What was on screen no longer fits the code, so the game starts afresh.".to_owned());
            return (app, "afresh".to_owned());
        };
        let mut context = Context { player, is_alone, ..Context::new(&launch, audio) };
        let (screen, summary) = bookmark.open(&mut context);
        (Self { context, screen: Some(screen), screen_age: FADE_SECONDS }, summary)
    }

    /// What is on show, unless the game has quit.
    pub(crate) fn screen_name(&self) -> Option<String> {
        self.screen.as_ref().map(|screen| screen.name())
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.screen.is_none()
    }

    /// Whether something is being played or watched, so that every frame counts.
    pub(crate) fn is_in_motion(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.is_in_motion())
    }

    pub(crate) fn activity(&self) -> Activity {
        match &self.screen {
            _ if self.is_in_motion() => Activity::InMotion,
            Some(screen) if screen.is_paused() && self.context.notices.waiting.is_empty() => Activity::Paused,
            _ => Activity::Idling,
        }
    }
}
