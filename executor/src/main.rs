//! `fairground`.

use std::process::ExitCode;

use fairground::{commands, terminal};

fn main() -> ExitCode {
    fairground::conclude(commands::run(terminal::parse_arguments()))
}
