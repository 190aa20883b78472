//! The accounts against the clock and against damage.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::PASSWORD;
use crate::{
    context::Context,
    screens,
    screens::sign_in::{account_request::AccountRequest, accounts::AccountStatus},
    tests::AppTester,
};

const NOON: u64 = 1_800_000_000_000;
const MINUTE: u64 = 60_000;
const FILE: &str = "quiz-accounts.ron";

fn context_in(home: &std::path::Path) -> Context {
    AppTester::launch(home, screens::menu()).app.context
}

fn answer(mut request: AccountRequest, context: &mut Context) -> Result<AccountStatus, String> {
    loop {
        context.platform.wait_until_idle();
        context.poll_saves();
        if let Some(answer) = request.poll(&mut context.progress, &context.saves, &context.platform) {
            return answer;
        }
    }
}

fn look_up(context: &mut Context, player: &str, now: u64) -> AccountStatus {
    answer(AccountRequest::look_up(player.into(), now, &context.saves), context).unwrap()
}

fn guess(context: &mut Context, player: &str, password: &str, now: u64) -> AccountStatus {
    answer(AccountRequest::guess(player.into(), password.into(), now, &context.saves), context).unwrap()
}

fn set_password(
    context: &mut Context,
    player: &str,
    password: &str,
    is_reset: bool,
    now: u64,
) -> Result<AccountStatus, String> {
    answer(
        AccountRequest::set_password(player.into(), password.into(), is_reset, now, &context.platform),
        context,
    )
}

/// Ada has an account, and has guessed wrongly so many times at noon.
fn after_wrong_guesses(count: usize) -> (TempDir, Context) {
    let home = tempdir().unwrap();
    let mut context = context_in(home.path());
    set_password(&mut context, "ada", PASSWORD, false, NOON).unwrap();
    (0..count).for_each(|_| assert_ne!(guess(&mut context, "ada", "no", NOON), AccountStatus::SignedIn));
    (home, context)
}

#[test]
fn a_lock_lasts_one_minute_and_then_gives_four_new_guesses() {
    let (_home, mut context) = after_wrong_guesses(4);
    assert_eq!(
        guess(&mut context, "ada", PASSWORD, NOON + MINUTE - 1),
        AccountStatus::Locked { until: NOON + MINUTE }
    );
    assert_eq!(look_up(&mut context, "ada", NOON + MINUTE), AccountStatus::Open { guesses_left: 4 });
}

#[test]
fn a_right_guess_gives_the_wrong_ones_back() {
    let (_home, mut context) = after_wrong_guesses(3);
    assert_eq!(guess(&mut context, "ada", PASSWORD, NOON), AccountStatus::SignedIn);
    assert_eq!(look_up(&mut context, "ada", NOON), AccountStatus::Open { guesses_left: 4 });
}

#[test]
fn a_clock_set_back_neither_lifts_a_lock_nor_stretches_it() {
    let (_home, mut context) = after_wrong_guesses(4);
    assert_eq!(guess(&mut context, "ada", PASSWORD, 0), AccountStatus::Locked { until: MINUTE });
    assert_eq!(guess(&mut context, "ada", PASSWORD, MINUTE), AccountStatus::SignedIn);
}

#[test]
fn a_password_is_replaced_only_by_a_reset_and_never_while_locked() {
    let (_home, mut context) = after_wrong_guesses(4);
    assert!(matches!(
        set_password(&mut context, "ada", "new", true, NOON).unwrap(),
        AccountStatus::Locked { .. }
    ));
    assert!(matches!(
        set_password(&mut context, "ada", "new", false, NOON + MINUTE).unwrap(),
        AccountStatus::Open { .. }
    ));
    assert_eq!(guess(&mut context, "ada", PASSWORD, NOON + MINUTE), AccountStatus::SignedIn);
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
    let (home, mut context) = after_wrong_guesses(3);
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
        assert_eq!(look_up(&mut context, "ada", NOON), AccountStatus::Open { guesses_left: 1 }, "{damaged}");
    }
}

#[test]
fn where_nothing_can_be_saved_sign_in_still_admits_and_still_counts() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut context = context_in(file.path());
    assert_eq!(set_password(&mut context, "ada", PASSWORD, false, NOON).unwrap(), AccountStatus::SignedIn);
    let statuses = [(); 4].map(|()| guess(&mut context, "ada", "no", NOON));
    assert_eq!(
        statuses[2..],
        [AccountStatus::Open { guesses_left: 1 }, AccountStatus::Locked { until: NOON + MINUTE }]
    );
}

#[test]
fn a_released_account_keeps_its_password_and_its_wrong_guesses() {
    let home = crate::progress::tests::released_home();
    let mut context = context_in(home.path());
    assert_eq!(look_up(&mut context, "ada", NOON), AccountStatus::Open { guesses_left: 3 });
    assert_eq!(guess(&mut context, "ada", PASSWORD, NOON), AccountStatus::SignedIn);
}
