//! Turns what gamepads report into presses and releases, as if they were one keyboard. It touches no device.

use gilrs::{Axis, Button, EventType};

use super::{Direction, KeyLabel, PadButton, PhysicalEvent, PhysicalInput};

/// The tilt at which a stick presses, and the smaller one at which it lets go, so that it cannot flicker.
const HORIZONTAL_TILT: (f32, f32) = (0.45, 0.3);
/// Up jumps and fires, so a stick that is pushed sideways and a little upward must not reach it.
const VERTICAL_TILT: (f32, f32) = (0.65, 0.45);
/// Seconds until a held direction repeats, and between repeats.
const REPEAT_DELAY: f32 = 0.4;
const REPEAT_PERIOD: f32 = 0.12;

/// A pad's number, and what it did.
pub type PadEvent = (usize, EventType);

/// What is held on all the pads.
#[derive(Default)]
pub struct PadState {
    held: Vec<(usize, PadButton)>,
    /// The direction that was pressed last, and the seconds until it repeats.
    repeating: Option<(PadButton, f32)>,
    is_muted: bool,
}

impl PadState {
    /// The system sends a pad's events to every program, so they are dropped while another has the focus.
    pub fn set_focus(&mut self, has_focus: bool) {
        *self = Self { is_muted: !has_focus, ..Self::default() };
    }

    /// Whether the window has the focus.
    pub fn has_focus(&self) -> bool {
        !self.is_muted
    }

    /// The presses and releases that an event amounts to.
    pub fn read(&mut self, (pad, event): PadEvent) -> Vec<PhysicalEvent> {
        let changes: Vec<(PadButton, bool)> = match event {
            _ if self.is_muted => Vec::new(),
            EventType::ButtonPressed(button, _) => Vec::from_iter(pad_button(button).zip(Some(true))),
            EventType::ButtonReleased(button, _) => Vec::from_iter(pad_button(button).zip(Some(false))),
            EventType::AxisChanged(axis, tilt, _) => self.tilted(pad, axis, tilt),
            EventType::Disconnected => self.held.iter().map(|&(_, button)| (button, false)).collect(),
            _ => Vec::new(),
        };
        changes.into_iter().filter_map(|(button, is_down)| self.set(pad, button, is_down)).collect()
    }

    /// Lets time pass, and repeats a held direction as a keyboard does.
    pub fn repeat(&mut self, delta: f32) -> Option<PhysicalEvent> {
        let (button, seconds) = self.repeating.as_mut()?;
        *seconds -= delta;
        (*seconds <= 0.0).then(|| {
            *seconds = REPEAT_PERIOD;
            down(*button, true)
        })
    }

    /// The two ends of an axis, with the one that lets go first.
    fn tilted(&self, pad: usize, axis: Axis, tilt: f32) -> Vec<(PadButton, bool)> {
        let (horizontal, vertical) = ([Direction::Left, Direction::Right], [Direction::Down, Direction::Up]);
        let ([negative, positive], (pressing, releasing)) = match axis {
            Axis::LeftStickX => (horizontal.map(PadButton::LeftStick), HORIZONTAL_TILT),
            Axis::LeftStickY => (vertical.map(PadButton::LeftStick), VERTICAL_TILT),
            Axis::RightStickX => (horizontal.map(PadButton::RightStick), HORIZONTAL_TILT),
            Axis::RightStickY => (vertical.map(PadButton::RightStick), VERTICAL_TILT),
            _ => return Vec::new(),
        };
        let (near, far) = if tilt < 0.0 { (negative, positive) } else { (positive, negative) };
        let needed = if self.held.contains(&(pad, near)) { releasing } else { pressing };
        vec![(far, false), (near, tilt.abs() >= needed)]
    }

    /// A button is down for as long as any pad holds it.
    fn set(&mut self, pad: usize, button: PadButton, is_down: bool) -> Option<PhysicalEvent> {
        let is_held = |held: &[(usize, PadButton)]| held.iter().any(|&(_, held)| held == button);
        let was_held = is_held(&self.held);
        self.held.retain(|&held| held != (pad, button));
        self.held.extend(is_down.then_some((pad, button)));
        match (was_held, is_held(&self.held)) {
            (false, true) => {
                let steers = matches!(button, PadButton::DPad(_) | PadButton::LeftStick(_));
                self.repeating = steers.then_some((button, REPEAT_DELAY));
                Some(down(button, false))
            }
            (true, false) => {
                self.repeating.take_if(|(repeating, _)| *repeating == button);
                Some(PhysicalEvent::Up(PhysicalInput::Pad(button)))
            }
            _ => None,
        }
    }
}

fn down(button: PadButton, is_repeat: bool) -> PhysicalEvent {
    PhysicalEvent::Down { label: KeyLabel::pad(button), typed: None, shortcut: None, is_repeat }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LB,
        Button::LeftTrigger2 => PadButton::LT,
        Button::RightTrigger => PadButton::RB,
        Button::RightTrigger2 => PadButton::RT,
        Button::LeftThumb => PadButton::LS,
        Button::RightThumb => PadButton::RS,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::DPad(Direction::Left),
        Button::DPadRight => PadButton::DPad(Direction::Right),
        Button::DPadUp => PadButton::DPad(Direction::Up),
        Button::DPadDown => PadButton::DPad(Direction::Down),
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}
