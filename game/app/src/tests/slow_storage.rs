//! No frame waits for a job or a disk, and nothing is lost when they are slow.

use fairground_rules::Status;
use fairground_ui::input::{
    Action::{Back, Confirm, Previous},
    HostEvent,
};
use tempfile::tempdir;

use super::{AppTester, about_to_win, files_in, records::ENDLESS, short_level, start_screen};
use crate::{progress::tests::home_of, screens};

fn screen(tester: &AppTester) -> String {
    tester.app.screen_name().unwrap()
}

#[test]
fn play_goes_on_while_nothing_is_written_and_all_of_it_is_saved_afterwards() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(ENDLESS));
    tester.is_background_held = true;
    tester.press(&[Confirm]);
    for medals in 1..=3 {
        tester.wait(1.05);
        tester.press(&[Back]);
        assert_eq!((screen(&tester).as_str(), tester.only_record().medals), ("endless-run/pause", medals));
        tester.press(&[Back]);
        assert_eq!(screen(&tester), "endless-run/play");
    }
    tester.app.handle(HostEvent::ToggleFullscreen);
    tester.press(&[Back]);
    let record = tester.only_record();
    assert!(tester.app.wants_fullscreen() && files_in(home.path()).is_empty());

    let left = tester.quit().outcome();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    assert!(tester.app.wants_fullscreen() && tester.only_record() == record);
    assert_eq!(files_in(&home.path().join("best-runs")).len(), 1);
    tester.press(&[Confirm]);
    assert_eq!(tester.quit().outcome(), left);
}

#[test]
fn a_run_that_is_continued_before_it_is_on_disk_is_found() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.is_background_held = true;
    tester.press(&[Confirm]);
    tester.wait(1.0);
    tester.press(&[Back, Previous, Confirm, Back]);
    assert_eq!(screen(&tester), "menu");
    tester.app.context.ui.focus.move_to(0);
    tester.press(&[Confirm]);
    tester.wait(5.0);
    assert_eq!(screen(&tester), "loading");

    tester.is_background_held = false;
    tester.wait(0.05);
    assert_eq!(screen(&tester), "luxor/pause");
    assert!(tester.app.context.ui.notices.waiting.is_empty());
    assert!((60..70).contains(&tester.quit().ticks()));
}

#[test]
fn a_win_that_is_not_yet_written_is_saved_on_quitting() {
    let home = tempdir().unwrap();
    let mut tester = about_to_win(home.path());
    tester.is_background_held = true;
    tester.click(560.0, 300.0);
    tester.wait(5.0);
    assert_eq!(tester.quit().outcome().status, Status::Won);
    assert_eq!(AppTester::launch(home.path(), screens::menu()).only_record().medals, 3);
    assert_eq!(files_in(&home.path().join("best-runs")).len(), 1);
}

#[test]
fn with_a_late_profile_presses_wait_and_nothing_in_it_is_overwritten() {
    let home = home_of("0.2.1");
    let mut tester = AppTester::launch_held(home.path(), screens::menu());
    tester.app.handle(HostEvent::ToggleFullscreen);
    tester.press(&[Confirm]);
    tester.wait(2.0);
    assert_eq!(screen(&tester), "loading");

    tester.is_background_held = false;
    tester.wait(0.1);
    assert_eq!(screen(&tester), "platformer/pause");
    tester.quit();
    let profile = AppTester::launch(home.path(), screens::menu()).app.context.progress.profile;
    assert_eq!((profile.settings.music, profile.settings.fullscreen, profile.records.len()), (70, true, 4));
}
