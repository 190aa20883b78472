//! Checks a level against the limits on its size.

use glam::Vec2;

use super::{Level, Place, Problems};
use crate::limits;

pub(super) fn size_errors(level: &Level) -> Problems {
    let mut problems = Problems::default();
    check_counts(level, &mut problems);
    check_length(level, &mut problems);
    problems
}

/// Comes first, so that a level past a limit is refused before any real work is done on it.
pub(super) fn check_counts(level: &Level, problems: &mut Problems) {
    let columns = level.columns();
    let track_points: usize = level.tracks.iter().map(|track| track.points.len().max(1)).sum();
    let piece_points: usize = level.pieces.iter().map(|piece| piece.points.len()).sum();
    let longest_sign = level.pieces.iter().map(|piece| piece.text.chars().count()).max();
    let longest_hint = level.hints.values().map(|hint| hint.chars().count()).max();
    let sizes = [
        ("name", "characters", level.name.chars().count(), limits::NAME_CHARACTERS),
        ("author", "characters", level.author.chars().count(), limits::TEXT_CHARACTERS),
        ("description", "characters", level.description.chars().count(), limits::TEXT_CHARACTERS),
        ("closing", "characters", level.closing.chars().count(), limits::TEXT_CHARACTERS),
        ("pieces", "characters on a sign", longest_sign.unwrap_or(0), limits::TEXT_CHARACTERS),
        ("grid", "rows", level.grid.len(), limits::GRID_SIDE),
        ("grid", "columns", columns, limits::GRID_SIDE),
        ("grid", "cells", columns.saturating_mul(level.grid.len()), limits::GRID_CELLS),
        ("tracks", "points", track_points, limits::POINTS),
        ("tracks", "spans", level.tracks.iter().map(|track| track.spans.len()).sum(), limits::POINTS),
        ("pieces", "pieces", level.pieces.len(), limits::PIECES),
        ("pieces", "points", piece_points, limits::POINTS),
        ("words", "words", level.words.len(), limits::LIST_ITEMS),
        ("hints", "hints", level.hints.len(), limits::LIST_ITEMS),
        ("hints", "characters in a hint", longest_hint.unwrap_or(0), limits::TEXT_CHARACTERS),
        ("questions", "questions", level.questions.len(), limits::LIST_ITEMS),
    ];
    for (field, things, count, limit) in sizes.into_iter().filter(|size| size.2 > size.3) {
        problems.error(
            Place::TopLevel(field),
            format!("{count} {things} is past the limit of {limit}"),
            "use fewer",
        );
    }
}

/// Measures from point to point, which costs nothing however long the tracks are.
pub(super) fn check_length(level: &Level, problems: &mut Problems) {
    let length =
        |points: &[Vec2]| points.windows(2).map(|pair| f64::from(pair[0].distance(pair[1]))).sum::<f64>();
    let tracks: f64 = level.tracks.iter().map(|track| length(&track.points)).sum();
    let outlines: f64 = level
        .pieces
        .iter()
        .filter(|piece| !piece.points.is_empty())
        .map(|piece| length(&piece.outline()))
        .sum();
    for (field, total) in
        [("tracks", tracks), ("pieces", outlines)].into_iter().filter(|sum| sum.1 > limits::TRACK_LENGTH)
    {
        let cause = format!("a length of {total:.0} px in all is past the limit of {}", limits::TRACK_LENGTH);
        problems.error(Place::TopLevel(field), cause, "shorten them");
    }
}
