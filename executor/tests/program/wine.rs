//! What only the Windows release can get wrong. `./run test windows` runs these, and the other tests, under Wine.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use fairground_storage::BuiltIn;
use walkdir::WalkDir;

use crate::{
    RunResult, User, WINDOWS_PROGRAM,
    editor::wait_until_editing,
    game_window::{GameWindow, wait_for},
};

fn program() -> PathBuf {
    env::var_os(WINDOWS_PROGRAM).unwrap().into()
}

/// What the program for Linux gives.
fn on_linux(arguments: &[&str]) -> String {
    RunResult::from(Command::new(env!("CARGO_BIN_EXE_fairground")).args(arguments).output().unwrap()).out
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    paths.filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

#[test]
#[ignore = "./run test windows runs it"]
fn every_proof_is_won_with_the_checksum_that_it_has_on_linux() {
    let proofs =
        files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/rules/tests/proofs"), "replay");
    assert_eq!(proofs.len(), BuiltIn::all().count());
    let user = User::new();
    for proof in proofs {
        let arguments = ["replay", proof.to_str().unwrap()];
        let result = user.run(&arguments);
        assert!(result.status == Some(0) && result.out.starts_with("won "), "{proof:?}: {result:?}");
        assert_eq!(result.out, on_linux(&arguments));
    }
}

#[test]
#[ignore = "./run test windows runs it"]
fn a_generated_level_has_the_bytes_that_it_has_on_linux() {
    for game in fairground_rules::registry::GENERATED_GAMES {
        let arguments = ["generate", game, "--seed", "7", "--difficulty", "30"];
        let result = User::new().run(&arguments);
        assert_eq!((result.status, result.out), (Some(0), on_linux(&arguments)));
    }
}

#[test]
#[ignore = "./run test windows runs it"]
fn the_game_has_an_icon_and_no_console_and_the_console_program_passes_on_its_output_and_status() {
    let headers = |file: &Path| {
        let mut objdump = Command::new("x86_64-w64-mingw32-objdump");
        RunResult::from(objdump.arg("-p").arg(file).output().unwrap()).out
    };
    let (game, console) = (headers(&program()), program().with_extension("com"));
    // A resource of type 14 is a group of icons.
    assert!(game.contains("(Windows GUI)") && game.contains("Entry: ID: 0x00000e"));
    assert!(headers(&console).contains("(Windows CUI)"));
    let result = RunResult::from(
        Command::new("wine").arg(console).args(["check", "snake/classic", "none"]).output().unwrap(),
    );
    assert_eq!((result.status, result.out.as_str()), (Some(1), "snake/classic: ok\n"));
    assert!(result.err.starts_with("error: none: "), "{result:?}");
}

#[test]
#[ignore = "./run test windows runs it"]
fn a_page_is_exported_from_the_site_beside_the_program() {
    let user = User::new();
    let mut export = user.command(&["export", "snake/classic", "--out", "page.html"]);
    let result = RunResult::from(export.env_remove("FAIRGROUND_SITE").output().unwrap());
    assert_eq!(result.status, Some(0), "{result:?}");
    assert!(fs::metadata(user.folder().join("page.html")).unwrap().len() > 1 << 20);
}

#[test]
#[ignore = "./run test windows runs it"]
fn a_level_is_saved_under_app_data() {
    let users = PathBuf::from(env::var_os("WINEPREFIX").unwrap()).join("drive_c/users");
    let saved = || {
        let mut levels = files_under(&users, "ron");
        levels
            .retain(|path| path.parent().unwrap().ends_with("AppData/Roaming/Fairground/data/levels/snake"));
        levels
    };
    saved().into_iter().for_each(|level| fs::remove_file(level).unwrap());
    let mut window = GameWindow::new();
    window.attach(window.command(&["edit", "snake"]).env_remove("FAIRGROUND_HOME").spawn().unwrap());
    wait_until_editing(&window, true);
    window.press("ctrl+s");
    wait_for("the saved level", || saved().pop());
    window.quit();
}
