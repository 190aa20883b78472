//! The problems that a Luxor level's pieces can have.

use super::{
    BOSS_RADIUS, COLOR_LETTERS, DIAMETER, Gate, SHOOTER_Y, TrackSet,
    declaration::{Placed, ROUND, Round},
    puzzle,
};
use crate::{
    Level,
    geometry::{FIELD, Rect},
    level::{Named, Place, Problems},
    text::quote,
};

/// Where a boss may have its home: in sight, and high enough for its missiles to be dodged.
const BOSS_AREA: Rect = Rect::new(0.0, 0.0, FIELD.max.x, SHOOTER_Y - 3.0 * BOSS_RADIUS);

pub(super) fn check(level: &Level, tracks: &TrackSet, problems: &mut Problems) {
    let round = level.settings.get(&ROUND);
    for &kind in Placed::ALL {
        let name = kind.name();
        if let Some((index, _)) = kind.in_level(level).nth(kind.limit()) {
            let cause = format!("a level's limit for this kind of piece is {}", kind.limit());
            return problems.error(Place::Piece(index), cause, format!("remove a {name} piece"));
        }
        if let Some((index, _)) = kind.in_level(level).next().filter(|_| !has_effect(kind, round)) {
            let cause = format!("a {name} piece does nothing while `round` is {}", quote(round.name()));
            problems.warn(Place::Piece(index), cause, "remove it, or change `round`");
        }
    }
    for (index, piece) in Placed::Gate.in_level(level) {
        if Gate::at(level, piece.at).is_none() {
            problems.error(Place::Piece(index), "a gate needs two tracks", "add a track, or remove the gate");
        } else if round != Round::Puzzle && Placed::Wave.in_level(level).next().is_none() {
            problems.warn(Place::Piece(index), "a gate steers only waves, and there are none", "add some");
        }
    }
    for (index, _) in Placed::Boss.in_level(level).filter(|(_, piece)| !BOSS_AREA.contains(piece.at)) {
        let remedy = format!("put it on the field, above y = {}", BOSS_AREA.max.y);
        problems.error(Place::Piece(index), "the boss is out of sight or too near the shooter", remedy);
    }
    if round == Round::Puzzle {
        check_puzzle(level, tracks, problems);
    }
}

fn has_effect(kind: Placed, round: Round) -> bool {
    match kind {
        Placed::Mirror => true,
        Placed::Wave | Placed::Gate => round != Round::Puzzle,
        Placed::Boss => round == Round::Track,
        Placed::Line | Placed::Shots => round == Round::Puzzle,
    }
}

fn check_puzzle(level: &Level, tracks: &TrackSet, problems: &mut Problems) {
    check_letters(level, Placed::Line, |letter| puzzle::marble_of(letter).is_some(), problems);
    check_letters(level, Placed::Shots, |letter| puzzle::color_of(letter).is_some(), problems);
    let shots = puzzle::given_shots(level).len();
    if let Some((index, _)) = Placed::Shots.in_level(level).next().filter(|_| shots > puzzle::MOST_SHOTS) {
        let cause = format!("{shots} shots is past the limit of {}", puzzle::MOST_SHOTS);
        return problems.error(Place::Piece(index), cause, "remove some");
    }
    let mut lanes: Vec<usize> = Vec::new();
    for line in puzzle::lines(level) {
        let (place, lane) = (Place::Piece(line.piece), &tracks.lanes[line.lane]);
        let spheres = 1 + line.marbles.len() + shots;
        if lanes.contains(&line.lane) {
            problems.error(place, format!("track {} has a line already", line.lane + 1), "join the two");
        } else if line.rear(lane) + spheres as f64 * DIAMETER > lane.curve.length() {
            let remedy = "move it back, shorten it or lengthen the track";
            problems.error(place, "with every shot in it, the line would reach the tomb", remedy);
        }
        lanes.push(line.lane);
    }
}

/// A puzzle needs a piece of this kind, with letters that stand for something.
fn check_letters(level: &Level, kind: Placed, is_known: fn(char) -> bool, problems: &mut Problems) {
    let example = "such as RRBY";
    if kind.in_level(level).next().is_none() {
        let cause = format!("a puzzle needs a {} piece", kind.name());
        problems.error(
            Place::Setting(ROUND.name.to_owned()),
            cause,
            format!("add one, with letters {example}"),
        );
    }
    for (index, piece) in kind.in_level(level) {
        if let Some(letter) = piece.text.chars().find(|&letter| !is_known(letter) && !letter.is_whitespace())
        {
            let remedy = format!("use the letters {COLOR_LETTERS}");
            problems.error(Place::Piece(index), format!("{letter:?} stands for no sphere"), remedy);
        } else if piece.text.trim().is_empty() {
            problems.error(Place::Piece(index), "it has no letters", format!("give it some, {example}"));
        }
    }
}
