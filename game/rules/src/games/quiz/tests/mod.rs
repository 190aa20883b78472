//! The quiz's rules, played out on made-up questions. A row of letters tells how a round is answered.

mod core_rules;
mod edge_cases;
mod rounds_and_lifelines;

use super::*;
use crate::{Buttons, Playable, TICKS_PER_SECOND, registry, testing};

const NO_ANIMAL: &str = r#""animal_chance": 0"#;
const SURE_ANIMAL: &str = r#""animal_chance": 1"#;

fn source(settings: &str, questions: &str) -> Level {
    testing::draft("quiz", &format!("settings: {{{settings}}}, questions: [{questions}]"))
}

/// A level of `count` questions, each with `answers` answers.
fn level(settings: &str, count: usize, answers: usize) -> Playable {
    let answers: Vec<String> = (0..answers).map(|answer| answer.to_string()).collect();
    let questions: String =
        (0..count).map(|number| format!(r#"(text: "Q{number}", answers: {answers:?}),"#)).collect();
    registry::playable(source(settings, &questions)).unwrap()
}

/// A round that is at its first question.
fn scene(mode: Mode, settings: &str) -> Quiz {
    begin(mode, &level(settings, 20, 4), 1)
}

fn begin(mode: Mode, level: &Playable, seed: u64) -> Quiz {
    let mut game = Quiz::start(level, seed);
    choose(&mut game, Choice::Pick(mode as usize));
    game
}

fn wait(game: &mut Quiz, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(Input::IDLE));
}

/// Waits until a choice would be heard, and makes it.
fn choose(game: &mut Quiz, choice: Choice) {
    while !game.accepts_choices() {
        wait(game, 1);
    }
    game.tick(choice.into());
}

fn answer(game: &mut Quiz, is_right: bool) {
    let slot = game.open_slots().find(|&slot| (slot == game.card().right_slot()) == is_right).unwrap();
    choose(game, Choice::Pick(slot));
}

/// Answers a question for each letter, `+` rightly and `-` wrongly, and moves on. Any animal escapes.
fn play(game: &mut Quiz, row: &str) {
    for letter in row.chars() {
        answer(game, letter == '+');
        while game.state.phase != Phase::Reviewing {
            wait(game, 1);
        }
        choose(game, Choice::Next);
    }
}

/// A round in which the animal has just appeared.
fn chase(seed: u64) -> Quiz {
    let mut game = begin(Mode::Advanced, &level(SURE_ANIMAL, 20, 4), seed);
    answer(&mut game, true);
    let warning = game.tuning.warning_ticks;
    wait(&mut game, warning);
    game
}

fn animal_at(game: &Quiz) -> Vec2 {
    game.animal().unwrap().1.now
}

fn swing_at(game: &mut Quiz, at: Vec2) {
    game.tick(Input::press(Buttons::PRIMARY).pointing_at(at));
}

fn swing_true(game: &mut Quiz) {
    swing_at(game, animal_at(game));
}

#[test]
fn a_round_can_be_given_up_only_once_it_cannot_be_won() {
    let mut game = scene(Mode::Basic, "");
    for misses in 1..=4 {
        answer(&mut game, false);
        assert_eq!(game.can_give_up(), misses == 4);
        choose(&mut game, Choice::GiveUp);
        assert_eq!(game.status(), if misses == 4 { Status::Lost } else { Status::Playing });
        if misses < 4 {
            choose(&mut game, Choice::Next);
        }
    }
}
