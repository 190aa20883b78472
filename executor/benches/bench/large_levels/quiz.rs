//! As many questions as a level may have, long and accented, with an animal after every right answer.

use fairground_rules::{
    Level,
    games::quiz::declaration::{ANIMAL_CHANCE, ROUND_LENGTH},
    level::Question,
    limits,
};

pub fn level() -> Level {
    let question = |number: usize| Question {
        text: format!("Which of these is the twin of number {number}, as Zoë, André and Søren would count?"),
        answers: (0..4).map(|offset| format!("Number {}", number + offset)).collect(),
        explanation: format!("Only {number} is the same as {number}."),
        ..Question::default()
    };
    let questions = (0..limits::LIST_ITEMS).map(question).collect();
    let mut level =
        Level { game: "quiz".to_owned(), name: "Large".to_owned(), questions, ..Level::default() };
    level.settings.set(&ROUND_LENGTH, 50);
    level.settings.set(&ANIMAL_CHANCE, 1.0);
    level
}
