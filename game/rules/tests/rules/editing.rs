//! Editing, for every game: whatever is done can be undone and redone to the byte.

use fairground_rules::{
    Level, edit,
    edit::{
        Area, Draft, Edit, Overview, Owner, Part, PathHandle, Savepoint, Selection, Splice, Symmetry,
        Transform,
    },
    geometry::{Rect, curve::Curve},
    level::{Piece, Question, Value},
    limits, registry,
};
use glam::{IVec2, Vec2};
use proptest::prelude::*;

use crate::{seeded, shipped_sources};

/// One use of a tool: which, with what, and from where to where.
type ToolUse = (u8, usize, Vec2, Vec2);

pub const TRANSFORMS: [Transform; 4] =
    [Transform::FlipX, Transform::FlipY, Transform::Clockwise, Transform::Anticlockwise];

fn any_tool_uses() -> impl Strategy<Value = Vec<ToolUse>> {
    let place = || (-100.0..1400.0_f32, -100.0..800.0_f32).prop_map(Vec2::from);
    prop::collection::vec((0..28_u8, 0..1000_usize, place(), place()), 1..40)
}

fn carry_out(draft: &mut Draft, (tool, number, from, to): ToolUse) {
    let (game, level) = (draft.game(), draft.level());
    let symbol = game.tiles.get(number % game.tiles.len().max(1)).map_or('?', |tile| tile.symbol);
    let (first, last) = (draft.cell_at(from), draft.cell_at(to));
    let boxed = draft.select_box(Rect { min: from.min(to), max: from.max(to) });
    let picked = draft.pick(from, 200.0, &boxed);
    let setting = game.all_settings().cycle().nth(number).unwrap().name.to_owned();
    let question = Question { text: format!("Q{number}?"), ..Question::default() };
    match (tool, picked) {
        (0, _) => draft.paint(edit::line(first, last), symbol),
        (1, _) => draft.paint_area(Area::between(first, last), symbol),
        (2, _) => draft.fill(first, symbol),
        (3, _) => draft.resize(Area::between(first, last)),
        (4, _) => {
            draft.add_piece(game.pieces.iter().cycle().nth(number).map_or("?", |kind| kind.name), from);
        }
        (5, _) => {
            let track = draft.add_track(from);
            draft.extend(track, &edit::fit_curve(&[from, from.with_x(to.x), to], 6.0)[1..]);
        }
        (6, _) => drop(draft.shift(&boxed, from - to)),
        (7, _) => draft.rotate(&boxed, number as f32),
        (8, _) => draft.delete(&boxed),
        (9, _) => drop(draft.paste(&Level::parse(&draft.copy(&boxed).to_string()).unwrap(), to)),
        (10, Some((owner, _))) => draft.reverse(owner),
        (11, Some((owner, _))) => draft.insert_point(owner, 0, to),
        (12, Some((Owner::Track(track), _))) => {
            draft.add_span(track, "tunnel", [from.x / 500.0, to.x / 500.0])
        }
        (13, Some((owner, part))) => draft.delete(&Selection::of(owner, part)),
        (14, _) => {
            draft.apply(Edit::Setting(setting, (number % 3 > 0).then_some(Value::Number(to.x.into()))))
        }
        (15, _) => draft
            .apply(Edit::Words(Splice::insert(number % (level.words.len() + 1), [format!("wört{number}")]))),
        (16, _) => {
            draft.apply(Edit::Questions(Splice::insert(number % (level.questions.len() + 1), [question])))
        }
        (17, _) => draft.undo(),
        (18, _) => draft.revert(Savepoint::default()),
        (19, _) => drop(draft.transform(&boxed, TRANSFORMS[number % 4])),
        (20, _) => draft.settle(&Selection { cells: None, ..boxed }),
        (21, _) => draft.resize(draft.area_of_size(first.abs())),
        (22, _) => drop(draft.tiles_to_pieces(draft.grid_area())),
        (23, Some((owner @ Owner::Track(track), _))) if !draft.spans(owner).is_empty() => {
            draft.move_span(track, number % draft.spans(owner).len(), [from.x / 500.0, to.x / 500.0]);
        }
        (24, _) if !level.questions.is_empty() => {
            let [from, to] = [number, number / 7].map(|index| index % level.questions.len());
            draft.apply(Edit::Questions(Splice::reorder(&level.questions, from, to)));
        }
        (25, _) => draft.set_place(&boxed, number % 2, to.x),
        _ => draft.apply(Edit::Name(format!("\"{number}\""))),
    }
    let symmetries = [Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Quarters];
    if let Some(&symmetry) = symmetries.get(number % 11) {
        draft.mirror_gesture(symmetry, &mut Selection::default());
    }
    if number % 4 > 0 {
        draft.finish().unwrap();
    }
}

pub fn draft(fields: &str) -> Draft {
    registry::draft(Level::parse(&format!(r#"(format: 1, name: "Test", {fields})"#)).unwrap()).unwrap()
}

pub fn garden(rows: &str) -> Draft {
    draft(&format!(r#"game: "snake", grid: {:?}"#, rows.split(' ').collect::<Vec<&str>>()))
}

pub fn rows(draft: &Draft) -> String {
    draft.level().grid.join(" ")
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_edits_all_undone_give_the_original_bytes_and_all_redone_the_edited_ones(tool_uses in any_tool_uses(), which in 0..100_usize) {
        for game in registry::all() {
            let sources = shipped_sources(game.id);
            let source = sources.get(which % (sources.len() + 1));
            let mut draft = source.map_or_else(|| Draft::starter(game, String::new()), |source| registry::draft(Level::parse(source).unwrap()).unwrap());
            let (original, mut copy) = (draft.level().to_string(), draft.level().clone());
            tool_uses.iter().for_each(|&tool_use| carry_out(&mut draft, tool_use));
            draft.apply(Edit::Name("The last step".to_owned()));
            let edited = draft.level().to_string();
            prop_assert_eq!(&Level::parse(&edited).unwrap().to_string(), &edited);
            prop_assert!(Overview::of(draft.level(), game).extent.size().is_finite());

            while draft.can_undo() {
                draft.undo();
            }
            prop_assert_eq!((draft.level().to_string(), draft.version()), (original, Some(0)));
            while draft.can_redo() {
                draft.redo();
            }
            prop_assert_eq!(&draft.level().to_string(), &edited);
            draft.take_changes().into_iter().for_each(|change| drop(change.apply(&mut copy)));
            prop_assert_eq!(copy.to_string(), edited);
        }
    }

    #[test]
    fn after_any_edits_the_index_finds_the_pieces_that_a_scan_does(tool_uses in any_tool_uses()) {
        let mut draft = draft(r#"game: "luxor""#);
        for number in 0..300 {
            draft.add_piece("pebble", Vec2::new((number * 37 % 1280) as f32, (number * 101 % 720) as f32));
        }
        for tool_use @ (_, _, from, to) in tool_uses {
            carry_out(&mut draft, tool_use);
            let (area, pieces) = (Rect { min: from.min(to), max: from.max(to) }, &draft.level().pieces);
            let is_inside = |&piece: &usize| area.contains(pieces[piece].at);
            let found: Vec<usize> = draft.pieces_near(area).into_iter().filter(is_inside).collect();
            prop_assert_eq!(found, (0..pieces.len()).filter(is_inside).collect::<Vec<usize>>());
        }
    }
}

#[test]
fn an_undo_in_mid_stroke_takes_back_that_stroke_and_nothing_else() {
    let mut draft = garden(".... ....");
    draft.paint([IVec2::ZERO], '#');
    draft.finish().unwrap();
    draft.paint(edit::line(IVec2::ZERO, IVec2::new(3, 1)), '1');
    draft.undo();
    assert_eq!(rows(&draft), "#... ....");
    draft.redo();
    assert_eq!(rows(&draft), "11.. ..11");
}

#[test]
fn a_stroke_that_changes_nothing_is_no_step_and_a_cell_is_kept_as_one_cell() {
    let mut draft = garden(&vec![".".repeat(4096); 256].join(" "));
    draft.paint([IVec2::ONE], '.');
    assert!(!draft.can_undo());
    draft.paint_area(Area::cell(IVec2::new(4000, 9)), '#');
    assert_eq!(draft.take_changes(), [Edit::Cells(9, Splice::replace(4000, '#'))]);
}

#[test]
fn a_fill_stops_at_walls_and_does_not_slip_through_corners() {
    let mut draft = garden("..#. .#.. #...");
    draft.fill(IVec2::ZERO, '1');
    assert_eq!(rows(&draft), "11#. 1#.. #...");
}

#[test]
fn painting_the_start_moves_it_and_so_does_a_test_from_the_pointer() {
    let mut draft = garden("S... ....");
    draft.paint_area(Area::between(IVec2::X, IVec2::new(2, 0)), 'S');
    assert_eq!(rows(&draft), "..S. ....");
    assert_eq!(draft.starting_at(Vec2::splat(9_000.0)).grid, ["....", "...S"]);
}

#[test]
fn a_ragged_grid_with_strange_letters_can_be_painted_and_resized_on_any_side() {
    let mut draft = garden("é#☃. #");
    draft.paint([IVec2::new(1, 0), IVec2::new(2, 1)], '1');
    assert_eq!(rows(&draft), "é1☃. #.1.");
    draft.resize(Area { min: IVec2::new(1, -1), max: IVec2::new(5, 1) });
    assert_eq!(rows(&draft), ".... 1☃..");
}

#[test]
fn pieces_keep_their_cells_when_the_grid_grows_to_the_left() {
    let mut draft = garden("S. ..");
    draft.add_piece("pebble", draft.pixels(Area::cell(IVec2::ONE)).center());
    draft.resize(Area { min: IVec2::new(-3, 0), max: IVec2::splat(2) });
    assert_eq!(draft.cell_at(draft.level().pieces[0].at), IVec2::new(4, 1));
}

#[test]
fn moved_cells_stop_at_the_edge_and_none_is_lost() {
    let mut draft = garden("#1.. ....");
    let selection = Selection { cells: Some(Area::between(IVec2::ZERO, IVec2::X)), ..Selection::default() };
    draft.shift(&selection, Vec2::splat(5_000.0));
    assert_eq!(rows(&draft), ".... ..#1");
}

#[test]
fn a_paste_from_another_game_takes_what_fits_and_says_that_it_was_not_all() {
    let clip = Level { grid: vec!["#c".to_owned()], pieces: vec![Piece::default()], ..Level::default() };
    let mut draft = garden("111");
    assert!(!draft.paste(&clip, Vec2::ZERO).is_whole);
    assert_eq!((rows(&draft).as_str(), draft.level().pieces.len()), ("#11", 0));
}

#[test]
fn a_tunnel_stays_where_it_is_when_points_come_and_go_and_when_the_track_is_reversed() {
    let mut draft = draft(r#"game: "luxor", tracks: [(points: [(0, 0), (100, 0), (200, 0), (300, 0)])]"#);
    let ends = |draft: &Draft| {
        let track = &draft.level().tracks[0];
        let curve = Curve::through(&track.points);
        [track.spans[0].from, track.spans[0].to]
            .map(|place| curve.position(curve.distance_at(place)).x.round())
    };
    draft.add_span(0, "tunnel", [2.5, 1.25]);
    draft.insert_point(Owner::Track(0), 1, Vec2::new(150.0, 0.0));
    assert_eq!(ends(&draft), [125.0, 250.0]);
    draft.delete(&Selection::of(Owner::Track(0), Part::Point(2)));
    draft.delete(&Selection::of(Owner::Track(0), Part::Point(0)));
    draft.reverse(Owner::Track(0));
    assert_eq!(ends(&draft), [250.0, 125.0]);
}

/// Where the first span of the first track begins and ends, and its length.
fn tunnel(draft: &Draft) -> ([Vec2; 2], f64) {
    let track = &draft.level().tracks[0];
    let curve = Curve::through(&track.points);
    let [from, to] = [track.spans[0].from, track.spans[0].to].map(|place| curve.distance_at(place));
    ([from, to].map(|distance| curve.position(distance)), to - from)
}

fn erase_points(draft: &mut Draft, points: &[usize]) {
    let parts = points.iter().map(|&point| (Owner::Track(0), Part::Point(point))).collect();
    draft.delete(&Selection { parts, ..Selection::default() });
}

#[test]
fn a_tunnel_between_uneven_legs_stays_put_whichever_points_are_erased_or_added() {
    let points = "[(0, 0), (40, 0), (400, 0), (450, 0), (520, 0), (1100, 0), (1200, 0)]";
    for ends in [[1.5, 4.25], [2.0, 3.0], [2.25, 2.75]] {
        for erased in [&[1][..], &[2], &[3], &[4], &[5], &[0, 6], &[1, 2, 3, 4, 5]] {
            let mut draft = draft(&format!(r#"game: "luxor", tracks: [(points: {points})]"#));
            draft.add_span(0, "tunnel", ends);
            let before = tunnel(&draft).0;
            erase_points(&mut draft, erased);
            let leg = draft.points(Owner::Track(0)).iter().rposition(|point| point.x < 430.0).unwrap();
            draft.insert_point(Owner::Track(0), leg, Vec2::new(430.0, 0.0));
            let after = tunnel(&draft).0;
            assert!(
                (0..2).all(|end| before[end].distance(after[end]) < 1.5),
                "{erased:?}: {before:?} {after:?}"
            );
        }
    }
}

#[test]
fn a_tunnel_keeps_its_length_when_the_bend_beside_it_is_erased() {
    let mut draft = draft(r#"game: "luxor", tracks: [(points: [(0, 0), (300, 0), (320, 400), (900, 0)])]"#);
    draft.add_span(0, "tunnel", [1.25, 1.5]);
    let length = tunnel(&draft).1;
    erase_points(&mut draft, &[2]);
    assert!((tunnel(&draft).1 - length).abs() < 1.5, "{:?}", tunnel(&draft));
}

#[test]
fn a_shaky_wave_becomes_a_few_points_whose_curve_follows_it() {
    let wave = |x: f32| Vec2::new(x, 300.0 + 120.0 * libm::sinf(x / 110.0));
    let stroke: Vec<Vec2> =
        (0..300).map(|step| wave(step as f32 * 4.0) + Vec2::Y * (step * 7 % 5 - 2) as f32).collect();
    let points = edit::fit_curve(&stroke, 6.0);
    let curve = Curve::through(&points);
    assert!(points.len() <= 16, "{} points", points.len());
    assert!(stroke.iter().all(|&drawn| curve.samples().any(|(_, sample)| sample.distance(drawn) < 12.0)));
}

#[test]
fn a_gesture_that_goes_past_a_limit_is_taken_back_and_names_the_limit() {
    let mut draft = draft(r#"game: "word-scramble", words: ["one"]"#);
    draft.apply(Edit::Words(Splice::insert(0, vec![String::new(); limits::LIST_ITEMS])));
    assert!(draft.finish().unwrap_err().cause.contains("limit of 50000"));
    assert_eq!(draft.level().words, ["one"]);
}

#[test]
fn the_overview_of_a_huge_grid_shows_even_one_lone_cell() {
    let mut draft = garden(&vec![".".repeat(4096); 256].join(" "));
    let cell = IVec2::new(3000, 200);
    draft.paint([cell], '#');
    let marks = Overview::of(draft.level(), draft.game()).filled;
    assert!(
        matches!(marks[..], [(mark, _)] if mark.contains(draft.pixels(Area::cell(cell)).center())),
        "{marks:?}"
    );
}

#[test]
fn a_piece_inside_a_wall_or_the_ground_is_a_problem_at_that_piece() {
    let arena = r#"game: "bounce", pieces: [(kind: "wall", at: (100, 300), points: [(200, 0)]), (kind: "balloon", at: (200, 304))]"#;
    let meadow = r####"game: "platformer", grid: ["S.G", "###"], pieces: [(kind: "sign", at: (72, 48)), (kind: "sign", at: (72, 80))]"####;
    for draft in [arena, meadow].map(draft) {
        let [problem] = &registry::problems(draft.level()).0[..] else {
            panic!("{:?}", registry::problems(draft.level()))
        };
        assert!(
            problem.cause.contains("inside") && draft.locate(problem) == Some(draft.level().pieces[1].at)
        );
    }
}

#[test]
fn a_run_from_the_cursor_begins_there() {
    let arena = draft(r#"game: "bounce", pieces: [(kind: "start", at: (100, 100))]"#)
        .starting_at(Vec2::new(900.0, 200.0));
    assert_eq!(arena.pieces.iter().map(|piece| piece.at).collect::<Vec<Vec2>>(), [Vec2::new(900.0, 200.0)]);
    let track = draft(r#"game: "luxor", tracks: [(points: [(0, 100), (1000, 100)])]"#)
        .starting_at(Vec2::new(600.0, 140.0));
    assert!(matches!(track.settings.0["roll_in"], Value::Number(share) if (share - 0.6).abs() < 0.01));
}

#[test]
fn a_click_finds_a_point_the_end_of_a_span_or_the_exact_place_to_insert_a_point() {
    let mut draft = draft(r#"game: "luxor", tracks: [(points: [(0, 0), (100, 0), (200, 0)])]"#);
    draft.add_span(0, "tunnel", [0.5, 1.5]);
    let (track, none) = (Owner::Track(0), Selection::default());
    let picker = |x: f32| draft.picker(Vec2::new(x, 3.0), 8.0);
    assert_eq!(picker(98.0).handle(&none), Some(PathHandle::Point(track, 1)));
    assert_eq!(
        picker(152.0).handle(&none),
        Some(PathHandle::SpanEnd { track: 0, span: 0, ends: [1.5, 0.5] })
    );
    assert_eq!(picker(123.0).handle(&none), None);
    let (owner, segment, at) = picker(123.0).insertion().unwrap();
    assert_eq!((owner, segment, edit::snap_to_pixel(at)), (track, 1, Vec2::new(123.0, 0.0)));
}

#[test]
fn of_two_pieces_in_one_place_the_selected_one_is_picked_and_else_the_upper() {
    let draft = draft(
        r#"game: "bounce", pieces: [(kind: "hoop", at: (0, 0), angle: 90), (kind: "hoop", at: (0, 0), angle: 90)]"#,
    );
    let pick = |at: Vec2, selected: &Selection| {
        draft.picker(at, 1.0).piece(selected, |_| Some(Rect::around(Vec2::ZERO, 200.0, 20.0)))
    };
    assert_eq!(pick(Vec2::Y * 90.0, &Selection::default()), Some(1));
    assert_eq!(pick(Vec2::Y * 90.0, &Selection::of(Owner::Piece(0), Part::Whole)), Some(0));
    assert_eq!(pick(Vec2::X * 90.0, &Selection::default()), None);
}
