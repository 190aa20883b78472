//! `fairground`.
// Or a console would open behind the game.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

use fairground::{commands, terminal};

fn main() -> ExitCode {
    terminal::report(commands::run(terminal::parse_arguments()))
}
