//! What each column of a sheet holds. The header alone decides, since a cell such as `2` may as well be an
//! answer as an answer's number.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::{level::Question, text::quote};
use unicode_normalization::UnicodeNormalization;

use super::Row;

/// Quizizz's types of question that have one right answer among several.
const USABLE_TYPES: [&str; 4] = ["multiplechoice", "checkbox", "truefalse", "trueorfalse"];
/// How the row of help beneath Quizizz's header begins.
const HELP_ROW: &str = "text of the question";
/// No heading's name is longer, though its remarks may be.
const HEADING_CHARACTERS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// The row's own number.
    Count,
    Question,
    Type,
    /// The right answer itself, or beside choices, its number.
    Right,
    Wrong,
    /// One of the answers, with the digit or the letter that names it.
    Choice(char),
    Explanation,
    Other,
}

impl Role {
    fn of(heading: &str) -> Self {
        // Templates follow a name with remarks, such as `Answer 1 - max 75 characters`.
        let heading = heading.to_lowercase();
        let remark = [" - ", "–", "(", ":", "max"].iter().filter_map(|start| heading.find(start)).min();
        let name = plain(&heading[..remark.unwrap_or(heading.len())]);
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let label =
            ["answer", "option", "choice"].iter().find_map(|word| name.strip_prefix(word)?.parse().ok());
        match (name.as_str(), stem, label) {
            ("#" | "no" | "number" | "question#" | "questionno" | "questionnumber", ..) => Self::Count,
            ("question" | "questions" | "questiontext", ..) => Self::Question,
            ("type" | "questiontype", ..) => Self::Type,
            (
                "answer" | "correct" | "correctanswer" | "correctanswers" | "correctoption" | "rightanswer",
                ..,
            ) => Self::Right,
            ("explanation" | "answerexplanation", ..) => Self::Explanation,
            (_, "wrong" | "wronganswer" | "incorrect" | "incorrectanswer", _) => Self::Wrong,
            (.., Some(label @ ('1'..='9' | 'a'..='h'))) => Self::Choice(label),
            _ => Self::Other,
        }
    }
}

/// Without letter case, spaces or punctuation.
fn plain(text: &str) -> String {
    let letters = text.chars().filter(|&letter| letter.is_alphanumeric() || letter == '#');
    letters.take(HEADING_CHARACTERS).flat_map(char::to_lowercase).collect()
}

pub(super) struct Layout {
    /// The heading and the role of each column that has a heading.
    columns: BTreeMap<usize, (String, Role)>,
    has_choices: bool,
    width: usize,
    is_spaced: bool,
    /// Columns that have held something, and have no role.
    unused: BTreeSet<usize>,
}

impl Layout {
    /// Nothing if the row is no header, and an error if it is one that leaves the right answer in doubt.
    pub fn of(header: &Row) -> Option<Result<Self, String>> {
        let columns: BTreeMap<usize, (String, Role)> = header
            .cells
            .iter()
            .map(|(&column, heading)| (column, (quote(heading), Role::of(heading))))
            .collect();
        let roles: Vec<Role> = columns.values().map(|column| column.1).collect();
        let has_choices = roles.iter().any(|role| matches!(role, Role::Choice(_)));
        let (has_right, has_wrong) = (roles.contains(&Role::Right), roles.contains(&Role::Wrong));
        if !roles.contains(&Role::Question) || !(has_right || has_wrong || has_choices) {
            return None;
        }
        let is_repeated = |role: Role| {
            !matches!(role, Role::Wrong | Role::Other | Role::Count)
                && roles.iter().filter(|&&other| other == role).count() > 1
        };
        let is_bare = header.cells.values().any(|heading| plain(heading) == "answer");
        let fault = if let Some((heading, _)) = columns.values().find(|column| is_repeated(column.1)) {
            format!("the column {heading} is there twice; remove one")
        } else if !has_right {
            "no column says which answer is right; add one headed `correct answer`".to_owned()
        } else if !has_wrong && !has_choices {
            "there are no wrong answers to choose from; add columns headed `wrong 1`, `wrong 2`".to_owned()
        } else if has_choices && (has_wrong || is_bare) {
            "the header leaves open whether the right answer is given by its text or its number; use `answer` \
             with `wrong 1`, or `correct answer` with `option 1`"
                .to_owned()
        } else {
            let (width, is_spaced) = (header.width, header.is_spaced);
            return Some(Ok(Self { columns, has_choices, width, is_spaced, unused: BTreeSet::new() }));
        };
        Some(Err(fault))
    }

    /// Nothing for a row of a template that was never filled in, and an error for one that cannot be used.
    pub fn question(&mut self, row: &Row) -> Result<Option<Question>, String> {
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
        } else if self.has_choices && text.to_lowercase().starts_with(HELP_ROW) {
            return Err("it is the template's help".to_owned());
        } else if let Some(kind) =
            cell(Role::Type).filter(|kind| self.has_choices && !USABLE_TYPES.contains(&plain(kind).as_str()))
        {
            return Err(format!("the quiz has no questions of the type {}", quote(kind)));
        }
        let right = cell(Role::Right).ok_or("it does not say which answer is right")?;
        let answers = if self.has_choices { chosen_first(right, &cells)? } else { with_wrong(right, &cells) };
        let others = row.cells.iter().filter(|(column, text)| self.role(**column, text) == Role::Other);
        let others: Vec<usize> = others.map(|(&column, _)| column).collect();
        self.unused.extend(others);
        Ok(Some(Question {
            text: text.to_owned(),
            answers: answers.into_iter().map(str::to_owned).collect(),
            explanation: cell(Role::Explanation).unwrap_or_default().to_owned(),
        }))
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

    /// A separator in a text that is not quoted moves every later cell along, the right answer too.
    fn check_shape(&self, row: &Row) -> Result<(), String> {
        if let Some(fault) = &row.fault {
            return Err(fault.clone());
        }
        let is_text_split = row.is_spaced && !self.is_spaced;
        if row.width > self.width && (is_text_split || row.cells.range(self.width..).next().is_some()) {
            return Err(format!(
                "it has {} cells, and the header has {}; put quotation marks round a text that holds the \
                 separator, or give the column a heading",
                row.width, self.width
            ));
        }
        Ok(())
    }
}

fn with_wrong<'a>(right: &'a str, cells: &[(Role, &'a str)]) -> Vec<&'a str> {
    let wrong = cells.iter().filter(|cell| cell.0 == Role::Wrong).map(|cell| cell.1);
    std::iter::once(right).chain(wrong).collect()
}

fn chosen_first<'a>(right: &str, cells: &[(Role, &'a str)]) -> Result<Vec<&'a str>, String> {
    // `2.0`, `02` and a full-width `２` are all 2.
    let label = right.nfkc().collect::<String>().to_lowercase();
    let label: Option<char> = label.parse::<f32>().map_or(label, |number| number.to_string()).parse().ok();
    let mut choices: Vec<&(Role, &str)> =
        cells.iter().filter(|cell| matches!(cell.0, Role::Choice(_))).collect();
    let Some(index) = choices.iter().position(|cell| Some(cell.0) == label.map(Role::Choice)) else {
        let is_list = right.contains([',', ';']) && !right.contains(char::is_alphabetic);
        return Err(if is_list {
            format!("it has several right answers, {}, and the quiz takes one; keep one", quote(right))
        } else {
            format!("the right answer, {}, is not the number of an answer that is filled in", quote(right))
        });
    };
    choices[..=index].rotate_right(1);
    Ok(choices.into_iter().map(|cell| cell.1).collect())
}
