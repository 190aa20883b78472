//! A sheet of questions as a quiz level.
//!
//! ```text
//! separated text ─┐
//!                 ├─► Row ─► ParsedRow, by the header ─► Question, by what all the rows agree on
//! workbook ───────┘
//! ```

mod aiken;
mod answer_rows;
mod archive_limits;
mod columns;
mod delimited;
mod header;
mod headings;
mod hidden_rows;
mod html_entities;
mod number_formats;
mod options;
mod rich_text;
mod right_answer;
mod values;
mod workbook;

use std::collections::BTreeMap;

use fairground_rules::{
    Level,
    games::quiz::DECLARATION,
    level::{Place, Question},
    limits, registry,
    text::quote,
};
use unicode_normalization::UnicodeNormalization;

use crate::{
    NoteKind, Refusal, Report,
    budget::Budget,
    legend::{LegendBuilder, NOTHING, QUESTION},
    report::counted,
    source,
};
use columns::{Layout, ParsedRow};
use header::{Header, Start};
use headings::Role;
use right_answer::Convention;

const NO_HEADER: &str = "it has no header that names its columns; begin with the row `question, \
    answer, wrong 1, wrong 2`, or use the template of Kahoot, Quizizz, Blooket or Gimkit. A list of words goes \
    in a `.txt` file";
/// The header is looked for among so many rows that are not empty.
const HEADER_ROWS: usize = 100;
/// So many rows show what the columns hold.
const SAMPLE_ROWS: usize = 2 * HEADER_ROWS;
/// Filled cells in one row.
const MOST_CELLS: usize = 256;

const HIDDEN_ROWS: &str = "hidden rows";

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
    is_hidden: bool,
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
pub(crate) fn from_text(
    text: &str,
    name: &str,
    legend: &mut LegendBuilder,
    report: &mut Report,
) -> Option<Result<Level, Refusal>> {
    let text = source::with_plain_line_ends(text);
    let has_header = |&separator: &u8| Start::by_headings(&first_rows(&text, separator)).is_some();
    let mut list = QuestionList::new(name, legend, report);
    let added = match delimited::SEPARATORS.into_iter().find(has_header) {
        Some(separator) => {
            list.add_sheet("", delimited::rows(&text, separator).map(Ok), Start::by_headings).map(drop)
        }
        None if aiken::is_in(&text) => aiken::add_questions(&text, &mut list),
        None => return None,
    };
    Some(added.and_then(|()| list.into_level()))
}

/// For separated text with unknown headings or none. Nothing if its values are not those of a quiz.
pub(crate) fn from_unknown_table(
    text: &str,
    name: &str,
    is_sheet: bool,
    legend: &mut LegendBuilder,
    report: &mut Report,
) -> Option<Result<Level, Refusal>> {
    let text = source::with_plain_line_ends(text);
    let tables = delimited::SEPARATORS.map(|separator| (separator, first_rows(&text, separator)));
    // The separator that gives the most rows the same number of cells.
    let evenness = |rows: &[Row]| {
        let usual = header::commonest(rows.iter().map(|row| row.width)).filter(|&width| width > 2);
        rows.iter().filter(|row| Some(row.width) == usual).count()
    };
    let (separator, rows) = tables.iter().max_by_key(|table| evenness(&table.1))?;
    Start::by_shape(rows).filter(|start| start.is_of_quiz(rows, is_sheet) || legend.has_said(QUESTION))?;
    let mut list = QuestionList::new(name, legend, report);
    let added = list.add_sheet("", delimited::rows(&text, *separator).map(Ok), Start::by_shape);
    Some(added.and_then(|_| list.into_level()))
}

fn first_rows(text: &str, separator: u8) -> Vec<Row> {
    delimited::rows(text, separator).take(SAMPLE_ROWS).collect()
}

pub(crate) fn from_workbook(
    bytes: &[u8],
    name: String,
    legend: &mut LegendBuilder,
    report: &mut Report,
) -> Result<Level, Refusal> {
    archive_limits::inspect(bytes)?;
    let bytes = rich_text::with_plain_scripts(bytes)?;
    let by_values: FindStart = |rows| Start::by_shape(rows).filter(|start| start.is_of_quiz(rows, true));
    for find_start in [Start::by_headings, by_values] {
        *report = Report::default();
        let mut list = QuestionList::new(&name, legend, report);
        if workbook::add_sheets(&bytes, &mut list, find_start)? > 0 {
            return list.into_level();
        }
    }
    Err(NO_HEADER.into())
}

/// A way to find where the table begins among a sheet's first rows.
type FindStart = fn(&[Row]) -> Option<Start>;

/// The questions so far, from any number of sheets.
struct QuestionList<'a, 'choices> {
    /// The level's.
    name: &'a str,
    questions: Vec<Question>,
    /// Where each came from.
    places: Vec<String>,
    usable: Budget,
    unusable: Budget,
    legend: &'a mut LegendBuilder<'choices>,
    report: &'a mut Report,
}

impl<'a, 'choices> QuestionList<'a, 'choices> {
    fn new(name: &'a str, legend: &'a mut LegendBuilder<'choices>, report: &'a mut Report) -> Self {
        Self {
            name,
            questions: Vec::new(),
            places: Vec::new(),
            usable: Budget::of(limits::LIST_ITEMS, "questions"),
            unusable: Budget::of(limits::LIST_ITEMS, "rows that cannot be used"),
            legend,
            report,
        }
    }

    /// Says whether the sheet has a table of questions. `sheet` begins each of its notes.
    fn add_sheet(
        &mut self,
        sheet: &str,
        mut rows: impl Iterator<Item = Result<Row, Refusal>>,
        find_start: FindStart,
    ) -> Result<bool, Refusal> {
        let first_rows: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
        let Some(start) = find_start(&first_rows) else { return Ok(false) };
        let start = start.begin_legend(&first_rows, self.name, self.legend);
        let mut layout = self.lay_out(sheet, start, &first_rows)?;
        let rows =
            first_rows.into_iter().skip(start.titles + usize::from(start.has_header)).map(Ok).chain(rows);
        let mut entries: Vec<(usize, Result<ParsedRow, String>)> = Vec::new();
        for row in rows {
            let row = row?;
            let is_left_out =
                row.is_hidden && self.legend.option(HIDDEN_ROWS, &[NOTHING, "questions"], 0) == 0;
            let entry = layout.entry(&row).transpose();
            if let Some(entry) =
                entry.map(|entry| if is_left_out { Err("it is hidden".to_owned()) } else { entry })
            {
                if is_left_out {
                    self.legend.suggest(HIDDEN_ROWS, "questions");
                }
                self.count(entry.is_ok())?;
                entries.push((row.number, entry));
            }
        }
        layout.reject_split_texts(&mut entries);
        if let Some(mark) = &layout.mark {
            entries = answer_rows::gathered(entries, mark);
            self.report.add(
                NoteKind::Mapped,
                format!("{sheet}one answer a row, with {} beside the right one", quote(mark)),
            );
        }
        let convention = self.find_convention(sheet, &layout, &entries)?;
        for (number, entry) in entries {
            let place = format!("{sheet}row {number}");
            let question = entry.and_then(|entry| {
                let answers = match convention.filter(|_| !entry.is_settled) {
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
            self.report.add(
                NoteKind::LeftOut,
                format!("{sheet}{}: the quiz has no use for it", layout.header.title(column)),
            );
            if let Some(name) = layout
                .header
                .names
                .get(&column)
                .filter(|_| layout.header.column_of(Role::Explanation).is_none())
            {
                self.legend.suggest(name, Role::Explanation.meaning(None));
            }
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
        if !layout.has_choices() || layout.mark.is_some() {
            return Ok(None);
        }
        let entries: Vec<&ParsedRow> =
            entries.iter().flat_map(|entry| &entry.1).filter(|entry| !entry.is_settled).collect();
        let convention = right_answer::decide(&entries, layout.header.stated).map_err(|doubt| {
            if let Some(column) = layout.header.column_of(Role::Right).filter(|_| doubt.likeliest.is_some()) {
                self.legend.suggest(&layout.header.names[&column], Role::Right.meaning(doubt.likeliest));
            }
            format!("{sheet}{}", doubt.cause)
        })?;
        self.report
            .add(NoteKind::Mapped, format!("{sheet}each right answer by its {}", convention.describe()));
        Ok(Some(convention))
    }

    fn lay_out(&mut self, sheet: &str, start: Start, first_rows: &[Row]) -> Result<Layout, Refusal> {
        let titles: Vec<String> =
            first_rows[..start.titles].iter().map(|row| row.number.to_string()).collect();
        if !titles.is_empty() {
            let rows = if titles.len() == 1 { "row" } else { "rows" };
            self.report
                .add(NoteKind::LeftOut, format!("{sheet}{rows} {}: above the header", titles.join(", ")));
        }
        let (head, sample) = start.split(first_rows);
        let header = Header::of(&head, sample, self.legend);
        if header.is_judged {
            let used = header.roles.iter().filter(|it| it.1.meaning(None) != NOTHING);
            let roles: Vec<String> = used
                .map(|(column, role)| format!("{} as {}", quote(&header.names[column]), role.meaning(None)))
                .collect();
            self.report.add(
                NoteKind::Warning,
                format!("{sheet}the columns are told by their values: {}", roles.join(", ")),
            );
        }
        if header.column_of(Role::Right).is_none()
            && let Some((first, _)) = header.roles.iter().find(|it| matches!(it.1, Role::Choice(_)))
        {
            self.legend.suggest(&header.names[first], Role::Right.meaning(None));
        }
        Ok(Layout::of(header, sample).map_err(|cause| format!("{sheet}row {}: {cause}", head.number))?)
    }

    /// The quiz's own check has the last word on each question.
    fn into_level(self) -> Result<Level, Refusal> {
        let name = self.name.to_owned();
        let mut level =
            Level { game: DECLARATION.id.to_owned(), name, questions: self.questions, ..Level::default() };
        let faults = faults_of(&level);
        // Many a question is sound but for a long explanation.
        faults.keys().for_each(|&index| level.questions[index].explanation.clear());
        let lasting = if faults.is_empty() { BTreeMap::new() } else { faults_of(&level) };
        for (index, cause) in &faults {
            let cause = lasting
                .get(index)
                .cloned()
                .unwrap_or_else(|| format!("{cause}; the question comes in without it"));
            self.report.add(NoteKind::LeftOut, format!("{}: {cause}", self.places[*index]));
        }
        let mut indexes = 0..;
        level.questions.retain(|_| indexes.next().is_some_and(|index| !lasting.contains_key(&index)));
        if level.questions.is_empty() {
            return Err(self.report.refusal("it has no question that can be used"));
        }
        self.report.add(NoteKind::Mapped, counted(level.questions.len(), "question"));
        Ok(level)
    }
}

/// The first error of each question that has any, by its place.
fn faults_of(level: &Level) -> BTreeMap<usize, String> {
    let mut faults: BTreeMap<usize, String> = BTreeMap::new();
    for problem in registry::problems(level).errors() {
        if let Place::Question(index) = problem.place {
            faults.entry(index).or_insert_with(|| problem.cause.clone());
        }
    }
    faults
}
