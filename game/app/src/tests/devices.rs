//! A visitor's hands on real keys and on a made-up pad, and the games that they can win.

use fairground_rules::Status;
use fairground_ui::input::{
    Action,
    Action::{Back, Confirm, Down, Left, Primary, Right, Secondary, Up},
    Device, KeyCode, KeyLabel, PhysicalEvent, PhysicalInput,
};
use gilrs::{Axis, Button};
use tempfile::tempdir;

pub(crate) use fairground_ui::input::fake_gamepad::{button, tilt};

use super::{AppTester, start_screen};

pub(crate) const DEVICES: [Device; 2] = [Device::Keyboard, Device::Pad];

impl AppTester {
    pub fn key(&mut self, code: KeyCode, typed: Option<char>, is_down: bool) {
        let down = PhysicalEvent::Down {
            label: KeyLabel { letter: typed, ..KeyLabel::key(code) },
            typed,
            shortcut: typed,
            is_repeat: false,
        };
        self.app.context.hear(if is_down { down } else { PhysicalEvent::Up(PhysicalInput::Key(code)) });
    }

    pub fn tap_key(&mut self, code: KeyCode, typed: Option<char>) {
        [true, false].into_iter().for_each(|is_down| self.key(code, typed, is_down));
        self.wait(0.05);
    }

    /// Presses or lets go of what has an action by default.
    pub fn touch(&mut self, device: Device, action: Action, is_down: bool) {
        let reach = f32::from(is_down);
        let (code, event) = match action {
            Left => (KeyCode::ArrowLeft, tilt(Axis::LeftStickX, -reach)),
            Right => (KeyCode::ArrowRight, tilt(Axis::LeftStickX, reach)),
            Up => (KeyCode::ArrowUp, button(Button::DPadUp, is_down)),
            Down => (KeyCode::ArrowDown, button(Button::DPadDown, is_down)),
            Primary => (KeyCode::Space, button(Button::South, is_down)),
            Secondary => (KeyCode::KeyX, button(Button::East, is_down)),
            Confirm => (KeyCode::Enter, button(Button::South, is_down)),
            Back => (KeyCode::Escape, button(Button::Start, is_down)),
            _ => panic!("no test needs {action:?}"),
        };
        match device {
            Device::Keyboard => self.key(code, None, is_down),
            Device::Pad => self.app.context.hear_pad((0, event)),
        }
    }

    /// Holds them together, and then lets go.
    pub fn hold(&mut self, device: Device, actions: &[Action], seconds: f32) {
        actions.iter().for_each(|&action| self.touch(device, action, true));
        self.wait(seconds);
        actions.iter().for_each(|&action| self.touch(device, action, false));
    }

    /// Taps them in turn.
    pub fn tap(&mut self, device: Device, actions: &[Action]) {
        for &action in actions {
            self.hold(device, &[action], 0.05);
            self.wait(0.1);
        }
    }
}

/// What is held, and for how many seconds.
type Moves = &'static [(&'static [Action], f32)];

/// A small level of each game with no gate, and the moves that win it.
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
