//! The colours and nine-slice sprites that all screens share.

use crate::{common::art, draw::Color, shapes::NineSlice};

/// For outlines, and words on a light ground.
pub const INK: Color = Color::hex(0x1d1238);
/// For ordinary buttons.
pub const VIOLET: Color = Color::hex(0x7a5ad0);
/// For words on a dark ground.
pub const CREAM: Color = Color::hex(0xfff3d6);
/// For words that matter less.
pub const LILAC: Color = Color::hex(0xc4b5f0);
/// For scores and what is selected.
pub const GOLD: Color = Color::hex(0xffc63d);
/// For the primary button.
pub const AMBER: Color = Color::hex(0xf08c2e);
/// For errors and harm.
pub const RED: Color = Color::hex(0xe8453c);
/// A blue-green accent.
pub const TEAL: Color = Color::hex(0x27c2b0);
/// For success, and what is switched on.
pub const GREEN: Color = Color::hex(0x5fcf5a);
/// A light blue accent.
pub const SKY: Color = Color::hex(0x58b7f5);
/// A pink accent.
pub const PINK: Color = Color::hex(0xf56fae);
/// The tint of whatever lies behind a card.
pub const SHADE: Color = Color::hex(0x6a6490);

/// The body of a card.
pub const PANEL: NineSlice = NineSlice { sprite: art::PANEL, corner: 32.0 };
/// What an entry of a list stands on.
pub const TILE: NineSlice = NineSlice { sprite: art::CARD, corner: 20.0 };
/// The face of a button, to be tinted.
pub const BUTTON: NineSlice = NineSlice { sprite: art::BUTTON, corner: 24.0 };
/// A dark, sunken panel.
pub const WELL: NineSlice = NineSlice { sprite: art::WELL, corner: 16.0 };
/// A rounded bar, to be tinted.
pub const PILL: NineSlice = NineSlice { sprite: art::PILL, corner: 8.0 };
/// The outline of the focused widget.
pub const FOCUS: NineSlice = NineSlice { sprite: art::FOCUS, corner: 24.0 };
/// A light panel, for a key or a text field.
pub const KEYCAP: NineSlice = NineSlice { sprite: art::KEYCAP, corner: 10.0 };
