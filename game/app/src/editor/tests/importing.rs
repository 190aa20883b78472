//! Sharing, pasting and dropping files, and levels that no designer would make.

use std::{fs, path::Path};

use fairground_rules::{Level, registry};
use fairground_storage::BuiltIn;
use fairground_ui::input::{Action, Event};
use tempfile::TempDir;

use super::{
    GARDEN, Harness,
    random_levels::{fuzz, one_of, random_level},
    saving::level_names,
};
use crate::{App, editor, editor::LevelToEdit, progress::LevelEntry, screens, tests::AppTester};

/// Lets the job run, and the screens answer.
fn finish_importing(app: &mut App) {
    for _ in 0..6 {
        app.frame(0.0);
        app.context.platform.wait_until_idle();
    }
}

fn drop_file(app: &mut App, home: &Path, name: &str, contents: &str) {
    fs::write(home.join(name), contents).unwrap();
    app.context.imports.add_file(home.join(name));
    finish_importing(app);
}

#[test]
fn a_code_that_is_copied_in_my_levels_and_pasted_there_adds_a_level_and_replaces_none() {
    let mut harness = Harness::of("snake");
    harness.shortcuts("s");
    let mut tester = AppTester::launch(harness.home.path(), editor::my_levels(None));
    let (copy_code, paste_code) = ((554.0, 340.0), (374.0, 678.0));
    [copy_code, paste_code].into_iter().for_each(|(x, y)| tester.click(x, y));
    finish_importing(&mut tester.app);
    assert_eq!(level_names(harness.home.path(), false), ["My level", "My level"]);
    // The report's second button is Play.
    tester.press(&[Action::Next, Action::Confirm, Action::Confirm]);
    assert_eq!(**tester.quit().level(), registry::playable(harness.saved()).unwrap().with_every_setting());
}

#[test]
fn the_editor_shares_unsaved_work_and_a_code_pasted_there_goes_to_my_levels() {
    let mut harness = Harness::of_file(GARDEN);
    harness.drag_cells(&[(0, 2), (2, 2)]);
    harness.shortcuts("e");
    assert_eq!(
        fairground_import::pasted(&harness.app.context.ui.clipboard.text).unwrap().level,
        *harness.level()
    );
    let before = harness.level().clone();
    harness.shortcuts("v");
    harness.editor.analysis.prover.stop();
    finish_importing(&mut harness.app);
    assert_eq!(
        (level_names(harness.home.path(), false), harness.level()),
        (vec!["Mine".to_owned()], &before)
    );
}

#[test]
fn a_level_with_an_error_is_not_shared() {
    let mut harness = Harness::of_file(&GARDEN.replace('S', "."));
    harness.shortcuts("e");
    assert!(
        harness.app.context.ui.clipboard.text.is_empty() && harness.status().contains("cannot be shared yet")
    );
}

#[test]
fn a_file_that_is_dropped_in_the_middle_of_a_run_is_imported_and_the_run_goes_on() {
    let home = TempDir::new().unwrap();
    let level = BuiltIn::of_game("luxor").next().unwrap().load();
    let mut tester = AppTester::launch(home.path(), screens::play(LevelEntry::own(level, None)));
    tester.press(&[Action::Confirm]);
    drop_file(&mut tester.app, home.path(), "Pets.txt", "cat\n123\n");
    drop_file(&mut tester.app, home.path(), "Map.json", r#"{"layers": []}"#);
    drop_file(&mut tester.app, home.path(), "a.ron", &format!(r#"(format: 1, name: "Sent", {GARDEN})"#));
    assert!(tester.app.is_in_motion());
    assert_eq!(level_names(home.path(), false), ["Sent"]);
    let notices = &tester.app.context.ui.notices.waiting;
    assert!(notices[0].starts_with("`Pets.txt` has been read. Its preview waits for you"), "{notices:?}");
    assert!(notices[1].starts_with("`Map.json` was not imported: it is JSON"), "{notices:?}");
}

#[test]
fn a_level_file_that_is_dropped_keeps_its_comments() {
    let home = TempDir::new().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    drop_file(
        &mut tester.app,
        home.path(),
        "a.ron",
        &format!("// Notes.\n(format: 1, name: \"A\", {GARDEN})"),
    );
    let file = fs::read_dir(home.path().join("levels/snake")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(file).unwrap().starts_with("// Notes.\n("));
}

#[test]
fn a_level_that_is_pasted_on_the_menu_leads_to_its_report() {
    let home = TempDir::new().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.app.context.ui.clipboard.text = format!(r#"(format: 1, name: "Sent", {GARDEN})"#);
    tester.send(&[Event::Shortcut('v')]);
    finish_importing(&mut tester.app);
    tester.press(&[Action::Next, Action::Confirm, Action::Confirm]);
    assert!(tester.app.context.ui.notices.waiting.is_empty());
    assert_eq!(tester.quit().level().name, "Sent");
}

#[test]
fn fuzzed_levels_are_drawn_edited_and_tried_without_a_panic() {
    let levels: Vec<Level> = BuiltIn::all().map(|level| Level::clone(&level.load())).collect();
    fuzz(12, |rng| {
        let Ok(level) = LevelToEdit::copy_of(&random_level(&levels, rng)) else { return };
        let mut harness = Harness::at(level, TempDir::new().unwrap());
        harness.press(&[Action::Home]);
        harness.shortcuts("adz");
        harness.press(&[Action::Next]);
        for _ in 0..12 {
            harness.press(&[one_of(&[Action::Left, Action::Right, Action::Up, Action::Primary], rng)]);
        }
    });
}
