//! The tools, the view, and test play.

use fairground_rules::{level::Value, registry};
use fairground_storage::BuiltIn;
use fairground_ui::input::{Action, Click, Event};
use glam::{IVec2, Vec2};

use super::{Command, Field, GARDEN, Maker, key};
use crate::editor::{Brush, commands, stage::STAGE};

#[test]
fn a_grid_opens_ready_to_paint_walls_and_each_stroke_is_one_step() {
    let mut maker = Maker::of_file(GARDEN);
    maker.drag_cells(&[(1, 0), (5, 0)]);
    maker.drag_cells(&[(0, 2), (2, 2), (2, 1)]);
    assert_eq!(maker.rows(), "S##### ..#... ###...");
    maker.shortcuts("z");
    assert_eq!(maker.rows(), "S##### ...... ......");
    maker.shortcuts("zy");
    assert_eq!(maker.rows(), "S##### ...... ......");
}

#[test]
fn line_rectangle_fill_pick_and_erase_leave_only_their_result() {
    let mut maker = Maker::of_file(GARDEN);
    let steps = [
        ("l", &[(1, 0), (5, 2), (1, 2)][..], "S#.... .#.... .#...."),
        ("u", &[(4, 0), (2, 2), (5, 1)], "S#..## .#..## .#...."),
        ("3f", &[(0, 1)], "S#..## 1#..## 1#...."),
        ("e", &[(4, 0), (5, 0)], "S#.... 1#..## 1#...."),
        ("i", &[(1, 1)], "S#.... 1#..## 1#...."),
    ];
    for (keys, cells, rows) in steps {
        maker.type_text(keys);
        maker.drag_cells(cells);
        assert_eq!(maker.rows(), rows, "after {keys}");
    }
    maker.drag_cells(&[(5, 2)]);
    assert_eq!(maker.rows(), "S#.... 1#..## 1#...#");
}

#[test]
fn an_undo_in_mid_drag_ends_the_stroke_and_the_rest_of_the_drag_does_nothing() {
    let mut maker = Maker::of_file(GARDEN);
    maker.drag_cells(&[(5, 0)]);
    maker.hold(Click::Primary, &[(10.0, 60.0), (130.0, 60.0)]);
    maker.send(&[
        Event::Shortcut('z'),
        Event::PointerMoved(STAGE.center()),
        Event::PointerUp(Click::Primary),
    ]);
    assert_eq!(maker.rows(), "S....# ...... ......");
    maker.shortcuts("z");
    assert!(!maker.editor.is_unsaved());
}

#[test]
fn a_grip_resizes_its_side_and_the_level_stays_where_it_was_on_screen() {
    let mut maker = Maker::of_file(GARDEN);
    let (cell, before) = (maker.editor.draft.game().cell_size, maker.editor.camera);
    maker.pull(|spot| *spot == Command::Resize(IVec2::NEG_X), Vec2::NEG_X * 2.0 * cell * before.zoom);
    assert_eq!(maker.rows(), "..S..... ........ ........");
    assert_eq!(maker.editor.camera.to_field(Vec2::X * 2.0 * cell), before.to_field(Vec2::ZERO));
}

#[test]
fn a_grip_that_is_held_beyond_the_stage_goes_on_growing_the_grid() {
    let mut maker = Maker::of("platformer");
    let grip = maker.editor.spots.place_of(|spot| *spot == Command::Resize(IVec2::X)).unwrap();
    maker.send(&[
        Event::PointerMoved(grip),
        Event::PointerDown(Click::Primary),
        Event::PointerMoved(grip + Vec2::X * 200.0),
    ]);
    (0..120).for_each(|_| maker.frame());
    maker.send(&[Event::PointerUp(Click::Primary)]);
    assert!(maker.level().grid[0].len() > 64, "{}", maker.rows());
}

#[test]
fn cells_that_are_cut_from_one_level_are_pasted_into_another() {
    let mut from = Maker::of_file(r#"game: "snake", grid: [".#1", ".1#"]"#);
    from.type_text("v");
    from.drag_cells(&[(1, 0), (2, 1)]);
    from.shortcuts("x");
    assert_eq!(from.rows(), "... ...");
    let mut to = Maker::of_file(GARDEN);
    to.app.context.ui.clipboard.text = from.app.context.ui.clipboard.text.clone();
    to.type_text("v");
    to.drag_cells(&[(2, 1)]);
    to.shortcuts("v");
    to.drag_cells(&[(2, 1), (4, 1)]);
    assert_eq!(to.rows(), "S..... ....#1 ....1#");
}

#[test]
fn a_track_is_clicked_out_and_its_points_are_inserted_dragged_deleted_and_reversed() {
    let mut maker = Maker::of("luxor");
    maker.type_text("g");
    [(101.0, 99.0), (500.0, 100.0), (900.0, 100.0)].into_iter().for_each(|place| maker.drag(&[place]));
    maker.pull(|spot| matches!(spot, Command::Split(_, 1)), Vec2::Y * 200.0 * maker.editor.camera.zoom);
    maker.drag(&[(100.0, 100.0), (103.0, 398.0)]);
    maker.hold(Click::Secondary, &[(500.0, 100.0)]);
    maker.send(&[Event::PointerUp(Click::Secondary)]);
    maker.shortcuts("a");
    maker.type_text("x");
    assert_eq!(
        maker.level().tracks[0].points,
        [(900.0, 100.0), (700.0, 300.0), (100.0, 400.0)].map(Vec2::from)
    );
}

#[test]
fn a_piece_is_placed_turned_tuned_given_a_route_and_duplicated() {
    let mut maker = Maker::of("bounce");
    maker.type_text("4");
    maker.drag(&[(403.0, 298.0)]);
    maker.type_text("rr");
    maker.fill_in(Field::Setting("length"), "9999");
    maker.type_text("t");
    maker.drag(&[(400.0, 300.0), (500.0, 300.0), (601.0, 300.0)]);
    maker.shortcuts("d");
    let line = r#"angle: 30.0, points: [(200.0, 0.0)], settings: {"length": 500})"#;
    let text = maker.level().to_string();
    assert!([400, 460].iter().all(|x| text.contains(&format!("at: ({x}.0, 300.0), {line}"))), "{text}");
}

/// A new arena in which these places have been clicked with the wall tool.
fn wall_through(places: &[(f32, f32)]) -> Maker {
    let mut maker = Maker::of_file(r#"game: "bounce""#);
    let is_wall = |brush: &Brush| matches!(brush, Brush::Piece(kind) if kind.name == "wall");
    maker.click(Command::Choose(maker.editor.palette.iter().position(is_wall).unwrap()));
    places.iter().for_each(|&place| maker.drag(&[place]));
    maker
}

#[test]
fn a_click_on_or_beside_its_first_point_closes_a_wall_and_the_next_begins_another() {
    for last in [(302.0, 199.0), (281.0, 200.0)] {
        let maker = wall_through(&[(300.0, 200.0), (600.0, 200.0), (600.0, 400.0), last, (900.0, 300.0)]);
        let [wall, _] = &maker.level().pieces[..] else { panic!("{}", maker.level()) };
        assert_eq!(wall.points, [(300.0, 0.0), (300.0, 200.0), (0.0, 0.0)].map(Vec2::from));
    }
}

#[test]
fn the_first_point_of_an_open_wall_can_still_be_dragged() {
    let mut maker = wall_through(&[(300.0, 200.0), (600.0, 200.0), (600.0, 400.0)]);
    maker.drag(&[(300.0, 200.0), (200.0, 100.0)]);
    assert_eq!(
        maker.level().pieces[0].outline(),
        [(200.0, 100.0), (600.0, 200.0), (600.0, 400.0)].map(Vec2::from)
    );
}

#[test]
fn a_number_is_typed_with_separators_and_one_in_doubt_keeps_the_old_value() {
    let mut maker = Maker::of_file(r#"game: "luxor", settings: {"speed": 50}"#);
    for (name, typed, number) in [("spheres", "12,000", 12_000.0), ("speed", "12,000", 50.0)] {
        maker.fill_in(Field::SettingSearch, name);
        maker.fill_in(Field::Setting(name), typed);
        assert_eq!(maker.level().settings.0[name], Value::Number(number));
    }
    assert_eq!(maker.editor.remark.0, "Not changed: `12,000` can be read in two ways; type 12000 or 12.");
}

#[test]
fn a_setting_is_found_slid_in_one_step_and_put_back() {
    let mut maker = Maker::of("luxor");
    maker.fill_in(Field::SettingSearch, "pull b");
    maker.pull(|spot| matches!(spot, Command::Slide(..)), Vec2::X * 500.0);
    assert!(matches!(maker.level().settings.0.get("pull_back"), Some(Value::Number(_))));
    maker.click(Command::Set("pull_back".to_owned(), None));
    assert!(maker.level().settings.is_empty());
    maker.shortcuts("zz");
    assert!(!maker.editor.draft.can_undo());
}

#[test]
fn the_wheel_zooms_to_the_pointer_and_the_minimap_travels() {
    let mut maker = Maker::of_file(&format!(r#"game: "snake", grid: {:?}"#, vec![".".repeat(400); 40]));
    let pointer = Vec2::new(300.0, 400.0);
    let (under, zoom) = (maker.editor.camera.to_level(pointer), maker.editor.camera.zoom);
    maker.send(&[Event::PointerMoved(pointer), Event::Wheel(Vec2::Y * 3.0)]);
    assert!(maker.editor.camera.zoom > zoom && maker.editor.camera.to_level(pointer).distance(under) < 0.1);
    maker.wait_until(|maker| maker.editor.findings.is_some());
    maker.click(Command::Travel);
    assert_eq!(maker.editor.draft.cell_at(maker.editor.camera.center + 1.0), IVec2::new(200, 20));
}

#[test]
fn one_key_switches_within_a_frame_and_leaves_the_history_and_a_trail() {
    let mut maker =
        Maker::of_file(&format!(r#"game: "platformer", grid: ["S............G", {:?}]"#, "#".repeat(14)));
    maker.drag_cells(&[(1, 0)]);
    maker.send(&[Event::PointerMoved(maker.editor.camera.to_field(Vec2::new(170.0, 20.0)))]);
    for (action, is_playing) in [(Action::Previous, true), (Action::Next, false)] {
        maker.app.context.ui.devices.push(key(action));
        maker.frame();
        assert_eq!(maker.editor.trial.is_some(), is_playing);
        maker.send(&[key(Action::Right); 30][..if is_playing { 30 } else { 0 }]);
    }
    let trail = maker.ghost().1;
    let trail = trail.during(0..u32::MAX);
    assert!(trail.len() > 3 && (144.0..192.0).contains(&trail[0].at.x), "{trail:?}");
    maker.shortcuts("z");
    assert_eq!(maker.level().grid[0], "S............G");
}

#[test]
fn problems_come_and_go_with_the_edits_and_a_crossing_is_marked_where_it_is() {
    let mut maker = Maker::of("luxor");
    maker.press(&[Action::Next]);
    assert!(maker.editor.trial.is_none() && maker.editor.remark.0.contains("no track"));
    maker.drag(&[(100.0, 300.0), (1100.0, 300.0)]);
    maker.drag(&[(400.0, 100.0), (400.0, 500.0)]);
    let problems = |maker: &Maker| maker.editor.findings.as_ref().map(|findings| findings.problems.clone());
    maker.wait_until(|maker| {
        problems(maker).is_some_and(|all| all.iter().any(|problem| problem.near.is_some()))
    });
    let place = maker.editor.draft.locate(&problems(&maker).unwrap()[0]).unwrap();
    assert!(place.distance(Vec2::new(400.0, 300.0)) < 40.0, "{place}");
    maker.type_text("3");
    maker.drag(&[(400.0, 200.0), (400.0, 300.0), (400.0, 400.0)]);
    maker.wait_until(|maker| problems(maker) == Some(Vec::new()));
}

#[test]
fn every_game_takes_every_tool_and_key_and_is_then_undone_to_its_first_bytes() {
    let first_levels =
        registry::all().filter_map(|game| BuiltIn::of_game(game.id).last()).map(|level| level.id);
    for name in registry::all().map(|game| game.id).chain(first_levels) {
        let mut maker = Maker::of(name);
        let original = maker.level().to_string();
        maker.press(&[Action::Back]);
        let view = maker.editor.camera.view().grown(-120.0);
        for (round, letter) in ('1'..='9').chain("btluvifeh".chars()).enumerate() {
            let place = |step: usize| {
                (view.min + view.size() * Vec2::new((step * 37 % 11) as f32, (step * 23 % 7) as f32) / 11.0)
                    .into()
            };
            maker.type_text(&letter.to_string());
            maker.drag(&[place(round), place(round + 1), place(round + 5)]);
            maker.press(&[Action::Back][..usize::from(maker.editor.typing.is_some())]);
            maker.type_text("rx");
            maker.shortcuts("cdv");
        }
        while maker.editor.draft.can_undo() {
            maker.shortcuts("z");
        }
        assert_eq!(maker.level().to_string(), original, "{name}");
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
        let mut maker = Maker::of_file(&format!(
            r#"game: {:?}, settings: {settings}, grid: ["SS☃", "", "S.........G"], pieces: [{pieces}], words: [""],
            tracks: [(), (points: [(5, 5)]), (points: [(NaN, 0), (90, 90)], spans: [(kind: "tunnel", from: NaN, to: 99)])],
            questions: [(text: "", answers: [])]"#,
            game.id
        ));
        let original = maker.level().to_string();
        maker.press(&[Action::Back, Action::Next, Action::Previous]);
        maker.wait_until(|maker| maker.editor.findings.is_some());
        maker.click(Command::ShowProblem(0));
        maker.shortcuts("as");
        assert_eq!(maker.saved().to_string(), original);
        maker.type_text("0rx");
        maker.shortcuts("d");
        maker.press(&[Action::Right, Action::Delete]);
    }
}

#[test]
fn no_two_controls_share_a_key() {
    let mut keys: Vec<&str> = commands::controls().map(|control| control.keys).collect();
    keys.sort_unstable();
    assert!(keys.windows(2).all(|pair| pair[0] != pair[1]) && !keys[0].is_empty());
}
