//! A list of words, one a line, as a Word Scramble level.
//!
//! What stands beside a word, such as its count or its translation, is told from the word by all of the lines.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::{
    Level,
    games::word_scramble::{DECLARATION, letters::spell, word_error},
    limits,
    text::quote,
};

use crate::{NoteKind, Refusal, Report, budget::Budget, report::counted, source};

const SEPARATORS: [&str; 7] = ["\t", ";", "|", " = ", " - ", " – ", ","];
/// With Markdown's fence and Excel's hint.
const COMMENT_MARKS: [&str; 4] = ["#", "//", "```", "sep="];
const HEADINGS: [&str; 3] = ["word", "words", "term"];
/// Fewer lines than this may all end in a number by chance, as `Apollo 11` and `Area 51` do.
const LINES_PAST_CHANCE: usize = 10;

/// The number of a line, and what is left of its text.
type Line<'a> = (usize, &'a str);

pub(crate) fn read(text: &str, name: String, report: &mut Report) -> Result<Level, Refusal> {
    let mut level = Level { game: DECLARATION.id.to_owned(), name, ..Level::default() };
    let text = source::with_plain_line_ends(text);
    let mut lines = lines(&text, report)?;
    strip_list_marks(&mut lines, report);
    keep_word_column(&mut lines, report);
    strip_counts(&mut lines, report);
    let mut first_places: BTreeMap<Vec<char>, usize> = BTreeMap::new();
    for (place, &(line, word)) in lines.iter().enumerate() {
        let spelled = spell(word);
        let fault = fault(word, &spelled).or_else(|| {
            let first = *first_places.entry(spelled).or_insert(place);
            (first != place).then(|| format!("is the same as line {}", lines[first].0))
        });
        if let Some(fault) = fault {
            report.add(NoteKind::LeftOut, format!("line {line}: {} {fault}", quote(word)));
            continue;
        }
        if word.contains([',', ';']) {
            let advice = "is taken as one phrase; if it is several words, give each a line";
            report.add(NoteKind::Warning, format!("line {line}: {} {advice}", quote(word)));
        }
        level.words.push(word.to_owned());
    }
    if level.words.is_empty() {
        return Err(report.refusal("it has no word that can be used"));
    }
    report.add(NoteKind::Mapped, counted(level.words.len(), "word"));
    Ok(level)
}

/// Those that are neither empty nor comments. A list that is all on one line is parted at its separators.
fn lines<'a>(text: &'a str, report: &mut Report) -> Result<Vec<Line<'a>>, Refusal> {
    let mut budget = Budget::of(limits::LIST_ITEMS, "words");
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        budget.spend(1)?;
        if COMMENT_MARKS.iter().any(|mark| line.starts_with(mark)) {
            report.add(NoteKind::LeftOut, format!("line {number}: {} is a comment", quote(line)));
        } else {
            lines.push((number, line));
        }
    }
    let separators = [',', ';', '\t'];
    if let [(number, line)] = lines[..]
        && let more @ 2.. = line.matches(separators).count()
    {
        budget.spend(more)?;
        let words = line.split(separators).map(unquoted).filter(|word| !word.is_empty());
        lines = words.map(|word| (number, word)).collect();
    }
    Ok(lines)
}

/// `1. cat` and `- cat`.
fn strip_list_marks(lines: &mut Vec<Line>, report: &mut Report) {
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

/// `gato;cat` and `1,kettle,9120`. A comma with a space after it belongs to a phrase, unless a number follows.
fn keep_word_column(lines: &mut Vec<Line>, report: &mut Report) {
    let is_parted = |line: &str, separator: &str| {
        let split = line.split_once(separator);
        split.is_some_and(|(_, rest)| separator != "," || !rest.starts_with(' ') || is_number(rest.trim()))
    };
    let is_shared = |separator: &&str| is_true_of_list(lines, |line| is_parted(line.1, separator));
    let Some(separator) = SEPARATORS.into_iter().find(is_shared).filter(|_| lines.len() > 1) else { return };
    let titles = lines.iter().take_while(|line| !line.1.contains(separator)).count();
    for (number, title) in lines.drain(..titles) {
        report.add(NoteKind::LeftOut, format!("line {number}: {} is above the list's columns", quote(title)));
    }
    let mut first_loss: Option<Line> = None;
    for (number, line) in lines.iter_mut().filter(|line| is_parted(line.1, separator)) {
        first_loss.get_or_insert((*number, line));
        let cells = line.split(separator).map(unquoted);
        let quoted = line.strip_prefix('"').and_then(|rest| rest.split_once('"')).map(|split| split.0);
        *line =
            quoted.into_iter().chain(cells).find(|cell| cell.contains(char::is_alphabetic)).unwrap_or(line);
    }
    if let Some((number, line)) = first_loss {
        let note =
            format!("all but the first word or phrase of each line, as in line {number}, {}", quote(line));
        report.add(NoteKind::LeftOut, note);
    }
    if HEADINGS.contains(&lines[0].1.to_lowercase().as_str()) {
        report.add(NoteKind::LeftOut, format!("line {}: it is the header", lines.remove(0).0));
    }
}

/// `kettle 9120` and `9120 kettle`.
fn strip_counts<'a>(lines: &mut Vec<Line<'a>>, report: &mut Report) {
    let split = |line: &'a str| {
        let after = line.rsplit_once(' ').filter(|(_, count)| is_number(count));
        let before = || line.split_once(' ').filter(|(count, _)| is_number(count));
        let (word, count) = after.or_else(|| before().map(|(count, word)| (word, count)))?;
        Some((word.trim(), count.parse::<f64>().ok()?))
    };
    let pairs: Vec<(&str, f64)> = lines.iter().filter_map(|line| split(line.1)).collect();
    let words: BTreeSet<&str> = pairs.iter().map(|pair| pair.0).collect();
    let is_ranked = pairs.len() > 2 && pairs.is_sorted_by(|a, b| a.1 >= b.1);
    if !is_true_of_list(lines, |line| split(line.1).is_some()) || 3 * words.len() <= 2 * pairs.len() {
        return;
    }
    if is_ranked || pairs.len() >= LINES_PAST_CHANCE {
        lines.iter_mut().for_each(|line| line.1 = split(line.1).map_or(line.1, |pair| pair.0));
        report.add(NoteKind::LeftOut, "the number beside each word");
    } else if pairs.len() > 1 {
        let note =
            "the number on each line is kept as part of the word; if it is a count, put a tab before it";
        report.add(NoteKind::Warning, note);
    }
}

/// Whether it holds for over two thirds of the lines, since a list may have a title, or a word with no hint.
fn is_true_of_list<'a>(lines: &[Line<'a>], holds: impl Fn(&Line<'a>) -> bool) -> bool {
    3 * lines.iter().filter(|line| holds(line)).count() > 2 * lines.len()
}

fn is_number(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"')
}

fn fault(word: &str, spelled: &[char]) -> Option<String> {
    if word.contains('\t') {
        Some("has several columns; keep one word a line".to_owned())
    } else {
        word_error(spelled).map(|(cause, remedy)| format!("{cause}; {remedy}"))
    }
}
