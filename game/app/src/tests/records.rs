//! When scores and medals are earned, and what they outlast.

use std::path::Path;

use fairground_platform::desktop::Disk;
use fairground_rules::Status;
use fairground_storage::files;
use fairground_ui::input::{
    Action::{Back, Confirm, Left, Previous, Restart, Right},
    Device,
};
use tempfile::tempdir;

use super::{AppTester, files_in, own_level, start_screen};
use crate::{progress::Record, screens};

/// Ten points a second, and nothing that could end it.
pub(super) const ENDLESS: &str = r#"(format: 1, game: "endless-run", name: "Calm", settings: {
    "rocks": 0, "from_seconds": 3600, "target_score": 10, "two_star_score": 20, "three_star_score": 30})"#;

fn record_on_disk(home: &Path) -> Record {
    AppTester::launch(home, screens::menu()).only_record()
}

#[test]
fn each_medal_of_an_endless_level_is_on_disk_as_soon_as_it_is_earned() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(ENDLESS));
    tester.press(&[Confirm]);
    for medals in 1..=3 {
        tester.wait(1.05);
        assert_eq!(record_on_disk(home.path()).medals, medals);
    }
}

#[test]
fn a_run_past_its_target_keeps_its_score_and_replay_through_a_restart_a_rewind_finish_or_quitting() {
    let ways_out: [fn(&mut AppTester); 5] = [
        |tester| tester.press(&[Restart]),
        |tester| tester.press(&[Back, Restart]),
        |tester| tester.press(&[Back, Previous, Confirm, Back]),
        |tester| tester.rewind(2.0),
        |_| (),
    ];
    for way_out in ways_out {
        let home = tempdir().unwrap();
        let mut tester = AppTester::launch(home.path(), start_screen(ENDLESS));
        tester.press(&[Confirm]);
        tester.wait(5.0);
        way_out(&mut tester);
        tester.quit();
        let record = record_on_disk(home.path());
        assert!(matches!(record, Record { score: 50.., medals: 3, is_helped: false }), "{record:?}");
        let best =
            files::read_replay(&Disk::default(), &files_in(&home.path().join("best-runs"))[0]).unwrap();
        assert_eq!(best.outcome().score, record.score);
    }
}

#[test]
fn a_target_score_clears_a_level_whose_goal_is_walled_off_and_finish_ends_the_run() {
    let home = tempdir().unwrap();
    let level = r#"(format: 1, game: "platformer", name: "Walled", settings: {"target_score": 200},
        grid: ["Sc.c.#G", "======="])"#;
    let mut tester = AppTester::launch(home.path(), start_screen(level));
    tester.press(&[Confirm]);
    tester.hold(Device::Keyboard, &[Right], 2.0);
    assert_eq!(record_on_disk(home.path()), Record { score: 200, medals: 3, is_helped: false });
    tester.press(&[Back, Previous, Confirm]);
    assert_eq!(tester.app.screen_name().unwrap(), "platformer/ending");
    assert_eq!(tester.quit().outcome().status, Status::Playing);
    assert!(files_in(&home.path().join("unfinished")).is_empty());
}

#[test]
fn a_level_keeps_its_id_through_any_change_but_one_to_how_it_plays() {
    let level = r#"(format: 1, game: "platformer", name: "Hop", settings: {"hearts": 2},
        grid: ["S.c.G", "====="], pieces: [(kind: "platform", at: (96, 24)),])"#;
    let is_same = |from: &str, to: &str| {
        assert!(level.contains(from));
        own_level(&level.replace(from, to)).id == own_level(level).id
    };
    for (from, to) in [
        ("Hop", "Skip"),
        ("grid:", "// The floor.\ngrid:"),
        ("2}", r#"2, "scenery": "cavern"}"#),
        ("2}", r#"2, "gravity": 64.0}"#),
        ("2}", r#"2, "target_score": 1, "two_star_score": 5, "three_star_score": 9}"#),
        ("24))", r#"24), settings: {"width": 3})"#),
        (",])", r#", (kind: "sign", at: (24, 48))])"#),
    ] {
        assert!(is_same(from, to), "{to}");
    }
    for (from, to) in
        [("2}", "1}"), ("S.c", "Scc"), ("96", "97"), ("24))", r#"24), settings: {"width": 4})"#)]
    {
        assert!(!is_same(from, to), "{to}");
    }
    // Records are stored under it, so it must be the same in every release.
    assert_eq!(own_level(level).id, "platformer/level-7201ae4b1627dc3f");
}

#[test]
fn a_run_that_is_continued_from_a_checkpoint_never_becomes_the_best_run() {
    let home = tempdir().unwrap();
    let level = r#"(format: 1, game: "platformer", name: "Back", grid: ["G..Sc!....", "======...."])"#;
    let mut tester = AppTester::launch(home.path(), start_screen(level));
    tester.press(&[Confirm]);
    tester.hold(Device::Keyboard, &[Right], 5.0);
    tester.press(&[Confirm]);
    tester.quit();

    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[Confirm, Back]);
    tester.hold(Device::Keyboard, &[Left], 2.0);
    assert_eq!(tester.quit().outcome().status, Status::Won);
    let best_runs = files_in(&home.path().join("best-runs"));
    assert_eq!(
        (best_runs.len(), files::read_replay(&Disk::default(), &best_runs[0]).unwrap().outcome().status),
        (1, Status::Lost)
    );
}
