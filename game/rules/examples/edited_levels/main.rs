//! Measures the prover on random edits of the level files given, and checks each verdict.
#![allow(clippy::disallowed_methods, reason = "a developer's tool, which reads level files")]
#![expect(clippy::disallowed_types, reason = "it says how long the searches took")]

mod cross_check;
mod edits;

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use fairground_rules::{Level, Playable, registry, solver::prover::Verdict};

const USAGE: &str = "usage: edited_levels FIRST_SEED COUNT LEVEL_FILE...; with EDITED_TO=FOLDER, undecided levels are kept there";
/// A few seconds' work, counted so that the verdicts are the same on every machine.
const MOST_TICKS: u64 = 5_000_000;
const RANDOM_RUNS: u64 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [first, count, paths @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (first, count): (u64, u64) = (first.parse()?, count.parse()?);
    if count == 0 || paths.is_empty() {
        return Err(USAGE.into());
    }
    let read = |path: &String| Ok(registry::playable(Level::parse(&fs::read_to_string(path)?)?)?);
    let originals: Vec<Playable> = paths.iter().map(read).collect::<Result<_, Box<dyn Error>>>()?;

    let mut results: Vec<(Verdict, Duration)> = Vec::new();
    let (mut random_wins, mut bot_wins) = (0, 0);
    for seed in first..first + count {
        let (level, edits) = edits::edited(&originals, seed).ok_or("that game has no edits")?;
        let began = Instant::now();
        let result = registry::prove(&level, 1, &mut |progress| progress.ticks < MOST_TICKS);
        results.push((result.verdict, began.elapsed()));
        println!("{seed} {} ({}): {}: {}", level.name, edits.join(", "), result.verdict, result.reason);
        if let Some(fault) = cross_check::fault(&level, &result, RANDOM_RUNS) {
            return Err(format!("seed {seed} is called {}, but {fault}", result.verdict).into());
        }
        if let (Verdict::Undecided, Ok(folder)) = (result.verdict, env::var("EDITED_TO")) {
            fs::write(format!("{folder}/{}-{seed}.ron", level.game), level.to_string())?;
        }
        if result.verdict != Verdict::Unbeatable {
            random_wins += u32::from(cross_check::random_play_wins(&level, RANDOM_RUNS));
            bot_wins += u32::from(cross_check::bot_wins(&level));
        }
    }
    for verdict in [Verdict::Beatable, Verdict::Unbeatable, Verdict::Undecided] {
        report(verdict, &results);
    }
    println!(
        "Every proof replays to a win. Random play wins {random_wins} and the bot {bot_wins}; none is unbeatable."
    );
    Ok(())
}

fn report(verdict: Verdict, results: &[(Verdict, Duration)]) {
    let mut times: Vec<Duration> =
        results.iter().filter(|result| result.0 == verdict).map(|result| result.1).collect();
    times.sort_unstable();
    print!("{verdict}: {} ({:.1}%)", times.len(), 100.0 * times.len() as f32 / results.len() as f32);
    if let Some(longest) = times.last() {
        print!(", median {:.0?}, longest {longest:.0?}", times[times.len() / 2]);
    }
    println!();
}
