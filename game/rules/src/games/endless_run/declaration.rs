//! What an Endless Run level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting carries its own help")]

use serde::{Deserialize, Serialize};

use super::{check, collisions, collisions::Zone};
use crate::{
    games::{
        survival,
        survival::{Movement, Scoring, settings as shared, settings::source_settings},
    },
    geometry::spatial::Capsule,
    level::{
        Declaration, PieceKind, Setting, Settings, named_enum, piece_kinds, setting_groups, setting_list,
    },
    time::ticks,
};

pub const FALL_SPEED: Setting<f32> =
    Setting::number("fall_speed", 60.0, 3_000.0, 280.0, "Pixels a second at which a shuriken falls.");
pub const JUMP_HEIGHT: Setting<f32> =
    Setting::number("jump_height", 20.0, 450.0, 180.0, "Pixels that a jump rises.");
pub const JUMP_SECONDS: Setting<f32> =
    Setting::number("jump_seconds", 0.2, 2.0, 0.8, "The time from take-off to landing.");
pub const ROCKS: Setting<u32> = Setting::whole("rocks", 0, 4, 1, "How many rocks roll, evenly spaced.");
pub const ROCK_SPEED: Setting<f32> =
    Setting::number("rock_speed", 50.0, 1_500.0, 330.0, "Pixels a second at which a rock rolls.");
pub const ROCK_BOUNCE: Setting<f32> =
    Setting::number("rock_bounce", 0.0, 400.0, 0.0, "Pixels that every other rock, from the first, bounces.");
pub const ROCK_HOP: Setting<f32> = Setting::number(
    "rock_hop",
    100.0,
    1_400.0,
    450.0,
    "Pixels along the ground from one bounce to the next.",
);
pub const NEAR_MISS_POINTS: Setting<u32> = Setting::whole(
    "near_miss_points",
    0,
    10_000,
    0,
    "The bonus for a near miss. Each in a streak pays more.",
);
pub const NEAR_MISS_MARGIN: Setting<f32> =
    Setting::number("near_miss_margin", 5.0, 150.0, 44.0, "Pixels within which a miss is a near one.");
pub const STREAK_SECONDS: Setting<f32> = Setting::number(
    "streak_seconds",
    0.5,
    60.0,
    4.0,
    "How soon the next near miss must come to keep a streak.",
);
named_enum! {
    pub enum Backdrop { Blossom = "blossom", Bamboo = "bamboo", Volcano = "volcano" }
}
pub const BACKDROP: Setting<Backdrop> =
    Setting::choice("backdrop", "The picture behind the ninja.").cosmetic();

pub const GAP: Setting<f32> = Setting::number("gap", 100.0, 800.0, 230.0, "Pixels of open space in a wall.");
pub const COUNT: Setting<u32> = Setting::whole("count", 2, 12, 3, "How many shurikens are in each volley.");
pub const SPACING: Setting<f32> = Setting::number(
    "spacing",
    40.0,
    600.0,
    200.0,
    "Pixels between the places where a volley's shurikens land.",
);

pub const BURN_SECONDS: Setting<f32> =
    Setting::number("burn_seconds", 0.5, 20.0, 3.0, "How long the fire lasts where a pot has landed.");
pub const ARROW_SPEED: Setting<f32> =
    Setting::number("arrow_speed", 200.0, 2_000.0, 560.0, "Pixels a second at which an arrow flies.");
pub const ARROW_HEIGHT: Setting<f32> = Setting::number(
    "height",
    20.0,
    500.0,
    50.0,
    "Pixels above the ground at which it flies. From 110 up, it passes over a ninja who does not jump.",
);

const SINGLE: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED],
    ..PieceKind::new("single", "Drops shurikens one at a time, above its x.")
};
const AIMED: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED],
    ..PieceKind::new("aimed", "Throws knives at where the ninja stands.")
};
const WALL: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED, GAP],
    ..PieceKind::new("wall", "Drops a row across the field, with a gap that the ninja can reach.")
};
const FAN: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED, COUNT, SPACING],
    ..PieceKind::new("fan", "Throws shurikens that spread from one point.")
};
const STAIRS: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED, COUNT, SPACING],
    ..PieceKind::new("stairs", "Drops shurikens that land one after another, toward the middle.")
};

const FIREPOT: PieceKind = PieceKind {
    settings: source_settings![FALL_SPEED, BURN_SECONDS],
    ..PieceKind::new("firepot", "Drops pots that leave a fire where they land.")
};
const ARROW: PieceKind = PieceKind {
    settings: setting_list![
        shared::INTERVAL_SECONDS,
        shared::FROM_SECONDS,
        shared::UNTIL_SECONDS,
        ARROW_SPEED,
        ARROW_HEIGHT
    ],
    ..PieceKind::new("arrow", "Shoots arrows across the field, from the side that is nearer to its x.")
};

piece_kinds! {
    /// How a volley is laid out.
    #[derive(Serialize, Deserialize)]
    pub enum Pattern {
        Single = SINGLE,
        Aimed = AIMED,
        Wall = WALL,
        Fan = FAN,
        Stairs = STAIRS,
        Firepot = FIREPOT,
        Arrow = ARROW,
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
        "Rocks" => [ROCKS, ROCK_SPEED, ROCK_BOUNCE, ROCK_HOP],
        "Running and jumping" => [shared::RUN_SPEED, shared::RUN_UP_SECONDS, JUMP_HEIGHT, JUMP_SECONDS],
        "Pick-ups" => [shared::COIN_SECONDS, shared::COIN_POINTS, shared::SHIELD_SECONDS, shared::GONG_SECONDS],
        "Scoring" => [
            shared::POINTS_A_SECOND,
            NEAR_MISS_POINTS,
            NEAR_MISS_MARGIN,
            STREAK_SECONDS,
            shared::TOP_MULTIPLIER,
        ],
    ],
    pieces: Pattern::KINDS,
    check: check::check,
    starter: survival::starter,
    ..Declaration::new("endless-run")
};

/// The game's own settings, looked up once.
pub struct Tuning {
    pub rocks: u32,
    pub rock_speed: f32,
    pub rock_bounce: f32,
    pub rock_hop: f32,
    pub streak_ticks: u32,
    /// The zones of the ninja that hazards are tested against, about his feet.
    pub(super) body: Vec<(Capsule, Zone)>,
}

impl Tuning {
    pub(super) fn of(settings: &Settings) -> Self {
        Self {
            rocks: settings.get(&ROCKS),
            rock_speed: settings.get(&ROCK_SPEED),
            rock_bounce: settings.get(&ROCK_BOUNCE),
            rock_hop: settings.get(&ROCK_HOP),
            body: collisions::body(settings.get(&NEAR_MISS_MARGIN)),
            streak_ticks: ticks(settings.get(&STREAK_SECONDS)),
        }
    }
}

pub(super) fn scoring_of(settings: &Settings) -> Scoring {
    Scoring::of(settings, settings.get(&NEAR_MISS_POINTS), 1)
}

pub(super) fn movement_of(settings: &Settings) -> Movement {
    let (jump_height, jump_ticks) = (settings.get(&JUMP_HEIGHT), ticks(settings.get(&JUMP_SECONDS)));
    Movement { jump_height, jump_ticks, ..Movement::of(settings) }
}
