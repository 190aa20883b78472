//! The program behind `./run hot`: it runs the plugin from a shared library, and loads each new build of it.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "a developer's tool, which is no part of the game"
)]

mod loader;
mod watcher;

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use fairground::{Failure, terminal, window};
use fairground_app::progress::open_entry;
use fairground_platform::desktop::Disk;

use loader::Loader;

/// Plays, and reloads the game whenever its source, art, sound or levels change.
#[derive(Parser)]
#[command(name = "./run hot")]
struct Arguments {
    /// A game, a built-in level or a level file. Without one, it opens the menu
    level: Option<PathBuf>,
}

fn main() -> ExitCode {
    terminal::report(run(terminal::parse_arguments::<Arguments>().level))
}

fn run(level: Option<PathBuf>) -> Result<(), Failure> {
    if !cfg!(feature = "hot") {
        return Err("start this with ./run hot, which links the engine as a shared library"
            .to_owned()
            .into());
    }
    if let Some(level) = &level {
        open_entry(&Disk::default(), level)?;
    }
    let library = env::current_exe()
        .map_err(|error| error.to_string())?
        .with_file_name("examples")
        .join(libloading::library_filename("plugin"));
    let loader = Loader::open(library)?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    watcher::start(&root, level.as_deref(), loader.slot())
        .map_err(|error| format!("the source cannot be watched: {error}"))?;
    window::run_dynamic(loader)
}
