//! A Luxor level's waves, in the inspector.

use fairground_rules::games::luxor::{declaration::WAVE_MARBLES, waves};
use glam::Vec2;

use super::Harness;
use crate::editor::{commands::Command, state::InputField};

const TWO_TRACKS: &str =
    r#"game: "luxor", tracks: [(points: [(0, 200), (1200, 200)]), (points: [(1280, 400), (80, 400)])]"#;

#[test]
fn waves_are_added_to_a_track_picked_from_the_list_changed_and_undone() {
    let mut harness = Harness::of_file(TWO_TRACKS);
    let summary = |harness: &Harness| -> Vec<(usize, bool, u32)> {
        let waves = waves::of(harness.level());
        waves.iter().map(|wave| (wave.track, wave.start_seconds > 0.0, wave.marbles)).collect()
    };
    harness.drag_widget(|it| matches!(it, Command::ToggleGroup("Waves", ..)), Vec2::ZERO);
    harness.click(Command::AddWave(1));
    harness.fill_in(InputField::Setting(WAVE_MARBLES.name), "40");
    harness.click(Command::Deselect);
    harness.click(Command::AddWave(1));
    assert_eq!(summary(&harness), [(1, false, 40), (1, true, 40)]);

    harness.click(Command::Deselect);
    harness.click(Command::SelectPiece(0));
    harness.fill_in(InputField::Setting(WAVE_MARBLES.name), "12");
    assert_eq!(summary(&harness), [(1, false, 12), (1, true, 40)]);
    harness.shortcuts("zz");
    assert_eq!(summary(&harness), [(1, false, 40)]);
}
