//! The problems that only an Endless Run level can have.

use super::{collisions::HURTBOX, declaration, declaration::Tuning, rocks};
use crate::{
    Level, TICK_SECONDS,
    games::survival,
    level::{Place, Problems},
};

pub(super) fn check(level: &Level, problems: &mut Problems) {
    survival::check::check(level, problems);
    let Tuning { rocks, rock_speed, .. } = Tuning::of(&level.settings);
    let movement = declaration::movement_of(&level.settings);
    // The share of a parabola's time that it spends above the rock, and how far the two close meanwhile.
    let share_above = (1.0 - 2.0 * rocks::HAZARD.radius / movement.jump_height).max(0.0).sqrt();
    let leap = share_above * movement.jump_ticks as f32 * TICK_SECONDS * (rock_speed + movement.run_speed);
    if rocks > 0 && leap < 2.0 * (rocks::HAZARD.radius + HURTBOX.radius) {
        problems.warn(
            Place::TopLevel("settings"),
            "the ninja's jump is too small to clear a rock",
            "raise `jump_height` or `jump_seconds`",
        );
    }
}
