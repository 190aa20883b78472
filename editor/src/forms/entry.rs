//! What an entry in a level's form changes.

use fairground_rules::{
    edit::{Draft, Edit, Owner, Part, Selection, Splice},
    level::{List, Question, Value},
};
use glam::{IVec2, Vec2};

use super::{FieldKey, Form, Subject};
use crate::editing::{Focus, LevelEditor};

impl Form {
    /// Gives a field a value, or with none its default, in one step of the history.
    pub fn enter_in_level(&self, editor: &mut LevelEditor, key: &FieldKey, value: Option<Value>) {
        let is_new_word =
            self.subject == Subject::Item(editor.draft.level().words.len()) && *key == FieldKey::Text("word");
        editor.change(|draft| match self.subject {
            Subject::Level => enter_in_level(draft, key, value),
            Subject::Backdrop => {
                if let (Some(mut backdrop), FieldKey::Setting(name)) = (draft.level().backdrop.clone(), key) {
                    backdrop.settings.replace(name, value);
                    draft.apply(Edit::Backdrop(Some(backdrop)));
                }
            }
            Subject::Pieces(ref pieces) => {
                pieces.iter().for_each(|&piece| enter_in_piece(draft, piece, key, value.clone()))
            }
            Subject::Point(owner, point) => move_part(draft, (owner, Part::Point(point)), key, value),
            Subject::Item(item) => match value {
                Some(Value::Name(text)) if draft.game().list == Some(List::Words) => {
                    enter_in_word(draft, item, key, text)
                }
                Some(Value::Name(text)) => enter_in_question(draft, item, key, text),
                _ => {}
            },
            Subject::None | Subject::Pack | Subject::Levels(_) => {}
        });
        if is_new_word && matches!(editor.focus, Focus::Item(item) if self.subject == Subject::Item(item)) {
            editor.focus = Focus::Item(editor.item_count());
        }
    }
}

/// The edit for a field of a level that names none of its parts.
pub(super) fn level_edit(key: &FieldKey, value: Option<Value>) -> Option<Edit> {
    Some(match (key, value) {
        (FieldKey::Setting(name), value) => Edit::Setting(name.clone(), value),
        (FieldKey::Text("name"), Some(Value::Name(text))) => Edit::Name(text),
        (FieldKey::Text("author"), Some(Value::Name(text))) => Edit::Author(text),
        (FieldKey::Text("description"), Some(Value::Name(text))) => Edit::Description(text),
        (FieldKey::Text("closing"), Some(Value::Name(text))) => Edit::Closing(text),
        _ => return None,
    })
}

fn enter_in_level(draft: &mut Draft, key: &FieldKey, value: Option<Value>) {
    if let (&FieldKey::Size(axis), Some(Value::Number(count))) = (key, &value) {
        let mut size = draft.grid_area().size().max(IVec2::ONE);
        size[axis] = *count as i32;
        draft.resize(draft.area_of_size(size));
    }
    level_edit(key, value).into_iter().for_each(|edit| draft.apply(edit));
}

fn enter_in_piece(draft: &mut Draft, piece: usize, key: &FieldKey, value: Option<Value>) {
    match (key, value) {
        _ if piece >= draft.level().pieces.len() => {}
        (FieldKey::Position(_), value) => move_part(draft, (Owner::Piece(piece), Part::Whole), key, value),
        (FieldKey::Angle, Some(Value::Number(degrees))) => draft.set_angle(piece, degrees as f32),
        (FieldKey::Text(_), Some(Value::Name(text))) => draft.change_piece(piece, |piece| piece.text = text),
        (FieldKey::Setting(name), value) => {
            draft.change_piece(piece, |piece| drop(piece.settings.replace(name, value)))
        }
        _ => {}
    }
}

fn move_part(draft: &mut Draft, (owner, part): (Owner, Part), key: &FieldKey, value: Option<Value>) {
    let selection = Selection::of(owner, part);
    if let (&FieldKey::Position(axis), Some(Value::Number(number)), true) =
        (key, value, draft.is_valid_selection(&selection))
    {
        let from = draft.points(owner)[if let Part::Point(point) = part { point } else { 0 }];
        draft.shift(&selection, Vec2::AXES[axis] * (number as f32 - from[axis]));
    }
}

fn enter_in_word(draft: &mut Draft, item: usize, key: &FieldKey, text: String) {
    let text = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    match (draft.level().words.get(item).cloned(), key) {
        (Some(word), FieldKey::Text("hint")) => draft.apply(Edit::Hint(word, text)),
        (Some(_), _) => draft.replace_word(item, text),
        (None, _) => draft.apply(Edit::Words(Splice::insert(draft.level().words.len(), text))),
    }
}

/// An answer that is emptied is removed.
fn enter_in_question(draft: &mut Draft, item: usize, key: &FieldKey, text: String) {
    let questions = &draft.level().questions;
    let mut question: Question = questions.get(item).cloned().unwrap_or_default();
    match *key {
        FieldKey::Answer(index) => {
            question.answers.resize(question.answers.len().max(index + 1), String::new());
            question.answers[index] = text;
            // A blank stays in the place of the right answer, or a wrong one would move up into it.
            let wrong = Vec::from_iter(question.answers.drain(1..).filter(|answer| !answer.is_empty()));
            question.answers.extend(wrong);
        }
        FieldKey::Text("explanation") => question.explanation = text,
        _ => question.text = text,
    }
    let splice = if item < questions.len() {
        Splice::replace(item, question)
    } else {
        Splice::insert(questions.len(), [question])
    };
    draft.apply(Edit::Questions(splice));
}
