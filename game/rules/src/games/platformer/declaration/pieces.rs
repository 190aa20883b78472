//! The pieces that act on the rabbit, other than platforms.

use super::tiles::{DANGERS, RIDES};
use crate::{
    games::platformer::Species,
    level::{Outline, PieceKind, Setting, Settings, named_enum, setting_list},
};

pub const DELAY: Setting<f32> =
    Setting::number("delay", 0.0, 60.0, 0.0, "Seconds by which it is behind others like it.");

named_enum! {
    pub enum Facing {
        Left = "left",
        Right = "right",
    }
}

impl Facing {
    /// -1 for left, and 1 for right.
    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

pub const ENEMY_SPECIES: Setting<Species> = Setting::choice("species", "What kind of enemy it is.");
pub const ENEMY_SPEED: Setting<f32> = Setting::number("speed", 0.0, 12.0, 2.5, "Tiles a second.");
pub const ENEMY_RANGE: Setting<u32> = Setting::whole(
    "range",
    0,
    32,
    4,
    "Tiles that it strays to each side, drops or leaps, or across the circle that it flies.",
);
pub const ENEMY_FACING: Setting<Facing> = Setting::choice("facing", "The way that it sets off.");
pub const ENEMY: PieceKind = PieceKind {
    settings: setting_list![ENEMY_SPECIES, ENEMY_SPEED, ENEMY_RANGE, ENEMY_FACING, DELAY],
    stands: true,
    is_airborne: |settings| !settings.get(&ENEMY_SPECIES).is_on_foot(),
    mirror: turn_round,
    group: Some(DANGERS),
    ..PieceKind::new("enemy", "An enemy with its own speed, range and facing, placed by its foot.")
};

fn turn_round(settings: &mut Settings) {
    match settings.get(&ENEMY_FACING) {
        Facing::Left => settings.set(&ENEMY_FACING, Facing::Right),
        Facing::Right => drop(settings.replace(ENEMY_FACING.name, None)),
    }
}

pub const SWING_SECONDS: Setting<f32> =
    Setting::number("seconds", 1.0, 10.0, 2.6, "The time there and back.");
pub const ROPE_LENGTH: Setting<f32> = Setting::number("length", 2.0, 12.0, 5.0, "Tiles from top to end.");
pub const ROPE_SWING: Setting<f32> = Setting::number("swing", 0.0, 75.0, 45.0, "Degrees to each side.");
pub const ROPE: PieceKind = PieceKind {
    settings: setting_list![ROPE_LENGTH, ROPE_SWING, SWING_SECONDS, DELAY],
    group: Some(RIDES),
    ..PieceKind::new(
        "rope",
        "A swinging rope, placed by its top. The rabbit catches its end, and jumps off with its speed.",
    )
};

pub const ZIP_SPEED: Setting<f32> = Setting::number("speed", 2.0, 20.0, 12.0, "Tiles a second.");
pub const ZIP_LINE: PieceKind = PieceKind {
    outline: Outline::Required,
    settings: setting_list![ZIP_SPEED],
    group: Some(RIDES),
    ..PieceKind::new("zip_line", "The rabbit catches it, and slides straight to its last point.")
};

pub const CANNON_RANGE: Setting<f32> =
    Setting::number("range", 2.0, 40.0, 10.0, "Tiles that the rabbit flies straight.");
pub const CANNON_SWEEP: Setting<f32> =
    Setting::number("sweep", 0.0, 90.0, 0.0, "Degrees that it turns to each side.");
pub const CANNON: PieceKind = PieceKind {
    turns: true,
    settings: setting_list![CANNON_RANGE, CANNON_SWEEP, SWING_SECONDS, DELAY],
    group: Some(RIDES),
    ..PieceKind::new("cannon", "It takes the rabbit in, and Jump fires it. With no angle, it points up.")
};

pub const CHASER_SPEED: Setting<f32> = Setting::number("speed", 0.5, 15.0, 5.0, "Tiles a second.");
pub const CHASER: PieceKind = PieceKind {
    outline: Outline::Required,
    settings: setting_list![CHASER_SPEED, DELAY],
    group: Some(DANGERS),
    ..PieceKind::new(
        "chaser",
        "A front across the whole map, which goes straight to its last point. Falling behind it takes every heart.",
    )
};

named_enum! {
    pub enum Attack {
        None = "none",
        Drop = "drop",
        Roll = "roll",
        Ring = "ring",
    }
}
pub const BOSS_ATTACK: Setting<Attack> =
    Setting::choice("attack", "What it throws as it flies: down, along the floor, or all round.");
pub const BOSS_SPEED: Setting<f32> = Setting::number("speed", 1.0, 15.0, 6.0, "Tiles a second.");
pub const BOSS_REST_SECONDS: Setting<f32> =
    Setting::number("rest_seconds", 0.5, 10.0, 2.0, "How long it can be landed on between flights.");
pub const BOSS: PieceKind = PieceKind {
    outline: Outline::Optional,
    settings: setting_list![BOSS_ATTACK, BOSS_SPEED, BOSS_REST_SECONDS],
    stands: true,
    group: Some(DANGERS),
    ..PieceKind::new(
        "boss",
        "One round against a boss, which flies through its points and back, then rests. Landing on it then wins the round. Rounds go from left to right.",
    )
};
