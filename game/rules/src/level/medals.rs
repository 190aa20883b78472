//! The settings that every game has: the scores that earn its medals.
//!
//! Their names in a file cannot change: the oldest records are kept by a level's whole text.

use super::{Place, Problems, Setting, Settings, setting_groups};

/// The heading that they stand under.
pub const GROUP: &str = "Medals";
const HIGHEST: u32 = 1_000_000_000;

/// The score that clears a level which cannot be won.
pub const TARGET_SCORE: Setting<u32> = Setting::whole(
    "target_score",
    0,
    HIGHEST,
    0,
    "The score that clears a level with no end, which earns bronze. With 0, only a win clears it.",
)
.cosmetic()
.titled("bronze score");
/// The score for silver, the medal with two stars on it.
pub const TWO_STAR_SCORE: Setting<u32> =
    Setting::whole("two_star_score", 0, HIGHEST, 0, "The score that earns a cleared level its silver medal.")
        .cosmetic()
        .titled("silver score");
/// The score for gold, which has three.
pub const THREE_STAR_SCORE: Setting<u32> =
    Setting::whole("three_star_score", 0, HIGHEST, 0, "The score that earns a cleared level its gold medal.")
        .cosmetic()
        .titled("gold score");

/// All of them.
pub static SETTINGS: &[Setting] =
    setting_groups![[], GROUP => [TARGET_SCORE, TWO_STAR_SCORE, THREE_STAR_SCORE]];

/// Warns of a medal that takes less than the one below it. It is no error, since released levels may have one.
pub(super) fn check(settings: &Settings, problems: &mut Problems) {
    let [bronze, silver, gold] = [TARGET_SCORE, TWO_STAR_SCORE, THREE_STAR_SCORE].map(|it| settings.get(&it));
    let mut warn = |setting: Setting<u32>, score: u32, lower: &str, least: u32| {
        problems.warn(
            Place::Setting(setting.name.to_owned()),
            format!("{score} is below the {lower} score of {least}"),
            format!("raise it to {least} or more"),
        );
    };
    // With 0, silver comes with bronze, as it does in a level that sets no scores.
    if (1..bronze).contains(&silver) {
        warn(TWO_STAR_SCORE, silver, "bronze", bronze);
    }
    if gold < silver {
        warn(THREE_STAR_SCORE, gold, "silver", silver);
    } else if (1..bronze).contains(&gold) {
        warn(THREE_STAR_SCORE, gold, "bronze", bronze);
    }
}

#[cfg(test)]
mod tests {
    use crate::{Level, registry};

    fn problems(settings: &str) -> Vec<String> {
        let text = format!(
            r#"(format: 1, game: "word-scramble", name: "", settings: {{{settings}}}, words: ["abc"])"#
        );
        let problems = registry::problems(&Level::parse(&text).unwrap());
        assert!(!problems.has_errors());
        problems.0.iter().map(ToString::to_string).filter(|problem| problem.contains("score")).collect()
    }

    #[test]
    fn gold_below_silver_is_a_warning_that_names_both_medals() {
        assert_eq!(
            problems(r#""two_star_score": 900, "three_star_score": 400"#),
            [
                r#"gold score `three_star_score`: 400 is below the silver score of 900; raise it to 900 or more"#
            ]
        );
        assert_eq!(problems(r#""target_score": 50, "two_star_score": 40, "three_star_score": 60"#).len(), 1);
    }

    #[test]
    fn medals_that_rise_or_are_left_out_are_no_problem() {
        for settings in ["", r#""target_score": 50"#, r#""two_star_score": 9, "three_star_score": 9"#] {
            assert_eq!(problems(settings), [""; 0]);
        }
    }
}
