//! What the mouse and the keys do to a level.

use fairground_editor::editing::{EditCommand, Layer, LevelEditor, TileMode, Tool};
use fairground_rules::{
    edit::{Draft, Owner, Symmetry, Transform},
    level::decorations::Prop,
    registry,
};
use glam::Vec2;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::harness::{cell, choose, drag, editor};

const MAP: &str = r#"game: "platformer", grid: ["........", "S......G", "========"]"#;
const TRACK: &str = r#"game: "luxor", tracks: [(points: [(40, 360), (640, 360), (1240, 360)], spans: [(kind: "bridge", from: 1.1, to: 1.9)])]"#;

fn choose_tile(editor: &mut LevelEditor, symbol: char) {
    editor.execute(EditCommand::Choose(Tool::Tile(editor.draft.game().tile(symbol).unwrap())));
}

#[test]
fn a_brisk_drag_of_the_brush_leaves_no_gaps_and_is_one_step() {
    let mut editor = editor(MAP);
    choose_tile(&mut editor, 'c');
    drag(&mut editor, &[cell(1, 0), cell(6, 0)]);
    assert_eq!(editor.draft.level().grid[0], ".cccccc.");
    editor.execute(EditCommand::Undo);
    assert_eq!(editor.draft.level().grid[0], "........");
}

#[test]
fn in_mirror_mode_a_stroke_is_made_on_both_sides() {
    let mut editor = editor(MAP);
    editor.execute(EditCommand::SetSymmetry(Symmetry::LeftRight));
    choose_tile(&mut editor, 'c');
    drag(&mut editor, &[cell(0, 0), cell(1, 0)]);
    assert_eq!(editor.draft.level().grid[0], "cc....cc");
}

#[test]
fn painting_a_second_start_moves_the_first() {
    let mut editor = editor(MAP);
    choose_tile(&mut editor, 'S');
    drag(&mut editor, &[cell(3, 1)]);
    assert_eq!(editor.draft.level().grid[1], "...S...G");
}

#[test]
fn painting_past_an_edge_grows_the_map_and_leaves_it_where_it_was_on_screen() {
    let mut editor = editor(MAP);
    let start = editor.camera.to_viewport(cell(0, 1).into());
    choose_tile(&mut editor, 'c');
    drag(&mut editor, &[cell(0, 0), cell(-2, 0)]);
    assert_eq!(editor.draft.level().grid[..2], ["ccc.......", "..S......G"]);
    assert!(editor.camera.to_viewport(cell(2, 1).into()).abs_diff_eq(start, 0.1));
}

#[test]
fn a_rectangle_keeps_only_its_last_shape_and_the_pipette_takes_up_a_tile() {
    let mut editor = editor(MAP);
    editor.execute(EditCommand::SetTileMode(TileMode::Pick));
    drag(&mut editor, &[cell(0, 2)]);
    editor.execute(EditCommand::SetTileMode(TileMode::Rectangle));
    drag(&mut editor, &[cell(2, 0), cell(6, 1), cell(3, 1)]);
    assert_eq!(editor.draft.level().grid[..2], ["..==....", "S.==...G"]);
}

#[test]
fn points_go_into_a_track_after_its_end_and_before_its_start_and_its_span_stays_put() {
    let mut editor = editor(TRACK);
    choose(&mut editor, "points");
    for place in [(300.0, 362.0), (1240.0, 100.0), (40.0, 360.0), (40.0, 100.0)] {
        drag(&mut editor, &[place]);
    }
    let track = &editor.draft.level().tracks[0];
    let expected =
        [(40.0, 100.0), (40.0, 360.0), (300.0, 360.0), (640.0, 360.0), (1240.0, 360.0), (1240.0, 100.0)];
    assert_eq!(track.points, expected.map(Vec2::from));
    assert!((track.spans[0].from - 3.1).abs() < 0.02 && (track.spans[0].to - 3.9).abs() < 0.02, "{track:?}");
}

#[test]
fn a_new_span_takes_over_from_one_that_it_covers_and_its_end_can_be_dragged() {
    let mut editor = editor(TRACK);
    let spans = |editor: &LevelEditor| {
        let ends =
            |span: &fairground_rules::level::Span| [span.from, span.to].map(|end| (end * 10.0).round() as u8);
        Vec::from_iter(editor.draft.spans(Owner::Track(0)).iter().map(|span| (span.kind.clone(), ends(span))))
    };
    choose(&mut editor, "tunnel");
    drag(&mut editor, &[(880.0, 360.0), (1000.0, 360.0)]);
    let kinds = |ends: [[u8; 2]; 3]| {
        Vec::from_iter(["bridge", "bridge", "tunnel"].map(String::from).into_iter().zip(ends))
    };
    assert_eq!(spans(&editor), kinds([[11, 14], [16, 19], [14, 16]]));
    choose(&mut editor, "move");
    drag(&mut editor, &[(1000.0, 360.0), (1060.0, 360.0)]);
    assert_eq!(spans(&editor), kinds([[11, 14], [17, 19], [14, 17]]));
}

#[test]
fn a_click_back_on_a_piece_closes_its_route_and_a_drag_round_it_turns_it() {
    let mut editor = editor(r#"game: "bounce", pieces: [(kind: "hoop", at: (400, 300))]"#);
    choose(&mut editor, "points");
    for place in [(400.0, 300.0), (600.0, 300.0), (600.0, 100.0), (400.0, 300.0)] {
        drag(&mut editor, &[place]);
    }
    assert_eq!(
        editor.draft.level().pieces[0].points,
        [(200.0, 0.0), (200.0, -200.0), (0.0, 0.0)].map(Vec2::from)
    );
    choose(&mut editor, "turn");
    drag(&mut editor, &[(100.0, 300.0), (400.0, 0.0)]);
    let piece = &editor.draft.level().pieces[0];
    assert_eq!(
        (piece.at, piece.angle, piece.points[0]),
        (Vec2::new(400.0, 300.0), 90.0, Vec2::new(0.0, 200.0))
    );
}

#[test]
fn what_is_copied_in_one_tab_is_pasted_in_another() {
    let (mut source, mut target) = (editor(MAP), editor(MAP));
    drag(&mut source, &[cell(1, 2), cell(3, 2)]);
    target.paste(&source.copy().unwrap(), cell(4, 0).into());
    assert_eq!(target.draft.level().grid[0], "....===.");
}

#[test]
fn a_track_is_reversed_and_its_span_stays_put() {
    let mut editor = editor(TRACK);
    drag(&mut editor, &[(40.0, 360.0)]);
    editor.execute(EditCommand::Reverse);
    let track = &editor.draft.level().tracks[0];
    assert_eq!(track.points[0], Vec2::new(1240.0, 360.0));
    assert!((track.spans[0].from - 0.1).abs() < 0.01 && (track.spans[0].to - 0.9).abs() < 0.01, "{track:?}");
}

#[test]
fn art_goes_in_the_chosen_layer_and_a_locked_or_hidden_one_is_left_alone() {
    let mut editor = editor(TRACK);
    let at = Vec2::new(300.0, 150.0);
    editor.execute(EditCommand::PlaceProp(Prop::Cake, at));
    editor.execute(EditCommand::OpenLayer(Layer::Front));
    editor.execute(EditCommand::PlaceProp(Prop::Sun, at));
    assert_eq!(
        Vec::from_iter(editor.draft.level().pieces.iter().map(Layer::of_piece)),
        [Layer::Behind, Layer::Front]
    );

    editor.execute(EditCommand::ToggleLocked(Layer::Front));
    editor.execute(EditCommand::ToggleHidden(Layer::Tracks));
    editor.execute(EditCommand::PlaceProp(Prop::Moon, at));
    assert_eq!(editor.notice.take().unwrap(), "The layer Art in front is locked.");
    drag(&mut editor, &[(300.0, 150.0), (500.0, 150.0)]);
    assert_eq!(Vec::from_iter(editor.draft.level().pieces.iter().map(|piece| piece.at.x)), [500.0, 300.0]);
    editor.execute(EditCommand::SelectAll);
    editor.execute(EditCommand::Delete);
    assert_eq!((editor.draft.level().tracks.len(), editor.draft.level().pieces.len()), (1, 1));
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_use_of_any_tools_is_undone_exactly(
        game in prop::sample::select(Vec::from_iter(registry::all().filter(|game| game.list.is_none()))),
        steps in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..16_usize, prop::collection::vec((-100.0..1400.0_f32, -100.0..800.0_f32), 1..4)),
            1..14,
        ),
    ) {
        let mut editor = LevelEditor::new(Draft::starter(game, "Test".to_owned()));
        let before = editor.draft.level().to_string();
        let tools = [Tool::editing(game).repeat(4), Tool::making(game), vec![Tool::Stamp(0); 3]].concat();
        let commands = [
            EditCommand::Delete,
            EditCommand::Undo,
            EditCommand::Redo,
            EditCommand::SelectAll,
            EditCommand::Nudge(Vec2::X),
            EditCommand::AddWave(0),
            EditCommand::Reverse,
            EditCommand::TilesToPieces,
            EditCommand::Transform(Transform::Clockwise),
            EditCommand::SetSymmetry(Symmetry::Quarters),
            EditCommand::SetTileMode(TileMode::Line),
            EditCommand::SetTileMode(TileMode::Fill),
        ];
        for (tool, command, places) in steps {
            editor.execute(EditCommand::Choose(*tool.get(&tools)));
            drag(&mut editor, &places);
            match commands.get(command) {
                Some(command) => editor.execute(command.clone()),
                None => editor.copy().into_iter().for_each(|clip| {
                    editor.paste(&clip, places[0].into());
                    editor.stamps = Vec::from_iter(registry::draft(clip));
                }),
            }
            fairground_editor::forms::Form::of_level(&editor);
        }
        while editor.draft.can_undo() {
            editor.execute(EditCommand::Undo);
        }
        prop_assert_eq!(editor.draft.level().to_string(), before);
    }
}
