//! Makes the board's tiles answer to the mouse, the focus and the number keys.

use fairground_rules::{
    games::quiz::{Choice, Lifeline, MOST_SHOWN, Mode, Phase, Quiz},
    geometry::Rect,
};
use fairground_ui::{
    Ui,
    widgets::{Signal, draw_focus, fingertip},
};

use super::answer_board;
use crate::api::StartOption;

/// The lifelines' keys follow those of the answers.
pub(super) fn key_of(lifeline: Lifeline) -> usize {
    MOST_SHOWN + 1 + lifeline as usize
}

pub(super) fn start_options() -> impl Iterator<Item = StartOption> {
    Mode::ALL.into_iter().map(|mode| StartOption {
        label: answer_board::name_of(mode),
        choice: Choice::Pick(mode as usize).number(),
    })
}

pub(super) fn take_choice(game: &Quiz, signal: Option<Signal>, ui: &mut Ui) -> Option<Choice> {
    let key: Option<usize> = match signal {
        Some(Signal::Typed { letter, is_repeat: false }) => letter.to_digit(10).map(|digit| digit as usize),
        _ => None,
    };
    let mut taken: Option<Choice> = None;
    for (choice, area) in on_offer(game) {
        let area = fingertip::fit(&ui.canvas, area);
        let response = ui.focus.register(area);
        if response.is_highlighted {
            draw_focus(&mut ui.canvas, area, ui.time);
        }
        let is_keyed = match choice {
            Choice::Pick(slot) if game.state.phase == Phase::Asking => {
                key == Some(game.card().place_of(slot) + 1)
            }
            Choice::Pick(slot) => key == Some(slot + 1),
            Choice::Use(lifeline) => key == Some(key_of(lifeline)),
            Choice::Next | Choice::GiveUp => false,
        };
        if response.is_pressed || is_keyed {
            taken = Some(choice);
        }
    }
    taken
}

/// What has been struck out or used up stays in the list, so that the focus stays where it is.
fn on_offer(game: &Quiz) -> Vec<(Choice, Rect)> {
    match game.state.phase {
        Phase::Choosing => {
            (0..Mode::ALL.len()).map(|slot| (Choice::Pick(slot), answer_board::mode_area(slot))).collect()
        }
        Phase::Asking => {
            let answers = game
                .card()
                .shown
                .iter()
                .map(|&slot| (Choice::Pick(slot), answer_board::slot_area(game, slot)));
            let lifelines =
                Lifeline::ALL.map(|lifeline| (Choice::Use(lifeline), answer_board::lifeline_area(lifeline)));
            answers.chain(lifelines.into_iter().filter(|_| game.state.mode == Mode::Advanced)).collect()
        }
        Phase::Reviewing => {
            let give_up = game.can_give_up().then_some((Choice::GiveUp, answer_board::GIVE_UP_AREA));
            [(Choice::Next, answer_board::NEXT_AREA)].into_iter().chain(give_up).collect()
        }
        Phase::Warning | Phase::Chasing | Phase::Over => Vec::new(),
    }
}
