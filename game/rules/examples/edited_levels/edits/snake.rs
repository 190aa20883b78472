//! Random edits to a Snake level.

use std::ops::RangeInclusive;

use fairground_rules::{
    games::snake::declaration::{APPLES, APPLES_AT_ONCE, FLOOR, HEAD, PORTALS, SPEED, START_LENGTH, WALL},
    level::Tile,
};

use super::{Edit, Editor};

pub const EDITS: &[Edit] = &[
    ("block", |editor| paint(editor, &WALL, 1..=5, 1..=4)),
    ("wall across", |editor| paint(editor, &WALL, 4..=24, 1..=1)),
    ("wall down", |editor| paint(editor, &WALL, 1..=1, 3..=14)),
    ("stones", |editor| (0..editor.draw(2..=12)).for_each(|_| paint(editor, &WALL, 1..=1, 1..=1))),
    ("clearing", |editor| paint(editor, &FLOOR, 1..=8, 1..=6)),
    ("portals", |editor| {
        let portal = &PORTALS[editor.rng.below(PORTALS.len())];
        move_all(editor, portal, 2);
    }),
    ("moved head", |editor| move_all(editor, &HEAD, 1)),
    ("smaller board", crop),
    ("more apples", |editor| editor.set_whole(&APPLES, 20..=120)),
    ("apples at once", |editor| editor.set_whole(&APPLES_AT_ONCE, 1..=12)),
    ("long snake", |editor| editor.set_whole(&START_LENGTH, 4..=40)),
    ("speed", |editor| editor.set(&SPEED, 3.0, 30.0)),
];

/// A block anywhere, over floor and walls alone.
fn paint(editor: &mut Editor, tile: &Tile, widths: RangeInclusive<i32>, heights: RangeInclusive<i32>) {
    let (width, height) = (editor.draw(widths) as usize, editor.draw(heights) as usize);
    let (left, top) = any_cell(editor);
    for row in editor.level.grid.iter_mut().skip(top).take(height) {
        let symbol = |(column, old): (usize, char)| {
            let is_plain = [FLOOR.symbol, WALL.symbol].contains(&old);
            if is_plain && (left..left + width).contains(&column) { tile.symbol } else { old }
        };
        *row = row.chars().enumerate().map(symbol).collect();
    }
}

fn move_all(editor: &mut Editor, tile: &Tile, count: usize) {
    for row in &mut editor.level.grid {
        *row = row.replace(tile.symbol, &FLOOR.symbol.to_string());
    }
    for _ in 0..count {
        let (column, row) = any_cell(editor);
        editor.level.grid[row].replace_range(column..=column, &tile.symbol.to_string());
    }
}

/// Cuts off up to half of the rows and of the columns.
fn crop(editor: &mut Editor) {
    let [columns, rows] = [editor.level.grid[0].len(), editor.level.grid.len()]
        .map(|length| length - editor.rng.below(length / 2));
    editor.level.grid.truncate(rows);
    editor.level.grid.iter_mut().for_each(|row| row.truncate(columns));
}

fn any_cell(Editor { level, rng }: &mut Editor) -> (usize, usize) {
    (rng.below(level.grid[0].len()), rng.below(level.grid.len()))
}
