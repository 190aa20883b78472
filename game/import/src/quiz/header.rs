//! Finds a sheet's header, and settles what each column holds: by the user's word, its heading and its values.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::text::quote;

use super::{
    HEADER_ROWS, MOST_CELLS, Row,
    headings::{MEANINGS, Role, UNNUMBERED, folded, is_never_an_answer, is_question, letter, plain},
    right_answer::{Convention, Stated},
    values::{Roles, Sample},
};
use crate::legend::{self, Entry, FileKind, LegendBuilder};

/// No heading that people write is longer, but for a template's.
const LONGEST_HEADING: usize = 30;

/// A sheet's columns, and what is known of them.
pub(super) struct Header {
    /// No two are the same. A column with no heading is called by its number.
    pub names: BTreeMap<usize, String>,
    pub roles: Roles,
    pub stated: Stated,
    /// Whether a column was told by its values alone.
    pub is_judged: bool,
    /// In separated text, its cells, the empty ones too.
    pub width: usize,
    /// In separated text, whether a space follows a separator.
    pub is_spaced: bool,
}

/// Where a sheet's questions begin among its first rows.
#[derive(Clone, Copy)]
pub(super) struct Start {
    /// How many rows stand above the table.
    pub titles: usize,
    pub has_header: bool,
    /// Whether the headings leave no doubt that it is a header.
    is_certain: bool,
}

impl Start {
    /// At a row that names the question and some answer.
    pub fn by_headings(rows: &[Row]) -> Option<Self> {
        let is_header = |row: &Row| {
            row.cells.values().any(|cell| is_question(cell))
                && roles_by_heading(row).into_values().any(|role| role == Role::Right || role.has_answers())
        };
        let titles = rows.iter().take(HEADER_ROWS).position(is_header)?;
        Some(Self { titles, has_header: true, is_certain: true })
    }

    /// At the first row that is about as full as most. Nothing if those have fewer than three cells.
    pub fn by_shape(rows: &[Row]) -> Option<Self> {
        let usual = commonest(rows.iter().map(|row| row.cells.len())).filter(|&cells| cells > 2)?;
        let titles = rows.iter().position(|row| 3 * row.cells.len() >= 2 * usual)?;
        let (first, rest) = rows[titles..].split_first()?;
        let longest = |row: &Row| row.cells.values().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let cells = || first.cells.values();
        let is_terse = longest(first) <= LONGEST_HEADING
            && 2 * longest(first) * rest.len() < rest.iter().map(longest).sum()
            && !cells().any(|cell| cell.contains(['?', '？']))
            && cells().filter(|cell| cell.chars().count() == 1 && cell.is_ascii()).count() != 1;
        let named = roles_by_heading(first).into_values().filter(|role| *role != Role::Other).count();
        Some(Self {
            titles,
            has_header: is_terse || named > 2 || cells().any(|cell| is_question(cell)),
            is_certain: false,
        })
    }

    /// Whether a table with no known header is one of questions. Unless it `is_sheet`, it must have answers too.
    pub fn is_of_quiz(self, rows: &[Row], is_sheet: bool) -> bool {
        let (head, sample) = self.split(rows);
        let mut roles = roles_by_heading(&head);
        let is_named =
            roles.values().filter(|role| matches!(role, Role::Question | Role::Choice(_))).count() > 1;
        sample.judge(&mut roles, &BTreeSet::new());
        let asks = roles.keys().any(|&column| sample.asks(column));
        let has_answers = roles.values().filter(|role| matches!(role, Role::Choice(_))).count() > 2;
        if is_sheet { is_named || asks || has_answers } else { asks && has_answers }
    }

    /// The header, or one that calls each column by its number, and the rows beneath.
    pub fn split(self, rows: &[Row]) -> (Row, Sample<'_>) {
        let first = &rows[self.titles];
        let sample = Sample(&rows[self.titles + usize::from(self.has_header)..]);
        let mut head =
            Row { number: first.number, width: first.width, is_spaced: first.is_spaced, ..Row::default() };
        let mut last = first.cells.keys().next_back().copied();
        if self.has_header {
            head.cells.clone_from(&first.cells);
        } else {
            head.width = commonest(sample.0.iter().map(|row| row.width)).unwrap_or(0);
            last = head.width.checked_sub(1).or(sample
                .0
                .iter()
                .filter_map(|row| row.cells.keys().next_back().copied())
                .max());
        }
        let used: BTreeSet<usize> = sample.0.iter().flat_map(|row| row.cells.keys().copied()).collect();
        for column in used.into_iter().filter(|&column| Some(column) <= last).take(MOST_CELLS) {
            head.cells.entry(column).or_insert_with(|| numbered(column));
        }
        (head, sample)
    }

    /// Opens the legend, and lets the user say whether a doubtful first row is a header.
    pub fn begin_legend(mut self, rows: &[Row], file: &str, legend: &mut LegendBuilder) -> Self {
        let headings: Vec<String> = rows[self.titles].cells.values().map(|heading| plain(heading)).collect();
        let scope = if self.has_header {
            format!("sheets headed {}", headings.join(" "))
        } else {
            format!("sheet {file}")
        };
        legend.begin(FileKind::Sheet, &scope, &MEANINGS.map(|meaning| meaning.0));
        if !self.is_certain {
            self.has_header =
                legend.option("first row", &["question", "header"], self.has_header.into()) == 1;
        }
        self
    }
}

impl Header {
    /// Lists each column in the legend.
    pub fn of(head: &Row, sample: Sample, legend: &mut LegendBuilder) -> Self {
        let (names, mut roles) = (distinct_names(head), roles_by_heading(head));
        let (mut fixed, mut convention): (BTreeSet<usize>, Option<Convention>) = Default::default();
        for (&column, name) in &names {
            let chosen = legend.chosen(name, Role::parse).or(legend.chosen(&numbered(column), Role::parse));
            let Some((chosen, stated)) = chosen else { continue };
            fixed.insert(column);
            for (_, role) in roles.iter_mut().filter(|it| !fixed.contains(it.0)) {
                *role = beside(chosen, *role);
            }
            roles.insert(column, chosen);
            convention = stated.or(convention);
        }
        fixed.extend(
            names.iter().filter(|it| roles[it.0] == Role::Other && is_never_an_answer(it.1)).map(|it| *it.0),
        );
        let is_judged = sample.judge(&mut roles, &fixed);
        number_choices(&mut roles);
        for (&column, name) in &names {
            let cells = sample.0.iter().map(|row| row.cells.get(&column).map_or("", String::as_str));
            legend.add(Entry::column(name, roles[&column].meaning(convention), cells));
        }
        let stated = convention.map_or_else(|| stated_by(head, &roles), Stated::InHeading);
        Self { names, roles, stated, is_judged, width: head.width, is_spaced: head.is_spaced }
    }

    /// The first that has a role.
    pub fn column_of(&self, role: Role) -> Option<usize> {
        self.roles.iter().find(|it| *it.1 == role).map(|it| *it.0)
    }

    /// Such as ``column `Time` ``.
    pub fn title(&self, column: usize) -> String {
        match self.names.get(&column).filter(|name| **name != numbered(column)) {
            Some(name) => format!("column {}", quote(name)),
            None => format!("{}, which has no heading", numbered(column)),
        }
    }
}

/// What a role that was only guessed becomes once the user has given another column `chosen`.
fn beside(chosen: Role, guessed: Role) -> Role {
    match (chosen, guessed) {
        (Role::Question | Role::Right | Role::Explanation | Role::Choices, _) if chosen == guessed => {
            Role::Other
        }
        (Role::Wrong, Role::Choice(_)) => Role::Wrong,
        (Role::Choice(_), Role::Wrong) => Role::Choice(UNNUMBERED),
        _ => guessed,
    }
}

fn numbered(column: usize) -> String {
    format!("column {}", column + 1)
}

fn distinct_names(head: &Row) -> BTreeMap<usize, String> {
    let mut seen: BTreeSet<String> = BTreeSet::new();
    let name = |(&column, heading): (&usize, &String)| {
        (column, if seen.insert(legend::key(heading)) { heading.clone() } else { numbered(column) })
    };
    head.cells.iter().map(name).collect()
}

fn roles_by_heading(head: &Row) -> Roles {
    // A lone letter heads a choice only in a run that begins with `A`, and likewise a number.
    let has = |name: &str| head.cells.values().any(|heading| heading.len() < 8 && plain(heading) == name);
    let (are_lettered, are_numbered) = (has("a") && has("b"), has("1") && has("2") && has("3"));
    let role = |heading: &String| match (Role::of(heading), heading.parse::<usize>()) {
        (Role::Choice(1), _) if !are_lettered && has("q") && plain(heading) == "a" => Role::Right,
        (Role::Other, _) if has("a") && plain(heading) == "q" => Role::Question,
        (Role::Choice(_), _) if !are_lettered && letter(&plain(heading)).is_some() => Role::Other,
        (_, Ok(number @ 1..=6)) if are_numbered => Role::Choice(number),
        (role, _) => role,
    };
    head.cells.iter().map(|(&column, heading)| (column, role(heading))).collect()
}

/// Where any choice has no number, or two have the same, the order of the columns gives them all theirs.
fn number_choices(roles: &mut Roles) {
    let mut seen: BTreeSet<usize> = [UNNUMBERED].into();
    if roles.values().any(|&role| matches!(role, Role::Choice(number) if !seen.insert(number))) {
        let choices = roles.values_mut().filter(|role| matches!(role, Role::Choice(_)));
        (1..).zip(choices).for_each(|(number, role)| *role = Role::Choice(number));
    }
}

fn stated_by(head: &Row, roles: &Roles) -> Stated {
    let place = roles.iter().find(|it| *it.1 == Role::Right).map_or(0, |it| *it.0);
    let right = &head.cells.get(&place).map_or(String::new(), |heading| folded(heading));
    let has = |name: &str| head.cells.values().any(|heading| plain(heading).starts_with(name));
    let is_quizizz = has("questiontext") && has("questiontype") && has("option1");
    if let Some(convention) = Convention::stated_in(right) {
        Stated::InHeading(convention)
    } else if roles.values().any(|&role| role == Role::Choice(0)) {
        Stated::Nothing
    } else if right.contains("answer(s)") || is_quizizz && plain(right) == "correctanswer" {
        Stated::ByTemplate
    } else if plain(right) == "answer" && !roles.range(..place).any(|it| it.1.has_answers()) {
        Stated::AnswerFirst
    } else {
        Stated::Nothing
    }
}

/// The largest, of several that are as common.
pub(super) fn commonest(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_default() += 1);
    counts.into_iter().max_by_key(|it| it.1).map(|it| it.0)
}
