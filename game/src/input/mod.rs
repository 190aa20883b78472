//! What the player does, as actions. No screen knows which key means what.

mod clipboard;
mod controller;

use std::collections::VecDeque;

use fairground_rules::Buttons;
use glam::Vec2;

pub use clipboard::Clipboard;
pub use controller::{Controller, PointerUse};

/// What a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    /// The game's main deed. It also presses a button.
    Primary,
    /// Turns the run back for as long as it is held.
    Rewind,
    Confirm,
    /// Pauses, resumes or goes back.
    Back,
    Next,
    Previous,
    Erase,
    Restart,
    Delete,
    Home,
    End,
    Help,
}

impl Action {
    /// The button of the rules that it holds down, if any.
    pub fn button(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::Primary => Buttons::PRIMARY,
            _ => Buttons::NONE,
        }
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Primary,
    Secondary,
    Middle,
}

impl Click {
    /// The button of the rules that it holds down.
    pub fn button(self) -> Buttons {
        match self {
            Self::Primary => Buttons::PRIMARY,
            Self::Secondary => Buttons::SECONDARY,
            Self::Middle => Buttons::NONE,
        }
    }
}

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key may have both an action and a letter, and the screen takes the one that it has a use for.
    KeyDown {
        action: Option<Action>,
        letter: Option<char>,
        is_repeat: bool,
    },
    KeyUp(Action),
    /// To this place on the field.
    PointerMoved(Vec2),
    PointerDown(Click),
    PointerUp(Click),
    /// Notches of the wheel, to the left and away from the player.
    Wheel(Vec2),
    /// Ctrl with this lower-case letter or other sign.
    Shortcut(char),
    /// Whether Shift is down from now on.
    Shift(bool),
    FocusLost,
}

impl Event {
    /// Whether it asks for a restart: by its action, or by R where letters are not being typed.
    pub fn is_restart(self) -> bool {
        matches!(self, Self::KeyDown { action, letter, is_repeat: false } if action == Some(Action::Restart) || matches!(letter, Some('r' | 'R')))
    }
}

/// The events that wait to be handled, and how things stand after those that have been.
///
/// A screen takes only as many as it can answer. The rest wait for the next frame, and for the next
/// screen, so that quick presses keep their order however slow the frames are.
#[derive(Default)]
pub struct Devices {
    waiting: VecDeque<Event>,
    /// Where the mouse is, once it has been seen.
    pub pointer: Option<Vec2>,
    pub is_shift_held: bool,
    pub is_rewind_held: bool,
    held_keys: Buttons,
    held_clicks: Buttons,
}

impl Devices {
    pub fn push(&mut self, event: Event) {
        self.waiting.push_back(event);
    }

    /// Whether a key with this action is down.
    pub fn is_held(&self, action: Action) -> bool {
        self.held_keys.any(action.button())
    }

    /// If a wanted event is waiting, takes it and all before it.
    pub fn skip_through(&mut self, is_wanted: impl Fn(Event) -> bool) -> bool {
        let count = self.waiting.iter().position(|&event| is_wanted(event)).map_or(0, |index| index + 1);
        for _ in 0..count {
            self.next_event();
        }
        count > 0
    }

    /// Takes the oldest waiting event.
    pub fn next_event(&mut self) -> Option<Event> {
        let event = self.waiting.pop_front()?;
        match event {
            Event::KeyDown { action: Some(Action::Rewind), .. } => self.is_rewind_held = true,
            Event::KeyUp(Action::Rewind) => self.is_rewind_held = false,
            Event::KeyDown { action, .. } => {
                self.held_keys = self.held_keys | action.map_or(Buttons::NONE, Action::button)
            }
            Event::KeyUp(action) => self.held_keys = self.held_keys.without(action.button()),
            Event::PointerMoved(to) => self.pointer = Some(to),
            Event::PointerDown(click) => self.held_clicks = self.held_clicks | click.button(),
            Event::PointerUp(click) => self.held_clicks = self.held_clicks.without(click.button()),
            Event::Shift(is_held) => self.is_shift_held = is_held,
            Event::Wheel(_) | Event::Shortcut(_) => {}
            Event::FocusLost => {
                (self.held_keys, self.held_clicks, self.is_rewind_held) =
                    (Buttons::NONE, Buttons::NONE, false)
            }
        }
        Some(event)
    }
}
