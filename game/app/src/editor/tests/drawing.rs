//! The tools, the view, and test play.

use fairground_rules::{level::Value, registry};
use fairground_storage::BuiltIn;
use fairground_ui::input::{Action, Event, MouseButton};
use glam::{IVec2, Vec2};

use super::{Command, GARDEN, Harness, InputField, key};
use crate::{
    context::Screen,
    editor::{buttons, commands::ScreenCommand, layout::VIEWPORT, state::Brush},
};

#[test]
fn a_grid_opens_ready_to_paint_walls_and_each_stroke_is_one_step() {
    let mut harness = Harness::of_file(GARDEN);
    harness.drag_cells(&[(1, 0), (5, 0)]);
    harness.drag_cells(&[(0, 2), (2, 2), (2, 1)]);
    assert_eq!(harness.rows(), "S##### ..#... ###...");
    harness.shortcuts("z");
    assert_eq!(harness.rows(), "S##### ...... ......");
    harness.shortcuts("zy");
    assert_eq!(harness.rows(), "S##### ...... ......");
}

#[test]
fn line_rectangle_fill_pick_and_erase_leave_only_their_result() {
    let mut harness = Harness::of_file(GARDEN);
    let steps = [
        ("l", &[(1, 0), (5, 2), (1, 2)][..], "S#.... .#.... .#...."),
        ("u", &[(4, 0), (2, 2), (5, 1)], "S#..## .#..## .#...."),
        ("3f", &[(0, 1)], "S#..## 1#..## 1#...."),
        ("e", &[(4, 0), (5, 0)], "S#.... 1#..## 1#...."),
        ("i", &[(1, 1)], "S#.... 1#..## 1#...."),
    ];
    for (keys, cells, rows) in steps {
        harness.type_text(keys);
        harness.drag_cells(cells);
        assert_eq!(harness.rows(), rows, "after {keys}");
    }
    harness.drag_cells(&[(5, 2)]);
    assert_eq!(harness.rows(), "S#.... 1#..## 1#...#");
}

#[test]
fn an_undo_in_mid_drag_ends_the_stroke_and_the_rest_of_the_drag_does_nothing() {
    let mut harness = Harness::of_file(GARDEN);
    harness.drag_cells(&[(5, 0)]);
    harness.hold(MouseButton::Primary, &[(10.0, 60.0), (130.0, 60.0)]);
    harness.send(&[
        Event::Shortcut('z'),
        Event::PointerMoved(VIEWPORT.center()),
        Event::PointerUp(MouseButton::Primary),
    ]);
    assert_eq!(harness.rows(), "S....# ...... ......");
    harness.shortcuts("z");
    assert!(!harness.is_unsaved());
}

#[test]
fn a_resize_handle_resizes_its_side_and_the_level_stays_where_it_was_on_screen() {
    let mut harness = Harness::of_file(GARDEN);
    let (cell, before) =
        (harness.editor.workspace.model.draft.game().cell_size, harness.editor.workspace.camera);
    harness.drag_widget(
        |command| *command == Command::DragGridSide(IVec2::NEG_X),
        Vec2::NEG_X * 2.0 * cell * before.zoom,
    );
    assert_eq!(harness.rows(), "..S..... ........ ........");
    assert_eq!(harness.editor.workspace.camera.to_field(Vec2::X * 2.0 * cell), before.to_field(Vec2::ZERO));
}

#[test]
fn a_resize_handle_that_is_held_beyond_the_viewport_goes_on_growing_the_grid() {
    let mut harness = Harness::of("platformer");
    let handle =
        harness.editor.panels.center_of(|command| *command == Command::DragGridSide(IVec2::X)).unwrap();
    harness.send(&[
        Event::PointerMoved(handle),
        Event::PointerDown(MouseButton::Primary),
        Event::PointerMoved(handle + Vec2::X * 200.0),
    ]);
    (0..120).for_each(|_| harness.frame());
    harness.send(&[Event::PointerUp(MouseButton::Primary)]);
    assert!(harness.level().grid[0].len() > 64, "{}", harness.rows());
}

#[test]
fn cells_that_are_cut_from_one_level_are_pasted_into_another() {
    let mut from = Harness::of_file(r#"game: "snake", grid: [".#1", ".1#"]"#);
    from.type_text("v");
    from.drag_cells(&[(1, 0), (2, 1)]);
    from.shortcuts("x");
    assert_eq!(from.rows(), "... ...");
    let mut to = Harness::of_file(GARDEN);
    to.app.context.ui.clipboard.text = from.app.context.ui.clipboard.text.clone();
    to.type_text("v");
    to.drag_cells(&[(2, 1)]);
    to.shortcuts("v");
    to.drag_cells(&[(2, 1), (4, 1)]);
    assert_eq!(to.rows(), "S..... ....#1 ....1#");
}

#[test]
fn a_track_is_clicked_out_and_its_points_are_inserted_dragged_deleted_and_reversed() {
    let mut harness = Harness::of("luxor");
    harness.type_text("g");
    [(101.0, 99.0), (500.0, 100.0), (900.0, 100.0)].into_iter().for_each(|place| harness.drag(&[place]));
    harness.drag_widget(
        |command| matches!(command, Command::InsertPoint(_, 1)),
        Vec2::Y * 200.0 * harness.editor.workspace.camera.zoom,
    );
    harness.drag(&[(100.0, 100.0), (103.0, 398.0)]);
    harness.hold(MouseButton::Secondary, &[(500.0, 100.0)]);
    harness.send(&[Event::PointerUp(MouseButton::Secondary)]);
    harness.shortcuts("a");
    harness.type_text("x");
    assert_eq!(
        harness.level().tracks[0].points,
        [(900.0, 100.0), (700.0, 300.0), (100.0, 400.0)].map(Vec2::from)
    );
}

#[test]
fn a_piece_is_placed_turned_tuned_given_a_route_and_duplicated() {
    let mut harness = Harness::of("bounce");
    harness.type_text("4");
    harness.drag(&[(403.0, 298.0)]);
    harness.type_text("rr");
    harness.fill_in(InputField::Setting("length"), "9999");
    harness.type_text("t");
    harness.drag(&[(400.0, 300.0), (500.0, 300.0), (601.0, 300.0)]);
    harness.shortcuts("d");
    let line = r#"angle: 30.0, points: [(200.0, 0.0)], settings: {"length": 500})"#;
    let text = harness.level().to_string();
    assert!([400, 460].iter().all(|x| text.contains(&format!("at: ({x}.0, 300.0), {line}"))), "{text}");
}

/// A new arena in which these places have been clicked with the wall tool.
fn wall_through(places: &[(f32, f32)]) -> Harness {
    let mut harness = Harness::of_file(r#"game: "bounce""#);
    let is_wall = |brush: &Brush| matches!(brush, Brush::Piece(kind) if kind.name == "wall");
    harness
        .click(Command::SetBrush(harness.editor.workspace.tools.palette.iter().position(is_wall).unwrap()));
    places.iter().for_each(|&place| harness.drag(&[place]));
    harness
}

#[test]
fn a_click_on_or_beside_its_first_point_closes_a_wall_and_the_next_begins_another() {
    for last in [(302.0, 199.0), (281.0, 200.0)] {
        let harness = wall_through(&[(300.0, 200.0), (600.0, 200.0), (600.0, 400.0), last, (900.0, 300.0)]);
        let [wall, _] = &harness.level().pieces[..] else { panic!("{}", harness.level()) };
        assert_eq!(wall.points, [(300.0, 0.0), (300.0, 200.0), (0.0, 0.0)].map(Vec2::from));
    }
}

#[test]
fn the_first_point_of_an_open_wall_can_still_be_dragged() {
    let mut harness = wall_through(&[(300.0, 200.0), (600.0, 200.0), (600.0, 400.0)]);
    harness.drag(&[(300.0, 200.0), (200.0, 100.0)]);
    assert_eq!(
        harness.level().pieces[0].outline(),
        [(200.0, 100.0), (600.0, 200.0), (600.0, 400.0)].map(Vec2::from)
    );
}

#[test]
fn a_number_is_typed_with_separators_and_one_in_doubt_keeps_the_old_value() {
    let mut harness = Harness::of_file(r#"game: "luxor", settings: {"speed": 50}"#);
    for (name, typed, number) in [("spheres", "12,000", 12_000.0), ("speed", "12,000", 50.0)] {
        harness.fill_in(InputField::SettingSearch, name);
        harness.fill_in(InputField::Setting(name), typed);
        assert_eq!(harness.level().settings.0[name], Value::Number(number));
    }
    assert_eq!(harness.status(), "Not changed: `12,000` can be read in two ways; type 12000 or 12.");
}

#[test]
fn a_setting_is_found_slid_in_one_step_and_put_back() {
    let mut harness = Harness::of("luxor");
    harness.fill_in(InputField::SettingSearch, "pull b");
    harness.drag_widget(|command| matches!(command, Command::DragSlider(..)), Vec2::X * 500.0);
    assert!(matches!(harness.level().settings.0.get("pull_back"), Some(Value::Number(_))));
    harness.click(Command::SetSetting("pull_back".to_owned(), None));
    assert!(harness.level().settings.is_empty());
    harness.shortcuts("zz");
    assert!(!harness.editor.workspace.model.draft.can_undo());
}

#[test]
fn the_wheel_zooms_to_the_pointer_and_the_minimap_moves_the_view() {
    let mut harness = Harness::of_file(&format!(r#"game: "snake", grid: {:?}"#, vec![".".repeat(400); 40]));
    let pointer = Vec2::new(300.0, 400.0);
    let (under, zoom) =
        (harness.editor.workspace.camera.to_level(pointer), harness.editor.workspace.camera.zoom);
    harness.send(&[Event::PointerMoved(pointer), Event::Wheel(Vec2::Y * 3.0)]);
    assert!(
        harness.editor.workspace.camera.zoom > zoom
            && harness.editor.workspace.camera.to_level(pointer).distance(under) < 0.1
    );
    harness.wait_until(|harness| harness.editor.analysis.overview().is_some());
    harness.drag_widget(|command| matches!(command, Command::DragMinimap(_)), Vec2::ZERO);
    assert_eq!(
        harness.editor.workspace.model.draft.cell_at(harness.editor.workspace.camera.center + 1.0),
        IVec2::new(200, 20)
    );
}

#[test]
fn one_key_switches_within_a_frame_and_leaves_the_history_and_a_trail() {
    let mut harness =
        Harness::of_file(&format!(r#"game: "platformer", grid: ["S............G", {:?}]"#, "#".repeat(14)));
    harness.drag_cells(&[(1, 0)]);
    harness.send(&[Event::PointerMoved(harness.editor.workspace.camera.to_field(Vec2::new(170.0, 20.0)))]);
    for (action, is_playing) in [(Action::Previous, true), (Action::Next, false)] {
        harness.app.context.ui.input.push(key(action));
        harness.editor.frame(&mut harness.app.context);
        assert_eq!(harness.editor.playtest.is_some(), is_playing);
        harness.send(&[key(Action::Right); 30][..if is_playing { 30 } else { 0 }]);
    }
    let trail = harness.ghost().1;
    let trail = trail.during(0..u32::MAX);
    assert!(trail.len() > 3 && (144.0..192.0).contains(&trail[0].at.x), "{trail:?}");
    harness.shortcuts("z");
    assert_eq!(harness.level().grid[0], "S............G");
}

#[test]
fn problems_come_and_go_with_the_edits_and_a_crossing_is_marked_where_it_is() {
    let mut harness = Harness::of("luxor");
    harness.press(&[Action::Next]);
    assert!(harness.editor.playtest.is_none() && harness.status().contains("no track"));
    harness.drag(&[(100.0, 300.0), (1100.0, 300.0)]);
    harness.drag(&[(400.0, 100.0), (400.0, 500.0)]);
    let problems = |harness: &Harness| {
        harness.editor.analysis.overview().map(|_| harness.editor.analysis.problems().to_vec())
    };
    harness.wait_until(|harness| {
        problems(harness).is_some_and(|all| all.iter().any(|problem| problem.near.is_some()))
    });
    let place = harness.editor.workspace.model.draft.locate(&problems(&harness).unwrap()[0]).unwrap();
    assert!(place.distance(Vec2::new(400.0, 300.0)) < 40.0, "{place}");
    harness.type_text("3");
    harness.drag(&[(400.0, 200.0), (400.0, 300.0), (400.0, 400.0)]);
    harness.wait_until(|harness| problems(harness) == Some(Vec::new()));
}

#[test]
fn every_game_takes_every_tool_and_key_and_is_then_undone_to_its_first_bytes() {
    let first_levels =
        registry::all().filter_map(|game| BuiltIn::of_game(game.id).last()).map(|level| level.id);
    for name in registry::all().map(|game| game.id).chain(first_levels) {
        let mut harness = Harness::of(name);
        let original = harness.level().to_string();
        harness.press(&[Action::Back]);
        let view = harness.editor.workspace.camera.view().grown(-120.0);
        for (round, letter) in ('1'..='9').chain("btluvifeh".chars()).enumerate() {
            let place = |step: usize| {
                (view.min + view.size() * Vec2::new((step * 37 % 11) as f32, (step * 23 % 7) as f32) / 11.0)
                    .into()
            };
            harness.type_text(&letter.to_string());
            harness.drag(&[place(round), place(round + 1), place(round + 5)]);
            harness.press(&[Action::Back][..usize::from(harness.editor.workspace.active_field().is_some())]);
            harness.type_text(["rx", "jm", "kc", "rs"][round % 4]);
            harness.press(&[Action::Back][..usize::from(harness.editor.workspace.active_field().is_some())]);
            harness.shortcuts("cdv");
        }
        while harness.editor.workspace.model.draft.can_undo() {
            harness.shortcuts("z");
        }
        assert_eq!(harness.level().to_string(), original, "{name}");
    }
}

#[test]
fn a_level_that_is_wrong_in_every_way_opens_shows_and_saves_in_every_game() {
    for game in registry::all() {
        let kinds = game.pieces.iter().map(|kind| kind.name).chain(["mystery"]);
        let settings =
            r#"{"radius": 1e30, "width": -4, "reach": NaN, "color": "tartan", "length": inf, "backdrop": 7}"#;
        let pieces: String = kinds
            .map(|kind| {
                format!(
                    "(kind: {kind:?}, at: (NaN, 90), angle: inf, points: [(0, 0)], settings: {settings}),"
                )
            })
            .collect();
        let mut harness = Harness::of_file(&format!(
            r#"game: {:?}, settings: {settings}, grid: ["SS☃", "", "S.........G"], pieces: [{pieces}], words: [""],
            tracks: [(), (points: [(5, 5)]), (points: [(NaN, 0), (90, 90)], spans: [(kind: "tunnel", from: NaN, to: 99)])],
            questions: [(text: "", answers: [])]"#,
            game.id
        ));
        let original = harness.level().to_string();
        harness.press(&[Action::Back, Action::Next, Action::Previous]);
        harness.wait_until(|harness| harness.editor.analysis.overview().is_some());
        harness.click(Command::Screen(ScreenCommand::GoToProblem(0)));
        harness.shortcuts("as");
        assert_eq!(harness.saved().to_string(), original);
        harness.type_text("0rxmjkcs");
        harness.shortcuts("a");
        harness.shortcuts("d");
        harness.press(&[Action::Right, Action::Delete]);
    }
}

#[test]
fn no_two_buttons_share_a_key() {
    let mut keys: Vec<&str> = buttons::all().map(|button| button.keys).collect();
    keys.sort_unstable();
    assert!(keys.windows(2).all(|pair| pair[0] != pair[1]) && !keys[0].is_empty());
}

#[test]
fn in_a_browser_no_hint_names_the_keys_that_close_its_tab() {
    let names =
        |is_in_browser: bool, keys: &str| buttons::all().any(|it| it.shown_keys(is_in_browser) == keys);
    assert!(names(false, "Ctrl+W") && names(true, "Ctrl+S"));
    assert!(!names(true, "Ctrl+W") && !names(true, "Ctrl+Q"));
}
