//! The settings that both games have.
#![expect(missing_docs, reason = "each setting carries its own help")]

use crate::level::Setting;

/// An hour.
const LONGEST_SECONDS: f64 = 3_600.0;

pub const SURVIVE_SECONDS: Setting<f32> = Setting::number(
    "survive_seconds",
    0.0,
    LONGEST_SECONDS,
    0.0,
    "How long the ninja must last to win. With 0 the level has no end.",
);
pub const READY_SECONDS: Setting<f32> =
    Setting::number("ready_seconds", 0.0, 5.0, 0.0, "The countdown, in which he can move and nothing comes.");
pub const PACE_GAIN: Setting<f32> = Setting::number(
    "pace_gain",
    0.0,
    5.0,
    0.0,
    "How much the pace, which begins at 1, rises in a minute. At a pace of 2, things come twice as often and as fast.",
);
pub const TOP_PACE: Setting<f32> =
    Setting::number("top_pace", 1.0, 4.0, 2.0, "The pace at which it stops rising.");
pub const POINTS_A_SECOND: Setting<u32> =
    Setting::whole("points_a_second", 0, 1_000, 10, "The score for each second that the ninja lasts.");
pub const TOP_MULTIPLIER: Setting<u32> =
    Setting::whole("top_multiplier", 1, 20, 5, "The most by which a streak multiplies a bonus.");
pub const RUN_SPEED: Setting<f32> =
    Setting::number("run_speed", 100.0, 1_500.0, 520.0, "Pixels a second at which the ninja runs.");
pub const RUN_UP_SECONDS: Setting<f32> =
    Setting::number("run_up_seconds", 0.01, 1.0, 0.08, "How long he takes to reach full speed, or to stop.");

const fn pickup_seconds(name: &'static str, help: &'static str) -> Setting<f32> {
    Setting::number(name, 0.0, 600.0, 0.0, help)
}

pub const COIN_SECONDS: Setting<f32> =
    pickup_seconds("coin_seconds", "The time from one coin to the next. With 0, none comes.");
pub const SHIELD_SECONDS: Setting<f32> =
    pickup_seconds("shield_seconds", "The same for a shield, which forgives one mistake.");
pub const GONG_SECONDS: Setting<f32> =
    pickup_seconds("gong_seconds", "The same for a gong, which drives off all that is falling.");
pub const COIN_POINTS: Setting<u32> = Setting::whole("coin_points", 1, 10_000, 50, "The score for a coin.");

pub const INTERVAL_SECONDS: Setting<f32> =
    Setting::number("interval_seconds", 0.2, 600.0, 3.0, "The time from one copy to the next.");
pub const FROM_SECONDS: Setting<f32> =
    Setting::number("from_seconds", 0.0, LONGEST_SECONDS, 0.0, "When the first copy comes.");
pub const UNTIL_SECONDS: Setting<f32> = Setting::number(
    "until_seconds",
    0.0,
    LONGEST_SECONDS,
    0.0,
    "When the copies stop coming. With 0 they never do.",
);
pub const SPREAD: Setting<f32> = Setting::number(
    "spread",
    0.0,
    1_280.0,
    640.0,
    "Pixels to either side of the source within which a copy appears.",
);

/// The list for a piece that is a source: the settings that every source has, and then these.
macro_rules! source_settings {
    ($($own:expr),+) => {
        $crate::level::setting_list![
            $crate::games::survival::settings::INTERVAL_SECONDS,
            $crate::games::survival::settings::FROM_SECONDS,
            $crate::games::survival::settings::UNTIL_SECONDS,
            $crate::games::survival::settings::SPREAD,
            $($own),+
        ]
    };
}
pub(crate) use source_settings;
