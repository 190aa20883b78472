//! What touches the ninja ends the run, and what only brushes past him scores.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Arrow, EndlessRun, Event, Fire, Rock, Shuriken, shurikens};
use crate::{
    Status,
    ecs::{Id, components::Position, hazards, hazards::Touch},
    geometry::spatial::Capsule,
};

/// The part of him that can be hurt, about his feet. It is smaller than his picture.
pub const HURTBOX: Capsule = Capsule { from: Vec2::new(0.0, -22.0), to: Vec2::new(0.0, -70.0), radius: 19.0 };

/// Ticks for which nothing hurts him once his shield has broken: long enough for a rock to roll through.
const SAFE_TICKS: u32 = 75;

/// What ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum DeathCause {
    Shuriken,
    Rock,
    Arrow,
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Hurt,
    Near,
}

/// Each hazard pays for one near miss at most.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct NearMiss {
    is_used: bool,
}

pub(super) fn body(near_miss_margin: f32) -> Vec<(Capsule, Zone)> {
    vec![
        (HURTBOX, Zone::Hurt),
        (Capsule { radius: HURTBOX.radius + near_miss_margin, ..HURTBOX }, Zone::Near),
    ]
}

pub(super) fn resolve(game: &mut EndlessRun) {
    let state = &mut game.state;
    if state.mode.safe_ticks > 0 {
        state.mode.safe_ticks -= 1;
        return;
    }
    let touches = hazards::touches(&mut state.entities, &game.tuning.body, state.ninja.position);
    let Some(hit) = touches.iter().find(|touch| touch.part == Zone::Hurt) else {
        return pay_near_misses(game, &touches);
    };
    if std::mem::take(&mut state.has_shield) {
        (state.mode.safe_ticks, state.stats.streak) = (SAFE_TICKS, 0);
        state.mode.passing.clear();
        return game.events.push(Event::Shielded { at: hit.at });
    }
    let causes = [
        (state.entities.satisfies::<&Rock>(hit.entity), DeathCause::Rock),
        (state.entities.satisfies::<&Arrow>(hit.entity), DeathCause::Arrow),
        (state.entities.satisfies::<&Fire>(hit.entity), DeathCause::Fire),
    ];
    state.mode.death_cause =
        Some(causes.iter().find(|cause| cause.0).map_or(DeathCause::Shuriken, |cause| cause.1));
    state.stats.status = Status::Lost;
    game.events.push(Event::Struck { at: hit.at });
}

/// A miss is certain only once the hazard has left him or is about to be removed, and is paid then.
fn pay_near_misses(EndlessRun { state, events, scoring, tuning, .. }: &mut EndlessRun, near: &[Touch<Zone>]) {
    state.mode.streak_ticks = state.mode.streak_ticks.saturating_sub(1);
    if state.mode.streak_ticks == 0 {
        state.stats.streak = 0;
    }
    let was_passing: Vec<Id> = std::mem::take(&mut state.mode.passing);
    for touch in near {
        let hazard =
            state.entities.query_one_mut::<(&mut NearMiss, &Position, Option<&Shuriken>)>(touch.entity);
        let Ok((near_miss, position, shuriken)) = hazard else { continue };
        let has_landed = shuriken.is_some() && shurikens::has_landed(position);
        if !has_landed && (!near_miss.is_used || was_passing.contains(&touch.id)) {
            near_miss.is_used = true;
            state.mode.passing.push(touch.id);
        }
    }
    for _ in was_passing.iter().filter(|id| !state.mode.passing.contains(id)) {
        state.mode.streak_ticks = tuning.streak_ticks;
        events.extend(state.stats.reward(scoring).map(Event::NearMiss));
    }
}
