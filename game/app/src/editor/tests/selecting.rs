//! Selected cells float above the grid until they are put down.

use fairground_ui::input::Action::{Back, Delete, Down, Left, Next, Right, Up};

use super::Maker;

const ROWS: &str = "#..1.. .#1#1. S.....";

/// With the two by two cells at the top left selected.
fn with_selection(rows: &str) -> Maker {
    let grid: Vec<&str> = rows.split(' ').collect();
    let mut maker = Maker::of_file(&format!(r#"game: "snake", grid: {grid:?}"#));
    maker.type_text("v");
    maker.drag_cells(&[(0, 0), (1, 1)]);
    maker
}

#[test]
fn a_nudged_selection_leaves_what_it_passes_over_even_at_the_edge() {
    let mut maker = with_selection(ROWS);
    maker.press(&[Right; 7]);
    assert_eq!(maker.rows(), "...1#. ..1#1# S.....");
    maker.press(&[Down, Down, Left, Left, Left, Left, Left, Up]);
    assert_eq!(maker.rows(), ROWS);
}

#[test]
fn a_selection_floats_from_drag_to_drag_and_covers_for_good_only_once_it_is_put_down() {
    let mut maker = with_selection(ROWS);
    maker.drag_cells(&[(0, 0), (3, 0)]);
    assert_eq!(maker.rows(), "...#.. ..1##. S.....");
    maker.drag_cells(&[(3, 0), (0, 0)]);
    assert_eq!(maker.rows(), ROWS);
    maker.drag_cells(&[(0, 0), (3, 0)]);
    maker.press(&[Back]);
    maker.drag_cells(&[(3, 0)]);
    maker.press(&[Left]);
    assert_eq!(maker.rows(), "..#... ..1##. S.....");
}

#[test]
fn a_paste_floats_and_copying_or_deleting_it_takes_nothing_from_beneath() {
    let mut maker = with_selection(ROWS);
    maker.shortcuts("d");
    maker.press(&[Right]);
    assert_eq!(maker.rows(), "#..#.. .#1##. S.....");
    maker.shortcuts("c");
    assert_eq!(
        fairground_rules::Level::parse(&maker.app.context.ui.clipboard.text).unwrap().grid,
        ["#.", ".#"]
    );
    maker.press(&[Delete]);
    assert_eq!(maker.rows(), ROWS);
}

#[test]
fn undo_and_redo_take_the_selection_along_and_it_still_floats() {
    let mut maker = with_selection(ROWS);
    maker.press(&[Right; 4]);
    maker.shortcuts("zzy");
    assert_eq!(maker.rows(), "...#.. ..1##. S.....");
    maker.press(&[Left; 3]);
    assert_eq!(maker.rows(), ROWS);
}

#[test]
fn a_floating_selection_is_saved_and_played_as_it_is_shown_and_floats_on() {
    let playable = "#..#.. .#..#. S.....";
    let mut maker = with_selection(playable);
    maker.press(&[Right; 3]);
    maker.shortcuts("s");
    assert_eq!(maker.saved().grid.join(" "), "...#.. ....#. S.....");
    maker.press(&[Next]);
    maker.wait_until(|maker| maker.editor.trial.is_some());
    maker.press(&[Next, Left, Left, Left]);
    assert_eq!(maker.rows(), playable);
}
