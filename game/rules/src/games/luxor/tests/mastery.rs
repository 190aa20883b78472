//! The tally, gems, and scoring with a par.

use super::*;

const WITH_PAR: &str = r#""speed": 5, "drop_chance": 0, "par_seconds": 30"#;

#[test]
fn with_a_par_the_players_own_spheres_score_nothing() {
    let mut game = scene_on(STRAIGHT, WITH_PAR, 300.0, ">BYRR");
    shoot(&mut game, 'R', 4);
    assert_eq!(game.score(), 2 * scoring::SPHERE_POINTS);
    (0..3).for_each(|_| _ = shoot(&mut game, 'G', 2));
    assert_eq!((row(&game).as_str(), game.score()), (">BY", 2 * scoring::SPHERE_POINTS));
}

#[test]
fn a_win_is_tallied_and_the_tally_is_in_the_score() {
    let mut game = scene_on(STRAIGHT, &format!(r#"{WITH_PAR}, "spheres": 5"#), 300.0, ">BRRBB");
    fire_and_watch(&mut game, sphere('G'), 1200.0);
    assert_eq!(game.tally(), None);
    shoot(&mut game, 'R', 2);
    wait(&mut game, 120);
    let tally = game.tally().unwrap();
    assert_eq!((tally.shots, tally.useful_shots, tally.accuracy_points), (2, 1, 1_500));
    assert_eq!((tally.best_cascade, tally.cascade_points), (2, 250));
    assert_eq!(tally.time_points, (1_800 - tally.ticks) / 60 * 60);
    assert!((0.55..0.6).contains(&tally.track_left), "{tally:?}");
    assert_eq!(game.score(), tally.bonus() + (2 + 2 * 3) * scoring::SPHERE_POINTS);
}

#[test]
fn a_cleared_train_drops_gems_that_score_only_if_they_are_caught() {
    for (x, caught) in [(320.0, 3), (1200.0, 0)] {
        let mut game =
            scene_on(STRAIGHT, r#""speed": 5, "drop_chance": 0, "gems": 3"#, 300.0, ">RR.......>BY");
        shoot(&mut game, 'R', 2);
        game.tick(Input::mouse_at(x));
        let events = wait(&mut game, 300);
        assert_eq!(count(&events, |event| matches!(event, Event::GemCaught { .. })), caught);
        assert_eq!(game.score(), 3 * scoring::SPHERE_POINTS + caught as u32 * drops::GEM_POINTS);
    }
}
