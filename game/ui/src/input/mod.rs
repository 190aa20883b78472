//! What the player does, as actions. No screen knows which key means what.

mod bindings;
mod clipboard;
pub mod fake_gamepad;
mod gamepad;
mod keyboard_layout;
mod physical;
mod queue;
#[cfg(test)]
mod tests;
mod text_input;
mod tick_sampler;
mod touch;

use std::path::PathBuf;

use fairground_rules::Buttons;
use glam::Vec2;

pub use bindings::{ActiveBindings, BindError, BindingSlot, Bindings, COLUMNS};
pub use clipboard::{Clipboard, NOT_COPIED};
pub use gamepad::{PadEvent, PadState};
pub use keyboard_layout::{Alphabet, ShortcutModifier, named_code};
pub use physical::{Device, Direction, KeyCode, KeyLabel, PadButton, PhysicalInput};
pub use queue::{InputQueue, PhysicalEvent};
pub use text_input::{TextInput, TextKind};
pub use tick_sampler::{InputSampler, PointerUse};
pub use touch::{TAP_SLOP, TouchButton, TouchInput, TouchLayout, TouchScheme, touch_pause_area};
pub use winit::event::TouchPhase;

/// What a key or a pad's button means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steers, or moves the focus, left.
    Left,
    /// The same to the right.
    Right,
    /// The same upward.
    Up,
    /// The same downward.
    Down,
    /// The game's main action. It also presses a button.
    Primary,
    /// Its other action, if it has one.
    Secondary,
    /// Turns the run back for as long as it is held.
    Rewind,
    /// Presses the focused widget.
    Confirm,
    /// Pauses, resumes or goes back.
    Back,
    /// Moves the focus on: Tab.
    Next,
    /// Moves it back: Shift+Tab.
    Previous,
    /// Removes what is before the caret: Backspace.
    Erase,
    /// Starts the level again.
    Restart,
    /// Removes the selection, or what is after the caret.
    Delete,
    /// Goes to the start.
    Home,
    /// Goes to the end.
    End,
    /// Shows the help: F1.
    Help,
    /// Takes the focus to the level editor's next panel.
    NextPanel,
}

impl Action {
    /// Where it points on the field, if it is one of the four directions.
    pub fn arrow(self) -> Option<Vec2> {
        match self {
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            Self::Up => Some(Vec2::NEG_Y),
            Self::Down => Some(Vec2::Y),
            _ => None,
        }
    }

    /// The button of the rules that it holds down, if any.
    pub fn button(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::Primary => Buttons::PRIMARY,
            Self::Secondary => Buttons::SECONDARY,
            _ => Buttons::NONE,
        }
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    /// Usually the left one.
    Primary,
    /// Usually the right one.
    Secondary,
    /// The wheel, pressed in.
    Middle,
}

impl MouseButton {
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
        /// What it means.
        action: Option<Action>,
        /// What it types.
        letter: Option<char>,
        /// Whether it was down already.
        is_repeat: bool,
    },
    /// The last input that held this action came up.
    KeyUp(Action),
    /// To this place on the field.
    PointerMoved(Vec2),
    /// A mouse button went down.
    PointerDown(MouseButton),
    /// A mouse button came up.
    PointerUp(MouseButton),
    /// The finger that was the pointer has gone. Nothing is hovered, and a press that it still held is called off.
    PointerLeft,
    /// Two fingers have moved.
    Pinch {
        /// Where their middle was.
        from: Vec2,
        /// Where it is.
        to: Vec2,
        /// How many times further apart they are.
        scale: f32,
    },
    /// Notches of the wheel, to the left and away from the player.
    Wheel(Vec2),
    /// Ctrl, or Cmd on a Mac, with this lower-case letter or other sign.
    Shortcut(char),
    /// The same again, because the keys are held. Few commands take it.
    ShortcutRepeat(char),
    /// Whether Shift is down from now on.
    Shift(bool),
    /// The window has lost the focus, or a pad has been unplugged. Nothing is held any longer.
    FocusLost,
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Tells it from the other fingers that are down.
    pub finger: u64,
    /// Whether it came down, moved or left.
    pub phase: TouchPhase,
    /// On the field, or beyond it in the letterbox.
    pub position: Vec2,
}

/// What a window tells the game.
#[derive(Debug, PartialEq)]
pub enum HostEvent {
    /// Something that means the same on every screen, such as a move of the mouse.
    Input(Event),
    /// A key went down or up.
    Physical(PhysicalEvent),
    /// An input method has typed this, or one key has typed several characters.
    Text(String),
    /// An input method is composing this, in the place of what it was before.
    Preedit(String),
    /// A gamepad did something.
    Pad(PadEvent),
    /// A finger did something.
    Touch(Touch),
    /// Whether the window has the focus from now on.
    Focus(bool),
    /// A file was dropped on it.
    DroppedFile(PathBuf),
    /// The player wants the whole screen, or no longer does.
    ToggleFullscreen,
    /// The player has followed a link. This is what comes after its `#`.
    OpenLink(String),
    /// The player has pressed the browser's Back.
    Back,
    /// The player asks to quit.
    Quit,
}
