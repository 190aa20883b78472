//! Sheets that were saved from a web service have `&#039;` for an apostrophe.

use fairground_rules::level::Question;
use html_escape::decode_html_entities;

use super::tidied;

/// A question that names one of these, and has an entity for an answer, is about the entity itself.
const MARKUP_WORDS: [&str; 5] = ["html", "xml", "entit", "escap", "encod"];

pub(super) fn decoded(mut question: Question) -> Question {
    let is_entity = |text: &str| {
        text.len() > 1 && decode_html_entities(text).chars().count() == 1 && text.starts_with('&')
    };
    let asked = question.text.to_lowercase();
    let words = asked.split_whitespace().map(|word| word.trim_end_matches(['?', '.', ',']));
    let is_about_entities = MARKUP_WORDS.iter().any(|word| asked.contains(word))
        && question.answers.iter().map(String::as_str).chain(words).any(is_entity);
    if !is_about_entities {
        let texts = [&mut question.text, &mut question.explanation].into_iter().chain(&mut question.answers);
        texts.filter(|text| text.contains('&')).for_each(|text| *text = tidied(&decode_html_entities(text)));
    }
    question
}
