use fairground_rules::{Status, games::word_scramble::WordScramble};

use crate::game_window::{GameWindow, wait_for};

const ARRAY: &str = r#"(format: 1, game: "word-scramble", name: "One word", words: ["array"])"#;

/// Plays until the word is won, and gives the misses that the recording shows.
fn misses_in_a_win(guess: impl FnOnce(&GameWindow)) -> usize {
    let mut window = GameWindow::new();
    window.user.write("level.ron", ARRAY);
    window.play("level.ron");
    guess(&window);
    let recording = wait_for("the run to end", || window.recording());
    window.quit();
    assert_eq!(recording.outcome().status, Status::Won);
    assert_eq!(window.user.run(&["replay", "run.replay"]).out, format!("{}\n", recording.outcome()));
    recording.run().game::<WordScramble>().unwrap().misses()
}

#[test]
fn letters_are_guessed_by_mouse_click_and_a_wrong_one_counts_each_time() {
    // A to Z stand in two rows of thirteen.
    let click = |window: &GameWindow, letter: u8| {
        let place = u32::from(letter - b'a');
        window.click(268 + 62 * (place % 13), 599 + 62 * (place / 13));
    };
    assert_eq!(misses_in_a_win(|window| "rzrzay".bytes().for_each(|letter| click(window, letter))), 2);
}

#[test]
fn typed_letters_are_guesses_even_those_that_steer_or_restart_elsewhere() {
    assert_eq!(misses_in_a_win(|window| window.press("w r space A y")), 1);
}
