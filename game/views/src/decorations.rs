//! The props, labels and pictures that an author has placed.

use fairground_rules::{
    Level,
    geometry::Rect,
    level::{
        Piece,
        decorations::{
            AUTO_SCENERY, FLIP, LABEL, LAYER, Layer, OPACITY, PICTURE, PICTURE_SIDE, PROP, Prop,
            SCENERY_ORIGIN, SHAPE, SIZE, TINT, Tint, is_decoration,
        },
    },
};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::theme,
};
use glam::{Affine2, IVec2, Vec2};

use crate::assets::props::art;

/// Pixels from its place that the largest decoration may reach.
pub const REACH: f32 = 1_400.0;
const LABEL_AREA: Rect = Rect::new(-320.0, -130.0, 640.0, 260.0);
const LABEL_SIZE: f32 = 44.0;

/// Draws one layer of a level's decorations, in the level's coordinates.
pub fn draw(level: &Level, layer: Layer, view: Rect, canvas: &mut Canvas) {
    let near = view.grown(REACH);
    draw_among(level.pieces.iter().filter(|piece| near.contains(piece.at)), layer, canvas);
}

/// Draws those of some pieces that are decorations of a layer.
pub fn draw_among<'a>(pieces: impl Iterator<Item = &'a Piece>, layer: Layer, canvas: &mut Canvas) {
    for piece in pieces.filter(|piece| is_decoration(piece) && piece.settings.get(&LAYER) == layer) {
        draw_one(piece, canvas);
    }
}

/// The cell, in the pattern of the scenery that is strewn over a grid, of the grid's first. None if that is turned off.
pub(crate) fn scenery_origin(level: &Level) -> Option<IVec2> {
    let origin = Vec2::from(SCENERY_ORIGIN.map(|setting| level.settings.get(&setting)));
    level.settings.get(&AUTO_SCENERY).then(|| origin.clamp(Vec2::splat(-1e5), Vec2::splat(1e5)).as_ivec2())
}

/// Whether a piece is a decoration that lies over a point. A label and a picture count as a usual one of their kind.
pub fn covers(piece: &Piece, point: Vec2) -> bool {
    let bounds = match &piece.kind {
        kind if kind == PROP.name => sprite(piece.settings.get(&SHAPE)).bounds,
        kind if kind == LABEL.name => {
            let width = piece.text.chars().count() as f32 * LABEL_SIZE * 0.6;
            Rect::around(Vec2::ZERO, width.min(LABEL_AREA.size().x), LABEL_SIZE * 1.5)
        }
        kind if kind == PICTURE.name => {
            Rect::around(Vec2::ZERO, PICTURE_SIDE, PICTURE_SIDE).grown(-PICTURE_SIDE / 8.0)
        }
        _ => return false,
    };
    let upright = Vec2::from_angle(-piece.angle.to_radians()).rotate(point - piece.at);
    bounds.contains(upright * 100.0 / piece.settings.get(&SIZE))
}

/// The picture of a kind of decoration, for the editors.
pub fn icon(kind: &str) -> Option<Sprite> {
    let icons =
        [(PROP.name, art::BALLOONS), (LABEL.name, art::ICON_LABEL), (PICTURE.name, art::ICON_PICTURE)];
    icons.into_iter().find(|icon| icon.0 == kind).map(|icon| centered(icon.1))
}

/// A prop's picture, with its origin in the middle.
pub fn sprite(prop: Prop) -> Sprite {
    centered(match prop {
        Prop::Balloons => art::BALLOONS,
        Prop::Balloon => art::BALLOON,
        Prop::Bunting => art::BUNTING,
        Prop::Cake => art::CAKE,
        Prop::Cupcake => art::CUPCAKE,
        Prop::Present => art::PRESENT,
        Prop::Presents => art::PRESENTS,
        Prop::Candle => art::CANDLE,
        Prop::PartyHat => art::PARTY_HAT,
        Prop::Confetti => art::CONFETTI,
        Prop::Heart => art::HEART,
        Prop::Star => art::STAR,
        Prop::Tent => art::TENT,
        Prop::Flag => art::FLAG,
        Prop::Drum => art::DRUM,
        Prop::Sun => art::SUN,
        Prop::Moon => art::MOON,
        Prop::Cloud => art::CLOUD,
        Prop::Rainbow => art::RAINBOW,
        Prop::Kite => art::KITE,
        Prop::Palm => art::PALM,
        Prop::Pyramid => art::PYRAMID,
        Prop::Obelisk => art::OBELISK,
        Prop::Column => art::COLUMN,
        Prop::Urn => art::URN,
        Prop::Reeds => art::REEDS,
        Prop::Lantern => art::LANTERN,
        Prop::Gate => art::GATE,
        Prop::Bamboo => art::BAMBOO,
        Prop::Blossom => art::BLOSSOM,
        Prop::Oak => art::OAK,
        Prop::AppleTree => art::APPLE_TREE,
        Prop::Bush => art::BUSH,
        Prop::Flower => art::FLOWER,
        Prop::Fence => art::FENCE,
        Prop::Rock => art::ROCK,
        Prop::Mushroom => art::MUSHROOM,
        Prop::Crystals => art::CRYSTALS,
        Prop::Pine => art::PINE,
        Prop::Snowman => art::SNOWMAN,
        Prop::Teddy => art::TEDDY,
        Prop::CandyFloss => art::CANDY_FLOSS,
        Prop::Goldfish => art::GOLDFISH,
        Prop::Trophy => art::TROPHY,
        Prop::CarouselHorse => art::CAROUSEL_HORSE,
        Prop::BigWheel => art::BIG_WHEEL,
    })
}

fn centered(sprite: Sprite) -> Sprite {
    sprite.with_origin(sprite.bounds.center())
}

fn draw_one(piece: &Piece, canvas: &mut Canvas) {
    let settings = &piece.settings;
    let tint = color(settings.get(&TINT)).faded(settings.get(&OPACITY) / 100.0);
    let mirror = Vec2::new(if settings.get(&FLIP) { -1.0 } else { 1.0 }, 1.0);
    let (placement, size) = (
        Affine2::from_scale_angle_translation(mirror, piece.angle.to_radians(), piece.at),
        settings.get(&SIZE) / 100.0,
    );
    canvas.with(placement, |canvas| {
        if piece.kind == PROP.name {
            sprite(settings.get(&SHAPE)).at(Vec2::ZERO).scaled(size).tinted(tint).draw(canvas);
        } else if piece.kind == LABEL.name {
            let area = Rect { min: LABEL_AREA.min * size, max: LABEL_AREA.max * size };
            Text::display(&piece.text, LABEL_SIZE * size).color(tint).centered().draw_wrapped(canvas, area);
        } else if let Some(picture) =
            piece.picture.as_ref().and_then(|name| canvas.picture(name, PICTURE_SIDE * size))
        {
            let area = Rect::around(Vec2::ZERO, PICTURE_SIDE * size, PICTURE_SIDE * size);
            picture.draw(canvas, picture.within(area), tint);
        }
    });
}

fn color(tint: Tint) -> Color {
    match tint {
        Tint::None => Color::WHITE,
        Tint::Red => Color::hex(0xff6a60),
        Tint::Orange => Color::hex(0xffa850),
        Tint::Gold => Color::hex(0xffd960),
        Tint::Green => Color::hex(0x86e67e),
        Tint::Teal => Color::hex(0x62e6d6),
        Tint::Blue => Color::hex(0x7cc0ff),
        Tint::Violet => Color::hex(0xb896ff),
        Tint::Pink => Color::hex(0xff96c8),
        Tint::Dusk => Color::hex(0x7a70a8),
        Tint::Black => theme::INK,
    }
}
