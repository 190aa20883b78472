//! How many medals a run earns. Every game has these settings.

use crate::{Level, Session, Status, level::Setting};

/// The most medals that one level gives.
pub const MOST_MEDALS: u8 = 3;

const HIGHEST: u32 = 1_000_000_000;

/// The score that clears a level which cannot be won.
pub const TARGET_SCORE: Setting = Setting::whole(
    "target_score",
    0,
    HIGHEST,
    0,
    "The score that clears a level with no end. With 0, only a win clears it.",
)
.cosmetic();
/// The score for silver, the medal with two stars on it.
pub const TWO_STAR_SCORE: Setting =
    Setting::whole("two_star_score", 0, HIGHEST, 0, "The score that earns a cleared level its silver medal.")
        .cosmetic();
/// The score for gold, which has three.
pub const THREE_STAR_SCORE: Setting =
    Setting::whole("three_star_score", 0, HIGHEST, 0, "The score that earns a cleared level its gold medal.")
        .cosmetic();

/// All of them.
pub static SETTINGS: [Setting; 3] = [TARGET_SCORE, TWO_STAR_SCORE, THREE_STAR_SCORE];

/// None until the level is cleared, then bronze, and one more for each threshold reached.
pub fn medals(session: &Session) -> u8 {
    let reached = |setting: &Setting| session.score() >= session.level().settings.whole(setting);
    let is_cleared = session.status() == Status::Won || is_at_target(session);
    if is_cleared { 1 + u8::from(reached(&TWO_STAR_SCORE)) + u8::from(reached(&THREE_STAR_SCORE)) } else { 0 }
}

/// The run's status, except that one which goes on at its level's target score counts as won.
pub fn standing(session: &Session) -> Status {
    if !session.is_over() && is_at_target(session) { Status::Won } else { session.status() }
}

/// The least score with which a cleared level gives all its medals.
pub fn top_score(level: &Level) -> u32 {
    level.settings.whole(&TWO_STAR_SCORE).max(level.settings.whole(&THREE_STAR_SCORE))
}

/// The level's target score, if it has one.
pub fn target(level: &Level) -> Option<u32> {
    Some(level.settings.whole(&TARGET_SCORE)).filter(|&score| score > 0)
}

fn is_at_target(session: &Session) -> bool {
    target(session.level()).is_some_and(|target| session.score() >= target)
}
