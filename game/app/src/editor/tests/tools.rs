//! Flips, mirror mode, stamps, typed sizes and places, the ends of spans, groups of settings, and a quiz's order.

use fairground_rules::{
    edit::Transform,
    games::platformer::{
        Tile,
        declaration::{ENEMY_FACING, ENEMY_SPEED, Facing},
    },
    level::{Value, medals},
};

use super::*;
use crate::editor::{
    commands::{ScreenCommand, SpanEnd},
    state::{ListId, Tool},
};

impl Harness {
    fn places(&self) -> Vec<(f32, f32)> {
        self.level().pieces.iter().map(|piece| piece.at.into()).collect()
    }

    fn questions(&self) -> String {
        self.level().questions.iter().map(|question| question.text.as_str()).collect()
    }

    fn is_shown(&self, is_wanted: impl Fn(&Command) -> bool) -> bool {
        self.editor.panels.center_of(is_wanted).is_some()
    }

    fn wait_for_stamps(&mut self) {
        self.wait_for_autosave();
        assert!(self.app.context.saves.poll().is_empty());
        self.frame();
    }
}

fn quiz(count: u8) -> Harness {
    let question = |index: u8| format!(r#"(text: "{}", answers: ["y", "n"]),"#, char::from(b'a' + index));
    Harness::of_file(&format!(
        r#"game: "quiz", questions: [{}]"#,
        String::from_iter((0..count).map(question))
    ))
}

#[test]
fn tiles_are_flipped_and_turned_by_keys_and_buttons_and_each_is_one_step() {
    let mut harness = Harness::of_file(r#"game: "snake", grid: ["S.....", ".#1...", ".#...."]"#);
    harness.type_text("v");
    harness.drag_cells(&[(1, 1), (2, 2)]);
    harness.type_text("j");
    assert_eq!(harness.rows(), "S..... .1#... ..#...");
    harness.click(Command::Flip(Transform::FlipY));
    assert_eq!(harness.rows(), "S..... ..#... .1#...");
    harness.type_text("r");
    assert_eq!(harness.rows(), "S..... .1.... .##...");
    harness.shortcuts("zza");
    harness.type_text("r");
    assert_eq!(harness.rows(), "S..... .1#... ..#...");
    assert!(harness.status().contains("would not fit"));
}

#[test]
fn mirror_mode_shows_in_mid_stroke_is_one_step_and_leaves_nothing_when_cancelled() {
    let mut harness = Harness::of_file(GARDEN);
    harness.type_text("mu");
    harness.hold(MouseButton::Primary, &[(10.0, 60.0), (130.0, 130.0), (60.0, 60.0)]);
    assert_eq!(harness.rows(), "S..... ##..## ......");
    harness.press(&[Action::Back]);
    assert!(!harness.is_unsaved());
    harness.send(&[Event::PointerUp(MouseButton::Primary)]);
    harness.type_text("mmb");
    harness.drag_cells(&[(1, 0), (1, 1)]);
    assert_eq!(harness.rows(), "S#..#. .#..#. .#..#.");
    harness.shortcuts("z");
    assert!(!harness.is_unsaved());
}

#[test]
fn in_mirror_mode_a_pieces_image_follows_its_drags_and_settings_and_is_erased_with_it() {
    let mut harness = Harness::of_file(r#"game: "bounce""#);
    harness.click(Command::CycleMirror);
    harness.choose_brush("fan");
    harness.drag(&[(300.0, 300.0)]);
    harness.drag(&[(300.0, 300.0), (640.0, 300.0), (400.0, 360.0)]);
    harness.fill_in(InputField::Angle, "30");
    assert_eq!(harness.places(), [(400.0, 360.0), (880.0, 360.0)]);
    assert_eq!(harness.level().pieces[1].angle, -30.0);
    harness.type_text("e");
    harness.drag(&[(880.0, 360.0)]);
    assert_eq!(harness.places(), []);
}

#[test]
fn a_stamp_is_kept_for_the_next_run_placed_by_its_middle_and_removed() {
    let mut harness = Harness::of_file(r##"game: "snake", grid: ["S......", "#1#....", "......."]"##);
    harness.wait_for_stamps();
    harness.type_text("v");
    harness.drag_cells(&[(0, 1), (2, 1)]);
    harness.click(Command::Screen(ScreenCommand::AddStamp));
    assert!(harness.editor.workspace.tools.stamp().is_some() && !harness.is_unsaved());

    let mut harness = harness.return_to(|file| LevelToEdit::named(&Disk::default(), file).unwrap());
    harness.wait_for_stamps();
    harness.choose_brush("stamp");
    harness.drag_cells(&[(3, 0), (5, 2)]);
    assert_eq!(harness.rows(), "S...... #1#.... ....#1#");
    let mut other_game = Harness::with_files_in(
        harness.home.path(),
        LevelToEdit::named(&Disk::default(), Path::new("platformer")).unwrap(),
        TempDir::new().unwrap(),
    );
    other_game.wait_for_stamps();
    assert!(other_game.editor.workspace.tools.stamps.is_empty());

    harness.click(Command::Screen(ScreenCommand::RemoveStamp));
    harness.wait_for_stamps();
    assert_eq!(harness.editor.workspace.tools.brush_index, 0);
    assert!(!fs::read_to_string(harness.home.path().join("stamps.ron")).unwrap().contains("#1#"));

    harness.shortcuts("z");
    harness.wait_for_stamps();
    assert_eq!(
        (harness.editor.workspace.tools.stamps.len(), &*harness.rows()),
        (1, "S...... #1#.... ....#1#")
    );
    harness.shortcuts("z");
    assert_eq!(harness.rows(), "S...... #1#.... .......");
}

#[test]
fn a_selection_that_is_too_large_for_a_stamp_is_refused_with_the_limit() {
    let mut harness = Harness::of_file(&format!(r#"game: "snake", grid: {:?}"#, vec!["#".repeat(40); 40]));
    harness.shortcuts("a");
    harness.type_text("s");
    assert!(harness.status().contains("1024 cells") && harness.editor.workspace.tools.stamps.is_empty());
}

#[test]
fn a_typed_size_carries_the_floor_on_and_one_that_is_not_allowed_changes_nothing() {
    let mut harness = Harness::of_file(r####"game: "platformer", grid: ["S.G", "###"]"####);
    harness.fill_in(InputField::GridSize(0), "12");
    harness.type_text("3");
    harness.press(&[Action::Confirm]);
    assert_eq!(harness.rows(), "............ S.G......... ############");
    harness.fill_in(InputField::GridSize(1), "0");
    assert_eq!(
        (harness.level().grid.len(), harness.status()),
        (3, "That takes a whole number from 1 to 4096.")
    );
    harness.shortcuts("zz");
    assert!(!harness.is_unsaved());
}

#[test]
fn a_sign_settles_when_it_is_placed_or_dragged_and_stays_where_it_is_typed() {
    let mut harness = meadow();
    harness.choose_brush("sign");
    harness.drag(&[(120.0, 20.0)]);
    harness.press(&[Action::Confirm]);
    assert_eq!(harness.places(), [(120.0, 96.0)]);
    harness.drag(&[(120.0, 96.0), (264.0, 130.0)]);
    assert_eq!(harness.places(), [(264.0, 96.0)]);
    harness.fill_in(InputField::Place(0), "301");
    harness.type_text("17 px");
    harness.press(&[Action::Confirm]);
    assert_eq!(harness.places(), [(301.0, 17.0)]);
}

#[test]
fn one_of_two_hedgehogs_gets_its_own_speed_and_a_flip_turns_it_round() {
    let hedgehog = Tile::Walker.symbol();
    let grid = [format!("S.{hedgehog}..{hedgehog}.G"), "#".repeat(8)];
    let mut harness = Harness::of_file(&format!(r#"game: "platformer", grid: {grid:?}"#));
    harness.type_text("v");
    harness.drag_cells(&[(3, 1)]);
    assert!(!harness.is_shown(|it| *it == Command::Tune));
    harness.drag_cells(&[(2, 0)]);
    harness.click(Command::Tune);
    harness.fill_in(InputField::Setting("speed"), "6");
    harness.type_text("j");
    assert_eq!(
        (&harness.level().grid[0], harness.places()),
        (&format!("S....{hedgehog}.G"), vec![(120.0, 48.0)])
    );
    let settings = &harness.level().pieces[0].settings;
    assert_eq!((settings.get(&ENEMY_SPEED), settings.get(&ENEMY_FACING)), (6.0, Facing::Right));
    harness.shortcuts("zzz");
    assert!(!harness.is_unsaved());
}

#[test]
fn either_end_of_a_tunnel_is_dragged_by_the_mouse_or_a_finger_and_the_points_stay() {
    let track = r#"tracks: [(points: [(200, 400), (600, 400), (1000, 400)], spans: [(kind: "tunnel", from: 0.5, to: 1)])]"#;
    let mut harness = Harness::of_file(&format!(r#"game: "luxor", {track}"#));
    let (points, zoom) = (harness.level().tracks[0].points.clone(), harness.editor.workspace.camera.zoom);
    let end = |ends: [f32; 2]| Command::DragSpanEnd(SpanEnd { track: 0, span: 0, ends });
    harness.type_text("v");
    harness.drag_widget(|it| *it == end([1.0, 0.5]), Vec2::X * 200.0 * zoom);
    let mut harness = harness.on_tablet();
    let handle = harness.place_of(&end([0.5, 1.5]));
    harness.stroke(handle, handle - Vec2::X * 100.0 * zoom);
    let track = &harness.level().tracks[0];
    assert_eq!((track.spans[0].from, track.spans[0].to, &track.points), (0.25, 1.5, &points));
}

#[test]
fn the_medals_are_in_view_at_once_a_group_opens_and_a_checkpoints_settings_are_not_offered() {
    let mut harness = meadow();
    harness.fill_in(InputField::Setting(medals::THREE_STAR_SCORE.name), "900");
    assert_eq!(harness.level().settings.0["three_star_score"], Value::Number(900.0));
    let is_run_speed = |it: &Command| matches!(it, Command::DragSlider("run_speed", _));
    for is_open in [true, false] {
        harness.drag_widget(|it| matches!(it, Command::ToggleGroup("Running", ..)), Vec2::ZERO);
        assert_eq!(harness.is_shown(is_run_speed), is_open);
    }
    for (words, name, is_found) in [("silver", "two_star_score", true), ("start_keys", "start_keys", false)] {
        harness.fill_in(InputField::SettingSearch, words);
        assert_eq!(
            harness.is_shown(|it| matches!(it, Command::DragSlider(own, _) if *own == name)),
            is_found
        );
    }
}

#[test]
fn a_question_is_dragged_into_place_in_one_step_or_moved_by_keys_or_a_finger() {
    let mut harness = quiz(4);
    let row = harness.editor.panels.scroll_area(ListId::Questions).unwrap().row_height;
    harness.drag_widget(|it| matches!(it, Command::DragQuestion(0, _)), Vec2::Y * 2.0 * row);
    assert_eq!(harness.questions(), "bcad");
    harness.send(&[Event::Shift(true), key(Action::Up), Event::KeyUp(Action::Up), Event::Shift(false)]);
    assert_eq!(harness.questions(), "bacd");
    harness.shortcuts("zz");
    assert!(!harness.is_unsaved());
    let mut harness = harness.on_tablet();
    let grip = harness.editor.panels.center_of(|it| matches!(it, Command::DragQuestion(3, _))).unwrap();
    harness.stroke(grip, grip.with_y(0.0));
    assert_eq!(harness.questions(), "dabc");
}

#[test]
fn a_question_that_is_held_below_the_list_goes_on_to_its_end() {
    let mut harness = quiz(20);
    let grip = harness.editor.panels.center_of(|it| matches!(it, Command::DragQuestion(0, _))).unwrap();
    harness.send(&[
        Event::PointerMoved(grip),
        Event::PointerDown(MouseButton::Primary),
        Event::PointerMoved(grip.with_y(719.0)),
    ]);
    (0..60).for_each(|_| harness.frame());
    assert_eq!(harness.questions(), "bcdefghijklmnopqrsta");
}

#[test]
fn a_whole_quiz_is_typed_with_no_mouse_and_leaves_no_blank_question() {
    let mut harness = Harness::of("quiz");
    harness.type_text("n");
    for line in ["1?", "a", "b", "", "", "2?", "x"] {
        harness.type_text(line);
        harness.press(&[Action::Confirm]);
    }
    harness.press(&[Action::Previous]);
    for line in ["c", "d", "", "Why.", ""] {
        harness.type_text(line);
        harness.press(&[Action::Confirm]);
    }
    let typed = harness
        .level()
        .questions
        .iter()
        .map(|it| format!("{} {} {}", it.text, it.answers.concat(), it.explanation));
    assert_eq!(Vec::from_iter(typed), ["1? ab ", "2? cd Why."]);
    assert!(harness.editor.workspace.active_field().is_none());
}

#[test]
fn a_finger_flips_and_mirrors() {
    let mut harness =
        Harness::of_file(r##"game: "snake", grid: ["S.....", "......", "#1...."]"##).on_tablet();
    harness.tap(Command::SetTool(Tool::Select));
    harness.stroke(harness.cell(0.0, 2.0), harness.cell(1.0, 2.0));
    harness.tap(Command::CycleMirror);
    harness.tap(Command::Flip(Transform::FlipX));
    assert_eq!(harness.rows(), "S..... ...... 1#..#1");
}

#[test]
fn surprise_me_is_offered_only_on_a_new_level_with_nothing_to_lose() {
    let surprise = Command::Screen(crate::editor::commands::ScreenCommand::Surprise);
    let is_offered = |harness: &Harness| harness.editor.panels.center_of(|it| *it == surprise).is_some();
    assert!(!is_offered(&Harness::of("snake/four-beds")) && !is_offered(&Harness::of("quiz")));
    let mut harness = Harness::of("snake");
    assert!(is_offered(&harness));
    harness.drag_cells(&[(3, 3), (5, 3)]);
    assert!(!is_offered(&harness));
}
