//! `fairground`.

use std::process::ExitCode;

use fairground::{commands, terminal};

fn main() -> ExitCode {
    terminal::report(commands::run(terminal::parse_arguments()))
}
