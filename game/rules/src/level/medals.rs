//! The settings that every game has: the scores that earn its medals.

use super::{Setting, setting_list};

const HIGHEST: u32 = 1_000_000_000;

/// The score that clears a level which cannot be won.
pub const TARGET_SCORE: Setting<u32> = Setting::whole(
    "target_score",
    0,
    HIGHEST,
    0,
    "The score that clears a level with no end. With 0, only a win clears it.",
)
.cosmetic();
/// The score for silver, the medal with two stars on it.
pub const TWO_STAR_SCORE: Setting<u32> =
    Setting::whole("two_star_score", 0, HIGHEST, 0, "The score that earns a cleared level its silver medal.")
        .cosmetic();
/// The score for gold, which has three.
pub const THREE_STAR_SCORE: Setting<u32> =
    Setting::whole("three_star_score", 0, HIGHEST, 0, "The score that earns a cleared level its gold medal.")
        .cosmetic();

/// All of them.
pub static SETTINGS: &[Setting] = setting_list![TARGET_SCORE, TWO_STAR_SCORE, THREE_STAR_SCORE];
