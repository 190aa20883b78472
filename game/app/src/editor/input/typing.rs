//! Typing. The level follows each key, so it is checked and kept like any other edit, and a whole field is one step.

use fairground_rules::{
    edit::{Edit, Owner, Savepoint, Splice},
    geometry::Rect,
    level::{Declaration, List, Setting, Value},
    limits,
};
use fairground_ui::{
    input::{Action, Event},
    widgets::{TextField, TextFieldResponse},
};

use crate::{context::Context, editor::Editor};

/// No game shows a longer text.
const MOST_CHARACTERS: usize = 500;

/// Something that can be typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum Field {
    Name,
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

pub(in crate::editor) struct Typing {
    pub field: Field,
    pub text: TextField,
    mark: Savepoint,
}

impl Typing {
    /// A list of words opens ready for the next one.
    pub fn at_first(game: &Declaration) -> Option<Self> {
        (game.list == Some(List::Words))
            .then(|| Self::new(Field::NewWord, String::new(), Savepoint::default()))
    }

    /// Whether a field answers a key itself.
    pub fn takes(event: Event) -> bool {
        match event {
            Event::Shortcut(letter) => "acxv".contains(letter),
            _ => !matches!(event, Event::KeyDown { action: Some(Action::Help), .. }),
        }
    }

    fn new(field: Field, text: String, mark: Savepoint) -> Self {
        let most = if field == Field::Name { limits::NAME_CHARACTERS } else { MOST_CHARACTERS };
        Self { field, text: TextField::new(text, most), mark }
    }
}

impl Editor {
    /// What a field holds.
    pub(in crate::editor) fn text_of(&self, field: Field) -> String {
        let level = self.draft.level();
        match field {
            Field::Name => level.name.clone(),
            Field::SettingSearch => self.browsing.setting_search.clone(),
            Field::ListSearch => self.browsing.list_search.clone(),
            Field::Setting(name) => {
                self.setting(name).map(|it| self.given().get(it).to_string()).unwrap_or_default()
            }
            Field::Angle => self.inspected().map(|piece| piece.angle.to_string()).unwrap_or_default(),
            Field::NewWord => String::new(),
            Field::Word(word) => level.words[word].clone(),
            Field::Question(question) => level.questions[question].text.clone(),
            Field::Answer(question, answer) => {
                level.questions[question].answers.get(answer).cloned().unwrap_or_default()
            }
            Field::Explanation(question) => level.questions[question].explanation.clone(),
        }
    }

    pub(super) fn type_into(&mut self, field: Field) {
        if let Field::Word(word) = field {
            self.browsing.chosen = word;
        }
        self.typing = Some(Typing::new(field, self.text_of(field), self.draft.savepoint()));
    }

    /// Short fields are replaced by what is typed. In a sentence, a click places the caret.
    pub(super) fn click_into(&mut self, field: Field, area: Rect, context: &Context) {
        self.type_into(field);
        if let (Field::Question(_) | Field::Answer(..) | Field::Explanation(_), Some(typing), Some(pointer)) =
            (field, &mut self.typing, context.ui.input.pointer)
        {
            typing.text.click(&context.ui.canvas, area, pointer.x);
        }
    }

    pub(super) fn type_key(&mut self, event: Event, context: &mut Context) {
        let Some(typing) = &mut self.typing else { return };
        match event {
            Event::Shortcut('v') => {
                self.is_pasting = true;
                context.ui.clipboard.request();
            }
            Event::Shortcut('c' | 'x') => {
                context.ui.clipboard.copy(typing.text.text().to_owned());
            }
            _ => {}
        }
        let (field, mark, is_blank) = (typing.field, typing.mark, typing.text.text().is_empty());
        match typing.text.handle(event) {
            TextFieldResponse::Changed => self.write_field(),
            TextFieldResponse::Unchanged => {}
            TextFieldResponse::Cancelled => {
                self.draft.revert(mark);
                self.typing = None;
                self.end_step(context);
            }
            TextFieldResponse::Done => {
                self.settle(context);
                let is_tab = matches!(event, Event::KeyDown { action: Some(Action::Next), .. });
                match self.field_after(field, is_blank) {
                    // Tab must play a list of words too, though its field is always open.
                    _ if is_tab && field == Field::NewWord => self.play(None, context),
                    Some(next) => self.type_into(next),
                    None => {}
                }
            }
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(typing) = &mut self.typing {
            typing.text.insert(text);
            self.write_field();
        }
    }

    pub(super) fn stop_typing(&mut self) {
        let Some(Typing { field, text, .. }) = self.typing.take() else { return };
        match field {
            Field::Word(word) if text.text().trim().is_empty() => {
                self.draft.apply(Edit::Words(Splice::remove(word)))
            }
            Field::Setting(_) | Field::Angle if text.text() != self.text_of(field) => {
                let setting =
                    if let Field::Setting(name) = field { self.setting(name) } else { Some(&Setting::ANGLE) };
                let Some(setting) = setting else { return };
                match setting.parse_number(text.text()) {
                    Err(cause) => self.say(format!("Not changed: {cause}.")),
                    Ok(number) if field != Field::Angle && number != setting.nearest_allowed(number) => {
                        self.say(format!("That takes {}.", setting.range))
                    }
                    Ok(_) => {}
                }
            }
            _ => {}
        }
    }

    fn field_after(&self, field: Field, is_blank: bool) -> Option<Field> {
        match field {
            Field::NewWord => Some(field),
            Field::Question(question) if question < self.item_count() => Some(Field::Answer(question, 0)),
            Field::Answer(question, _) if is_blank => Some(Field::Explanation(question)),
            Field::Answer(question, answer) => Some(Field::Answer(question, answer + 1)),
            _ => None,
        }
    }

    fn write_field(&mut self) {
        let Some(Typing { field, text, mark }) = &self.typing else { return };
        let (field, text) = (*field, text.text().to_owned());
        self.draft.revert(*mark);
        // A file writes each backslash as two.
        if text.matches('\\').count() * 2 > limits::ESCAPES {
            return self.say("That has more backslashes than a level's file can hold.");
        }
        match field {
            Field::Name => self.draft.apply(Edit::Name(text)),
            Field::SettingSearch => self.browsing.setting_search = text,
            Field::ListSearch => self.browsing.list_search = text,
            Field::Setting(name) => self.write_number(name, &text),
            Field::Angle => {
                for (owner, degrees) in self
                    .selection
                    .by_owner()
                    .into_keys()
                    .zip(Setting::ANGLE.parse_number(&text).into_iter().cycle())
                {
                    if let Owner::Piece(piece) = owner {
                        self.draft.set_angle(piece, degrees as f32);
                    }
                }
            }
            Field::NewWord if text.trim().is_empty() => {}
            Field::NewWord => {
                self.browsing.go_to(self.item_count());
                self.draft.apply(Edit::Words(Splice::insert(self.item_count(), [text.trim().to_owned()])));
            }
            Field::Word(word) => self.draft.apply(Edit::Words(Splice::replace(word, text))),
            Field::Question(question) => self.change_question(question, |it| it.text = text),
            Field::Explanation(question) => self.change_question(question, |it| it.explanation = text),
            Field::Answer(question, answer) => {
                self.change_question(question, |it| match it.answers.get_mut(answer) {
                    Some(old) => *old = text,
                    None => it.answers.extend((!text.is_empty()).then_some(text)),
                })
            }
        }
    }

    /// Sets the nearest number that is allowed.
    fn write_number(&mut self, name: &str, text: &str) {
        if let Some(setting) = self.setting(name)
            && let Ok(number) = setting.parse_number(text)
        {
            self.set(name, Some(Value::Number(setting.nearest_allowed(number))));
        }
    }
}
