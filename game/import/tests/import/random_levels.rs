//! Levels and play that no designer would think of, for the fuzzers here and in the game.

use std::{env, panic};

use fairground_rules::{
    Level,
    level::{Outline, Piece, Range, Setting, Settings, Value},
    limits, registry,
    rng::Rng,
};
use glam::Vec2;

/// Gives each round its own generator. `FAIRGROUND_FUZZ=N` makes it N times as many rounds.
pub fn fuzz(usual_rounds: u64, round: impl Fn(&mut Rng)) {
    let times: u64 = env::var("FAIRGROUND_FUZZ").ok().and_then(|times| times.parse().ok()).unwrap_or(1);
    let fails =
        |&seed: &u64| panic::catch_unwind(panic::AssertUnwindSafe(|| round(&mut Rng::new(seed)))).is_err();
    let failed: Vec<u64> = (0..usual_rounds * times).filter(fails).take(10).collect();
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
}

pub fn one_of<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())].clone()
}

/// One of some levels, with its settings, cells, pieces and points pushed to their ends. It often passes `check`.
pub fn random_level(levels: &[Level], rng: &mut Rng) -> Level {
    let mut level = one_of(levels, rng);
    let Some(game) = registry::find(&level.game) else { return level };
    push_to_ends(&mut level.settings, game.all_settings(), rng);
    if !game.tiles.is_empty() {
        let common: Vec<char> =
            game.tiles.iter().filter(|tile| tile.at_most > 1).map(|tile| tile.symbol).collect();
        let (share, favourite) = (one_of(&[0.0, 0.05, 0.9], rng), one_of(&common, rng));
        let mut change = |symbol: char| match common.contains(&symbol) && rng.chance(share) {
            true if rng.chance(0.5) => favourite,
            true => one_of(&common, rng),
            false => symbol,
        };
        level.grid = level.grid.iter().map(|row| row.chars().map(&mut change).collect()).collect();
    }
    for _ in 0..rng.below(5).min(game.pieces.len()) {
        let kind = &game.pieces[rng.below(game.pieces.len())];
        let points = if kind.outline == Outline::Never { 0 } else { 1 + rng.below(3) };
        let mut piece = Piece { kind: kind.name.to_owned(), at: random_point(rng), ..Piece::default() };
        piece.points =
            (0..points).map(|_| random_point(rng) - piece.at * f32::from(rng.chance(0.5))).collect();
        piece.angle = one_of(&[0.0, 90.0, -360.0, 1e-30], rng);
        push_to_ends(&mut piece.settings, kind.settings.iter(), rng);
        level.pieces.extend(vec![piece; 1 + rng.below(2)]);
    }
    for track in level.tracks.iter_mut().filter(|track| !track.points.is_empty()) {
        let at = rng.below(track.points.len());
        track.points.insert(at, if rng.chance(0.5) { track.points[at] } else { random_point(rng) });
    }
    let kept = one_of(&[1, 2, usize::MAX], rng);
    level.words.truncate(kept);
    level.questions.truncate(kept);
    level
}

pub fn random_point(rng: &mut Rng) -> Vec2 {
    let mut coordinate = |side: f32| match rng.below(3) {
        0 => one_of(&[0.0, 0.0, 1e-30, side, side / 2.0, limits::COORDINATE, -limits::COORDINATE], rng),
        _ => rng.between(0.0, side),
    };
    Vec2::new(coordinate(1280.0), coordinate(720.0))
}

fn push_to_ends<'a>(values: &mut Settings, settings: impl Iterator<Item = &'a Setting>, rng: &mut Rng) {
    let share = one_of(&[0.1, 0.4, 0.9], rng);
    for setting in settings {
        let value = match setting.range {
            Range::Number { min, max, .. } => Value::Number(one_of(&[min, max], rng)),
            Range::Flag { default } => Value::Flag(!default),
            Range::Choice { options } => Value::Name(one_of(options, rng).to_owned()),
        };
        if rng.chance(share) {
            values.set(setting, value);
        }
    }
}
