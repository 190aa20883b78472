//! What a Luxor level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting carries its own help")]

use glam::Vec2;

use super::{Color, PowerUp, check};
use crate::{
    Level,
    geometry::curve::Curve,
    level::{Declaration, Range, Setting, SpanKind, Tracks, Value},
    limits,
    time::ticks,
};

pub const SPHERES: Setting =
    Setting::whole("spheres", 1, limits::SPHERES, 30, "How many spheres come, over all tracks and trains.");
pub const COLORS: Setting =
    Setting::whole("colors", 2, Color::COUNT as u32, 4, "How many kinds of sphere there are.");
pub const TRAINS: Setting =
    Setting::whole("trains", 1, 1_000, 1, "How many trains each track's spheres are divided into.");
pub const TRAIN_GAP: Setting = Setting::number(
    "train_gap",
    100.0,
    100_000.0,
    1_400.0,
    "Pixels that a train's pusher travels before the next train sets out.",
);
pub const SPEED: Setting =
    Setting::number("speed", 5.0, 400.0, 50.0, "Pixels a second at which a train advances.");
pub const ROLL_IN: Setting =
    Setting::number("roll_in", 0.0, 0.8, 0.25, "The share of the track that a new train covers at a rush.");
pub const CLUMPING: Setting = Setting::number(
    "clumping",
    0.0,
    0.9,
    0.35,
    "The chance that a sphere is of the same kind as the one ahead of it.",
);
pub const SHOT_SPEED: Setting =
    Setting::number("shot_speed", 200.0, 20_000.0, 1_000.0, "Pixels a second at which a shot flies.");
pub const RELOAD_SECONDS: Setting =
    Setting::number("reload_seconds", 0.0, 3.0, 0.5, "The wait from a shot until the next sphere is loaded.");
pub const PULL_BACK: Setting = Setting::number(
    "pull_back",
    50.0,
    5_000.0,
    500.0,
    "Pixels a second, each second, by which a loose group speeds toward the one behind.",
);
pub const DROP_CHANCE: Setting = Setting::number(
    "drop_chance",
    0.0,
    1.0,
    0.15,
    "The chance that a match drops a power-up. It is doubled for a cascade or a bonus.",
);
pub const EFFECT_SECONDS: Setting =
    Setting::number("effect_seconds", 0.5, 60.0, 3.0, "How long slow, stop, reverse and fast shot last.");
pub const BACKDROP: Setting =
    Setting::choice("backdrop", &["dunes", "temple", "oasis"], "The scenery, and the look of the tracks.")
        .cosmetic();

/// In the order of [`PowerUp::ALL`].
const DROPS: [Setting; 8] = [
    Setting::flag("drop_slow", true, "Whether slow may drop."),
    Setting::flag("drop_stop", true, "Whether stop may drop."),
    Setting::flag("drop_reverse", true, "Whether reverse may drop."),
    Setting::flag("drop_bomb", true, "Whether the bomb may drop."),
    Setting::flag("drop_lightning", true, "Whether lightning may drop."),
    Setting::flag("drop_wild", true, "Whether the wild sphere may drop."),
    Setting::flag("drop_color_clear", true, "Whether the colour clear may drop."),
    Setting::flag("drop_fast_shot", true, "Whether fast shot may drop."),
];

pub const TUNNEL: SpanKind =
    SpanKind { name: "tunnel", help: "Spheres in it are hidden, and shots fly over them." };
pub const BRIDGE: SpanKind = SpanKind {
    name: "bridge",
    help: "It lies above other track, and shields the spheres that pass beneath it.",
};

pub static DECLARATION: Declaration = Declaration {
    settings: &[
        SPHERES,
        COLORS,
        TRAINS,
        TRAIN_GAP,
        SPEED,
        ROLL_IN,
        CLUMPING,
        SHOT_SPEED,
        RELOAD_SECONDS,
        PULL_BACK,
        DROP_CHANCE,
        EFFECT_SECONDS,
        DROPS[0],
        DROPS[1],
        DROPS[2],
        DROPS[3],
        DROPS[4],
        DROPS[5],
        DROPS[6],
        DROPS[7],
        BACKDROP,
    ],
    tracks: Some(Tracks {
        help: "Spheres roll from a track's first point to its last.",
        spans: &[TUNNEL, BRIDGE],
    }),
    check: check::check,
    start_at: Some(start_at),
    ..Declaration::new("luxor")
};

/// Has the chains rush in as far along as the place on a track that is nearest to a point.
fn start_at(level: &mut Level, point: Vec2) {
    let shares = level
        .tracks
        .iter()
        .filter(|track| track.points.iter().all(|point| point.is_finite()))
        .flat_map(|track| {
            let curve = Curve::through(&track.points);
            let nearest = curve.samples().min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)));
            nearest.map(|(distance, place)| (place.distance(point), distance / curve.length().max(1.0)))
        });
    if let (Some((_, share)), Range::Number { max, .. }) =
        (shares.min_by(|a, b| a.0.total_cmp(&b.0)), ROLL_IN.range)
    {
        level.settings.set(&ROLL_IN, Value::Number(share.min(max)));
    }
}

/// The power-ups that a level lets drop.
pub fn drops(level: &Level) -> Vec<PowerUp> {
    let allowed = PowerUp::ALL.into_iter().zip(&DROPS).filter(|(_, setting)| level.settings.flag(setting));
    allowed.map(|(power_up, _)| power_up).collect()
}

/// The settings, looked up once.
pub(super) struct Tuning {
    pub spheres: usize,
    pub colors: usize,
    pub trains: usize,
    pub train_gap: f64,
    pub speed: f32,
    pub roll_in: f64,
    pub clumping: f32,
    pub shot_speed: f32,
    pub reload_ticks: u32,
    pub pull_back: f32,
    pub drop_chance: f32,
    pub effect_ticks: u32,
    pub drops: Vec<PowerUp>,
}

impl Tuning {
    pub fn of(level: &Level) -> Self {
        let settings = &level.settings;
        Self {
            spheres: settings.whole(&SPHERES) as usize,
            colors: settings.whole(&COLORS) as usize,
            trains: settings.whole(&TRAINS) as usize,
            train_gap: settings.number(&TRAIN_GAP).into(),
            speed: settings.number(&SPEED),
            roll_in: settings.number(&ROLL_IN).into(),
            clumping: settings.number(&CLUMPING),
            shot_speed: settings.number(&SHOT_SPEED),
            reload_ticks: ticks(settings.number(&RELOAD_SECONDS)),
            pull_back: settings.number(&PULL_BACK),
            drop_chance: settings.number(&DROP_CHANCE),
            effect_ticks: ticks(settings.number(&EFFECT_SECONDS)),
            drops: drops(level),
        }
    }
}
