//! Faults that other tile games have shipped.

use super::*;

#[test]
fn the_longest_and_fastest_fall_does_not_pass_through_a_thin_floor() {
    for floor in ["#", "=", "F"] {
        let grid = format!("SG {} {floor}. ..", ".. ".repeat(4_000));
        let mut game = scene_with(&grid, r#"settings: {"gravity": 150, "fall_speed": 50}"#);
        while game.state.tick == 0 || is_in_air(&game) && game.status() == Status::Playing {
            wait(&mut game, 1);
        }
        assert_eq!(feet(&game).y, 4_001.0);
    }
}

#[test]
fn a_run_never_catches_on_the_seams_of_a_floor_or_a_ceiling_even_at_the_far_end_of_the_widest_map() {
    let mut game = scene(&format!("{} S{}G {}", "#".repeat(4_096), ".".repeat(4_094), "#=#F".repeat(1_024)));
    hold(&mut game, RIGHT, 20);
    let step = |game: &Platformer| game.state.rabbit.feet.now - game.state.rabbit.feet.before;
    let full_step = step(&game);
    while game.status() == Status::Playing {
        game.tick(Input::hold(RIGHT));
        assert_eq!((step(&game), is_in_air(&game)), (full_step, false));
    }
}

#[test]
fn a_slide_down_a_wall_never_catches_on_its_seams() {
    let mut game = cliff(8, ".");
    let landings = hold(&mut game, RIGHT, 60).into_iter().filter(|event| matches!(event, Event::Landed(_)));
    assert_eq!((landings.count(), feet(&game).y), (1, 10.0));
}

#[test]
fn a_rider_moves_by_the_platforms_exact_step_whichever_way_and_however_fast_it_goes() {
    for speed in [0.3, 2.5, 12.0] {
        let pieces = format!(
            r#"pieces: [(kind: "platform", at: (120, 96), points: [(200, 0), (230, 300), (-20, 310), (0, 0)], settings: {{"speed": {speed}}})]"#
        );
        let mut game = scene_with(&format!(".........G ..S....... {}", ".......... ".repeat(9)), &pieces);
        hold_until(&mut game, Buttons::NONE, |game| !is_in_air(game));
        let place_on_deck =
            |game: &Platformer| game.state.rabbit.feet.now - game.map.platform(0, game.state.tick).top.now;
        let place = place_on_deck(&game);
        for _ in 0..900 {
            assert_eq!(wait(&mut game, 1), []);
            assert_eq!((place_on_deck(&game), game.state.rabbit.footing), (place, Footing::Platform(0)));
        }
    }
}

#[test]
fn a_platform_that_rises_into_a_ceiling_leaves_its_rider_beneath_it() {
    let pieces = r#"pieces: [(kind: "platform", at: (24, 230), points: [(0, -220)])]"#;
    let mut game = scene_with("..G ### ... S.. ###", pieces);
    let heads = (0..300).map(|_| {
        wait(&mut game, 1);
        game.state.rabbit.body().min.y
    });
    assert_eq!(heads.reduce(f32::min), Some(2.0 * TILE));
}

#[test]
fn a_fallen_platform_is_solid_exactly_when_it_is_shown() {
    let (mut game, cell) = (scene("S.G F.# ..# ###"), Cell::new(0, 1));
    let mut shown: Vec<bool> = Vec::new();
    for _ in 0..260 {
        game.state.rabbit = Rabbit::standing_at(floor_of(Cell::ZERO), 3);
        wait(&mut game, 1);
        let is_shown = !matches!(game.crumble_state(cell), CrumbleState::Gone(_));
        assert_eq!((!is_in_air(&game), game.tile(cell) == Tile::Crumbling), (is_shown, is_shown));
        shown.push(is_shown);
    }
    shown.dedup();
    assert_eq!(shown, [true, false, true, false]);
}
