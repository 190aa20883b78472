//! What each command does. Results go to standard output, and messages to standard error.

mod import_and_share;
mod output_check;
mod packs;
mod prove;
mod review;

use std::path::{Path, PathBuf};

use fairground_app::{
    Launch, editor,
    jobs::{pack_font_warnings, problems_with_fonts},
    progress::open_entry,
    screens,
};
use fairground_game::desktop_launch;
use fairground_platform::{
    FileSystem,
    desktop::{Disk, missing_glyphs},
};
use fairground_rules::{
    level::{Problems, Severity},
    registry,
    session::{Outcome, rating},
    text::escape_name,
};
use fairground_storage::{
    BuiltIn, files, files::FileError, levels, packs::is_pack, pictures::PictureChecker,
};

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
        Some(Command::Play { level, seed, record, force, picture_updates }) => {
            play(&level, Launch { seed, record, picture_updates, ..desktop_launch() }, force)
        }
        Some(Command::Edit { level }) => edit(level.as_deref()),
        Some(Command::Replay { file, watch: true, timedemo }) => watch(&file, timedemo),
        Some(Command::Replay { file, .. }) => replay(&file),
        Some(Command::List) => {
            BuiltIn::all().try_for_each(|level| print(format!("{}\t{}", level.id, level.load().name)))
        }
        Some(Command::Check { levels }) => check(&levels),
        Some(Command::Import(arguments)) if arguments.preview => {
            window::run(Launch { first_screen: editor::import(arguments.file), ..desktop_launch() }).map(drop)
        }
        Some(Command::Import(arguments)) => import_and_share::import(&arguments),
        Some(Command::Share { level }) => import_and_share::share(&level),
        Some(Command::Pack(arguments)) => packs::pack(&arguments),
        Some(Command::Export { source, out, site, force }) => packs::export(&source, &out, site, force),
        Some(Command::Prove(arguments)) => prove::prove(&arguments),
        Some(Command::Review { levels, seconds }) => review::review(&levels, seconds),
        Some(Command::Generate { game, seed, difficulty }) => {
            generate(&game.to_lowercase(), seed, difficulty)
        }
        Some(Command::Difficulty { level, seconds }) => prove::difficulty(&level, seconds),
    }
}

fn play(level: &Path, launch: Launch, may_replace: bool) -> Result<(), Failure> {
    let first_screen = if is_pack(&Disk::default(), level) {
        packs::read_playable(level)?;
        screens::pack_file(Disk::default().real_path(level))
    } else {
        screens::play(open_entry(&Disk::default(), level)?)
    };
    launch
        .record
        .iter()
        .try_for_each(|record| output_check::check(&Disk::default(), record, level, may_replace))?;
    window::run(Launch { first_screen, ..launch }).map(drop)
}

fn edit(level: Option<&Path>) -> Result<(), Failure> {
    if let Some(file) = level.filter(|file| is_pack(&Disk::default(), file)) {
        let first_screen = editor::open_pack(packs::add_to_library(file)?);
        return window::run(Launch { first_screen, ..desktop_launch() }).map(drop);
    }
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

fn generate(game: &str, seed: u64, difficulty: u32) -> Result<(), Failure> {
    let level = registry::generate(game, seed, difficulty, &mut |_| true).ok_or_else(|| {
        format!("no level of difficulty {difficulty} came of seed {seed}; try another seed")
    })?;
    print(level.to_string().trim_end())
}

fn check(names: &[PathBuf]) -> Result<(), Failure> {
    let mut has_errors = false;
    for name in names {
        let checked = if is_pack(&Disk::default(), name) {
            packs::read(name).map(|pack| {
                print_problems(name, &pack_font_warnings(&pack.manifest, missing_glyphs));
                let levels = (1..).zip(&pack.levels);
                let label =
                    |number: usize, level: &str| format!("{}, level {number} ({level})", name.display());
                levels
                    .filter(|(number, it)| {
                        !print_problems(
                            label(*number, &it.name).as_ref(),
                            &problems_with_fonts(&it.level(), missing_glyphs),
                        )
                    })
                    .count()
                    == 0
            })
        } else {
            levels::read(&Disk::default(), name).map(|level| {
                let mut problems = problems_with_fonts(&level, missing_glyphs);
                PictureChecker::default().check(&Disk::default(), &level, Some(name), &mut problems);
                print_problems(name, &problems)
            })
        };
        if checked.inspect_err(|error| print_message(format!("error: {error}"))).unwrap_or(false) {
            print(format!("{}: ok", escape_name(&name.to_string_lossy())))?;
        } else {
            has_errors = true;
        }
    }
    if has_errors { Err(Failure(Vec::new())) } else { Ok(()) }
}

/// Prints a level's problems, and says whether it can be played.
fn print_problems(name: &Path, problems: &Problems) -> bool {
    for problem in &problems.0 {
        let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
        print_message(format!("{severity}: {}", FileError::new(name, problem)));
    }
    !problems.has_errors()
}
