//! Flips and turns, mirror mode, and the tools that know of the ground.

use fairground_rules::{
    edit::{Area, Draft, Edit, Owner, Part, Selection, Splice, Symmetry, Transform, line},
    level::decorations::FLIP,
    registry,
};
use glam::{IVec2, Vec2};
use proptest::prelude::*;

use crate::{
    editing::{TRANSFORMS, draft, garden, rows},
    seeded,
};

fn meadow(rows: &str, pieces: &str) -> Draft {
    draft(&format!(r#"game: "platformer", grid: {:?}, pieces: [{pieces}]"#, Vec::from_iter(rows.split(' '))))
}

fn cells(from: (i32, i32), to: (i32, i32)) -> Selection {
    Selection { cells: Some(Area::between(from.into(), to.into())), ..Selection::default() }
}

fn places(draft: &Draft) -> Vec<(f32, f32)> {
    draft.level().pieces.iter().map(|piece| piece.at.into()).collect()
}

/// Does something as one step in mirror mode.
fn mirrored(draft: &mut Draft, symmetry: Symmetry, tool: impl FnOnce(&mut Draft) -> Selection) -> Selection {
    let mut selection = tool(draft);
    draft.mirror_gesture(symmetry, &mut selection);
    draft.finish().unwrap();
    selection
}

fn paint(from: (i32, i32), to: (i32, i32), symbol: char) -> impl FnOnce(&mut Draft) -> Selection {
    move |draft| {
        draft.paint(line(from.into(), to.into()), symbol);
        Selection::default()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_flips_or_four_turns_bring_any_tiles_and_pieces_back(
        size in (1..6_i32, 1..6_i32), symbols in prop::collection::vec(0..1000_usize, 25), which in 0..4_usize,
    ) {
        let mut draft = meadow(&vec![".".repeat(12); 12].join(" "), r#"(kind: "sign", at: (200, 240)), (kind: "prop", at: (197, 203))"#);
        let mut selection = Selection { parts: draft.select_all().parts, ..cells((4, 4), (3 + size.0, 3 + size.1)) };
        let tiles = draft.game().tiles;
        for (cell, number) in selection.cells.unwrap().cells().zip(symbols) {
            draft.paint([cell], tiles[number % tiles.len()].symbol);
        }
        let original = draft.level().to_string();
        for _ in 0..if which < 2 { 2 } else { 4 } {
            selection = draft.transform(&selection, TRANSFORMS[which]).unwrap();
        }
        prop_assert_eq!(draft.level().to_string(), original);
    }

    #[test]
    fn whatever_is_drawn_on_one_quarter_of_a_maze_leaves_it_symmetric(
        strokes in prop::collection::vec(((0..5_i32, 0..3_i32), (0..5_i32, 0..3_i32), any::<bool>()), 1..12),
    ) {
        let mut draft = garden(&["........."; 6].join(" "));
        for (from, to, is_wall) in strokes {
            mirrored(&mut draft, Symmetry::Quarters, paint(from, to, if is_wall { '#' } else { '.' }));
            prop_assert_eq!(draft.symbol_at(to.into()) == Some('#'), is_wall);
            let grid = &draft.level().grid;
            prop_assert!(grid.iter().eq(grid.iter().rev()) && grid.iter().all(|row| row.chars().eq(row.chars().rev())));
        }
    }
}

#[test]
fn every_tiles_counterparts_lead_back_to_it() {
    for game in registry::all() {
        let tile = |symbol: char| game.tile(symbol).unwrap();
        for own in game.tiles {
            let turned = (0..4).fold(own.symbol, |symbol, _| tile(symbol).turned);
            assert_eq!([tile(own.mirrored).mirrored, tile(own.flipped).flipped, turned], [own.symbol; 3]);
        }
    }
}

#[test]
fn tiles_are_flipped_and_turned_about_their_middle() {
    let results = [
        "..... .21#. ...#. .....",
        "..... .#... .#12. .....",
        "..... .##.. ..1.. ..2..",
        "..... .2... .1... .##..",
    ];
    for (transform, result) in TRANSFORMS.into_iter().zip(results) {
        let mut draft = garden("..... .#12. .#... .....");
        draft.transform(&cells((1, 1), (3, 2)), transform).unwrap();
        assert_eq!(rows(&draft), result, "{transform:?}");
    }
}

#[test]
fn turned_tiles_give_back_what_they_covered_and_are_refused_if_they_cannot_fit() {
    let mut draft = garden(".1. ### .2.");
    let turned = draft.transform(&cells((0, 1), (2, 1)), Transform::Clockwise).unwrap();
    assert_eq!(rows(&draft), ".#. .#. .#.");
    draft.transform(&turned, Transform::Clockwise);
    assert_eq!(rows(&draft), ".1. ### .2.");
    let mut draft = garden("#1. ...");
    assert!(draft.transform(&draft.select_all(), Transform::Clockwise).is_none() && !draft.can_undo());
}

#[test]
fn a_flip_takes_along_each_pieces_angle_route_and_picture() {
    let mut draft = draft(
        r#"game: "bounce", pieces: [(kind: "trapeze", at: (100, 50), angle: 30, points: [(40, 10)]), (kind: "prop", at: (300, 90))]"#,
    );
    draft.transform(&draft.select_all(), Transform::FlipX);
    let [trapeze, prop] = &draft.level().pieces[..] else { panic!() };
    assert_eq!(
        (trapeze.angle, trapeze.outline()),
        (-30.0, vec![Vec2::new(300.0, 50.0), Vec2::new(260.0, 60.0)])
    );
    assert!(prop.settings.get(&FLIP) && prop.at.x == 100.0);
}

#[test]
fn mirror_mode_copies_a_stroke_over_old_walls_and_leaves_the_start_alone() {
    let mut draft = garden("#..... .....S");
    mirrored(&mut draft, Symmetry::LeftRight, paint((0, 0), (0, 1), '#'));
    assert_eq!(rows(&draft), "#....# #....S");
    mirrored(&mut draft, Symmetry::LeftRight, paint((1, 0), (1, 0), 'S'));
    mirrored(&mut draft, Symmetry::LeftRight, paint((2, 1), (2, 1), '1'));
    assert_eq!(rows(&draft), "#S...# #.11..");
}

#[test]
fn a_pieces_mirror_image_comes_moves_merges_and_goes_with_it() {
    let mut draft = draft(r#"game: "bounce""#);
    let add = |kind: &'static str, x: f32| {
        move |draft: &mut Draft| Selection::of(draft.add_piece(kind, Vec2::new(x, 200.0)), Part::Whole)
    };
    mirrored(&mut draft, Symmetry::LeftRight, add("bumper", 100.0));
    mirrored(&mut draft, Symmetry::LeftRight, add("start", 50.0));
    assert_eq!(places(&draft), [(100.0, 200.0), (1180.0, 200.0), (50.0, 200.0)]);
    let image = Selection::of(Owner::Piece(1), Part::Whole);
    mirrored(&mut draft, Symmetry::LeftRight, |draft| draft.shift(&image, Vec2::new(-80.0, 10.0)));
    assert_eq!(places(&draft)[..2], [(180.0, 210.0), (1100.0, 210.0)]);
    let merged = mirrored(&mut draft, Symmetry::LeftRight, |draft| draft.shift(&image, Vec2::X * -460.0));
    assert_eq!(places(&draft), [(640.0, 210.0), (50.0, 200.0)]);
    assert_eq!(merged, Selection::of(Owner::Piece(0), Part::Whole));
    draft.undo();
    mirrored(&mut draft, Symmetry::LeftRight, |draft| {
        draft.delete(&image);
        Selection::default()
    });
    assert_eq!(places(&draft), [(50.0, 200.0)]);
}

#[test]
fn resizing_in_mirror_mode_makes_no_images() {
    let mut draft = meadow("S.G ###", r#"(kind: "sign", at: (24, 48))"#);
    mirrored(&mut draft, Symmetry::LeftRight, |draft| {
        draft.resize(Area { min: IVec2::NEG_X, max: IVec2::new(3, 2) });
        Selection::default()
    });
    assert_eq!(places(&draft), [(72.0, 48.0)]);
}

#[test]
fn widening_carries_on_each_sides_floor_but_no_wall_pit_or_item() {
    let widened = |grid: &str| {
        let mut draft = meadow(grid, "");
        draft.resize(Area { min: IVec2::NEG_X, max: IVec2::new(5, 3) });
        rows(&draft)
    };
    assert_eq!(widened("S.G c.# ###"), ".S.G.. .c.### ######");
    assert_eq!(widened("#.. #S. ##."), ".#.... .#S... ###...");
    let mut draft = meadow("S.G ###", "");
    draft.resize(draft.area_of_size(IVec2::new(4, 3)));
    assert_eq!(rows(&draft), ".... S.G. ####");
}

#[test]
fn a_sign_falls_to_the_ground_or_rises_out_of_it_and_stays_put_over_a_pit() {
    let sign = |x: u8, y: u8| format!(r#"(kind: "sign", at: ({x}, {y})),"#);
    let pieces =
        [sign(24, 5), sign(72, 130), sign(120, 5), r#"(kind: "prop", at: (24, 5))"#.to_owned()].concat();
    let mut draft = meadow("... .#. ##.", &pieces);
    draft.settle(&Selection { cells: None, ..draft.select_all() });
    assert_eq!(places(&draft), [(24.0, 96.0), (72.0, 48.0), (120.0, 5.0), (24.0, 5.0)]);
}

#[test]
fn a_span_that_is_stretched_over_another_takes_its_place() {
    let mut draft = draft(r#"game: "luxor", tracks: [(points: [(0, 0), (100, 0), (200, 0), (300, 0)])]"#);
    draft.add_span(0, "bridge", [0.25, 0.5]);
    draft.add_span(0, "bridge", [2.0, 3.0]);
    draft.add_span(0, "tunnel", [1.0, 1.5]);
    assert_eq!(draft.move_span(0, 2, [2.5, 0.0]), 1);
    let spans =
        Vec::from_iter(draft.spans(Owner::Track(0)).iter().map(|it| (it.kind.as_str(), it.from, it.to)));
    assert_eq!(spans, [("bridge", 2.5, 3.0), ("tunnel", 0.0, 2.5)]);
}

#[test]
fn an_item_is_moved_up_or_down_a_list() {
    let mut draft = draft(r#"game: "word-scramble", words: ["a", "b", "c", "d"]"#);
    for (from, to, words) in [(0, 2, "bcad"), (3, 1, "bdca")] {
        draft.apply(Edit::Words(Splice::reorder(&draft.level().words, from, to)));
        assert_eq!(draft.level().words.concat(), words);
    }
}
