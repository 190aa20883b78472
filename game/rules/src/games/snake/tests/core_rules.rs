//! The basic rules, under default settings. The freeze, the font and the buttons are tested with the screens.

use super::*;

#[test]
fn keys_steer_up_down_left_and_right_and_the_body_follows_the_head() {
    let mut game = scene(OPEN);
    go(&mut game, &[Right, Up, Up]);
    assert_eq!(cells(&game), [(3, 0), (3, 1), (3, 2)]);
    go(&mut game, &[Left, Down]);
    assert_eq!(cells(&game), [(2, 1), (2, 0), (3, 0)]);
}

#[test]
fn the_mouse_leads_the_snake_to_any_cell() {
    for (column, row) in (0..9).flat_map(|column| (0..5).map(move |row| (column, row))) {
        let mut game = scene(OPEN);
        let mouse = mouse_on(&game, column, row);
        let has_arrived = (0..12).any(|_| {
            steps_with(&mut game, 1, mouse);
            cells(&game)[0] == (column, row)
        });
        assert!(has_arrived, "column {column}, row {row}");
    }
}

#[test]
fn several_apples_lie_on_the_board_at_once() {
    assert_eq!(start("", OPEN).state.apples.len(), 4);
}

#[test]
fn an_eaten_apple_reappears_elsewhere_adds_a_segment_and_scores_ten_from_zero() {
    let mut game = start("", &format!("..S{}", ".".repeat(20)));
    let first = *game.state.apples.keys().next().unwrap();
    choose(&mut game, Difficulty::Normal);
    steps(&mut game, first.column as usize - 3);
    assert_eq!((game.score(), cells(&game).len()), (0, 3));
    steps(&mut game, 1);
    assert_eq!((game.score(), cells(&game).len(), game.state.apples.len()), (10, 4, 4));
    assert!(game.state.body.cells().all(|cell| !game.state.apples.contains_key(&cell)));
}

#[test]
fn a_wall_kills_the_snake() {
    let mut game = scene("..S.#.");
    steps(&mut game, 2);
    assert_eq!((game.status(), obstacle(&game)), (Status::Lost, Some(Obstacle::Wall)));
    assert_eq!(cells(&game)[0], (3, 0));
}

#[test]
fn its_own_body_kills_the_snake() {
    let mut game = scene("..Saa. ......");
    go(&mut game, &[Right, Right, Down, Left, Up]);
    assert_eq!((game.status(), obstacle(&game)), (Status::Lost, Some(Obstacle::Body)));
}

#[test]
fn the_timer_counts_the_seconds_since_the_snake_set_off() {
    let mut game = feast(60);
    (0..500).for_each(|_| game.tick(Input::IDLE));
    choose(&mut game, Difficulty::Hard);
    assert_eq!(game.seconds(), 0);
    steps(&mut game, 35);
    assert_eq!(game.seconds(), 3);
}

#[test]
fn five_fifteen_and_fifty_apples_win_easy_normal_and_hard_and_each_is_faster_than_the_last() {
    let paces =
        [(Difficulty::Easy, 5), (Difficulty::Normal, 15), (Difficulty::Hard, 50)].map(|(chosen, goal)| {
            let mut game = feast(60);
            choose(&mut game, chosen);
            steps(&mut game, goal - 1);
            assert_eq!(game.status(), Status::Playing);
            steps(&mut game, 1);
            assert_eq!((game.status(), game.score()), (Status::Won, 10 * goal as u32));
            game.state.timer / (goal as u32 - 1)
        });
    assert!(paces[0] > paces[1] && paces[1] > paces[2], "ticks a step: {paces:?}");
}

#[test]
fn infinite_runs_at_the_speed_that_the_player_sets_until_the_board_is_full() {
    for speed in [1, 7, 20] {
        let mut game = feast(141);
        choose(&mut game, Difficulty::Infinite(speed));
        steps(&mut game, 140);
        assert_eq!(game.status(), Status::Playing);
        steps(&mut game, 1);
        assert_eq!((game.status(), game.score()), (Status::Won, 1_410));
        assert!(game.state.timer.abs_diff(140 * TICKS_PER_SECOND / speed) <= 1);
    }
}

#[test]
fn the_difficulty_is_chosen_once() {
    let mut game = feast(60);
    game.tick(Input::choose(999));
    assert_eq!(game.state.phase, Phase::Choosing);
    choose(&mut game, Difficulty::Hard);
    choose(&mut game, Difficulty::Easy);
    assert_eq!(game.state.params.goal, Some(50));
}
