//! Levels far larger or busier than any that ships, one file for each game.

mod bounce;
mod endless_run;
mod falling_sky;
mod luxor;
mod platformer;
mod quiz;
mod snake;
mod word_scramble;

use fairground_rules::{Level, Playable, registry};

use crate::Result;

type Generator = fn() -> Level;

const ALL: &[(&str, Generator)] = &[
    ("luxor (large)", luxor::level),
    ("platformer (large)", platformer::level),
    ("bounce (large)", bounce::level),
    ("snake (large)", snake::level),
    ("endless-run (large)", endless_run::level),
    ("falling-sky (large)", falling_sky::level),
    ("word-scramble (large)", word_scramble::level),
    ("quiz (large)", quiz::level),
];

/// Those whose name starts with `only`.
pub fn levels(only: &str) -> Result<Vec<(&'static str, Playable)>> {
    ALL.iter()
        .filter(|(name, _)| name.starts_with(only))
        .map(|&(name, level)| Ok((name, registry::playable(level())?)))
        .collect()
}
