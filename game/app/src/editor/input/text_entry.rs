//! Typing. The level follows each key, so it is checked and autosaved like any other edit, and a whole field is one step.

use fairground_rules::{
    edit::{Edit, Savepoint, Splice},
    level::{Question, Setting, Value},
    limits,
};
use fairground_ui::{
    input::{Action, Event},
    widgets::TextField,
};
use glam::IVec2;

use crate::editor::state::{InputField, ListId, Lists, Model, StatusLine};

/// No game shows a longer text.
const MAX_CHARACTERS: usize = 500;

/// A field that is being typed in.
pub(super) struct TextEntry {
    pub field: InputField,
    pub text: TextField,
    /// Whether the player has gone to it. One that is open from the start must not bring up a keyboard.
    pub is_chosen: bool,
    /// The draft as it was before the first key.
    savepoint: Savepoint,
}

impl TextEntry {
    pub fn begin(field: InputField, model: &Model, lists: &mut Lists) -> Self {
        match field {
            InputField::Word(word) => lists.current = word,
            InputField::Question(question) if question != lists.current => lists.go_to(question),
            InputField::Answer(_, answer) => lists.wanted_row = Some((ListId::Answers, answer)),
            _ => {}
        }
        let limit = match field {
            InputField::Name | InputField::Author => limits::NAME_CHARACTERS,
            InputField::Description | InputField::Closing | InputField::PieceText => limits::TEXT_CHARACTERS,
            _ => MAX_CHARACTERS,
        };
        Self {
            field,
            text: TextField::new(field.text(model, lists), limit),
            is_chosen: false,
            savepoint: model.draft.savepoint(),
        }
    }

    /// Whether a field answers a key itself.
    pub fn takes(event: Event) -> bool {
        match event {
            Event::Shortcut(letter) => "acxv".contains(letter),
            _ => !matches!(event, Event::KeyDown { action: Some(Action::Help), .. }),
        }
    }

    /// Whether its text is drawn with line breaks, which Shift+Enter types.
    pub fn has_lines(&self) -> bool {
        matches!(self.field, InputField::Description | InputField::Closing | InputField::PieceText)
    }

    /// The one that Enter goes on to.
    pub fn next_field(&self, model: &Model) -> Option<InputField> {
        match self.field {
            InputField::Place(0) => Some(InputField::Place(1)),
            InputField::GridSize(0) => Some(InputField::GridSize(1)),
            InputField::NewQuestion if self.text.text().trim().is_empty() => None,
            InputField::NewQuestion => {
                model.item_count().checked_sub(1).map(|last| InputField::Answer(last, 0))
            }
            InputField::Explanation(question) if question + 1 == model.item_count() => {
                Some(InputField::NewQuestion)
            }
            InputField::Explanation(question) => Some(InputField::Question(question + 1)),
            InputField::NewWord => Some(InputField::NewWord),
            InputField::Author => Some(InputField::Description),
            InputField::Description => Some(InputField::Closing),
            InputField::Question(question) => Some(InputField::Answer(question, 0)),
            InputField::Answer(question, _) if self.text.text().is_empty() => {
                Some(InputField::Explanation(question))
            }
            InputField::Answer(question, answer) => Some(InputField::Answer(question, answer + 1)),
            _ => None,
        }
    }

    /// The one that Shift+Tab goes back to. Outside a question, it goes on as Enter does.
    pub fn previous_field(&self, model: &Model) -> Option<InputField> {
        match self.field {
            InputField::Question(_) | InputField::NewQuestion => None,
            InputField::Answer(question, 0) => Some(InputField::Question(question)),
            InputField::Answer(question, answer) => Some(InputField::Answer(question, answer - 1)),
            InputField::Explanation(question) => {
                let answers = model.draft.level().questions[question].answers.len();
                Some(InputField::Answer(question, answers.saturating_sub(1)))
            }
            _ => self.next_field(model),
        }
    }

    /// Takes back all that has been typed.
    pub fn revert(&self, model: &mut Model) {
        model.draft.revert(self.savepoint);
    }

    /// Makes the level, or a search, hold the text as it now is.
    pub fn write(&self, model: &mut Model, lists: &mut Lists, status: &mut StatusLine) {
        let text = self.text.text().to_owned();
        self.revert(model);
        // A file writes each backslash as two, and one before each quotation mark.
        if text.matches('\\').count() * 2 + text.matches(['"', '\n']).count() > limits::ESCAPES {
            return status
                .show("That has more backslashes and quotation marks than a level's file can hold.");
        }
        match self.field {
            InputField::Name => model.draft.apply(Edit::Name(text)),
            InputField::Author => model.draft.apply(Edit::Author(text)),
            InputField::Description => model.draft.apply(Edit::Description(text)),
            InputField::Closing => model.draft.apply(Edit::Closing(text)),
            InputField::PieceText => {
                for piece in model.selected_pieces() {
                    model.draft.change_piece(piece, |piece| piece.text.clone_from(&text));
                }
            }
            InputField::Hint(word) => {
                let word = model.draft.level().words[word].clone();
                model.draft.apply(Edit::Hint(word, Some(text).filter(|hint| !hint.is_empty())));
            }
            InputField::SettingSearch => lists.setting_search = text,
            InputField::ListSearch => lists.item_search = text,
            InputField::Setting(name) => {
                self.number(model).into_iter().for_each(|it| model.set_setting(name, Some(Value::Number(it))))
            }
            InputField::Angle => {
                if let Ok(degrees) = Setting::ANGLE.parse_number(&text) {
                    model
                        .selected_pieces()
                        .into_iter()
                        .for_each(|it| model.draft.set_angle(it, degrees as f32));
                }
            }
            InputField::Place(axis) => {
                if let Some(coordinate) = self.number(model) {
                    model.draft.set_place(&model.selection, axis, coordinate as f32);
                }
            }
            // The first digit of a larger size would crop the grid, so it waits for the last.
            InputField::GridSize(_) => {}
            InputField::NewWord | InputField::NewQuestion if text.trim().is_empty() => {}
            InputField::NewQuestion => {
                let index = model.item_count();
                lists.go_to(index);
                model.draft.apply(Edit::Questions(Splice::insert(
                    index,
                    [Question { text, ..Question::default() }],
                )));
            }
            InputField::NewWord => {
                let index = model.item_count();
                lists.go_to(index);
                model.draft.apply(Edit::Words(Splice::insert(index, [text.trim().to_owned()])));
            }
            InputField::Word(word) => model.draft.replace_word(word, Some(text)),
            InputField::Question(question) => model.change_question(question, |it| it.text = text),
            InputField::Explanation(question) => model.change_question(question, |it| it.explanation = text),
            InputField::Answer(question, answer) => {
                model.change_question(question, |it| match it.answers.get_mut(answer) {
                    Some(old) => *old = text,
                    None => it.answers.extend((!text.is_empty()).then_some(text)),
                })
            }
        }
    }

    /// Removes a word that has been left blank, resizes the grid, and says why a number was not taken as it was typed.
    pub fn finish(self, model: &mut Model, lists: &mut Lists, status: &mut StatusLine) {
        let (field, text) = (self.field, self.text.text());
        match field {
            InputField::Word(word) if text.trim().is_empty() => return model.draft.replace_word(word, None),
            InputField::NewQuestion => return lists.keep_current_in(model),
            _ => {}
        }
        let Some(setting) = field.setting(model).filter(|_| text != field.text(model, lists)) else { return };
        match (setting.parse_number(text), field) {
            (Err(cause), _) => status.show(format!("Not changed: {cause}.")),
            (Ok(number), _) if field != InputField::Angle && number != setting.nearest_allowed(number) => {
                status.show(format!("That takes {}.", setting.range))
            }
            (Ok(count), InputField::GridSize(axis)) => resize(axis, count as i32, model, status),
            (Ok(_), _) => {}
        }
    }

    /// The allowed number that is nearest to what has been typed.
    fn number(&self, model: &Model) -> Option<f64> {
        let setting = self.field.setting(model)?;
        setting.parse_number(self.text.text()).ok().map(|number| setting.nearest_allowed(number))
    }
}

fn resize(axis: usize, count: i32, model: &mut Model, status: &mut StatusLine) {
    let mut size = model.draft.grid_area().size().max(IVec2::ONE);
    size[axis] = count;
    match model.draft.area_of_size(size) {
        area if area.is_allowed() => model.resize(area),
        _ => status.show(format!("Not changed: a grid has at most {} cells.", limits::GRID_CELLS)),
    }
}
