//! Properties of Falling Sky, and the fairness of its levels.

use fairground_rules::{
    Game, Status,
    ecs::components::Position,
    games::falling_sky::{Cloud, CloudKind, Event, FallingSky},
    geometry::FIELD,
    registry,
    solver::prover::Verdict,
};
use proptest::prelude::*;

use crate::{any_play, seeded, shipped};

#[test]
fn no_seed_deals_a_sky_that_cannot_be_held_up() {
    for level in shipped("falling-sky") {
        for seed in 0..20 {
            let proof = registry::prove(&level, seed, &mut |progress| progress.ticks < 1_000_000);
            assert_eq!(proof.verdict, Verdict::Beatable, "{}, seed {seed}", level.name);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_cloud_stays_within_reach_and_none_is_lost(seed: u64, inputs in any_play(120)) {
        for level in shipped("falling-sky") {
            let (mut game, mut expected) = (FallingSky::start(&level, seed), 0);
            let adds_one = |event: &&Event| matches!(event, Event::Appeared { .. } | Event::Hit { kind: CloudKind::Splitting, .. });
            for &input in &inputs {
                game.tick(input);
                expected += game.events.iter().filter(adds_one).count();
                let clouds = game.state.entities.query_mut::<(&Cloud, &Position)>().into_iter();
                prop_assert_eq!(clouds.filter(|(_, at)| (0.0..FIELD.max.x).contains(&at.now.x)).count(), expected);
                prop_assert!(game.star().1.is_flying || game.star().0.now.x == game.state.ninja.x());
                if game.status() != Status::Playing {
                    break;
                }
            }
        }
    }
}
