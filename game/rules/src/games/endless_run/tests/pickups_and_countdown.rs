//! The countdown and the pick-ups, which Falling Sky shares.

use super::*;
use crate::games::survival::pickups;

/// Pick-ups are looked for only in a level that has some.
const RARE_COINS: &str = r#""coin_seconds": 600"#;

fn give(game: &mut EndlessRun, pickup: Pickup) {
    pickups::add(&mut game.state.entities, pickup, game.state.ninja.position.now - Vec2::Y * 50.0);
    wait(game, 1);
}

#[test]
fn in_the_countdown_he_can_run_and_nothing_comes_or_scores() {
    let mut game = start(r#""ready_seconds": 3"#, "");
    assert_eq!(hold(&mut game, Buttons::LEFT, 180), []);
    assert!(game.state.ninja.x() < 100.0 && game.score() == 0 && shurikens_of(&game).is_empty());
    assert_eq!(throws(wait(&mut game, 1)).len(), 1);
}

#[test]
fn a_coin_lands_waits_and_scores_if_he_comes_in_time() {
    for (ticks, coins) in [(300, 1), (420, 0)] {
        let mut game = scene(&format!(r#"{NO_ROCK}, {RARE_COINS}, "points_a_second": 0"#), &["N"]);
        pickups::add(&mut game.state.entities, Pickup::Coin, Vec2::new(300.0, 0.0));
        wait(&mut game, ticks);
        hold(&mut game, Buttons::RIGHT, 60);
        assert_eq!((game.state.stats.coins, game.score()), (coins, 50 * coins));
    }
}

#[test]
fn pickups_come_at_their_own_intervals() {
    let mut game = scene(&format!(r#"{NO_ROCK}, "coin_seconds": 2, "gong_seconds": 4"#), &["N"]);
    wait(&mut game, 190);
    assert_eq!(places::<Pickup>(&game.state.entities).len(), 3);
}

#[test]
fn a_shield_lets_one_rock_roll_through_him_and_not_a_second() {
    let mut game = scene(RARE_COINS, &["     N"]);
    give(&mut game, Pickup::Shield);
    let events = wait(&mut game, 600);
    let hits = events
        .iter()
        .map(|(_, it)| it)
        .filter(|it| matches!(it, Event::Shielded { .. } | Event::Struck { .. }));
    assert!(matches!(Vec::from_iter(hits)[..], [Event::Shielded { .. }, Event::Struck { .. }]));
    assert!(game.state.stats.ticks > 360, "the second is the rock's next lap");
}

#[test]
fn a_gong_removes_the_shurikens_and_leaves_the_rock() {
    let mut game = scene(RARE_COINS, &["* * *", "", "", "N"]);
    give(&mut game, Pickup::Gong);
    assert_eq!((shurikens_of(&game).len(), places::<Rock>(&game.state.entities).len()), (0, 1));
}

#[test]
fn a_rock_that_cannot_be_jumped_does_not_make_a_level_with_shields_unbeatable() {
    use crate::{registry, solver::prover::Verdict};
    let settings = format!(r#"{QUIET}, "jump_height": 20, "survive_seconds": 8, "rock_speed": 200"#);
    let verdict = |more: &str| {
        let level = testing::level("endless-run", &format!("{settings}, {more}"), "");
        registry::prove(&level, 1, &mut |progress| progress.ticks < 200_000).verdict
    };
    assert_eq!([verdict(""), verdict(r#""shield_seconds": 0.5"#)], [Verdict::Unbeatable, Verdict::Beatable]);
}
