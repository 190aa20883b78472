//! What survives a hot reload.

use std::{fs, path::Path};

use fairground_platform::desktop::Disk;
use fairground_storage::BuiltIn;
use fairground_ui::{
    audio::Audio,
    input::Action::{Confirm, Primary},
};
use tempfile::tempdir;

use super::{AppTester, platform_in};
use crate::{App, Launch, progress::open_entry, screens};

fn playing(home: &Path, level: &Path) -> AppTester {
    let mut tester = AppTester::launch(home, screens::play(open_entry(&Disk::default(), level).unwrap()));
    tester.press(&[Confirm, Primary]);
    tester.wait(1.0);
    tester
}

fn reload(home: &Path, suspended: &str) -> (App, String) {
    App::reloaded(Launch::new(platform_in(home)), Audio::default(), suspended)
}

#[test]
fn a_run_goes_on_from_the_same_moment() {
    let home = tempdir().unwrap();
    let tester = playing(home.path(), Path::new("luxor"));
    let (app, summary) = reload(home.path(), &tester.app.suspend());
    assert_eq!(summary, format!("luxor/first-steps {}", tester.quit().outcome()));
    assert!(app.is_in_motion() && app.context.ui.notices.waiting.is_empty());
}

#[test]
fn state_that_no_longer_fits_restarts_the_level_with_a_notice() {
    let home = tempdir().unwrap();
    let suspended = playing(home.path(), Path::new("luxor")).app.suspend();
    let changes =
        [("state:([", "state:([9,"), ("]))", ",0]))"), (r#"fingerprint:Some(\""#, r#"fingerprint:Some(\"0"#)];
    for other_shape in changes.map(|(from, to)| suspended.replace(from, to)) {
        assert_ne!(other_shape, suspended);
        let (app, summary) = reload(home.path(), &other_shape);
        assert!(summary.starts_with("luxor/first-steps unfinished score=0 ticks=0 "), "{summary}");
        assert!(app.context.ui.notices.waiting[0].contains("no longer fits"));
    }
    assert_eq!(reload(home.path(), "something else").1, "afresh");
}

#[test]
fn an_edited_level_starts_again_and_a_broken_one_leaves_the_old_one_in_play() {
    let home = tempdir().unwrap();
    let (file, source) = (home.path().join("level.ron"), BuiltIn::find("luxor/first-steps").unwrap().source);
    fs::write(&file, source).unwrap();
    let suspended = playing(home.path(), &file).app.suspend();
    for (edited, notice, restarts) in [
        (source.replace("130.0", "140.0"), "The level has changed", true),
        ("(".to_owned(), "level.ron: line 1", false),
    ] {
        fs::write(&file, edited).unwrap();
        let (app, summary) = reload(home.path(), &suspended);
        assert!(app.context.ui.notices.waiting[0].contains(notice));
        assert_eq!(summary.contains(" ticks=0 "), restarts);
    }
}
