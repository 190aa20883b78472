//! How a game is played by touch, and where its controls lie on the field.

use fairground_rules::geometry::{FIELD, Rect};
use glam::Vec2;

use crate::input::Action;

/// Pixels between a control and the edge of the field, or its neighbour.
const MARGIN: f32 = 4.0;
/// A thumb finds these without a look, so they are larger than a fingertip by this much.
const RUN_BUTTON_SCALE: f32 = 1.3;
const ACTION_BUTTON_SCALE: f32 = 1.5;
/// The bottom of a button that must leave the lowest row of the field in sight.
const RAISED_BOTTOM: f32 = 590.0;

/// How fingers work a game's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchScheme {
    /// A finger is the pointer, for the game's widgets.
    Widgets,
    /// A finger anywhere holds the game's pointer.
    Drag,
    /// The same, and lifting it presses [`Action::Primary`].
    AimAndLift {
        /// The name of a button for [`Action::Secondary`], if there is one.
        secondary: Option<&'static str>,
    },
    /// A stroke anywhere presses each direction that it takes.
    Swipe,
    /// The left half of the screen is a directional pad, and the right half holds [`Action::Primary`].
    Pad {
        /// Whether it has Up and Down too.
        has_vertical: bool,
        /// The name of the button on the right.
        primary: &'static str,
    },
}

/// The controls of a run that is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchLayout {
    /// How the game takes fingers just now.
    pub scheme: TouchScheme,
    /// Whether there is a button to rewind.
    pub can_rewind: bool,
    /// The side of the smallest button.
    pub target: f32,
}

/// A button on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchButton {
    /// What it presses.
    pub action: Action,
    /// The word beneath its icon, which may be empty.
    pub label: &'static str,
    /// Where it is drawn.
    pub area: Rect,
}

/// Where the pause button is, for fingertips of this size.
pub fn touch_pause_area(target: f32) -> Rect {
    Rect::new(FIELD.max.x - MARGIN - target, MARGIN, target, target)
}

impl TouchLayout {
    /// Every button but the directional pad's.
    pub fn buttons(self) -> impl Iterator<Item = TouchButton> {
        let (side, pause) = (self.target, touch_pause_area(self.target));
        let button = |action: Action, label: &'static str, area: Rect| TouchButton { action, label, area };
        let rewind = Rect::new(pause.min.x, pause.max.y + 3.0 * MARGIN, side, side);
        let own = match self.scheme {
            TouchScheme::AimAndLift { secondary: Some(label) } => {
                Some(button(Action::Secondary, label, Rect::new(MARGIN, RAISED_BOTTOM - side, side, side)))
            }
            TouchScheme::Pad { primary, .. } => {
                let max = FIELD.max - MARGIN;
                Some(button(Action::Primary, primary, Rect { min: max - side * ACTION_BUTTON_SCALE, max }))
            }
            _ => None,
        };
        let rewind = self.can_rewind.then(|| button(Action::Rewind, "Rewind", rewind));
        [Some(button(Action::Back, "", pause)), rewind, own].into_iter().flatten()
    }

    /// The button that a finger lands on. Pause reaches on into the letterbox.
    pub fn button_at(self, position: Vec2) -> Option<TouchButton> {
        self.buttons().find(|button| button.is_under(position))
    }

    /// The middle of the directional pad while no thumb has moved it.
    pub fn pad_home(self) -> Vec2 {
        Vec2::new(MARGIN, FIELD.max.y - MARGIN) + self.pad_reach() * Vec2::new(1.0, -1.0)
    }

    /// The buttons of the directional pad about its middle, if there is a pad.
    pub fn pad_buttons(self, middle: Vec2) -> impl Iterator<Item = TouchButton> {
        let (count, side) = match self.scheme {
            TouchScheme::Pad { has_vertical: true, .. } => (4, self.target),
            TouchScheme::Pad { has_vertical: false, .. } => (2, self.target * RUN_BUTTON_SCALE),
            _ => (0, 0.0),
        };
        [Action::Left, Action::Right, Action::Up, Action::Down].into_iter().take(count).map(move |action| {
            let offset = action.arrow().unwrap_or_default() * (self.pad_reach() - side / 2.0);
            TouchButton { action, label: "", area: Rect::around(middle + offset, side, side) }
        })
    }

    /// From the middle of the pad to its edges.
    pub(super) fn pad_reach(self) -> Vec2 {
        if self.has_vertical() {
            Vec2::splat(1.5 * self.target)
        } else {
            self.target * RUN_BUTTON_SCALE * Vec2::new(1.0, 0.5) + Vec2::X * MARGIN
        }
    }

    /// The directions, sideways and then up or down, that a thumb holds this far from the middle of the pad.
    pub(super) fn directions(self, offset: Vec2) -> [Option<Action>; 2] {
        let Vec2 { x: across, y: along } = offset.abs() / self.target;
        let along = if self.has_vertical() { along } else { 0.0 };
        // Up also jumps, so a thumb that runs and drifts a little must not reach it.
        let (is_sideways, is_vertical) = (across > (0.5 * along).max(0.1), along > (1.1 * across).max(0.45));
        [
            is_sideways.then_some(if offset.x < 0.0 { Action::Left } else { Action::Right }),
            is_vertical.then_some(if offset.y < 0.0 { Action::Up } else { Action::Down }),
        ]
    }

    fn has_vertical(self) -> bool {
        matches!(self.scheme, TouchScheme::Pad { has_vertical: true, .. })
    }
}

impl TouchButton {
    pub(super) fn is_under(self, position: Vec2) -> bool {
        let is_pause = self.action == Action::Back;
        self.area.grown(MARGIN).contains(if is_pause {
            position.clamp(FIELD.min, FIELD.max - 1.0)
        } else {
            position
        })
    }
}
