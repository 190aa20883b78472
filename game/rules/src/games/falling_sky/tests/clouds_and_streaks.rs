//! Time to survive, the kinds of cloud, and streaks.

use super::*;

#[test]
fn the_classic_game_scores_time_alone() {
    let mut game = scene("", &["..p", "...", "...", "..N"]);
    throw(&mut game);
    wait(&mut game, 60);
    assert_eq!(game.score(), game.state.stats.ticks / 6);
}

#[test]
fn lasting_the_set_time_wins() {
    let mut game = start(r#""survive_seconds": 5"#);
    wait(&mut game, 900);
    assert_eq!((game.status(), game.score()), (Status::Won, 50));
}

#[test]
fn a_heavy_cloud_rises_less() {
    let mut game = scene("", &["..h", "...", "...", "..N"]);
    throw(&mut game);
    assert!((120.0..=130.0).contains(&rise(&mut game)));
}

#[test]
fn a_high_cloud_is_lifted_only_to_the_top_of_the_sky_and_pays_nothing() {
    let mut game = scene(r#""hit_points": 5"#, &["..p", "...", "...", "...", "...", "..N"]);
    assert!(matches!(throw(&mut game), Event::Hit { reward: None, .. }));
    assert!((60.0..70.0).contains(&(clouds_of(&game)[0].y - rise(&mut game))));
}

#[test]
fn a_drifting_cloud_turns_at_the_side() {
    let (mut game, mut rightmost) = (scene("", &[".d", "..", "..", "N."]), 0.0_f32);
    game.state.entities.query_mut::<&mut Gravity>().into_iter().for_each(|gravity| gravity.top_speed = 0.0);
    testing::hold(&mut game, Buttons::NONE, 900, |game| rightmost = rightmost.max(clouds_of(game)[0].x));
    assert!((1_210.0..1_212.0).contains(&rightmost) && clouds_of(&game)[0].x < 1_000.0);
}

#[test]
fn a_splitting_cloud_becomes_two_small_ones_that_rise_and_part() {
    let mut game = scene("", &["....s", ".....", ".....", "....N"]);
    throw(&mut game);
    assert!(rise(&mut game) > 270.0);
    assert_eq!(clouds_of(&game).iter().map(|at| at.x.round()).collect::<Vec<f32>>(), [280.0, 440.0]);
    assert!(
        game.state.entities.query_mut::<&Cloud>().into_iter().all(|cloud| cloud.kind == CloudKind::Small)
    );
}

#[test]
fn hits_in_a_row_pay_more_and_a_miss_ends_the_streak() {
    let mut game = scene(r#""hit_points": 5, "streak_hits": 2, "push": 20"#, &["..p", "...", "...", "..N"]);
    let paid = [(); 3].map(|()| {
        wait(&mut game, 30);
        if let Event::Hit { reward: Some(reward), .. } = throw(&mut game) { reward.points } else { 0 }
    });
    assert_eq!(paid, [5, 5, 10]);
    game.state.ninja = Ninja::at(900.0);
    throw(&mut game);
    assert_eq!(game.state.stats.streak, 0);
}

#[test]
fn clouds_too_fast_to_reach_are_warned_of() {
    let level = testing::level("falling-sky", r#""survive_seconds": 9, "fall_speed": 300"#, "");
    let warning = "setting `fall_speed`: a cloud lands sooner than the ninja can cross the field; use 251 or less, or raise `run_speed`";
    assert_eq!(crate::testing::problems(&level), [warning]);
}
