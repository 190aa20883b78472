//! How many medals a run earns.

use crate::{
    Level, Session, Status,
    level::{
        Setting,
        medals::{TARGET_SCORE, THREE_STAR_SCORE, TWO_STAR_SCORE},
    },
};

/// The most medals that one level gives.
pub const MOST_MEDALS: u8 = 3;

/// None until the level is cleared, then bronze, and one more for each threshold reached.
pub fn medals(session: &Session) -> u8 {
    let reached = |setting: &Setting<u32>| session.score() >= session.level().settings.get(setting);
    let is_cleared = session.status() == Status::Won || is_at_target(session);
    if is_cleared { 1 + u8::from(reached(&TWO_STAR_SCORE)) + u8::from(reached(&THREE_STAR_SCORE)) } else { 0 }
}

/// The run's status, except that one which goes on at its level's target score counts as won.
pub fn effective_status(session: &Session) -> Status {
    if !session.is_over() && is_at_target(session) { Status::Won } else { session.status() }
}

/// The least score with which a cleared level gives all its medals.
pub fn top_score(level: &Level) -> u32 {
    level.settings.get(&TWO_STAR_SCORE).max(level.settings.get(&THREE_STAR_SCORE))
}

/// The level's target score, if it has one.
pub fn target(level: &Level) -> Option<u32> {
    Some(level.settings.get(&TARGET_SCORE)).filter(|&score| score > 0)
}

fn is_at_target(session: &Session) -> bool {
    target(session.level()).is_some_and(|target| session.score() >= target)
}
