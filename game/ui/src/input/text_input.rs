//! What a front end needs to know in order to open the system's keyboard.

use fairground_rules::geometry::Rect;

/// A text field that has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextInput {
    /// Where it is on the field.
    pub area: Rect,
    /// What is typed in it.
    pub kind: TextKind,
}

/// Which keyboard suits a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// Any letters.
    Text,
    /// Letters that the system must neither suggest nor remember.
    Password,
    /// Digits, with a point and a minus sign.
    Number,
}
