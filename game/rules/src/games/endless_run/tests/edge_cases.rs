//! Faults that games of this kind are prone to.

use super::*;
use crate::games::survival::MOST_IN_THE_AIR;

#[test]
fn a_shuriken_too_fast_to_be_seen_on_him_still_strikes() {
    let mut game = scene(NO_ROCK, &["N"]);
    shurikens::add(&mut game.state.entities, Pattern::Single, Vec2::new(40.0, 0.0), Vec2::Y * 60_000.0);
    wait(&mut game, 1);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn the_rock_does_not_strike_on_its_way_back() {
    let mut game = scene("", &["N"]);
    game.state.entities.query_mut::<&mut Rock>().into_iter().for_each(|rock| rock.rolled = 1_358.0);
    assert_eq!(wait(&mut game, 1), [(1, Event::RockReturned)]);
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    let events = hold(&mut scene(NO_ROCK, &["N"]), Buttons::UP, 49);
    assert_eq!(events, [(1, Event::Jumped), (48, Event::Landed), (49, Event::Jumped)]);
}

#[test]
fn a_hit_pays_no_bonus_and_beats_the_clock() {
    let mut game = scene(r#""rocks": 0, "near_miss_points": 10, "survive_seconds": 0.35"#, &["*", ".", "N"]);
    assert!(matches!(wait(&mut game, 60)[..], [(20, Event::Struck { .. })]));
    assert_eq!((game.status(), game.score()), (Status::Lost, 3));
}

#[test]
fn the_air_holds_only_so_many() {
    let walls = r#"(kind: "wall", at: (640, 0), settings: {"interval_seconds": 0.2}),"#.repeat(200);
    let mut game = start("", &walls);
    wait(&mut game, 60);
    assert!((MOST_IN_THE_AIR..MOST_IN_THE_AIR + 25).contains(&shurikens_of(&game).len()));
}
