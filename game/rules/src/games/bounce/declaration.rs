//! What a Circus Bounce level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting and piece carries its own help")]

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::check;
use crate::{
    Level,
    level::{
        Declaration, Outline, Piece, PieceKind, Setting, named_enum, piece_kinds, setting_groups,
        setting_list,
    },
    time::ticks,
};

pub const GRAVITY: Setting<f32> = Setting::number(
    "gravity",
    100.0,
    5_000.0,
    760.0,
    "Pixels a second, each second, by which he falls faster.",
);
pub const LAUNCH_SPEED: Setting<f32> = Setting::number(
    "launch_speed",
    200.0,
    6_000.0,
    930.0,
    "Pixels a second at which he leaves the trampoline.",
);
pub const FALL_SPEED: Setting<f32> = Setting::number(
    "fall_speed",
    200.0,
    6_000.0,
    2_000.0,
    "The most pixels a second at which he comes down.",
);
pub const STEERING: Setting<f32> = Setting::number(
    "steering",
    0.0,
    70.0,
    40.0,
    "Degrees from upright at which the trampoline's end sends him.",
);
pub const WOBBLE: Setting<f32> =
    Setting::number("wobble", 0.0, 15.0, 1.0, "The most degrees by which chance turns a bounce.");
pub const SPRING: Setting<f32> = Setting::number(
    "spring",
    0.0,
    1.0,
    0.8,
    "The share of his speed that a placed piece gives back. The tent's own walls give back all of it.",
);
pub const TRAMPOLINE_WIDTH: Setting<f32> =
    Setting::number("trampoline_width", 80.0, 600.0, 200.0, "Pixels from end to end of the trampoline.");
pub const KEY_SPEED: Setting<f32> = Setting::number(
    "key_speed",
    200.0,
    4_000.0,
    1_100.0,
    "Pixels a second at which keys move the trampoline.",
);
pub const ESCAPE_SECONDS: Setting<f32> = Setting::number(
    "escape_seconds",
    2.0,
    30.0,
    10.0,
    "The longest flight. After it he vanishes in smoke, and drops onto the trampoline.",
);
pub const WIDE_SECONDS: Setting<f32> =
    Setting::number("wide_seconds", 1.0, 120.0, 14.0, "How long a star widens the trampoline for.");
pub const BOUNCE_POINTS: Setting<u32> =
    Setting::whole("bounce_points", 0, 10_000, 1, "The score for a landing on the trampoline.");
pub const BUMPER_POINTS: Setting<u32> =
    Setting::whole("bumper_points", 0, 10_000, 10, "The score for hitting a bumper.");
pub const BALLOON_POINTS: Setting<u32> =
    Setting::whole("balloon_points", 0, 10_000, 100, "The score for a balloon, before the multiplier.");
pub const HOOP_POINTS: Setting<u32> =
    Setting::whole("hoop_points", 0, 10_000, 250, "The score for a hoop, before the multiplier.");
pub const STAR_POINTS: Setting<u32> =
    Setting::whole("star_points", 0, 10_000, 500, "The score for catching a star on the trampoline.");
pub const TOP_MULTIPLIER: Setting<u32> = Setting::whole(
    "top_multiplier",
    1,
    100,
    8,
    "Each balloon or hoop in one flight raises the multiplier by one, up to this.",
);
pub const GUIDE: Setting<bool> =
    Setting::flag("guide", false, "Whether to show where he will land, and which way he will leave.");
named_enum! {
    pub enum Backdrop { Crimson = "crimson", Emerald = "emerald", Midnight = "midnight", Pier = "pier", Clouds = "clouds" }
}
pub const BACKDROP: Setting<Backdrop> =
    Setting::choice("backdrop", "The place where the show is held.").cosmetic();

pub const CURVED: Setting<bool> = Setting::flag(
    "curved",
    false,
    "Whether it bends smoothly through its points, or runs straight between them.",
);
pub const SPEED: Setting<f32> =
    Setting::number("speed", 0.0, 1_200.0, 100.0, "Pixels a second along its points, if it has any.");
pub const BUMPER_RADIUS: Setting<f32> =
    Setting::number("radius", 16.0, 90.0, 36.0, "Pixels from its middle to its rim.");
pub const KICK: Setting<f32> =
    Setting::number("kick", 100.0, 3_000.0, 520.0, "The fewest pixels a second at which it throws him off.");
pub const LENGTH: Setting<f32> = Setting::number("length", 40.0, 500.0, 130.0, "Pixels from end to end.");
pub const REACH: Setting<f32> =
    Setting::number("reach", 60.0, 1_200.0, 320.0, "Pixels that its draught carries.");
pub const STRENGTH: Setting<f32> = Setting::number(
    "strength",
    100.0,
    10_000.0,
    1_900.0,
    "Pixels a second, each second, by which it pushes him.",
);
pub const OPENING: Setting<f32> = Setting::number("opening", 90.0, 300.0, 150.0, "Pixels from rim to rim.");
named_enum! {
    pub enum BalloonColor {
        Red = "red",
        Gold = "gold",
        Green = "green",
        Sky = "sky",
        Pink = "pink",
    }
}
pub const COLOR: Setting<BalloonColor> =
    Setting::choice("color", "How it looks. It changes no rule.").cosmetic();
pub const STAR: Setting<bool> = Setting::flag("star", false, "Whether it drops a star when it pops.");

named_enum! {
    #[derive(Serialize, Deserialize)]
    pub enum PowerUp { None = "none", Wide = "wide", Net = "net", Acrobat = "acrobat" }
}
pub const POWER_UP: Setting<PowerUp> = Setting::choice(
    "power_up",
    "It drops a star that widens the bed, spreads a net for one fall, or adds a second acrobat.",
);
pub const MARKED: Setting<bool> =
    Setting::flag("marked", false, "A marked balloon is larger. If there are any, only they must be popped.");

pub const START: PieceKind = PieceKind {
    is_single: true,
    ..PieceKind::new(
        "start",
        "Where the ninja begins to fall. Without one, he begins at the top in the middle.",
    )
};
pub const WALL: PieceKind = PieceKind {
    outline: Outline::Required,
    smooth_if: Some(&CURVED),
    settings: setting_list![CURVED],
    ..PieceKind::new("wall", "A solid rail through its points, at any slant.")
};
pub const BUMPER: PieceKind = PieceKind {
    outline: Outline::Optional,
    settings: setting_list![BUMPER_RADIUS, KICK, SPEED],
    ..PieceKind::new("bumper", "A drum that throws him off and scores. It travels along its points.")
};
pub const TRAPEZE: PieceKind = PieceKind {
    turns: true,
    outline: Outline::Optional,
    settings: setting_list![LENGTH, SPEED],
    ..PieceKind::new(
        "trapeze",
        "A solid bar that travels along its points: round a loop, or else to and fro.",
    )
};
pub const FAN: PieceKind = PieceKind {
    turns: true,
    settings: setting_list![REACH, STRENGTH],
    ..PieceKind::new("fan", "It blows him along, upward at an angle of 0. Its housing is solid.")
};
pub const HOOP: PieceKind = PieceKind {
    turns: true,
    outline: Outline::Optional,
    settings: setting_list![OPENING, SPEED],
    ..PieceKind::new(
        "hoop",
        "It scores the first time that he passes between its solid rims. It lies flat at an angle of 0, and \
         travels along its points.",
    )
};
pub const BALLOON: PieceKind = PieceKind {
    outline: Outline::Optional,
    settings: setting_list![COLOR, MARKED, STAR, POWER_UP, SPEED],
    ..PieceKind::new("balloon", "Popping them all wins, or all the marked ones. It travels along its points.")
};

piece_kinds! {
    pub enum ArenaPiece {
        Balloon = BALLOON,
        Wall = WALL,
        Bumper = BUMPER,
        Trapeze = TRAPEZE,
        Fan = FAN,
        Hoop = HOOP,
        Start = START,
    }
}

pub static DECLARATION: Declaration = Declaration {
    settings: setting_groups![
        [BACKDROP, GUIDE],
        "Flight" => [GRAVITY, LAUNCH_SPEED, FALL_SPEED, STEERING, WOBBLE, SPRING, ESCAPE_SECONDS],
        "Trampoline" => [TRAMPOLINE_WIDTH, WIDE_SECONDS, KEY_SPEED],
        "Scoring" => [BOUNCE_POINTS, BUMPER_POINTS, BALLOON_POINTS, HOOP_POINTS, STAR_POINTS, TOP_MULTIPLIER],
    ],
    pieces: ArenaPiece::KINDS,
    check: check::check,
    start_at: Some(start_at),
    ..Declaration::new("bounce")
};

fn start_at(level: &mut Level, at: Vec2) {
    level.pieces.retain(|piece| piece.kind != START.name);
    level.pieces.push(Piece { kind: START.name.to_owned(), at, ..Piece::default() });
}

/// The settings, looked up once. Angles are in radians.
pub(super) struct Tuning {
    pub gravity: f32,
    pub launch_speed: f32,
    pub fall_speed: f32,
    pub steering: f32,
    pub wobble: f32,
    pub spring: f32,
    pub trampoline_width: f32,
    pub wide_ticks: u32,
    pub key_speed: f32,
    pub escape_ticks: u32,
    pub bounce_points: u32,
    pub bumper_points: u32,
    pub balloon_points: u32,
    pub hoop_points: u32,
    pub star_points: u32,
    pub top_multiplier: u32,
}

impl Tuning {
    pub fn of(level: &Level) -> Self {
        let settings = &level.settings;
        Self {
            gravity: settings.get(&GRAVITY),
            launch_speed: settings.get(&LAUNCH_SPEED),
            fall_speed: settings.get(&FALL_SPEED),
            steering: settings.get(&STEERING).to_radians(),
            wobble: settings.get(&WOBBLE).to_radians(),
            spring: settings.get(&SPRING),
            trampoline_width: settings.get(&TRAMPOLINE_WIDTH),
            wide_ticks: ticks(settings.get(&WIDE_SECONDS)),
            key_speed: settings.get(&KEY_SPEED),
            escape_ticks: ticks(settings.get(&ESCAPE_SECONDS)),
            bounce_points: settings.get(&BOUNCE_POINTS),
            bumper_points: settings.get(&BUMPER_POINTS),
            balloon_points: settings.get(&BALLOON_POINTS),
            hoop_points: settings.get(&HOOP_POINTS),
            star_points: settings.get(&STAR_POINTS),
            top_multiplier: settings.get(&TOP_MULTIPLIER),
        }
    }
}
