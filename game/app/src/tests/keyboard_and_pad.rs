//! Every game can be won with the keyboard alone, and with a pad alone.

use fairground_rules::Status;
use fairground_ui::input::{
    Action,
    Action::{Confirm, Down, Left, Primary, Right, Secondary},
    Device,
};
use tempfile::tempdir;

use super::{AppTester, start_screen};

pub(crate) const DEVICES: [Device; 2] = [Device::Keyboard, Device::Pad];

/// What is held, and for how many seconds.
type Moves = &'static [(&'static [Action], f32)];

/// A small level of each game with no sign-in, and the moves that win it.
const WINS: [(&str, Moves); 7] = [
    (
        r#"game: "luxor", tracks: [(points: [(-60, 500), (700, 500)])],
           settings: {"spheres": 4, "colors": 2, "clumping": 0.9, "speed": 5, "roll_in": 0}"#,
        &[(&[Left], 3.0), (&[Secondary], 0.4), (&[Primary], 1.0), (&[Primary], 1.0)],
    ),
    (
        r#"game: "platformer", grid: ["......######", "...........G", "S...########", "====########"]"#,
        &[(&[Right], 1.0), (&[Right, Primary], 3.0)],
    ),
    (
        r#"game: "bounce", settings: {"gravity": 100, "launch_speed": 600, "steering": 0, "wobble": 0},
           pieces: [(kind: "start", at: (150, 250)), (kind: "balloon", at: (150, 120))]"#,
        &[(&[Left], 2.0)],
    ),
    (
        r#"game: "snake", grid: ["..S#", "....", "...."], settings: {"apples": 2, "apples_at_once": 9}"#,
        &[(&[], 0.1), (&[Confirm], 0.1), (&[Down], 0.1)],
    ),
    (
        r#"game: "endless-run", settings: {"rocks": 0, "from_seconds": 3600, "survive_seconds": 6},
           pieces: [(kind: "single", at: (400, 0), settings: {"spread": 0, "interval_seconds": 0.2})]"#,
        &[(&[Left, Primary], 0.6)],
    ),
    (
        r#"game: "falling-sky",
           settings: {"spread": 0, "fall_speed": 90, "push": 300, "until_seconds": 1, "survive_seconds": 9}"#,
        &[(&[], 3.0), (&[Primary], 1.5), (&[Primary], 1.5), (&[Primary], 1.5)],
    ),
    (
        r#"game: "word-scramble", words: ["баба"]"#,
        &[(&[], 1.0), (&[Confirm], 0.1), (&[Right], 0.1), (&[Confirm], 0.1)],
    ),
];

#[test]
fn each_game_is_won_by_keys_alone_and_by_pad_alone_and_not_by_waiting() {
    for ((level, moves), device) in WINS.into_iter().flat_map(|win| DEVICES.map(|device| (win, device))) {
        let status_after = |moves: Moves| {
            let home = tempdir().unwrap();
            let mut tester =
                AppTester::launch(home.path(), start_screen(&format!("(format: 1, name: \"A\", {level})")));
            tester.tap(device, &[Confirm]);
            moves.iter().for_each(|&(actions, seconds)| tester.hold(device, actions, seconds));
            tester.wait(10.0);
            tester.quit().outcome().status
        };
        assert_eq!(status_after(moves), Status::Won, "{device:?}: {level}");
        assert_ne!(status_after(&[]), Status::Won, "{level}");
    }
}
