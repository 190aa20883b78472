//! Tests of the real program: its command line, and its window on an X server of the test's own.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")]
#![allow(clippy::unwrap_used, reason = "a helper of a test should fail as the test would")]

mod command_line;
mod editor;
mod editor_tools;
mod game_window;
mod generate;
#[cfg(target_os = "linux")]
mod hot_reload;
mod import_share;
#[cfg(target_os = "linux")]
mod keyboard;
mod navigation;
mod packs;
mod prove;
mod random_input;
mod review;
#[cfg(target_os = "linux")]
mod sound;
mod stalls;
mod stepped_game;
#[cfg(target_os = "linux")]
mod wayland;
mod window;
#[cfg(target_os = "linux")]
mod wine;
mod x_server;

use std::{
    env, fs,
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use tempfile::TempDir;

/// `./run test windows` names the Windows program with this, and the tests then run it under Wine.
const WINDOWS_PROGRAM: &str = "FAIRGROUND_WINDOWS_PROGRAM";

/// A user's folders: one to work in, and one for the game's own files.
struct User(TempDir);

/// How a run of the program ended.
#[derive(Debug)]
struct RunResult {
    status: Option<i32>,
    out: String,
    err: String,
}

impl From<Output> for RunResult {
    fn from(output: Output) -> Self {
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl User {
    fn new() -> Self {
        Self::on_screen(|command| {
            command.env_remove("DISPLAY");
        })
    }

    fn on_screen(set_display: impl Fn(&mut Command)) -> Self {
        if env::var_os(WINDOWS_PROGRAM).is_some() {
            restart_wine(set_display);
        }
        let user = Self(TempDir::new().unwrap());
        fs::create_dir(user.folder()).unwrap();
        let downloads = format!("XDG_DOWNLOAD_DIR=\"{}\"\n", user.folder().display());
        fs::write(user.0.path().join("user-dirs.dirs"), downloads).unwrap();
        user
    }

    /// The current folder of every command, and where downloads go.
    fn folder(&self) -> PathBuf {
        self.0.path().join("work")
    }

    /// `FAIRGROUND_HOME`.
    fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.folder().join(name), contents).unwrap();
    }

    /// The program, with no display.
    fn command(&self, arguments: &[&str]) -> Command {
        let for_windows = env::var_os(WINDOWS_PROGRAM);
        let mut command =
            Command::new(if for_windows.is_some() { "wine" } else { env!("CARGO_BIN_EXE_fairground") });
        command.args(for_windows);
        command.args(arguments).current_dir(self.folder()).env("FAIRGROUND_HOME", self.home());
        command.env("XDG_CONFIG_HOME", self.0.path());
        for variable in
            ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "FAIRGROUND_LOG", "FAIRGROUND_STEPPED"]
        {
            command.env_remove(variable);
        }
        command
    }

    fn run(&self, arguments: &[&str]) -> RunResult {
        self.command(arguments).output().unwrap().into()
    }
}

/// Wine keeps to the first screen that it sees. If the program started it, it would also hold the program's pipes open.
fn restart_wine(set_display: impl Fn(&mut Command)) {
    for [program, argument] in [
        ["wineserver", "--kill"],
        ["wineserver", "--wait"],
        ["wineserver", "--persistent"],
        ["wine", "hostname"],
    ] {
        let mut command = Command::new(program);
        set_display(&mut command);
        command.arg(argument).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    }
}
