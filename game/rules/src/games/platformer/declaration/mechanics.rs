//! The settings of wind, water, soil and the other things that change how the rabbit moves.

use crate::level::Setting;

pub const GLIDE_SPEED: Setting<f32> =
    Setting::number("glide_speed", 0.5, 10.0, 2.2, "Tiles a second that a gliding rabbit sinks.");
pub const WIND_SPEED: Setting<f32> = Setting::number(
    "wind_speed",
    0.5,
    15.0,
    4.5,
    "Tiles a second that wind or a current carries the rabbit.",
);
pub const GUST_SECONDS: Setting<f32> = Setting::number(
    "gust_seconds",
    0.0,
    10.0,
    0.0,
    "How long a side wind blows, and then rests. With 0, it never rests.",
);
pub const UPDRAFT_SPEED: Setting<f32> =
    Setting::number("updraft_speed", 1.0, 15.0, 8.0, "Tiles a second that an updraft lifts the rabbit.");
pub const DIG_SPEED: Setting<f32> =
    Setting::number("dig_speed", 1.0, 15.0, 6.0, "Tiles a second through soil.");
pub const BURST_HEIGHT: Setting<f32> = Setting::number(
    "burst_height",
    1.0,
    15.0,
    4.6,
    "Tiles that the rabbit is thrown when it digs up out of soil.",
);
pub const SWIM_SPEED: Setting<f32> =
    Setting::number("swim_speed", 1.0, 15.0, 5.5, "Tiles a second through water.");
pub const BUBBLE_SPEED: Setting<f32> = Setting::number(
    "bubble_speed",
    1.0,
    10.0,
    3.0,
    "Tiles a second that a bubble rises. It is steered half as fast again.",
);
pub const BUBBLE_SECONDS: Setting<f32> =
    Setting::number("bubble_seconds", 0.5, 20.0, 3.0, "How long a bubble lasts.");
pub const SWAP_SECONDS: Setting<f32> = Setting::number(
    "swap_seconds",
    0.0,
    10.0,
    0.0,
    "How often red and blue blocks swap on their own. With 0, only a switch swaps them.",
);
pub const SLIDE_SPEED: Setting<f32> =
    Setting::number("slide_speed", 0.5, 10.0, 2.0, "Tiles a second that the rabbit slides down moss.");
pub const ICE_GRIP: Setting<f32> =
    Setting::number("ice_grip", 0.05, 1.0, 0.2, "The share of its grip that the rabbit keeps on ice.");
pub const ICE_SPEED: Setting<f32> =
    Setting::number("ice_speed", 1.0, 2.0, 1.4, "Multiplies the speed of a full run on ice.");
pub const BELT_SPEED: Setting<f32> =
    Setting::number("belt_speed", 0.5, 12.0, 4.0, "Tiles a second for a conveyor.");
pub const SHOT_SPEED: Setting<f32> =
    Setting::number("shot_speed", 8.0, 40.0, 22.0, "Tiles a second out of a cannon.");
pub const DANGLER_SPEED: Setting<f32> =
    Setting::number("dangler_speed", 0.0, 10.0, 3.0, "Tiles a second for a spider.");
pub const LEAPER_SPEED: Setting<f32> =
    Setting::number("leaper_speed", 0.0, 10.0, 7.0, "Tiles a second for a fish in mid-leap.");
pub const SWIMMER_SPEED: Setting<f32> =
    Setting::number("swimmer_speed", 0.0, 10.0, 2.8, "Tiles a second for a pike.");
pub const SWOOPER_SPEED: Setting<f32> =
    Setting::number("swooper_speed", 0.0, 10.0, 4.0, "Tiles a second for a bat.");
pub const CHARGER_SPEED: Setting<f32> =
    Setting::number("charger_speed", 0.0, 10.0, 7.0, "Tiles a second for a goat in mid-dash.");
pub const ORBITER_SPEED: Setting<f32> =
    Setting::number("orbiter_speed", 0.0, 10.0, 4.0, "Tiles a second for a clockwork bird.");
