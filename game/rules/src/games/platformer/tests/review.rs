//! Traps, tight jumps, and what else the review says of a platformer level.

use super::*;
use crate::{
    Session,
    games::platformer::review::REVIEWER,
    solver::{prover::Verdict, review::Trap},
};

fn playable(grid: &str, more: &str) -> Playable {
    registry::playable(draft(grid, more)).unwrap()
}

fn traps(grid: &str, more: &str) -> Vec<Trap> {
    let level = playable(grid, more);
    let proof = registry::prove(&level, 1, &mut |_| true);
    assert_eq!(proof.verdict, Verdict::Beatable);
    let traps = (REVIEWER.traps)(&level, proof.run.as_ref(), &mut |_| true);
    for trap in &traps {
        let mut session = trap.run.start(&level);
        while let Some(input) = trap.run.next_input(&session) {
            session.tick(input);
        }
        assert!(is_trapped(&session), "{}", trap.reason);
    }
    traps
}

fn is_trapped(session: &Session) -> bool {
    registry::is_trapped(session, &mut |_| true)
}

/// Three tiles wide, between the start and the goal.
fn pit(depth: usize, bottom: &str) -> String {
    format!("S.........G {} ####{bottom}#### ###########", "####...#### ".repeat(depth - 1))
}

#[test]
fn a_pit_too_deep_to_jump_out_of_is_one_trap() {
    let [trap] = &traps(&pit(4, ".c."), "")[..] else { panic!("there is one trap") };
    assert_eq!(cell_at(trap.at).y, 4);
    assert!(trap.reason.ends_with("no jump leads out, and nothing hurts"), "{}", trap.reason);
    assert_eq!(traps(&pit(4, "..#"), "").len(), 0);
    assert_eq!(traps(&pit(12, ".#."), "").len(), 1);
}

#[test]
fn a_pit_with_any_way_to_win_or_lose_is_no_trap() {
    for (depth, bottom) in [(3, "..."), (5, ".*."), (6, "..^"), (6, "e..")] {
        assert_eq!(traps(&pit(depth, bottom), ""), [], "{bottom}");
    }
    assert_eq!(traps(&pit(6, "c.."), r#"settings: {"target_score": 100}"#), []);
    assert_eq!(traps(&pit(6, "c.."), r#"settings: {"target_score": 200}"#).len(), 1);
}

#[test]
fn a_pit_in_which_a_fall_can_be_repeated_is_no_trap() {
    let grid = format!("S.........G {} {} ###########", "####...#### ".repeat(5), "####H..#### ".repeat(4));
    assert_eq!(traps(&grid, "").len(), 1);
    assert_eq!(traps(&grid, r#"settings: {"safe_fall": 3}"#), []);
}

#[test]
fn a_key_spent_on_the_wrong_door_is_a_trap_unless_there_is_another() {
    let [trap] = &traps("############ c.D..S.k.D.G ############", "")[..] else {
        panic!("there is one trap")
    };
    assert!(trap.reason.contains("no key is left for the door at grid row 2, column 10"), "{}", trap.reason);
    assert_eq!(traps("############ k.D..S.k.D.G ############", ""), []);
}

#[test]
fn a_drop_to_a_door_is_a_trap_for_a_rabbit_that_has_left_the_key_behind() {
    let drop = "#########..#### ".repeat(5);
    let found = traps(&format!("############### k......S...#### {drop} #########...D.G ###############"), "");
    assert_eq!(found.iter().map(|trap| cell_at(trap.at).y).collect::<Vec<i32>>(), [7]);
}

#[test]
fn a_run_is_trapped_only_once_it_is_too_deep_to_get_back() {
    let mut session = Session::start(&playable(&pit(6, "..."), ""), 1);
    while !is_trapped(&session) {
        session.tick(Input::hold(RIGHT));
        assert!(session.ticks() < 120);
    }
    assert!(feet(session.game().unwrap()).y > 1.0);
}

fn tightest(gap: usize) -> Option<u32> {
    let level = playable(&format!("S.......{}..G ########{}###", ".".repeat(gap), ".".repeat(gap)), "");
    let win = registry::prove(&level, 1, &mut |_| true).run.unwrap();
    (REVIEWER.tight_jumps)(&win, &mut |_| true).first().map(|jump| jump.ticks)
}

/// On how many ticks of a full run a full jump gets over a gap.
fn take_offs(gap: usize) -> u32 {
    let wins = |run_up: &u32| {
        let mut game = scene(&format!("S.......{}..G ########{}###", ".".repeat(gap), ".".repeat(gap)));
        hold(&mut game, RIGHT, *run_up);
        hold(&mut game, RIGHT | JUMP, 120);
        game.status() == Status::Won
    };
    (30..90).filter(wins).count() as u32
}

#[test]
fn the_widest_gap_is_tight_by_as_many_ticks_as_trying_each_one_shows() {
    assert!((1..=8).contains(&take_offs(7)));
    assert_eq!([tightest(7), tightest(4)], [Some(take_offs(7)), None]);
}

#[test]
fn a_walled_off_goal_is_said_though_a_target_score_clears_the_level() {
    let unreachable = |grid: &str| {
        (REVIEWER.unreachable_goal)(&playable(grid, r#"settings: {"target_score": 100}"#), &mut |_| true)
    };
    assert_eq!(
        unreachable("....### S.c.#G# #######").unwrap(),
        "the goal at grid row 2, column 6 is walled off"
    );
    assert_eq!(unreachable("S.c..G ######"), None);
}

#[test]
fn the_score_bound_counts_the_carrots_and_hearts_in_reach() {
    let level = playable(".......### S.c+c.G#c# ##########", "");
    assert_eq!((REVIEWER.score_bound)(&level, &mut |_| true), Some(2 * 100 + 4 * 250));
}

#[test]
fn a_loss_is_placed_at_each_hit_and_at_the_gap_that_was_missed() {
    let mut session = Session::start(&playable("S..^..........G ########...#### ########...####", ""), 1);
    (0..600).for_each(|_| session.tick(Input::hold(RIGHT)));
    let places: Vec<Cell> = (REVIEWER.loss_places)(&session).into_iter().map(cell_at).collect();
    assert!(matches!(places[..], [Cell { x: 2..=3, y: 0 }, Cell { x: 8, y: 0 }]), "{places:?}");
}
