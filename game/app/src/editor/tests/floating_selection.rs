//! Selected cells float above the grid until they are put down.

use fairground_ui::input::Action::{Back, Delete, Down, Left, Next, Right, Up};

use super::Harness;

const ROWS: &str = "#..1.. .#1#1. S.....";

/// With the two by two cells at the top left selected.
fn with_selection(rows: &str) -> Harness {
    let grid: Vec<&str> = rows.split(' ').collect();
    let mut harness = Harness::of_file(&format!(r#"game: "snake", grid: {grid:?}"#));
    harness.type_text("v");
    harness.drag_cells(&[(0, 0), (1, 1)]);
    harness
}

#[test]
fn a_nudged_selection_leaves_what_it_passes_over_even_at_the_edge() {
    let mut harness = with_selection(ROWS);
    harness.press(&[Right; 7]);
    assert_eq!(harness.rows(), "...1#. ..1#1# S.....");
    harness.press(&[Down, Down, Left, Left, Left, Left, Left, Up]);
    assert_eq!(harness.rows(), ROWS);
}

#[test]
fn a_selection_floats_from_drag_to_drag_and_covers_for_good_only_once_it_is_put_down() {
    let mut harness = with_selection(ROWS);
    harness.drag_cells(&[(0, 0), (3, 0)]);
    assert_eq!(harness.rows(), "...#.. ..1##. S.....");
    harness.drag_cells(&[(3, 0), (0, 0)]);
    assert_eq!(harness.rows(), ROWS);
    harness.drag_cells(&[(0, 0), (3, 0)]);
    harness.press(&[Back]);
    harness.drag_cells(&[(3, 0)]);
    harness.press(&[Left]);
    assert_eq!(harness.rows(), "..#... ..1##. S.....");
}

#[test]
fn a_paste_floats_and_copying_or_deleting_it_takes_nothing_from_beneath() {
    let mut harness = with_selection(ROWS);
    harness.shortcuts("d");
    harness.press(&[Right]);
    assert_eq!(harness.rows(), "#..#.. .#1##. S.....");
    harness.shortcuts("c");
    assert_eq!(
        fairground_rules::Level::parse(&harness.app.context.ui.clipboard.text).unwrap().grid,
        ["#.", ".#"]
    );
    harness.press(&[Delete]);
    assert_eq!(harness.rows(), ROWS);
}

#[test]
fn undo_and_redo_take_the_selection_along_and_it_still_floats() {
    let mut harness = with_selection(ROWS);
    harness.press(&[Right; 4]);
    harness.shortcuts("zzy");
    assert_eq!(harness.rows(), "...#.. ..1##. S.....");
    harness.press(&[Left; 3]);
    assert_eq!(harness.rows(), ROWS);
}

#[test]
fn a_floating_selection_is_saved_and_played_as_it_is_shown_and_floats_on() {
    let playable = "#..#.. .#..#. S.....";
    let mut harness = with_selection(playable);
    harness.press(&[Right; 3]);
    harness.shortcuts("s");
    assert_eq!(harness.saved().grid.join(" "), "...#.. ....#. S.....");
    harness.press(&[Next]);
    harness.wait_until(|harness| harness.editor.playtest.is_some());
    harness.press(&[Next, Left, Left, Left]);
    assert_eq!(harness.rows(), playable);
}
