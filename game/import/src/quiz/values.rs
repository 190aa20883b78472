//! What a column holds, by its values, where its heading does not say or is not borne out.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Row, answer_rows,
    headings::{MOST_CHOICES, Role, UNNUMBERED, plain},
    options::{Parting, label_of},
};

/// Fewer rows than this may agree by chance.
const FEWEST_ROWS: usize = 3;
/// The types of question that have one right answer among several.
const USABLE_TYPES: &str = "multiplechoice checkbox truefalse trueorfalse boolean tf choice singlechoice single multiple mc mcq radio";
const OTHER_TYPES: &str = "poll openended open fillintheblank draw essay shortanswer text matching";

/// By column.
pub(super) type Roles = BTreeMap<usize, Role>;

/// The first rows beneath the header.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a>(pub &'a [Row]);

pub(super) fn is_usable_type(kind: &str) -> bool {
    let kind = plain(kind);
    USABLE_TYPES.split(' ').any(|usable| usable == kind)
}

/// The other answer to a question whose right one is `True` or `False`.
pub(super) fn opposite(right: &str) -> Option<[&'static str; 2]> {
    [["True", "False"], ["False", "True"]].into_iter().find(|pair| right.eq_ignore_ascii_case(pair[0]))
}

impl<'a> Sample<'a> {
    /// Those that are filled in.
    pub fn cells(self, column: usize) -> Vec<&'a str> {
        self.0.iter().filter_map(|row| row.cells.get(&column)).map(String::as_str).collect()
    }

    /// Whether something holds for four in five of a column's cells.
    pub fn is_mostly(self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        let cells = self.cells(column);
        !cells.is_empty() && 5 * cells.iter().filter(|cell| holds(cell)).count() >= 4 * cells.len()
    }

    /// Whether a good share of a column's cells ask something.
    pub fn asks(self, column: usize) -> bool {
        4 * self.cells(column).iter().filter(|cell| cell.contains(['?', '？', '؟'])).count() > self.0.len()
    }

    /// Mends the roles of the columns that are not `fixed`. Gives whether it had to find the question or an answer.
    pub fn judge(self, roles: &mut Roles, fixed: &BTreeSet<usize>) -> bool {
        let free = |roles: &Roles, role: Role| -> Vec<usize> {
            roles.iter().filter(|it| *it.1 == role && !fixed.contains(it.0)).map(|it| *it.0).collect()
        };
        let has = |roles: &Roles, role: Role| roles.values().any(|&other| other == role);
        let has_right = has(roles, Role::Right);
        for (&column, role) in roles.iter_mut().filter(|it| !fixed.contains(it.0)) {
            *role = self.borne_out(column, *role, has_right);
        }
        self.keep_one_right(roles, &free(roles, Role::Right));
        let others = free(roles, Role::Other);
        let has_repeats = self.0.len() > 1 && others.iter().any(|&column| self.is_among(column, &others));
        if self.0.len() < FEWEST_ROWS && !has_repeats {
            return false;
        }
        let before = roles.clone();
        if !has(roles, Role::Question) {
            let length = |&column: &usize| {
                (self.asks(column), self.cells(column).iter().map(|cell| cell.len()).sum::<usize>())
            };
            let mut others = free(roles, Role::Other);
            others.retain(|&column| self.is_mostly(column, |cell| cell.parse::<f32>().is_err()));
            let question = others
                .iter()
                .copied()
                .find(|&column| self.asks(column))
                .or(others.into_iter().max_by_key(length));
            roles.extend(question.map(|column| (column, Role::Question)));
        }
        let question = roles.iter().find(|it| *it.1 == Role::Question).map_or(0, |it| *it.0);
        let open: Vec<usize> =
            roles.keys().copied().filter(|it| *it != question && !fixed.contains(it)).collect();
        if let Some((answers, marks)) = answer_rows::find_columns(self, question, &open) {
            for (_, role) in roles.iter_mut().filter(|it| open.contains(it.0) && *it.1 != Role::Explanation) {
                *role = Role::Other;
            }
            roles.extend([(answers, Role::Choice(UNNUMBERED)), (marks, Role::Right)]);
            return true;
        }
        let later = |roles: &Roles| -> Vec<usize> {
            free(roles, Role::Other).into_iter().filter(|&it| it > question).collect()
        };
        if !has(roles, Role::Right) && !has(roles, Role::Wrong) {
            roles.extend(self.find_key(roles, &later(roles)).map(|column| (column, Role::Right)));
        }
        let right = roles.iter().find(|it| *it.1 == Role::Right).map(|it| *it.0);
        if let Some(right) = right.filter(|&right| !self.is_mostly(right, |cell| opposite(cell).is_some())) {
            if !roles.values().any(|role| role.has_answers()) {
                roles.extend(self.find_options(&later(roles), right));
            }
            if self.is_apart_from_options(roles, right) {
                for (_, role) in roles.iter_mut().filter(|it| !fixed.contains(it.0)) {
                    *role = match *role {
                        Role::Choice(_) => Role::Wrong,
                        Role::Choices => Role::Wrongs,
                        role => role,
                    };
                }
            }
        }
        *roles != before
    }

    fn borne_out(self, column: usize, role: Role, has_right: bool) -> Role {
        let cells = self.cells(column);
        let is_type =
            |cell: &&str| is_usable_type(cell) || OTHER_TYPES.split(' ').any(|other| other == plain(cell));
        match role {
            // It is a subject.
            Role::Type if !cells.iter().any(is_type) => Role::Other,
            Role::Wrongs if Parting::of(&cells).is_none() => Role::Wrong,
            Role::Choices if Parting::of(&cells).is_none() => {
                if has_right {
                    Role::Other
                } else {
                    Role::Right
                }
            }
            Role::Choice(UNNUMBERED) if Parting::of(&cells).is_some_and(|it| !it.is_doubtful()) => {
                Role::Choices
            }
            role => role,
        }
    }

    /// Some sheets give the right answer both by its text and by its letter, and some head every option `answer`.
    fn keep_one_right(self, roles: &mut Roles, rights: &[usize]) {
        let by_text = rights.iter().copied().find(|&right| self.is_among(right, &self.option_columns(roles)));
        let by_place = rights.iter().copied().rfind(|&right| self.is_key(right));
        match (by_text, by_place) {
            _ if rights.len() < 2 => {}
            (Some(kept), _) => {
                roles.extend(rights.iter().filter(|&&it| it != kept).map(|&it| (it, Role::Other)))
            }
            (None, Some(kept)) if rights.len() > 2 => {
                roles.extend(
                    rights.iter().filter(|&&it| it != kept).map(|&it| (it, Role::Choice(UNNUMBERED))),
                );
            }
            _ => {}
        }
    }

    fn option_columns(self, roles: &Roles) -> Vec<usize> {
        roles.iter().filter(|it| matches!(it.1, Role::Choice(_) | Role::Choices)).map(|it| *it.0).collect()
    }

    /// Whether it holds letters or small numbers that differ, and are not the rows' own numbers.
    fn is_key(self, column: usize) -> bool {
        let different = BTreeSet::from_iter(self.cells(column)).len();
        let is_small = |cell: &str| cell.parse::<usize>().is_ok_and(|number| number <= 6);
        (2..=6).contains(&different)
            && (self.is_mostly(column, is_small)
                || self.is_mostly(column, |cell| Role::choice_named(cell).is_some()))
    }

    /// Whether, in four rows of five, a column's cell is the same as one in `others`.
    fn is_among(self, column: usize, others: &[usize]) -> bool {
        let repeats = |row: &&Row| {
            let cell = row.cells.get(&column);
            cell.is_some() && others.iter().any(|other| *other != column && row.cells.get(other) == cell)
        };
        5 * self.0.iter().filter(repeats).count() >= 4 * self.0.len().max(1)
    }

    /// Whether, in four rows of five, a column's cell is one of several in the cell of `list`.
    fn is_listed_in(self, column: usize, list: usize) -> bool {
        let Some(parting) = Parting::of(&self.cells(list)).filter(|_| column != list) else { return false };
        let is_listed = |row: &&Row| {
            row.cells
                .get(&column)
                .zip(row.cells.get(&list))
                .is_some_and(|(one, all)| parting.split(all).contains(one))
        };
        5 * self.0.iter().filter(is_listed).count() >= 4 * self.0.len().max(1)
    }

    /// A column that repeats one of the options, or else the only one that could name one.
    fn find_key(self, roles: &Roles, candidates: &[usize]) -> Option<usize> {
        let options = Some(self.option_columns(roles))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| candidates.to_vec());
        let by_text = candidates.iter().copied().rfind(|&column| self.is_among(column, &options));
        let by_text = by_text.or_else(|| {
            let lists = || options.iter().take(MOST_CHOICES);
            candidates
                .iter()
                .copied()
                .take(MOST_CHOICES)
                .rfind(|&column| lists().any(|&list| self.is_listed_in(column, list)))
        });
        let keys: Vec<usize> = candidates.iter().copied().filter(|&column| self.is_key(column)).collect();
        let is_lettered = |column: &usize| self.is_mostly(*column, |cell| Role::choice_named(cell).is_some());
        by_text.or(keys.iter().copied().find(is_lettered)).or(if let [only] = keys[..] {
            Some(only)
        } else {
            None
        })
    }

    /// The first run of columns whose cells differ from row to row, or one column that holds them all.
    fn find_options(self, candidates: &[usize], right: usize) -> Vec<(usize, Role)> {
        let varies =
            |&column: &usize| 2 * BTreeSet::from_iter(self.cells(column)).len() > self.cells(column).len();
        let varied: Vec<usize> = candidates.iter().copied().filter(varies).collect();
        let mut runs = varied.chunk_by(|a, b| a + 1 == *b);
        if let Some(run) = runs.find(|run| (2..=MOST_CHOICES).contains(&run.len())) {
            let length = |column: usize| self.cells(column).iter().map(|cell| cell.len()).sum::<usize>();
            // What is much longer than the first option is an explanation.
            let run =
                run.iter().take_while(|&&column| column < right || length(column) <= 3 * length(run[0]));
            return run.map(|&column| (column, Role::Choice(UNNUMBERED))).collect();
        }
        let is_parted = |&column: &usize| {
            Parting::of(&self.cells(column))
                .is_some_and(|it| !it.is_doubtful() || self.is_listed_in(right, column))
        };
        varied.into_iter().find(is_parted).map(|column| (column, Role::Choices)).into_iter().collect()
    }

    /// Whether the right answers are texts that hardly any row has among its options, which are then the wrong ones.
    fn is_apart_from_options(self, roles: &Roles, right: usize) -> bool {
        let options = self.option_columns(roles);
        let is_key = |right: &str| {
            right.parse::<f32>().is_ok_and(|number| number <= MOST_CHOICES as f32)
                || Role::choice_named(right).is_some()
                || label_of(right).is_some()
                || right.split([',', ';', '|', ' ']).all(|part| part.len() < 2)
        };
        // A row that runs past the last column has had its cells moved along.
        let moved =
            self.0.iter().filter(|row| row.cells.keys().next_back() > roles.keys().next_back()).count();
        let keys = self.cells(right).into_iter().filter(|cell| is_key(cell)).count();
        let is_apart = |row: &&Row| {
            let Some(right) = row.cells.get(&right).map(|right| right.to_lowercase()) else { return false };
            let mut cells =
                options.iter().filter_map(|column| row.cells.get(column)).map(|cell| cell.to_lowercase());
            !cells.any(|cell| cell.contains(&right) || right.contains(&cell))
        };
        let is_repeated = |row: &Row| {
            options.iter().any(|it| row.cells.get(it).is_some_and(|cell| Some(cell) == row.cells.get(&right)))
        };
        10 * moved < self.0.len()
            && 4 * keys <= self.0.len()
            && 3 * self.0.iter().filter(is_apart).count() > 2 * self.0.len()
            && 10 * self.0.iter().filter(|row| is_repeated(row)).count() < self.0.len()
    }
}
