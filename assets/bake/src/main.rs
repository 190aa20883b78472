//! Bakes `assets/<stall>/art` and `assets/<stall>/sound` into the same folders under `data/`.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "a developer's tool, which is no part of the game"
)]

mod art;
mod sound;
mod target;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

use target::Target;

/// Whatever stops a bake is reported to the person who ran it, so no caller needs its type.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Bakes the art and sound whose sources have changed.
#[derive(Parser)]
#[command(name = "./run bake")]
struct Arguments {
    /// Write nothing, and fail if anything needs baking
    #[arg(long)]
    check: bool,
    /// The project's root folder
    #[arg(long, default_value = ".")]
    root: PathBuf,
    /// Bake only the folders that start with this, such as `luxor` or `luxor/art`
    #[arg(default_value = "")]
    only: String,
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<()> {
    let mut stale: Vec<String> = Vec::new();
    for target in Target::find_all(&arguments.root)? {
        if !target.name().starts_with(&arguments.only) || target.is_fresh()? {
            continue;
        }
        if arguments.check {
            stale.push(format!("data/{}", target.name()));
        } else {
            eprintln!("baking {}", target.name());
            target.bake()?;
        }
    }
    if stale.is_empty() {
        return Ok(());
    }
    Err(format!("{} out of date: run ./run bake and commit the result", stale.join(", ")).into())
}
