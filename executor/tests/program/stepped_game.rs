//! The program on a stepped clock, followed through its log. Nothing here depends on pixels or on speed.

use std::{
    io::{self, Write},
    ops::Deref,
    process::{ChildStdin, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
};

use fairground_rules::registry;

use crate::{
    game_window::{GameWindow, forward_lines, wait_for},
    x_server::TIMEOUT,
};

/// Enough for a screen to answer a few keys.
const TICKS_TO_ANSWER: usize = 12;
/// No screen has more things to press.
const MAX_WIDGETS: usize = 80;

pub struct SteppedGame {
    window: GameWindow,
    /// The program's input and output, while it runs.
    pipes: Option<(ChildStdin, Receiver<String>)>,
    /// The name of what is on show, or was when the program ended.
    pub screen: String,
    /// The words on the button that has the focus.
    button: String,
    /// How many have signed in.
    players: usize,
}

impl Deref for SteppedGame {
    type Target = GameWindow;

    fn deref(&self) -> &GameWindow {
        &self.window
    }
}

impl SteppedGame {
    pub fn new() -> Self {
        Self {
            window: GameWindow::new(),
            pipes: None,
            screen: String::new(),
            button: String::new(),
            players: 0,
        }
    }

    /// Starts the program with the same files as before, after ending it if it runs.
    pub fn open(&mut self, arguments: &[&str]) {
        self.close();
        let ((output, writer), (sender, lines)) = (io::pipe().unwrap(), mpsc::channel());
        let mut command = self.window.command(arguments);
        command.envs([("FAIRGROUND_LOG", "1"), ("FAIRGROUND_STEPPED", "1")]);
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let mut game = command.spawn().unwrap();
        forward_lines(output, sender);
        self.pipes = Some((game.stdin.take().unwrap(), lines));
        self.button.clear();
        self.window.attach(game);
        self.read_log();
        self.advance(TICKS_TO_ANSWER);
    }

    /// Presses Ctrl+Q if the program runs, and requires a clean exit.
    pub fn close(&mut self) {
        if self.is_open() {
            self.tap("ctrl+q");
            assert!(!self.is_open(), "Ctrl+Q did nothing on {}", self.screen);
        }
    }

    pub fn is_open(&self) -> bool {
        self.pipes.is_some()
    }

    /// Lets some ticks pass, and as many again for as long as files are being read.
    pub fn advance(&mut self, ticks: usize) {
        self.step(ticks);
        while self.is_open() && self.screen == "loading" {
            self.step(ticks);
        }
    }

    fn step(&mut self, ticks: usize) {
        writeln!(self.pipes.as_mut().expect("the program has ended").0, "{ticks}").unwrap();
        self.read_log();
    }

    /// Reads to the end of a step, or of the program. A panic on any thread fails the test.
    fn read_log(&mut self) {
        while let Some((_, lines)) = &self.pipes {
            match lines.recv_timeout(TIMEOUT) {
                Ok(line) if line == "stepped" => return,
                Ok(line) if line.contains("panicked") => {
                    panic!("on {}: {line} {}", self.screen, lines.recv_timeout(TIMEOUT).unwrap_or_default())
                }
                Ok(line) => self.parse_log_line(&line),
                Err(RecvTimeoutError::Timeout) => panic!("the program hangs on {}", self.screen),
                Err(RecvTimeoutError::Disconnected) => {
                    self.pipes = None;
                    self.window.wait_for_exit();
                }
            }
        }
    }

    fn parse_log_line(&mut self, line: &str) {
        println!("{line}");
        if let Some((_, screen)) = line.split_once(" screen: ") {
            screen.clone_into(&mut self.screen);
        } else if let Some((_, button)) = line.split_once(" button: ") {
            button.clone_into(&mut self.button);
        }
    }

    /// Taps keys, and lets the screen answer.
    pub fn tap(&mut self, keys: &str) {
        self.press(&format!("--delay 0 {keys}"));
        self.advance(TICKS_TO_ANSWER);
    }

    /// Taps keys, and requires that they lead to a screen.
    pub fn go(&mut self, keys: &str, screen: &str) {
        self.tap(keys);
        assert_eq!(self.screen, screen, "after {keys}");
    }

    /// Waits for a screen that another thread leads to.
    pub fn await_screen(&mut self, screen: &str) {
        wait_for(screen, || {
            self.advance(1);
            (self.screen == screen).then_some(())
        });
    }

    /// Moves the focus to a button. It goes backwards, since the buttons mostly come last.
    pub fn find(&mut self, button: &str) {
        for _ in 0..MAX_WIDGETS {
            if self.button == button {
                return;
            }
            self.tap("shift+Tab");
        }
        panic!("the keyboard reaches no {button} on {}", self.screen);
    }

    /// Presses a button, and requires that it leads to a screen.
    pub fn choose(&mut self, button: &str, screen: &str) {
        self.find(button);
        self.go("Return", screen);
    }

    /// From a game's levels to a start card, past the scene that opens a world.
    pub fn open_focused_level(&mut self, game: &str) {
        self.tap("Return");
        if self.screen == format!("{game}/scene") {
            self.tap("Escape");
        }
        assert_eq!(self.screen, format!("{game}/start"));
    }

    /// From the menu to the levels of the game with this place in the menu.
    pub fn open_stall(&mut self, place: usize) {
        let game = registry::all().nth(place).unwrap().id;
        self.find("Settings");
        self.tap(&format!("{}Return", "shift+Tab ".repeat(registry::all().count() - place)));
        self.sign_in(game);
        if self.screen == format!("{game}/start") {
            self.tap("Escape");
        }
        assert_eq!(self.screen, format!("{game}/levels"));
    }

    /// Signs in, if the game asks for that, under a name that is new.
    pub fn sign_in(&mut self, game: &str) {
        if self.screen == format!("{game}/splash") {
            self.players += 1;
            self.go("Return", &format!("{game}/sign-in"));
            self.tap(&format!("A d a {}Return", "m ".repeat(self.players - 1)));
            (0..2).for_each(|_| self.tap("p i n Return"));
        }
    }
}
