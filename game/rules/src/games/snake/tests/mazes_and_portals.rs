//! Mazes, portals, steering by mouse, and what validation says.

use super::*;
use crate::{geometry::FIELD, registry, solver::bot::Skill};

fn problems(settings: &str, grid: &str) -> Vec<String> {
    let found = registry::problems(&draft(settings, grid)).0;
    found
        .iter()
        .map(|problem| format!("{:?} {}: {}", problem.severity, problem.place, problem.cause))
        .collect()
}

#[test]
fn a_level_that_sets_apples_has_its_own_goal_and_speed_and_no_menu() {
    let game = start(r#""apples": 7, "speed": 3"#, OPEN);
    assert!(matches!(game.state.phase, Phase::Ready(_)));
    assert_eq!(game.state.params, DifficultyParams { goal: Some(7), speed: 3.0 });
}

#[test]
fn the_bot_plays_a_level_with_a_menu_on_normal() {
    let session = registry::play_bot(&registry::playable(draft("", OPEN)).unwrap(), 1, Skill::EXPERT, 10_000);
    assert_eq!((session.status(), session.score()), (Status::Won, 150));
}

#[test]
fn the_snake_waits_a_moment_and_sets_off_by_the_last_key_pressed() {
    let mut game = start(r#""apples": 7"#, OPEN);
    press(&mut game, Up);
    press(&mut game, Down);
    (0..100).for_each(|_| game.tick(Input::IDLE));
    assert_eq!(cells(&game)[0], (2, 2));
    steps(&mut game, 1);
    assert_eq!(cells(&game)[0], (2, 3));
}

#[test]
fn a_long_snake_starts_bent_round_the_walls() {
    assert_eq!(cells(&scene_with(r#""start_length": 4"#, ".S. ...")), [(1, 0), (0, 0), (0, 1), (1, 1)]);
}

#[test]
fn the_head_may_follow_the_tail_into_its_cell() {
    let mut game = scene("..Sa .... ....");
    go(&mut game, &[Right, Down, Left, Up, Right, Down]);
    assert_eq!((game.status(), cells(&game).len()), (Status::Playing, 4));
}

#[test]
fn the_edge_of_the_grid_is_a_wall() {
    let mut game = scene(OPEN);
    go(&mut game, &[Up, Up, Up]);
    assert_eq!(obstacle(&game), Some(Obstacle::Wall));
}

#[test]
fn a_portal_leads_to_its_twin_and_the_snake_keeps_its_heading() {
    let mut game = scene("..S1# ##### 1....");
    steps(&mut game, 1);
    assert_eq!(game.events, [Event::Warped { from: Cell::new(3, 0), to: Cell::new(0, 2) }]);
    steps(&mut game, 1);
    assert_eq!(cells(&game), [(1, 2), (0, 2), (2, 0)]);
}

#[test]
fn both_ends_of_a_portal_are_blocked_while_the_body_passes_through() {
    let mut game = scene_with(r#""start_length": 5"#, "....S1#1. #######..");
    go(&mut game, &[Right, Right, Down, Left, Up]);
    assert_eq!(obstacle(&game), Some(Obstacle::Body));
}

#[test]
fn the_mouse_leads_along_a_wall_to_the_gap_in_it() {
    let mut game = scene("...... #####. ..S...");
    let mouse = mouse_on(&game, 2, 0);
    steps_with(&mut game, 8, mouse);
    assert_eq!((game.status(), cells(&game)[0]), (Status::Playing, (2, 0)));
}

#[test]
fn a_mouse_beyond_a_wall_leads_into_it() {
    let mut game = scene("...... ..S.#. ......");
    let mouse = mouse_on(&game, 5, 1);
    steps_with(&mut game, 2, mouse);
    assert_eq!(obstacle(&game), Some(Obstacle::Wall));
}

#[test]
fn a_win_under_par_earns_a_bonus_and_a_loss_does_not() {
    for (apples, score) in [(2, 20 + 5 * 30), (3, 20)] {
        let mut game = scene_with(r#""par_seconds": 30"#, "..Saa");
        game.state.params.goal = Some(apples);
        steps(&mut game, 3);
        assert_eq!(game.score(), score);
    }
}

#[test]
fn apples_grow_only_on_floor_that_the_snake_can_reach() {
    let game = start(r#""apples_at_once": 99"#, "..S.1#..#1.");
    assert!(game.state.apples.keys().map(|cell| cell.column).eq([3, 10]));
}

#[test]
fn the_largest_grids_keep_the_head_in_sight_and_the_snapshot_small() {
    for (width, height) in [(4_096, 256), (256, 4_096), (1_024, 1_024)] {
        let grid = format!("{} ", ".".repeat(width)).repeat(height - 1) + &".".repeat(width - 2) + "S.";
        let game = start("", &grid);
        let head = game.state.body.head().cell;
        let on_field = game.layout.origin(head.center()) + head.center() * game.layout.cell;
        assert!(game.layout.scrolls() && FIELD.contains(on_field));
        assert_eq!(game.layout.cell_under(on_field, head.center()), head);
        assert!(postcard::to_stdvec(&game.state).unwrap().len() < 200);
    }
}

#[test]
fn a_lone_portal_and_a_board_with_no_room_are_errors() {
    assert_eq!(problems("", "..S. ..2."), ["Error grid row 2, column 3: the square portal leads nowhere"]);
    assert_eq!(problems("", "S"), ["Error grid row 1, column 1: the snake has no room for an apple"]);
}

#[test]
fn too_high_a_goal_a_wall_ahead_lost_floor_and_a_dead_end_are_warnings() {
    assert_eq!(
        problems(r#""apples": 9"#, "..S#. ....#"),
        [
            "Warning setting `apples`: the board is full, and so won, after 4 apples",
            "Warning grid row 1, column 3: the snake starts facing a wall",
            "Warning grid row 1, column 5: the snake cannot reach this floor, so no apple grows on it",
            "Warning grid row 2, column 4: a snake that eats an apple in this dead end cannot leave",
        ]
    );
}
