//! Sheets that give each answer a row of its own, with a mark beside the right one.

use std::collections::BTreeSet;

use super::{Row, columns::ParsedRow, values::Sample};

/// A row's number, and its question or why it has none.
type Numbered = (usize, Result<ParsedRow, String>);

/// Where each question has two answers, either mark is beside one of them, and only its meaning tells.
const RIGHT_MARKS: &str = "1 true t yes y x c correct right";

/// Among `columns`, that of the answers and that of the marks.
pub(super) fn find_columns(sample: Sample, question: usize, columns: &[usize]) -> Option<(usize, usize)> {
    let marks = columns.iter().copied().find(|&column| mark(sample, question, column).is_some())?;
    let runs = runs(sample, question);
    let varies = |column: &usize| {
        let is_varied = |run: &&&[Row]| BTreeSet::from_iter(Sample(run).cells(*column)).len() == run.len();
        2 * runs.iter().filter(is_varied).count() > runs.len()
    };
    // An answer's own number or letter varies too.
    let is_text =
        |column: usize| !sample.is_mostly(column, |cell| cell.len() == 1 || cell.parse::<u32>().is_ok());
    let varied: Vec<usize> = columns.iter().copied().filter(|&it| it != marks).filter(varies).collect();
    Some((varied.iter().copied().find(|&it| is_text(it)).or(varied.last().copied())?, marks))
}

/// The value of a column that four questions in five have in just one of their rows.
pub(super) fn mark(sample: Sample, question: usize, column: usize) -> Option<String> {
    let (runs, values) = (runs(sample, question), BTreeSet::from_iter(sample.cells(column)));
    if runs.len() < 2 || values.len() > 2 {
        return None;
    }
    let is_mark = |value: &&str| {
        let has_one = |run: &&&[Row]| {
            run.len() > 1 && Sample(run).cells(column).iter().filter(|cell| *cell == value).count() == 1
        };
        5 * runs.iter().filter(has_one).count() >= 4 * runs.len()
    };
    let marks: Vec<&str> = values.into_iter().filter(is_mark).collect();
    let is_right =
        |mark: &&&str| marks.len() == 1 || RIGHT_MARKS.split(' ').any(|it| it.eq_ignore_ascii_case(mark));
    marks.iter().find(is_right).map(|&mark| mark.to_owned())
}

/// The rows of each question, which its later ones repeat or leave blank.
fn runs(sample: Sample<'_>, question: usize) -> Vec<&[Row]> {
    let is_same = |row: &Row, next: &Row| {
        next.cells.get(&question).is_none_or(|it| row.cells.get(&question) == Some(it))
    };
    sample.0.chunk_by(is_same).collect()
}

/// One entry for each question, by its first row. Each row comes with its mark as `right`, and one choice.
pub(super) fn gathered(rows: Vec<Numbered>, mark: &str) -> Vec<Numbered> {
    let (mut entries, mut runs): (Vec<Numbered>, Vec<Vec<ParsedRow>>) = Default::default();
    for (number, row) in rows {
        match (row, runs.last_mut()) {
            (Err(fault), _) => entries.push((number, Err(fault))),
            (Ok(row), Some(run)) if row.text.is_empty() || row.text == run[0].text => run.push(row),
            (Ok(row), _) => runs.push(vec![row]),
        }
    }
    entries.extend(runs.into_iter().map(|run| (run[0].number, question_of(run, mark))));
    entries.sort_by_key(|entry| entry.0);
    entries
}

fn question_of(mut run: Vec<ParsedRow>, mark: &str) -> Result<ParsedRow, String> {
    let marked: Vec<usize> = (0..run.len()).filter(|&index| run[index].right == mark).collect();
    let [index] = marked[..] else {
        return Err(format!("{} of its answers are marked as right, and the quiz takes one", marked.len()));
    };
    let (number, text) = (run[0].number, run[0].text.clone());
    let mut question = run.remove(index);
    (question.number, question.text, question.is_settled) = (number, text, true);
    question.right = question.choices.concat();
    question.choices = run.iter().map(|row| row.choices.concat()).collect();
    Ok(question)
}
