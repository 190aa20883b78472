//! Turns the window's events into the game's. Movement goes by a key's position, and shortcuts and
//! typing by its letter, so that both are right on any layout.

use std::collections::HashMap;

use fairground_ui::{
    draw::Viewport,
    input::{
        Alphabet, Event, HostEvent, KeyLabel, MouseButton, PhysicalEvent, PhysicalInput, ShortcutModifier,
        Touch, named_code,
    },
};
use glam::Vec2;
use winit::{
    event::{self, Ime, KeyEvent, MouseScrollDelta, WindowEvent},
    keyboard::{Key, KeyCode, KeyLocation, ModifiersState, PhysicalKey},
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

/// Keeps track of the modifiers, the layout and the keys that are down.
#[derive(Default)]
pub struct EventTranslator {
    /// Whether a text field has the focus. Otherwise a key that types several characters is a key like any other.
    pub is_typing: bool,
    modifiers: ModifiersState,
    shortcut_modifier: ShortcutModifier,
    alphabet: Alphabet,
    /// What each key that is down counted as when it went down. A modifier may have changed that since.
    held: HashMap<PhysicalKey, Option<KeyCode>>,
}

/// A key that goes down. Unlike winit's own event, a test can make one.
struct KeyPress {
    physical: PhysicalKey,
    logical: Key,
    unmodified: Key,
    location: KeyLocation,
    text: Option<char>,
    is_repeat: bool,
}

impl EventTranslator {
    /// Nothing for an event that the game has no use for.
    pub fn translate(&mut self, event: &WindowEvent, viewport: Viewport) -> Option<HostEvent> {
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
                let button = match button {
                    event::MouseButton::Left => MouseButton::Primary,
                    event::MouseButton::Right => MouseButton::Secondary,
                    event::MouseButton::Middle => MouseButton::Middle,
                    _ => return None,
                };
                if state.is_pressed() { Event::PointerDown(button) } else { Event::PointerUp(button) }
            }
            WindowEvent::Touch(event::Touch { id, phase, location, .. }) => {
                let position = viewport.to_field(Vec2::new(location.x as f32, location.y as f32));
                return Some(HostEvent::Touch(Touch { finger: *id, phase: *phase, position }));
            }
            WindowEvent::Ime(Ime::Commit(text)) => return Some(HostEvent::Text(text.clone())),
            WindowEvent::Ime(Ime::Preedit(text, _)) => return Some(HostEvent::Preedit(text.clone())),
            WindowEvent::Ime(Ime::Disabled) => return Some(HostEvent::Preedit(String::new())),
            WindowEvent::DroppedFile(file) => return Some(HostEvent::DroppedFile(file.clone())),
            WindowEvent::Focused(has_focus) => return Some(HostEvent::Focus(*has_focus)),
            _ => return None,
        };
        Some(HostEvent::Input(event))
    }

    fn key(&mut self, event: &KeyEvent) -> Option<HostEvent> {
        if !event.state.is_pressed() {
            return self.release(event.physical_key);
        }
        // As the Arabic key for لا does, or a dead key with a letter that takes no accent.
        if let Some(text) = event.text.as_ref().filter(|text| text.chars().nth(1).is_some())
            && self.is_typing
            && !self.shortcut_modifier.is_held(self.modifiers)
        {
            return Some(HostEvent::Text(text.to_string()));
        }
        self.press(&KeyPress {
            physical: event.physical_key,
            logical: event.logical_key.clone(),
            unmodified: unmodified_key(event),
            location: event.location,
            text: event.text.as_ref().and_then(|text| text.chars().next()),
            is_repeat: event.repeat,
        })
    }

    fn release(&mut self, physical: PhysicalKey) -> Option<HostEvent> {
        Some(HostEvent::Physical(PhysicalEvent::Up(PhysicalInput::Key(self.held.remove(&physical)??))))
    }

    fn press(&mut self, press: &KeyPress) -> Option<HostEvent> {
        let KeyPress { physical, is_repeat, .. } = *press;
        if !is_repeat || !self.held.contains_key(&physical) {
            let place = if let PhysicalKey::Code(code) = physical { Some(code) } else { None };
            self.held
                .insert(physical, named_code(&press.logical, &press.unmodified, press.location).or(place));
        }
        let code = self.held[&physical];
        let typed = press.text.filter(|typed| !typed.is_control()).or(letter_of(&press.logical));
        let letter = letter_of(&press.unmodified);
        if let Some((code, letter)) = code.zip(letter) {
            self.alphabet.observe(code, letter);
        }
        let has_modifier = self.shortcut_modifier.is_held(self.modifiers);
        let shortcut =
            code.map_or(typed, |code| self.alphabet.shortcut(code, typed, self.modifiers, has_modifier));
        if has_modifier {
            return match (shortcut?.to_ascii_lowercase(), is_repeat) {
                ('q', false) => Some(HostEvent::Quit),
                (letter, false) => Some(HostEvent::Input(Event::Shortcut(letter))),
                (letter, true) => Some(HostEvent::Input(Event::ShortcutRepeat(letter))),
            };
        }
        match code {
            Some(code) if code == KeyCode::F11 || (code == KeyCode::Enter && self.modifiers.alt_key()) => {
                (!is_repeat).then_some(HostEvent::ToggleFullscreen)
            }
            Some(code) => {
                let label = KeyLabel { letter, ..KeyLabel::key(code) };
                Some(HostEvent::Physical(PhysicalEvent::Down { label, typed, shortcut, is_repeat }))
            }
            // A key with no known place can still type.
            None => {
                typed.map(|_| HostEvent::Input(Event::KeyDown { action: None, letter: typed, is_repeat }))
            }
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn unmodified_key(event: &KeyEvent) -> Key {
    winit::platform::modifier_supplement::KeyEventExtModifierSupplement::key_without_modifiers(event)
}

/// A browser tells only what the key means with the modifiers that are held.
#[cfg(target_family = "wasm")]
fn unmodified_key(event: &KeyEvent) -> Key {
    event.logical_key.clone()
}

fn letter_of(key: &Key) -> Option<char> {
    if let Key::Character(text) = key { text.chars().next() } else { None }
}

#[cfg(test)]
mod tests;
