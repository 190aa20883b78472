//! How much faster than real time a session runs, recording and checksums included.

use std::{hint::black_box, time::Instant};

use fairground_rules::{Input, Playable, TICK_SECONDS, TICKS_PER_SECOND, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;

use crate::{Result, large_levels, median_seconds};

const MAX_TICKS: u32 = 120 * TICKS_PER_SECOND;

pub fn run(only: &str) -> Result<()> {
    println!(
        "\nRules, on a bot's recorded play\n{:36} {:>7} {:>11} {:>12}",
        "level", "ticks", "µs a tick", "× real time"
    );
    let shipped =
        BuiltIn::all().filter(|level| level.id.starts_with(only)).map(|level| (level.id, level.load()));
    for (id, level) in shipped.chain(large_levels::levels(only)?) {
        let (ticks, seconds) = measure(&level);
        println!("{id:36} {ticks:>7} {:>11.2} {:>12.0}", seconds * 1e6, f64::from(TICK_SECONDS) / seconds);
    }
    Ok(())
}

/// The ticks played, and the seconds that each took.
fn measure(level: &Playable) -> (usize, f64) {
    let replay = registry::play_bot(level, 1, Skill::EXPERT, MAX_TICKS).replay();
    let mut session = replay.start();
    let inputs: Vec<Input> =
        std::iter::from_fn(|| replay.next_input(&session).inspect(|&input| session.tick(input))).collect();
    let seconds = median_seconds(|| {
        let mut session = replay.start();
        let start = Instant::now();
        inputs.iter().for_each(|&input| session.tick(input));
        black_box(&session);
        start.elapsed()
    });
    (inputs.len(), seconds / inputs.len() as f64)
}
