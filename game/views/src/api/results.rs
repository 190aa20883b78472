//! What a game makes of a run, beyond its score.

use fairground_rules::{Level, Session};
use glam::IVec2;

/// Each function is given a run or a level of its own game.
pub struct Results {
    /// The lines of the tally on the card of a run that has been won.
    pub tally: fn(&Session) -> Vec<TallyLine>,
    /// The ticks on the clock, in a game that is played against one.
    pub clock: fn(&Session) -> Option<u32>,
    /// Each checkpoint that has been passed, with the ticks then on the clock, in order.
    pub splits: fn(&Session) -> Vec<(IVec2, u32)>,
    /// Whether the level's secret has been found.
    pub has_found_secret: fn(&Session) -> bool,
    /// The form of a level that is played for survival, if it has one. That form gives itself.
    pub survival: fn(&Level) -> Option<Level>,
    /// In a game whose levels are played many times in a row: the words on the button that does that, which comes first.
    pub next_round: Option<&'static str>,
}

impl Results {
    /// A score and nothing more.
    pub const PLAIN: Self = Self {
        tally: |_| Vec::new(),
        clock: |_| None,
        splits: |_| Vec::new(),
        has_found_secret: |_| false,
        survival: |_| None,
        next_round: None,
    };

    /// Whether a level is played for survival.
    pub fn is_survival(&self, level: &Level) -> bool {
        (self.survival)(level).is_some_and(|endless| endless.settings == level.settings)
    }
}

/// One line of a tally.
pub struct TallyLine {
    /// What is counted.
    pub label: String,
    /// How much of it there was.
    pub value: String,
    /// What that earned, or what it is measured against. It may be empty.
    pub note: String,
    /// Whether it is something to be proud of.
    pub is_good: bool,
}
