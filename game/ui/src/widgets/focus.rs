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
    /// Escape, or a pad's B.
    Back,
    /// R, F5, or a pad's Select.
    Restart,
    /// The window has lost the focus.
    FocusLost,
    /// A letter where letters are typed, or else a digit.
    Typed {
        /// As the layout has it.
        letter: char,
        /// Whether the key is only being held.
        is_repeat: bool,
    },
    /// Backspace, or a pad's X.
    Erase,
}

/// The state of one widget in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    /// Keys go to it.
    pub has_focus: bool,
    /// It should look chosen: it has the focus, or with touch a finger is on it.
    pub is_highlighted: bool,
    /// It is under the point that [`Focus::begin_frame`] was given.
    pub is_hovered: bool,
    /// The mouse went down on it, and is still down or came up in this frame.
    pub is_held: bool,
    /// It was clicked, or pressed by key.
    pub is_pressed: bool,
    /// -1 or 1 if it is a slider and Left or Right was pressed.
    pub adjustment: i8,
}

/// Widgets that belong together, such as a toolbar's. Along a group the arrows follow the order in which
/// its widgets were shown, so that none is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FocusGroup {
    /// Its place in the order of the groups.
    pub rank: u8,
    /// Whether it runs from top to bottom, and not from left to right.
    pub is_column: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Button,
    Slider,
    PointerOnly,
}

#[derive(Clone, Copy)]
struct Widget {
    area: Rect,
    kind: Kind,
    group: Option<FocusGroup>,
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
    /// Whether the focus is not shown, since fingers are in use and none is on its widget.
    is_hidden: bool,
    hover_point: Option<Vec2>,
    /// That of the widgets that are being shown.
    group: Option<FocusGroup>,
    /// That which had the focus when this frame began.
    last_group: Option<FocusGroup>,
}

impl Focus {
    /// For a new set of widgets. The first has the focus, and a mouse button that is down presses nothing.
    pub fn reset(&mut self) {
        *self = Self { is_hidden: self.is_hidden, ..Self::default() };
    }

    /// Gives the focus to the widget that is shown in this place in the order.
    pub fn move_to(&mut self, index: usize) {
        self.focused = index;
    }

    /// Stands in for [`Ui::poll_input`], in a frame whose events go elsewhere. The focus stays where it is.
    pub fn skip_input(&mut self) {
        *self = Self { focused: self.focused, is_hidden: self.is_hidden, ..Self::default() };
    }

    /// The place in the order of the widget that has the focus.
    pub fn focused(&self) -> usize {
        self.focused
    }

    /// Whether the next widget to be shown has the focus.
    pub fn is_on_next(&self) -> bool {
        self.focused == self.widgets.len()
    }

    /// Stands in for [`Ui::poll_input`] on a screen that takes its own events, and moves the focus itself.
    pub fn begin_frame(&mut self, hover_point: Option<Vec2>) {
        (self.hover_point, self.last_group, self.group) = (hover_point, self.focused_group(), None);
        self.widgets.clear();
    }

    /// The widgets that follow belong to this group.
    pub fn begin_group(&mut self, group: FocusGroup) {
        self.group = Some(group);
    }

    /// Makes `area` a widget that can be pressed.
    pub fn register(&mut self, area: Rect) -> Response {
        self.add(area, Kind::Button)
    }

    /// Makes `area` a widget that takes Left and Right for itself.
    pub fn register_slider(&mut self, area: Rect) -> Response {
        self.add(area, Kind::Slider)
    }

    /// Makes `area` a widget that the arrows pass by, such as a scroll bar.
    pub fn register_pointer_only(&mut self, area: Rect) -> Response {
        self.add(area, Kind::PointerOnly)
    }

    /// What [`Self::begin_frame`] was given.
    pub fn hover_point(&self) -> Option<Vec2> {
        self.hover_point
    }

    /// Where the widget with this place in the order is.
    pub fn area(&self, index: usize) -> Option<Rect> {
        Some(self.widgets.get(index)?.area)
    }

    /// The topmost widget at a point.
    pub fn widget_at(&self, point: Vec2) -> Option<usize> {
        self.widgets.iter().rposition(|widget| widget.area.contains(point))
    }

    /// The group of the widget that has the focus.
    pub fn focused_group(&self) -> Option<FocusGroup> {
        self.widgets.get(self.focused)?.group
    }

    /// Where an arrow would take the focus.
    pub fn neighbor(&self, direction: Vec2) -> Option<usize> {
        let from = self.widgets.get(self.focused)?;
        self.next_in_group(from, direction).or_else(|| self.nearest_ahead(from.area, direction))
    }

    /// Moves to the first widget of the group after `current`, or before it, and says whether there is one.
    pub fn move_to_next_group(&mut self, current: Option<FocusGroup>, is_backward: bool) -> bool {
        let order = |group: FocusGroup| i16::from(group.rank) * if is_backward { -1 } else { 1 };
        let ranked = self.focusable().filter_map(|(index, widget)| Some((order(widget.group?), index)));
        let next = ranked.filter(|&(rank, _)| current.is_none_or(|current| rank > order(current))).min();
        next.inspect(|&(_, index)| self.focused = index).is_some()
    }

    /// Moves to the widget that is nearest to a point, if possible in its row and in the group that had the focus.
    /// Called once the widgets have been shown, it keeps the focus in place while others come and go.
    pub fn move_to_nearest(&mut self, point: Vec2) {
        let cost = |widget: &Widget| {
            let distance = (widget.area.center() - point).abs().dot(Vec2::new(1.0, 4.0)) as u32;
            (distance > 0 && widget.group != self.last_group, distance)
        };
        self.focused = self.focusable().min_by_key(|(_, widget)| cost(widget)).map_or(0, |(index, _)| index);
    }

    fn add(&mut self, area: Rect, kind: Kind) -> Response {
        let (index, is_hovered) = (self.widgets.len(), self.hover_point.is_some_and(|it| area.contains(it)));
        self.widgets.push(Widget { area, kind, group: self.group });
        if index != self.focused {
            return Response { is_hovered, ..Response::default() };
        }
        Response {
            has_focus: true,
            is_highlighted: !self.is_hidden,
            is_hovered,
            is_held: self.held == Some(index) || self.was_clicked,
            is_pressed: self.is_pressed,
            adjustment: self.adjustment,
        }
    }

    fn focusable(&self) -> impl DoubleEndedIterator<Item = (usize, &Widget)> {
        self.widgets.iter().enumerate().filter(|(_, widget)| widget.kind != Kind::PointerOnly)
    }

    fn handle(&mut self, action: Action) {
        let Some(from) = self.widgets.get(self.focused) else { return self.focused = 0 };
        let (count, is_slider) = (self.widgets.len(), from.kind == Kind::Slider);
        match action {
            Action::Left if is_slider => self.adjustment = -1,
            Action::Right if is_slider => self.adjustment = 1,
            Action::Next => self.focused = (self.focused + 1) % count,
            Action::Previous => self.focused = (self.focused + count - 1) % count,
            Action::Confirm | Action::Primary => self.is_pressed = true,
            _ => self.focused = action.arrow().and_then(|arrow| self.neighbor(arrow)).unwrap_or(self.focused),
        }
    }

    /// A slider takes Left and Right, so Up and Down lead on from it even in a row.
    fn next_in_group(&self, from: &Widget, direction: Vec2) -> Option<usize> {
        let is_along = (from.group?.is_column || from.kind == Kind::Slider) == (direction.y != 0.0);
        let mut members = self.focusable().filter(|it| is_along && it.1.group == from.group).map(|it| it.0);
        match direction.element_sum() > 0.0 {
            true => members.find(|&index| index > self.focused),
            false => members.rfind(|&index| index < self.focused),
        }
    }

    /// The nearest widget that lies wholly in a direction, favouring one straight ahead.
    fn nearest_ahead(&self, from: Rect, direction: Vec2) -> Option<usize> {
        let cost = |widget: &Widget| {
            let offset = widget.area.center() - from.center();
            let ahead = offset.dot(direction);
            (ahead > (from.size() * direction).length() / 2.0)
                .then(|| ahead + 2.0 * offset.perp_dot(direction).abs())
        };
        let candidates = self.focusable().filter_map(|(index, widget)| Some((index, cost(widget)?)));
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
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
        let is_touch = self.is_touch();
        let (focus, input) = (&mut self.focus, &mut self.input);
        let focused_before = focus.focused;
        (focus.is_pressed, focus.was_clicked, focus.adjustment) = (false, false, 0);
        let (mut signal, mut is_pasting): (Option<Signal>, bool) = (None, false);
        while focus.is_known && signal.is_none() && !focus.is_pressed && focus.adjustment == 0 {
            let pointer_before = input.pointer;
            let Some(event) = input.next_event() else { break };
            let under_pointer = input.pointer.and_then(|pointer| focus.widget_at(pointer));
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
                Event::KeyDown { action: Some(action), .. } => focus.handle(action),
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
                Event::PointerLeft => focus.held = None,
                Event::Shortcut('v') => is_pasting = !is_typing,
                Event::FocusLost => (focus.held, signal) = (None, Some(Signal::FocusLost)),
                _ => {}
            }
        }
        if focus.focused != focused_before && !focus.is_pressed {
            self.audio.play(&sound::MOVE);
        }
        let under_pointer = input.pointer.and_then(|pointer| focus.widget_at(pointer));
        focus.is_hidden = is_touch && (focus.held.is_none() || focus.held != under_pointer);
        focus.widgets.clear();
        focus.is_known = true;
        if is_pasting {
            self.has_pasted = true;
            self.clipboard.request();
        }
        signal
    }
}
