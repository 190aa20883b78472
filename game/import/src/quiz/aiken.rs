//! Moodle's Aiken format: a question, a line such as `A) Cow` for each answer, and then `ANSWER: A`.

use fairground_rules::{level::Question, text::quote};

use super::{QuestionList, tidied};
use crate::Refusal;

pub(super) fn is_in(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines().zip(lines().skip(1)).any(|(line, next)| option(line).is_some() && answer(next).is_some())
}

pub(super) fn add_questions(text: &str, list: &mut QuestionList) -> Result<(), Refusal> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|line| !line.1.is_empty()).peekable();
    while let Some((number, first)) = lines.next() {
        let mut asked: String = first.to_owned();
        let mut last = number;
        // A question's lines follow each other; a title stands apart.
        while let Some((_, line)) = lines.next_if(|&(number, line)| {
            number == last + 1 && option(line).is_none_or(|option| option.0 != 'A') && answer(line).is_none()
        }) {
            asked.extend(["\n", line]);
            last += 1;
        }
        let mut options: Vec<(char, &str)> = Vec::new();
        while let Some((_, line)) = lines.next_if(|line| option(line.1).is_some()) {
            options.extend(option(line));
        }
        let right = lines.next_if(|line| answer(line.1).is_some()).and_then(|line| answer(line.1));
        let question = question(&asked, options, right);
        list.count(question.is_ok())?;
        list.add(format!("line {number}"), question);
    }
    Ok(())
}

fn question(text: &str, mut options: Vec<(char, &str)>, right: Option<&str>) -> Result<Question, String> {
    let right = right.ok_or("no line such as `ANSWER: B` follows its answers")?;
    if options.is_empty() || !options.iter().zip('A'..).all(|(option, letter)| option.0 == letter) {
        return Err("its answers are not lettered `A)`, `B)` and so on, one a line".to_owned());
    }
    let letter: Option<char> = right.trim_end_matches([')', '.']).to_uppercase().parse().ok();
    let index = options.iter().position(|option| Some(option.0) == letter);
    let index = index.ok_or_else(|| format!("{} is not the letter of one of its answers", quote(right)))?;
    options[..=index].rotate_right(1);
    let answers = options.iter().map(|option| tidied(option.1)).collect();
    Ok(Question { text: tidied(text), answers, ..Question::default() })
}

/// The capital letter and the text of a line such as `A) Cow` or `a. Cow`.
fn option(line: &str) -> Option<(char, &str)> {
    let letter = line.chars().next().filter(char::is_ascii_alphabetic)?;
    let text = line[1..].strip_prefix(')').or_else(|| line[1..].strip_prefix(". "))?;
    Some((letter.to_ascii_uppercase(), text.trim()))
}

fn answer(line: &str) -> Option<&str> {
    let (word, right) = line.split_once(':')?;
    word.trim().eq_ignore_ascii_case("answer").then(|| right.trim())
}
