//! A review's figures in words, for both editors and the command line. Each is lower case, with no full stop.

use fairground_rules::{
    Playable,
    solver::{
        difficulty::{Difficulty, MedalScores},
        review::TightJump,
    },
};
use fairground_storage::BuiltIn;

/// A built-in level whose difficulty is further off than this is not named.
const ALIKE_WITHIN: u32 = 10;

/// How hard it is, beside a built-in level. `only_the_prover_wins` says whether the one known win is a search's.
pub fn difficulty(level: &Playable, difficulty: &Difficulty, only_the_prover_wins: bool) -> String {
    if difficulty.is_beyond_every_bot() {
        let words = if only_the_prover_wins { "only a machine can win this" } else { "no bot can win this" };
        return format!("{words}: all three lost every run");
    }
    let distance = |other: &BuiltIn| other.difficulty.map_or(u32::MAX, |it| it.abs_diff(difficulty.rating()));
    let alike = BuiltIn::of_game(&level.game).min_by_key(distance).filter(|it| distance(it) <= ALIKE_WITHIN);
    let comparison = alike.map(|other| format!(", like {}", other.load().name));
    format!("{}{}", difficulty.grade(), comparison.unwrap_or_default())
}

/// Where most runs were lost, if any were.
pub fn worst_place(level: &Playable, difficulty: &Difficulty) -> Option<String> {
    let spot = difficulty.losses().hottest()?;
    let runs = if spot.runs == 1 { "1 run was".to_owned() } else { format!("{} runs were", spot.runs) };
    Some(format!("{runs} lost near {}", level.describe_place(spot.at)))
}

/// Where it is, and how little room it leaves.
pub fn tight_jump(level: &Playable, &TightJump { at, ticks }: &TightJump) -> String {
    let unit = if ticks == 1 { "tick" } else { "ticks" };
    format!("the jump at {} allows {ticks} {unit}", level.describe_place(at))
}

/// What to set.
pub fn fair_medals(MedalScores { silver, gold }: MedalScores) -> String {
    format!("fair medals: silver {silver}, gold {gold}")
}
