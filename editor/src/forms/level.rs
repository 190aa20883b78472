//! The forms of a level and of its parts.

use fairground_app::editor::display_name;
use fairground_rules::{
    Level,
    edit::{Draft, Owner, Part},
    level::{Backdrop, List, Setting},
};
use glam::Vec2;

use super::{Field, FieldKey, Form, Subject};
use crate::editing::{Focus, LevelEditor};

/// A question's form always has room for so many.
const USUAL_ANSWERS: usize = 4;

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
}

fn position(at: Vec2) -> Vec<Field> {
    [0, 1].map(|axis| Field::number(FieldKey::Position(axis), &Setting::PLACE[axis], at[axis])).into()
}
