//! What a Luxor level may hold.
#![expect(missing_docs, reason = "each setting carries its own help")]

use glam::Vec2;

pub use super::pieces::*;
use super::{Color, PowerUp, check, looks, pieces};
use crate::{
    Level,
    geometry::curve::Curve,
    level::{Declaration, Range, Setting, SpanKind, Tracks, named_enum, setting_groups},
    limits,
};

pub const SPHERES: Setting<u32> =
    Setting::whole("spheres", 1, limits::SPHERES, 30, "How many spheres come, over all tracks and trains.");
pub const COLORS: Setting<u32> =
    Setting::whole("colors", 2, Color::COUNT as u32, 4, "How many kinds of sphere there are.");
pub const TRAINS: Setting<u32> =
    Setting::whole("trains", 1, 1_000, 1, "How many trains each track's spheres are divided into.");
pub const TRAIN_GAP: Setting<f32> = Setting::number(
    "train_gap",
    100.0,
    100_000.0,
    1_400.0,
    "Pixels that a train's pusher travels before the next train sets out.",
);
pub const SPEED: Setting<f32> =
    Setting::number("speed", 5.0, 400.0, 50.0, "Pixels a second at which a train advances.");
pub const ROLL_IN: Setting<f32> =
    Setting::number("roll_in", 0.0, 0.8, 0.25, "The share of the track that a new train covers at a rush.");
pub const CLUMPING: Setting<f32> = Setting::number(
    "clumping",
    0.0,
    0.9,
    0.35,
    "The chance that a sphere is of the same kind as the one ahead of it.",
);
pub const SHOT_SPEED: Setting<f32> =
    Setting::number("shot_speed", 200.0, 20_000.0, 1_000.0, "Pixels a second at which a shot flies.");
pub const RELOAD_SECONDS: Setting<f32> =
    Setting::number("reload_seconds", 0.0, 3.0, 0.5, "The wait from a shot until the next sphere is loaded.");
pub const PULL_BACK: Setting<f32> = Setting::number(
    "pull_back",
    50.0,
    5_000.0,
    500.0,
    "Pixels a second, each second, by which a loose group speeds toward the one behind.",
);
pub const DROP_CHANCE: Setting<f32> = Setting::number(
    "drop_chance",
    0.0,
    1.0,
    0.15,
    "The chance that a match drops a power-up. It is doubled for a cascade or a bonus.",
);
pub const EFFECT_SECONDS: Setting<f32> = Setting::number(
    "effect_seconds",
    0.5,
    60.0,
    3.0,
    "How long a timed power-up lasts. The net and double points last three times as long.",
);
pub const FEED_BELOW: Setting<u32> = Setting::whole(
    "feed_below",
    0,
    100,
    16,
    "With fewer spheres than this on the board, the next wave comes early.",
);
pub const PAR_SECONDS: Setting<f32> = Setting::number(
    "par_seconds",
    0.0,
    3_600.0,
    0.0,
    "The time to beat. With one, a win earns a tally, and the spheres that the player shoots score nothing.",
);
pub const GEMS: Setting<u32> = Setting::whole("gems", 0, 6, 0, "How many gems a cleared train drops.");
named_enum! {
    pub enum Round { Track = "track", Bonus = "bonus", Puzzle = "puzzle" }
}
pub const ROUND: Setting<Round> = Setting::choice(
    "round",
    "A bonus round is played with daggers and cannot be lost. A puzzle has a line and shots.",
);
pub const SURVIVAL: Setting<bool> =
    Setting::flag("survival", false, "Whether a track's waves repeat, ever faster, until it is lost.")
        .hidden();
named_enum! {
    pub enum Backdrop { Dunes = "dunes", Temple = "temple", Oasis = "oasis", Quarry = "quarry", Peaks = "peaks", Underworld = "underworld" }
}
pub const BACKDROP: Setting<Backdrop> =
    Setting::choice("backdrop", "The scenery, and the look of the tracks.").cosmetic();
pub const SHOW_TRACK: Setting<bool> = Setting::flag(
    "show_track",
    true,
    "Whether the tracks' beds are drawn. Turn it off to run over painted ones.",
)
.cosmetic();

pub(super) const fn may_drop(power_up: PowerUp) -> Setting<bool> {
    match power_up {
        PowerUp::Slow => Setting::flag("drop_slow", true, "Whether slow may drop."),
        PowerUp::Stop => Setting::flag("drop_stop", true, "Whether stop may drop."),
        PowerUp::Reverse => Setting::flag("drop_reverse", true, "Whether reverse may drop."),
        PowerUp::Bomb => Setting::flag("drop_bomb", true, "Whether the bomb may drop."),
        PowerUp::Lightning => Setting::flag("drop_lightning", true, "Whether lightning may drop."),
        PowerUp::Wild => Setting::flag("drop_wild", true, "Whether the wild sphere may drop."),
        PowerUp::ColorClear => Setting::flag("drop_color_clear", true, "Whether the colour clear may drop."),
        PowerUp::FastShot => Setting::flag("drop_fast_shot", true, "Whether fast shot may drop."),
        PowerUp::Daggers => Setting::flag("drop_daggers", false, "Whether daggers may drop."),
        PowerUp::Fireballs => Setting::flag("drop_fireballs", false, "Whether fireballs may drop."),
        PowerUp::Strike => Setting::flag("drop_strike", false, "Whether the strike may drop."),
        PowerUp::Splash => Setting::flag("drop_splash", false, "Whether the splash may drop."),
        PowerUp::Shield => Setting::flag("drop_shield", false, "Whether the shield may drop."),
        PowerUp::Net => Setting::flag("drop_net", false, "Whether the net may drop."),
        PowerUp::Double => Setting::flag("drop_double", false, "Whether double points may drop."),
        PowerUp::Sort => Setting::flag("drop_sort", false, "Whether sort may drop."),
    }
}

pub const TUNNEL: SpanKind =
    SpanKind { name: "tunnel", help: "Spheres in it are hidden, and shots fly over them." };
pub const BRIDGE: SpanKind = SpanKind {
    name: "bridge",
    help: "It lies above other track, and shields the spheres that pass beneath it.",
};

pub static DECLARATION: Declaration = Declaration {
    settings: setting_groups![
        [BACKDROP, SPHERES, COLORS, SPEED, ROUND],
        "Chains" => [TRAINS, TRAIN_GAP, FEED_BELOW, ROLL_IN, CLUMPING, PULL_BACK, SURVIVAL],
        "Mastery" => [PAR_SECONDS, GEMS],
        "Shooting" => [SHOT_SPEED, RELOAD_SECONDS],
        "Power-ups" => [
            DROP_CHANCE,
            EFFECT_SECONDS,
            may_drop(PowerUp::Slow),
            may_drop(PowerUp::Stop),
            may_drop(PowerUp::Reverse),
            may_drop(PowerUp::Bomb),
            may_drop(PowerUp::Lightning),
            may_drop(PowerUp::Wild),
            may_drop(PowerUp::ColorClear),
            may_drop(PowerUp::FastShot),
            may_drop(PowerUp::Daggers),
            may_drop(PowerUp::Fireballs),
            may_drop(PowerUp::Strike),
            may_drop(PowerUp::Splash),
            may_drop(PowerUp::Shield),
            may_drop(PowerUp::Net),
            may_drop(PowerUp::Double),
            may_drop(PowerUp::Sort),
        ],
        "Looks" => [SHOW_TRACK, looks::LANDMARK, looks::AUTO_SCENERY],
    ],
    tracks: Some(Tracks {
        help: "Spheres roll from a track's first point to its last.",
        spans: &[TUNNEL, BRIDGE],
    }),
    pieces: pieces::KINDS,
    check: check::check,
    start_at: Some(start_at),
    ..Declaration::new("luxor")
};

/// Has the chains rush in as far along as the place on a track that is nearest to a point.
fn start_at(level: &mut Level, point: Vec2) {
    let shares =
        level.tracks.iter().filter(|track| track.points.iter().all(|point| point.is_finite())).map(|track| {
            let curve = Curve::through(&track.points);
            let distance = curve.nearest_distance(point);
            (curve.position(distance).distance(point), distance / curve.length().max(1.0))
        });
    if let (Some((_, share)), Range::Number { max, .. }) =
        (shares.min_by(|a, b| a.0.total_cmp(&b.0)), ROLL_IN.range)
    {
        level.settings.set(&ROLL_IN, share.min(max));
    }
}

/// The power-ups that a level lets drop.
pub fn drops(level: &Level) -> Vec<PowerUp> {
    PowerUp::ALL.into_iter().filter(|&power_up| level.settings.get(&may_drop(power_up))).collect()
}

/// What a level asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelKind {
    Track,
    Bonus,
    Puzzle,
    Boss,
}

impl LevelKind {
    pub fn of(level: &Level) -> Self {
        match level.settings.get(&ROUND) {
            Round::Bonus => Self::Bonus,
            Round::Puzzle => Self::Puzzle,
            Round::Track if Placed::Boss.in_level(level).next().is_some() => Self::Boss,
            Round::Track => Self::Track,
        }
    }
}

/// A track as it is played for survival. Other kinds of level have no such form.
pub fn survival(level: &Level) -> Option<Level> {
    (LevelKind::of(level) == LevelKind::Track).then(|| {
        let mut endless = level.clone();
        endless.settings.set(&SURVIVAL, true);
        endless
    })
}
