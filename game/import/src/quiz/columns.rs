//! What each column of a sheet holds, by its heading.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::text::quote;
use unicode_normalization::UnicodeNormalization;

use super::{
    Row,
    delimited::{Split, SplitSign},
    right_answer::{Convention, Stated},
};

/// The types of question that have one right answer among several.
const USABLE_TYPES: [&str; 12] = [
    "multiplechoice",
    "checkbox",
    "truefalse",
    "trueorfalse",
    "boolean",
    "tf",
    "choice",
    "singlechoice",
    "single",
    "multiple",
    "mc",
    "mcq",
];
const NUMBER_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
const MOST_CHOICES: usize = 12;
/// How the row of help beneath Quizizz's header begins.
const HELP_ROW: &str = "text of the question";
/// No heading's name is longer, though its remarks may be.
const HEADING_CHARACTERS: usize = 40;
/// With room for a heading's advice in brackets.
const FOLDED_CHARACTERS: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The row's own number.
    Count,
    Question,
    Type,
    /// The right answer itself, or beside choices, something that names one.
    Right,
    Wrong,
    /// One of the answers, with the number in its heading. `A` is 1.
    Choice(usize),
    Explanation,
    Other,
}

impl Role {
    fn of(heading: &str) -> Self {
        // Templates follow a name with remarks, such as `Answer 1 - max 75 characters`.
        let heading = folded(heading);
        let remark = [" - ", "–", "(", ":", "max"].iter().filter_map(|start| heading.find(start)).min();
        let name = plain(&heading[..remark.unwrap_or(heading.len())]);
        let wrong = ["wronganswer", "wrongoption", "wrong", "incorrectanswer", "incorrect", "distractor"];
        let mut labels = wrong.iter().filter_map(|word| name.strip_prefix(word));
        match name.as_str() {
            "#" | "no" | "number" | "question#" | "questionno" | "questionnumber" => Self::Count,
            "question" | "questions" | "questiontext" => Self::Question,
            "type" | "questiontype" => Self::Type,
            "answer" | "answerindex" | "correct" | "correctanswer" | "correctanswers" | "correctchoice"
            | "correctindex" | "correctoption" | "rightanswer" => Self::Right,
            "explanation" | "answerexplanation" => Self::Explanation,
            _ if labels
                .any(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()) || label(rest).is_some()) =>
            {
                Self::Wrong
            }
            _ => Self::choice_named(&name).map_or(Self::Other, Self::Choice),
        }
    }

    /// The number in a name such as `Option 2`, `answer_b` or `B)`.
    pub fn choice_named(name: &str) -> Option<usize> {
        let name = plain(name);
        let words = ["answer", "option", "choice", "ans", "opt"];
        words.iter().find_map(|word| label(name.strip_prefix(word)?)).or_else(|| letter(&name))
    }
}

fn label(text: &str) -> Option<usize> {
    let number = text.parse().ok().filter(|&number| number <= MOST_CHOICES);
    number.or_else(|| letter(text)).or_else(|| Some(NUMBER_WORDS.iter().position(|&word| word == text)? + 1))
}

fn letter(text: &str) -> Option<usize> {
    let letter: char = text.parse().ok()?;
    Some(('a'..='z').take(MOST_CHOICES).position(|other| other == letter)? + 1)
}

/// In small letters, with full-width forms such as `（` as plain ones. Only its start, since a cell that is
/// taken for a heading may be a whole share code.
fn folded(heading: &str) -> String {
    heading.chars().take(FOLDED_CHARACTERS).nfkc().flat_map(char::to_lowercase).collect()
}

/// Without letter case, spaces or punctuation.
fn plain(text: &str) -> String {
    let letters = text.chars().filter(|&letter| letter.is_alphanumeric() || letter == '#');
    letters.take(HEADING_CHARACTERS).flat_map(char::to_lowercase).collect()
}

/// A row that holds a question, before the other rows have said how to read it.
pub(super) struct ParsedRow {
    pub number: usize,
    pub text: String,
    pub right: String,
    /// The wrong answers, or else each choice at its own place, the empty ones too.
    pub choices: Vec<String>,
    pub explanation: String,
    pub doubt: Option<String>,
    width: usize,
    /// Separators that may belong to a text.
    splits: Vec<Split>,
}

pub(super) struct Layout {
    /// The heading and the role of each column that has a heading.
    columns: BTreeMap<usize, (String, Role)>,
    /// The column of each choice, by its place. Empty if the wrong answers are headed as such.
    choices: Vec<Option<usize>>,
    pub stated: Stated,
    width: usize,
    is_spaced: bool,
    /// Columns that have held something, and have no role.
    unused: BTreeSet<usize>,
}

impl Layout {
    /// Nothing if the row is no header, and an error if it is one that leaves the right answer in doubt.
    pub fn of(header: &Row) -> Option<Result<Self, String>> {
        let mut columns: BTreeMap<usize, (String, Role)> = header
            .cells
            .iter()
            .map(|(&column, heading)| (column, (quote(heading), Role::of(heading))))
            .collect();
        // A lone letter heads a choice only in a run that begins with `A`.
        if !header.cells.values().any(|heading| plain(heading) == "a") {
            columns
                .iter_mut()
                .filter(|(column, _)| letter(&plain(&header.cells[column])).is_some())
                .for_each(|(_, (_, role))| *role = Role::Other);
        }
        let roles: Vec<Role> = columns.values().map(|column| column.1).collect();
        let choices = choice_columns(&columns);
        let (has_right, has_wrong) = (roles.contains(&Role::Right), roles.contains(&Role::Wrong));
        if !roles.contains(&Role::Question) || !has_right && !has_wrong && choices.len() < 2 {
            return None;
        }
        let is_repeated = |role: Role| {
            !matches!(role, Role::Wrong | Role::Other | Role::Count)
                && roles.iter().filter(|&&other| other == role).count() > 1
        };
        let fault = if let Some((heading, _)) = columns.values().find(|column| is_repeated(column.1)) {
            format!("the column {heading} is there twice; remove one")
        } else if !has_right {
            "no column says which answer is right; add one headed `correct answer`".to_owned()
        } else if !has_wrong && choices.is_empty() {
            "there are no wrong answers to choose from; add columns headed `wrong 1`, `wrong 2`".to_owned()
        } else if has_wrong && !choices.is_empty() {
            "the header has both options and wrong answers; use `answer` with `wrong 1`, or `correct answer` \
             with `option 1`"
                .to_owned()
        } else {
            let (stated, width, is_spaced) = (stated_by(header, &roles), header.width, header.is_spaced);
            return Some(Ok(Self { columns, choices, stated, width, is_spaced, unused: BTreeSet::new() }));
        };
        Some(Err(fault))
    }

    pub fn has_choices(&self) -> bool {
        !self.choices.is_empty()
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
        let text = cell(Role::Question).ok_or("it has no question")?;
        if cell(Role::Right).map(Role::of) == Some(Role::Right) && Role::of(text) == Role::Question {
            return Err("it repeats the header".to_owned());
        } else if self.has_choices() && text.to_lowercase().starts_with(HELP_ROW) {
            return Err("it is the template's help".to_owned());
        } else if let Some(kind) = cell(Role::Type)
            .filter(|kind| self.has_choices() && !USABLE_TYPES.contains(&plain(kind).as_str()))
        {
            return Err(format!("the quiz has no questions of the type {}", quote(kind)));
        }
        let right = cell(Role::Right).ok_or("it does not say which answer is right")?;
        let choices: Vec<String> = if self.has_choices() {
            let choice = |column: &Option<usize>| row.cells.get(&(*column)?).cloned();
            self.choices.iter().map(|column| choice(column).unwrap_or_default()).collect()
        } else {
            cells.iter().filter(|cell| cell.0 == Role::Wrong).map(|cell| cell.1.to_owned()).collect()
        };
        if self.has_choices() && choices.iter().all(String::is_empty) {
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
            explanation: cell(Role::Explanation).unwrap_or_default().to_owned(),
            doubt: row.doubt.clone(),
            width: row.width,
            splits: row.splits.iter().filter(|split| self.could_shift_answers(split, row)).cloned().collect(),
        }))
    }

    /// Turns each entry whose cells may have been moved along by a separator in a text into an error.
    ///
    /// Where every row has all of its cells, such a row would have too many. Where rows stop at their last
    /// answer, the count shows nothing, and the look of the text must do.
    pub fn reject_split_texts(&self, entries: &mut [(usize, Result<ParsedRow, String>)]) {
        let narrowest = entries.iter().flat_map(|entry| &entry.1).map(|entry| entry.width).min().unwrap_or(0);
        for (_, result) in entries {
            let Ok(entry) = result else { continue };
            let is_count_blind = narrowest <= self.last_answer() || entry.width > narrowest.min(self.width);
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

    /// The names of the columns whose contents were passed over.
    pub fn unused_columns(&self) -> impl Iterator<Item = String> {
        self.unused.iter().map(|column| match self.columns.get(column) {
            Some((heading, _)) => format!("column {heading}"),
            None => format!("column {}, which has no heading", column + 1),
        })
    }

    /// Kahoot numbers its rows in a column that has no heading.
    fn role(&self, column: usize, text: &str) -> Role {
        match self.columns.get(&column) {
            Some(&(_, role)) => role,
            None if self.columns.range(..column).next().is_none() && text.parse::<u32>().is_ok() => {
                Role::Count
            }
            None => Role::Other,
        }
    }

    /// The last column that holds the question or an answer.
    fn last_answer(&self) -> usize {
        let matters =
            |role: Role| matches!(role, Role::Question | Role::Right | Role::Wrong | Role::Choice(_));
        self.columns.iter().rfind(|(_, (_, role))| matters(*role)).map_or(0, |(&column, _)| column)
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
        let is_text_split = row.is_spaced && !self.is_spaced;
        let is_past_headings = row.cells.keys().next_back() > self.columns.keys().next_back();
        if row.width > self.width && (is_text_split || is_past_headings) {
            return Err(format!(
                "it has {} cells, and the header has {}; put quotation marks round a text that holds the \
                 separator, or give the column a heading",
                row.width, self.width
            ));
        }
        Ok(())
    }
}

fn choice_columns(columns: &BTreeMap<usize, (String, Role)>) -> Vec<Option<usize>> {
    let column = |number: usize| columns.iter().find(|it| it.1.1 == Role::Choice(number)).map(|it| *it.0);
    let first = usize::from(column(0).is_none());
    let last = (0..=MOST_CHOICES).rfind(|&number| column(number).is_some());
    last.map_or(Vec::new(), |last| (first..=last).map(column).collect())
}

/// `roles` has one for each of the header's cells.
fn stated_by(header: &Row, roles: &[Role]) -> Stated {
    let place = roles.iter().position(|&role| role == Role::Right).unwrap_or(0);
    let right = &header.cells.values().nth(place).map_or(String::new(), |heading| folded(heading));
    let has = |name: &str| header.cells.values().any(|heading| plain(heading).starts_with(name));
    let is_quizizz = has("questiontext") && has("questiontype") && has("option1");
    if let Some(convention) = Convention::stated_in(right) {
        Stated::InHeading(convention)
    } else if roles.contains(&Role::Choice(0)) {
        Stated::Nothing
    } else if right.contains("answer(s)") || is_quizizz && plain(right) == "correctanswer" {
        Stated::ByTemplate
    } else if plain(right) == "answer" && !roles[..place].iter().any(|role| matches!(role, Role::Choice(_))) {
        Stated::AnswerFirst
    } else {
        Stated::Nothing
    }
}
