//! `import` and `share`, and a code's way through the system's clipboard.

use std::fs;

use fairground_platform::desktop::Disk;
use fairground_storage::{BuiltIn, levels};

use crate::{
    User,
    editor::{files_in, wait_until_editing},
    game_window::{GameWindow, wait_for},
};

const SHEET: &str = "question,answer,wrong\nUp?,Yes,No\nDown?,,No\n";

#[test]
fn a_shared_level_is_imported_from_a_file_or_from_the_code_itself() {
    let (user, level) = (User::new(), BuiltIn::all().next().unwrap());
    let shared = user.run(&["share", level.id]);
    assert_eq!((shared.status, shared.out.lines().count(), shared.err.as_str()), (Some(0), 1, ""));
    user.write("mail.txt", format!("Try this:\n> {}\n> {}", &shared.out[..60], &shared.out[60..]));
    for source in ["mail.txt", shared.out.trim()] {
        let result = user.run(&["import", source]);
        assert_eq!(
            (result.status, result.out, result.err),
            (Some(0), level.load().to_string(), String::new())
        );
    }
    let cut = user.run(&["import", &shared.out[..60]]);
    assert!(cut.status == Some(1) && cut.out.is_empty() && cut.err.contains("cut short"), "{cut:?}");
}

#[test]
fn the_report_goes_to_standard_error_and_a_file_is_replaced_only_when_asked() {
    let user = User::new();
    user.write("quiz.csv", SHEET);
    user.write("quiz.ron", "precious");
    let kept = user.run(&["import", "quiz.csv", "--out", "quiz.ron"]);
    assert!(kept.status == Some(1) && kept.err.contains("quiz.ron: it exists already"), "{kept:?}");
    assert_eq!(fs::read_to_string(user.folder().join("quiz.ron")).unwrap(), "precious");
    let result = user.run(&["import", "quiz.csv", "--out", "quiz.ron", "--force"]);
    let report = "left out: row 3: it does not say which answer is right\nmapped: 1 question\n";
    assert_eq!((result.status, result.out.as_str(), result.err.as_str()), (Some(0), "", report));
    assert_eq!(user.run(&["check", "quiz.ron"]).out, "quiz.ron: ok\n");
}

#[test]
fn a_level_that_cannot_be_played_is_neither_shared_nor_written() {
    let user = User::new();
    user.write("bare.ron", r#"(format: 1, game: "quiz", name: "Bare")"#);
    for arguments in [&["share", "bare.ron"][..], &["import", "bare.ron", "--out", "new.ron"]] {
        let result = user.run(arguments);
        assert!(
            result.status == Some(1) && result.out.is_empty() && result.err.contains("no questions"),
            "{result:?}"
        );
    }
    assert!(!user.folder().join("new.ron").exists());
}

#[test]
fn a_code_is_copied_in_the_editor_and_pasted_in_my_levels() {
    let mut window = GameWindow::new();
    window.open(&["edit", "snake"]);
    wait_until_editing(&window, true);
    window.press("ctrl+e ctrl+w");
    wait_until_editing(&window, false);
    window.press("ctrl+v");
    let file = wait_for("the pasted level", || files_in(&window, "levels/snake").pop());
    window.quit();
    assert_eq!(levels::read(&Disk::default(), &file).unwrap().name, "My level");
}
