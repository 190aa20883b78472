//! Unsaved work among several windows, on quitting and in My levels, and the comments that go with it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use fairground_platform::desktop::Disk;
use fairground_rules::Level;
use fairground_storage::{Document, fingerprint, levels, library, recovery};
use fairground_ui::input::{Action, Event};
use tempfile::TempDir;

use super::{GARDEN, Harness, InputField, LevelToEdit, saving::level_names};
use crate::{
    context::{Bookmark, LOADING, Report, Screen},
    editor,
    editor::document::Unsaved,
    tests::AppTester,
};

const NOTED: &str = r#"// Before.
(
    format: 1,
    game: "snake",
    name: "Mine",
    settings: {
        "apples": 1,
    },
    grid: [
        "S.....",
        "......",
        "......", // Last row.
    ],
)
"#;
const BRING_BACK: &[Action] = &[Action::Confirm];
const THROW_AWAY: &[Action] = &[Action::Right, Action::Confirm];
const NOT_NOW: &[Action] = &[Action::Back];
/// The buttons of the first level in My levels.
const PLAY: (f32, f32) = (418.0, 340.0);
const RENAME: (f32, f32) = (463.0, 340.0);
const DUPLICATE: (f32, f32) = (509.0, 340.0);
const COPY_CODE: (f32, f32) = (554.0, 340.0);

/// A player's folder, with one level in My levels.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir_all(home.file().parent().unwrap()).unwrap();
        fs::write(home.file(), NOTED).unwrap();
        home
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn file(&self) -> PathBuf {
        self.path().canonicalize().unwrap().join("levels/snake/mine.ron")
    }

    fn files(&self) -> Disk {
        Disk { home: self.path().to_owned() }
    }

    fn window_on(&self, level: LevelToEdit) -> Harness {
        Harness::with_files_in(self.path(), level, TempDir::new().unwrap())
    }

    fn window(&self) -> Harness {
        self.window_on(LevelToEdit::named(&Disk::default(), &self.file()).unwrap())
    }

    /// A window in which one row has been painted, and is on disk as unsaved work.
    fn painting(&self, row: u8) -> Harness {
        let mut harness = self.window();
        while harness.editor.document.dialog().is_some() {
            harness.press(NOT_NOW);
        }
        harness.drag_cells(&[(0, row), (5, row)]);
        harness.wait_for_autosave();
        harness
    }

    /// The whole game, in which a row has been painted while unsaved work cannot be written.
    fn painting_with_no_autosave(&self) -> AppTester {
        fs::write(self.path().join("unsaved"), "in the way").unwrap();
        let mut tester = self.app();
        self.paint(&mut tester, 0.5);
        tester
    }

    /// The whole game, in the editor.
    fn app(&self) -> AppTester {
        AppTester::launch(self.path(), editor::open(LevelToEdit::named(&self.files(), &self.file()).unwrap()))
    }

    /// Paints a cell of the last row.
    fn paint(&self, tester: &mut AppTester, column: f32) {
        let workspace = self.window().editor.workspace;
        let place =
            workspace.camera.to_field(glam::Vec2::new(column, 2.5) * workspace.model.draft.game().cell_size);
        tester.click(place.x, place.y);
    }

    fn my_levels(&self, (x, y): (f32, f32)) -> AppTester {
        let mut tester = AppTester::launch(self.path(), editor::my_levels(None));
        tester.click(x, y);
        tester
    }

    fn texts(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.path().join(folder)).into_iter().flatten();
        let paths = files.map(|entry| entry.unwrap().path());
        // A file that is still being written has a temporary name.
        let finished = paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron"));
        finished.map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}

fn close(harness: Harness) {
    harness.close();
}

fn with_last_row(row: &str) -> String {
    NOTED.replace(r#""......", //"#, &format!("{row:?}, //"))
}

#[test]
fn a_save_in_one_window_leaves_the_unsaved_work_of_another() {
    let home = Home::new();
    let (first, mut second) = (home.painting(2), home.painting(1));
    second.shortcuts("s");
    close(second);
    assert_eq!(home.texts("unsaved").len(), 1);
    close(first);
    let mut third = home.window();
    third.press(BRING_BACK);
    assert_eq!(third.rows(), "S..... ...... ######");
}

#[test]
fn the_unsaved_work_of_every_window_is_offered_back() {
    let home = Home::new();
    [home.painting(1), home.painting(2)].into_iter().for_each(close);
    let mut harness = home.window();
    harness.press(&[Action::Confirm, Action::Confirm]);
    harness.shortcuts("s");
    close(harness);
    let mut grids = Vec::from_iter(
        home.texts("levels/snake").iter().map(|text| Level::parse(text).unwrap().grid.join(" ")),
    );
    grids.sort();
    assert_eq!(grids, ["S..... ###### ......", "S..... ...... ######"]);
    assert!(home.texts("unsaved").is_empty());
}

#[test]
fn an_open_window_writes_its_work_again_when_another_takes_it_or_throws_it_away() {
    for answer in [BRING_BACK, THROW_AWAY] {
        let home = Home::new();
        let (mut first, mut second) = (home.painting(2), home.window());
        second.press(answer);
        second.shortcuts("z");
        close(second);
        first.wait_until(|_| home.texts("unsaved").iter().any(|text| text.ends_with(")\n")));
        assert!(home.texts("unsaved")[0].ends_with(&with_last_row("######")));
    }
}

#[test]
fn throwing_offered_work_away_spares_what_was_done_since_and_can_be_taken_back() {
    let home = Home::new();
    let (mut first, mut second) = (home.painting(2), home.window());
    first.drag_cells(&[(0, 1), (5, 1)]);
    close(first);
    second.press(THROW_AWAY);
    assert_eq!(home.texts("deleted-levels/snake"), [with_last_row("######")]);
    let mut third = home.window();
    third.press(BRING_BACK);
    assert_eq!(third.rows(), "S..... ###### ######");
}

#[test]
fn overwriting_what_another_window_saved_keeps_that_among_the_deleted_levels() {
    let home = Home::new();
    let (mut first, mut second) = (home.painting(1), home.painting(2));
    second.shortcuts("s");
    first.shortcuts("s");
    first.press(&[Action::Right, Action::Right, Action::Confirm]);
    assert_eq!(first.saved(), *first.level());
    assert_eq!(home.texts("deleted-levels/snake"), [with_last_row("######")]);
}

#[test]
fn a_new_level_that_is_open_elsewhere_comes_into_my_levels_only_once() {
    let home = Home::new();
    let mut harness = home.window_on(LevelToEdit::named(&Disk::default(), Path::new("luxor")).unwrap());
    for name in ["One", "Two"] {
        harness.fill_in(InputField::Name, name);
        harness.wait_for_autosave();
        AppTester::launch(home.path(), editor::my_levels(None));
    }
    assert_eq!(level_names(home.path(), false), ["Mine", "One"]);
    assert_eq!(LevelToEdit::read_latest(&home.files(), &harness.file()).unwrap().draft.level().name, "Two");
}

#[test]
fn work_that_an_earlier_release_left_unsaved_comes_back_with_the_comments_of_its_file() {
    let home = Home::new();
    let (file, level) = (home.file().display().to_string(), Level::parse(&with_last_row("######")).unwrap());
    let header = format!(r#"(game: "snake", file: {file:?}, on_disk: Some("{}"))"#, fingerprint(NOTED));
    let recovery_file = home.path().join(format!("unsaved/{}.ron", fingerprint(&file)));
    library::write(&home.files(), &recovery_file, &format!("// Unsaved work: {header}\n{level}")).unwrap();
    let mut harness = home.window();
    harness.press(BRING_BACK);
    harness.shortcuts("s");
    close(harness);
    assert_eq!((home.texts("levels/snake"), recovery_file.exists()), (vec![with_last_row("######")], false));
}

#[test]
fn quitting_asks_first_only_when_unsaved_work_cannot_be_put_on_disk() {
    let home = Home::new();
    let mut tester = home.painting_with_no_autosave();
    for _ in 0..2 {
        tester.app.ask_to_quit();
        tester.app.ask_to_quit();
        tester.wait(0.05);
        assert_eq!(tester.app.screen_name().as_deref(), Some("snake/save-first"));
        tester.press(&[Action::Confirm]);
        assert_eq!(tester.app.screen_name().as_deref(), Some("snake/editor"));
    }
    fs::remove_file(home.path().join("unsaved")).unwrap();
    tester.app.ask_to_quit();
    tester.wait(0.05);
    assert!(tester.app.has_quit() && home.texts("unsaved")[0].ends_with(&with_last_row("#.....")));
}

#[test]
fn a_quit_that_was_refused_goes_ahead_after_a_save_or_when_the_player_insists() {
    for (presses, last_row) in [(1, "#....."), (2, "......")] {
        let home = Home::new();
        let mut tester = home.painting_with_no_autosave();
        tester.press(&[Action::Next]);
        tester.app.ask_to_quit();
        tester.wait(0.05);
        tester.press(&[Action::Right; 2][..presses]);
        tester.press(&[Action::Confirm]);
        assert!(tester.app.has_quit());
        assert_eq!(home.texts("levels/snake"), [with_last_row(last_row)]);
    }
}

#[test]
fn a_window_that_must_close_leaves_its_work_beside_the_file_and_says_so() {
    let home = Home::new();
    let mut tester = home.painting_with_no_autosave();
    tester.app.quit();
    let mut texts = home.texts("levels/snake");
    texts.sort();
    assert_eq!(texts, [with_last_row("#....."), NOTED.to_owned()]);
    let names_it = |report: Report| matches!(report, Report::Failure(it) if it.contains("mine-unsaved-"));
    assert!(tester.reports.try_iter().any(names_it));
}

#[test]
fn comments_last_through_recovery_a_hot_reload_a_copy_a_rename_and_a_duplicate() {
    let (home, painted) = (Home::new(), with_last_row("######"));
    close(home.painting(2));
    fs::write(home.file(), format!(r#"(format: 1, name: "Theirs", {GARDEN})"#)).unwrap();
    let mut harness = home.window();
    harness.press(BRING_BACK);
    let bookmark = ron::to_string(&harness.editor.bookmark()).unwrap();
    close(harness);
    let mut tester = AppTester::launch(
        home.path(),
        Box::new(move |context| {
            crate::router::reopen(ron::from_str::<Bookmark>(&bookmark).unwrap(), context).unwrap().0
        }),
    );
    tester.send(&[Event::Shortcut('s')]);
    tester.press(&[Action::Right, Action::Confirm]);
    tester.app.quit();
    fs::remove_file(home.file()).unwrap();
    assert_eq!((home.texts("levels/snake"), home.texts("unsaved")), (vec![painted.clone()], vec![]));

    let mut tester = home.my_levels(RENAME);
    tester.type_text("Maze");
    tester.press(&[Action::Confirm]);
    home.my_levels(DUPLICATE);
    let mut texts = home.texts("levels/snake");
    texts.sort();
    assert_eq!(texts, ["Maze copy", "Maze"].map(|name| painted.replace("Mine", name)));
}

#[test]
fn my_levels_marks_shares_plays_and_duplicates_unsaved_changes() {
    let home = Home::new();
    assert!(LevelToEdit::read_latest(&home.files(), &home.file()).unwrap().unsaved.is_none());
    close(home.painting(2));
    assert!(
        LevelToEdit::read_latest(&home.files(), &home.file()).unwrap().unsaved == Some(Unsaved::Included)
    );

    let context = home.my_levels(COPY_CODE).app.context;
    assert_eq!(fairground_import::pasted(&context.ui.clipboard.text).unwrap().level.grid[2], "######");
    assert!(context.ui.notices.waiting[0].ends_with("It includes your unsaved changes."));
    let mut tester = home.my_levels(PLAY);
    tester.press(&[Action::Confirm, Action::Confirm]);
    assert_eq!(tester.quit().level().grid[2], "######");
    home.my_levels(DUPLICATE);
    assert!(home.texts("levels/snake").contains(&with_last_row("######").replace("Mine", "Mine copy")));
    assert_eq!(fs::read_to_string(home.file()).unwrap(), NOTED);
}

#[test]
fn my_levels_shares_what_was_saved_after_the_unsaved_changes_and_still_marks_them() {
    let home = Home::new();
    close(home.painting(2));
    home.painting(1).shortcuts("s");
    let shared = fairground_import::pasted(&home.my_levels(COPY_CODE).app.context.ui.clipboard.text).unwrap();
    assert_eq!(shared.level.grid, levels::read(&Disk::default(), &home.file()).unwrap().grid);
    assert!(LevelToEdit::read_latest(&home.files(), &home.file()).unwrap().unsaved == Some(Unsaved::Older));
}

#[test]
fn unsaved_changes_follow_a_rename_and_are_then_saved_with_no_question() {
    let home = Home::new();
    close(home.painting(2));
    let mut tester = home.my_levels(RENAME);
    tester.type_text("Maze");
    tester.press(&[Action::Confirm]);
    let mut harness = home.window();
    harness.press(BRING_BACK);
    harness.shortcuts("s");
    assert_eq!(home.texts("levels/snake"), [with_last_row("######").replace("Mine", "Maze")]);
}

#[test]
fn work_left_unsaved_under_a_release_is_found_and_read() {
    let home = crate::progress::tests::released_home();
    let (files, new_level) = (Disk { home: home.path().to_owned() }, Level::parse(NOTED).unwrap());
    let recovered = recovery::find_unsaved(&files, &Document::default(), &new_level).remove(0).unwrap();
    let mut document = Document::default();
    recovered.apply_to(&mut document);
    assert_eq!(recovered.level.grid.len(), 15);
    assert!(
        ron::to_string(&document).unwrap().ends_with(r#"on_disk:Some("4855b2df3aee9316"),comments:None)"#)
    );
}

#[test]
fn editing_goes_on_during_a_save_and_those_edits_stay_unsaved() {
    let home = Home::new();
    let mut tester = home.app();
    tester.is_background_held = true;
    home.paint(&mut tester, 0.5);
    tester.send(&[Event::Shortcut('s')]);
    home.paint(&mut tester, 1.5);
    tester.send(&[Event::Shortcut('w')]);
    assert_eq!(home.texts("levels/snake"), [NOTED]);
    tester.is_background_held = false;
    tester.wait(0.05);
    assert_eq!(tester.app.screen_name().as_deref(), Some("snake/save-first"));
    assert_eq!(home.texts("levels/snake"), [with_last_row("#.....")]);
    assert!(matches!(&home.texts("unsaved")[..], [text] if text.ends_with(&with_last_row("##...."))));
}

#[test]
fn frames_go_on_while_quitting_and_leaving_wait_for_the_disk() {
    for is_quit in [true, false] {
        let home = Home::new();
        let mut tester = home.app();
        home.paint(&mut tester, 0.5);
        tester.is_background_held = true;
        if is_quit {
            tester.app.ask_to_quit();
        } else {
            tester.send(&[Event::Shortcut('w')]);
            tester.press(THROW_AWAY);
        }
        tester.wait(0.2);
        assert_eq!(tester.app.screen_name().as_deref(), Some(LOADING));
        tester.is_background_held = false;
        tester.wait(0.05);
        assert_eq!(tester.app.screen_name().as_deref(), (!is_quit).then_some("my-levels"));
        assert_eq!(home.texts("unsaved").len(), usize::from(is_quit));
    }
}

#[test]
fn quitting_saves_a_name_that_is_being_typed_or_stays_to_say_why_it_cannot() {
    for can_be_saved in [true, false] {
        let home = Home::new();
        let mut tester = home.my_levels(RENAME);
        tester.type_text("Maze");
        if !can_be_saved {
            fs::remove_file(home.file()).unwrap();
        }
        tester.app.ask_to_quit();
        tester.wait(0.05);
        assert_eq!(tester.app.has_quit(), can_be_saved);
        assert_eq!(level_names(home.path(), false), &["Maze"][..usize::from(can_be_saved)]);
    }
}
