//! The things that can be pressed: keys by their place, and a gamepad's buttons.

use glam::Vec2;
use serde::Deserialize;
pub use winit::keyboard::KeyCode;

use super::Action;

/// A kind of input device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    /// Any gamepad.
    Pad,
    /// A touch screen.
    Touch,
}

/// A button of a gamepad, named as on an Xbox pad. A stick is four buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PadButton {
    /// The bottom face button.
    A,
    /// The right face button.
    B,
    /// The left face button.
    X,
    /// The top face button.
    Y,
    /// The left bumper.
    LB,
    /// The left trigger.
    LT,
    /// The right bumper.
    RB,
    /// The right trigger.
    RT,
    /// The left stick, pressed in.
    LS,
    /// The right stick, pressed in.
    RS,
    /// The left one of the middle pair.
    Select,
    /// The right one of the middle pair.
    Start,
    /// One arm of the directional pad.
    DPad(Direction),
    /// The left stick, tilted.
    LeftStick(Direction),
    /// The right stick, tilted.
    RightStick(Direction),
}

/// Of an arrow key, a directional pad or a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Direction {
    /// Toward negative x.
    Left,
    /// Toward positive x.
    Right,
    /// Toward the top of the screen.
    Up,
    /// Toward its bottom.
    Down,
}

impl Direction {
    /// On the field, where y points down.
    pub fn heading(self) -> Vec2 {
        [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][self as usize]
    }

    fn action(self) -> Action {
        [Action::Left, Action::Right, Action::Up, Action::Down][self as usize]
    }
}

/// A key or a pad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhysicalInput {
    /// By its position.
    Key(KeyCode),
    /// On any pad.
    Pad(PadButton),
}

impl PhysicalInput {
    /// What it is on.
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }

    /// What it means in menus and in the editor. No binding changes this, so nobody can be locked out.
    pub fn fixed_action(self) -> Option<Action> {
        use KeyCode as K;
        use PadButton as P;
        Some(match self {
            Self::Key(K::ArrowLeft | K::KeyA) => Action::Left,
            Self::Key(K::ArrowRight | K::KeyD) => Action::Right,
            Self::Key(K::ArrowUp | K::KeyW) => Action::Up,
            Self::Key(K::ArrowDown | K::KeyS) => Action::Down,
            Self::Pad(P::DPad(direction) | P::LeftStick(direction)) => direction.action(),
            Self::Key(K::Space) => Action::Primary,
            Self::Key(K::Enter | K::NumpadEnter) | Self::Pad(P::A) => Action::Confirm,
            Self::Key(K::Escape) | Self::Pad(P::B | P::Start) => Action::Back,
            Self::Key(K::Tab) => Action::Next,
            Self::Key(K::Backspace) | Self::Pad(P::X) => Action::Erase,
            Self::Key(K::F5) | Self::Pad(P::Select) => Action::Restart,
            Self::Key(K::Delete) => Action::Delete,
            Self::Key(K::Home) => Action::Home,
            Self::Key(K::End) => Action::End,
            Self::Key(K::F1) => Action::Help,
            Self::Key(K::F6) | Self::Pad(P::Y) => Action::NextPanel,
            _ => return None,
        })
    }

    /// Whether it has a job even in play, and so cannot be given another.
    pub fn is_reserved(self) -> bool {
        use KeyCode as K;
        use PadButton as P;
        matches!(
            self,
            Self::Key(K::Escape | K::Tab | K::F1 | K::F5 | K::F11)
                | Self::Key(K::ControlLeft | K::ControlRight | K::AltLeft | K::SuperLeft | K::SuperRight)
                | Self::Pad(P::Start | P::Select)
        )
    }
}

/// A key or button, with what is printed on it if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    /// The key or button itself.
    pub input: PhysicalInput,
    /// What the key types on the player's layout. The system tells only when it is pressed.
    pub letter: Option<char>,
}

impl KeyLabel {
    /// A key whose letter is not known.
    pub const fn key(code: KeyCode) -> Self {
        Self { input: PhysicalInput::Key(code), letter: None }
    }

    /// A pad's button.
    pub const fn pad(button: PadButton) -> Self {
        Self { input: PhysicalInput::Pad(button), letter: None }
    }

    /// The words and the arrow in its picture. Until a key's letter is known, it has the US layout's name.
    pub fn face(self) -> (String, Option<Direction>) {
        let (words, direction) = match self.input {
            PhysicalInput::Key(KeyCode::ArrowLeft) => ("", Direction::Left),
            PhysicalInput::Key(KeyCode::ArrowRight) => ("", Direction::Right),
            PhysicalInput::Key(KeyCode::ArrowUp) => ("", Direction::Up),
            PhysicalInput::Key(KeyCode::ArrowDown) => ("", Direction::Down),
            PhysicalInput::Key(code) => return (key_name(code, self.letter), None),
            PhysicalInput::Pad(PadButton::DPad(direction)) => ("", direction),
            PhysicalInput::Pad(PadButton::LeftStick(direction)) => ("L stick", direction),
            PhysicalInput::Pad(PadButton::RightStick(direction)) => ("R stick", direction),
            PhysicalInput::Pad(button) => return (format!("{button:?}"), None),
        };
        (words.to_owned(), Some(direction))
    }

    /// What a sentence calls it.
    pub fn name(self) -> String {
        match self.face() {
            (words, Some(direction)) => format!("{words} {direction:?}").trim_start().to_owned(),
            (words, None) => words,
        }
    }
}

fn key_name(code: KeyCode, letter: Option<char>) -> String {
    let code = format!("{code:?}");
    if let Some(key) = code.strip_prefix("Numpad") {
        return format!("Num {key}");
    }
    if let Some(letter) = letter.filter(|letter| !letter.is_whitespace()) {
        // The capital of ß is two letters, which no key bears.
        return if letter.to_uppercase().len() == 1 {
            letter.to_uppercase().collect()
        } else {
            letter.into()
        };
    }
    let bare = code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(&code);
    let sided = |side: &str| Some(format!("{side} {}", bare.strip_suffix(side)?));
    sided("Left").or_else(|| sided("Right")).unwrap_or_else(|| bare.to_owned())
}
