//! Puzzles: lines that stand still, and a few given shots.

mod rows;
mod search;

use glam::Vec2;

pub(super) use search::{Move, Outcome, Search};

use super::{
    Chain, Color, Kind, Lane, Luxor, Marble, Shot,
    declaration::{self, Placed},
};
use crate::Level;

/// The letter of each colour, in their order.
pub const COLOR_LETTERS: &str = "RBYGPWO";
const STONE_LETTER: char = '#';
/// The most shots that a puzzle may give.
pub(super) const MOST_SHOTS: usize = 12;

/// The spheres of a `line` piece.
pub(super) struct Line {
    pub piece: usize,
    pub lane: usize,
    pub at: Vec2,
    /// From rear to front. What is no letter of a sphere is left out.
    pub marbles: Vec<Marble>,
}

impl Line {
    /// The distance of the back of its pusher.
    pub fn rear(&self, lane: &Lane) -> f64 {
        lane.curve.nearest_distance(self.at) - super::DIAMETER / 2.0
    }
}

/// The sphere that a letter of a line stands for.
pub(super) fn marble_of(letter: char) -> Option<Marble> {
    if letter == STONE_LETTER {
        return Some(Marble::STONE);
    }
    let kind = if letter.is_ascii_lowercase() { Kind::Ice } else { Kind::Plain };
    Some(Marble { kind, color: Some(color_of(letter)?) })
}

/// The same, for an editor to draw.
pub fn marble_of_letter(letter: char) -> Option<(Kind, Option<Color>)> {
    marble_of(letter).map(|Marble { kind, color }| (kind, color))
}

/// The colour of a letter, in either case.
pub(super) fn color_of(letter: char) -> Option<Color> {
    COLOR_LETTERS.find(letter.to_ascii_uppercase()).map(|index| Color(index as u8))
}

pub(super) fn lines(level: &Level) -> impl Iterator<Item = Line> {
    Placed::Line.in_level(level).filter_map(|(index, piece)| {
        let marbles = piece.text.chars().filter_map(marble_of).collect();
        Some(Line { piece: index, lane: declaration::nearest_track(level, piece.at)?, at: piece.at, marbles })
    })
}

pub(super) fn given_shots(level: &Level) -> Vec<Color> {
    Placed::Shots.in_level(level).flat_map(|(_, piece)| piece.text.chars()).filter_map(color_of).collect()
}

pub(super) fn lay_out(game: &mut Luxor, level: &Level) {
    for line in lines(level) {
        game.state.chains[line.lane] =
            Chain::standing(line.rear(&game.tracks.lanes[line.lane]), &line.marbles);
    }
}

/// Whether the last shot has done all that it will. Only then is the next loaded, so timing plays no part.
pub(super) fn is_at_rest(game: &Luxor) -> bool {
    game.state.chains.iter().all(Chain::is_at_rest) && game.state.entities.query::<&Shot>().iter().len() == 0
}
