//! The pieces that any game with a field to draw on may have. The rules never see them.
#![expect(missing_docs, reason = "each setting and piece carries its own help")]

use std::borrow::Cow;

use super::{Level, Piece, PieceKind, Setting, named_enum, setting_list};

named_enum! {
    pub enum Prop {
        Balloons = "balloons",
        Balloon = "balloon",
        Bunting = "bunting",
        Cake = "cake",
        Cupcake = "cupcake",
        Present = "present",
        Presents = "presents",
        Candle = "candle",
        PartyHat = "party-hat",
        Confetti = "confetti",
        Heart = "heart",
        Star = "star",
        Tent = "tent",
        Flag = "flag",
        Drum = "drum",
        Sun = "sun",
        Moon = "moon",
        Cloud = "cloud",
        Rainbow = "rainbow",
        Kite = "kite",
        Palm = "palm",
        Pyramid = "pyramid",
        Obelisk = "obelisk",
        Column = "column",
        Urn = "urn",
        Reeds = "reeds",
        Lantern = "lantern",
        Gate = "gate",
        Bamboo = "bamboo",
        Blossom = "blossom",
        Oak = "oak",
        AppleTree = "apple-tree",
        Bush = "bush",
        Flower = "flower",
        Fence = "fence",
        Rock = "rock",
        Mushroom = "mushroom",
        Crystals = "crystals",
        Pine = "pine",
        Snowman = "snowman",
        Teddy = "teddy",
        CandyFloss = "candy-floss",
        Goldfish = "goldfish",
        Trophy = "trophy",
        CarouselHorse = "carousel-horse",
        BigWheel = "big-wheel",
    }
}
named_enum! {
    pub enum Layer { Behind = "behind", Front = "front" }
}
named_enum! {
    pub enum Tint {
        None = "none",
        Red = "red",
        Orange = "orange",
        Gold = "gold",
        Green = "green",
        Teal = "teal",
        Blue = "blue",
        Violet = "violet",
        Pink = "pink",
        Dusk = "dusk",
        Black = "black",
    }
}

pub const SHAPE: Setting<Prop> = Setting::choice("prop", "What it shows.");
pub const LAYER: Setting<Layer> =
    Setting::choice("layer", "Whether it is behind the play or in front of it.");
pub const SIZE: Setting<f32> = Setting::number("size", 20.0, 400.0, 100.0, "Percent of its usual size.");
pub const FLIP: Setting<bool> = Setting::flag("flip", false, "Whether it is mirrored from left to right.");
pub const TINT: Setting<Tint> = Setting::choice("tint", "The colour that it is multiplied by.");
pub const OPACITY: Setting<f32> =
    Setting::number("opacity", 10.0, 100.0, 100.0, "Percent. With less, what is behind it shows through.");

/// Their heading in a palette.
pub const GROUP: &str = "Decorations";

pub const PROP: PieceKind = PieceKind {
    turns: true,
    is_cosmetic: true,
    settings: setting_list![SHAPE, LAYER, SIZE, FLIP, TINT, OPACITY],
    mirror: |settings| settings.set(&FLIP, !settings.get(&FLIP)),
    group: Some(GROUP),
    ..PieceKind::new("prop", "A decoration, such as a cake or a tree. It changes no rule.")
};
pub const LABEL: PieceKind = PieceKind {
    has_text: true,
    settings: setting_list![LAYER, SIZE, TINT, OPACITY],
    mirror: |_| {},
    ..PieceKind { name: "label", help: "Your own words, in large letters. They change no rule.", ..PROP }
};
pub const PICTURE: PieceKind = PieceKind {
    has_picture: true,
    settings: setting_list![LAYER, SIZE, FLIP, TINT, OPACITY],
    ..PieceKind { name: "picture", help: "A picture of your own. It changes no rule.", ..PROP }
};
/// Pixels along a picture's longer side, at its usual size.
pub const PICTURE_SIDE: f32 = 240.0;
pub static KINDS: [PieceKind; 3] = [PROP, LABEL, PICTURE];

/// What a piece of a kind says until it is typed in. A label with no words could not be seen.
pub fn first_text(kind: &str) -> String {
    if kind == LABEL.name { "Your words" } else { "" }.to_owned()
}

/// For a game whose grid is strewn with scenery.
pub const AUTO_SCENERY: Setting<bool> =
    Setting::flag("auto_scenery", true, "Whether plants and ornaments are strewn over the grid.").cosmetic();
/// The cell, in the pattern of that scenery, of the grid's first one.
pub const SCENERY_ORIGIN: [Setting<f32>; 2] = [
    Setting::number(
        "scenery_x",
        -1e5,
        1e5,
        0.0,
        "Tiles by which the strewn scenery is moved left. Cropping sets it.",
    )
    .cosmetic()
    .hidden(),
    Setting::number(
        "scenery_y",
        -1e5,
        1e5,
        0.0,
        "Tiles by which the strewn scenery is moved up. Cropping sets it.",
    )
    .cosmetic()
    .hidden(),
];

/// Whether a piece is one of these.
pub fn is_decoration(piece: &Piece) -> bool {
    KINDS.iter().any(|kind| kind.name == piece.kind)
}

/// A level as its game's rules see it.
pub(crate) fn stripped(level: &Level) -> Cow<'_, Level> {
    let mut level = Cow::Borrowed(level);
    if level.pieces.iter().any(is_decoration) {
        level.to_mut().pieces.retain(|piece| !is_decoration(piece));
    }
    level
}
