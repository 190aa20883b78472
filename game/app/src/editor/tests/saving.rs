//! Saving, recovering, and My levels.

use std::{fs, path::Path};

use fairground_platform::desktop::Disk;
use fairground_rules::registry;
use fairground_storage::{
    BuiltIn, levels,
    library::{self, Folder},
};
use fairground_ui::input::{Action, Event};
use tempfile::TempDir;

use super::{GARDEN, Harness, InputField, LevelToEdit};
use crate::{
    context::{Bookmark, Screen},
    editor,
    editor::document::{Dialog, Exit},
    screens,
    tests::AppTester,
};

fn painted() -> Harness {
    let mut harness = Harness::of_file(GARDEN);
    harness.drag_cells(&[(0, 2), (5, 2)]);
    harness
}

fn reopened(harness: Harness) -> Harness {
    harness.return_to(|file| LevelToEdit::named(&Disk::default(), file).unwrap())
}

pub(super) fn level_names(home: &Path, is_deleted: bool) -> Vec<String> {
    let files = library::list(
        &Disk { home: home.to_owned() },
        if is_deleted { Folder::Deleted } else { Folder::Levels },
        None,
    );
    let mut names: Vec<String> =
        files.iter().map(|file| levels::read(&Disk::default(), file).unwrap().name).collect();
    names.sort();
    names
}

#[test]
fn work_that_was_unsaved_when_the_window_closed_comes_back_as_a_step_that_can_be_undone() {
    let mut harness = reopened(painted());
    assert_eq!(harness.saved().grid[2], "......");
    harness.press(&[Action::Confirm]);
    assert_eq!(harness.level().grid[2], "######");
    harness.shortcuts("z");
    assert_eq!(*harness.level(), harness.saved());
}

#[test]
fn work_is_not_offered_again_once_it_is_saved_or_thrown_away() {
    let mut saved = painted();
    saved.wait_until(|harness| harness.home.path().join("unsaved").exists());
    saved.shortcuts("s");
    let mut thrown_away = reopened(painted());
    thrown_away.press(&[Action::Right, Action::Confirm]);
    let mut left = painted();
    left.shortcuts("w");
    left.press(&[Action::Right, Action::Confirm]);
    assert_eq!(left.editor.document.exit(), Some(Exit::MyLevels));
    assert!(
        [saved, thrown_away, left].map(reopened).iter().all(|harness| harness
            .editor
            .document
            .dialog()
            .is_none())
    );
}

#[test]
fn a_new_level_that_was_never_saved_is_offered_back_and_is_otherwise_put_in_my_levels() {
    let mut harness = Harness::of("luxor");
    harness.fill_in(InputField::Name, "Half done");
    let harness = harness.return_to(|_| LevelToEdit::named(&Disk::default(), Path::new("luxor")).unwrap());
    assert!(
        matches!(harness.editor.document.dialog(), Some((Dialog::Recover(recovered), _)) if recovered.level.name == "Half done")
    );
    AppTester::launch(harness.home.path(), editor::my_levels(None));
    assert_eq!(level_names(harness.home.path(), false), ["Half done"]);
}

#[test]
fn a_file_that_changed_elsewhere_is_overwritten_only_when_the_player_says_so() {
    for (presses, is_overwritten, copies) in [(0, false, 0), (1, false, 1), (2, true, 0)] {
        let mut harness = painted();
        let file = harness.file();
        fs::write(&file, "someone else's work").unwrap();
        harness.shortcuts("s");
        harness.press(&[Action::Right; 2][..presses]);
        harness.press(&[Action::Confirm]);
        assert_eq!(fs::read_to_string(&file).unwrap() != "someone else's work", is_overwritten);
        assert_eq!(level_names(harness.home.path(), false).len(), copies);
    }
}

#[test]
fn recovered_work_does_not_overwrite_what_changed_while_it_lay_unsaved() {
    let harness = painted();
    fs::write(harness.file(), harness.saved().to_string().replace("Mine", "Theirs")).unwrap();
    let mut harness = reopened(harness);
    harness.press(&[Action::Confirm]);
    harness.shortcuts("s");
    assert!(
        matches!(harness.editor.document.dialog(), Some((Dialog::ChangedElsewhere(_), _)))
            && harness.saved().name == "Theirs"
    );
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut harness = painted();
    fs::remove_file(harness.file()).unwrap();
    fs::create_dir(harness.file()).unwrap();
    harness.shortcuts("s");
    let Some((Dialog::NotSaved(error, _), _)) = harness.editor.document.dialog() else {
        panic!("no word of it")
    };
    assert!(error.to_string().contains("mine.ron: cannot be written") && harness.is_unsaved());
    harness.press(&[Action::Right, Action::Confirm]);
    assert_eq!(harness.saved().grid[2], "######");
}

#[test]
fn a_built_in_level_is_edited_as_a_copy_whose_name_has_no_say_in_its_path() {
    let mut harness = Harness::of("luxor/first-steps");
    assert_eq!(harness.level().name, "First Steps copy");
    harness.fill_in(InputField::Name, "../../profile");
    harness.shortcuts("s");
    assert_eq!(level_names(harness.home.path(), false), ["../../profile"]);
    assert!(!harness.file().to_string_lossy().contains("profile"));
}

#[test]
fn a_playtest_of_any_game_needs_no_sign_in_and_writes_nothing_of_the_players() {
    for level in registry::all().filter_map(|game| BuiltIn::of_game(game.id).next()) {
        let mut harness = Harness::of(level.id);
        harness.press(&[Action::Next]);
        assert!(harness.editor.playtest.is_some(), "{}", level.id);
        harness.type_text("qzxjvkwfy1bm");
        (0..300).for_each(|_| harness.frame());
        let home = harness.close();
        let written = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().path());
        let files: Vec<_> = written
            .filter(|path| !["editor.ron", "levels", "spare"].iter().any(|own| path.ends_with(own)))
            .collect();
        assert!(files.is_empty(), "{}: {files:?}", level.id);
    }
}

#[test]
fn my_levels_renames_duplicates_deletes_and_puts_back() {
    let mut harness = Harness::of("snake");
    harness.shortcuts("s");
    let home = harness.home.path();
    let mut tester = AppTester::launch(home, editor::my_levels(None));
    let button = |tester: &mut AppTester, column: f32| tester.click(372.0 + 45.6 * column, 340.0);
    button(&mut tester, 2.0);
    tester.type_text("Maze");
    tester.press(&[Action::Confirm]);
    button(&mut tester, 3.0);
    assert_eq!(level_names(home, false), ["Maze", "Maze copy"]);
    button(&mut tester, 5.0);
    button(&mut tester, 5.0);
    assert_eq!(level_names(home, true), ["Maze", "Maze copy"]);
    let (undo_delete, deleted) = (904.0, 1126.0);
    [undo_delete, deleted].into_iter().for_each(|x| tester.click(x, 678.0));
    button(&mut tester, 2.0);
    assert_eq!(level_names(home, false), ["Maze", "Maze copy"]);
}

#[test]
fn a_level_is_edited_from_the_list_of_levels_and_played_from_my_levels() {
    let home = TempDir::new().unwrap();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[Action::Confirm, Action::Back]);
    // Past each stop of the first world, Back and Story, to Edit; and back to the first stop.
    let steps = BuiltIn::of_game("luxor").count().div_ceil(6) + 2;
    for step in [Action::Next, Action::Previous] {
        tester.press(&vec![step; steps]);
        tester.press(&[Action::Confirm]);
    }
    assert_eq!(tester.app.screen_name().as_deref(), Some("luxor/editor"));
    tester.send(&[Event::Shortcut('s'), Event::Shortcut('w')]);
    tester.click(418.0, 340.0);
    tester.press(&[Action::Confirm]);
    assert_eq!(tester.quit().run().level().name, "First Steps copy");
}

#[test]
fn a_hot_reload_keeps_the_level_its_file_and_that_it_is_unsaved() {
    let mut harness = painted();
    let text = ron::to_string(&harness.editor.bookmark()).unwrap();
    let (mut screen, _) =
        crate::router::reopen(ron::from_str::<Bookmark>(&text).unwrap(), &mut harness.app.context).unwrap();
    assert_eq!(ron::to_string(&screen.bookmark()).unwrap(), text);
    harness.app.context.ui.input.push(Event::Shortcut('s'));
    screen.frame(&mut harness.app.context);
    drop(screen);
    harness.wait_for_autosave();
    assert_eq!(harness.saved().grid[2], "######");
}

#[test]
fn a_hot_reload_keeps_what_can_be_undone_and_redone() {
    let mut harness = painted();
    let mut bookmark = harness.editor.bookmark();
    for (key, is_painted) in [('z', false), ('y', true)] {
        let (mut screen, _) = crate::router::reopen(bookmark, &mut harness.app.context).unwrap();
        for key in [key, 's'] {
            harness.app.context.ui.input.push(Event::Shortcut(key));
            screen.frame(&mut harness.app.context);
        }
        harness.wait_for_autosave();
        screen.frame(&mut harness.app.context);
        assert_eq!(harness.saved().grid[2] == "######", is_painted);
        bookmark = screen.bookmark();
    }
}
