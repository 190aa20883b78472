//! Faults that similar games have shipped.

use super::*;

#[test]
fn a_shot_at_the_very_front_or_rear_moves_no_sphere_more_than_a_small_step() {
    for (x, result) in [(300.0, ">GRBY"), (450.0, ">RBYG")] {
        let mut game = scene(">RBY");
        fire(&mut game, sphere('G'), x);
        for _ in 0..60 {
            let before: Vec<ChainItem> = game.state.chains[0].iter().collect();
            wait(&mut game, 1);
            for after in game.state.chains[0].iter() {
                let was = before.iter().find(|sphere| sphere.id == after.id);
                assert!(was.is_none_or(|was| (after.distance - was.distance).abs() < 5.0));
            }
        }
        assert_eq!(row(&game), result);
    }
}

#[test]
fn a_match_reaches_spheres_that_wait_behind_the_spawn_point() {
    let mut game = scene_on(STRAIGHT, r#""speed": 5"#, -144.0, ">BRRRYGYGYG");
    shoot(&mut game, 'R', 4);
    assert_eq!(row(&game), ">B.YGYGYG");
}

#[test]
fn a_shot_may_land_in_or_beside_a_gap_on_any_tick_and_each_sphere_scores_once() {
    for delay in 0..70 {
        for x in [420.0, 450.0, 480.0] {
            let mut game = scene(">GRR....RRG");
            let mut events = wait(&mut game, delay);
            fire(&mut game, sphere('R'), x);
            events.extend(game.events.clone());
            events.extend(wait(&mut game, 300));
            let vanished =
                events.iter().filter(|event| matches!(event, Event::Vanished { .. })).count() as u32;
            let scored = events.iter().map(|event| match event {
                Event::Scored { points, multiplier, .. } => {
                    points / scoring::SPHERE_POINTS / u32::from(*multiplier)
                }
                _ => 0,
            });
            assert!(vanished >= 3 && scored.sum::<u32>() == vanished, "delay {delay}, x {x}");
            assert!(!row(&game).contains('.'), "delay {delay}, x {x}: {}", row(&game));
        }
    }
}

#[test]
fn no_train_arrives_on_the_tick_of_the_winning_match() {
    for ammo in [sphere('R'), Ammo::Bomb, Ammo::Lightning, Ammo::ColorClear] {
        // A track of eight or fewer gets its next train at once, so the short row must go in the first tick.
        let last = if ammo == sphere('R') { ">RRRRRRRRR" } else { ">RR" };
        let mut game = scene_on(STRAIGHT, r#""speed": 5, "trains": 2, "shot_speed": 20000"#, 300.0, last);
        fire(&mut game, ammo, 372.0);
        let mut events = game.events.clone();
        events.extend(wait(&mut game, 40));
        assert_eq!(game.status(), Status::Won, "{ammo:?} left {}", row(&game));
        assert!(!events.contains(&Event::TrainArrived), "{ammo:?}");
    }
}

#[test]
fn pull_back_meets_a_sphere_that_landed_in_the_gap() {
    let mut game = scene(">RB........YG");
    fire(&mut game, sphere('G'), 415.0);
    wait(&mut game, 200);
    assert_eq!(row(&game), ">RBGYG");
}

#[test]
fn vanishing_spheres_are_open_space() {
    let mut game = scene(">BRRRB");
    let path = flight::straight_up(Vec2::new(distances(&game)[3] as f32, SHOOTER_Y), RADIUS);
    let hit = game.tracks.first_hit(&game.state.chains, path).unwrap();
    for slot in game.state.chains[0].run_through(hit.slot) {
        game.state.chains[0].make_vanish(slot, 1);
    }
    assert_eq!(game.tracks.first_hit(&game.state.chains, path), None);
}

#[test]
fn restoring_during_an_insertion_goes_on_identically() {
    let mut game = scene(">GBBRRBG");
    fire(&mut game, sphere('R'), 480.0);
    for _ in 0..200 {
        let mut restored = scene(">R");
        restored.restore(&game.snapshot()).unwrap();
        assert_eq!(wait(&mut restored, 1), wait(&mut game, 1));
        assert_eq!(restored.snapshot(), game.snapshot());
    }
    assert_eq!(row(&game), ">GG");
}

#[test]
fn the_fastest_shot_tunnels_through_nothing_and_is_removed_once_when_it_misses() {
    let mut game = scene_on(STRAIGHT, r#""speed": 5, "shot_speed": 20000"#, 300.0, ">RBY");
    game.state.timers.fast_shot = 600;
    fire(&mut game, sphere('G'), 400.0);
    fire(&mut game, sphere('G'), 1200.0);
    wait(&mut game, 10);
    assert_eq!((row(&game).as_str(), shots_in_flight(&game)), (">RBGY", 0));
}

/// A train whose front is this many pixels from the end of its track, with a sphere just shot in at a place in it.
fn struck_near_the_end(row: &str, pixels_left: f64, letter: char, index: usize) -> Luxor {
    let rear = 1280.0 - pixels_left - (row.len() as f64 - 0.5) * DIAMETER;
    let mut game = scene_on(STRAIGHT, r#""speed": 100, "drop_chance": 0, "shot_speed": 20000"#, rear, row);
    let x = ahead_of(&game, index);
    fire(&mut game, sphere(letter), x);
    assert!(game.events.iter().any(|event| matches!(event, Event::Inserted { .. })));
    game
}

#[test]
fn a_matching_shot_counts_however_near_the_end_and_its_push_loses_nothing() {
    for pixels_left in [1.0, 5.0, 20.0, 35.0] {
        let mut game = struck_near_the_end(">RRRRRRRRR", pixels_left, 'R', 4);
        wait(&mut game, 20);
        assert_eq!(game.status(), Status::Won, "{pixels_left}");

        let mut game = struck_near_the_end(">GBGBGBGRRYB", pixels_left, 'R', 8);
        for _ in 0..30 {
            wait(&mut game, 1);
            assert!(distances(&game).iter().all(|&distance| distance < 1280.0), "{pixels_left}");
        }
        assert_eq!((game.status(), row(&game).replace('.', "").as_str()), (Status::Playing, ">GBGBGBGYB"));
    }
}

#[test]
fn a_shot_that_makes_no_match_still_pushes_the_front_over_the_end() {
    let mut game = struck_near_the_end(">GBGBGBGRRYB", 20.0, 'G', 8);
    wait(&mut game, 7);
    assert_eq!(game.status(), Status::Lost);
}
