//! The game in a window, on an X server of its own.

use std::{
    io::{BufRead, BufReader, Read},
    ops::{Deref, DerefMut},
    process::{Child, Command, Stdio},
    sync::mpsc::Sender,
    thread,
};

use fairground_platform::desktop::Disk;
use fairground_rules::Replay;
use fairground_storage::files;

pub use crate::x_server::wait_for;

use crate::{
    RunResult, User,
    x_server::{ChildGuard, XServer},
};

/// The file that [`GameWindow::play`] records to.
const RECORDING: &str = "run.replay";

/// A user at a [`XServer`].
pub struct GameWindow {
    pub user: User,
    game: ChildGuard,
    server: XServer,
}

impl Deref for GameWindow {
    type Target = XServer;

    fn deref(&self) -> &XServer {
        &self.server
    }
}

impl DerefMut for GameWindow {
    fn deref_mut(&mut self) -> &mut XServer {
        &mut self.server
    }
}

impl GameWindow {
    pub fn new() -> Self {
        let server = XServer::new();
        Self { user: User::on_screen(|command| server.set_display(command)), server, game: ChildGuard(None) }
    }

    /// The program, on this screen.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.user.command(arguments);
        self.configure(&mut command);
        command
    }

    /// Puts any program on this screen, and takes its output.
    pub fn configure(&self, command: &mut Command) {
        self.set_display(command);
        command.env("FAIRGROUND_HOME", self.user.home()).stdout(Stdio::piped()).stderr(Stdio::piped());
    }

    /// Starts the program, and waits until it has drawn something.
    pub fn open(&mut self, arguments: &[&str]) {
        self.attach(self.command(arguments).spawn().unwrap());
    }

    /// Takes over a game that has been started on this screen, and waits until it has drawn something.
    pub fn attach(&mut self, game: Child) {
        self.game = ChildGuard(Some(game));
        self.server.focus("^Fairground$");
        wait_for("the first picture", || (self.color_at(640, 360) != [0; 3]).then_some(()));
    }

    /// Opens a level with a seed of 1 and a recording, and presses Start Game.
    pub fn play(&mut self, level: &str) {
        self.open(&["play", level, "--seed", "1", "--record", RECORDING]);
        self.press("Return");
    }

    /// The pixels of the whole screen. Unlike the window, it is still there once the program has ended.
    pub fn screenshot(&self) -> Vec<u8> {
        self.capture("root", None)
    }

    /// The recording, once it has been written.
    pub fn recording(&self) -> Option<Replay> {
        files::read_replay(&Disk::default(), &self.user.folder().join(RECORDING)).ok()
    }

    /// Presses Ctrl+Q, and requires a clean and silent exit.
    pub fn quit(&mut self) {
        self.press("ctrl+q");
        self.wait_for_exit();
    }

    /// Requires that the program ends by itself, cleanly and silently.
    pub fn wait_for_exit(&mut self) {
        wait_for("the program to end", || self.game.0.as_mut().unwrap().try_wait().unwrap());
        let result = RunResult::from(self.game.0.take().unwrap().wait_with_output().unwrap());
        assert_eq!((result.status, result.out.as_str(), result.err.as_str()), (Some(0), "", ""));
    }
}

/// Passes on each line of a program's output as it comes.
pub fn forward_lines(output: impl Read + Send + 'static, lines: Sender<String>) {
    thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
    });
}
