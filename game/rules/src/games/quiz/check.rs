//! The problems that only a quiz level can have.

use std::collections::BTreeSet;

use crate::{
    Level,
    level::{Place, Problems, Question, duplicates},
    text::quote,
};

/// Characters past which a text would be too small to read.
const LONGEST_TEXT: usize = 500;
const LONGEST_ANSWER: usize = 200;

pub(super) fn check(level: &Level, problems: &mut Problems) {
    // "Which of these is a team?" may fairly be asked again with another answer.
    let key =
        |question: &Question| (plain(&question.text), question.answers.first().map(|answer| plain(answer)));
    for (index, (question, first)) in
        level.questions.iter().zip(duplicates(&level.questions, key)).enumerate()
    {
        check_wording(index, question, problems);
        check_answers(index, &question.answers, problems);
        if let Some(first) = first {
            problems.warn(Place::Question(index), format!("it repeats question {}", first + 1), "remove one");
        }
    }
}

fn check_wording(index: usize, question: &Question, problems: &mut Problems) {
    if question.text.trim().is_empty() {
        problems.error(Place::Question(index), "it asks nothing", "write its `text`");
    }
    let length = |text: &String| text.chars().count();
    let lengths = [
        ("its text", length(&question.text), LONGEST_TEXT),
        ("an answer", question.answers.iter().map(length).max().unwrap_or(0), LONGEST_ANSWER),
        ("its explanation", length(&question.explanation), LONGEST_TEXT),
    ];
    for (part, length, limit) in lengths.into_iter().filter(|(_, length, limit)| length > limit) {
        problems.error(
            Place::Question(index),
            format!("{part} has {length} characters, too many to fit"),
            format!("shorten it to {limit}"),
        );
    }
}

fn check_answers(index: usize, answers: &[String], problems: &mut Problems) {
    let place = Place::Question(index);
    let mut seen: BTreeSet<&str> = BTreeSet::new();
    if answers.len() < 2 {
        problems.error(
            place,
            "it needs at least 2 answers",
            "give the right one first, then some wrong ones",
        );
    } else if let Some(blank) = answers.iter().position(|answer| answer.trim().is_empty()) {
        problems.error(place, format!("answer {} is blank", blank + 1), "write it, or remove it");
    } else if let Some(twin) = answers.iter().find(|answer| !seen.insert(answer.trim())) {
        problems.warn(place, format!("the answer {} is given twice", quote(twin)), "remove one");
    }
}

fn plain(text: &str) -> String {
    text.trim().to_lowercase()
}
