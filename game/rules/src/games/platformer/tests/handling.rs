//! How the rabbit handles.

use super::*;

/// Whether any moment of take-off gets a running jump across a gap.
fn clears_gap(tiles: usize) -> bool {
    let grid = format!("S.......{}G ########{}#", ".".repeat(tiles), ".".repeat(tiles));
    (30..80).any(|run_up| {
        let mut game = scene(&grid);
        hold(&mut game, RIGHT, run_up);
        hold(&mut game, RIGHT | JUMP, 200);
        game.status() == Status::Won && feet(&game).y <= 1.0
    })
}

fn climbs_wall(tiles: usize) -> bool {
    (1..40).any(|run_up| {
        let mut game = scene(&format!("......G {} S...### #######", "....### ".repeat(tiles - 1)));
        hold(&mut game, RIGHT, run_up);
        hold(&mut game, RIGHT | JUMP, 120).contains(&Event::Won)
    })
}

#[test]
fn a_full_jump_climbs_three_tiles_and_not_four() {
    assert_eq!([3, 4].map(climbs_wall), [true, false]);
}

#[test]
fn a_running_jump_clears_a_gap_of_five_and_not_of_nine() {
    assert_eq!([5, 9].map(clears_gap), [true, false]);
}

#[test]
fn a_fall_of_eight_tiles_is_safe_even_if_it_begins_with_a_jump() {
    for buttons in [RIGHT, RIGHT | JUMP] {
        let mut game = scene(&format!("S......... {} #G........ ##########", "#......... ".repeat(7)));
        hold(&mut game, buttons, 120);
        assert_eq!((hearts(&game), feet(&game).y), (3, 9.0));
    }
}

#[test]
fn the_sides_of_the_map_are_walls_at_any_height() {
    let mut game = scene(".S.. #### G...");
    hold(&mut game, LEFT | JUMP, 30);
    assert_eq!(game.state.rabbit.body().min.x, 0.0);
    hold(&mut game, RIGHT | JUMP, 90);
    assert_eq!(game.state.rabbit.body().max.x, 4.0 * TILE);
}

#[test]
fn a_run_builds_to_full_speed_in_a_quarter_of_a_second() {
    let ticks = hold_until(&mut scene(FLAT), RIGHT, |game| {
        game.state.rabbit.velocity.x > game.tuning.run_speed - 0.1
    });
    assert_eq!(ticks, 15);
}

#[test]
fn there_is_less_control_in_the_air() {
    let [on_ground, in_air] = [Buttons::NONE, JUMP].map(|jump| {
        let mut game = scene(FLAT);
        hold(&mut game, jump, 1);
        hold(&mut game, RIGHT, 8);
        game.state.rabbit.velocity.x
    });
    assert!((in_air / on_ground - 0.65).abs() < 0.001);
}

#[test]
fn a_jump_still_works_for_a_tenth_of_a_second_after_an_edge() {
    let jumps_in = |tick: u32| {
        let mut game = scene("S.......G ##....... ......... .........");
        hold_until(&mut game, RIGHT, is_in_air);
        wait(&mut game, tick - 1);
        hold(&mut game, JUMP, 1) == [Event::Jumped]
    };
    assert_eq!([1, 6, 7].map(jumps_in), [true, true, false]);
}

#[test]
fn a_jump_that_is_pressed_up_to_five_ticks_early_is_made_on_landing() {
    const DROP: &str = "S.G ... ... ... ###";
    let ticks_to_land = hold_until(&mut scene(DROP), Buttons::NONE, |game| !is_in_air(game));
    let jumps_if_early_by = |ticks: u32| {
        let mut game = scene(DROP);
        wait(&mut game, ticks_to_land - ticks);
        hold(&mut game, JUMP, 20).contains(&Event::Jumped)
    };
    assert_eq!([1, 5, 6].map(jumps_if_early_by), [true, true, false]);
}

#[test]
fn the_longer_the_key_is_held_the_higher_the_jump() {
    let heights = [1, 5, 10, 600].map(|ticks| jump_height(JUMP, ticks));
    assert!(heights[0] < 1.5 && heights.is_sorted_by(|a, b| a + 0.4 < *b), "{heights:?}");
}

#[test]
fn gravity_is_halved_at_the_top_of_a_held_jump() {
    let pull_after = |ticks: u32| {
        let mut game = scene(FLAT);
        hold(&mut game, JUMP, ticks);
        let before = game.state.rabbit.velocity.y;
        game.tick(Input::hold(JUMP));
        game.state.rabbit.velocity.y - before
    };
    assert!((pull_after(20) / pull_after(5) - 0.5).abs() < 0.001);
}

#[test]
fn a_head_that_only_clips_a_corner_is_moved_round_it() {
    let rises_past = |overlap: f32| {
        let mut game = scene("....G .#.#. ..... ..S.. #####");
        game.state.rabbit.feet.now.x += overlap + overlap.signum() * 10.0;
        hold(&mut game, JUMP, 20);
        feet(&game).y < 2.0
    };
    assert_eq!([-13.0, -12.0, 12.0, 13.0].map(rises_past), [false, true, true, false]);
}

#[test]
fn jumping_again_and_again_does_not_keep_the_rabbit_out_of_a_low_passage() {
    let mut game = scene(".#### S...G #####");
    for _ in 0..200 {
        hold(&mut game, RIGHT | JUMP, 1);
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn feet_that_only_just_miss_a_ledge_land_on_it() {
    let mut game = scene("S.......G ####.####");
    hold(&mut game, RIGHT, 90);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn what_can_be_hurt_is_smaller_than_the_body() {
    let mut game = scene_with("S.e.G #####", r#"settings: {"walker_speed": 0}"#);
    let near_side = enemy_places(&game)[0].x * TILE - enemies::RADIUS;
    game.state.rabbit.feet.now.x += near_side + 3.0 - game.state.rabbit.body().max.x;
    assert_eq!(wait(&mut game, 5), []);
    game.state.rabbit.feet.now.x += 2.0;
    assert_eq!(wait(&mut game, 1), [Event::Hurt(Damage::Enemy)]);
}

#[test]
fn a_hit_is_followed_by_a_moment_of_safety() {
    let mut game = scene("#S#G #^## ####");
    hold_until(&mut game, Buttons::NONE, is_hurt);
    assert_eq!(hold_until(&mut game, Buttons::NONE, is_hurt), 90);
    assert_eq!((hearts(&game), game.state.rabbit.hurt_by), (1, Some(Damage::Spikes)));
}
