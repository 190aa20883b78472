//! What survives a crash, and a reload of the page.

use fairground_rules::TICKS_PER_SECOND;
use fairground_storage::files;
use fairground_ui::{
    audio::Audio,
    input::Action::{Confirm, Restart},
};
use fairground_views::stalls;

use super::{Device, SHORT, challenges::challenge_link, code_of, editing};
use crate::{App, screens, tests::files_in};

/// As in a browser, where the player's files come late.
fn reload(device: &mut Device) {
    let suspended = device.app.suspend();
    let (mut app, first_screen) = App::loading(device.launch(), Audio::default());
    app.reopen(suspended, first_screen);
    device.app = app;
    assert_eq!(device.screen(), "loading");
    device.wait(0.1);
}

#[test]
fn a_crash_loses_at_most_ten_seconds_of_a_run() {
    let mut device = Device::browser("luxor");
    device.choose(&["Start Game"]);
    for saves in 1..=2 {
        (0..102).for_each(|_| device.frame(0.1));
        let run =
            files::read_replay(&device.disk(), &files_in(&device.disk().home.join("unfinished"))[0]).unwrap();
        assert!(run.ticks().abs_diff(saves * 10 * TICKS_PER_SECOND) < 10 && run.verify(&run.run()).is_ok());
    }
    device.start(screens::menu());
    device.choose(&[&format!("Continue {}", stalls::find("luxor").unwrap().title)]);
    assert_eq!((device.screen(), device.notices()), ("luxor/pause".to_owned(), String::new()));
}

#[test]
fn a_challenge_comes_back_paused_with_its_level_and_its_seed() {
    let link = challenge_link();
    let mut device = Device::browser(link.split_once('#').unwrap().1);
    assert!(!device.app.has_work_to_resume());
    device.choose(&["Start Game"]);
    assert!(device.app.has_work_to_resume());
    device.seed = 99;
    reload(&mut device);
    assert_eq!((device.screen(), device.notices()), ("luxor/pause".to_owned(), String::new()));
    device.choose(&["Restart"]);
    assert!(device.app.suspend().contains("session:(seed:1,"));
}

#[test]
fn a_links_level_can_still_be_kept_and_unsaved_changes_are_still_there() {
    let mut device = Device::browser(&code_of(SHORT));
    reload(&mut device);
    assert!(device.find("Keep level"));
    let mut device = editing();
    reload(&mut device);
    assert!(device.screen() == "luxor/editor" && device.app.has_work_to_resume());
}

#[test]
fn a_reload_of_the_page_signs_nobody_in() {
    let mut device = Device::browser("quiz");
    for line in ["", "Ada", "Warm sardines 7", "Warm sardines 7", ""] {
        device.type_text(line);
        device.press(&[Confirm]);
    }
    assert_eq!(device.screen(), "quiz/play");
    assert!(!device.app.suspend().contains("ada"));
    reload(&mut device);
    assert_eq!(
        (device.screen(), device.app.context.progress.player.clone()),
        ("quiz/splash".to_owned(), None)
    );
}

#[test]
fn what_is_stored_in_play_is_the_run_itself_through_rewinds_and_restarts() {
    let mut device = Device::browser("luxor");
    device.choose(&["Start Game"]);
    // The first rewind stays within what is unsaved, and the second goes back past a save.
    for (seconds, rewind_seconds, restarts) in
        [(13.0, 0.3, false), (7.0, 2.0, false), (10.0, 0.0, true), (11.0, 0.0, false)]
    {
        for step in 0..(seconds * 2.0) as u32 {
            device.click(200.0 + 41.0 * step as f32, 300.0);
            (0..5).for_each(|_| device.frame(0.09));
        }
        let stored =
            files::read_replay(&device.disk(), &files_in(&device.disk().home.join("unfinished"))[0]).unwrap();
        let suspended = device.app.suspend();
        let checksums = stored
            .to_string()
            .split("checksums: [")
            .nth(1)
            .unwrap()
            .split(']')
            .next()
            .unwrap()
            .replace(' ', "");
        assert!(suspended.contains(&checksums) && stored.ticks() > 9 * TICKS_PER_SECOND);
        assert_eq!(stored.start().is_rewound(), suspended.contains("is_rewound:true"));
        device.rewind(rewind_seconds);
        if restarts {
            device.press(&[Restart]);
        }
    }
}
