//! Gamepad events for tests, with no device.

use gilrs::{Axis, Button, EventType};

/// What gilrs would report of a button.
pub fn button(button: Button, is_down: bool) -> EventType {
    let code = any_code();
    if is_down { EventType::ButtonPressed(button, code) } else { EventType::ButtonReleased(button, code) }
}

/// What gilrs would report of a stick.
pub fn tilt(axis: Axis, tilt: f32) -> EventType {
    EventType::AxisChanged(axis, tilt, any_code())
}

fn any_code() -> gilrs::ev::Code {
    Button::South.to_nec().expect("every system has a code for this button")
}
