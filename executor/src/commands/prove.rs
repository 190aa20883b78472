//! The commands that let bots play a level: `prove` and `difficulty`.

use std::{path::Path, time::Duration};

use fairground_app::progress::open_entry;
use fairground_platform::desktop::Disk;
use fairground_rules::{
    Playable, Replay, registry,
    session::rating,
    solver::{
        difficulty,
        prover::{KeepGoing, SearchResult, Verdict},
    },
    text::escape_name,
};
use fairground_storage::{
    files,
    packs::{is_pack, playable},
};
use serde::{Deserialize, Serialize};

use super::{output_check, packs};
use crate::{
    Failure,
    arguments::ProveArguments,
    terminal::print,
    time_limit::{Search, TimeLimit},
};

/// Positions that are spelled out, of those that could not be reached.
const PLACES_SHOWN: usize = 3;

pub(super) fn prove(arguments: &ProveArguments) -> Result<(), Failure> {
    let (first_limit, file) = (TimeLimit::starting_now(arguments.seconds), &arguments.level);
    let levels = levels_in(file)?;
    if arguments.out.is_some() && levels.len() > 1 {
        let cause = "`--out` takes one replay, and this pack has several levels; `import` unpacks them";
        return Err(files::FileError::new(file, cause).into());
    }
    Failure::gather(levels.into_iter().map(|(place, level)| match place {
        None => prove_level(level, "", first_limit, arguments),
        Some(place) => {
            prove_level(level, &format!("\t{place}"), TimeLimit::starting_now(arguments.seconds), arguments)
        }
    }))
}

/// The level that a name stands for, or those of a pack, each with its number and name.
pub(super) fn levels_in(file: &Path) -> Result<Vec<(Option<String>, Playable)>, Failure> {
    if !is_pack(&Disk::default(), file) {
        return Ok(vec![(None, open_entry(&Disk::default(), file)?.level)]);
    }
    let pack = packs::read_playable(file)?;
    let levels = (1..).zip(&pack.levels).map(|(number, level)| {
        let place = format!("level {number}, {}", escape_name(&level.name));
        Ok((Some(place), playable(level).map_err(|cause| files::FileError::new(file, cause))?))
    });
    levels.collect()
}

/// Prints the verdict, with `label` after it.
fn prove_level(
    level: Playable,
    label: &str,
    limit: TimeLimit,
    arguments: &ProveArguments,
) -> Result<(), Failure> {
    let disk = Disk::default();
    arguments
        .out
        .iter()
        .try_for_each(|out| output_check::check(&disk, out, &arguments.level, arguments.force))?;
    let min_score = if arguments.medals { rating::top_score(&level) } else { 0 };
    let (line, win) = limit
        .run(ProofSearch { level, seed: arguments.seed, min_score })
        .unwrap_or_else(|| summarise(SearchResult::undecided("the time ran out".to_owned(), None)));
    print(line + label)?;
    let Win(run) = win.ok_or(Failure(Vec::new()))?;
    Ok(arguments.out.iter().try_for_each(|out| files::write_text(&disk, out, &run.to_string()))?)
}

pub(super) fn difficulty(name: &Path, seconds: Duration) -> Result<(), Failure> {
    let limit = TimeLimit::starting_now(seconds);
    let measured = limit.run(DifficultySearch(open_entry(&Disk::default(), name)?.level));
    let too_short = || files::FileError::new(name, "no seed was played in time; give more `--seconds`");
    print(measured.flatten().ok_or_else(too_short)?)
}

#[derive(Serialize, Deserialize)]
struct ProofSearch {
    #[serde(with = "registry::serde_playable")]
    level: Playable,
    seed: u64,
    min_score: u32,
}

#[derive(Serialize, Deserialize)]
struct Win(#[serde(with = "registry::serde_replay")] Replay);

impl Search for ProofSearch {
    const NAME: &'static str = "prove-command";
    type Output = (String, Option<Win>);

    fn run(self, keep_going: KeepGoing) -> Self::Output {
        summarise(registry::prove_score(&self.level, self.seed, self.min_score, keep_going))
    }
}

#[derive(Serialize, Deserialize)]
struct DifficultySearch(#[serde(with = "registry::serde_playable")] Playable);

impl Search for DifficultySearch {
    const NAME: &'static str = "difficulty-command";
    /// What to print, if any seed was played.
    type Output = Option<String>;

    fn run(self, keep_going: KeepGoing) -> Self::Output {
        registry::measure_difficulty(&self.0, difficulty::SEEDS, keep_going)
            .map(|measured| measured.to_string())
    }
}

/// The line to print, and the run if it wins.
fn summarise(result: SearchResult) -> (String, Option<Win>) {
    (verdict_line(&result), result.run.filter(|_| result.verdict == Verdict::Beatable).map(Win))
}

pub(super) fn verdict_line(result: &SearchResult) -> String {
    format!("{} ({}){}", result.verdict, result.reason, unreached(result))
}

fn unreached(result: &SearchResult) -> String {
    let count = result.unreached.len();
    let shown = result.unreached.iter().take(PLACES_SHOWN);
    let places: Vec<String> = shown.map(|at| format!("({:.0}, {:.0})", at.x, at.y)).collect();
    let more = if count > PLACES_SHOWN { ", ..." } else { "" };
    match count {
        0 => String::new(),
        _ => format!("; {count} to collect not reached, at {}{more}", places.join(", ")),
    }
}
