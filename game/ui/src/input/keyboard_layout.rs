//! What a key means on the player's keyboard: which shortcut it is, and which named key it has been made into.

use winit::keyboard::{Key, KeyLocation, ModifiersState, NamedKey};

use super::KeyCode;

/// The key that is held for a shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShortcutModifier {
    /// On Linux and Windows.
    Ctrl,
    /// Ctrl works as well.
    Cmd,
}

impl Default for ShortcutModifier {
    /// This system's.
    fn default() -> Self {
        if fairground_platform::has_command_key() { Self::Cmd } else { Self::Ctrl }
    }
}

impl ShortcutModifier {
    /// Whether these modifiers make a key a shortcut.
    pub fn is_held(self, held: ModifiersState) -> bool {
        // AltGr counts as Ctrl and Alt on Windows, and types letters.
        (held.control_key() || (self == Self::Cmd && held.super_key())) && !held.alt_key()
    }

    /// A prompt that was written with `Ctrl+`, as it reads on this keyboard.
    pub fn label(self, prompt: &str) -> String {
        prompt.replace("Ctrl+", &format!("{self:?}+"))
    }
}

/// Whether the layout has Latin letters. The system does not say, so the latest letter key decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// No letter key has been pressed yet.
    #[default]
    Unknown,
    /// Shortcuts go by letter.
    Latin,
    /// Shortcuts go by position.
    Other,
}

impl Alphabet {
    /// Takes note of what a key types with no modifier.
    pub fn observe(&mut self, code: KeyCode, letter: char) {
        // Greek and all that follows it, but for more Latin letters, punctuation and signs.
        let is_other = matches!(letter, '\u{370}'..='\u{1dff}' | '\u{1f00}'..='\u{1fff}' | '\u{2c00}'..);
        if is_other {
            *self = Self::Other;
        } else if letter.is_ascii_alphabetic() && us_letter(code).is_some() {
            *self = Self::Latin;
        }
    }

    /// What a key counts as in a shortcut: what it types, or with no Latin letters what it would on a US keyboard.
    pub fn shortcut(
        self,
        code: KeyCode,
        typed: Option<char>,
        held: ModifiersState,
        has_modifier: bool,
    ) -> Option<char> {
        let is_letter = typed.is_some_and(char::is_alphabetic);
        // Greek has a sign on Q and Hebrew on W, and that may be the first key to be pressed.
        let is_by_position = self == Self::Other || (self == Self::Unknown && has_modifier && !is_letter);
        if !is_by_position {
            return typed;
        }
        let is_ascii = typed.is_some_and(|typed| typed.is_ascii());
        us_letter(code).or_else(|| us_sign(code, held.shift_key()).filter(|_| !is_ascii)).or(typed)
    }
}

/// The codes of letter keys are named `KeyA` to `KeyZ`.
fn us_letter(code: KeyCode) -> Option<char> {
    format!("{code:?}").strip_prefix("Key")?.to_ascii_lowercase().parse().ok()
}

/// The digits, and the signs that are shortcuts.
fn us_sign(code: KeyCode, is_shifted: bool) -> Option<char> {
    let [plain, shifted] = match code {
        KeyCode::Comma => [',', '<'],
        KeyCode::Period => ['.', '>'],
        KeyCode::Slash => ['/', '?'],
        KeyCode::Minus => ['-', '_'],
        KeyCode::Equal => ['=', '+'],
        _ => return format!("{code:?}").strip_prefix("Digit")?.parse().ok(),
    };
    Some(if is_shifted { shifted } else { plain })
}

/// The named key that the system has made of one, such as Escape of Caps Lock. The number pad keeps its own keys,
/// so that a binding to one does not depend on Num Lock.
pub fn named_code(logical: &Key, unmodified: &Key, location: KeyLocation) -> Option<KeyCode> {
    // winit gives a named key and its usual place the same name.
    let code = |name: String| ron::from_str::<KeyCode>(&name).ok();
    let named = |key: &Key| if let Key::Named(name) = key { code(format!("{name:?}")) } else { None };
    match unmodified {
        _ if location == KeyLocation::Numpad => None,
        Key::Named(name @ (NamedKey::Control | NamedKey::Shift | NamedKey::Alt | NamedKey::Super)) => {
            code(format!("{name:?}{}", if location == KeyLocation::Right { "Right" } else { "Left" }))
        }
        // Some layouts have the arrows on a layer of the letter keys.
        _ => named(logical).or_else(|| named(unmodified)),
    }
}
