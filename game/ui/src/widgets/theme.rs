//! The colours and frames of the fair.

use crate::{common::art, draw::Color, shapes::NineSlice};

pub const INK: Color = Color::hex(0x1d1238);
pub const VIOLET: Color = Color::hex(0x7a5ad0);
pub const CREAM: Color = Color::hex(0xfff3d6);
/// For words that matter less.
pub const LILAC: Color = Color::hex(0xc4b5f0);
pub const GOLD: Color = Color::hex(0xffc63d);
pub const AMBER: Color = Color::hex(0xf08c2e);
pub const RED: Color = Color::hex(0xe8453c);
pub const TEAL: Color = Color::hex(0x27c2b0);
pub const GREEN: Color = Color::hex(0x5fcf5a);
pub const SKY: Color = Color::hex(0x58b7f5);
pub const PINK: Color = Color::hex(0xf56fae);
/// The tint of whatever lies behind a card.
pub const SHADE: Color = Color::hex(0x6a6490);

pub const PANEL: NineSlice = NineSlice { sprite: art::PANEL, corner: 32.0 };
pub const TILE: NineSlice = NineSlice { sprite: art::CARD, corner: 20.0 };
pub const BUTTON: NineSlice = NineSlice { sprite: art::BUTTON, corner: 24.0 };
pub const WELL: NineSlice = NineSlice { sprite: art::WELL, corner: 16.0 };
pub const PILL: NineSlice = NineSlice { sprite: art::PILL, corner: 8.0 };
pub const FOCUS: NineSlice = NineSlice { sprite: art::FOCUS, corner: 24.0 };
pub const KEYCAP: NineSlice = NineSlice { sprite: art::KEYCAP, corner: 10.0 };
