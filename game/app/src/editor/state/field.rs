//! The editor's text fields, and what each holds.

use fairground_ui::input::TextKind;

use super::{Lists, Model};

/// Something that can be typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum InputField {
    Name,
    Author,
    Description,
    Closing,
    /// Of the inspected pieces.
    PieceText,
    /// Of the word with this index.
    Hint(usize),
    SettingSearch,
    ListSearch,
    Setting(&'static str),
    Angle,
    NewWord,
    Word(usize),
    Question(usize),
    /// Of a question. The answer after its last is a new one.
    Answer(usize, usize),
    Explanation(usize),
}

impl InputField {
    pub fn text(self, model: &Model, lists: &Lists) -> String {
        let level = model.draft.level();
        match self {
            Self::Name => level.name.clone(),
            Self::Author => level.author.clone(),
            Self::Description => level.description.clone(),
            Self::Closing => level.closing.clone(),
            Self::PieceText => model.inspected_piece().map(|piece| piece.text.clone()).unwrap_or_default(),
            Self::Hint(word) => level.hints.get(&level.words[word]).cloned().unwrap_or_default(),
            Self::SettingSearch => lists.setting_search.clone(),
            Self::ListSearch => lists.item_search.clone(),
            Self::Setting(name) => {
                model.setting(name).map(|it| model.setting_values().get(it).to_string()).unwrap_or_default()
            }
            Self::Angle => model.inspected_piece().map(|piece| piece.angle.to_string()).unwrap_or_default(),
            Self::NewWord => String::new(),
            Self::Word(word) => level.words[word].clone(),
            Self::Question(question) => level.questions[question].text.clone(),
            Self::Answer(question, answer) => {
                level.questions[question].answers.get(answer).cloned().unwrap_or_default()
            }
            Self::Explanation(question) => level.questions[question].explanation.clone(),
        }
    }

    pub fn kind(self) -> TextKind {
        if matches!(self, Self::Setting(_) | Self::Angle) { TextKind::Number } else { TextKind::Text }
    }

    /// Whether a click places the caret in it. Shorter fields are replaced by what is typed.
    pub fn is_sentence(self) -> bool {
        matches!(
            self,
            Self::Question(_)
                | Self::Answer(..)
                | Self::Explanation(_)
                | Self::Description
                | Self::Closing
                | Self::PieceText
                | Self::Hint(_)
        )
    }
}
