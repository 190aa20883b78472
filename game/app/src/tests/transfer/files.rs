//! Picking, dropping and downloading levels and replays.

use fairground_rules::{registry, solver::bot::Skill};
use fairground_ui::input::{Action::End, Event};

use super::{Device, SHORT, editing};
use crate::tests::own_level;

fn replay() -> String {
    registry::play_bot(&own_level(SHORT).level, 7, Skill::EXPERT, 6_000).replay().to_string()
}

#[test]
fn a_picked_level_joins_my_levels_and_is_downloaded_with_its_comments() {
    let mut device = Device::browser("");
    device.choose(&["Make", "Import a file"]);
    assert_eq!((device.screen(), device.notices()), ("new-level".to_owned(), String::new()));
    device.machine.dialogs.to_pick.replace(vec![device.file("theirs.ron", format!("// By Zoë\n{SHORT}"))]);
    device.choose(&["Import a file", "Close"]);
    device.click(596.0, 158.0);
    device.wait(0.1);
    device.choose(&["Level file"]);
    assert_eq!(device.download(), ("Short.ron".to_owned(), std::fs::read(&device.levels()[0]).unwrap()));
    assert!(std::fs::read_to_string(&device.levels()[0]).unwrap().contains("By Zoë"));
}

#[test]
fn each_dropped_replay_opens_and_its_screen_is_named_for_how_it_verifies() {
    let mut device = Device::browser("");
    let changed = replay().replace("seed: 7", "seed: 8");
    for (text, name) in [(replay(), "verified"), (changed, "differs"), (replay(), "verified")] {
        device.drop_file("run.replay", &text);
        assert_ne!(device.screen(), "luxor/viewer-verified");
        device.press(&[End]);
        device.wait(1.5);
        assert_eq!(device.screen(), format!("luxor/viewer-{name}"));
        device.send(&[Event::Shortcut('s')]);
        assert_eq!(device.download(), ("Short.replay".to_owned(), text.into_bytes()));
    }
    device.click(1200.0, 690.0);
    assert_eq!(device.screen(), "menu");
    device.drop_file("cut.replay", &replay()[..200]);
    assert_eq!(device.screen(), "import-report");
}

#[test]
fn a_dropped_replay_disturbs_neither_a_run_nor_unsaved_work() {
    let mut playing = Device::browser("luxor");
    playing.choose(&["Start Game"]);
    for (mut device, screen) in [(playing, "luxor/play"), (editing(), "luxor/editor")] {
        device.drop_file("run.replay", replay());
        assert_eq!(device.screen(), screen);
        device.assert_told("`run.replay` was not opened");
    }
}
