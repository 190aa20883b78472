//! A round on the screen: its keys, its looks and its endings.

use fairground_rules::{
    Game, Replay, Status,
    games::quiz::{Lifeline, Mode, Quiz, TurnResult},
};
use fairground_ui::draw::Texture;
use fairground_views::stalls::quiz::{Face, answer_board, ending};
use tempfile::tempdir;

use super::*;
use crate::tests::keyboard_and_pad::DEVICES;

/// With the tester's seed, where the right answer of its one question is.
pub(super) fn right_slot() -> usize {
    let home = tempdir().unwrap();
    inspect(&sign_up(home.path(), "").quit(), |game| game.card().right_slot())
}

pub(super) fn inspect<T>(replay: &Replay, look: impl FnOnce(&Quiz) -> T) -> T {
    look(replay.run().game().unwrap())
}

/// Starts the game, and presses number keys with time to read between them.
fn start_and_press(tester: &mut AppTester, keys: &str) {
    tester.press(&[Action::Confirm]);
    for key in keys.chars() {
        tester.type_text(&key.to_string());
        tester.wait(0.5);
    }
}

#[test]
fn number_keys_choose_the_mode_a_lifeline_and_an_answer() {
    let home = tempdir().unwrap();
    let mut tester = sign_up(home.path(), r#""animal_chance": 0"#);
    start_and_press(&mut tester, &format!("27{}", right_slot() + 1));
    inspect(&tester.quit(), |game| {
        assert_eq!(
            (game.state.mode, &game.state.round.results[..]),
            (Mode::Advanced, &[TurnResult::Right][..])
        );
        assert_eq!(game.state.lifelines[Lifeline::TimeOut as usize], 0);
    });
}

#[test]
fn clicks_answer_and_catch_the_animal() {
    let home = tempdir().unwrap();
    let mut tester = sign_up(
        home.path(),
        r#""animal_chance": 1, "animal_speed": 20, "net_reach": 200, "recovery_seconds": 0"#,
    );
    start_and_press(&mut tester, "2");
    let answer = answer_board::answer_area(right_slot()).center();
    tester.click(answer.x, answer.y);
    tester.wait(1.5);
    for (x, y) in [(90.0, 420.0), (90.0, 580.0), (1190.0, 420.0), (1190.0, 580.0)] {
        tester.click(x, y);
    }
    assert_eq!(inspect(&tester.quit(), |game| game.state.round.results.clone()), [TurnResult::Caught]);
}

#[test]
fn keys_alone_or_a_pad_alone_sign_in_use_a_lifeline_and_net_the_animal() {
    use Action::{Confirm, Down, Left, Primary, Right, Up};
    for device in DEVICES {
        let home = tempdir().unwrap();
        let settings = r#""animal_chance": 1, "animal_speed": 20, "net_reach": 200, "recovery_seconds": 0"#;
        let mut tester = launch(home.path(), settings);
        tester.tap(device, &[Confirm]);
        for _ in ["name", "password", "password again"] {
            tester.tap(device, &[Up, Confirm, Down, Confirm]);
        }
        tester.tap(device, &[Confirm, Right, Confirm, Down, Right, Right, Confirm, Up]);
        tester.tap(device, &[[Left, Right][right_slot()], Confirm]);
        tester.wait(1.5);
        for way in [Left, Right, Right] {
            tester.hold(device, &[way], 0.7);
            tester.tap(device, &[Primary]);
        }
        tester.wait(1.0);
        tester.tap(device, &[Confirm]);
        inspect(&tester.quit(), |game| {
            assert_eq!(
                (game.status(), &game.state.round.results[..]),
                (Status::Won, &[TurnResult::Caught][..]),
                "{device:?}"
            );
            assert_eq!(game.state.lifelines[Lifeline::TimeOut as usize], 0);
        });
    }
}

#[test]
fn a_win_ends_in_a_happy_dance_and_a_loss_in_a_sad_animation() {
    for (slot, status, face) in
        [(right_slot(), Status::Won, Face::Glad), (1 - right_slot(), Status::Lost, Face::Sad)]
    {
        let home = tempdir().unwrap();
        let mut tester = sign_up(home.path(), "");
        start_and_press(&mut tester, &format!("1{}", slot + 1));
        tester.press(&[Action::Confirm]);
        assert_moves(&mut tester);
        assert_eq!(tester.quit().outcome().status, status);
        let poses = [0.5, 1.0, 1.5, 2.0, 2.5].map(|seconds| ending::pose(status, seconds));
        assert!(poses.windows(2).all(|pair| pair[0] != pair[1] && pair[0].face == face));
    }
}

#[test]
fn every_screen_of_a_round_is_animated() {
    let home = tempdir().unwrap();
    let mut tester = sign_up(home.path(), "");
    for _ in ["start", "mode", "question", "review"] {
        assert_moves(&mut tester);
        tester.press(&[Action::Confirm]);
    }
}

#[test]
fn the_longest_accented_text_stays_on_the_field() {
    let (text, answer) = ("Ẅé\\n".repeat(166), "Ẅ".repeat(199));
    let question = format!(r#"(text: "{text}", answers: ["{answer}a", "{answer}b"], explanation: "{text}")"#);
    let home = tempdir().unwrap();
    let level = format!(r#"(format: 1, game: "quiz", name: "Long", questions: [{question}])"#);
    let mut tester = AppTester::launch(home.path(), start_screen(&level));
    enter(&mut tester, &["", "Ada", "a", "a"]);
    start_and_press(&mut tester, "11");
    // A quad that is out of sight is dropped, so every letter has one only if all of them fit.
    let batches = &tester.app.context.ui.canvas.list.batches;
    let letters = batches.iter().filter(|batch| batch.texture == Texture::Glyphs);
    assert!(letters.map(|batch| batch.quads).sum::<usize>() >= 2 * 332 + 2 * 200);
}
