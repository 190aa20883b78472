//! Properties of Endless Run, and the fairness of its levels.

use std::collections::BTreeMap;

use fairground_rules::{
    Buttons, Game, Input, Playable, Status,
    ecs::components::{Hazard, Position},
    games::{
        endless_run::{EndlessRun, HURTBOX, SHURIKEN_RADIUS, Shuriken},
        survival::{GROUND_Y, Ninja},
    },
    geometry::FIELD,
    registry,
    solver::bot::Skill,
};
use proptest::prelude::*;

use crate::{any_play, seeded, shipped};

/// How long before a death an escape must be open: less than a wall is in sight for.
const WARNING_TICKS: u32 = 135;
/// For how long after the death the escape must hold.
const AFTERMATH_TICKS: u32 = 30;
/// An escape changes its keys no more often than a hand could.
const TICKS_A_KEY: u32 = 6;

/// A run as it was [`WARNING_TICKS`] before a beginner lost it, if one did.
fn shortly_before_a_death(level: &Playable, seed: u64) -> Option<EndlessRun> {
    let lost = Some(registry::play_bot(level, seed, Skill::BEGINNER, 3_600))
        .filter(|run| run.status() == Status::Lost)?;
    let (replay, mut game) = (lost.replay(), EndlessRun::start(level, seed));
    let mut again = replay.start();
    while again.ticks() + WARNING_TICKS < lost.ticks() {
        let input = replay.next_input(&again).unwrap();
        again.tick(input);
        game.tick(input);
    }
    Some(game)
}

/// Follows every way of playing on, as one ninja for each place and stage of a jump.
fn has_an_escape(mut game: EndlessRun) -> bool {
    let sideways = [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT];
    let keys: Vec<Buttons> = sideways.into_iter().flat_map(|key| [key, key | Buttons::UP]).collect();
    let mut alive: Vec<(Ninja, Buttons)> = vec![(game.state.ninja, Buttons::NONE)];
    for tick in 0..WARNING_TICKS + AFTERMATH_TICKS {
        if tick % TICKS_A_KEY == 0 {
            let distinct: BTreeMap<(i32, u32), Ninja> =
                alive.iter().map(|&(ninja, _)| ((ninja.x() as i32 / 8, ninja.air_ticks), ninja)).collect();
            alive =
                distinct.into_values().flat_map(|ninja| keys.iter().map(move |&key| (ninja, key))).collect();
        }
        game.tick(Input::IDLE);
        alive.iter_mut().for_each(|(ninja, key)| ninja.step(Input::hold(*key), &game.movement));
        for (position, hazard) in game.state.entities.query_mut::<(&Position, &Hazard)>() {
            alive.retain(|(ninja, _)| {
                let offset = position.now - ninja.position.now;
                offset.distance(HURTBOX.nearest_to(offset)) > HURTBOX.radius + hazard.radius
            });
        }
    }
    !alive.is_empty()
}

#[test]
fn every_death_in_a_shipped_level_could_have_been_escaped() {
    for level in shipped("endless-run") {
        for seed in 0..6 {
            assert!(
                shortly_before_a_death(&level, seed).is_none_or(has_an_escape),
                "{}, seed {seed}",
                level.name
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_ninja_stays_on_the_field_and_no_shuriken_lies_on_the_ground(seed: u64, inputs in any_play(60)) {
        for level in shipped("endless-run") {
            let mut game = EndlessRun::start(&level, seed);
            for &input in &inputs {
                let score = game.score();
                game.tick(input);
                let feet = game.state.ninja.position.now;
                prop_assert!(FIELD.contains(feet) && feet.y <= GROUND_Y && game.score() >= score);
                for (_, position) in game.state.entities.query_mut::<(&Shuriken, &Position)>() {
                    prop_assert!(position.now.y + SHURIKEN_RADIUS < GROUND_Y);
                }
                if game.status() != Status::Playing {
                    break;
                }
            }
        }
    }
}
