//! What may be placed in a Luxor level, and the track that a placed thing belongs to.
#![expect(missing_docs, reason = "each setting and piece carries its own help")]

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Color;
use crate::{
    Level,
    geometry::spatial::Capsule,
    level::{Piece, PieceKind, Setting, Track, named_enum, piece_kinds, setting_list},
};

const COLORS: u32 = Color::COUNT as u32;

pub const WAVE_START: Setting<f32> = Setting::number(
    "start_seconds",
    0.0,
    3_600.0,
    0.0,
    "When it sets out. A thin board brings it, and all after it, forward.",
);
pub const WAVE_MARBLES: Setting<u32> = Setting::whole("marbles", 1, 400, 24, "How many spheres it has.");
pub const WAVE_SPEED: Setting<f32> =
    Setting::number("speed_percent", 10.0, 400.0, 100.0, "Percent of the level's speed.");
pub const WAVE_COLORS: Setting<u32> =
    Setting::whole("colors", 0, COLORS, 0, "How many colours it has. With 0, as many as the level.");
pub const WAVE_FIRST_COLOR: Setting<u32> = Setting::whole(
    "first_color",
    1,
    COLORS,
    1,
    "Its colours count on from this one: red, blue, yellow, green, purple, white, onyx.",
);
pub const WAVE_STONE: Setting<f32> =
    Setting::number("stone_percent", 0.0, 100.0, 0.0, "Percent that are stone, which takes two hits.");
pub const WAVE_ICE: Setting<f32> =
    Setting::number("ice_percent", 0.0, 100.0, 0.0, "Percent that are in ice, which a hit thaws.");
pub const WAVE_CHAMELEON: Setting<f32> =
    Setting::number("chameleon_percent", 0.0, 100.0, 0.0, "Percent that keep changing colour.");
pub const WAVE: PieceKind = PieceKind {
    settings: setting_list![
        WAVE_START,
        WAVE_MARBLES,
        WAVE_SPEED,
        WAVE_COLORS,
        WAVE_FIRST_COLOR,
        WAVE_STONE,
        WAVE_ICE,
        WAVE_CHAMELEON
    ],
    ..PieceKind::new(
        "wave",
        "One train, on the nearest track. A level with waves ignores spheres, trains and train_gap.",
    )
};

pub const LINE: PieceKind = PieceKind {
    has_text: true,
    ..PieceKind::new(
        "line",
        "A puzzle's spheres, from here on along the nearest track: the letters RBYGPWO, in lower case for ice, and # for stone.",
    )
};
pub const SHOTS: PieceKind = PieceKind {
    has_text: true,
    is_single: true,
    ..PieceKind::new("shots", "A puzzle's shots, in order: the letters RBYGPWO.")
};

pub const MIRROR_LENGTH: Setting<f32> =
    Setting::number("length", 30.0, 400.0, 90.0, "Pixels from end to end.");
pub const MIRROR: PieceKind = PieceKind {
    turns: true,
    settings: setting_list![MIRROR_LENGTH],
    ..PieceKind::new("mirror", "It turns a shot that meets either face. At 45 degrees it sends one sideways.")
};

pub const GATE: PieceKind = PieceKind::new(
    "gate",
    "It sends the waves of the two tracks that start nearest down one of them, and swings after each wave or shot.",
);

named_enum! {
    #[derive(Serialize, Deserialize)]
    pub enum BossKind {
        Scorpion = "scorpion",
        Crocodile = "crocodile",
        Golem = "golem",
        Owl = "owl",
        Jackal = "jackal",
        Serpent = "serpent",
    }
}
pub const BOSS_KIND: Setting<BossKind> = Setting::choice("boss", "Which it is. Each has its own pattern.");
pub const BOSS_HEALTH: Setting<u32> = Setting::whole("health", 1, 500, 20, "The hits that beat it.");
pub const BOSS: PieceKind = PieceKind {
    settings: setting_list![BOSS_KIND, BOSS_HEALTH],
    is_single: true,
    ..PieceKind::new("boss", "The waves repeat, ever faster, until it is beaten.")
};

piece_kinds! {
    pub enum Placed { Wave = WAVE, Mirror = MIRROR, Gate = GATE, Boss = BOSS, Line = LINE, Shots = SHOTS }
}
pub(super) const KINDS: &[PieceKind] = Placed::KINDS;

impl Placed {
    /// The most that a level may have.
    pub const fn limit(self) -> usize {
        match self {
            Self::Wave => 200,
            Self::Mirror => 32,
            Self::Gate | Self::Line => 8,
            Self::Boss | Self::Shots => 1,
        }
    }

    /// A level's pieces of this kind, each with its index among all pieces.
    pub fn in_level(self, level: &Level) -> impl Iterator<Item = (usize, &Piece)> {
        level.pieces.iter().enumerate().filter(move |(_, piece)| piece.kind == KINDS[self as usize].name)
    }
}

/// The track that passes nearest to a point, going straight from one of its points to the next.
pub fn nearest_track(level: &Level, point: Vec2) -> Option<usize> {
    let distance = |track: &Track| {
        let sides = track.points.array_windows().map(|&[from, to]| Capsule { from, to, radius: 0.0 });
        sides.map(|side| side.nearest_to(point).distance_squared(point)).fold(f32::INFINITY, f32::min)
    };
    level.tracks.iter().map(distance).enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
