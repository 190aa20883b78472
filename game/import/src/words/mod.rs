//! A list of words, with whatever stands beside them, as a Word Scramble level.

mod language;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::{
    Level,
    games::word_scramble::{
        DECLARATION, LONGEST_WORD,
        declaration::{LETTERS, Letters},
        word_error,
    },
    level::Named,
    limits,
    text::quote,
};
use unicode_normalization::UnicodeNormalization;

use crate::{
    NoteKind, Refusal, Report,
    budget::Budget,
    legend::{Entry, FileKind, LegendBuilder, NOTHING, QUESTION},
    other_kinds,
    report::counted,
    source,
};
use table::{Line, Row, is_true_of_list};

/// With Markdown's fence and Excel's hint.
const COMMENT_MARKS: [&str; 4] = ["#", "//", "```", "sep="];
const WORD: &str = "word";
const HINT: &str = "hint";
const EACH_LINE: &str = "each line";
const LINE_CONTENTS: [&str; 3] = ["one word", "several words", "word and hint"];
const WORD_HEADINGS: &str = "word words term terms front vocabulary vocab lemma";
const HINT_HEADINGS: &str = "hint clue definition meaning translation back description";
/// Headings that say only that the first line is a header.
const OTHER_HEADINGS: &str = "count frequency category id";
/// One of these in the first row of a list of translations makes it a header.
const LANGUAGES: &str =
    "english french german spanish italian portuguese dutch polish russian turkish greek latin";
/// Characters that the board shows of a hint before it is too small to read.
const LONGEST_HINT: usize = 160;
/// So many lines show what kind of text it is.
const SAMPLE_LINES: usize = 500;
/// A line with so many parts is no word with its hints.
const FEWEST_IN_RUN: usize = 6;
const WORD_SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(crate) fn read(
    text: &str,
    name: String,
    legend: &mut LegendBuilder,
    report: &mut Report,
) -> Result<Level, Refusal> {
    let text = with_plain_letters(source::with_plain_line_ends(text));
    let mut lines = table::with_pairs_apart(lines(&text, report)?)?;
    let sample: Vec<&str> = lines.iter().take(SAMPLE_LINES).map(|line| line.1).collect();
    if let Some(advice) = other_kinds::text_advice(&sample) {
        return Err(advice.into());
    }
    legend.begin(FileKind::Words, &format!("list {name}"), &[NOTHING, WORD, HINT]);
    table::strip_list_marks(&mut lines, report);
    let mut rows = match legend.option(EACH_LINE, &LINE_CONTENTS, has_several_words(&sample).into()) {
        0 => table::rows(&lines, report),
        1 => several_a_line(&lines)?,
        _ => table::each_parted(&lines, |line| line.split_once(char::is_whitespace)),
    };
    if rows.len() > 2 && is_true_of_list(&rows, |row| row.1.len() == 1 && row.1[0].split(' ').count() == 2) {
        let note = "most lines have two words, which are taken as one phrase; the second may be a hint";
        report.add(NoteKind::Warning, note);
        legend.suggest(EACH_LINE, LINE_CONTENTS[2]);
    }
    if rows.iter().any(|row| row.1.len() > 2) {
        legend.offer(QUESTION);
    }
    let (word, hint) = choose_columns(&mut rows, legend, report)?;
    if let Some(hint) = hint {
        move_remarks_to_hints(&mut rows, word, hint);
    }
    let entries: Vec<(usize, &str, &str)> =
        rows.iter().map(|row| (row.0, cell(row, word), hint.map_or("", |it| cell(row, it)))).collect();
    let stated = text
        .lines()
        .take(SAMPLE_LINES)
        .find_map(|line| Letters::named(line.strip_prefix("# letters:")?.trim()));
    let guess = stated.unwrap_or_else(|| language::guess(entries.iter().map(|entry| entry.1)));
    let letters = Letters::ALL[legend.option(LETTERS.name, Letters::NAMES, guess as usize)];
    let mut level = Level { game: DECLARATION.id.to_owned(), name, ..Level::default() };
    if letters != Letters::Separate {
        level.settings.set(&LETTERS, letters);
        report.add(
            NoteKind::Mapped,
            format!("the letters as `{}`: a guess also finds its letter's accented forms", letters.name()),
        );
    }
    add_words(&entries, letters, &mut level, report);
    let is_sentence = |&(_, word, hint): &(usize, &str, &str)| {
        word.split(' ').count() >= FEWEST_IN_RUN
            && (word.chars().count() > LONGEST_WORD || hint.ends_with('.'))
    };
    if 2 * entries.iter().filter(|entry| is_sentence(entry)).count() > entries.len() {
        return Err("it looks like running text, and not a list; put each word on a line of its own".into());
    } else if level.words.is_empty() {
        return Err(report.refusal("it has no word that can be used"));
    } else if level.words.len() == 1 && entries.len() >= FEWEST_IN_RUN {
        return Err(report.refusal("only one of its lines gives a word, so it is not a list"));
    }
    if 2 * level.words.len() < entries.len() {
        let note = "most of its lines give no new word, so it may not be a list, or its words may be in another column";
        report.add(NoteKind::Warning, note);
    }
    let hints = Some(level.hints.len())
        .filter(|&count| count > 0)
        .map(|count| format!(", with {}", counted(count, HINT)));
    report.add(NoteKind::Mapped, counted(level.words.len(), WORD) + &hints.unwrap_or_default());
    Ok(level)
}

/// With accents joined to their letters, and the letters of a Chinese or Japanese keyboard as the usual ones.
fn with_plain_letters(text: String) -> String {
    let plain = |letter: char| match letter {
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' => letter.nfkc().next().unwrap_or(letter),
        _ => letter,
    };
    if text.is_ascii() { text } else { text.chars().map(plain).nfc().collect() }
}

/// Those that are neither empty, nor comments, nor rules across the page.
fn lines<'a>(text: &'a str, report: &mut Report) -> Result<Vec<Line<'a>>, Refusal> {
    let mut budget = Budget::of(limits::LIST_ITEMS, "words");
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        budget.spend(1)?;
        if COMMENT_MARKS.iter().any(|mark| line.starts_with(mark)) {
            report.add(NoteKind::LeftOut, format!("line {number}: {} is a comment", quote(line)));
        } else if line.chars().all(|letter| "-=_|;,: \t".contains(letter)) {
            report.add(NoteKind::LeftOut, format!("line {number}: {} has no word", quote(line)));
        } else {
            lines.push((number, line));
        }
    }
    Ok(lines)
}

/// At commas and their like, or failing those, at spaces.
fn parts(line: &str) -> impl Iterator<Item = &str> {
    let marks: &[char] = if line.contains(WORD_SEPARATORS) { &WORD_SEPARATORS } else { &[' '] };
    line.split(marks)
        .map(|part| part.trim().trim_matches(['"', '\'', '[', ']']))
        .filter(|part| !part.is_empty())
}

/// Whether lines are runs of words, and not phrases, sentences or words with their hints.
fn has_several_words(lines: &[&str]) -> bool {
    let is_run = |line: &str, fewest: usize| {
        let parts: Vec<&str> = parts(line).take(SAMPLE_LINES).collect();
        let is_word = |part: &&&str| {
            part.split(' ').nth(2).is_none()
                && part.chars().all(|it| it.is_alphabetic() || " -'".contains(it))
        };
        parts.len() >= fewest && 10 * parts.iter().filter(is_word).count() >= 9 * parts.len()
    };
    if is_true_of_list(lines, |line| line.contains(WORD_SEPARATORS)) {
        return is_true_of_list(lines, |line| is_run(line, if lines.len() == 1 { 3 } else { FEWEST_IN_RUN }));
    }
    // Sentences have their stops, and the same small words again and again.
    let words: Vec<&str> = lines.iter().flat_map(|line| line.split(' ').take(SAMPLE_LINES)).collect();
    let is_prose = 10 * BTreeSet::from_iter(&words).len() < 9 * words.len()
        || lines.iter().any(|line| line.ends_with(['.', '!', '?']));
    let runs = lines.iter().filter(|line| line.chars().count() > LONGEST_WORD && is_run(line, FEWEST_IN_RUN));
    !is_prose && 4 * runs.count() > lines.len()
}

fn several_a_line(lines: &[Line]) -> Result<Vec<Row>, Refusal> {
    let mut budget = Budget::of(limits::LIST_ITEMS, "words");
    let words =
        lines.iter().flat_map(|&(number, line)| parts(line).map(move |word| (number, vec![word.to_owned()])));
    words.map(|row| budget.spend(1).map(|()| row)).collect()
}

fn cell(row: &Row, column: usize) -> &str {
    row.1.get(column).map_or("", String::as_str)
}

/// What stands in brackets after most words is no part of them.
fn move_remarks_to_hints(rows: &mut [Row], word: usize, hint: usize) {
    if !is_true_of_list(rows, |row| table::at_brackets(cell(row, word)).is_some()) {
        return;
    }
    for row in rows {
        if let Some((own, remark)) = table::at_brackets(cell(row, word)) {
            let (own, both) = (own.to_owned(), format!("{} ({remark})", cell(row, hint)));
            row.1.resize(row.1.len().max(hint + 1), String::new());
            (row.1[word], row.1[hint]) = (own, both);
        }
    }
}

/// The column of the words, and that of their hints. It takes off a header.
fn choose_columns(
    rows: &mut Vec<Row>,
    legend: &mut LegendBuilder,
    report: &mut Report,
) -> Result<(usize, Option<usize>), Refusal> {
    let count = rows.iter().map(|row| row.1.len()).max().unwrap_or(1);
    let is_in = |list: &str, heading: &str| list.split(' ').any(|word| word.eq_ignore_ascii_case(heading));
    let is_header = |row: &Row| {
        let known = row.1.iter().filter(|it| is_in(HINT_HEADINGS, it) || is_in(OTHER_HEADINGS, it)).count();
        count > 1
            && (known > 1
                || row.1.iter().any(|it| {
                    is_in("word words term vocabulary", it)
                        || is_in(LANGUAGES, it)
                        || known > 0 && is_in(WORD_HEADINGS, it)
                }))
    };
    let header = rows.first().is_some_and(is_header).then(|| rows.remove(0));
    header.iter().for_each(|row| report.add(NoteKind::LeftOut, format!("line {}: it is the header", row.0)));
    let heading = |column: usize| header.as_ref().map(|row| cell(row, column)).filter(|it| !it.is_empty());
    let names: Vec<String> = (0..count)
        .map(|it| heading(it).map_or_else(|| format!("column {}", it + 1), str::to_owned))
        .collect();
    let chosen: Vec<Option<&str>> = names
        .iter()
        .map(|name| legend.chosen(name, |said| [NOTHING, WORD, HINT].into_iter().find(|it| *it == said)))
        .collect();
    let sample = &rows[..rows.len().min(SAMPLE_LINES)];
    let is_word = |text: &str| word_error(&Letters::Separate.spell(text)).is_none();
    let has_words =
        |column: usize| 2 * sample.iter().filter(|row| is_word(cell(row, column))).count() >= sample.len();
    let find = |meaning: &str, headings: &str, taken: Option<usize>, fits: &dyn Fn(usize) -> bool| {
        let free = || (0..count).filter(|&column| chosen[column].is_none() && Some(column) != taken);
        let said = chosen.iter().position(|&said| said == Some(meaning));
        said.or(
            free().find(|&column| is_in(headings, &names[column]) && (meaning == HINT || has_words(column)))
        )
        .or(free().find(|&column| fits(column)))
    };
    let varies = |column: usize| {
        sample.len() < 6
            || 2 * sample.chunk_by(|a, b| cell(a, column) == cell(b, column)).count() > sample.len()
    };
    let word = find(WORD, WORD_HEADINGS, None, &|column| has_words(column) && varies(column))
        .or(chosen.iter().position(Option::is_none));
    let has_text = |column: usize| {
        2 * sample.iter().filter(|row| cell(row, column).contains(char::is_alphabetic)).count() > sample.len()
    };
    let hint = find(HINT, HINT_HEADINGS, word, &|column| has_text(column) && varies(column))
        .or(find(HINT, "", word, &has_text))
        .or(find(HINT, "", word, &|column| {
            sample.iter().any(|row| cell(row, column).contains(table::is_other_script))
        }));
    for (column, name) in names.iter().enumerate() {
        let meaning = [(word, WORD), (hint, HINT)]
            .into_iter()
            .find(|it| it.0 == Some(column))
            .map_or(NOTHING, |it| it.1);
        legend.add(Entry::column(name, meaning, rows.iter().map(|row| cell(row, column))));
        if let Some(row) = rows.iter().find(|row| meaning == NOTHING && !cell(row, column).is_empty()) {
            report.add(
                NoteKind::LeftOut,
                format!("{}, such as {} in line {}", quote(name), quote(cell(row, column)), row.0),
            );
            legend.suggest(name, HINT);
        }
    }
    Ok((word.ok_or("no column holds the words")?, hint))
}

/// Each entry is the number of a line, a word and its hint.
fn add_words(entries: &[(usize, &str, &str)], letters: Letters, level: &mut Level, report: &mut Report) {
    let mut first_places: BTreeMap<Vec<char>, usize> = BTreeMap::new();
    for (place, &(line, word, hint)) in entries.iter().enumerate() {
        let spelled = letters.spell(word);
        let fault = match word_error(&spelled) {
            _ if word.contains('\t') => Some("has several columns; keep one word a line".to_owned()),
            Some((cause, remedy)) => Some(format!("{cause}; {remedy}")),
            None => {
                let first = *first_places.entry(spelled).or_insert(place);
                (first != place).then(|| format!("is the same as line {}", entries[first].0))
            }
        };
        if let Some(fault) = fault {
            report.add(NoteKind::LeftOut, format!("line {line}: {} {fault}", quote(word)));
            continue;
        }
        if word.contains([',', ';']) {
            let advice = "is taken as one phrase; if it is several words, give each a line";
            report.add(NoteKind::Warning, format!("line {line}: {} {advice}", quote(word)));
        }
        level.words.push(word.to_owned());
        level.hints.extend(hint_for(word, hint).map(|hint| (word.to_owned(), hint)));
    }
    let long = entries.iter().filter(|entry| entry.2.chars().count() > LONGEST_HINT).count();
    if long > 0 {
        report.add(
            NoteKind::LeftOut,
            format!("the end of {} of more than {LONGEST_HINT} characters", counted(long, HINT)),
        );
    }
}

/// A hint must not give its word away, as an example of its use would.
fn hint_for(word: &str, hint: &str) -> Option<String> {
    let (word, mut shown) = (word.to_lowercase(), String::new());
    let start: String =
        hint.chars().take(LONGEST_HINT).map(|it| if it.is_control() { ' ' } else { it }).collect();
    for part in start.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let own = part.trim_end_matches(|letter: char| !letter.is_alphabetic());
        shown.extend([if own.to_lowercase() == word { "___" } else { own }, &part[own.len()..]]);
    }
    shown.extend((start.len() < hint.len()).then_some('…'));
    shown.contains(char::is_alphanumeric).then_some(shown)
}
