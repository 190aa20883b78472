//! The whole game between the window and the screens: one screen at a time, and what they all share.

use std::{collections::VecDeque, path::PathBuf, sync::mpsc::Sender};

use fairground_platform::Platform;
use fairground_ui::{
    Ui,
    audio::Audio,
    draw::Color,
    ease,
    input::{ActiveBindings, Event, HostEvent},
};

use crate::{
    arrivals, bookmarks,
    context::{
        Activity, Context, LOADING, LaunchOptions, Report, Reporter, Screen, ScreenFactory, Transition,
    },
    device_input::{DeviceInput, handle_physical},
    jobs::pictures::PictureLoader,
    router, screens,
};

/// Seconds in which each screen after the first comes up out of the dark.
const FADE_SECONDS: f32 = 0.22;

/// More than the steps of background work that any loading or saving takes, a migration included.
const MOST_SAVE_STEPS: usize = 10;

/// How the game is to start.
pub struct Launch {
    /// Makes the first screen.
    pub first_screen: ScreenFactory,
    /// The seed of every run. Without one, each run has its own.
    pub seed: Option<u64>,
    /// Where to write each run's replay.
    pub record: Option<PathBuf>,
    /// A file in which an editor says which pictures have been painted again, to show the new ones at once.
    pub picture_updates: Option<PathBuf>,
    /// Whether to draw as fast as possible, in a window of the field's size, and report each frame's time.
    pub is_timed: bool,
    /// The system that it runs on.
    pub platform: Platform,
    /// The address of the site that the game is running on, such as `https://example.org/fair/`. Only a browser has
    /// one, and then the game never quits by itself.
    pub site: Option<String>,
    /// Whether it is an exported page, which has one pack's games and no menu or editor. The first screen is then
    /// [`screens::pack_file`].
    pub is_standalone: bool,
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
            picture_updates: None,
            is_timed: false,
            platform,
            site: None,
            is_standalone: false,
            reports: None,
        }
    }
}

/// A move between screens that comes from outside them.
enum Move {
    Back,
    To(ScreenFactory),
}

/// The running game.
pub struct App {
    pub(crate) context: Context,
    devices: DeviceInput,
    pictures: PictureLoader,
    /// What came before the settings that give it its meaning had loaded.
    early_events: Vec<HostEvent>,
    /// One is made in each frame.
    moves: VecDeque<Move>,
    /// Where to go once the screen has put its work on disk.
    after_exit: Option<ScreenFactory>,
    /// Nothing once the game has quit.
    screen: Option<Box<dyn Screen>>,
    screen_age: f32,
}

impl App {
    /// Opens on the first screen, or on a loading screen where the system cannot wait for the player's files.
    pub fn new(launch: Launch, audio: Audio) -> Self {
        let (mut app, first_screen) = Self::loading(launch, audio);
        app.wait_for_saves();
        app.open(first_screen);
        app
    }

    /// With the player's files on their way, and no screen until [`Self::open`].
    pub(crate) fn loading(launch: Launch, audio: Audio) -> (Self, ScreenFactory) {
        let Launch {
            first_screen,
            seed,
            record,
            picture_updates,
            platform,
            site,
            is_standalone,
            reports,
            is_timed: _,
        } = launch;
        let mut context = Context::new(
            platform,
            audio,
            LaunchOptions { seed, record, site, is_standalone },
            Reporter(reports),
        );
        context.ui.canvas.fonts.system = Some(context.platform.fonts.clone());
        let app = Self {
            context,
            devices: DeviceInput::default(),
            pictures: PictureLoader::following(picture_updates),
            early_events: Vec::new(),
            moves: VecDeque::new(),
            after_exit: None,
            screen: None,
            screen_age: FADE_SECONDS,
        };
        (app, first_screen)
    }

    pub(crate) fn open(&mut self, first_screen: ScreenFactory) {
        self.screen = Some(screens::after_loading(first_screen)(&mut self.context));
    }

    /// For starting up and quitting.
    fn wait_for_saves(&mut self) {
        for _ in 0..MOST_SAVE_STEPS {
            self.context.platform.wait_until_idle();
            self.context.poll_saves();
            if self.context.progress.is_idle() {
                break;
            }
        }
    }

    /// The picture, the sound and the clipboard.
    pub fn ui(&mut self) -> &mut Ui {
        &mut self.context.ui
    }

    /// Takes something that has happened to the window, for the next frame.
    pub fn handle(&mut self, event: HostEvent) {
        let context = &mut self.context;
        match event {
            HostEvent::Quit => self.ask_to_quit(),
            HostEvent::OpenLink(_) | HostEvent::DroppedFile(_) if context.options.is_standalone => {}
            _ if !context.progress.is_ready() => self.early_events.push(event),
            HostEvent::Input(event) => context.ui.input.push(event),
            HostEvent::Physical(event) => handle_physical(event, &mut context.progress, &mut context.ui),
            HostEvent::Text(text) => {
                for letter in text.chars().filter(|letter| !letter.is_control()) {
                    context.ui.input.push(Event::KeyDown {
                        action: None,
                        letter: Some(letter),
                        is_repeat: false,
                    });
                }
            }
            HostEvent::Preedit(text) => context.ui.canvas.preedit = text,
            HostEvent::Pad(event) => self.devices.handle_pad(event, &mut context.progress, &mut context.ui),
            HostEvent::Touch(touch) => {
                self.devices.handle_touch(touch, &mut context.progress, &mut context.ui)
            }
            HostEvent::OpenLink(fragment) => self.moves.push_back(Move::To(screens::link(fragment))),
            HostEvent::Back => self.moves.push_back(Move::Back),
            HostEvent::Focus(has_focus) => self.devices.handle_focus(has_focus, &mut context.ui),
            HostEvent::DroppedFile(file) => {
                if !self.screen.as_mut().is_some_and(|screen| screen.take_file(&file)) {
                    context.imports.add_file(file);
                }
            }
            HostEvent::ToggleFullscreen => {
                let is_wanted = !context.progress.profile.settings.fullscreen;
                context.progress.change_settings(move |settings| settings.fullscreen = is_wanted);
            }
        }
    }

    /// Whether the player wants the whole screen.
    pub fn wants_fullscreen(&self) -> bool {
        self.context.progress.profile.settings.fullscreen
    }

    /// Tells the player now, and the command line later, that something was not done.
    pub fn fail(&mut self, message: String) {
        self.context.fail(message);
    }

    /// Tells whoever launched the game.
    pub fn report(&self, report: Report) {
        self.context.reporter.send(report);
    }

    /// Handles what has happened, moves on by `delta` seconds, and draws.
    pub fn frame(&mut self, delta: f32) {
        self.context.poll_saves();
        std::mem::take(&mut self.early_events).into_iter().for_each(|event| self.handle(event));
        let (context, Some(screen)) = (&mut self.context, &mut self.screen) else { return };
        self.pictures
            .receive(&mut context.ui.canvas.pictures)
            .into_iter()
            .for_each(|it| context.ui.notices.add(it));
        context.ui.begin_frame(delta);
        self.screen_age += delta;
        self.devices.repeat_pads(&mut context.progress, &mut context.ui);
        let settings = &context.progress.profile.settings;
        context.ui.canvas.bindings =
            ActiveBindings { bindings: settings.controls, device: context.ui.input.last_used };
        context.ui.canvas.reduced_motion = settings.reduced_motion;
        context.ui.canvas.state.tint = Color::grey(0.3 + 0.7 * ease::out(self.screen_age / FADE_SECONDS));
        context.ui.has_pasted &= !context.options.is_standalone;
        if let Some((source, arrival)) = context.imports.update(&mut context.ui, &context.platform) {
            self.moves.extend(arrivals::receive(&source, arrival, &mut **screen, context).map(Move::To));
        }
        context.update_exports();
        // What is loading may be work that was suspended, which is saved only by opening it and leaving it.
        let can_move = |next: &mut Move| matches!(next, Move::Back) || screen.name() != LOADING;
        let moved = match self.moves.pop_front_if(can_move) {
            Some(Move::Back) => screen.back(context),
            Some(Move::To(next)) => {
                self.after_exit = Some(next);
                screen.can_quit(context).then_some(Transition::Quit)
            }
            None => None,
        };
        // A screen that is being left still draws this frame.
        let transition = moved.or(screen.frame(context));
        self.pictures.request(&mut context.ui.canvas.pictures, &context.platform);
        self.devices.end_frame(&mut context.ui);
        context.shorten_paths_in_notices();
        context.ui.notices.draw(&mut context.ui.canvas, screen.room_for_notices(), delta);
        let settings = &context.progress.profile.settings;
        context.ui.audio.update(settings.music, settings.effects, delta);
        let next = match transition {
            Some(Transition::To(next)) => next,
            Some(Transition::Route(route)) => router::open(route),
            Some(Transition::Quit) => match self.after_exit.take() {
                Some(next) => next,
                None if context.is_in_browser() => screens::menu(),
                None => return self.quit(),
            },
            None => return,
        };
        self.after_exit = None;
        screen.leave(context);
        context.progress.runs.refresh();
        context.ui.focus.reset();
        context.ui.canvas.pictures.retry();
        (self.screen, self.screen_age) = (Some(next(context)), 0.0);
    }

    /// Quits, unless that would lose work. Then the screen asks the player what to do.
    pub fn ask_to_quit(&mut self) {
        self.after_exit = None;
        if self.context.options.is_standalone && self.context.navigation.campaign.is_none() {
            // Until its pack has been read, there is nowhere to go.
        } else if self.context.is_in_browser() {
            self.moves.push_back(Move::To(screens::after_loading(screens::menu())));
        } else if self.screen.as_mut().is_some_and(|screen| screen.can_quit(&mut self.context)) {
            self.quit();
        }
    }

    /// Saves what needs saving. Nothing more happens after this.
    pub fn quit(&mut self) {
        if let Some(mut screen) = self.screen.take() {
            screen.leave(&mut self.context);
            drop(screen);
            self.wait_for_saves();
        }
    }

    /// Where the player is, as text for [`Self::reloaded`] to read after a change of code or a reload of the page.
    pub fn suspend(&self) -> String {
        bookmarks::suspend(
            self.screen.as_ref().map(|screen| screen.bookmark()).unwrap_or_default(),
            &self.context,
        )
    }

    /// Opens where [`Self::suspend`] left off, and gives a line on how that went. Where the system cannot wait for
    /// the player's files, a loading screen comes first.
    pub fn reloaded(launch: Launch, audio: Audio, suspended: &str) -> (Self, String) {
        let (mut app, first_screen) = Self::loading(launch, audio);
        app.wait_for_saves();
        let summary = app.reopen(suspended.to_owned(), first_screen);
        (app, summary)
    }

    pub(crate) fn reopen(&mut self, suspended: String, first_screen: ScreenFactory) -> String {
        if !self.context.progress.is_ready() {
            self.open(Box::new(move |context| bookmarks::resume(&suspended, first_screen, context).0));
            return "once the player's files have loaded".to_owned();
        }
        let (screen, summary) = bookmarks::resume(&suspended, first_screen, &mut self.context);
        self.screen = Some(screen);
        summary
    }

    /// What is on show, unless the game has quit.
    pub fn screen_name(&self) -> Option<String> {
        self.screen.as_ref().map(|screen| screen.name())
    }

    /// Whether [`HostEvent::Back`] has anywhere to go, as it has everywhere but on the bare menu or an exported pack's page.
    pub fn can_go_back(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.can_go_back())
    }

    /// What follows `#` in a link to the built-in level that is on show, such as `luxor/first-steps`.
    pub fn fragment(&self) -> Option<String> {
        self.screen.as_ref()?.fragment()
    }

    /// Whether a run is under way, or the editor has unsaved changes.
    pub fn has_work_to_resume(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.has_work_to_resume())
    }

    /// Whether nothing more will happen.
    pub fn has_quit(&self) -> bool {
        self.screen.is_none()
    }

    /// Whether something is being played or watched, so that every frame counts.
    pub fn is_in_motion(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.is_in_motion())
    }

    /// How much there is to see, which decides how often to draw.
    pub fn activity(&self) -> Activity {
        match &self.screen {
            _ if self.is_in_motion() => Activity::InMotion,
            // The game is paused for as long as the designer is in the paint program.
            _ if self.pictures.is_following() => Activity::Idling,
            Some(screen) if screen.is_paused() && self.context.ui.notices.waiting.is_empty() => {
                Activity::Paused
            }
            _ => Activity::Idling,
        }
    }
}
