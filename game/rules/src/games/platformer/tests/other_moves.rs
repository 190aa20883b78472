//! The search, the bots and the bound, with each thing that changes how the rabbit moves.

use super::*;
use crate::solver::{bot::Skill, prover::Verdict};

const ROPE: &str = r#"pieces: [(kind: "rope", at: (384, 24))]"#;
const ZIP_LINE: &str = r#"pieces: [(kind: "zip_line", at: (120, -30), points: [(900, 110)])]"#;
const CANNON: &str = r#"pieces: [(kind: "cannon", at: (168, 380), settings: {"sweep": 60, "range": 12})]"#;
const BOSSES: &str = r#"pieces: [
    (kind: "boss", at: (400, 336), points: [(-250, -150)], settings: {"attack": "drop"}),
    (kind: "boss", at: (700, 336), points: [(-400, -120)], settings: {"attack": "ring"}),
]"#;

/// Levels that are won only by way of one thing. Each comes with that thing's symbol and what takes its place in a
/// level that lacks it, or with nothing if it is a piece or a setting.
pub(super) fn scenes() -> Vec<(&'static str, String, &'static str)> {
    let rows =
        |parts: &[(&str, usize)]| parts.iter().map(|(row, count)| format!("{row} ").repeat(*count)).collect();
    let chasm = "####.................";
    vec![
        (
            "d.",
            rows(&[
                ("S.d..................", 1),
                (chasm, 3),
                ("####................G ####..............###", 1),
            ]),
            "",
        ),
        (">.", rows(&[("....>>>>>>>>>...", 4), ("S...>>>>>>>>>..G ####.........###", 1)]), ""),
        ("A.", rows(&[("...AA.G", 1), ("...AA##", 7), ("S..AA## #######", 1)]), ""),
        ("%#", rows(&[("########### S..%%%%%### ####%%%%### #######%### G..%%%%%### ###########", 1)]), ""),
        ("%#", rows(&[("......G", 1), (".....##", 3), ("S....##", 1), ("##%%%##", 2), ("#######", 1)]), ""),
        (
            "~.",
            rows(&[("....###.... S...###...G", 1), ("##~~###~~##", 3), ("##~~~~~~~## ###########", 1)]),
            "",
        ),
        ("O.", rows(&[(".........G", 1), ("........##", 7), ("S..O....## ##########", 1)]), ""),
        ("T.", rows(&[("############## ......R....B.. T.S...R.T..B.G ##############", 1)]), ""),
        ("M#", rows(&[("....G", 1), ("...M#", 9), ("S..M# #####", 1)]), ""),
        ("I#", rows(&[("S........................G IIIIIIIIIIIIII.........###", 1)]), ""),
        ("]#", rows(&[("S.................G ]]]]]]].........###", 1)]), ""),
        (
            "",
            rows(&[("S.......................G ###..RR..BB..BB..BB..####", 1)]),
            r#"settings: {"swap_seconds": 1.5}"#,
        ),
        ("", rows(&[("................", 6), ("S..............G ##............##", 1)]), ROPE),
        (
            "",
            rows(&[(
                "S....................... ###..................... .......................G .....................###",
                1,
            )]),
            ZIP_LINE,
        ),
        (
            "",
            rows(&[
                ("..............G .............##", 1),
                ("...............", 6),
                ("S.............. ####...........", 1),
            ]),
            CANNON,
        ),
    ]
}

fn playable(grid: &str, more: &str) -> Playable {
    registry::playable(draft(grid, more)).unwrap()
}

fn verdict(level: &Playable) -> Verdict {
    registry::prove(level, 1, &mut |progress| progress.ticks < 500_000).verdict
}

fn assert_prover_and_bot_win(level: &Playable) {
    let status = registry::play_bot(level, 1, Skill::EXPERT, 3_600).status();
    assert_eq!((verdict(level), status), (Verdict::Beatable, Status::Won), "{:#?}", level.grid);
}

#[test]
fn the_prover_and_the_bot_use_each_thing() {
    scenes().into_iter().for_each(|(_, grid, more)| assert_prover_and_bot_win(&playable(&grid, more)));
}

#[test]
fn without_its_thing_each_scene_is_unbeatable() {
    for (swap, grid, _) in scenes() {
        let grid =
            swap.split_at_checked(1).map_or(grid.clone(), |(thing, instead)| grid.replace(thing, instead));
        assert_eq!(verdict(&playable(&grid, "")), Verdict::Unbeatable, "{grid}");
    }
}

#[test]
fn a_wall_that_no_thing_gets_over_is_unbeatable_with_that_thing_before_it() {
    for (thing, floor) in
        [('d', '#'), ('O', '#'), ('A', '#'), ('T', '#'), ('.', '%'), ('.', '~'), ('.', 'I'), ('.', ']')]
    {
        let grid =
            format!(".......G {} S.{thing}...## ##{floor}{floor}#### ########", "......## ".repeat(14));
        assert_eq!(verdict(&playable(&grid, "")), Verdict::Unbeatable, "{grid}");
    }
}

#[test]
fn they_beat_each_round_of_a_boss_to_open_its_gate() {
    let grid = format!(
        "#################### {} S................X.G ####################",
        ".................X.. ".repeat(5)
    );
    assert_prover_and_bot_win(&playable(&grid, BOSSES));
    let out_of_reach = r#"pieces: [(kind: "boss", at: (400, -200))]"#;
    assert_eq!(verdict(&playable(&grid, out_of_reach)), Verdict::Unbeatable);
}

#[test]
fn they_outrun_a_chaser_and_no_pit_before_one_is_a_trap() {
    let chaser = r#"pieces: [(kind: "chaser", at: (-100, 0), points: [(1400, 0)], settings: {"speed": 6})]"#;
    let pit = "##########...############### ".repeat(5);
    let grid = format!("S.......e............c.....G {pit} ############################");
    assert_prover_and_bot_win(&playable(&grid, chaser));
    let traps = |more: &str| (SOLVER.reviewer.traps)(&playable(&grid, more), None, &mut |_| true).len();
    assert_eq!([traps(chaser), traps("")], [0, 1]);
}

#[test]
fn a_pit_with_moss_a_bubble_or_an_updraft_in_it_is_no_trap() {
    let traps = |row: &str| {
        let grid = format!("S.........G {} ###########", format!("###{row}#### ").repeat(6));
        (SOLVER.reviewer.traps)(&playable(&grid, ""), None, &mut |_| true).len()
    };
    assert_eq!(["#...", "M...", "#O..", "#A..", "I..."].map(traps), [1, 0, 0, 0, 1]);
}

#[test]
fn a_run_for_a_score_takes_the_golden_carrot_behind_a_false_wall() {
    let level = playable("####...... $???.S...G ##########", "");
    let golden_carrots = |least_score: u32| {
        let session = registry::prove_score(&level, 1, least_score, &mut |_| true).run.unwrap().run();
        session.game::<Platformer>().unwrap().state.golden_carrots
    };
    assert_eq!([golden_carrots(0), golden_carrots(1)], [0, 1]);
}
