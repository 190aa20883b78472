//! Mirrors and gates.

use super::*;

const TWO_TRACKS: &str =
    "(points: [(600, 100), (0, 100), (0, 600)]), (points: [(680, 100), (1280, 100), (1280, 600)])";
const GATE: &str = r#"(kind: "gate", at: (640, 100)),"#;

#[test]
fn a_mirror_turns_a_shot_along_the_way_that_the_guide_shows() {
    let mut game = with_pieces(r#""speed": 5"#, r#"(kind: "mirror", at: (1000, 300), angle: 45)"#);
    game.state.chains[0] = chain(300.0, ">RB");
    game.tick(Input::mouse_at(1000.0));
    let path: Vec<[i32; 2]> =
        game.aim_path().iter().map(|point| (*point / 10.0).round().as_ivec2().into()).collect();
    assert_eq!(path, [[100, 66], [100, 30], [43, 30]]);
    let events = fire_and_watch(&mut game, sphere('G'), 1000.0);
    assert_eq!(
        (count(&events, |it| matches!(it, Event::Reflected { .. })), row(&game).as_str()),
        (1, ">RBG")
    );
}

#[test]
fn no_shot_stays_between_mirrors_for_ever() {
    let mirrors = r#"(kind: "mirror", at: (1000, 500)), (kind: "mirror", at: (1000, 700))"#;
    let mut game = with_pieces(r#""speed": 5"#, mirrors);
    let events = fire_and_watch(&mut game, sphere('G'), 1000.0);
    assert_eq!(count(&events, |it| matches!(it, Event::Reflected { .. })), usize::from(flight::MOST_TURNS));
    assert_eq!(shots_in_flight(&game), 0);
}

#[test]
fn a_gate_swings_after_each_wave_and_when_it_is_shot() {
    let pieces = [GATE.to_owned(), wave(100, ""), wave(100, r#""start_seconds": 2"#)].concat();
    for (is_shot, counts) in [(false, [24, 24]), (true, [48, 0])] {
        let mut game = Luxor::start(&level_with(r#""speed": 5, "feed_below": 0"#, TWO_TRACKS, &pieces), 1);
        if is_shot {
            fire(&mut game, sphere('R'), 650.0);
        }
        wait(&mut game, 130);
        assert_eq!(Vec::from_iter(game.state.chains.iter().map(Chain::sphere_count)), counts);
    }
}

#[test]
fn a_gate_needs_two_tracks_and_a_boss_needs_room() {
    for (piece, cause) in
        [(GATE, "a gate needs two tracks"), (r#"(kind: "boss", at: (640, 650))"#, "too near the shooter")]
    {
        let problems =
            testing::problems(&testing::draft("luxor", &format!("tracks: [{STRAIGHT}], pieces: [{piece}]")));
        assert!(matches!(&problems[..], [only] if only.contains(cause)), "{problems:?}");
    }
}
