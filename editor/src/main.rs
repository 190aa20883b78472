//! The Fyrox editor, with the Fairground plugin loaded.

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

/// Opens a level or a pack in the Fyrox editor.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A level file, a pack, a built-in level such as `luxor/first-steps`, or a game
    level: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { level } = fairground::terminal::parse_arguments();
    fairground::terminal::report(
        fairground_editor::launch(level.as_deref()).map_err(|error| error.to_string().into()),
    )
}
