//! What a Falling Sky level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting carries its own help")]

use serde::{Deserialize, Serialize};

use super::check;
use crate::{
    games::{
        survival,
        survival::{Scoring, settings as shared, settings::source_settings},
    },
    level::{Declaration, PieceKind, Setting, Settings, named_enum, piece_kinds, setting_groups},
};

pub const FALL_SPEED: Setting<f32> =
    Setting::number("fall_speed", 10.0, 600.0, 55.0, "Pixels a second at which a cloud falls.");
pub const PUSH: Setting<f32> =
    Setting::number("push", 20.0, 700.0, 280.0, "Pixels that a hit lifts a cloud, if the sky has room.");
pub const HEAVY_PUSH: Setting<f32> =
    Setting::number("heavy_push", 20.0, 700.0, 130.0, "Pixels that a hit lifts a heavy cloud.");
pub const GRAVITY: Setting<f32> = Setting::number(
    "gravity",
    100.0,
    5_000.0,
    900.0,
    "Pixels a second, each second, by which a rising cloud slows.",
);
pub const STAR_SPEED: Setting<f32> =
    Setting::number("star_speed", 200.0, 20_000.0, 1_400.0, "Pixels a second at which the star flies.");
pub const HIT_POINTS: Setting<u32> =
    Setting::whole("hit_points", 0, 10_000, 0, "The bonus for hitting a cloud that is falling and low.");
pub const BONUS_HEIGHT: Setting<f32> = Setting::number(
    "bonus_height",
    20.0,
    720.0,
    360.0,
    "Pixels above the ground within which a cloud is low.",
);
pub const STREAK_HITS: Setting<u32> =
    Setting::whole("streak_hits", 1, 100, 5, "Hits without a miss for each step of the multiplier.");
named_enum! {
    pub enum Backdrop { Terraces = "terraces", Lake = "lake", Peaks = "peaks" }
}
pub const BACKDROP: Setting<Backdrop> =
    Setting::choice("backdrop", "The picture behind the ninja.").cosmetic();

pub const DRIFT: Setting<f32> =
    Setting::number("drift", 0.0, 600.0, 90.0, "Pixels a second at which a cloud moves sideways.");
pub const PARTING: Setting<f32> =
    Setting::number("parting", 0.0, 600.0, 40.0, "Pixels a second at which each half drifts from the split.");

const PLAIN: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED],
    ..PieceKind::new("plain", "Drops plain clouds, above its x.")
};
const HEAVY: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED],
    ..PieceKind::new("heavy", "Drops large clouds that a hit lifts less.")
};
const DRIFTING: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED, DRIFT],
    ..PieceKind::new("drifting", "Drops clouds that move sideways, and turn at the sides.")
};
const SPLITTING: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED, PARTING],
    ..PieceKind::new("splitting", "Drops clouds that a hit splits into two small ones.")
};
const SMALL: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED],
    ..PieceKind::new("small", "Drops small clouds, which are harder to hit.")
};

const THUNDER: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED],
    ..PieceKind::new("thunder", "Drops clouds that crackle and then strike, which stuns a ninja beneath.")
};
const DIVING: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED],
    ..PieceKind::new("diving", "Drops clouds that hover and then dive, in turns.")
};

piece_kinds! {
    /// A kind of cloud.
    #[derive(Serialize, Deserialize)]
    pub enum CloudKind {
        Plain = PLAIN,
        Heavy = HEAVY,
        Drifting = DRIFTING,
        Splitting = SPLITTING,
        Small = SMALL,
        Thunder = THUNDER,
        Diving = DIVING,
    }
}

pub static DECLARATION: Declaration = Declaration {
    settings: setting_groups![
        [BACKDROP, shared::SURVIVE_SECONDS, shared::READY_SECONDS],
        "Pace" => [
            shared::INTERVAL_SECONDS,
            shared::FROM_SECONDS,
            shared::UNTIL_SECONDS,
            shared::SPREAD,
            FALL_SPEED,
            shared::PACE_GAIN,
            shared::TOP_PACE,
        ],
        "Throwing" => [PUSH, HEAVY_PUSH, GRAVITY, STAR_SPEED],
        "Running" => [shared::RUN_SPEED, shared::RUN_UP_SECONDS],
        "Pick-ups" => [shared::COIN_SECONDS, shared::COIN_POINTS, shared::SHIELD_SECONDS, shared::GONG_SECONDS],
        "Scoring" => [shared::POINTS_A_SECOND, HIT_POINTS, BONUS_HEIGHT, STREAK_HITS, shared::TOP_MULTIPLIER],
    ],
    pieces: CloudKind::KINDS,
    check: check::check,
    starter: survival::starter,
    ..Declaration::new("falling-sky")
};

/// The game's own settings, looked up once.
pub struct Tuning {
    pub push: f32,
    pub heavy_push: f32,
    pub bonus_height: f32,
    pub gravity: f32,
    pub star_speed: f32,
}

impl Tuning {
    pub(super) fn of(settings: &Settings) -> Self {
        Self {
            push: settings.get(&PUSH),
            heavy_push: settings.get(&HEAVY_PUSH),
            bonus_height: settings.get(&BONUS_HEIGHT),
            gravity: settings.get(&GRAVITY),
            star_speed: settings.get(&STAR_SPEED),
        }
    }
}

pub(super) fn scoring_of(settings: &Settings) -> Scoring {
    Scoring::of(settings, settings.get(&HIT_POINTS), settings.get(&STREAK_HITS))
}
