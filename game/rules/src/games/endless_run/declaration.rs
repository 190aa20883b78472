//! What an Endless Run level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting carries its own help")]

use super::check;
use crate::{
    Level,
    games::{
        ninja,
        ninja::{
            Agility, Terms,
            settings::{
                FROM_SECONDS, INTERVAL_SECONDS, PACE_GAIN, POINTS_A_SECOND, RUN_SPEED, RUN_UP_SECONDS,
                SPREAD, SURVIVE_SECONDS, TOP_MULTIPLIER, TOP_PACE, UNTIL_SECONDS,
            },
        },
    },
    level::{Declaration, PieceKind, Setting},
    time::ticks,
};

pub const FALL_SPEED: Setting =
    Setting::number("fall_speed", 60.0, 3_000.0, 280.0, "Pixels a second at which a shuriken falls.");
pub const JUMP_HEIGHT: Setting =
    Setting::number("jump_height", 20.0, 450.0, 180.0, "Pixels that a jump rises.");
pub const JUMP_SECONDS: Setting =
    Setting::number("jump_seconds", 0.2, 2.0, 0.8, "The time from take-off to landing.");
pub const ROCKS: Setting = Setting::whole("rocks", 0, 4, 1, "How many rocks roll, evenly spaced.");
pub const ROCK_SPEED: Setting =
    Setting::number("rock_speed", 50.0, 1_500.0, 330.0, "Pixels a second at which a rock rolls.");
pub const ROCK_BOUNCE: Setting =
    Setting::number("rock_bounce", 0.0, 400.0, 0.0, "Pixels that every other rock, from the first, bounces.");
pub const ROCK_HOP: Setting = Setting::number(
    "rock_hop",
    100.0,
    1_400.0,
    450.0,
    "Pixels along the ground from one bounce to the next.",
);
pub const NEAR_MISS_POINTS: Setting = Setting::whole(
    "near_miss_points",
    0,
    10_000,
    0,
    "The bonus for a near miss. Each in a streak pays more.",
);
pub const NEAR_MISS_MARGIN: Setting =
    Setting::number("near_miss_margin", 5.0, 150.0, 44.0, "Pixels within which a miss is a near one.");
pub const STREAK_SECONDS: Setting = Setting::number(
    "streak_seconds",
    0.5,
    60.0,
    4.0,
    "How soon the next near miss must come to keep a streak.",
);
pub const BACKDROP: Setting =
    Setting::choice("backdrop", &["blossom", "bamboo", "volcano"], "The picture behind the ninja.")
        .cosmetic();

pub const GAP: Setting = Setting::number("gap", 100.0, 800.0, 230.0, "Pixels of open space in a wall.");
pub const COUNT: Setting = Setting::whole("count", 2, 12, 3, "How many shurikens are in each volley.");
pub const SPACING: Setting = Setting::number(
    "spacing",
    40.0,
    600.0,
    200.0,
    "Pixels between the places where a volley's shurikens land.",
);

const LONE: &[Setting] = &[INTERVAL_SECONDS, FROM_SECONDS, UNTIL_SECONDS, SPREAD, FALL_SPEED];
const WITH_GAP: &[Setting] = &[INTERVAL_SECONDS, FROM_SECONDS, UNTIL_SECONDS, SPREAD, FALL_SPEED, GAP];
const SEVERAL: &[Setting] =
    &[INTERVAL_SECONDS, FROM_SECONDS, UNTIL_SECONDS, SPREAD, FALL_SPEED, COUNT, SPACING];

/// In the order of [`Pattern::ALL`](super::Pattern::ALL).
pub(super) const PIECES: [PieceKind; 5] = [
    PieceKind { settings: LONE, ..PieceKind::new("single", "Drops shurikens one at a time, above its x.") },
    PieceKind { settings: LONE, ..PieceKind::new("aimed", "Throws knives at where the ninja stands.") },
    PieceKind {
        settings: WITH_GAP,
        ..PieceKind::new("wall", "Drops a row across the field, with a gap that the ninja can reach.")
    },
    PieceKind { settings: SEVERAL, ..PieceKind::new("fan", "Throws shurikens that spread from one point.") },
    PieceKind {
        settings: SEVERAL,
        ..PieceKind::new("stairs", "Drops shurikens that land one after another, toward the middle.")
    },
];

pub static DECLARATION: Declaration = Declaration {
    settings: &[
        SURVIVE_SECONDS,
        INTERVAL_SECONDS,
        FROM_SECONDS,
        UNTIL_SECONDS,
        SPREAD,
        FALL_SPEED,
        PACE_GAIN,
        TOP_PACE,
        ROCKS,
        ROCK_SPEED,
        ROCK_BOUNCE,
        ROCK_HOP,
        RUN_SPEED,
        RUN_UP_SECONDS,
        JUMP_HEIGHT,
        JUMP_SECONDS,
        POINTS_A_SECOND,
        NEAR_MISS_POINTS,
        NEAR_MISS_MARGIN,
        STREAK_SECONDS,
        TOP_MULTIPLIER,
        BACKDROP,
    ],
    pieces: &PIECES,
    check: check::check,
    starter: ninja::starter,
    ..Declaration::new("endless-run")
};

/// The settings, looked up once.
pub struct Tuning {
    pub terms: Terms,
    pub agility: Agility,
    pub rocks: u32,
    pub rock_speed: f32,
    pub rock_bounce: f32,
    pub rock_hop: f32,
    pub near_miss_margin: f32,
    pub streak_ticks: u32,
}

impl Tuning {
    pub(super) fn of(level: &Level) -> Self {
        let settings = &level.settings;
        Self {
            terms: Terms::of(settings, settings.whole(&NEAR_MISS_POINTS), 1),
            agility: Agility {
                jump_height: settings.number(&JUMP_HEIGHT),
                jump_ticks: ticks(settings.number(&JUMP_SECONDS)),
                ..Agility::of(settings)
            },
            rocks: settings.whole(&ROCKS),
            rock_speed: settings.number(&ROCK_SPEED),
            rock_bounce: settings.number(&ROCK_BOUNCE),
            rock_hop: settings.number(&ROCK_HOP),
            near_miss_margin: settings.number(&NEAR_MISS_MARGIN),
            streak_ticks: ticks(settings.number(&STREAK_SECONDS)),
        }
    }
}
