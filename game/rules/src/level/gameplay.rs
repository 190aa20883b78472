//! The part of a level that decides how it plays. Records are kept by it.

use super::{Level, Piece, Question, Setting, Settings};
use crate::Playable;

impl Playable {
    /// The level without its name, its medal scores and whatever is only for show. Settings at their default are
    /// left out too, so a setting that a later release adds makes no difference.
    pub fn gameplay(&self) -> Level {
        let declaration = self.declaration();
        let piece = |piece: &Piece| {
            let kind = declaration.piece(&piece.kind).filter(|kind| !kind.is_cosmetic)?;
            Some(Piece { settings: tuning(&piece.settings, kind.settings), ..piece.clone() })
        };
        let question = |question: &Question| Question { explanation: String::new(), ..question.clone() };
        Level {
            game: self.game.clone(),
            settings: tuning(&self.settings, declaration.all_settings()),
            grid: self.grid.clone(),
            tracks: self.tracks.clone(),
            pieces: self.pieces.iter().filter_map(piece).collect(),
            words: self.words.clone(),
            questions: self.questions.iter().map(question).collect(),
            ..Level::default()
        }
    }
}

fn tuning<'a>(settings: &Settings, declared: impl IntoIterator<Item = &'a Setting>) -> Settings {
    let matters =
        |setting: &&Setting| !setting.is_cosmetic && settings.value(setting) != setting.default_value();
    settings.allowed(declared.into_iter().filter(matters))
}
