//! The problems that only a Falling Sky level can have.

use super::declaration::FALL_SPEED;
use crate::{
    Level,
    games::{
        survival,
        survival::{GROUND_Y, settings::RUN_SPEED, spawners},
    },
    geometry::FIELD,
    level::Problems,
};

pub(super) fn check(level: &Level, problems: &mut Problems) {
    survival::check::check(level, problems);
    let fastest = (GROUND_Y * level.settings.get(&RUN_SPEED) / FIELD.max.x).floor();
    for source in spawners::of(level).filter(|source| source.settings.get(&FALL_SPEED) > fastest) {
        problems.warn(
            survival::check::place_of(&source, &FALL_SPEED),
            "a cloud lands sooner than the ninja can cross the field",
            format!("use {fastest} or less, or raise `run_speed`"),
        );
    }
}
