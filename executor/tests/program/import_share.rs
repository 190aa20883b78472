//! `import` and `share`, and a code's way through the system's clipboard.

use std::fs;

use fairground_platform::desktop::Disk;
use fairground_storage::{BuiltIn, levels};

use crate::{
    User,
    editor::{files_in, wait_until_editing},
    game_window::{GameWindow, wait_for},
    stepped_game::SteppedGame,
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

/// A floor, and a layer called `Goo` with these cells above it.
fn map(goo: &str) -> String {
    let layers =
        [("Ground", "0,0,0,0,1,1,1,1".to_owned()), ("Goo", format!("{goo},0,0,0,0"))].map(|(name, cells)| {
            format!(
                r#"<layer name="{name}" width="4" height="2"><data encoding="csv">{cells}</data></layer>"#
            )
        });
    let start = r#"<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">"#;
    format!(r#"{start}<tileset firstgid="1"/>{}</map>"#, layers.concat())
}

#[test]
fn the_option_that_a_report_prints_brings_a_layer_in_and_is_remembered() {
    let user = User::new();
    user.write("hill.tmx", map("0,1,0,0"));
    let first = user.run(&["import", "hill.tmx"]);
    assert!(
        first.out.contains("S..G") && first.err.contains(r#"to bring in: --as "Goo=ground""#),
        "{first:?}"
    );
    let told = user.run(&["import", "hill.tmx", "--as", "Goo=carrot", "--out", "hill.ron"]);
    assert!(told.status == Some(0) && !told.err.contains("left out"), "{told:?}");
    let file = user.folder().join("hill.ron");
    user.write(
        "hill.ron",
        format!("// Mine.\n{}", fs::read_to_string(&file).unwrap().replace("hill", "My hill")),
    );
    user.write("hill.tmx", map("0,1,1,0"));
    let again = user.run(&["import", "hill.tmx", "--out", "hill.ron", "--update"]);
    assert!(again.err.contains("`goo` as `carrot`, as you chose before"), "{again:?}");
    let text = fs::read_to_string(&file).unwrap();
    assert!(["// Mine.", "My hill", "SccG"].iter().all(|part| text.contains(part)), "{text}");
    let mistyped = user.run(&["import", "hill.tmx", "--as", "Gooo=key"]);
    assert!(mistyped.status == Some(1) && mistyped.err.contains("did you mean `Goo`?"), "{mistyped:?}");
}

#[test]
fn a_map_and_a_sheet_are_corrected_in_the_preview() {
    let mut stepped = SteppedGame::new();
    stepped.user.write("hill.tmx", map("0,1,0,0"));
    stepped.user.write("quiz.csv", "Hot?,tea,ice,snow\nWet?,rain,ash,sand\nCan fly?,owl,pig,cow\n");
    let corrections = [
        ("hill.tmx", "Goo", "circling enemy", "levels/platformer"),
        ("quiz.csv", "column 2", "right answer", "levels/quiz"),
    ];
    let [hill, quiz] = corrections.map(|(file, name, meaning, folder)| {
        stepped.open(&["import", file, "--preview"]);
        stepped.await_screen("import-preview");
        stepped.choose(name, "import-meanings");
        stepped.find(meaning);
        stepped.tap("Return");
        stepped.await_screen("import-preview");
        stepped.find("Import");
        stepped.tap("Return");
        stepped.await_screen("import-report");
        stepped.close();
        levels::read(&Disk::default(), &files_in(&stepped, folder)[0]).unwrap()
    });
    assert_eq!(hill.grid[0], "So.G");
    assert_eq!(quiz.questions[2].answers, ["owl", "pig", "cow"]);
}
