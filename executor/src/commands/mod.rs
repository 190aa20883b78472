//! What each command does. Results go to standard output, and messages to standard error.

mod import_and_share;
mod output_check;
mod prove;

use std::path::{Path, PathBuf};

use fairground_app::{Launch, editor, progress::open_entry, screens};
use fairground_game::desktop_launch;
use fairground_platform::desktop::Disk;
use fairground_rules::{
    level::Severity,
    registry,
    session::{Outcome, rating},
    text::escape_name,
};
use fairground_storage::{BuiltIn, files, files::FileError, levels};

use crate::{
    Failure,
    arguments::{Arguments, Command},
    frame_times::FrameTimes,
    terminal::{print, print_message},
    window,
};

/// Carries out a command line.
pub fn run(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        None => window::run(desktop_launch()).map(drop),
        Some(Command::Play { level, seed, record, force }) => play(&level, seed, record, force),
        Some(Command::Edit { level }) => edit(level.as_deref()),
        Some(Command::Replay { file, watch: true, timedemo }) => watch(&file, timedemo),
        Some(Command::Replay { file, .. }) => replay(&file),
        Some(Command::List) => {
            BuiltIn::all().try_for_each(|level| print(format!("{}\t{}", level.id, level.load().name)))
        }
        Some(Command::Check { levels }) => check(&levels),
        Some(Command::Import { file, out, force }) => import_and_share::import(&file, out.as_deref(), force),
        Some(Command::Share { level }) => import_and_share::share(&level),
        Some(Command::Prove(arguments)) => prove::prove(&arguments),
        Some(Command::Difficulty { level, seconds }) => prove::difficulty(&level, seconds),
    }
}

fn play(level: &Path, seed: Option<u64>, record: Option<PathBuf>, may_replace: bool) -> Result<(), Failure> {
    let entry = open_entry(&Disk::default(), level)?;
    record.iter().try_for_each(|record| output_check::check(&Disk::default(), record, level, may_replace))?;
    window::run(Launch { first_screen: screens::play(entry), seed, record, ..desktop_launch() }).map(drop)
}

fn edit(level: Option<&Path>) -> Result<(), Failure> {
    let work = level.map(|level| editor::LevelToEdit::named(&Disk::default(), level)).transpose()?;
    let first_screen = work.map_or_else(|| editor::my_levels(None), editor::open);
    window::run(Launch { first_screen, ..desktop_launch() }).map(drop)
}

fn replay(file: &Path) -> Result<(), Failure> {
    let replay = files::read_replay(&Disk::default(), file)?;
    let session = replay.run();
    print(Outcome { status: rating::effective_status(&session), ..session.outcome() })?;
    Ok(replay.verify(&session).map_err(|divergence| FileError::new(file, divergence))?)
}

fn watch(file: &Path, is_timed: bool) -> Result<(), Failure> {
    let first_screen = screens::watch(files::read_replay(&Disk::default(), file)?, is_timed);
    let frames = window::run(Launch { first_screen, is_timed, ..desktop_launch() })?;
    if is_timed { print(FrameTimes::new(frames)) } else { Ok(()) }
}

fn check(names: &[PathBuf]) -> Result<(), Failure> {
    let mut has_errors = false;
    for name in names {
        let problems = match levels::read(&Disk::default(), name) {
            Ok(level) => registry::problems(&level),
            Err(error) => {
                has_errors = true;
                print_message(format!("error: {error}"));
                continue;
            }
        };
        for problem in &problems.0 {
            let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
            print_message(format!("{severity}: {}", FileError::new(name, problem)));
        }
        has_errors |= problems.has_errors();
        if !problems.has_errors() {
            print(format!("{}: ok", escape_name(&name.to_string_lossy())))?;
        }
    }
    if has_errors { Err(Failure(Vec::new())) } else { Ok(()) }
}
