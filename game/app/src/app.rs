//! The whole game between the window and the screens: one screen at a time, and what they all share.

use std::{path::PathBuf, sync::mpsc::Sender};

use fairground_platform::Platform;
use fairground_ui::{
    Ui,
    audio::Audio,
    draw::Color,
    ease,
    input::{ActiveBindings, HostEvent},
};

use crate::{
    context::{Activity, Bookmark, Context, Report, Screen, ScreenFactory, Transition},
    router, screens,
};

/// Seconds in which each screen after the first comes up out of the dark.
const FADE_SECONDS: f32 = 0.22;

/// How the game is to start.
pub struct Launch {
    /// Makes the first screen.
    pub first_screen: ScreenFactory,
    /// The seed of every run. Without one, each run has its own.
    pub seed: Option<u64>,
    /// Where to write each run's replay.
    pub record: Option<PathBuf>,
    /// Whether to draw as fast as possible, in a window of the field's size, and report each frame's time.
    pub is_timed: bool,
    /// The system that it runs on.
    pub platform: Platform,
    /// Takes what the command line should say once the window has closed.
    pub reports: Option<Sender<Report>>,
}

impl Launch {
    /// On the menu, with no options.
    pub fn new(platform: Platform) -> Self {
        Self {
            first_screen: screens::menu(),
            seed: None,
            record: None,
            is_timed: false,
            platform,
            reports: None,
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
    pub fn new(launch: Launch, audio: Audio) -> Self {
        let mut context = Context::new(&launch, audio);
        let screen = Some((launch.first_screen)(&mut context));
        Self { context, screen, screen_age: FADE_SECONDS }
    }

    /// The picture, the sound and the clipboard.
    pub fn ui(&mut self) -> &mut Ui {
        &mut self.context.ui
    }

    /// Takes something that has happened to the window, for the next frame.
    pub fn handle(&mut self, event: HostEvent) {
        let context = &mut self.context;
        match event {
            HostEvent::Input(event) => context.ui.input.push(event),
            HostEvent::Physical(stroke) => context.hear(stroke),
            HostEvent::Pad(report) => context.hear_pad(report),
            HostEvent::Focus(has_focus) => context.hear_focus(has_focus),
            HostEvent::DroppedFile(file) => context.imports.add_file(file),
            HostEvent::ToggleFullscreen => {
                let is_wanted = !context.profile.settings.fullscreen;
                context.change_settings(|settings| settings.fullscreen = is_wanted);
            }
            HostEvent::Quit => self.ask_to_quit(),
        }
    }

    /// Whether the player wants the whole screen.
    pub fn wants_fullscreen(&self) -> bool {
        self.context.profile.settings.fullscreen
    }

    /// Tells the player now, and the command line later, that something was not done.
    pub fn fail(&mut self, message: String) {
        self.context.fail(message);
    }

    /// Tells whoever launched the game.
    pub fn report(&self, report: Report) {
        self.context.report(report);
    }

    /// Handles what has happened, moves on by `delta` seconds, and draws.
    pub fn frame(&mut self, delta: f32) {
        let (context, Some(screen)) = (&mut self.context, &mut self.screen) else { return };
        context.ui.begin_frame(delta);
        self.screen_age += delta;
        context.repeat_pads();
        let settings = &context.profile.settings;
        context.ui.canvas.bindings =
            ActiveBindings { bindings: settings.controls, device: context.ui.input.last_used };
        context.ui.canvas.reduced_motion = settings.reduced_motion;
        context.ui.canvas.state.tint = Color::grey(0.3 + 0.7 * ease::out(self.screen_age / FADE_SECONDS));
        context.imports.update(&mut context.ui, &context.platform);
        let transition = screen.frame(context);
        context.pass_on_troubles();
        context.ui.notices.draw(&mut context.ui.canvas, screen.room_for_notices(), delta);
        context.ui.audio.update(context.profile.settings.music, context.profile.settings.effects, delta);
        let next = match transition {
            Some(Transition::To(next)) => next,
            Some(Transition::Route(route)) => router::open(route),
            Some(Transition::Quit) => return self.quit(),
            None => return,
        };
        screen.leave(context);
        context.ui.focus.reset();
        (self.screen, self.screen_age) = (Some(next(context)), 0.0);
    }

    /// Quits, unless that would lose work. Then the screen asks the player what to do.
    pub fn ask_to_quit(&mut self) {
        if self.screen.as_mut().is_some_and(|screen| screen.can_quit(&mut self.context)) {
            self.quit();
        }
    }

    /// Saves what needs saving. Nothing more happens after this.
    pub fn quit(&mut self) {
        if let Some(mut screen) = self.screen.take() {
            screen.leave(&mut self.context);
            drop(screen);
            self.context.platform.wait_until_idle();
            self.context.pass_on_troubles();
        }
    }

    /// Where the player is, as text for [`Self::reloaded`] to read after a change of code.
    pub fn suspend(&self) -> String {
        let bookmark = self.screen.as_ref().map(|screen| screen.bookmark()).unwrap_or_default();
        ron::to_string(&(bookmark, &self.context.player, self.context.is_alone)).unwrap_or_default()
    }

    /// Opens where older code left off, and gives a line on how that went.
    pub fn reloaded(launch: Launch, audio: Audio, suspended: &str) -> (Self, String) {
        let mut context = Context::new(&launch, audio);
        let reopened = ron::from_str::<(Bookmark, Option<String>, bool)>(suspended).ok().and_then(
            |(bookmark, player, is_alone)| {
                (context.player, context.is_alone) = (player, is_alone);
                router::reopen(bookmark, &mut context)
            },
        );
        let (screen, summary) = reopened.unwrap_or_else(|| {
            let notice = "What was on screen no longer fits the code, so the game starts afresh.";
            context.ui.notices.add(notice.to_owned());
            ((launch.first_screen)(&mut context), "afresh".to_owned())
        });
        (Self { context, screen: Some(screen), screen_age: FADE_SECONDS }, summary)
    }

    /// What is on show, unless the game has quit.
    pub fn screen_name(&self) -> Option<String> {
        self.screen.as_ref().map(|screen| screen.name())
    }

    pub fn has_quit(&self) -> bool {
        self.screen.is_none()
    }

    /// Whether something is being played or watched, so that every frame counts.
    pub fn is_in_motion(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.is_in_motion())
    }

    pub fn activity(&self) -> Activity {
        match &self.screen {
            _ if self.is_in_motion() => Activity::InMotion,
            Some(screen) if screen.is_paused() && self.context.ui.notices.waiting.is_empty() => {
                Activity::Paused
            }
            _ => Activity::Idling,
        }
    }
}
