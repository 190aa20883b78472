//! Warnings about the characters in a level or a pack that none of this machine's fonts has.

use std::collections::BTreeSet;

use fairground_import::pack::Manifest;
use fairground_platform::is_invisible;
use fairground_rules::{
    Level,
    level::{Place, Problems},
    registry,
    text::quote,
};
use fairground_ui::draw::is_built_in;

/// Characters that are named before the rest are only counted.
const MOST_NAMED: usize = 100;
const REMEDY: &str = "it shows as a box here, so install a font that has it, or use another";

/// A level's problems, and a warning for each character that cannot be drawn. `missing` picks those that the system's
/// fonts lack, and is asked only about those that the built-in font lacks too.
pub fn problems_with_fonts(level: &Level, missing: impl FnOnce(&[char]) -> Vec<char>) -> Problems {
    let mut problems = registry::problems(level);
    warn_of_missing_glyphs(texts(level), &mut problems, missing);
    problems
}

/// The same warnings for a pack's own words, without those of its levels.
pub fn pack_font_warnings(manifest: &Manifest, missing: impl FnOnce(&[char]) -> Vec<char>) -> Problems {
    let fields = [("title", &manifest.title), ("author", &manifest.author), ("closing", &manifest.closing)];
    let texts = fields.into_iter().map(|(name, text)| (Place::TopLevel(name), text));
    let mut problems = Problems::default();
    warn_of_missing_glyphs(texts, &mut problems, missing);
    problems
}

/// Of each, at the first place where it stands.
fn warn_of_missing_glyphs<'a>(
    texts: impl Iterator<Item = (Place, &'a String)> + Clone,
    problems: &mut Problems,
    missing: impl FnOnce(&[char]) -> Vec<char>,
) {
    let characters = texts.clone().filter(|(_, text)| !text.is_ascii()).flat_map(|(_, text)| text.chars());
    let foreign = BTreeSet::from_iter(characters.filter(|&it| !is_built_in(it) && !is_invisible(it)));
    if foreign.is_empty() {
        return;
    }
    let (mut missing, mut named) = (BTreeSet::from_iter(missing(&Vec::from_iter(foreign))), 0);
    for (place, text) in texts {
        for (index, character) in text.chars().enumerate() {
            if !missing.remove(&character) {
                continue;
            }
            let (code, position, text) = (u32::from(character), index + 1, quote(text));
            let mut cause =
                format!("no font on this machine has U+{code:04X}, character {position} of {text}");
            named += 1;
            if named == MOST_NAMED && !missing.is_empty() {
                cause += &format!(", or {} more after it", missing.len());
                missing.clear();
            }
            problems.warn(place.clone(), cause, REMEDY);
        }
    }
}

/// All that players read, in the order of the document.
fn texts(level: &Level) -> impl Iterator<Item = (Place, &String)> + Clone {
    let fields = [
        ("name", &level.name),
        ("author", &level.author),
        ("description", &level.description),
        ("closing", &level.closing),
    ];
    let pieces = level.pieces.iter().enumerate().map(|(index, piece)| (Place::Piece(index), &piece.text));
    let words = level.words.iter().enumerate().map(|(index, word)| (Place::Word(index), word));
    let hints = level.hints.values().map(|hint| (Place::TopLevel("hints"), hint));
    let questions = level.questions.iter().enumerate().flat_map(|(index, question)| {
        let texts = [&question.text].into_iter().chain(&question.answers).chain([&question.explanation]);
        texts.map(move |text| (Place::Question(index), text))
    });
    fields
        .into_iter()
        .map(|(name, text)| (Place::TopLevel(name), text))
        .chain(pieces)
        .chain(words)
        .chain(hints)
        .chain(questions)
}
