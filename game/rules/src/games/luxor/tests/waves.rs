//! Waves: what is in them, when they come, and how they repeat.

use super::*;
use crate::games::luxor::waves;

const LONG: &str = "(points: [(0, 300), (1280, 300), (9000, 300)])";

fn start(settings: &str, pieces: &[String]) -> Luxor {
    Luxor::start(&level_with(settings, LONG, &pieces.concat()), 1)
}

#[test]
fn a_wave_has_its_own_number_colours_and_special_marbles() {
    let own = r#""marbles": 40, "colors": 2, "first_color": 5, "stone_percent": 10, "ice_percent": 15, "chameleon_percent": 5"#;
    let game = start("", &[wave(300, own)]);
    let items: Vec<ChainItem> = game.state.chains[0].iter().collect();
    let count = |kind: Kind| items.iter().filter(|item| item.kind == kind).count();
    assert_eq!([Kind::Plain, Kind::Stone, Kind::Ice, Kind::Chameleon].map(count), [28, 4, 6, 2]);
    assert_eq!(Vec::from_iter(Color::all().filter(|&it| game.state.chains[0].has(it))), [Color(4), Color(5)]);
}

#[test]
fn a_wave_sets_out_at_its_time_and_rolls_at_its_own_speed() {
    let waves = [wave(300, r#""speed_percent": 200"#), wave(300, r#""start_seconds": 10"#)];
    let mut game = start(r#""roll_in": 0"#, &waves);
    wait(&mut game, 539);
    let before = game.state.chains[0].front().unwrap();
    wait(&mut game, 60);
    assert!((game.state.chains[0].front().unwrap() - before - 100.0).abs() < 0.1);
    assert_eq!((game.waves_sent(), game.wave_count(), game.marbles_left()), (1, 2, 48));
    assert!(wait(&mut game, 1).contains(&Event::TrainArrived));
}

#[test]
fn a_thin_board_is_fed_sooner_and_the_later_waves_keep_their_distance() {
    let waves = [
        wave(300, r#""marbles": 12"#),
        wave(300, r#""start_seconds": 60"#),
        wave(300, r#""start_seconds": 70"#),
    ];
    for (feed_below, sent) in [(16, [2, 2, 3]), (10, [1, 1, 1])] {
        let mut game = start(&format!(r#""feed_below": {feed_below}"#), &waves);
        let counts = [200, 500, 100].map(|ticks| {
            wait(&mut game, ticks);
            game.waves_sent()
        });
        assert_eq!(counts, sent);
    }
}

#[test]
fn a_wave_belongs_to_the_nearest_track_and_a_new_one_follows_that_tracks_last() {
    let tracks = format!("{STRAIGHT}, (points: [(0, 500), (1280, 500)])");
    let mut level = Level::clone(&level_with("", &tracks, &wave(430, r#""marbles": 25"#)));
    level.pieces.push(waves::next_piece(&level, 1));
    level.pieces.push(waves::next_piece(&level, 0));
    let found: Vec<(usize, usize, f32)> =
        waves::of(&level).iter().map(|it| (it.piece, it.track, it.start_seconds)).collect();
    assert_eq!(found, [(0, 1, 0.0), (2, 0, 0.0), (1, 1, 22.0)]);
    let first = &waves::of(&level)[0];
    assert_eq!((first.seconds(), first.marbles_in(36.0)), (18.0, 50));
}

#[test]
fn in_survival_a_clear_track_is_no_win_and_the_waves_come_again_faster() {
    let track = level_with(r#""roll_in": 0, "feed_below": 0"#, LONG, &wave(300, ""));
    let mut game = Luxor::start(&survival(&track).unwrap(), 1);
    game.state.chains[0] = chain(300.0, ">RR");
    shoot(&mut game, 'R', 2);
    wait(&mut game, 200);
    let before = game.state.chains[0].front().unwrap();
    wait(&mut game, 60);
    assert_eq!((game.status(), game.waves_sent()), (Status::Playing, 2));
    assert!((game.state.chains[0].front().unwrap() - before - 62.5).abs() < 0.1);
    assert_eq!(survival(&level(r#""round": "bonus""#, LONG)), None);
}
