//! What a quiz level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting carries its own help")]

use super::check;
use crate::{
    Level,
    level::{Declaration, List, Setting, named_enum, setting_groups},
    time::ticks,
};

named_enum! {
    pub enum Theme { Afl = "afl", Nba = "nba", ALeague = "a-league", Studio = "studio" }
}
pub const THEME: Setting<Theme> =
    Setting::choice("theme", "The backdrop, colours, costume and animal. The studio suits any subject.")
        .cosmetic();
pub const ROUND_LENGTH: Setting<u32> =
    Setting::whole("round_length", 1, 50, 10, "How many questions a round asks, if the list has so many.");
pub const IN_ORDER: Setting<bool> = Setting::flag(
    "in_order",
    false,
    "Whether a round takes the questions from the top of the list, and not at random.",
);
pub const SIGN_IN: Setting<bool> =
    Setting::flag("sign_in", true, "Whether the splash and the password screen come first.").cosmetic();
pub const POINTS: Setting<u32> = Setting::whole("points", 1, 10_000, 100, "What a right answer scores.");
pub const WIN_PERCENT: Setting<u32> =
    Setting::whole("win_percent", 1, 100, 70, "The percentage of a round's points that wins, bonuses apart.");
pub const SETTLE_SECONDS: Setting<f32> =
    Setting::number("settle_seconds", 0.0, 0.9, 0.3, "How long a new question or verdict ignores presses.");
pub const COUNTDOWN_SECONDS: Setting<f32> =
    Setting::number("countdown_seconds", 2.0, 600.0, 15.0, "Advanced: the time for each answer.");
pub const STREAK_BONUS: Setting<u32> = Setting::whole(
    "streak_bonus",
    0,
    10_000,
    20,
    "Advanced: extra points for each question in the streak so far.",
);
pub const LIFELINES: Setting<u32> =
    Setting::whole("lifelines", 0, 9, 1, "Advanced: how often each lifeline can be used in a round.");
pub const CROWD_ACCURACY: Setting<f32> = Setting::number(
    "crowd_accuracy",
    0.0,
    1.0,
    0.85,
    "Advanced: the chance that the crowd favours the right answer.",
);
pub const ANIMAL_CHANCE: Setting<f32> = Setting::number(
    "animal_chance",
    0.0,
    1.0,
    0.45,
    "Advanced: the chance that a right answer brings the animal.",
);
pub const WARNING_SECONDS: Setting<f32> = Setting::number(
    "warning_seconds",
    0.0,
    5.0,
    1.2,
    "Advanced: the wait from the answer until the animal is loose.",
);
pub const CATCH_SECONDS: Setting<f32> =
    Setting::number("catch_seconds", 0.5, 600.0, 6.0, "Advanced: the time in which to catch the animal.");
pub const ANIMAL_SPEED: Setting<f32> = Setting::number(
    "animal_speed",
    20.0,
    3_000.0,
    430.0,
    "Advanced: pixels a second at which the animal darts.",
);
pub const REST_SECONDS: Setting<f32> =
    Setting::number("rest_seconds", 0.0, 10.0, 0.45, "Advanced: how long the animal rests between darts.");
pub const NET_SPEED: Setting<f32> = Setting::number(
    "net_speed",
    100.0,
    3_000.0,
    720.0,
    "Advanced: pixels a second at which keys move the net.",
);
pub const NET_REACH: Setting<f32> = Setting::number(
    "net_reach",
    20.0,
    200.0,
    68.0,
    "Advanced: pixels from its middle within which the net catches.",
);
pub const RECOVERY_SECONDS: Setting<f32> = Setting::number(
    "recovery_seconds",
    0.0,
    3.0,
    0.4,
    "Advanced: the wait after a miss until the next swing.",
);

pub static DECLARATION: Declaration = Declaration {
    settings: setting_groups![
        [THEME, ROUND_LENGTH, IN_ORDER],
        "Round" => [SIGN_IN, WIN_PERCENT, SETTLE_SECONDS, COUNTDOWN_SECONDS],
        "Scoring" => [POINTS, STREAK_BONUS],
        "Lifelines" => [LIFELINES, CROWD_ACCURACY],
        "Animals" => [
            ANIMAL_CHANCE,
            WARNING_SECONDS,
            CATCH_SECONDS,
            ANIMAL_SPEED,
            REST_SECONDS,
            NET_SPEED,
            NET_REACH,
            RECOVERY_SECONDS,
        ],
    ],
    list: Some(List::Questions),
    check: check::check,
    starter: |level| level.settings.set(&THEME, Theme::Studio),
    ..Declaration::new("quiz")
};

/// The settings, looked up once.
pub struct Tuning {
    pub round_length: usize,
    pub is_in_order: bool,
    pub points: u32,
    pub win_percent: usize,
    pub settle_ticks: u32,
    pub countdown_ticks: u32,
    pub streak_bonus: u32,
    pub lifelines: u32,
    pub crowd_accuracy: f32,
    pub animal_chance: f32,
    pub warning_ticks: u32,
    pub catch_ticks: u32,
    pub animal_speed: f32,
    pub rest_ticks: u32,
    pub net_speed: f32,
    pub net_reach: f32,
    pub recovery_ticks: u32,
}

impl Tuning {
    pub(super) fn of(level: &Level) -> Self {
        let settings = &level.settings;
        Self {
            round_length: settings.get(&ROUND_LENGTH) as usize,
            is_in_order: settings.get(&IN_ORDER),
            points: settings.get(&POINTS),
            win_percent: settings.get(&WIN_PERCENT) as usize,
            settle_ticks: ticks(settings.get(&SETTLE_SECONDS)),
            countdown_ticks: ticks(settings.get(&COUNTDOWN_SECONDS)),
            streak_bonus: settings.get(&STREAK_BONUS),
            lifelines: settings.get(&LIFELINES),
            crowd_accuracy: settings.get(&CROWD_ACCURACY),
            animal_chance: settings.get(&ANIMAL_CHANCE),
            warning_ticks: ticks(settings.get(&WARNING_SECONDS)),
            catch_ticks: ticks(settings.get(&CATCH_SECONDS)),
            animal_speed: settings.get(&ANIMAL_SPEED),
            rest_ticks: ticks(settings.get(&REST_SECONDS)),
            net_speed: settings.get(&NET_SPEED),
            net_reach: settings.get(&NET_REACH),
            recovery_ticks: ticks(settings.get(&RECOVERY_SECONDS)),
        }
    }
}
