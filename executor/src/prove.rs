//! The commands that set bots to work on a level: `prove` and `difficulty`.

use std::{path::Path, time::Duration};

use fairground_app::progress::open_entry;
use fairground_platform::desktop::Disk;
use fairground_rules::{
    registry,
    session::rating,
    solver::{
        difficulty,
        prover::{SearchResult, Verdict},
    },
};
use fairground_storage::files;

use crate::{Failure, allowance::Allowance, arguments::Proof, commands::check_replay_file, terminal::print};

/// Places that are spelled out, of those that could not be reached.
const PLACES_SHOWN: usize = 3;

pub(crate) fn prove(proof: &Proof) -> Result<(), Failure> {
    let allowance = Allowance::starting_now(proof.seconds);
    let (level, seed) = (open_entry(&Disk::default(), &proof.level)?.level, proof.seed);
    proof.out.iter().try_for_each(|out| check_replay_file(out, &proof.level, proof.force))?;
    let least_score = if proof.medals { rating::top_score(&level) } else { 0 };
    let finding =
        allowance.spend(move |keep_going| registry::prove_score(&level, seed, least_score, keep_going));
    let finding = finding.unwrap_or_else(|| SearchResult::undecided("the time ran out".to_owned(), None));
    print(format!("{} ({}){}", finding.verdict, finding.reason, unreached(&finding)))?;
    match (finding.verdict, &proof.out, finding.run) {
        (Verdict::Beatable, Some(out), Some(run)) => {
            Ok(files::write_text(&Disk::default(), out, &run.to_string())?)
        }
        (Verdict::Beatable, ..) => Ok(()),
        _ => Err(Failure(Vec::new())),
    }
}

pub(crate) fn difficulty(name: &Path, limit: Duration) -> Result<(), Failure> {
    let allowance = Allowance::starting_now(limit);
    let level = open_entry(&Disk::default(), name)?.level;
    let measured = allowance
        .spend(move |keep_going| registry::measure_difficulty(&level, difficulty::SEEDS, keep_going));
    let too_short = || files::FileError::new(name, "no seed was played in time; give more `--seconds`");
    print(measured.flatten().ok_or_else(too_short)?)
}

fn unreached(finding: &SearchResult) -> String {
    let count = finding.unreached.len();
    let shown = finding.unreached.iter().take(PLACES_SHOWN);
    let places: Vec<String> = shown.map(|at| format!("({:.0}, {:.0})", at.x, at.y)).collect();
    let more = if count > PLACES_SHOWN { ", ..." } else { "" };
    match count {
        0 => String::new(),
        _ => format!("; {count} to collect not reached, at {}{more}", places.join(", ")),
    }
}
