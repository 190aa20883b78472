//! Checks a level against its game's declaration.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::{
    Backdrop, Declaration, Level, List, Outline, Piece, Place, Problem, Problems, Setting, Settings, Track,
    Tracks, decorations, medals, size_limits,
};
use crate::{
    limits,
    text::{quote, suggest},
};

/// Unknown settings or tiles named before the rest are passed over. More than this is no typing mistake.
const MOST_UNKNOWNS: usize = 100;
/// The same for each piece, of which there may be thousands.
const MOST_UNKNOWNS_A_PIECE: usize = 3;

pub(super) fn validate(level: &Level, game: &Declaration) -> Problems {
    let mut problems = Problems::default();
    size_limits::check_counts(level, &mut problems);
    if problems.has_errors() {
        return problems;
    }
    check_settings(&level.settings, game.all_settings(), MOST_UNKNOWNS, Place::Setting, &mut problems);
    medals::check(&level.settings, &mut problems);
    check_backdrop(level, &mut problems);
    check_grid(level, game, &mut problems);
    check_tracks(level, game, &mut problems);
    check_lists(level, game, &mut problems);
    check_hints(level, &mut problems);
    for (index, piece) in level.pieces.iter().enumerate() {
        check_piece(index, piece, game, &mut problems);
    }
    if !problems.has_errors() {
        size_limits::check_length(level, &mut problems);
    }
    if !problems.has_errors() {
        check_rules(level, game, &mut problems);
    }
    problems
}

/// The game sees no decorations, so the pieces that it names are counted without them.
fn check_rules(level: &Level, game: &Declaration, problems: &mut Problems) {
    let first = problems.0.len();
    (game.check)(&decorations::stripped(level), problems);
    let indices: Vec<usize> =
        (0..level.pieces.len()).filter(|&index| !decorations::is_decoration(&level.pieces[index])).collect();
    for problem in &mut problems.0[first..] {
        if let Place::Piece(piece) | Place::PieceSetting { piece, .. } = &mut problem.place {
            *piece = indices[*piece];
        }
    }
}

fn check_hints(level: &Level, problems: &mut Problems) {
    let words: BTreeSet<&String> =
        level.words.iter().filter(|word| level.hints.contains_key(*word)).collect();
    for word in level.hints.keys().filter(|word| !words.contains(word)).take(MOST_UNKNOWNS) {
        problems.warn(
            Place::TopLevel("hints"),
            format!("there is no word {}", quote(word)),
            "spell it as the list does",
        );
    }
}

fn check_settings<'a>(
    given: &Settings,
    declared: impl Iterator<Item = &'a Setting> + Clone,
    most_unknowns: usize,
    place: impl Fn(String) -> Place,
    problems: &mut Problems,
) {
    for (name, value) in given.0.iter().take(declared.clone().count() + most_unknowns) {
        let Some(setting) = declared.clone().find(|setting| setting.name == name) else {
            let remedy = suggest(name, declared.clone().map(|setting| setting.name));
            problems.error(place(name.clone()), "there is no such setting", remedy);
            continue;
        };
        if let Some(remedy) = setting.remedy_for(value) {
            problems.error(place(name.clone()), format!("{value} is not allowed"), remedy);
        }
    }
}

fn check_backdrop(level: &Level, problems: &mut Problems) {
    let Some(backdrop) = &level.backdrop else { return };
    let mut found = Problems::default();
    check_settings(&backdrop.settings, Backdrop::SETTINGS.iter(), MOST_UNKNOWNS, Place::Setting, &mut found);
    for Problem { place, cause, remedy, .. } in found.0 {
        problems.error(Place::TopLevel("backdrop"), format!("{place}: {cause}"), remedy);
    }
}

fn check_grid(level: &Level, game: &Declaration, problems: &mut Problems) {
    match (game.tiles.is_empty(), level.grid.iter().all(String::is_empty)) {
        (true, true) => return,
        (true, false) => {
            return problems.error(Place::TopLevel("grid"), format!("{} has no grid", game.id), "remove it");
        }
        (false, true) => {
            return problems.error(Place::TopLevel("grid"), "there are no cells", "add rows of tiles");
        }
        (false, false) => {}
    }
    check_row_lengths(&level.grid, problems);

    // For each symbol, how many there are and where the last one is.
    let mut counts: BTreeMap<char, (usize, Place)> = BTreeMap::new();
    for (column, row, symbol) in level.cells() {
        let entry = counts.entry(symbol).or_insert((0, Place::Row(row)));
        *entry = (entry.0 + 1, Place::Cell { column, row });
    }
    for tile in game.tiles {
        let (count, place) = counts.remove(&tile.symbol).unwrap_or((0, Place::TopLevel("grid")));
        if count < tile.at_least {
            problems.error(
                place,
                format!("there is no {}", tile.name),
                format!("put `{}` in a cell", tile.symbol),
            );
        } else if count > tile.at_most {
            problems.error(
                place,
                format!("`{}` ({}) stands in {count} cells", tile.symbol, tile.name),
                format!("keep {}", tile.at_most),
            );
        }
    }
    let known: Vec<String> =
        game.tiles.iter().map(|tile| format!("`{}` {}", tile.symbol, tile.name)).collect();
    for (symbol, (count, place)) in counts.into_iter().take(MOST_UNKNOWNS) {
        let elsewhere = if count > 1 { format!(" (in {count} cells)") } else { String::new() };
        problems.error(
            place,
            format!("{symbol:?} is not a tile{elsewhere}"),
            format!("use one of: {}", known.join(", ")),
        );
    }
}

/// The length that most rows have is taken to be meant, and of two that are as common, the greater.
fn check_row_lengths(grid: &[String], problems: &mut Problems) {
    let lengths: Vec<usize> = grid.iter().map(|row| row.chars().count()).collect();
    // For each length, how many rows have it and which is the first.
    let mut rows: BTreeMap<usize, (usize, usize)> = BTreeMap::new();
    lengths.iter().enumerate().for_each(|(row, &length)| rows.entry(length).or_insert((0, row)).0 += 1);
    let Some((columns, (_, model))) =
        rows.into_iter().max_by_key(|&(length, (count, _))| (length > 0, count))
    else {
        return;
    };
    for (row, length) in lengths.into_iter().enumerate().filter(|row| row.1 != columns) {
        let verb = if length < columns { "add" } else { "remove" };
        problems.error(
            Place::Row(row),
            format!("it has {length} cells, but row {} has {columns}", model + 1),
            format!("{verb} {} to make all rows the same length", length.abs_diff(columns)),
        );
    }
}

fn check_tracks(level: &Level, game: &Declaration, problems: &mut Problems) {
    match (&game.tracks, level.tracks.is_empty()) {
        (None, true) => {}
        (None, false) => {
            problems.error(Place::TopLevel("tracks"), format!("{} has no tracks", game.id), "remove them")
        }
        (Some(_), true) => problems.error(
            Place::TopLevel("tracks"),
            "there is no track",
            "add `tracks: [(points: [(x, y), ...])]`",
        ),
        (Some(declared), false) => {
            for (index, track) in level.tracks.iter().enumerate() {
                check_track(index, track, declared, problems);
            }
        }
    }
}

fn check_track(track: usize, Track { points, spans }: &Track, declared: &Tracks, problems: &mut Problems) {
    if points.len() < 2 {
        return problems.error(
            Place::Track(track),
            "a track needs at least 2 points",
            "add some, or remove it",
        );
    }
    for (point, &position) in points.iter().enumerate() {
        check_point(position, || Place::TrackPoint { track, point }, problems);
    }
    let last = (points.len() - 1) as f32;
    for (index, span) in spans.iter().enumerate() {
        let place = Place::Span { track, span: index };
        if !declared.spans.iter().any(|kind| kind.name == span.kind) {
            let remedy = suggest(&span.kind, declared.spans.iter().map(|kind| kind.name));
            problems.error(place, format!("there is no kind {}", quote(&span.kind)), remedy);
        } else if !(0.0 <= span.from && span.from < span.to && span.to <= last) {
            let cause = format!("from {} to {} is not a stretch of the track", span.from, span.to);
            problems.error(place, cause, format!("use numbers from 0 to {last}, the smaller first"));
        }
    }
}

fn check_lists(level: &Level, game: &Declaration, problems: &mut Problems) {
    let lists = [
        (List::Words, "words", level.words.is_empty()),
        (List::Questions, "questions", level.questions.is_empty()),
    ];
    for (list, field, is_empty) in lists {
        match (game.list == Some(list), is_empty) {
            (true, true) => {
                problems.error(Place::TopLevel(field), format!("there are no {field}"), "add some")
            }
            (false, false) => {
                problems.error(Place::TopLevel(field), format!("{} has no {field}", game.id), "remove them")
            }
            _ => {}
        }
    }
}

fn check_piece(index: usize, piece: &Piece, game: &Declaration, problems: &mut Problems) {
    let place = || Place::Piece(index);
    let Some(kind) = game.piece(&piece.kind) else {
        let remedy = suggest(&piece.kind, game.all_pieces().map(|kind| kind.name));
        return problems.error(place(), format!("{} has no piece {}", game.id, quote(&piece.kind)), remedy);
    };
    for point in piece.outline() {
        check_point(point, place, problems);
    }
    if !(-360.0..=360.0).contains(&piece.angle) {
        problems.error(
            place(),
            format!("an angle of {} is not allowed", piece.angle),
            "use degrees from -360 to 360",
        );
    } else if piece.angle != 0.0 && !kind.turns {
        problems.warn(place(), format!("a {} does not turn", kind.name), "remove its `angle`");
    }
    if !piece.text.is_empty() && !kind.has_text {
        problems.error(place(), format!("a {} has no text", kind.name), "remove it");
    }
    match (kind.has_picture, piece.picture.is_some()) {
        (false, true) => problems.error(place(), format!("a {} has no picture", kind.name), "remove it"),
        (true, false) => {
            problems.error(place(), "it names no picture", "remove it, and drop one on the editor")
        }
        _ => {}
    }
    match (kind.outline, piece.points.is_empty()) {
        (Outline::Never, false) => {
            problems.error(place(), format!("a {} has no points", kind.name), "remove them")
        }
        (Outline::Required, true) => {
            problems.error(place(), format!("a {} needs points", kind.name), "add `points: [(x, y)]`")
        }
        _ => {}
    }
    check_settings(
        &piece.settings,
        kind.settings.iter(),
        MOST_UNKNOWNS_A_PIECE,
        |name| Place::PieceSetting { piece: index, name },
        problems,
    );
}

fn check_point(point: Vec2, place: impl Fn() -> Place, problems: &mut Problems) {
    let limit = limits::COORDINATE;
    if !point.abs().cmple(Vec2::splat(limit)).all() {
        problems.error(
            place(),
            format!("({:?}, {:?}) is out of bounds", point.x, point.y),
            format!("use numbers from -{limit} to {limit}"),
        );
    }
}
