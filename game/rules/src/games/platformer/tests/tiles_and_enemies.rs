//! What a level is made of.

use super::*;
use crate::registry;

const STILL: &str = r#"settings: {"patrol_tiles": 0, "hop_tiles": 0}"#;

/// The corners of all the places that a scene's one enemy goes, in tiles.
fn range_of_enemy(grid: &str) -> (Vec2, Vec2) {
    let mut game = scene(grid);
    (0..900).fold((Vec2::MAX, Vec2::MIN), |(min, max), _| {
        wait(&mut game, 1);
        (min.min(enemy_places(&game)[0]), max.max(enemy_places(&game)[0]))
    })
}

#[test]
fn walkers_turn_at_walls_and_edges_hoppers_leap_and_flyers_cross_gaps() {
    let range = |enemy: char| range_of_enemy(&format!("SG....... ##....... ...#.{enemy}... ...####.."));
    let ((walked_from, walked_to), hopped, flown) = (range('e'), range('h'), range('w'));
    assert!(walked_from.abs_diff_eq(Vec2::new(4.5, walked_to.y), 0.05) && (walked_to.x - 6.5).abs() < 0.05);
    assert!((hopped.1.y - hopped.0.y - 2.0).abs() < 0.01 && hopped.1.x <= 6.5);
    assert!(flown.1.x > 8.4);
}

#[test]
fn enemies_hurt_from_above_and_from_both_sides() {
    for enemy in ["e", "h", "w"] {
        for (grid, buttons) in
            [("..S.G ..?.. #####", Buttons::NONE), ("S.?.G #####", RIGHT), ("G.?.S #####", LEFT)]
        {
            let events = hold(&mut scene_with(&grid.replace('?', enemy), STILL), buttons, 30);
            assert!(events.contains(&Event::Hurt(Damage::Enemy)), "{enemy} in {grid}");
        }
    }
}

#[test]
fn a_toadstools_cap_bounces_higher_than_a_jump_and_its_sides_hurt() {
    let mut game = scene_with("..S.G ..... ..m.. #####", STILL);
    hold_until(&mut game, Buttons::NONE, |game| game.events == [Event::Bounced(Enemy(0))]);
    hold_until(&mut game, Buttons::NONE, |game| game.state.rabbit.velocity.y >= 0.0);
    assert!(feet(&game).y < 3.0 - 5.0 && hearts(&game) == 3);
    assert!(hold(&mut scene_with("S.m.G #####", STILL), RIGHT, 30).contains(&Event::Hurt(Damage::Enemy)));
}

#[test]
fn a_plank_is_jumped_through_stood_on_and_dropped_through() {
    let mut game = scene("... =.. S.G ###");
    hold(&mut game, JUMP, 60);
    assert_eq!(feet(&game).y, 1.0);
    hold(&mut game, Buttons::DOWN, 60);
    assert_eq!(feet(&game).y, 3.0);
}

#[test]
fn a_spring_breaks_a_long_fall_and_throws_the_rabbit_six_tiles_up() {
    let mut game = cliff(14, "*");
    hold_until(&mut game, RIGHT, |game| matches!(game.events[..], [Event::Sprang(_)]));
    hold_until(&mut game, Buttons::NONE, |game| game.state.rabbit.velocity.y >= 0.0);
    assert!((6.0..7.0).contains(&(16.0 - feet(&game).y)) && hearts(&game) == 3);
}

#[test]
fn a_ladder_is_climbed_hung_on_stood_on_and_climbed_down() {
    let mut game = scene("..G .H# .H# .H# .H# SH# ###");
    hold(&mut game, RIGHT, 30);
    assert_eq!(hold(&mut game, Buttons::UP, 24), [], "Up does not jump here");
    let halfway = feet(&game);
    wait(&mut game, 60);
    assert_eq!((feet(&game), halfway.round().y, halfway.x), (halfway, 4.0, 1.5));
    hold(&mut game, Buttons::UP, 120);
    assert_eq!((feet(&game).y, game.state.rabbit.footing), (1.0, Footing::Ground));
    hold(&mut game, Buttons::DOWN, 120);
    assert_eq!((feet(&game).y, game.state.rabbit.footing), (6.0, Footing::Ground));
    hold(&mut game, Buttons::UP, 12);
    assert_eq!(hold(&mut game, JUMP, 1), [Event::Jumped]);
}

#[test]
fn a_key_opens_one_whole_door() {
    let mut game = scene("########## ...D..D... Sk.D..D..G ##########");
    hold(&mut game, RIGHT, 120);
    let doors = [(3, 1), (3, 2), (6, 2)].map(|cell| game.tile(cell.into()));
    assert_eq!((doors, game.state.keys), ([Tile::Air, Tile::Air, Tile::Door], 0));
    assert_eq!(game.state.rabbit.body().max.x, 6.0 * TILE);
}

#[test]
fn spare_hearts_are_taken_only_while_there_is_room() {
    let mut game = scene("S+++.G ######");
    hold(&mut game, RIGHT, 60);
    assert_eq!((hearts(&game), game.tile(Cell::new(3, 0))), (5, Tile::Heart));
}

#[test]
fn going_on_from_a_checkpoint_keeps_carrots_keys_and_open_doors_and_earns_no_heart_bonus() {
    let level = draft("SkkD!c+!c.....DG ##########...###", "");
    let mut game = Platformer::start(&level, 1);
    assert_eq!(game.level_from_checkpoint(&level), None);
    hold(&mut game, RIGHT, 200);
    assert_eq!(game.status(), Status::Lost);

    let onward = registry::playable(game.level_from_checkpoint(&level).unwrap()).unwrap();
    assert_eq!(onward.grid[0], "S...!.+!......DG");
    let mut game = Platformer::start(&onward, 1);
    assert_eq!((feet(&game).x, hearts(&game), game.state.keys, game.all_carrots()), (7.5, 3, 1, 2));
    hold(&mut game, RIGHT, 20);
    hold(&mut game, RIGHT | JUMP, 120);
    assert_eq!((game.status(), game.score()), (Status::Won, 200));
}

#[test]
fn a_checkpoint_counts_when_it_is_jumped_over() {
    let mut game = scene("S.!.......G ###########");
    assert!(hold(&mut game, RIGHT | JUMP, 50).contains(&Event::PassedCheckpoint(Cell::new(2, 0))));
}

#[test]
fn far_things_cost_the_state_nothing_and_are_activated_where_their_schedule_has_them() {
    let [mut short, mut long] = [10, 500].map(|blocks| {
        scene(&format!(
            "G{}. .{}. S{}. #{}#",
            ".c.w....".repeat(blocks),
            "........".repeat(blocks),
            "........".repeat(blocks),
            "########".repeat(blocks)
        ))
    });
    assert_eq!(short.snapshot(), long.snapshot());
    hold(&mut long, RIGHT, 3_000);
    assert!(feet(&long).x > 400.0 && (7..12).contains(&long.state.entities.len()));
    for (enemy, position) in long.state.entities.query_mut::<(&Enemy, &Position)>() {
        assert_eq!(position.now, long.map.patrols[enemy.0 as usize].position(3_000));
    }
    wait(&mut short, 1);
    assert_eq!(short.state.entities.len(), 5);
}

#[test]
fn mistakes_in_a_level_are_named_with_their_place() {
    let more = r#"settings: {"start_checkpoint": 2}, pieces: [(kind: "platform", at: (900, 0))]"#;
    let problems = registry::problems(&draft("S.e!DG .....#", more));
    let found: Vec<String> =
        problems.0.iter().map(|problem| format!("{}: {}", problem.place, problem.cause)).collect();
    let expected = [
        "setting `start_checkpoint`: there is no checkpoint 2",
        "grid row 1, column 3: this enemy has no floor within 8 rows, and is left out",
        "grid row 1, column 1: the rabbit starts over a pit",
        "grid row 1, column 4: this checkpoint stands on nothing",
        "grid row 1, column 5: no key opens this door",
        "piece 1: it lies outside the grid",
    ];
    assert_eq!((found, problems.errors().count()), (expected.map(String::from).to_vec(), 1));
}
