//! All that a player can say in one tick.

use std::ops::BitOr;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{TICK_SECONDS, geometry::approach};

/// A set of buttons. The bits are part of the replay format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Buttons(pub u8);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Move left.
    pub const LEFT: Self = Self(1);
    /// Move right.
    pub const RIGHT: Self = Self(2);
    /// Move up.
    pub const UP: Self = Self(4);
    /// Move down.
    pub const DOWN: Self = Self(8);
    /// The game's main action, such as firing.
    pub const PRIMARY: Self = Self(16);
    /// Its other action, such as swapping.
    pub const SECONDARY: Self = Self(32);

    /// Whether any of `buttons` is in the set.
    pub const fn any(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    /// The set less `buttons`.
    pub const fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// One tick's input. Any value is legal in any game at any moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// The buttons that are down.
    pub held: Buttons,
    /// The buttons that went down since the last tick.
    pub pressed: Buttons,
    /// Where on the field the mouse is, while the player steers with it.
    pub pointer: Option<(i16, i16)>,
    /// Something picked in this tick, such as a letter or an answer. Each game numbers its own.
    pub choice: Option<u32>,
}

impl Input {
    /// No input at all.
    pub const IDLE: Self = Self::hold(Buttons::NONE);

    /// Buttons that were already down.
    pub const fn hold(buttons: Buttons) -> Self {
        Self { held: buttons, pressed: Buttons::NONE, pointer: None, choice: None }
    }

    /// Buttons that go down in this tick.
    pub const fn press(buttons: Buttons) -> Self {
        Self { pressed: buttons, ..Self::hold(buttons) }
    }

    /// Something picked, and nothing else.
    pub const fn choose(choice: u32) -> Self {
        Self { choice: Some(choice), ..Self::IDLE }
    }

    /// Only the mouse, for a game that heeds only its x.
    pub(crate) fn mouse_at(x: f32) -> Self {
        Self::IDLE.pointing_at(Vec2::new(x, 0.0))
    }

    /// This input, with the mouse at the nearest whole pixel.
    pub fn pointing_at(self, point: Vec2) -> Self {
        Self { pointer: Some((point.x.round() as i16, point.y.round() as i16)), ..self }
    }

    /// Where the mouse is, while the player steers with it.
    pub fn pointer(self) -> Option<Vec2> {
        self.pointer.map(|(x, y)| Vec2::new(x.into(), y.into()))
    }

    /// -1 for left, 1 for right, and 0 for neither or both.
    pub fn sideways(self) -> f32 {
        f32::from(self.held.any(Buttons::RIGHT)) - f32::from(self.held.any(Buttons::LEFT))
    }

    /// -1 for up, 1 for down, and 0 for neither or both.
    pub(crate) fn downward(self) -> f32 {
        f32::from(self.held.any(Buttons::DOWN)) - f32::from(self.held.any(Buttons::UP))
    }

    /// The next velocity of something that the keys slide sideways. It gathers speed, so that a tap is a
    /// nudge, but stops and turns at once.
    pub(crate) fn slide(self, velocity: f32, top_speed: f32, acceleration: f32) -> f32 {
        let wanted = self.sideways() * top_speed;
        let carried = if wanted * velocity > 0.0 { velocity } else { 0.0 };
        approach(carried, wanted, acceleration * TICK_SECONDS)
    }
}
