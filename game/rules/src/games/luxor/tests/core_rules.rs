//! The rules that make it Luxor. They hold under default settings.

use super::*;

fn plain(seed: u64) -> Luxor {
    Luxor::start(&level("", STRAIGHT), seed)
}

#[test]
fn a_line_of_spheres_of_four_kinds_advances_along_the_track() {
    let mut game = plain(1);
    wait(&mut game, 180);
    let before = distances(&game);
    wait(&mut game, 60);
    assert!(before.iter().zip(distances(&game)).all(|(before, after)| (after - before - 50.0).abs() < 0.1));
    assert!("RBYG".chars().all(|letter| row(&game).contains(letter)), "{}", row(&game));
}

#[test]
fn the_shooter_moves_along_the_bottom_by_mouse_or_by_keys() {
    let mut game = plain(1);
    game.tick(Input::IDLE.pointing_at(Vec2::new(200.0, 90.0)));
    assert_eq!(game.state.shooter.position.now, Vec2::new(200.0, SHOOTER_Y));
    (0..120).for_each(|_| game.tick(Input::hold(Buttons::RIGHT)));
    assert_eq!(game.state.shooter.position.now, Vec2::new(1280.0 - RADIUS, SHOOTER_Y));
}

#[test]
fn half_a_second_after_a_shot_a_new_sphere_is_loaded() {
    let mut game = plain(1);
    game.tick(Input::press(Buttons::PRIMARY));
    assert_eq!(shots_in_flight(&game), 1);
    wait(&mut game, 29);
    assert_eq!(game.state.shooter.loaded, None);
    assert!(wait(&mut game, 1).contains(&Event::Loaded));
}

#[test]
fn the_spheres_that_are_loaded_are_chosen_at_random() {
    let mut game = scene(">RBYG");
    let mut counts = [0; 4];
    for _ in 0..80 {
        game.tick(Input::press(Buttons::PRIMARY).pointing_at(Vec2::new(1200.0, 0.0)));
        wait(&mut game, 30);
        let Some(Ammo::Sphere(color)) = game.state.shooter.loaded else { panic!("nothing was loaded") };
        counts[usize::from(color.0)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn a_shot_that_touches_the_line_is_inserted_there() {
    let mut game = scene(">RBYG");
    shoot(&mut game, 'R', 2);
    assert_eq!((row(&game).as_str(), game.score()), (">RBRYG", 0));
}

#[test]
fn three_alike_in_a_row_at_that_place_are_removed_and_score() {
    let mut game = scene(">YYYBRRG");
    shoot(&mut game, 'R', 5);
    assert_eq!((row(&game).as_str(), game.score()), (">YYYB.G", 3 * scoring::SPHERE_POINTS));
}

#[test]
fn two_alike_are_not_enough() {
    let mut game = scene(">BRG");
    shoot(&mut game, 'R', 2);
    assert_eq!(row(&game), ">BRRG");
}

#[test]
fn after_a_removal_the_groups_move_toward_each_other_and_meet_whatever_their_colours() {
    let mut game = scene_on(STRAIGHT, r#""drop_chance": 0"#, 300.0, ">YBRRRGY");
    shoot(&mut game, 'R', 3);
    let before = distances(&game);
    wait(&mut game, 25);
    let after = distances(&game);
    assert!(after[2] > before[2] && after[3] < before[3]);
    wait(&mut game, 60);
    assert_eq!(row(&game), ">YBGY");
}

#[test]
fn three_alike_at_the_join_are_removed_too_and_score_more_and_so_on() {
    let mut game = scene(">GYYBBRRBYG");
    let mut events = shoot(&mut game, 'R', 6);
    events.extend(wait(&mut game, 300));
    assert_eq!(multipliers(&events), [1, 2, 3]);
    assert_eq!((row(&game).as_str(), game.score()), (">GG", (3 + 6 + 9) * scoring::SPHERE_POINTS));
}

#[test]
fn clearing_the_track_wins() {
    let mut game = scene(">RR");
    shoot(&mut game, 'R', 1);
    assert_eq!((game.status(), game.progress()), (Status::Won, 1.0));
}

#[test]
fn reaching_the_end_of_the_track_loses() {
    let mut game = plain(1);
    wait(&mut game, 3_600);
    assert_eq!(game.status(), Status::Lost);
    assert!((1280.0..1281.0).contains(&game.state.chains[0].front().unwrap()));
}
