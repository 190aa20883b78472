//! How long a proof takes, against how long the run that it finds would take to play.

use std::time::{Duration, Instant};

use fairground_app::jobs::prove_within;
use fairground_platform::desktop::SystemClock;
use fairground_rules::{TICK_SECONDS, registry, solver::prover::Verdict};
use fairground_storage::BuiltIn;

use crate::Result;

const SEEDS: u64 = 5;
const LIMIT: Duration = Duration::from_secs(8);

pub fn run(only: &str) -> Result<()> {
    println!("\nProving each shipped level on {SEEDS} seeds");
    println!(
        "{:16} {:>7} {:>10} {:>10} {:>16} {:>15}",
        "game", "proofs", "median ms", "worst ms", "median % of play", "worst % of play"
    );
    for game in registry::all() {
        let levels = BuiltIn::of_game(game.id).filter(|level| level.id.starts_with(only));
        let proofs = levels.flat_map(|level| (0..SEEDS).map(move |seed| measure(level, seed)));
        let (times, shares): (Vec<f32>, Vec<f32>) = proofs.collect::<Result<_>>()?;
        let count = times.len();
        if let (Some([median, worst]), Some([median_share, worst_share])) = (spread(times), spread(shares)) {
            println!(
                "{:16} {count:>7} {median:>10.2} {worst:>10.1} {median_share:>16.3} {worst_share:>15.3}",
                game.id
            );
        }
    }
    Ok(())
}

/// The milliseconds that a proof takes, and the percentage of its playing time that this is.
fn measure(level: BuiltIn, seed: u64) -> Result<(f32, f32)> {
    let (playable, start) = (level.load(), Instant::now());
    let result = prove_within(&playable, seed, LIMIT, &SystemClock, |_| true);
    let seconds = start.elapsed().as_secs_f32();
    let win = result.run.filter(|_| result.verdict == Verdict::Beatable);
    let win = win.ok_or_else(|| format!("{}, seed {seed}: {}", level.id, result.reason))?;
    Ok((1_000.0 * seconds, 100.0 * seconds / (win.outcome().ticks as f32 * TICK_SECONDS)))
}

/// The median and the greatest.
pub fn spread(mut figures: Vec<f32>) -> Option<[f32; 2]> {
    figures.sort_by(f32::total_cmp);
    Some([*figures.get(figures.len() / 2)?, *figures.last()?])
}
