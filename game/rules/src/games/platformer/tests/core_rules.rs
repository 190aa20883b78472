//! What the platformer must do.

use super::*;

#[test]
fn the_rabbit_picks_each_carrot_once_on_its_way_through_a_long_level() {
    let mut game = scene(&format!("S{}G {}", "..c..".repeat(40), "#".repeat(202)));
    hold_until(&mut game, RIGHT, |game| game.state.carrots == 2);
    hold(&mut game, LEFT, 120);
    assert_eq!((game.state.carrots, game.score(), game.tile(Cell::new(3, 0))), (2, 200, Tile::Air));
    hold(&mut game, RIGHT, 2_000);
    assert_eq!((game.state.carrots, game.all_carrots()), (40, 40));
}

#[test]
fn holding_left_or_right_accelerates() {
    for (button, way) in [(LEFT, -1.0), (RIGHT, 1.0)] {
        let mut game = scene("....S....G ##########");
        let steps = [(); 10].map(|()| {
            hold(&mut game, button, 1);
            (game.state.rabbit.feet.now.x - game.state.rabbit.feet.before.x) * way
        });
        assert!(steps[0] > 0.0 && steps.is_sorted_by(|a, b| a < b), "{steps:?}");
    }
}

#[test]
fn up_or_space_jumps_to_a_limited_height() {
    assert_eq!(jump_height(Buttons::UP, 600), jump_height(JUMP, 600));
    assert!((3.0..4.0).contains(&jump_height(JUMP, 600)));
    let jumps = hold(&mut scene(FLAT), JUMP, 600).into_iter().filter(|&event| event == Event::Jumped);
    assert_eq!(jumps.count(), 1, "a key that stays down jumps once");
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    for ticks_in_air in 1..35 {
        let mut game = scene(FLAT);
        hold(&mut game, JUMP, ticks_in_air);
        assert_eq!(hold(&mut game, Buttons::UP, 3), [], "after {ticks_in_air} ticks");
    }
}

#[test]
fn touching_an_enemy_costs_one_heart() {
    let mut game = scene("S....e...G ##########");
    hold_until(&mut game, RIGHT, is_hurt);
    assert_eq!((hearts(&game), game.status()), (2, Status::Playing));
}

#[test]
fn landing_from_too_high_costs_one_heart() {
    let mut game = cliff(9, ".");
    assert!(hold(&mut game, RIGHT, 120).contains(&Event::Hurt(Damage::Fall)));
    assert_eq!((hearts(&game), feet(&game).y), (2, 11.0));
}

#[test]
fn falling_out_of_the_map_takes_every_heart() {
    let mut game = scene("S.......G #.......#");
    hold(&mut game, RIGHT, 120);
    assert_eq!((hearts(&game), game.status()), (0, Status::Lost));
}

#[test]
fn with_no_hearts_left_the_game_is_over() {
    let mut game = scene("#Sw#G #####");
    let hits = wait(&mut game, 1_200).into_iter().filter(|&event| event == Event::Hurt(Damage::Enemy));
    assert_eq!((hits.count(), hearts(&game), game.status()), (3, 0, Status::Lost));
}

#[test]
fn a_falling_platform_shakes_and_cracks_and_then_drops() {
    let (mut game, cell) = (scene("S.G F.# ..# ###"), Cell::new(0, 1));
    assert_eq!(wait(&mut game, 19), [Event::Cracked(cell)]);
    assert_eq!((game.crumble_state(cell), feet(&game).y), (CrumbleState::Cracking(0.5), 1.0));
    assert_eq!(wait(&mut game, 18), [Event::Dropped(cell)]);
    wait(&mut game, 30);
    let debris = game.state.entities.query_mut::<(&Debris, &Position)>().into_iter().next().unwrap().1.now;
    assert!(debris.y > area_of(cell).max.y && feet(&game).y == 3.0);
}

#[test]
fn reaching_the_goal_wins_and_the_hearts_that_are_left_score() {
    let mut game = scene("S.c.G #####");
    assert_eq!(hold(&mut game, RIGHT, 60).last(), Some(&Event::Won));
    assert_eq!((game.status(), game.score()), (Status::Won, 100 + 3 * 250));
}
