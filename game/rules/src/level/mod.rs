//! The one document that describes a level of any game.

mod comments;
mod declaration;
pub mod decorations;
mod duplicates;
pub mod medals;
mod option_enums;
mod picture;
mod problem;
pub mod route;
mod setting_value;
mod settings;
mod size_limits;
mod validate;
mod write;

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize};

pub use comments::Comments;
pub use declaration::{Declaration, Footing, List, Outline, PieceKind, SpanKind, Tile, Tracks};
pub(crate) use duplicates::duplicates;
pub use option_enums::Named;
pub(crate) use option_enums::{named_enum, piece_kinds};
pub use picture::{Backdrop, Fit, PictureName};
pub use problem::{Place, Problem, Problems, Severity};
pub use setting_value::{SettingType, Value};
pub use settings::{Range, Setting, Settings};
pub(crate) use settings::{setting_groups, setting_list};

use crate::text::{self, Format, SyntaxError};

/// A level as its author left it, finished or not. Its game's [`Declaration`] says what it may hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// The version of the file format.
    pub format: Format<1>,
    /// The id of its game.
    #[serde(deserialize_with = "any_case")]
    pub game: String,
    /// What players see it called.
    pub name: String,
    /// Who made it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// What its start card says, in place of the game's own lines.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What is said to whoever wins it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub closing: String,
    /// A picture behind the play.
    #[serde(default, with = "picture::bare_option", skip_serializing_if = "Option::is_none")]
    pub backdrop: Option<Backdrop>,
    /// The settings that do not take their default.
    #[serde(default)]
    pub settings: Settings,
    /// Rows of tiles, top first, one character a cell.
    #[serde(default)]
    pub grid: Vec<String>,
    /// Smooth curves.
    #[serde(default)]
    pub tracks: Vec<Track>,
    /// Things placed freely.
    #[serde(default)]
    pub pieces: Vec<Piece>,
    /// Words to guess.
    #[serde(default)]
    pub words: Vec<String>,
    /// A hint for any of those words, by the word as the list has it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub hints: BTreeMap<String, String>,
    /// Questions to answer.
    #[serde(default)]
    pub questions: Vec<Question>,
}

/// One question of a quiz.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// What is asked.
    pub text: String,
    /// The right one first.
    pub answers: Vec<String>,
    /// A line to show once it is answered.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    /// A picture to show with it.
    #[serde(default, with = "picture::bare_option", skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureName>,
}

/// A smooth curve through points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    /// From start to end.
    #[serde(default)]
    pub points: Vec<Vec2>,
    /// Stretches that are special, such as tunnels.
    #[serde(default)]
    pub spans: Vec<Span>,
}

/// A stretch of a track. Its ends are counted in points, from 0, so that it follows when they are moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span {
    /// The name of a [`SpanKind`].
    #[serde(deserialize_with = "any_case")]
    pub kind: String,
    /// Where it begins: 1.5 is halfway from the second point to the third.
    pub from: f32,
    /// Where it ends.
    pub to: f32,
}

/// One placed thing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// The name of a [`PieceKind`].
    #[serde(deserialize_with = "any_case")]
    pub kind: String,
    /// Where it stands, in pixels.
    pub at: Vec2,
    /// Degrees clockwise.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub angle: f32,
    /// The rest of its outline or route, which begins at `at`. They count from `at`, so they move with it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<Vec2>,
    /// Its own settings.
    #[serde(default, skip_serializing_if = "Settings::is_empty")]
    pub settings: Settings,
    /// What it says, if it is of a kind that has words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// What it shows, if it is of a kind that has a picture.
    #[serde(default, with = "picture::bare_option", skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureName>,
}

impl Piece {
    /// Its outline or route in the level's own coordinates, beginning with `at`.
    pub fn outline(&self) -> Vec<Vec2> {
        std::iter::once(self.at).chain(self.points.iter().map(|&point| self.at + point)).collect()
    }
}

impl Level {
    /// Reads a level's text. Whether it can be played is for [`Self::problems_in`] to say.
    pub fn parse(source: &str) -> Result<Self, SyntaxError> {
        text::parse(source)
    }

    /// Everything that is wrong with it, or worth a second look.
    pub fn problems_in(&self, game: &Declaration) -> Problems {
        validate::validate(self, game)
    }

    /// The limits on size that it is past. Within them, even a level that is full of errors is quick to work on.
    pub fn size_errors(&self) -> Problems {
        size_limits::size_errors(self)
    }

    /// The picture of its backdrop, and of each piece and question that has one. A name may come more than once.
    pub fn pictures(&self) -> impl Iterator<Item = &PictureName> {
        self.placed_pictures().map(|(_, name)| name)
    }

    /// Each of its pictures once.
    pub fn distinct_pictures(&self) -> BTreeSet<&PictureName> {
        self.pictures().collect()
    }

    /// Its pictures, each with the part of the level that shows it.
    pub fn placed_pictures(&self) -> impl Iterator<Item = (Place, &PictureName)> {
        let backdrop = self.backdrop.iter().map(|backdrop| (Place::TopLevel("backdrop"), &backdrop.picture));
        let pieces = self.pieces.iter().enumerate();
        let questions = self.questions.iter().enumerate();
        backdrop
            .chain(pieces.filter_map(|(index, piece)| Some((Place::Piece(index), piece.picture.as_ref()?))))
            .chain(
                questions.filter_map(|(index, item)| Some((Place::Question(index), item.picture.as_ref()?))),
            )
    }

    /// The length of the grid's longest row.
    pub fn columns(&self) -> usize {
        self.grid.iter().map(|row| row.chars().count()).max().unwrap_or(0)
    }

    /// Every cell of the grid: its column, its row and its symbol.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, char)> {
        let rows = self.grid.iter().enumerate();
        rows.flat_map(|(row, text)| {
            text.chars().enumerate().map(move |(column, symbol)| (column, row, symbol))
        })
    }
}

/// Names that a game declares are lower case, and people type them in any.
fn any_case<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(String::deserialize(deserializer)?.trim().to_lowercase())
}

fn is_zero(number: &f32) -> bool {
    *number == 0.0
}
