//! What touches the ninja ends the run, and what only brushes past him scores.

use glam::Vec2;
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::{EndlessRun, Event, Rock, Shuriken, State, Tuning, shurikens};
use crate::{
    Status,
    ecs::{components::Position, hazards, hazards::Touch},
    geometry::spatial::{Capsule, Index},
};

/// The part of him that can be hurt, about his feet. It is smaller than his picture.
pub const CORE: Capsule = Capsule { from: Vec2::new(0.0, -22.0), to: Vec2::new(0.0, -70.0), radius: 19.0 };

/// What ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Culprit {
    Shuriken,
    Rock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Core,
    Near,
}

/// How close a hazard has come. Each pays for one near miss at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Graze {
    Never,
    Near,
    Paid,
}

pub(super) fn body(tuning: &Tuning) -> Index<Zone> {
    let near = Capsule { radius: CORE.radius + tuning.near_miss_margin, ..CORE };
    [(CORE, Zone::Core), (near, Zone::Near)].into_iter().collect()
}

pub(super) fn judge(game: &mut EndlessRun) {
    let State { entities, ninja, tally, culprit, .. } = &mut game.state;
    let touches: Vec<Touch<Zone>> = hazards::touches(entities, &game.body, ninja.position);
    match touches.iter().find(|touch| touch.part == Zone::Core) {
        Some(hit) => {
            *culprit =
                Some(if entities.satisfies::<&Rock>(hit.entity) { Culprit::Rock } else { Culprit::Shuriken });
            tally.status = Status::Lost;
            game.events.push(Event::Struck { at: hit.at });
        }
        None => pay_near_misses(game, &touches),
    }
}

/// A miss is certain only once the hazard has left him or is about to be cleared away, and is paid then.
fn pay_near_misses(game: &mut EndlessRun, near: &[Touch<Zone>]) {
    let State { entities, tally, streak_ticks, .. } = &mut game.state;
    *streak_ticks = streak_ticks.saturating_sub(1);
    if *streak_ticks == 0 {
        tally.streak = 0;
    }
    for (entity, graze, position, shuriken) in
        entities.query_mut::<(Entity, &mut Graze, &Position, Option<&Shuriken>)>()
    {
        let is_spent = shuriken.is_some() && shurikens::has_landed(position);
        let is_near = !is_spent && near.iter().any(|touch| touch.entity == entity);
        match (*graze, is_near) {
            (Graze::Never, true) => *graze = Graze::Near,
            (Graze::Near, false) => {
                (*graze, *streak_ticks) = (Graze::Paid, game.tuning.streak_ticks);
                game.events.extend(tally.reward(&game.tuning.terms).map(Event::NearMiss));
            }
            _ => {}
        }
    }
}
