//! The accounts against the clock and against damage.

use std::fs;

use fairground_storage::Store;
use tempfile::{TempDir, tempdir};

use super::PASSWORD;
use crate::screens::sign_in::accounts::{Standing, guess, look_up, set_password};

const NOON: u64 = 1_800_000_000_000;
const MINUTE: u64 = 60_000;
const FILE: &str = "quiz-accounts.ron";

/// Ada has an account, and has guessed wrongly so many times at noon.
fn after_wrong_guesses(count: usize) -> (TempDir, Store) {
    let home = tempdir().unwrap();
    let store = Store::new(home.path().to_owned());
    set_password(&store, "ada", PASSWORD, false, NOON).unwrap();
    (0..count).for_each(|_| assert_ne!(guess(&store, "ada", "no", NOON), Standing::Admitted));
    (home, store)
}

#[test]
fn a_lock_lasts_one_minute_and_then_gives_four_new_guesses() {
    let (_home, store) = after_wrong_guesses(4);
    assert_eq!(guess(&store, "ada", PASSWORD, NOON + MINUTE - 1), Standing::Locked { until: NOON + MINUTE });
    assert_eq!(look_up(&store, "ada", NOON + MINUTE), Standing::Open { guesses_left: 4 });
}

#[test]
fn a_right_guess_gives_the_wrong_ones_back() {
    let (_home, store) = after_wrong_guesses(3);
    assert_eq!(guess(&store, "ada", PASSWORD, NOON), Standing::Admitted);
    assert_eq!(look_up(&store, "ada", NOON), Standing::Open { guesses_left: 4 });
}

#[test]
fn a_clock_set_back_neither_lifts_a_lock_nor_stretches_it() {
    let (_home, store) = after_wrong_guesses(4);
    assert_eq!(guess(&store, "ada", PASSWORD, 0), Standing::Locked { until: MINUTE });
    assert_eq!(guess(&store, "ada", PASSWORD, MINUTE), Standing::Admitted);
}

#[test]
fn a_password_is_replaced_only_by_a_reset_and_never_while_locked() {
    let (_home, store) = after_wrong_guesses(4);
    assert!(matches!(set_password(&store, "ada", "new", true, NOON).unwrap(), Standing::Locked { .. }));
    assert!(matches!(
        set_password(&store, "ada", "new", false, NOON + MINUTE).unwrap(),
        Standing::Open { .. }
    ));
    assert_eq!(guess(&store, "ada", PASSWORD, NOON + MINUTE), Standing::Admitted);
}

#[test]
fn only_a_salted_argon2_hash_is_stored() {
    let [first, second] =
        [(); 2].map(|()| fs::read_to_string(after_wrong_guesses(0).0.path().join(FILE)).unwrap());
    assert!(first.contains("$argon2id$") && !first.contains(PASSWORD));
    assert_ne!(first, second);
}

#[test]
fn damaging_the_file_gives_no_guess_back() {
    let (home, store) = after_wrong_guesses(3);
    let path = home.path().join(FILE);
    let sound = fs::read_to_string(&path).unwrap();
    let damages = [
        "",
        "()",
        &sound[..sound.len() / 2],
        &sound.replace("$argon2id$", ""),
        &sound.replace("m=", "m=9999"),
    ];
    for damaged in damages {
        fs::write(&path, damaged).unwrap();
        assert_eq!(look_up(&store, "ada", NOON), Standing::Open { guesses_left: 1 }, "{damaged}");
    }
}

#[test]
fn where_nothing_can_be_saved_the_gate_still_admits_and_still_counts() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let store = Store::new(file.path().to_owned());
    assert_eq!(set_password(&store, "ada", PASSWORD, false, NOON).unwrap(), Standing::Admitted);
    let standings = [(); 4].map(|()| guess(&store, "ada", "no", NOON));
    assert_eq!(
        standings[2..],
        [Standing::Open { guesses_left: 1 }, Standing::Locked { until: NOON + MINUTE }]
    );
}

#[test]
fn a_released_account_keeps_its_password_and_its_wrong_guesses() {
    let home = crate::progress::tests::released_home();
    let store = Store::new(home.path().to_owned());
    assert_eq!(look_up(&store, "ada", NOON), Standing::Open { guesses_left: 3 });
    assert_eq!(guess(&store, "ada", PASSWORD, NOON), Standing::Admitted);
}
