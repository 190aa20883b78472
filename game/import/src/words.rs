//! A list of words, one a line, as a Word Scramble level.

use std::collections::BTreeMap;

use fairground_rules::{
    Level,
    games::word_scramble::{DECLARATION, flaw, letters::spell},
    limits,
    text::quote,
};

use crate::{NoteKind, Refusal, Report, allowance::Allowance, report::counted, source};

pub(crate) fn read(text: &str, name: String, report: &mut Report) -> Result<Level, Refusal> {
    let mut level = Level { game: DECLARATION.id.to_owned(), name, ..Level::default() };
    let mut allowance = Allowance::of(limits::LIST_ITEMS, "words");
    let mut first_lines: BTreeMap<Vec<char>, usize> = BTreeMap::new();
    let text = source::with_plain_line_ends(text);
    for (line, word) in (1..).zip(text.lines().map(str::trim)).filter(|(_, word)| !word.is_empty()) {
        allowance.spend(1)?;
        let spelled = spell(word);
        let fault = fault(word, &spelled).or_else(|| {
            let first = *first_lines.entry(spelled).or_insert(line);
            (first != line).then(|| format!("is the same as line {first}"))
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

fn fault(word: &str, spelled: &[char]) -> Option<String> {
    if word.starts_with('#') || word.starts_with("//") {
        Some("is a comment".to_owned())
    } else if word.contains('\t') {
        Some("has several columns; keep one word a line".to_owned())
    } else {
        flaw(spelled).map(|(cause, remedy)| format!("{cause}; {remedy}"))
    }
}
