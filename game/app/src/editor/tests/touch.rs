//! The editor under fingers.

use fairground_ui::input::{
    HostEvent, TextKind, Touch, TouchPhase,
    TouchPhase::{Cancelled, Ended, Moved, Started},
};

use super::*;
use crate::{
    editor::{
        self,
        commands::ScreenCommand,
        layout::{FINGERTIP, SIDEBAR, VIEWPORT},
        state::Tool,
    },
    tests::AppTester,
};

impl Harness {
    /// After a touch that presses nothing, so that the panels are laid out for fingers.
    pub(super) fn on_tablet(mut self) -> Self {
        self.app.ui().smallest_target = FINGERTIP;
        self.stroke(Vec2::NEG_ONE, Vec2::NEG_ONE);
        self
    }

    /// As the app runs one, with all that touch needs round the screen's own frame.
    pub(super) fn whole_frame(&mut self, delta: f32) {
        let context = &mut self.app.context;
        context.ui.begin_frame(delta);
        self.editor.frame(context);
        context.ui.touch.end_frame(&mut context.ui.input);
    }

    /// One frame of no length follows.
    fn finger(&mut self, finger: u64, phase: TouchPhase, position: Vec2) {
        self.app.handle(HostEvent::Touch(Touch { finger, phase, position }));
        self.whole_frame(0.0);
    }

    pub(super) fn stroke(&mut self, from: Vec2, to: Vec2) {
        [(Started, from), (Moved, to), (Ended, to)]
            .into_iter()
            .for_each(|(phase, at)| self.finger(1, phase, at));
        self.whole_frame(TICK_SECONDS);
    }

    pub(super) fn place_of(&self, command: &Command) -> Vec2 {
        self.editor.panels.center_of(|shown| shown == command).unwrap()
    }

    pub(super) fn tap(&mut self, command: Command) {
        self.stroke(self.place_of(&command), self.place_of(&command));
    }

    pub(super) fn cell(&self, column: f32, row: f32) -> Vec2 {
        let workspace = &self.editor.workspace;
        workspace.camera.to_field((Vec2::new(column, row) + 0.5) * workspace.model.draft.game().cell_size)
    }
}

const BLANK: &str = "S..... ...... ......";

/// With walls to draw.
fn garden() -> Harness {
    let mut harness = Harness::of_file(GARDEN);
    let wall = harness.editor.workspace.tools.palette.iter().position(|brush| brush.symbol() == Some('#'));
    harness.tap(Command::SetBrush(wall.unwrap()));
    harness
}

#[test]
fn one_finger_draws_and_buttons_erase_and_undo_and_nothing_stays_hovered() {
    let mut harness = garden();
    harness.stroke(harness.cell(1.0, 1.0), harness.cell(3.0, 1.0));
    harness.tap(Command::SetTool(Tool::Erase));
    harness.stroke(harness.cell(2.0, 1.0), harness.cell(2.0, 1.0));
    assert_eq!(harness.rows(), "S..... .#.#.. ......");
    harness.tap(Command::Undo);
    assert_eq!((harness.rows().as_str(), harness.app.ui().input.pointer), ("S..... .###.. ......", None));
}

#[test]
fn a_second_finger_takes_back_a_fresh_stroke_and_the_two_zoom_about_their_middle() {
    for tool in [Tool::Draw, Tool::Fill] {
        let mut harness = garden();
        harness.tap(Command::SetTool(tool));
        let (first, second) = (harness.cell(2.0, 1.0), harness.cell(4.0, 1.0));
        let (before, middle) = (harness.editor.workspace.camera, first.midpoint(second));
        harness.finger(1, Started, harness.cell(1.0, 1.0));
        harness.finger(1, Moved, first);
        harness.finger(2, Started, second);
        let shift = Vec2::new(30.0, 50.0);
        for phase in [Moved, Ended] {
            for (finger, from) in [(1, first), (2, second)] {
                harness.finger(finger, phase, middle + (from - middle) * 2.0 + shift);
            }
        }
        let after = harness.editor.workspace.camera;
        assert!((after.zoom / before.zoom - 2.0).abs() < 0.01);
        assert!(after.to_field(before.to_level(middle)).distance(middle + shift) < 0.5);
        assert_eq!(
            (harness.rows().as_str(), harness.editor.workspace.model.draft.can_undo()),
            (BLANK, false)
        );
    }
}

#[test]
fn a_long_stroke_outlasts_a_second_finger_and_a_cancelled_one_leaves_nothing() {
    for (finger, phase, rows) in [(2, Started, "S..... .###.. ......"), (1, Cancelled, BLANK)] {
        let mut harness = garden();
        harness.finger(1, Started, harness.cell(1.0, 1.0));
        harness.finger(1, Moved, harness.cell(3.0, 1.0));
        harness.whole_frame(1.0);
        harness.finger(finger, phase, harness.cell(5.0, 2.0));
        assert_eq!(harness.rows(), rows);
    }
}

#[test]
fn a_finger_that_slides_off_a_button_leaves_it_unpressed() {
    let mut harness = garden();
    harness.stroke(harness.place_of(&Command::SetTool(Tool::Erase)), harness.cell(2.0, 1.0));
    assert_eq!((harness.editor.workspace.tools.tool, harness.rows().as_str()), (Tool::Draw, BLANK));
}

#[test]
fn a_button_stands_in_for_shift() {
    let mut harness = garden();
    harness.tap(Command::SetTool(Tool::Rectangle));
    harness.tap(Command::ToggleShift);
    harness.stroke(harness.cell(2.0, 0.0), harness.cell(4.0, 2.0));
    assert_eq!(harness.rows(), "S.###. ..#.#. ..###.");
}

#[test]
fn a_track_is_tapped_out_across_a_pinch_and_ended_by_a_button() {
    let mut harness = Harness::of_file(r#"game: "luxor""#);
    let place = |x: f32| VIEWPORT.center() + Vec2::X * x;
    [-300.0, -150.0].into_iter().for_each(|x| harness.stroke(place(x), place(x)));
    for phase in [Started, Ended] {
        [(1, 100.0), (2, 200.0)].into_iter().for_each(|(finger, x)| harness.finger(finger, phase, place(x)));
    }
    harness.stroke(place(0.0), place(0.0));
    harness.tap(Command::Deselect);
    harness.stroke(place(200.0), place(200.0));
    assert_eq!(Vec::from_iter(harness.level().tracks.iter().map(|track| track.points.len())), [3, 1]);
}

#[test]
fn a_drag_that_begins_on_a_slider_scrolls_its_list_unless_it_goes_sideways() {
    let mut harness = meadow().on_tablet();
    let slider = |harness: &Harness| {
        let place = harness.editor.panels.center_of(|it| matches!(it, Command::DragSlider(..))).unwrap();
        (place, harness.editor.panels.scroll_area_at(place).unwrap())
    };
    let (place, list) = slider(&harness);
    assert!(SIDEBAR.contains(place));
    harness.stroke(place, place - Vec2::Y * 2.0 * list.row_height);
    assert_eq!((harness.editor.workspace.lists.first_row(list), harness.is_unsaved()), (2, false));
    harness.stroke(list.area.center(), list.area.center() + Vec2::Y * 2.0 * list.row_height);
    let (place, _) = slider(&harness);
    harness.stroke(place, place + Vec2::X * 90.0);
    assert_eq!(harness.level().settings.0.len(), 1);
}

#[test]
fn a_field_asks_for_a_keyboard_in_the_frame_of_its_tap_and_not_before() {
    for (fields, kind) in [(r#"game: "word-scramble""#, TextKind::Text), (GARDEN, TextKind::Number)] {
        let mut harness = Harness::of_file(fields).on_tablet();
        let is_wanted = |field: InputField| {
            field.kind() == kind && (field == InputField::NewWord) == (kind == TextKind::Text)
        };
        let place = harness
            .editor
            .panels
            .center_of(|it| matches!(*it, Command::EditText(field, _) if is_wanted(field)))
            .unwrap();
        harness.finger(1, Started, place);
        assert_eq!(harness.app.ui().text_input, None);
        harness.finger(1, Ended, place);
        assert_eq!(harness.app.ui().text_input.map(|it| (it.kind, it.area.center())), Some((kind, place)));
    }
}

#[test]
fn a_playtest_has_the_games_touch_controls_and_pause_leaves_it() {
    let mut harness = meadow();
    harness.tap(Command::Screen(ScreenCommand::Play));
    let controls = harness.app.ui().touch.controls.unwrap();
    harness.finger(2, Started, controls.pad_home() + Vec2::X * controls.target);
    (0..300).for_each(|_| harness.whole_frame(TICK_SECONDS));
    assert!(harness.status().starts_with("Won"), "{}", harness.status());
    harness.tap(Command::Screen(ScreenCommand::Play));
    assert!(harness.editor.playtest.is_some());
    let pause = controls.buttons().find(|button| button.action == Action::Back).unwrap().area.center();
    harness.stroke(pause, pause);
    assert!(harness.editor.playtest.is_none());
}

#[test]
fn a_finger_takes_hold_of_a_point_from_further_off_than_the_mouse() {
    let mut harness = Harness::of_file(r#"game: "luxor", tracks: [(points: [(200, 300), (800, 300)])]"#);
    let near = harness.editor.workspace.camera.to_field(Vec2::new(800.0, 300.0)) + Vec2::X * 18.0;
    harness.stroke(near, near + Vec2::Y * 100.0);
    let tracks = &harness.level().tracks;
    assert!(tracks.len() == 1 && tracks[0].points[1].y > 400.0, "{tracks:?}");
}

#[test]
fn renaming_asks_for_a_keyboard_and_a_tap_on_the_name_keeps_it() {
    let mut harness = Harness::of("snake");
    harness.shortcuts("s");
    let mut tester = AppTester::launch(harness.home.path(), editor::my_levels(None));
    tester.tap_at((640.0, 20.0));
    tester.tap_widget(1);
    let rename = tester.app.ui().focus.area(3).unwrap().center();
    tester.tap_at_once(rename);
    let field = tester.app.ui().text_input.unwrap();
    tester.tap_at_once(field.area.center());
    assert_eq!(tester.app.ui().text_input, Some(field));
    tester.type_text("Maze");
    tester.press(&[Action::Confirm]);
    assert_eq!((tester.app.ui().text_input, harness.saved().name.as_str()), (None, "Maze"));
}
