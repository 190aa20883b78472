//! The hazards that do not come from straight above.

use super::*;

fn with(piece: &str) -> EndlessRun {
    start(&format!("{QUIET}, {NO_ROCK}"), piece)
}

fn arrow(x: u32, height: u32) -> EndlessRun {
    with(&format!(
        r#"(kind: "arrow", at: ({x}, 60), settings: {{"height": {height}, "interval_seconds": 600}})"#
    ))
}

#[test]
fn a_firepot_leaves_a_fire_that_hurts_until_it_has_burnt_out() {
    let pot = r#"(kind: "firepot", at: (600, 60), settings: {"spread": 0, "interval_seconds": 600})"#;
    for (ticks, cause) in [(150, Some(DeathCause::Fire)), (330, None)] {
        let mut game = with(pot);
        assert!(wait(&mut game, ticks).iter().any(|(_, event)| *event == Event::Ignited { x: 600.0 }));
        hold(&mut game, Buttons::RIGHT, 60);
        assert_eq!(game.state.mode.death_cause, cause);
    }
}

#[test]
fn an_arrow_sets_out_a_second_before_it_is_in_sight_from_the_nearer_side() {
    for (x, side) in [(100, 0.0), (1200, 1280.0)] {
        let mut game = arrow(x, 300);
        wait(&mut game, 61);
        assert!((places::<Arrow>(&game.state.entities)[0].x - side).abs() < 1.0);
        wait(&mut game, 180);
        assert_eq!(places::<Arrow>(&game.state.entities), []);
    }
}

#[test]
fn a_low_arrow_must_be_jumped_and_a_high_one_must_not() {
    for (height, jumps, is_hit) in
        [(50, false, true), (50, true, false), (200, false, false), (200, true, true)]
    {
        let mut game = arrow(100, height);
        wait(&mut game, 80);
        hold(&mut game, if jumps { Buttons::UP } else { Buttons::NONE }, 1);
        wait(&mut game, 120);
        assert_eq!(game.state.mode.death_cause, is_hit.then_some(DeathCause::Arrow), "{height} {jumps}");
    }
}
