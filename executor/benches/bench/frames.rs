//! Real levels in the real program, by `--timedemo`.

use std::{fs, process::Command};

use fairground_rules::{Playable, TICKS_PER_SECOND, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;

use crate::{Result, large_levels, parse_metric, sprites, typical_frames};

/// Every level is sampled for this long, to find its game's busiest,
const SAMPLE_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// which is then measured for this long.
const TICKS: u32 = 40 * TICKS_PER_SECOND;

/// Each game's busiest level, and its large one.
pub fn run(only: &str) -> Result<()> {
    let love = sprites::in_love("1000")?.unwrap_or(f64::NAN);
    println!("\nMilliseconds a frame as a bot plays. LÖVE's frame of 1,000 sprites takes {love:.2}");
    println!(
        "{:36} {:>7} {:>7} {:>7} {:>9} {:>10}",
        "level", "median", "÷ LÖVE", "99th", "÷ median", "worst run"
    );
    let mut levels: Vec<(&str, Playable)> = Vec::new();
    for game in registry::all() {
        let shipped = BuiltIn::of_game(game.id).filter(|level| level.id.starts_with(only));
        let sampled = shipped.map(|level| Ok((timedemo(&level.load(), SAMPLE_TICKS)?[0], level)));
        let busiest =
            sampled.collect::<Result<Vec<(f64, BuiltIn)>>>()?.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        levels.extend(busiest.map(|(_, level)| (level.id, level.load())));
    }
    for (id, level) in levels {
        let (typical, worst) = typical_frames(|| timedemo(&level, TICKS))?;
        println!("{} {worst:>10.2}", row(id, typical, love));
    }
    for (id, level) in large_levels::levels(only)? {
        println!("{}", row(id, timedemo(&level, TICKS)?, love));
    }
    Ok(())
}

fn row(id: &str, [median, slow]: [f64; 2], love: f64) -> String {
    format!("{id:36} {median:>7.2} {:>7.2} {slow:>7.2} {:>9.2}", median / love, slow / median)
}

/// The median frame and the 99th percentile.
fn timedemo(level: &Playable, max_ticks: u32) -> Result<[f64; 2]> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("bench.replay");
    fs::write(&file, registry::play_bot(level, 1, Skill::EXPERT, max_ticks).replay().to_string())?;
    let mut program = Command::new(env!("CARGO_BIN_EXE_fairground"));
    program.arg("replay").arg(&file).args(["--watch", "--timedemo"]).env("FAIRGROUND_HOME", folder.path());
    let output = program.output()?.stdout;
    Ok([parse_metric(&output, "median_ms")?, parse_metric(&output, "p99_ms")?])
}
