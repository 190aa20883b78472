//! A sheet of questions as a quiz level.
//!
//! ```text
//! separated text ─┐
//!                 ├─► Row ─► Entry, by the header ─► Question, by what all the entries agree on
//! workbook ───────┘
//! ```

mod aiken;
mod archive_limits;
mod columns;
mod delimited;
mod html_entities;
mod number_formats;
mod rich_text;
mod right_answer;
mod workbook;

use std::collections::BTreeMap;

use fairground_rules::{
    Level,
    games::quiz::DECLARATION,
    level::{Place, Question},
    limits, registry,
};
use unicode_normalization::UnicodeNormalization;

use crate::{NoteKind, Refusal, Report, budget::Budget, report::counted, source};
use columns::{Layout, ParsedRow};
use right_answer::Convention;

pub(crate) const NO_HEADER: &str = "it has no header that names its columns; begin with the row `question, \
    answer, wrong 1, wrong 2`, or use the template of Kahoot, Quizizz, Blooket or Gimkit. A list of words goes \
    in a `.txt` file";
/// The header is looked for among so many rows that are not empty.
const HEADER_ROWS: usize = 100;
/// Filled cells in one row.
const MOST_CELLS: usize = 256;

/// One row of a sheet.
#[derive(Default)]
struct Row {
    /// As a spreadsheet shows it.
    number: usize,
    /// The text of each column that has any.
    cells: BTreeMap<usize, String>,
    /// In separated text, its cells, the empty ones too.
    width: usize,
    /// In separated text, whether a space follows a separator.
    is_spaced: bool,
    /// In separated text, the separators that look like part of a text.
    splits: Vec<delimited::Split>,
    /// Why it cannot be trusted.
    fault: Option<String>,
    /// What may not be as its author typed it.
    doubt: Option<String>,
}

impl Row {
    fn put(&mut self, column: usize, text: &str) {
        if self.cells.len() == MOST_CELLS {
            self.fault.get_or_insert_with(|| format!("it has more than {MOST_CELLS} cells"));
        } else if !text.trim().is_empty() {
            self.cells.insert(column, tidied(text));
        }
    }
}

/// The font draws an accent well only when it is joined to its letter, and text that was copied from a web page
/// may have no space at which a line can break.
fn tidied(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.trim().to_owned();
    }
    source::with_plain_line_ends(text.trim()).replace(['\u{a0}', '\t'], " ").nfc().collect()
}

/// Nothing if the text has no header, and is not in the Aiken format.
pub(crate) fn from_text(text: &str, name: String, report: &mut Report) -> Option<Result<Level, Refusal>> {
    let text = source::with_plain_line_ends(text);
    let has_header = |&separator: &u8| {
        delimited::rows(&text, separator).take(HEADER_ROWS).any(|row| Layout::of(&row).is_some())
    };
    let mut list = QuestionList::new(report);
    let added = match delimited::SEPARATORS.into_iter().find(has_header) {
        Some(separator) => list.add_sheet("", delimited::rows(&text, separator).map(Ok)).map(drop),
        None if aiken::is_in(&text) => aiken::add_questions(&text, &mut list),
        None => return None,
    };
    Some(added.and_then(|()| list.into_level(name)))
}

pub(crate) fn from_workbook(bytes: &[u8], name: String, report: &mut Report) -> Result<Level, Refusal> {
    archive_limits::inspect(bytes)?;
    let bytes = rich_text::with_plain_scripts(bytes)?;
    let mut list = QuestionList::new(report);
    if workbook::add_sheets(&bytes, &mut list)? == 0 {
        return Err(NO_HEADER.into());
    }
    list.into_level(name)
}

/// The questions so far, from any number of sheets.
struct QuestionList<'a> {
    questions: Vec<Question>,
    /// Where each came from.
    places: Vec<String>,
    usable: Budget,
    unusable: Budget,
    report: &'a mut Report,
}

impl<'a> QuestionList<'a> {
    fn new(report: &'a mut Report) -> Self {
        Self {
            questions: Vec::new(),
            places: Vec::new(),
            usable: Budget::of(limits::LIST_ITEMS, "questions"),
            unusable: Budget::of(limits::LIST_ITEMS, "rows that cannot be used"),
            report,
        }
    }

    /// Says whether the sheet has a header. `sheet` begins each of its notes.
    fn add_sheet(
        &mut self,
        sheet: &str,
        mut rows: impl Iterator<Item = Result<Row, Refusal>>,
    ) -> Result<bool, Refusal> {
        let Some(mut layout) = self.find_header(sheet, &mut rows)? else { return Ok(false) };
        let mut entries: Vec<(usize, Result<ParsedRow, String>)> = Vec::new();
        for row in rows {
            let row = row?;
            if let Some(entry) = layout.entry(&row).transpose() {
                self.count(entry.is_ok())?;
                entries.push((row.number, entry));
            }
        }
        layout.reject_split_texts(&mut entries);
        let convention = self.find_convention(sheet, &layout, &entries)?;
        for (number, entry) in entries {
            let place = format!("{sheet}row {number}");
            let question = entry.and_then(|entry| {
                let answers = match convention {
                    Some(convention) => convention.answers(&entry)?,
                    None => std::iter::once(entry.right).chain(entry.choices).collect(),
                };
                if let Some(doubt) = entry.doubt {
                    self.report.add(NoteKind::Warning, format!("{place}: {doubt}"));
                }
                Ok(Question { text: entry.text, answers, explanation: entry.explanation, picture: None })
            });
            self.add(place, question);
        }
        for column in layout.unused_columns() {
            self.report.add(NoteKind::LeftOut, format!("{sheet}{column}: the quiz has no use for it"));
        }
        Ok(true)
    }

    /// Holds a row to the limits.
    fn count(&mut self, is_usable: bool) -> Result<(), Refusal> {
        if is_usable { &mut self.usable } else { &mut self.unusable }.spend(1)
    }

    fn add(&mut self, place: String, question: Result<Question, String>) {
        match question {
            Ok(question) => {
                self.questions.push(html_entities::decoded(question));
                self.places.push(place);
            }
            Err(fault) => self.report.add(NoteKind::LeftOut, format!("{place}: {fault}")),
        }
    }

    /// Nothing if the right answer has a column of its own.
    fn find_convention(
        &mut self,
        sheet: &str,
        layout: &Layout,
        entries: &[(usize, Result<ParsedRow, String>)],
    ) -> Result<Option<Convention>, Refusal> {
        if !layout.has_choices() {
            return Ok(None);
        }
        let entries: Vec<&ParsedRow> = entries.iter().flat_map(|entry| &entry.1).collect();
        let convention =
            right_answer::decide(&entries, layout.stated).map_err(|cause| format!("{sheet}{cause}"))?;
        self.report
            .add(NoteKind::Mapped, format!("{sheet}each right answer by its {}", convention.describe()));
        Ok(Some(convention))
    }

    fn find_header(
        &mut self,
        sheet: &str,
        rows: &mut impl Iterator<Item = Result<Row, Refusal>>,
    ) -> Result<Option<Layout>, Refusal> {
        let mut titles: Vec<String> = Vec::new();
        for row in rows.take(HEADER_ROWS) {
            let row = row?;
            let Some(layout) = Layout::of(&row) else {
                titles.push(row.number.to_string());
                continue;
            };
            if !titles.is_empty() {
                let rows = if titles.len() == 1 { "row" } else { "rows" };
                self.report
                    .add(NoteKind::LeftOut, format!("{sheet}{rows} {}: above the header", titles.join(", ")));
            }
            return Ok(Some(layout.map_err(|cause| format!("{sheet}row {}: {cause}", row.number))?));
        }
        Ok(None)
    }

    /// The quiz's own check has the last word on each question.
    fn into_level(self, name: String) -> Result<Level, Refusal> {
        let mut level =
            Level { game: DECLARATION.id.to_owned(), name, questions: self.questions, ..Level::default() };
        let mut is_sound = vec![true; self.places.len()];
        for problem in registry::problems(&level).errors() {
            if let Place::Question(index) = problem.place
                && std::mem::take(&mut is_sound[index])
            {
                self.report.add(NoteKind::LeftOut, format!("{}: {}", self.places[index], problem.cause));
            }
        }
        let mut is_sound = is_sound.into_iter();
        level.questions.retain(|_| is_sound.next() == Some(true));
        if level.questions.is_empty() {
            return Err(self.report.refusal("it has no question that can be used"));
        }
        self.report.add(NoteKind::Mapped, counted(level.questions.len(), "question"));
        Ok(level)
    }
}
