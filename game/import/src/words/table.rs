//! Parts a list's lines into columns. What stands beside a word is told from the word by all of the lines.

use std::collections::BTreeSet;

use fairground_rules::{
    games::word_scramble::{LONGEST_WORD, letters::can_be_drawn},
    limits,
    text::quote,
};
use html_escape::decode_html_entities;

use crate::{NoteKind, Refusal, Report, budget::Budget};

const SEPARATORS: [&str; 14] =
    ["\t", ";", "|", "::", " = ", " - ", " – ", " — ", " -> ", "=", ": ", "：", ":", ","];
/// Fewer lines than this may all end in a number by chance, as `Apollo 11` and `Area 51` do.
const LINES_PAST_CHANCE: usize = 10;
/// The rest of a line is its last column.
const MOST_COLUMNS: usize = 12;

/// The number of a line, and what is left of its text.
pub(super) type Line<'a> = (usize, &'a str);
/// The number of a line, and its columns.
pub(super) type Row = (usize, Vec<String>);

/// `gato:cat;perro:dog`, as a flash-card site exports a whole set on one line.
pub(super) fn with_pairs_apart(lines: Vec<Line>) -> Result<Vec<Line>, Refusal> {
    let [(number, line)] = lines[..] else { return Ok(lines) };
    let is_pair = |part: &str| SEPARATORS.iter().any(|separator| part.contains(separator));
    let parts = |mark: char| line.split(mark).map(str::trim).filter(|part| !part.is_empty());
    let mark =
        [';', '|', ','].into_iter().find(|&mark| parts(mark).nth(2).is_some() && parts(mark).all(is_pair));
    let Some(mark) = mark else { return Ok(lines) };
    Budget::of(limits::LIST_ITEMS, "words").spend(parts(mark).count())?;
    Ok(parts(mark).map(|part| (number, part)).collect())
}

/// `1. cat` and `- cat`.
pub(super) fn strip_list_marks(lines: &mut Vec<Line>, report: &mut Report) {
    let strip = |&(number, line): &(usize, _)| {
        let (mark, word) = str::split_once(line, char::is_whitespace)?;
        let is_numbered = mark.strip_suffix(['.', ')']).is_some_and(is_number);
        (is_numbered || ["-", "*", "•"].contains(&mark)).then(|| (number, word.trim()))
    };
    if lines.len() > 1 && is_true_of_list(lines, |line| strip(line).is_some()) {
        *lines = lines.iter().map(|line| strip(line).unwrap_or(*line)).collect();
        report.add(NoteKind::LeftOut, "the number or mark before each word");
    }
}

/// One row for each word.
pub(super) fn rows(lines: &[Line], report: &mut Report) -> Vec<Row> {
    if let Some(rows) = in_pairs(lines) {
        return rows;
    }
    let by_script = parted_by(lines, at_other_script);
    // The commas of a translation part nothing, if that begins before them.
    let separator = SEPARATORS.into_iter().find(|separator| {
        let is_first = |line: &str| {
            by_script.is_none()
                || at_other_script(line).is_none_or(|it| it.0.len() >= line.find(separator).unwrap_or(0))
        };
        lines.len() > 1 && is_true_of_list(lines, |line| is_parted(line.1, separator) && is_first(line.1))
    });
    if let Some(separator) = separator {
        let titles =
            lines.iter().take_while(|line| !line.1.trim_end_matches(separator).contains(separator)).count();
        // Where no line has a second column, the separator only ends each word.
        let titles = if 2 * titles <= lines.len() { titles } else { 0 };
        for (number, title) in &lines[..titles] {
            report.add(
                NoteKind::LeftOut,
                format!("line {number}: {} is above the list's columns", quote(title)),
            );
        }
        return lines[titles..].iter().map(|&(number, line)| (number, cells(line, separator))).collect();
    }
    by_script.or_else(|| parted_by(lines, at_brackets)).or_else(|| with_counts(lines, report)).unwrap_or_else(
        || {
            // A learner translates only the words that were new.
            each_parted(lines, |line| at_other_script(line).filter(|it| !it.0.contains(is_other_script)))
        },
    )
}

/// A comma with a space after it belongs to a phrase, unless a number follows or it is one of several.
fn is_parted(line: &str, separator: &str) -> bool {
    let Some((_, rest)) = line.split_once(separator) else { return false };
    separator != ","
        || !rest.starts_with(' ')
        || is_number(rest.trim())
        || rest.split_whitespace().nth(2).is_some()
}

fn cells(line: &str, separator: &str) -> Vec<String> {
    let is_table = ["\t", ";", "|", "::", ","].contains(&separator);
    let (mut cells, mut rest): (Vec<String>, Option<&str>) = (Vec::new(), Some(line));
    while let Some(text) = rest {
        let is_last = cells.len() + 1 == if is_table { MOST_COLUMNS } else { 2 };
        // A separator within quotation marks is part of the cell.
        let quoted = text.trim_start().strip_prefix('"').and_then(|inner| {
            inner
                .find(&format!("\"{separator}"))
                .or(inner.rfind('"'))
                .map(|end| text.len() - inner.len() + end)
        });
        let mut ends =
            text.match_indices(separator).map(|(at, _)| at).filter(|&at| Some(at) > quoted && !is_last);
        let end = ends.find(|&at| separator != "," || cells.is_empty() || !text[at + 1..].starts_with(' '));
        cells.push(tidied(&text[..end.unwrap_or(text.len())]));
        rest = end.map(|at| &text[at + separator.len()..]);
    }
    cells
}

/// Without its quotation marks, and the tags and sounds of a flash card.
pub(super) fn tidied(cell: &str) -> String {
    let cell = cell.trim();
    let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let mut text = inner.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\""));
    for (open, close) in [("<", '>'), ("[sound:", ']')] {
        if text.contains(open) && text.contains(close) {
            let mut parts = text.split(open);
            let first = parts.next().unwrap_or_default();
            let after = |part: &str| {
                let gap = if ["br", "div", "/div", "li"].iter().any(|tag| part.starts_with(tag)) {
                    " "
                } else {
                    ""
                };
                part.split_once(close).map_or_else(|| format!("{open}{part}"), |it| format!("{gap}{}", it.1))
            };
            text = first.to_owned() + &parts.map(after).collect::<String>();
        }
    }
    decode_html_entities(&text).split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// Each word on one line, and on the next its translation into another script, or a definition that is too long for a word.
fn in_pairs(lines: &[Line]) -> Option<Vec<Row>> {
    let is_word = |line: &Line| !line.1.contains(is_other_script) && line.1.chars().count() <= LONGEST_WORD;
    let pairs = lines.windows(2).filter(|pair| is_word(&pair[0]) && !is_word(&pair[1])).count();
    if pairs < 3 || 5 * pairs < 2 * lines.len() {
        return None;
    }
    let row = |run: &[Line]| {
        let hint: Vec<&str> = run[1..].iter().map(|line| line.1).collect();
        (run[0].0, vec![run[0].1.to_owned(), hint.join(" ")])
    };
    Some(lines.chunk_by(|_, next| !is_word(next)).map(row).collect())
}

/// `gato (cat)`.
pub(super) fn at_brackets(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(')')?.split_once(" (")
}

pub(super) fn is_other_script(letter: char) -> bool {
    letter.is_alphabetic() && !can_be_drawn(letter)
}

/// `abate v. 减轻`, `abate [əˈbeɪt] 减轻` and `사과 apple`.
fn at_other_script(line: &str) -> Option<(&str, &str)> {
    let other = line.find(is_other_script)?;
    if other == 0 {
        let last = line.rfind(is_other_script)?;
        let after = line[last..].find(char::is_whitespace).map(|gap| line.split_at(last + gap));
        return after.or_else(|| line.split_once(char::is_whitespace));
    }
    let is_note = |&(at, _): &(usize, &str)| {
        let token = line[at..].split_whitespace().next().unwrap_or_default();
        token.starts_with(['[', '/', '(']) || token.contains('.')
    };
    Some(line.split_at(line[..other].match_indices(' ').take(8).find(is_note).map_or(other, |it| it.0)))
}

/// Two columns, if `split` parts most of the lines.
fn parted_by<'a>(
    lines: &[Line<'a>],
    split: impl Fn(&'a str) -> Option<(&'a str, &'a str)>,
) -> Option<Vec<Row>> {
    (lines.len() > 1 && is_true_of_list(lines, |line| split(line.1).is_some()))
        .then(|| each_parted(lines, split))
}

/// Two columns for each line that `split` parts, and one for any other.
pub(super) fn each_parted<'a>(
    lines: &[Line<'a>],
    split: impl Fn(&'a str) -> Option<(&'a str, &'a str)>,
) -> Vec<Row> {
    let row = |&(number, line): &Line<'a>| {
        (
            number,
            split(line).map_or_else(
                || vec![line.to_owned()],
                |it| vec![it.0.trim().to_owned(), it.1.trim().to_owned()],
            ),
        )
    };
    lines.iter().map(row).collect()
}

/// `kettle 9120` and `9120 kettle`.
fn with_counts<'a>(lines: &[Line<'a>], report: &mut Report) -> Option<Vec<Row>> {
    let split = |line: &'a str| {
        let after = line.rsplit_once(' ').filter(|(_, count)| is_number(count));
        let before = || line.split_once(' ').filter(|(count, _)| is_number(count));
        after.or_else(|| before().map(|(count, word)| (word, count)))
    };
    let rows = parted_by(lines, split)?;
    let pairs: Vec<(&str, f64)> =
        rows.iter().filter_map(|row| Some((row.1[0].as_str(), row.1.get(1)?.parse().ok()?))).collect();
    let words: BTreeSet<&str> = pairs.iter().map(|pair| pair.0).collect();
    let is_ranked = pairs.len() > 2 && pairs.is_sorted_by(|a, b| a.1 >= b.1);
    if 3 * words.len() <= 2 * pairs.len() {
        return None;
    } else if !is_ranked && pairs.len() < LINES_PAST_CHANCE {
        report.add(
            NoteKind::Warning,
            "the number on each line is kept as part of the word; if it is a count, put a tab before it",
        );
        return None;
    }
    Some(rows)
}

/// Whether it holds for over two thirds of them, since a list may have a title, or a word with no hint.
pub(super) fn is_true_of_list<T>(lines: &[T], holds: impl Fn(&T) -> bool) -> bool {
    3 * lines.iter().filter(|line| holds(line)).count() > 2 * lines.len()
}

fn is_number(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit()) && text.parse::<f64>().is_ok()
}
