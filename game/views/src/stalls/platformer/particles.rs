//! The recipes for particles.

use std::f32::consts::{FRAC_PI_2, PI};

use fairground_ui::{common::art as shared, draw::Color, effects::Burst};

use crate::assets::platformer::art;

pub(super) const DUST_COLOR: Color = Color([255, 243, 214, 170]);
pub(super) const STONE_COLOR: Color = Color::hex(0xf0c890);
pub(super) const SOIL_COLOR: Color = Color::hex(0x8c5c38);
pub(super) const WATER_COLOR: Color = Color::hex(0xc8f0ff);
pub(super) const MOSS_COLOR: Color = Color::hex(0x9be04c);

pub(super) const DUST: Burst = Burst {
    speed: 130.0,
    aim: (-FRAC_PI_2, PI),
    seconds: 0.4,
    size: (0.25, 0.6),
    spin: 2.0,
    ..Burst::of(shared::PUFF, 5)
};
pub(super) const FOOTFALL: Burst = Burst { count: 1, speed: 60.0, size: (0.2, 0.45), ..DUST };
pub(super) const SMOKE: Burst =
    Burst { speed: 240.0, size: (0.4, 0.95), spin: 2.0, ..Burst::of(shared::PUFF, 7) };
pub(super) const CHIPS: Burst =
    Burst { gravity: 900.0, speed: 160.0, seconds: 0.6, ..Burst::of(shared::SHARD, 4) };
pub(super) const SPARKS: Burst = Burst { speed: 220.0, ..Burst::of(shared::SPARK, 5) };
pub(super) const SPARK: Burst = Burst { count: 1, speed: 120.0, size: (0.6, 0.1), seconds: 0.35, ..SPARKS };
pub(super) const SPRAY: Burst = Burst {
    speed: 640.0,
    size: (1.15, 0.7),
    aim: (-FRAC_PI_2, 1.5),
    gravity: 800.0,
    seconds: 0.6,
    ..Burst::of(shared::DROP, 14)
};
pub(super) const CLODS: Burst = Burst { sprite: art::CLOD, ..SPRAY };
pub(super) const CRUMB: Burst = Burst { speed: 170.0, gravity: 400.0, ..Burst::of(art::CLOD, 2) };
/// The soil closes again behind the rabbit.
pub(super) const TUNNEL: Burst = Burst::flash(art::BURROW_HOLE, (0.85, 0.6), 0.9);
pub(super) const AIR: Burst = Burst {
    speed: 50.0,
    gravity: -160.0,
    seconds: 0.7,
    size: (0.6, 1.1),
    spin: 0.0,
    ..Burst::of(art::AIR, 2)
};
pub(super) const SEEDS: Burst = Burst {
    speed: 150.0,
    gravity: -30.0,
    seconds: 1.1,
    size: (1.0, 0.8),
    spin: 1.0,
    ..Burst::of(art::SEED, 7)
};
pub(super) const LEAVES: Burst =
    Burst { speed: 140.0, gravity: 300.0, size: (0.7, 0.5), ..Burst::of(art::LEAF, 4) };
/// A carrot is pulled up, and does not just vanish.
pub(super) const PLUCKED: Burst =
    Burst { speed: 420.0, aim: (-FRAC_PI_2, 0.0), ..Burst::flash(art::CARROT, (1.1, 0.4), 0.35) };
pub(super) const LOST_HEART: Burst = Burst {
    speed: 520.0,
    aim: (-FRAC_PI_2, 0.8),
    gravity: 500.0,
    seconds: 0.9,
    size: (1.2, 0.7),
    spin: 1.0,
    ..Burst::of(art::HEART, 1)
};
