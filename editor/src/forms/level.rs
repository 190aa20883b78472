//! The forms of a level and of its parts.

use fairground_app::editor::display_name;
use fairground_rules::{
    Level,
    edit::{Draft, Edit, Owner, Part, Selection, Splice},
    level::{Backdrop, List, Question, Setting, Value},
};
use glam::{IVec2, Vec2};

use super::{Field, FieldKey, Form};
use crate::editing::{Focus, LevelEditor};

/// A question's form always has room for so many.
const USUAL_ANSWERS: usize = 4;

/// What a form is of.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    /// Nothing that can be changed.
    #[default]
    None,
    /// The level itself.
    Level,
    /// Its own picture.
    Backdrop,
    /// Pieces of one kind, by their indices.
    Pieces(Vec<usize>),
    /// One point of a path.
    Point(Owner, usize),
    /// The word or question with this index, or the next to be added.
    Item(usize),
    /// A pack itself.
    Pack,
    /// A campaign's selected levels.
    Levels(Vec<usize>),
}

impl Form {
    /// For what is selected, or else for what is in focus.
    pub fn of_level(editor: &LevelEditor) -> Self {
        let (draft, level) = (&editor.draft, editor.draft.level());
        let tracks_help = draft.game().tracks.as_ref().map_or("", |tracks| tracks.help);
        let name = |owner: Owner| match owner {
            Owner::Track(track) => format!("Track {}", track + 1),
            Owner::Piece(piece) => display_name(&level.pieces[piece].kind),
        };
        match (editor.selection.parts.first().copied(), editor.focus, &level.backdrop) {
            (Some((owner, Part::Point(point))), ..) => {
                let (title, fields) =
                    (format!("{}, point {}", name(owner), point + 1), position(draft.points(owner)[point]));
                Self::new(title, "", Subject::Point(owner, point), fields)
            }
            (Some((owner, Part::Span(span))), ..) => {
                let span = &draft.spans(owner)[span];
                let kind =
                    draft.game().tracks.iter().flat_map(|it| it.spans).find(|kind| kind.name == span.kind);
                let title = format!("{}, from {} to {}", display_name(&span.kind), span.from, span.to);
                Self::new(title, kind.map_or("", |kind| kind.help), Subject::None, Vec::new())
            }
            (Some((owner @ Owner::Track(_), _)), ..) => {
                Self::new(name(owner), tracks_help, Subject::None, Vec::new())
            }
            (Some((Owner::Piece(first), _)), ..) => Self::of_pieces(editor, first),
            (None, Focus::Item(item), _) if draft.game().list == Some(List::Words) => {
                Self::of_word(level, item)
            }
            (None, Focus::Item(item), _) => Self::of_question(level, item),
            (None, Focus::Backdrop, Some(backdrop)) => {
                let fields = Field::settings(Backdrop::SETTINGS.iter(), &backdrop.settings);
                Self::new(
                    "Backdrop".to_owned(),
                    "Delete goes back to the game's own.",
                    Subject::Backdrop,
                    fields,
                )
            }
            (None, ..) => Self::of_whole_level(draft),
        }
    }

    pub(super) fn new(title: String, help: &str, subject: Subject, fields: Vec<Field>) -> Self {
        Self { title, help: help.to_owned(), subject, fields }
    }

    fn of_whole_level(draft: &Draft) -> Self {
        let (level, grid) = (draft.level(), draft.grid_area().size());
        let mut fields = vec![Field::words("name", "", &level.name)];
        if !draft.game().tiles.is_empty() {
            fields.extend([0, 1].map(|axis| {
                Field::number(FieldKey::Size(axis), &Setting::GRID_SIZE[axis], grid[axis] as f32)
            }));
        }
        fields.extend(Field::settings(draft.game().all_settings(), &level.settings));
        let words = [
            Field::words("author", "Who made it.", &level.author),
            Field::words("description", "What its start card says.", &level.description),
            Field::words("closing", "What is said to whoever wins it.", &level.closing),
        ];
        fields.extend(words.map(|field| Field { group: "Author and messages", ..field }));
        Self::new("Level".to_owned(), "", Subject::Level, fields)
    }

    /// The selected pieces of one kind share a form, apart from their positions.
    fn of_pieces(editor: &LevelEditor, first: usize) -> Self {
        let (pieces, piece) = (&editor.draft.level().pieces, &editor.draft.level().pieces[first]);
        let alike = editor.selection.parts.iter().filter_map(|&part| match part {
            (Owner::Piece(index), Part::Whole) if pieces[index].kind == piece.kind => Some(index),
            _ => None,
        });
        let (indices, kind) = (Vec::from_iter(alike), editor.draft.game().piece(&piece.kind));
        let mut fields = if indices.len() == 1 { position(piece.at) } else { Vec::new() };
        if kind.is_some_and(|kind| kind.turns) {
            fields.push(Field::number(FieldKey::Angle, &Setting::ANGLE, piece.angle));
        }
        fields.extend(
            kind.filter(|kind| kind.has_text).map(|_| Field::words("text", "What it says.", &piece.text)),
        );
        fields.extend(Field::settings(kind.into_iter().flat_map(|kind| kind.settings), &piece.settings));
        let title = if indices.len() == 1 {
            display_name(&piece.kind)
        } else {
            format!("{} × {}", indices.len(), piece.kind)
        };
        Self::new(title, kind.map_or("", |kind| kind.help), Subject::Pieces(indices), fields)
    }

    fn of_word(level: &Level, item: usize) -> Self {
        let Some(word) = level.words.get(item) else {
            let fields = vec![Field::words("word", "", "")];
            return Self::new(
                "New word".to_owned(),
                "Enter adds it, ready for the next.",
                Subject::Item(item),
                fields,
            );
        };
        let hint = level.hints.get(word).map_or("", String::as_str);
        let fields = vec![Field::words("word", "", word), Field::words("hint", "A clue to it.", hint)];
        Self::new(format!("Word {}", item + 1), "", Subject::Item(item), fields)
    }

    fn of_question(level: &Level, item: usize) -> Self {
        let question = level.questions.get(item).cloned().unwrap_or_default();
        let answer = |index: usize| Field {
            key: FieldKey::Answer(index),
            label: (if index == 0 { "Right answer" } else { "Wrong answer" }).to_owned(),
            ..Field::words("answer", "", question.answers.get(index).map_or("", String::as_str))
        };
        let mut fields = vec![Field::words("question", "", &question.text)];
        fields.extend((0..question.answers.len().max(USUAL_ANSWERS)).map(answer));
        fields.push(Field::words(
            "explanation",
            "A line to show once it is answered.",
            &question.explanation,
        ));
        Self::new(
            format!("Question {}", item + 1),
            "Enter goes on to the next field.",
            Subject::Item(item),
            fields,
        )
    }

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

fn position(at: Vec2) -> Vec<Field> {
    [0, 1].map(|axis| Field::number(FieldKey::Position(axis), &Setting::PLACE[axis], at[axis])).into()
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
