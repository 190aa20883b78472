//! The editor's text fields, and what each holds.

use fairground_rules::level::Setting;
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
    /// Of the inspected pieces, along the axis with this index.
    Place(usize),
    /// Likewise of the grid.
    GridSize(usize),
    NewWord,
    /// One after the last, which is added once it has a letter.
    NewQuestion,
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
            Self::Place(axis) => {
                model.inspected_piece().map(|it| it.at[axis].to_string()).unwrap_or_default()
            }
            Self::GridSize(axis) => model.draft.grid_area().size()[axis].to_string(),
            Self::NewWord | Self::NewQuestion => String::new(),
            Self::Word(word) => level.words[word].clone(),
            Self::Question(question) => level.questions[question].text.clone(),
            Self::Answer(question, answer) => {
                level.questions[question].answers.get(answer).cloned().unwrap_or_default()
            }
            Self::Explanation(question) => level.questions[question].explanation.clone(),
        }
    }

    pub fn kind(self) -> TextKind {
        let is_number = matches!(self, Self::Setting(_) | Self::Angle | Self::Place(_) | Self::GridSize(_));
        if is_number { TextKind::Number } else { TextKind::Text }
    }

    /// What it may hold, if that is a number.
    pub fn setting(self, model: &Model) -> Option<&'static Setting> {
        match self {
            Self::Setting(name) => model.setting(name),
            Self::Angle => Some(&Setting::ANGLE),
            Self::Place(axis) => Some(&Setting::PLACE[axis]),
            Self::GridSize(axis) => Some(&Setting::GRID_SIZE[axis]),
            _ => None,
        }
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
