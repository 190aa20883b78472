//! Turns the window's events into the game's. Movement goes by a key's position, and shortcuts and
//! typing by its letter, so that both are right on any layout.

use fyrox::{
    event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{Key, KeyCode, ModifiersState, PhysicalKey},
};
use glam::Vec2;

use crate::{
    draw::Viewport,
    input::{Action, Click, Event},
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

/// What a window event asks for.
#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Input(Event),
    ToggleFullscreen,
    Quit,
}

#[derive(Default)]
pub(super) struct Translator {
    modifiers: ModifiersState,
    /// Two keys may hold one action, which lasts until both are up.
    held: Vec<KeyCode>,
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
            WindowEvent::Focused(false) => {
                self.held.clear();
                Event::FocusLost
            }
            _ => return None,
        };
        Some(Command::Input(event))
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Command> {
        let code = if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None };
        if !event.state.is_pressed() {
            return self.release(code?);
        }
        let letter = if let Key::Character(text) = &event.logical_key { text.chars().next() } else { None };
        let typed =
            event.text.as_ref().and_then(|text| text.chars().next()).filter(|typed| !typed.is_control());
        self.press(code, typed.or(letter), event.repeat)
    }

    fn press(&mut self, code: Option<KeyCode>, letter: Option<char>, is_repeat: bool) -> Option<Command> {
        // AltGr counts as Ctrl and Alt on Windows, and types letters.
        if self.modifiers.control_key() && !self.modifiers.alt_key() {
            // A layout with no Latin letters has its shortcuts where the US layout has them.
            let letter = letter.filter(char::is_ascii).or_else(|| us_letter(code?))?.to_ascii_lowercase();
            return Some(if letter == 'q' { Command::Quit } else { Command::Input(Event::Shortcut(letter)) });
        }
        if code == Some(KeyCode::F11) || (code == Some(KeyCode::Enter) && self.modifiers.alt_key()) {
            return (!is_repeat).then_some(Command::ToggleFullscreen);
        }
        self.held.extend(code.filter(|code| !self.held.contains(code)));
        let action = code.and_then(action).map(|action| {
            if action == Action::Next && self.modifiers.shift_key() { Action::Previous } else { action }
        });
        (action.is_some() || letter.is_some()).then_some(Command::Input(Event::KeyDown {
            action,
            letter,
            is_repeat,
        }))
    }

    fn release(&mut self, code: KeyCode) -> Option<Command> {
        self.held.retain(|&held| held != code);
        let released =
            action(code).filter(|&released| !self.held.iter().any(|&held| action(held) == Some(released)))?;
        Some(Command::Input(Event::KeyUp(released)))
    }
}

/// The codes of letter keys are named `KeyA` to `KeyZ`.
fn us_letter(code: KeyCode) -> Option<char> {
    format!("{code:?}").strip_prefix("Key")?.parse().ok()
}

fn action(code: KeyCode) -> Option<Action> {
    Some(match code {
        KeyCode::ArrowLeft | KeyCode::KeyA => Action::Left,
        KeyCode::ArrowRight | KeyCode::KeyD => Action::Right,
        KeyCode::ArrowUp | KeyCode::KeyW => Action::Up,
        KeyCode::ArrowDown | KeyCode::KeyS => Action::Down,
        KeyCode::Space => Action::Primary,
        KeyCode::KeyZ => Action::Rewind,
        KeyCode::Enter | KeyCode::NumpadEnter => Action::Confirm,
        KeyCode::Escape => Action::Back,
        KeyCode::Tab => Action::Next,
        KeyCode::Backspace => Action::Erase,
        KeyCode::F5 => Action::Restart,
        KeyCode::Delete => Action::Delete,
        KeyCode::Home => Action::Home,
        KeyCode::End => Action::End,
        KeyCode::F1 => Action::Help,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quitting_goes_by_letter_and_moving_by_position_on_an_azerty_keyboard() {
        let mut translator = Translator::default();
        let moved = translator.press(Some(KeyCode::KeyA), Some('q'), false);
        assert_eq!(
            moved,
            Some(Command::Input(Event::KeyDown {
                action: Some(Action::Left),
                letter: Some('q'),
                is_repeat: false
            }))
        );
        translator.modifiers = ModifiersState::CONTROL;
        assert_eq!(translator.press(Some(KeyCode::KeyA), Some('q'), false), Some(Command::Quit));
        assert_eq!(
            translator.press(Some(KeyCode::KeyQ), Some('a'), false),
            Some(Command::Input(Event::Shortcut('a')))
        );
        assert_eq!(translator.press(Some(KeyCode::KeyQ), Some('й'), false), Some(Command::Quit));
    }

    #[test]
    fn undo_is_ctrl_z_wherever_the_keyboard_has_its_z() {
        let mut translator = Translator { modifiers: ModifiersState::CONTROL, ..Translator::default() };
        let (azerty, qwertz, russian) = ((KeyCode::KeyW, 'z'), (KeyCode::KeyY, 'Z'), (KeyCode::KeyZ, 'я'));
        for (code, letter) in [azerty, qwertz, russian] {
            assert_eq!(
                translator.press(Some(code), Some(letter), false),
                Some(Command::Input(Event::Shortcut('z')))
            );
        }
    }

    #[test]
    fn an_action_held_by_two_keys_lasts_until_both_are_up() {
        let mut translator = Translator::default();
        translator.press(Some(KeyCode::KeyA), Some('a'), false);
        translator.press(Some(KeyCode::ArrowLeft), None, false);
        assert_eq!(translator.release(KeyCode::KeyA), None);
        assert_eq!(translator.release(KeyCode::ArrowLeft), Some(Command::Input(Event::KeyUp(Action::Left))));
    }
}
