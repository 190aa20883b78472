//! The queue between the input devices and the screens.
//!
//! A press has two meanings: a fixed one for menus, typing and the editor, and the one that the player has
//! bound for play. Both wait in the queue, since the screen that will take it is not yet known.

use std::collections::VecDeque;

use fairground_rules::Buttons;
use glam::Vec2;

use super::{Action, Bindings, Device, Event, KeyLabel, PhysicalInput};

/// What a key or a pad's button did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhysicalEvent {
    /// It went down, or repeats.
    Down {
        /// Which one.
        label: KeyLabel,
        /// With Shift and any accent.
        typed: Option<char>,
        /// What it counts as in a shortcut, which differs where the layout has no Latin letters.
        shortcut: Option<char>,
        /// Whether it was down already.
        is_repeat: bool,
    },
    /// It came up.
    Up(PhysicalInput),
}

/// An event in each of its meanings.
#[derive(Clone, Copy)]
pub struct QueuedEvent {
    /// In menus, typing and the editor.
    pub fixed: Option<Event>,
    /// By the player's bindings.
    pub in_play: Option<Event>,
    /// What went down, unless it only repeats.
    pressed: Option<KeyLabel>,
    shortcut: Option<char>,
}

/// A key or button that is down. It keeps its meanings until it comes up, even if it is bound anew.
#[derive(Clone, Copy)]
struct HeldInput {
    input: PhysicalInput,
    fixed: Option<Action>,
    in_play: Option<Action>,
}

/// The events that wait to be handled, and how things stand after those that have been.
///
/// A screen takes only as many as it can answer. The rest wait for the next frame, and for the next
/// screen, so that quick presses keep their order however slow the frames are.
#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<QueuedEvent>,
    /// What has been taken in this frame.
    pub taken: Vec<QueuedEvent>,
    held_inputs: Vec<HeldInput>,
    /// Where the mouse is, once it has been seen, or the finger that stands in for it.
    pub pointer: Option<Vec2>,
    /// Where the mouse has moved to while fingers were in use.
    unused_mouse: Option<Vec2>,
    /// Whether either Shift key is down.
    pub is_shift_held: bool,
    /// Whether an input that is bound to rewinding is down.
    pub is_rewind_held: bool,
    /// Whether nothing has been pressed since the focus or a pad was lost.
    pub is_away: bool,
    /// The device of the latest press.
    pub last_used: Device,
    /// Whether no event can be taken in this frame.
    is_blocked: bool,
    held_keys: Buttons,
    pub(super) held_in_play: Buttons,
    pub(super) held_mouse_buttons: Buttons,
}

impl InputQueue {
    /// Forgets what the last frame took. In a frame that is blocked, all events stay in the queue.
    pub fn begin_frame(&mut self, is_blocked: bool) {
        self.taken.clear();
        self.is_blocked = is_blocked;
    }

    /// Queues an event that means the same everywhere.
    pub fn push(&mut self, event: Event) {
        match event {
            Event::FocusLost => self.held_inputs.clear(),
            // Some systems move the mouse to where a finger is, which must not steer or hover.
            Event::PointerMoved(to) if self.last_used == Device::Touch => {
                return self.unused_mouse = Some(to);
            }
            Event::PointerMoved(_) => self.unused_mouse = None,
            Event::PointerDown(_) => {
                self.last_used = Device::Keyboard;
                self.unused_mouse.into_iter().for_each(|at| self.push(Event::PointerMoved(at)));
            }
            _ => {}
        }
        self.push_meanings(Some(event), Some(event));
    }

    /// Queues an event that means one thing in menus and another in play.
    pub(super) fn push_meanings(&mut self, fixed: Option<Event>, in_play: Option<Event>) {
        self.waiting.push_back(QueuedEvent { fixed, in_play, pressed: None, shortcut: None });
    }

    /// Queues what a key or a pad's button means.
    pub fn push_physical(&mut self, event: PhysicalEvent, bindings: &Bindings) {
        let waiting = match event {
            PhysicalEvent::Down { label, typed, shortcut, is_repeat } => {
                let HeldInput { fixed, in_play, .. } = self.hold(label.input, bindings);
                let event = |action: Option<Action>| {
                    let is_known = action.is_some() || shortcut.or(typed).is_some();
                    is_known.then_some(Event::KeyDown { action, letter: typed, is_repeat })
                };
                QueuedEvent {
                    fixed: event(fixed),
                    in_play: event(in_play),
                    pressed: (!is_repeat).then_some(label),
                    shortcut,
                }
            }
            PhysicalEvent::Up(input) => {
                let Some(place) = self.held_inputs.iter().position(|hold| hold.input == input) else {
                    return;
                };
                let released = self.held_inputs.swap_remove(place);
                // Two inputs may hold one action, which lasts until both are up.
                let event = |meaning: fn(&HeldInput) -> Option<Action>| {
                    let is_held = self.held_inputs.iter().any(|hold| meaning(hold) == meaning(&released));
                    meaning(&released).filter(|_| !is_held).map(Event::KeyUp)
                };
                QueuedEvent {
                    fixed: event(|hold| hold.fixed),
                    in_play: event(|hold| hold.in_play),
                    pressed: None,
                    shortcut: None,
                }
            }
        };
        self.waiting.push_back(waiting);
    }

    /// Whether a key with this fixed action is down.
    pub fn is_held(&self, action: Action) -> bool {
        self.held_keys.any(action.button())
    }

    /// If an event that is wanted in play is waiting, takes it and all before it.
    pub fn skip_through(&mut self, is_wanted: impl Fn(Event) -> bool) -> bool {
        let place = self.waiting.iter().position(|waiting| waiting.in_play.is_some_and(&is_wanted));
        let place = place.filter(|_| !self.is_blocked);
        for _ in 0..place.map_or(0, |place| place + 1) {
            self.take();
        }
        place.is_some()
    }

    /// Whether the next event types a letter, leaving aside Shift and keys that come up.
    pub fn is_letter_next(&self) -> bool {
        let mut events = self.waiting.iter().filter_map(|waiting| waiting.fixed);
        let next = events.find(|event| !matches!(event, Event::KeyUp(_) | Event::Shift(_)));
        matches!(next, Some(Event::KeyDown { letter: Some(_), .. }))
    }

    /// Takes the oldest waiting event, in its fixed meaning.
    pub fn next_event(&mut self) -> Option<Event> {
        std::iter::from_fn(|| self.take()).find_map(|waiting| waiting.fixed)
    }

    /// Takes the oldest waiting event, in the meaning that it has in play.
    pub fn next_in_play(&mut self) -> Option<Event> {
        std::iter::from_fn(|| self.take()).find_map(|waiting| waiting.in_play)
    }

    /// The event that was just taken, for a screen that reads its letter as a command and not as text.
    pub fn as_shortcut(&self, event: Event) -> Event {
        match (event, self.taken.last().and_then(|taken| taken.shortcut)) {
            (Event::KeyDown { action, is_repeat, .. }, letter @ Some(_)) => {
                Event::KeyDown { action, letter, is_repeat }
            }
            _ => event,
        }
    }

    /// Whether the event that was just taken asks for a restart: by its action, or by R.
    pub fn is_restart(&self, event: Event) -> bool {
        // A key that types no R can have been bound, and then keeps that job.
        let is_bound = matches!(
            self.taken.last().and_then(|taken| taken.in_play),
            Some(Event::KeyDown { action: Some(_), .. })
        );
        let event = if is_bound { event } else { self.as_shortcut(event) };
        matches!(event, Event::KeyDown { action, letter, is_repeat: false } if action == Some(Action::Restart) || matches!(letter, Some('r' | 'R')))
    }

    /// Takes events up to a press, and gives what was pressed: nothing, if it was a click or the focus went.
    pub fn next_press(&mut self) -> Option<Option<KeyLabel>> {
        let is_other = |event: Event| matches!(event, Event::PointerDown(_) | Event::FocusLost);
        std::iter::from_fn(|| self.take())
            .find(|waiting| waiting.pressed.is_some() || waiting.fixed.is_some_and(is_other))
            .map(|waiting| waiting.pressed)
    }

    fn hold(&mut self, input: PhysicalInput, bindings: &Bindings) -> HeldInput {
        if let Some(&hold) = self.held_inputs.iter().find(|hold| hold.input == input) {
            return hold;
        }
        let (fixed, bound) = (input.fixed_action(), bindings.action_of(input));
        let is_shifted =
            self.waiting.iter().fold(self.is_shift_held, |is_held, waiting| match waiting.fixed {
                Some(Event::Shift(is_held)) => is_held,
                _ => is_held,
            });
        let fixed = if fixed == Some(Action::Next) && is_shifted { Some(Action::Previous) } else { fixed };
        let hold = HeldInput {
            input,
            // Cards offer a rewind too.
            fixed: fixed.or(bound.filter(|&action| action == Action::Rewind)),
            in_play: bound.or(fixed.filter(|_| input.is_reserved())),
        };
        self.held_inputs.push(hold);
        self.last_used = input.device();
        hold
    }

    fn take(&mut self) -> Option<QueuedEvent> {
        let waiting = self.waiting.pop_front_if(|_| !self.is_blocked)?;
        self.held_keys = held_after(self.held_keys, waiting.fixed);
        self.held_in_play = held_after(self.held_in_play, waiting.in_play);
        self.is_away = match waiting.fixed {
            Some(Event::FocusLost) => true,
            Some(Event::KeyDown { .. } | Event::PointerDown(_)) => false,
            _ => self.is_away && waiting.pressed.is_none(),
        };
        match waiting.fixed.or(waiting.in_play) {
            Some(Event::PointerMoved(to)) => self.pointer = Some(to),
            Some(Event::PointerLeft) => self.pointer = None,
            _ => {}
        }
        match waiting.in_play {
            Some(Event::KeyDown { action: Some(Action::Rewind), .. }) => self.is_rewind_held = true,
            Some(Event::KeyUp(Action::Rewind)) => self.is_rewind_held = false,
            Some(Event::PointerDown(button)) => {
                self.held_mouse_buttons = self.held_mouse_buttons | button.button()
            }
            Some(Event::PointerUp(button)) => {
                self.held_mouse_buttons = self.held_mouse_buttons.without(button.button())
            }
            Some(Event::Shift(is_held)) => self.is_shift_held = is_held,
            Some(Event::FocusLost) => (self.held_mouse_buttons, self.is_rewind_held) = (Buttons::NONE, false),
            _ => {}
        }
        self.taken.push(waiting);
        Some(waiting)
    }
}

fn held_after(held: Buttons, event: Option<Event>) -> Buttons {
    match event {
        Some(Event::KeyDown { action: Some(action), .. }) => held | action.button(),
        Some(Event::KeyUp(action)) => held.without(action.button()),
        Some(Event::FocusLost) => Buttons::NONE,
        _ => held,
    }
}
