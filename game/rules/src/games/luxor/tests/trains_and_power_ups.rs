//! Trains, tunnels, bridges, bonuses and power-ups.

use super::*;

const CALM: &str = r#""speed": 5, "drop_chance": 0"#;

/// Pixels that the front sphere moves in a second.
fn pace(game: &mut Luxor) -> f64 {
    let before = game.state.chains[0].front().unwrap();
    wait(game, 60);
    game.state.chains[0].front().unwrap() - before
}

fn catch(game: &mut Luxor, power_up: PowerUp) {
    drops::drop(game, power_up, game.state.shooter.position.now - Vec2::Y * 100.0);
    wait_for(game, |event| matches!(event, Event::PowerUpCaught { .. }));
}

#[test]
fn an_inserted_sphere_pushes_its_neighbours_aside_over_several_ticks() {
    let mut game = scene(">RBYG");
    let x = ahead_of(&game, 2);
    fire(&mut game, sphere('R'), x);
    wait_for(&mut game, |event| matches!(event, Event::Inserted { .. }));
    let room = |game: &Luxor| distances(game)[4] - distances(game)[2];
    assert!((room(&game) - 40.5).abs() < 1e-6);
    wait(&mut game, 7);
    assert!((room(&game) - 72.0).abs() < 1e-6);
}

#[test]
fn groups_that_meet_knock_the_train_back() {
    let mut game = scene(">RB....YG");
    wait_for(&mut game, |event| matches!(event, Event::Joined { .. }));
    let pusher = distances(&game)[0];
    wait(&mut game, 15);
    assert!(distances(&game)[0] < pusher - 15.0);
}

#[test]
fn a_train_rolls_in_fast_then_keeps_its_pace_and_slows_with_a_warning_near_the_end() {
    let mut game = Luxor::start(&level("", STRAIGHT), 1);
    assert!(pace(&mut game) > 250.0);
    wait(&mut game, 120);
    assert!((pace(&mut game) - 50.0).abs() < 0.1 && !game.is_in_danger(0));
    while !game.is_in_danger(0) {
        wait(&mut game, 1);
    }
    assert!(pace(&mut game) < 25.0);
}

#[test]
fn spheres_are_shared_among_tracks_and_come_in_several_trains() {
    let tracks = format!("{STRAIGHT}, (points: [(1280, 100), (0, 100)])");
    let mut game = Luxor::start(&level(r#""spheres": 41, "trains": 2, "train_gap": 200"#, &tracks), 1);
    let counts = |game: &Luxor| game.state.chains.iter().map(Chain::sphere_count).collect::<Vec<usize>>();
    assert_eq!(counts(&game), [11, 10]);
    wait(&mut game, 600);
    assert_eq!(counts(&game), [21, 20]);
    assert_eq!(row(&game).matches('>').count(), 2);
}

#[test]
fn a_train_that_catches_up_takes_over_from_the_pusher_ahead() {
    let mut game = scene_on(STRAIGHT, r#""speed": 100"#, 850.0, ">RB.>YG");
    wait_for(&mut game, |event| matches!(event, Event::PusherGone { .. }));
    wait(&mut game, 30);
    assert_eq!(row(&game), ">RBYG");
}

#[test]
fn a_shot_flies_over_spheres_in_a_tunnel() {
    let track = r#"(points: [(0, 300), (1280, 300)], spans: [(kind: "tunnel", from: 0.2, to: 0.5)])"#;
    let mut game = scene_on(track, CALM, 300.0, ">RBYG");
    fire(&mut game, sphere('R'), 400.0);
    wait(&mut game, 60);
    assert_eq!((row(&game).as_str(), shots_in_flight(&game)), (">RBYG", 0));
}

#[test]
fn a_bridge_shields_the_spheres_beneath_it_and_not_those_on_it() {
    let tracks = format!(
        r#"{STRAIGHT}, (points: [(400, 100), (400, 600)], spans: [(kind: "bridge", from: 0.2, to: 0.6)])"#
    );
    let mut game = scene_on(&tracks, CALM, 400.0 - 54.0, ">R");
    game.state.chains[1] = chain(110.0, ">B");
    let hit = game
        .tracks
        .first_hit(&game.state.chains, flight::straight_up(Vec2::new(410.0, SHOOTER_Y), RADIUS))
        .unwrap();
    assert_eq!(game.state.chains[hit.lane].get(hit.slot).color, color('B'));
}

#[test]
fn the_loaded_sphere_swaps_with_the_next() {
    let mut game = scene(">RB");
    (game.state.shooter.loaded, game.state.shooter.next) = (Some(sphere('R')), sphere('B'));
    game.tick(Input::press(Buttons::SECONDARY));
    assert_eq!((game.state.shooter.loaded, game.state.shooter.next), (Some(sphere('B')), sphere('R')));
}

#[test]
fn a_press_just_before_the_reload_still_fires() {
    let mut game = scene(">RB");
    fire(&mut game, sphere('R'), 1200.0);
    wait(&mut game, 26);
    game.tick(Input::press(Buttons::PRIMARY));
    assert!(wait(&mut game, 5).iter().any(|event| matches!(event, Event::Fired(_))));
}

#[test]
fn the_aim_guide_ends_where_a_shot_would_stop() {
    let mut game = scene(">RBYG");
    game.tick(Input::IDLE.pointing_at(Vec2::new(390.0, 0.0)));
    assert!(game.aim().unwrap().abs_diff_eq(Vec2::new(390.0, TRACK_Y + 36.0), 0.1));
    game.tick(Input::IDLE.pointing_at(Vec2::new(900.0, 0.0)));
    assert_eq!(game.aim(), None);
}

#[test]
fn only_colours_still_on_the_board_are_loaded() {
    let mut game = scene(">BBRR");
    game.state.shooter.next = sphere('R');
    shoot(&mut game, 'R', 3);
    wait(&mut game, 30);
    assert_eq!((game.state.shooter.loaded, game.state.shooter.next), (Some(sphere('B')), sphere('B')));
}

#[test]
fn matches_on_shots_in_a_row_earn_a_streak_bonus_until_one_misses() {
    let mut game = scene(">GYYBBRR");
    let is_streak = |event: &Event| {
        matches!(event, Event::Bonus { bonus: Bonus::Streak(2), points: scoring::STREAK_POINTS, .. })
    };
    shoot(&mut game, 'R', 6);
    assert!(shoot(&mut game, 'B', 4).iter().any(is_streak));
    fire(&mut game, sphere('G'), 1200.0);
    wait(&mut game, 60);
    assert!(!shoot(&mut game, 'Y', 2).iter().any(|event| matches!(event, Event::Bonus { .. })));
}

#[test]
fn a_match_through_a_gap_earns_a_bonus() {
    for (near_row, bonus) in [(">GY.......YG", scoring::GAP_POINTS), (">GY", 0)] {
        let mut game =
            scene_on(&format!("{STRAIGHT}, (points: [(0, 500), (1280, 500)])"), CALM, 300.0, ">BYBRR");
        game.state.chains[1] = chain(250.0, near_row);
        shoot(&mut game, 'R', 4);
        assert_eq!(game.score(), 3 * scoring::SPHERE_POINTS + bonus);
    }
}

#[test]
fn a_power_up_falls_from_a_match_and_does_nothing_unless_it_is_caught() {
    let mut game = scene_on(STRAIGHT, r#""speed": 5, "drop_chance": 1"#, 300.0, ">BRR");
    assert!(shoot(&mut game, 'R', 2).iter().any(|event| matches!(event, Event::PowerUpDropped { .. })));
    game.tick(Input::IDLE.pointing_at(Vec2::new(1200.0, 0.0)));
    assert!(!wait(&mut game, 300).iter().any(|event| matches!(event, Event::PowerUpCaught { .. })));
    assert_eq!(game.state.entities.len(), 0);
}

#[test]
fn slow_stop_and_reverse_hold_the_train_for_three_seconds() {
    for (power_up, held) in [(PowerUp::Slow, 15.0), (PowerUp::Stop, 0.0), (PowerUp::Reverse, -130.0)] {
        let mut game = scene_on(STRAIGHT, "", 600.0, ">RB");
        catch(&mut game, power_up);
        wait(&mut game, 119);
        assert!((pace(&mut game) - held).abs() < 0.1, "{power_up:?}");
        wait(&mut game, 20);
        assert!((pace(&mut game) - 50.0).abs() < 0.1, "{power_up:?}");
    }
}

#[test]
fn each_special_shot_takes_its_own_spheres() {
    let cases = [
        (PowerUp::Bomb, ">RGYB.RGY"),
        (PowerUp::Lightning, ">RGYBRG.YRGY"),
        (PowerUp::Wild, ">RGYBRG.GYRGY"),
        (PowerUp::ColorClear, ">RGY.RG.GYRGY"),
    ];
    for (power_up, left) in cases {
        let mut game = scene(">RGYBRGBBGYRGY");
        catch(&mut game, power_up);
        game.tick(
            Input::press(Buttons::PRIMARY).pointing_at(Vec2::new(distances(&game)[8] as f32 - 4.0, 0.0)),
        );
        if power_up != PowerUp::Lightning {
            wait_for(&mut game, |event| matches!(event, Event::Scored { .. }));
        }
        assert_eq!(row(&game), left, "{power_up:?}");
    }
}

#[test]
fn fast_shot_doubles_the_speed_of_shots() {
    let mut game = scene(">RB");
    catch(&mut game, PowerUp::FastShot);
    fire(&mut game, sphere('R'), 1200.0);
    assert_eq!(
        game.state.entities.query::<&Velocity>().iter().next(),
        Some(&Velocity(Vec2::NEG_Y * 2_000.0))
    );
}
