//! What is there the next time.

use std::fs;

use fairground_rules::{Input, Session, Status};
use fairground_storage::BuiltIn;
use fairground_ui::input::{
    Action::{Back, Confirm, Next, Previous, Primary},
    Event,
};
use tempfile::tempdir;

use super::{AppTester, about_to_win, files_in, short_level, win};
use crate::{context::Report, progress::Record, screens};

#[test]
fn a_win_is_kept_even_by_a_player_who_quits_before_the_card() {
    let home = tempdir().unwrap();
    let mut tester = about_to_win(home.path());
    win(&mut tester);
    let outcome = tester.quit().outcome();
    assert_eq!(outcome.status, Status::Won);

    let profile = AppTester::launch(home.path(), screens::menu()).app.context.progress.profile;
    assert_eq!(
        Vec::from_iter(profile.records.values().copied()),
        [Record { score: outcome.score, medals: 3, is_helped: false }]
    );
    assert_eq!(profile.last_left, None);
}

#[test]
fn after_quitting_in_mid_level_enter_continues_from_the_same_moment_in_the_menu_and_on_the_start_card() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.press(&[Confirm, Primary]);
    tester.wait(2.0);
    let left = tester.quit().outcome();

    for factory in [screens::menu(), short_level("")] {
        fs::remove_file(home.path().join("run.replay")).unwrap();
        let mut tester = AppTester::launch(home.path(), factory);
        tester.press(&[Confirm]);
        assert_eq!(tester.quit().outcome(), left);
    }
}

#[test]
fn a_long_run_is_taken_up_over_many_frames_and_is_kept_if_that_is_cancelled() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    // Snake waits at its difficulty menu for ever.
    let level = BuiltIn::of_game("snake").next().unwrap();
    let mut session = Session::start(&level.load(), 1);
    (0..30_000).for_each(|_| session.tick(Input::IDLE));
    let progress = &mut tester.app.context.progress;
    progress.runs.save_unfinished(level.id, session.replay());
    progress.change_profile(move |profile| profile.last_left = Some(level.id.to_owned()));
    tester.wait(0.05);

    let key = |action| Event::KeyDown { action: Some(action), letter: None, is_repeat: false };
    [Confirm, Back].into_iter().for_each(|action| tester.app.context.ui.input.push(key(action)));
    (0..3).for_each(|_| tester.frame(0.3));
    assert_eq!(tester.app.screen_name().unwrap(), "snake/levels");
    tester.press(&[Confirm, Confirm]);
    assert_eq!(tester.quit().outcome(), session.outcome());
}

#[test]
fn looking_at_another_start_screen_does_not_replace_the_recording() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.press(&[Confirm, Back, Previous, Confirm, Confirm]);
    assert_eq!(tester.quit().level().name, "Short");
}

#[test]
fn a_run_that_never_began_does_not_replace_the_recording_of_an_earlier_launch() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.press(&[Confirm]);
    let recorded = tester.quit().outcome();
    assert!(recorded.ticks > 0);
    assert_eq!(AppTester::launch(home.path(), short_level("")).quit().outcome(), recorded);
}

#[test]
fn an_unfinished_run_that_cannot_be_replayed_is_kept_whatever_takes_its_place_and_any_other_is_not() {
    let (start_game, continue_and_pause) = (&[Next, Confirm][..], &[Confirm, Back, Back][..]);
    for presses in [start_game, continue_and_pause] {
        for (from, to) in [("score: ", "score: 9"), ("format: ", "format: 9"), ("", "")] {
            let home = tempdir().unwrap();
            let mut tester = AppTester::launch(home.path(), short_level(""));
            tester.press(&[Confirm]);
            tester.quit();
            let file = files_in(&home.path().join("unfinished")).remove(0);
            let stored = fs::read_to_string(&file).unwrap().replacen(from, to, 1);
            fs::write(&file, &stored).unwrap();

            let mut tester = AppTester::launch(home.path(), short_level(""));
            tester.press(presses);
            tester.quit();
            let copies = files_in(&home.path().join("unfinished")).into_iter().filter(|copy| *copy != file);
            let copies: Vec<String> = copies.map(|copy| fs::read_to_string(copy).unwrap()).collect();
            assert_eq!(copies, Vec::from_iter((from != to).then_some(stored)), "{to} {presses:?}");
        }
    }
}

#[test]
fn a_failed_save_says_why_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut tester = AppTester::launch(file.path(), screens::menu());
    tester.app.context.progress.change_settings(move |settings| settings.music = 10);
    tester.wait(0.05);
    assert_eq!(tester.app.context.progress.profile.settings.music, 10);
    assert!(
        matches!(tester.reports.try_recv(), Ok(Report::Failure(message)) if message.contains("profile.ron: cannot be written"))
    );
}
