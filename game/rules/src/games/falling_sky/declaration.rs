//! What a Falling Sky level may hold, and the numbers that a run takes from it.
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
};

pub const FALL_SPEED: Setting =
    Setting::number("fall_speed", 10.0, 600.0, 55.0, "Pixels a second at which a cloud falls.");
pub const PUSH: Setting =
    Setting::number("push", 20.0, 700.0, 280.0, "Pixels that a hit lifts a cloud, if the sky has room.");
pub const HEAVY_PUSH: Setting =
    Setting::number("heavy_push", 20.0, 700.0, 130.0, "Pixels that a hit lifts a heavy cloud.");
pub const GRAVITY: Setting = Setting::number(
    "gravity",
    100.0,
    5_000.0,
    900.0,
    "Pixels a second, each second, by which a rising cloud slows.",
);
pub const STAR_SPEED: Setting =
    Setting::number("star_speed", 200.0, 20_000.0, 1_400.0, "Pixels a second at which the star flies.");
pub const HIT_POINTS: Setting =
    Setting::whole("hit_points", 0, 10_000, 0, "The bonus for hitting a cloud that is falling and low.");
pub const BONUS_HEIGHT: Setting = Setting::number(
    "bonus_height",
    20.0,
    720.0,
    360.0,
    "Pixels above the ground within which a cloud is low.",
);
pub const STREAK_HITS: Setting =
    Setting::whole("streak_hits", 1, 100, 5, "Hits without a miss for each step of the multiplier.");
pub const BACKDROP: Setting =
    Setting::choice("backdrop", &["terraces", "lake", "peaks"], "The picture behind the ninja.").cosmetic();

pub const DRIFT: Setting =
    Setting::number("drift", 0.0, 600.0, 90.0, "Pixels a second at which a cloud moves sideways.");
pub const PARTING: Setting =
    Setting::number("parting", 0.0, 600.0, 40.0, "Pixels a second at which each half drifts from the split.");

const STILL: &[Setting] = &[INTERVAL_SECONDS, FROM_SECONDS, UNTIL_SECONDS, SPREAD, FALL_SPEED];
const DRIFTING: &[Setting] = &[INTERVAL_SECONDS, FROM_SECONDS, UNTIL_SECONDS, SPREAD, FALL_SPEED, DRIFT];
const SPLITTING: &[Setting] = &[INTERVAL_SECONDS, FROM_SECONDS, UNTIL_SECONDS, SPREAD, FALL_SPEED, PARTING];

/// In the order of [`Kind::ALL`](super::Kind::ALL).
pub(super) const PIECES: [PieceKind; 5] = [
    PieceKind { settings: STILL, ..PieceKind::new("plain", "Drops plain clouds, above its x.") },
    PieceKind { settings: STILL, ..PieceKind::new("heavy", "Drops large clouds that a hit lifts less.") },
    PieceKind {
        settings: DRIFTING,
        ..PieceKind::new("drifting", "Drops clouds that move sideways, and turn at the sides.")
    },
    PieceKind {
        settings: SPLITTING,
        ..PieceKind::new("splitting", "Drops clouds that a hit splits into two small ones.")
    },
    PieceKind { settings: STILL, ..PieceKind::new("small", "Drops small clouds, which are harder to hit.") },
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
        PUSH,
        HEAVY_PUSH,
        GRAVITY,
        STAR_SPEED,
        RUN_SPEED,
        RUN_UP_SECONDS,
        POINTS_A_SECOND,
        HIT_POINTS,
        BONUS_HEIGHT,
        STREAK_HITS,
        TOP_MULTIPLIER,
        BACKDROP,
    ],
    pieces: &PIECES,
    check: check::check,
    starter: ninja::starter,
    ..Declaration::new("falling-sky")
};

/// The settings, looked up once.
pub struct Tuning {
    pub terms: Terms,
    pub agility: Agility,
    pub push: f32,
    pub heavy_push: f32,
    pub bonus_height: f32,
    pub gravity: f32,
    pub star_speed: f32,
}

impl Tuning {
    pub(super) fn of(level: &Level) -> Self {
        let settings = &level.settings;
        Self {
            terms: Terms::of(settings, settings.whole(&HIT_POINTS), settings.whole(&STREAK_HITS)),
            agility: Agility::of(settings),
            push: settings.number(&PUSH),
            heavy_push: settings.number(&HEAVY_PUSH),
            bonus_height: settings.number(&BONUS_HEIGHT),
            gravity: settings.number(&GRAVITY),
            star_speed: settings.number(&STAR_SPEED),
        }
    }
}
