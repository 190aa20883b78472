//! What a column holds, by its heading or by what the user says.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::right_answer::Convention;
use crate::legend::{NOTHING, QUESTION};

pub(super) const MOST_CHOICES: usize = 12;
/// The number of a choice whose heading has none. Its place among the columns gives it one.
pub(super) const UNNUMBERED: usize = usize::MAX;
/// What a user may say that a column holds.
pub(super) const MEANINGS: [(&str, Role, Option<Convention>); 12] = [
    (NOTHING, Role::Other, None),
    (QUESTION, Role::Question, None),
    ("right answer", Role::Right, None),
    ("wrong answer", Role::Wrong, None),
    ("option", Role::Choice(UNNUMBERED), None),
    ("all options", Role::Choices, None),
    ("all wrong answers", Role::Wrongs, None),
    ("explanation", Role::Explanation, None),
    ("right text", Role::Right, Some(Convention::Text)),
    ("right letter", Role::Right, Some(Convention::Label)),
    ("right number from 1", Role::Right, Some(Convention::FromOne)),
    ("right number from 0", Role::Right, Some(Convention::FromZero)),
];

const NUMBER_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
/// No heading's name is longer, though its remarks may be.
const HEADING_CHARACTERS: usize = 40;
/// With room for a heading's advice in brackets.
const FOLDED_CHARACTERS: usize = 1_000;

// Each word is as `plain` leaves it.
const COUNTS: &str = "# no nr sno srno id qid number question# questionno questionnumber questionid";
const QUESTIONS: &str = "question questions questiontext questiontitle questioncontent questionbody questionname questionstatement ques qn mcq prompt stem pregunta preguntas enunciado \
    pergunta perguntas enonce frage fragen fragetext domanda vraag pytanie soru soal pertanyaan cauhoi intrebare вопрос питання 题目 題目 问题 問題 問題文 题干 문제 질문";
const ANSWERS: &str = "answer ans respuesta resposta reponse antwort risposta antwoord odpowiedz cevap jawaban dapan \
    raspuns ответ відповідь 答案 解答 回答 答え 답";
const CHOICES: &str = "option choice opt alternative opcion opcao alternativa choix proposition opzione opcja secenek \
    pilihan opsi вариант 选项 選項 選択肢 보기 선택지";
const RIGHT: &str = "correct right true correcta correcto correta correto correcte bonne richtig richtige corretta \
    poprawna dogru benar corect правильныи 正确 正確";
const KEYS: &str = "key answerkey canswer solution losung loesung gabarito kunci kuncijawaban 正解 정답";
const WRONG: &str = "w wrong incorrect false fake distractor decoy incorrecta errada falsch falsche mauvaise salah \
    неправильныи 错误 錯誤 不正解 오답";
/// What may stand beside a word for the right answer, and change nothing.
const ASIDES: &str = "index indexes indices idx number numbers num no id ids letter letters text key is";
const EXPLANATIONS: &str = "explanation answerexplanation rationale explicacion explicacao explication erklarung \
    pembahasan penjelasan 解析 解説 해설";
/// Their values differ from row to row, as those of answers do.
const REMARKS: &str = "hint feedback comment note image picture url link source";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The row's own number.
    Count,
    Question,
    Type,
    /// The right answer itself, or beside choices, something that names one.
    Right,
    Wrong,
    /// Every wrong answer, in one cell.
    Wrongs,
    /// One of the answers, with the number in its heading. `A` is 1.
    Choice(usize),
    /// Every answer, in one cell.
    Choices,
    Explanation,
    Other,
}

impl Role {
    pub fn of(heading: &str) -> Self {
        let name = name_in(heading);
        let is = |list: &str| words(list).any(|word| word == name);
        let is_wrong = |is_ending: fn(&str) -> bool| {
            without_noun(&name)
                .any(|rest| words(WRONG).any(|word| rest.strip_prefix(word).is_some_and(is_ending)))
        };
        if is(COUNTS) {
            Self::Count
        } else if is(QUESTIONS) {
            Self::Question
        } else if is("type questiontype qtype") {
            Self::Type
        } else if is(EXPLANATIONS) {
            Self::Explanation
        } else if is(KEYS) || is_right(&name) {
            Self::Right
        } else if is_wrong(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()) || label(rest).is_some()) {
            Self::Wrong
        } else if is_wrong(|rest| rest == "s") {
            Self::Wrongs
        } else if is(CHOICES) {
            Self::Choice(UNNUMBERED)
        } else if name.strip_suffix('s').is_some_and(|one| nouns().any(|noun| one.ends_with(noun))) {
            Self::Choices
        } else {
            Self::choice_named(&name).map_or(Self::Other, Self::Choice)
        }
    }

    /// The number in a name such as `Option 2`, `answer_b` or `B)`.
    pub fn choice_named(name: &str) -> Option<usize> {
        let name = plain(name);
        let stems = nouns().chain(["answeroption", "answerchoice"]);
        let short = || name.strip_prefix(['a', 'o', 'r']).filter(|rest| rest.len() == 1)?.parse().ok();
        let mut labelled = stems.filter_map(|stem| label(name.strip_prefix(stem)?));
        labelled.next().or_else(|| letter(&name)).or_else(short)
    }

    /// Its name among the [`MEANINGS`].
    pub fn meaning(self, convention: Option<Convention>) -> &'static str {
        let role = if let Self::Choice(_) = self { Self::Choice(UNNUMBERED) } else { self };
        let convention = convention.filter(|_| self == Self::Right);
        MEANINGS.iter().find(|it| (it.1, it.2) == (role, convention)).map_or(NOTHING, |it| it.0)
    }

    /// A meaning as a user types it: one that is on offer, or any heading for one.
    pub fn parse(meaning: &str) -> Option<(Self, Option<Convention>)> {
        let offered = MEANINGS.iter().find(|it| it.0 == meaning).map(|it| (it.1, it.2));
        let by_heading =
            Some(Self::of(meaning)).filter(|role| !matches!(role, Self::Other | Self::Count | Self::Type));
        offered.or(by_heading.map(|role| (role, Convention::stated_in(meaning))))
    }

    /// Whether it holds answers to choose from, other than the right one alone.
    pub fn has_answers(self) -> bool {
        matches!(self, Self::Wrong | Self::Wrongs | Self::Choice(_) | Self::Choices)
    }
}

/// Whether [`Role::of`] would give the question, at a small part of its cost.
pub(super) fn is_question(heading: &str) -> bool {
    let name = name_in(heading);
    words(QUESTIONS).any(|word| word == name)
}

/// Such as `hint` or `correct_feedback`.
pub(super) fn is_never_an_answer(heading: &str) -> bool {
    let name = name_in(heading);
    words(REMARKS).any(|word| name.strip_suffix('s').unwrap_or(&name).ends_with(word))
}

/// Templates follow a name with remarks, such as `Answer 1 - max 75 characters`.
fn name_in(heading: &str) -> String {
    let heading = folded(heading);
    let remark = [" - ", "–", "(", ":", "max"].iter().filter_map(|start| heading.find(start)).min();
    plain(&heading[..remark.unwrap_or(heading.len())])
}

fn words(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split_whitespace()
}

fn nouns() -> impl Iterator<Item = &'static str> + Clone {
    words(ANSWERS).chain(words(CHOICES))
}

/// A name as it is, and without each word for an answer that is in it.
fn without_noun(name: &str) -> impl Iterator<Item = String> {
    nouns().filter(|noun| name.contains(noun)).map(|noun| name.replacen(noun, "", 1)).chain([name.to_owned()])
}

/// `answer`, `correct option`, `respuesta correcta`, `answer index` and the like.
fn is_right(name: &str) -> bool {
    let is_aside = |rest: &str| rest.is_empty() || words(ASIDES).any(|word| word == rest);
    let has_right = |rest: String| {
        words(RIGHT).any(|word| {
            rest.split_once(word)
                .is_some_and(|(before, after)| is_aside(before) && (is_aside(after) || after == "s"))
        })
    };
    words(ANSWERS).any(|word| name.strip_prefix(word).is_some_and(is_aside))
        || without_noun(name).any(has_right)
}

fn label(text: &str) -> Option<usize> {
    let number = text.parse().ok().filter(|&number| number <= MOST_CHOICES);
    number.or_else(|| letter(text)).or_else(|| Some(NUMBER_WORDS.iter().position(|&word| word == text)? + 1))
}

/// The number of a small letter. `a` is 1.
pub(super) fn letter(text: &str) -> Option<usize> {
    let letter: char = text.parse().ok()?;
    Some(('a'..='z').take(MOST_CHOICES).position(|other| other == letter)? + 1)
}

/// In small letters, with full-width forms such as `（` as plain ones. Only its start, since a cell that is
/// taken for a heading may be a whole share code.
pub(super) fn folded(heading: &str) -> String {
    heading.chars().take(FOLDED_CHARACTERS).nfkc().flat_map(char::to_lowercase).collect()
}

/// Without letter case, accents, spaces or punctuation.
pub(super) fn plain(text: &str) -> String {
    let letters =
        text.chars().filter(|&letter| letter.is_alphanumeric() || letter == '#').take(HEADING_CHARACTERS);
    let letters = letters.flat_map(char::to_lowercase).map(|letter| if letter == 'đ' { 'd' } else { letter });
    if text.is_ascii() {
        letters.collect()
    } else {
        letters.nfd().filter(|&it| !is_combining_mark(it)).nfc().collect()
    }
}
