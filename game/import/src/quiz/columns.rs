//! Reads each row of a sheet by the roles of its columns.

use std::collections::BTreeSet;

use fairground_rules::text::quote;

use super::{
    Row, answer_rows,
    delimited::{Split, SplitSign},
    header::{Header, commonest},
    headings::{MOST_CHOICES, Role},
    options::{self, Parting},
    values::{Sample, is_usable_type, opposite},
};

/// How the row of help beneath Quizizz's header begins.
const HELP_ROW: &str = "text of the question";

/// A row that holds a question, before the other rows have said how to read it.
pub(super) struct ParsedRow {
    pub number: usize,
    pub text: String,
    pub right: String,
    /// The wrong answers, or else each choice at its own place, the empty ones too.
    pub choices: Vec<String>,
    /// Whether `right` is the answer itself, and the choices are the wrong ones.
    pub is_settled: bool,
    pub explanation: String,
    pub doubt: Option<String>,
    width: usize,
    /// Separators that may belong to a text.
    splits: Vec<Split>,
}

pub(super) struct Layout {
    pub header: Header,
    /// The column of each choice, by its place. Empty if the wrong answers are headed as such.
    choices: Vec<Option<usize>>,
    /// How the cell that holds several answers is parted, and into how many as a rule.
    parting: Option<(Parting, usize)>,
    /// If each answer has a row of its own, what stands beside the right one.
    pub mark: Option<String>,
    /// Columns that have held something, and have no role.
    unused: BTreeSet<usize>,
}

impl Layout {
    /// An error if the header leaves the right answer in doubt.
    pub fn of(header: Header, sample: Sample) -> Result<Self, String> {
        let count = |role: Role| header.roles.values().filter(|&&other| other == role).count();
        let is_repeated = |role: Role| {
            !matches!(role, Role::Wrong | Role::Other | Role::Count | Role::Type) && count(role) > 1
        };
        let choices = choice_columns(&header);
        let (has_wrong, has_choices) =
            (count(Role::Wrong) + count(Role::Wrongs) > 0, choices.len() + count(Role::Choices) > 0);
        let is_true_or_false = header
            .column_of(Role::Right)
            .is_some_and(|it| sample.is_mostly(it, |cell| opposite(cell).is_some()));
        let fault = if let Some((column, _)) = header.roles.iter().find(|it| is_repeated(*it.1)) {
            format!("the {} is there twice; remove one", header.title(*column))
        } else if count(Role::Question) == 0 {
            "no column holds the questions; head one `question`".to_owned()
        } else if count(Role::Right) == 0 {
            "no column says which answer is right; head one `correct answer`".to_owned()
        } else if !has_wrong && !has_choices && !is_true_or_false {
            "there are no wrong answers to choose from; add columns headed `wrong 1`, `wrong 2`".to_owned()
        } else if has_wrong && has_choices {
            "the header has both options and wrong answers; use `answer` with `wrong 1`, or `correct answer` \
             with `option 1`"
                .to_owned()
        } else {
            let shared = header.column_of(Role::Choices).or(header.column_of(Role::Wrongs));
            let cells = shared.map_or(Vec::new(), |column| sample.cells(column));
            let usual = |parting: Parting| commonest(cells.iter().map(|cell| parting.split(cell).len()));
            let parting = Parting::of(&cells).and_then(|parting| Some((parting, usual(parting)?)));
            let marks = header.column_of(Role::Question).zip(header.column_of(Role::Right));
            let has_one_option = choices.iter().flatten().count() == 1;
            let mark = marks.filter(|_| has_one_option).and_then(|it| answer_rows::mark(sample, it.0, it.1));
            return Ok(Self { header, choices, parting, mark, unused: BTreeSet::new() });
        };
        Err(fault)
    }

    pub fn has_choices(&self) -> bool {
        !self.choices.is_empty() || self.header.column_of(Role::Choices).is_some()
    }

    /// Nothing for a row of a template that was never filled in, and an error for one that cannot be used.
    pub fn entry(&mut self, row: &Row) -> Result<Option<ParsedRow>, String> {
        let cells: Vec<(Role, &str)> =
            row.cells.iter().map(|(&column, text)| (self.role(column, text), text.as_str())).collect();
        let cell = |role: Role| cells.iter().find(|cell| cell.0 == role).map(|cell| cell.1);
        self.check_shape(row)?;
        let is_preset = |&(role, text): &(Role, &str)| {
            matches!(role, Role::Count | Role::Type) || role == Role::Other && text.parse::<f32>().is_ok()
        };
        if cells.iter().all(is_preset) {
            return Ok(None);
        }
        let blank = self.mark.as_ref().map(|_| "");
        let text = cell(Role::Question).or(blank).ok_or("it has no question")?;
        let is_heading = |role: Role| {
            let heading = self.header.column_of(role).map(|column| &self.header.names[&column]);
            heading.zip(cell(role)).is_some_and(|(heading, text)| heading.eq_ignore_ascii_case(text))
        };
        if is_heading(Role::Question) && is_heading(Role::Right) {
            return Err("it repeats the header".to_owned());
        } else if self.has_choices() && text.to_lowercase().starts_with(HELP_ROW) {
            return Err("it is the template's help".to_owned());
        } else if let Some(kind) = cell(Role::Type).filter(|kind| self.has_choices() && !is_usable_type(kind))
        {
            return Err(format!("the quiz has no questions of the type {}", quote(kind)));
        }
        let right = cell(Role::Right).or(blank).ok_or("it does not say which answer is right")?;
        let mut choices: Vec<String> = match cell(Role::Choices).or(cell(Role::Wrongs)) {
            Some(shared) => self.parted(shared, right)?,
            None => {
                let choice = |column: &Option<usize>| row.cells.get(&(*column)?).cloned();
                self.choices.iter().map(|column| choice(column).unwrap_or_default()).collect()
            }
        };
        options::strip_labels(&mut choices);
        choices.extend(cells.iter().filter(|cell| cell.0 == Role::Wrong).map(|cell| cell.1.to_owned()));
        // Among lettered questions, one that is true or false is answered by its word.
        let is_filled = |choice: &&String| !choice.is_empty();
        let is_true_or_false = opposite(right).is_some()
            && choices.iter().filter(is_filled).all(|choice| opposite(choice).is_some());
        let is_bare = is_true_or_false || choices.iter().all(String::is_empty);
        let mut right = match options::label_of(right) {
            Some((number, text)) if choices.get(number - 1).is_some_and(|choice| choice == text) => text,
            _ => right,
        };
        if let Some([own, other]) = opposite(right).filter(|_| is_bare) {
            (right, choices) = (own, vec![other.to_owned()]);
        } else if is_bare && self.has_choices() {
            return Err("it has no answers to choose from".to_owned());
        }
        let others = row.cells.iter().filter(|(column, text)| self.role(**column, text) == Role::Other);
        let others: Vec<usize> = others.map(|(&column, _)| column).collect();
        self.unused.extend(others);
        Ok(Some(ParsedRow {
            number: row.number,
            text: text.to_owned(),
            right: right.to_owned(),
            choices,
            is_settled: is_bare || !self.has_choices(),
            explanation: cell(Role::Explanation).unwrap_or_default().to_owned(),
            doubt: row.doubt.clone(),
            width: row.width,
            splits: row.splits.iter().filter(|split| self.could_shift_answers(split, row)).cloned().collect(),
        }))
    }

    /// The answers in one cell. One more than the other rows have may be a comma in a text, which would move the rest.
    fn parted(&self, cell: &str, right: &str) -> Result<Vec<String>, String> {
        let Some((parting, usual)) = self.parting else { return Ok(vec![cell.to_owned()]) };
        let answers = parting.split(cell);
        let is_named = answers.iter().any(|answer| answer == right) && right.chars().nth(1).is_some();
        if answers.len() > MOST_CHOICES || parting.is_doubtful() && answers.len() > usual && !is_named {
            return Err(format!(
                "its cell of answers falls into more than {usual} parts; put `|` between them"
            ));
        }
        Ok(answers)
    }

    /// Turns each entry whose cells may have been moved along by a separator in a text into an error.
    ///
    /// Where every row has all of its cells, such a row would have too many. Where rows stop at their last
    /// answer, the count shows nothing, and the look of the text must do.
    pub fn reject_split_texts(&self, entries: &mut [(usize, Result<ParsedRow, String>)]) {
        let narrowest = entries.iter().flat_map(|entry| &entry.1).map(|entry| entry.width).min().unwrap_or(0);
        for (_, result) in entries {
            let Ok(entry) = result else { continue };
            let is_count_blind =
                narrowest <= self.last_answer() || entry.width > narrowest.min(self.header.width);
            let is_likely =
                |split: &&Split| is_count_blind || split.sign != SplitSign::DigitGroup && !self.has_choices();
            if let Some(split) = entry.splits.iter().find(is_likely) {
                *result = Err(format!(
                    "{} may be one text or two cells; put quotation marks round each text",
                    quote(&split.text)
                ));
            }
        }
    }

    /// Those whose contents were passed over.
    pub fn unused_columns(&self) -> impl Iterator<Item = usize> {
        self.unused.iter().copied()
    }

    /// Kahoot numbers its rows in a column that has no heading.
    fn role(&self, column: usize, text: &str) -> Role {
        let role = self.header.roles.get(&column).copied().unwrap_or(Role::Other);
        let is_first = || self.header.roles.range(..column).next().is_none();
        if role == Role::Other && is_first() && text.parse::<u32>().is_ok() { Role::Count } else { role }
    }

    /// The last column that holds the question or an answer.
    fn last_answer(&self) -> usize {
        let matters = |role: Role| matches!(role, Role::Question | Role::Right) || role.has_answers();
        self.header.roles.iter().rfind(|it| matters(*it.1)).map_or(0, |it| *it.0)
    }

    fn could_shift_answers(&self, split: &Split, row: &Row) -> bool {
        let role = self.role(split.column, row.cells.get(&split.column).map_or("", String::as_str));
        match split.sign {
            SplitSign::QuestionMark => role == Role::Question,
            _ => role != Role::Count && split.column <= self.last_answer(),
        }
    }

    /// A separator in a text that is not quoted moves every later cell along, the right answer too.
    fn check_shape(&self, row: &Row) -> Result<(), String> {
        if let Some(fault) = &row.fault {
            return Err(fault.clone());
        }
        let is_text_split = row.is_spaced && !self.header.is_spaced;
        let is_past_headings = row.cells.keys().next_back() > self.header.roles.keys().next_back();
        if row.width > self.header.width && (is_text_split || is_past_headings) {
            return Err(format!(
                "it has {} cells, and the header has {}; put quotation marks round a text that holds the \
                 separator, or give the column a heading",
                row.width, self.header.width
            ));
        }
        Ok(())
    }
}

fn choice_columns(header: &Header) -> Vec<Option<usize>> {
    let column = |number: usize| header.column_of(Role::Choice(number));
    let first = usize::from(column(0).is_none());
    let last = (0..=MOST_CHOICES).rfind(|&number| column(number).is_some());
    last.map_or(Vec::new(), |last| (first..=last).map(column).collect())
}
