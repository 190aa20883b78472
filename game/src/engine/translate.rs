//! Turns the window's events into the game's. Movement goes by a key's position, and shortcuts and
//! typing by its letter, so that both are right on any layout.

use fyrox::{
    event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{Key, KeyCode, ModifiersState, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};
use glam::Vec2;

use crate::{
    draw::Viewport,
    input::{Cap, Click, Event, Stroke, Switch},
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

/// What a window event asks for.
#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Input(Event),
    Stroke(Stroke),
    Focus(bool),
    ToggleFullscreen,
    Quit,
}

#[derive(Default)]
pub(super) struct Translator {
    modifiers: ModifiersState,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent, viewport: Viewport) -> Option<Command> {
        let event = match event {
            // Keys that were down when the window got the focus were pressed for some other window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => return self.key(event),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Event::Shift(self.modifiers.shift_key())
            }
            WindowEvent::MouseWheel { delta, .. } => Event::Wheel(match *delta {
                MouseScrollDelta::LineDelta(x, y) => Vec2::new(x, y),
                MouseScrollDelta::PixelDelta(pixels) => {
                    Vec2::new(pixels.x as f32, pixels.y as f32) / PIXELS_A_NOTCH
                }
            }),
            WindowEvent::CursorMoved { position, .. } => {
                Event::PointerMoved(viewport.to_field(Vec2::new(position.x as f32, position.y as f32)))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let click = match button {
                    MouseButton::Left => Click::Primary,
                    MouseButton::Right => Click::Secondary,
                    MouseButton::Middle => Click::Middle,
                    _ => return None,
                };
                if state.is_pressed() { Event::PointerDown(click) } else { Event::PointerUp(click) }
            }
            WindowEvent::Focused(has_focus) => return Some(Command::Focus(*has_focus)),
            _ => return None,
        };
        Some(Command::Input(event))
    }

    fn key(&self, event: &KeyEvent) -> Option<Command> {
        let code = if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None };
        if !event.state.is_pressed() {
            return Some(Command::Stroke(Stroke::Up(Switch::Key(code?))));
        }
        let typed =
            event.text.as_ref().and_then(|text| text.chars().next()).filter(|typed| !typed.is_control());
        let cap =
            code.map(|code| Cap { letter: letter_of(&event.key_without_modifiers()), ..Cap::key(code) });
        self.press(cap, typed.or(letter_of(&event.logical_key)), event.repeat)
    }

    fn press(&self, cap: Option<Cap>, letter: Option<char>, is_repeat: bool) -> Option<Command> {
        let is_key = |code: KeyCode| cap.is_some_and(|cap| cap.switch == Switch::Key(code));
        // AltGr counts as Ctrl and Alt on Windows, and types letters.
        if self.modifiers.control_key() && !self.modifiers.alt_key() {
            // A layout with no Latin letters has its shortcuts where the US layout has them.
            let letter =
                letter.filter(char::is_ascii).or_else(|| us_letter(cap?.switch))?.to_ascii_lowercase();
            return Some(if letter == 'q' { Command::Quit } else { Command::Input(Event::Shortcut(letter)) });
        }
        if is_key(KeyCode::F11) || (is_key(KeyCode::Enter) && self.modifiers.alt_key()) {
            return (!is_repeat).then_some(Command::ToggleFullscreen);
        }
        match cap {
            Some(cap) => Some(Command::Stroke(Stroke::Down { cap, typed: letter, is_repeat })),
            // A key with no known place can still type.
            None => letter.map(|_| Command::Input(Event::KeyDown { action: None, letter, is_repeat })),
        }
    }
}

fn letter_of(key: &Key) -> Option<char> {
    if let Key::Character(text) = key { text.chars().next() } else { None }
}

/// The codes of letter keys are named `KeyA` to `KeyZ`.
fn us_letter(switch: Switch) -> Option<char> {
    let Switch::Key(code) = switch else { return None };
    format!("{code:?}").strip_prefix("Key")?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(modifiers: ModifiersState, code: KeyCode, letter: char) -> Option<Command> {
        Translator { modifiers }.press(Some(Cap::key(code)), Some(letter), false)
    }

    #[test]
    fn quitting_goes_by_letter_and_moving_by_position_on_an_azerty_keyboard() {
        let moved = Stroke::Down { cap: Cap::key(KeyCode::KeyA), typed: Some('q'), is_repeat: false };
        assert_eq!(press(ModifiersState::empty(), KeyCode::KeyA, 'q'), Some(Command::Stroke(moved)));
        let with_control = |code: KeyCode, letter: char| press(ModifiersState::CONTROL, code, letter);
        assert_eq!(with_control(KeyCode::KeyA, 'q'), Some(Command::Quit));
        assert_eq!(with_control(KeyCode::KeyQ, 'a'), Some(Command::Input(Event::Shortcut('a'))));
        assert_eq!(with_control(KeyCode::KeyQ, 'й'), Some(Command::Quit));
    }

    #[test]
    fn undo_is_ctrl_z_wherever_the_keyboard_has_its_z() {
        let (azerty, qwertz, russian) = ((KeyCode::KeyW, 'z'), (KeyCode::KeyY, 'Z'), (KeyCode::KeyZ, 'я'));
        for (code, letter) in [azerty, qwertz, russian] {
            assert_eq!(
                press(ModifiersState::CONTROL, code, letter),
                Some(Command::Input(Event::Shortcut('z')))
            );
        }
    }
}
