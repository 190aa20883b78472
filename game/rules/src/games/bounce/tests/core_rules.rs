//! What the game must do under default settings.

use super::*;
use crate::{Buttons, TICK_SECONDS};

#[test]
fn the_mouse_moves_the_trampoline_sideways_only() {
    let mut game = classic();
    for (pointer, x) in [((300.0, 20.0), 300.0), ((900.0, 700.0), 900.0), ((-50.0, 300.0), 124.0)] {
        game.tick(Input::hold(Buttons::UP).pointing_at(pointer.into()));
        assert_eq!(game.state.trampoline.position.now, Vec2::new(x, BED_Y));
    }
}

#[test]
fn on_start_the_ninja_begins_to_fall() {
    let mut game = classic();
    let start = flight(&game).at;
    game.tick(Input::IDLE);
    assert!(flight(&game).at.y > start.y);
    assert_eq!(flight(&game).at.x, start.x);
}

#[test]
fn from_the_trampoline_he_rises_and_falls_in_a_parabola() {
    let mut game = thrown(classic(), (200.0, 500.0), (0.0, 0.0));
    game.tick(Input::mouse_at(130.0));
    wait_for(&mut game, is_bounce);
    let mut steps: Vec<Vec2> = Vec::new();
    while game.status() == Status::Playing {
        game.tick(Input::IDLE);
        let (position, _) = game.ninja();
        steps.push(position.now - position.before);
    }
    assert!(steps[0].y < 0.0 && steps[0].x > 0.0 && steps[steps.len() - 1].y > 0.0);
    // Only on a parabola does every step differ from the last by the same amount, straight down.
    let pull = Vec2::Y * game.tuning.gravity * TICK_SECONDS * TICK_SECONDS;
    assert!(steps.windows(2).all(|pair| (pair[1] - pair[0]).abs_diff_eq(pull, 0.001)));
}

#[test]
fn he_bounces_off_the_left_right_and_top_walls() {
    assert_eq!(rebound(thrown(classic(), (100.0, 300.0), (-500.0, 0.0))).x.round(), 500.0);
    assert_eq!(rebound(thrown(classic(), (1180.0, 300.0), (500.0, 0.0))).x.round(), -500.0);
    // A landing in the middle of the bed is enough to take him to the top.
    let mut game = classic();
    let Event::Rebounded { rebound, .. } = wait_for(&mut game, is_rebound) else { unreachable!() };
    assert_eq!((rebound.at.y.round(), rebound.normal.round()), (TENT.min.y, Vec2::Y));
    assert!(flight(&game).velocity.y > 0.0);
}

#[test]
fn the_game_is_over_when_he_falls_below_the_trampoline() {
    let mut game = classic();
    while flight(&game).at.y - RADIUS <= BED_Y {
        assert_eq!(game.status(), Status::Playing);
        game.tick(Input::mouse_at(200.0));
    }
    assert_eq!((game.status(), game.score()), (Status::Lost, 0));
}
