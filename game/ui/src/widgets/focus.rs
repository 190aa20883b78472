//! Which widget the keys and the mouse are on, and what they just did to it.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::Ui;
use crate::{
    common::sound,
    input::{Action, Event, MouseButton},
};

/// What the player did to the screen as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Back,
    Restart,
    FocusLost,
    Typed { letter: char, is_repeat: bool },
    Erase,
}

/// How one widget stands in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub has_focus: bool,
    /// The mouse went down on it, and is still down or came up in this frame.
    pub is_held: bool,
    /// It was clicked, or pressed by key.
    pub is_pressed: bool,
    /// -1 or 1 if it slides and Left or Right was pressed.
    pub adjustment: i8,
}

#[derive(Clone, Copy)]
struct Widget {
    area: Rect,
    slides: bool,
}

/// Widgets are known by the order in which a screen shows them. Events are matched against where
/// they were in the last frame.
#[derive(Default)]
pub struct Focus {
    /// The words on the button that has the focus in this frame, for the log.
    pub label: String,
    widgets: Vec<Widget>,
    focused: usize,
    held: Option<usize>,
    is_pressed: bool,
    was_clicked: bool,
    adjustment: i8,
    /// Whether the screen has been shown since the last reset.
    is_known: bool,
    /// Whether a key has gone down since then. Until one has, any that repeats is held over.
    has_fresh_key: bool,
}

impl Focus {
    /// For a new set of widgets. The first has the focus, and a mouse button that is down presses nothing.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// Gives the focus to the widget that is shown in this place in the order.
    pub fn move_to(&mut self, index: usize) {
        self.focused = index;
    }

    /// Stands in for listening, in a frame whose events go elsewhere. The focus stays where it is.
    pub fn skip_input(&mut self) {
        *self = Self { focused: self.focused, ..Self::default() };
    }

    /// The place in the order of the widget that has the focus.
    pub fn focused(&self) -> usize {
        self.focused
    }

    /// Whether the next widget to be shown has the focus.
    pub fn is_on_next(&self) -> bool {
        self.focused == self.widgets.len()
    }

    /// Makes `area` a widget that can be pressed.
    pub fn register(&mut self, area: Rect) -> Response {
        self.add(Widget { area, slides: false })
    }

    /// Makes `area` a widget that takes Left and Right for itself.
    pub fn register_slider(&mut self, area: Rect) -> Response {
        self.add(Widget { area, slides: true })
    }

    fn add(&mut self, widget: Widget) -> Response {
        let index = self.widgets.len();
        self.widgets.push(widget);
        if index != self.focused {
            return Response::default();
        }
        Response {
            has_focus: true,
            is_held: self.held == Some(index) || self.was_clicked,
            is_pressed: self.is_pressed,
            adjustment: self.adjustment,
        }
    }

    fn under(&self, pointer: Option<Vec2>) -> Option<usize> {
        self.widgets.iter().rposition(|widget| pointer.is_some_and(|pointer| widget.area.contains(pointer)))
    }

    fn act(&mut self, action: Action) {
        let Some(from) = self.widgets.get(self.focused).copied() else { return self.focused = 0 };
        let count = self.widgets.len();
        match action {
            Action::Left if from.slides => self.adjustment = -1,
            Action::Right if from.slides => self.adjustment = 1,
            Action::Left => self.step(from.area, Vec2::NEG_X),
            Action::Right => self.step(from.area, Vec2::X),
            Action::Up => self.step(from.area, Vec2::NEG_Y),
            Action::Down => self.step(from.area, Vec2::Y),
            Action::Next => self.focused = (self.focused + 1) % count,
            Action::Previous => self.focused = (self.focused + count - 1) % count,
            Action::Confirm | Action::Primary => self.is_pressed = true,
            _ => {}
        }
    }

    /// Moves to the nearest widget that lies wholly in a direction, favouring one straight ahead.
    fn step(&mut self, from: Rect, direction: Vec2) {
        let cost = |widget: &Widget| {
            let offset = widget.area.center() - from.center();
            let ahead = offset.dot(direction);
            (ahead > (from.size() * direction).length() / 2.0)
                .then(|| ahead + 2.0 * offset.perp_dot(direction).abs())
        };
        let candidates =
            self.widgets.iter().enumerate().filter_map(|(index, widget)| Some((index, cost(widget)?)));
        self.focused = candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.focused, |(index, _)| index);
    }
}

impl Ui {
    /// Takes events for the widgets that are about to be shown, up to the first that needs an answer.
    pub fn poll_input(&mut self) -> Option<Signal> {
        self.take_events(false)
    }

    /// The same for a screen on which letters are typed, so that W, A, S, D, R and Space are only letters.
    pub fn poll_text_input(&mut self) -> Option<Signal> {
        self.take_events(true)
    }

    fn take_events(&mut self, is_typing: bool) -> Option<Signal> {
        let (focus, input) = (&mut self.focus, &mut self.input);
        let focused_before = focus.focused;
        (focus.is_pressed, focus.was_clicked, focus.adjustment) = (false, false, 0);
        let (mut signal, mut is_pasting): (Option<Signal>, bool) = (None, false);
        while focus.is_known && signal.is_none() && !focus.is_pressed && focus.adjustment == 0 {
            let pointer_before = input.pointer;
            let Some(event) = input.next_event() else { break };
            let under_pointer = focus.under(input.pointer);
            focus.has_fresh_key |= matches!(event, Event::KeyDown { is_repeat: false, .. });
            match event {
                Event::KeyDown { letter: Some(letter), is_repeat, .. } if is_typing => {
                    signal = Some(Signal::Typed { letter, is_repeat })
                }
                Event::KeyDown { action: Some(Action::Erase), .. } => signal = Some(Signal::Erase),
                // A key that is held over from another screen must not press anything on this one.
                Event::KeyDown {
                    action: Some(Action::Confirm | Action::Primary | Action::Back),
                    is_repeat: true,
                    ..
                } => {}
                Event::KeyDown { is_repeat: true, .. } if !focus.has_fresh_key => {}
                Event::KeyDown { action: Some(Action::Back), .. } => signal = Some(Signal::Back),
                _ if input.is_restart(event) => signal = Some(Signal::Restart),
                Event::KeyDown { action: Some(action), .. } => focus.act(action),
                // Digits mean nothing else, so widgets may have them as shortcuts.
                Event::KeyDown { letter: Some(letter @ '0'..='9'), is_repeat, .. } => {
                    signal = Some(Signal::Typed { letter, is_repeat })
                }
                // A window that opens beneath a resting mouse is told of it too, and that must not take the focus.
                Event::PointerMoved(to)
                    if focus.held.is_none() && pointer_before.is_some_and(|from| from != to) =>
                {
                    focus.focused = under_pointer.unwrap_or(focus.focused)
                }
                Event::PointerDown(MouseButton::Primary) => {
                    (focus.held, focus.focused) = (under_pointer, under_pointer.unwrap_or(focus.focused))
                }
                Event::PointerUp(MouseButton::Primary) => {
                    focus.is_pressed = focus
                        .held
                        .take()
                        .is_some_and(|held| Some(held) == under_pointer && held == focus.focused);
                    focus.was_clicked = focus.is_pressed;
                }
                Event::Shortcut('v') => is_pasting = !is_typing,
                Event::FocusLost => (focus.held, signal) = (None, Some(Signal::FocusLost)),
                _ => {}
            }
        }
        if focus.focused != focused_before && !focus.is_pressed {
            self.audio.play(&sound::MOVE);
        }
        focus.widgets.clear();
        focus.is_known = true;
        if is_pasting {
            self.has_pasted = true;
            self.clipboard.request();
        }
        signal
    }
}
