//! How a sheet's column of right answers names one of the choices.
//!
//! A cell such as `2` may be an answer's text, its number from 1 or its number from 0, so all the rows decide.

use std::{cmp::Reverse, collections::BTreeSet};

use fairground_rules::text::quote;
use unicode_normalization::UnicodeNormalization;

use super::{columns::ParsedRow, headings::Role};

/// A way to read the column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Convention {
    Text,
    /// Such as `B`, `b)` or `option 2`.
    Label,
    FromOne,
    FromZero,
}

/// What a header says of the convention.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stated {
    Nothing,
    /// It is a known template's, which people do not always keep to.
    ByTemplate,
    /// As in `correct answer (from 0)`.
    InHeading(Convention),
    /// A plain `answer` stands before the options, which may then be the wrong answers alone.
    AnswerFirst,
}

impl Convention {
    const ALL: [Self; 4] = [Self::Text, Self::Label, Self::FromOne, Self::FromZero];

    /// The one whose remark a heading, in small letters, has.
    pub fn stated_in(heading: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|convention| heading.contains(convention.remark()))
    }

    fn remark(self) -> &'static str {
        match self {
            Self::Text => "(text)",
            Self::Label => "(letter)",
            Self::FromOne => "(from 1)",
            Self::FromZero => "(from 0)",
        }
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Label => "letter",
            Self::FromOne => "number, counted from 1",
            Self::FromZero => "number, counted from 0",
        }
    }

    /// The row's answers, with the right one first.
    pub fn answers(self, entry: &ParsedRow) -> Result<Vec<String>, String> {
        let Some(index) = self.index(entry).filter(|&index| !entry.choices[index].is_empty()) else {
            let right = quote(&entry.right);
            return Err(if is_list(&entry.right) {
                format!("it has several right answers, {right}, and the quiz takes one; keep one")
            } else {
                let what = if self == Self::FromOne { "number" } else { self.describe() };
                format!("the right answer, {right}, is not the {what} of an answer that is filled in")
            });
        };
        let mut answers = entry.choices.clone();
        answers[..=index].rotate_right(1);
        answers.retain(|answer| !answer.is_empty());
        Ok(answers)
    }

    fn index(self, ParsedRow { right, choices, .. }: &ParsedRow) -> Option<usize> {
        let index = match self {
            Self::Text => choices.iter().position(|choice| choice == right).or_else(|| {
                let right = right.to_lowercase();
                let mut alike = (0..choices.len()).filter(|&index| choices[index].to_lowercase() == right);
                alike.next().filter(|_| alike.next().is_none())
            }),
            Self::Label => Role::choice_named(&right.nfkc().collect::<String>())?.checked_sub(1),
            Self::FromOne => whole_number(right)?.checked_sub(1),
            Self::FromZero => whole_number(right),
        }?;
        // A slip that names an empty cell must not be what turns a sheet into one that counts from 0.
        choices.get(index).filter(|choice| self == Self::FromOne || !choice.is_empty()).map(|_| index)
    }

    fn choice(self, entry: &ParsedRow) -> Option<&str> {
        self.index(entry).map(|index| entry.choices[index].as_str())
    }
}

/// Why no convention can be taken.
pub(super) struct Doubt {
    pub cause: String,
    /// The one that fits best, if any does.
    pub likeliest: Option<Convention>,
}

/// The convention that fits the most rows. An error if another one, which the rows do not rule out, would make
/// some other answer right.
pub(super) fn decide(entries: &[&ParsedRow], stated: Stated) -> Result<Convention, Doubt> {
    use Convention::{FromOne, FromZero};
    if let Stated::InHeading(convention) = stated {
        return Ok(convention);
    }
    let fitted: [BTreeSet<usize>; 4] = Convention::ALL.map(|convention| {
        (0..entries.len()).filter(|&row| convention.index(entries[row]).is_some()).collect()
    });
    let rows = |convention: Convention| &fitted[convention as usize];
    let is_ruled_out = |convention: Convention| {
        fitted.iter().any(|other| other.len() > rows(convention).len() && other.is_superset(rows(convention)))
    };
    let is_template = stated == Stated::ByTemplate;
    let most = fitted.iter().map(BTreeSet::len).max().unwrap_or(0);
    if most == 0 && (is_template || entries.is_empty()) || is_template && rows(FromOne).len() == most {
        return Ok(FromOne);
    }
    let mut remaining: Vec<Convention> = Convention::ALL.to_vec();
    remaining.retain(|&convention| !is_ruled_out(convention) || is_template && convention == FromOne);
    remaining.sort_by_key(|&convention| Reverse(rows(convention).len()));
    let best = remaining[0];
    for entry in entries {
        let Some(choice) = best.choice(entry) else { continue };
        let differs = |other: &&Convention| other.choice(entry).is_some_and(|other| other != choice);
        if let Some(&other) = remaining.iter().find(differs) {
            return Err(Doubt { cause: ambiguity(entry, [best, other]), likeliest: Some(best) });
        }
    }
    // An answer that is a small number looks like the number of an option by chance.
    let is_by_chance = 2 * most <= entries.iter().filter(|entry| !is_list(&entry.right)).count()
        || stated == Stated::AnswerFirst;
    if most == 0 || matches!(best, FromOne | FromZero) && is_by_chance {
        let cause = "the right answers are not among the options; if those are the wrong answers, head them `wrong 1`, \
             `wrong 2`; if the column numbers them, head it `correct answer (from 1)` or `correct answer (from 0)`";
        return Err(Doubt { cause: cause.to_owned(), likeliest: None });
    }
    Ok(best)
}

fn ambiguity(entry: &ParsedRow, conventions: [Convention; 2]) -> String {
    let [one, other] = conventions.map(|convention| {
        let choice = convention.choice(entry).filter(|choice| !choice.is_empty());
        format!(
            "{} as an answer's {}",
            choice.map_or("an empty cell".to_owned(), quote),
            convention.describe()
        )
    });
    let [first, second] = conventions.map(Convention::remark);
    format!(
        "the right answers can be read in two ways: in row {}, {} names {one}, but {other}; head their column \
         `correct answer {first}` or `correct answer {second}`",
        entry.number,
        quote(&entry.right)
    )
}

/// `2.0`, `02` and a full-width `２` are all 2.
fn whole_number(text: &str) -> Option<usize> {
    let number: f64 = text.nfkc().collect::<String>().parse().ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

/// Such as `1,3` or `A; C`.
fn is_list(right: &str) -> bool {
    right.contains([',', ';']) && right.split([',', ';']).all(|part| part.trim().chars().count() <= 1)
}
