//! Drives the app with events, real keys, fingers and a made-up pad.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
    sync::mpsc::{self, Receiver},
};

use fairground_platform::{
    Platform,
    desktop::Disk,
    memory::{ManualClock, Memory},
};
use fairground_rules::{Replay, TICK_SECONDS};
use fairground_storage::files;
use fairground_ui::{
    audio::Audio,
    input::{
        Action,
        Action::{Back, Confirm, Down, Left, Primary, Rewind, Right, Secondary, Up},
        Device, Event, HostEvent, KeyCode, KeyLabel, MouseButton, PhysicalEvent, PhysicalInput, Touch,
        TouchPhase,
        fake_gamepad::{button, tilt},
    },
};
use gilrs::{Axis, Button};
use glam::Vec2;

use crate::{
    App, Launch,
    context::{LOADING, Report, ScreenFactory},
    progress::{Profile, Record},
};

pub(super) const HOLD: Event = Event::KeyDown { action: Some(Rewind), letter: Some('z'), is_repeat: false };

const TAPPING_FINGER: u64 = 99;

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
    pub clock: Rc<ManualClock>,
    record: PathBuf,
}

impl AppTester {
    /// With the player's files in `home`.
    pub fn launch(home: &Path, first_screen: ScreenFactory) -> Self {
        Self::start(home, first_screen, false)
    }

    /// The same with the background held from the start, so that the player's files come late, as in a browser.
    pub fn launch_held(home: &Path, first_screen: ScreenFactory) -> Self {
        Self::start(home, first_screen, true)
    }

    fn start(home: &Path, first_screen: ScreenFactory, is_background_held: bool) -> Self {
        let memory = Memory::default();
        let (record, (sender, reports)) = (home.join("run.replay"), mpsc::channel());
        let launch = Launch {
            first_screen,
            seed: Some(1),
            record: Some(record.clone()),
            reports: Some(sender),
            ..Launch::new(memory.platform_on(Rc::new(Disk { home: home.to_owned() })))
        };
        let app = if is_background_held {
            let (mut app, first_screen) = App::loading(launch, Audio::default());
            app.open(first_screen);
            app
        } else {
            App::new(launch, Audio::default())
        };
        let mut tester = Self { app, reports, is_background_held, clock: memory.clock, record };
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

    pub fn key(&mut self, code: KeyCode, typed: Option<char>, is_down: bool) {
        let down = PhysicalEvent::Down {
            label: KeyLabel { letter: typed, ..KeyLabel::key(code) },
            typed,
            shortcut: typed,
            is_repeat: false,
        };
        self.app.handle(HostEvent::Physical(if is_down {
            down
        } else {
            PhysicalEvent::Up(PhysicalInput::Key(code))
        }));
    }

    pub fn tap_key(&mut self, code: KeyCode, typed: Option<char>) {
        [true, false].into_iter().for_each(|is_down| self.key(code, typed, is_down));
        self.wait(0.05);
    }

    /// Presses or lets go of what has an action by default.
    pub fn touch(&mut self, device: Device, action: Action, is_down: bool) {
        let reach = f32::from(is_down);
        let (code, event) = match action {
            Left => (KeyCode::ArrowLeft, tilt(Axis::LeftStickX, -reach)),
            Right => (KeyCode::ArrowRight, tilt(Axis::LeftStickX, reach)),
            Up => (KeyCode::ArrowUp, button(Button::DPadUp, is_down)),
            Down => (KeyCode::ArrowDown, button(Button::DPadDown, is_down)),
            Primary => (KeyCode::Space, button(Button::South, is_down)),
            Secondary => (KeyCode::KeyX, button(Button::East, is_down)),
            Confirm => (KeyCode::Enter, button(Button::South, is_down)),
            Back => (KeyCode::Escape, button(Button::Start, is_down)),
            _ => panic!("no test needs {action:?}"),
        };
        match device {
            Device::Keyboard => self.key(code, None, is_down),
            Device::Pad => self.app.handle(HostEvent::Pad((0, event))),
            Device::Touch => panic!("a finger needs a place"),
        }
    }

    /// Holds them together, and then lets go.
    pub fn hold(&mut self, device: Device, actions: &[Action], seconds: f32) {
        actions.iter().for_each(|&action| self.touch(device, action, true));
        self.wait(seconds);
        actions.iter().for_each(|&action| self.touch(device, action, false));
    }

    /// Taps them in turn.
    pub fn tap(&mut self, device: Device, actions: &[Action]) {
        for &action in actions {
            self.hold(device, &[action], 0.05);
            self.wait(0.1);
        }
    }

    /// With no frame after it.
    pub fn finger(&mut self, finger: u64, phase: TouchPhase, position: impl Into<Vec2>) {
        self.app.handle(HostEvent::Touch(Touch { finger, phase, position: position.into() }));
    }

    /// A finger lands and lifts, and one frame of no length follows, as in a browser.
    pub fn tap_at_once(&mut self, position: impl Into<Vec2> + Copy) {
        self.finger(TAPPING_FINGER, TouchPhase::Started, position);
        self.frame(TICK_SECONDS);
        self.finger(TAPPING_FINGER, TouchPhase::Ended, position);
        self.frame(0.0);
    }

    /// The same, with time for the screens to settle.
    pub fn tap_at(&mut self, position: impl Into<Vec2> + Copy) {
        self.tap_at_once(position);
        self.wait(0.05);
    }

    /// Taps the widget with this place in the screen's order.
    pub fn tap_widget(&mut self, index: usize) {
        self.tap_at(self.app.context.ui.focus.area(index).unwrap().center());
    }

    pub fn rewind(&mut self, seconds: f32) {
        self.app.context.ui.input.push(HOLD);
        self.wait(seconds);
        self.app.context.ui.input.push(Event::KeyUp(Rewind));
    }

    /// Goes through a screen's widgets to the button with this label, and presses it.
    pub fn choose(&mut self, label: &str) {
        self.wait(1.0);
        let is_found = (0..40).any(|index| {
            self.app.context.ui.focus.move_to(index);
            self.wait(TICK_SECONDS);
            self.app.context.ui.focus.label == label
        });
        assert!(is_found, "no {label} on {}", self.screen());
        self.press(&[Confirm]);
    }

    pub fn screen(&self) -> String {
        self.app.screen_name().unwrap_or_default()
    }

    pub fn profile(&self) -> &Profile {
        &self.app.context.progress.profile
    }

    pub fn only_record(&self) -> Record {
        let records = &self.app.context.progress.profile.records;
        assert_eq!(records.len(), 1, "{records:?}");
        *records.values().next().unwrap()
    }
}
