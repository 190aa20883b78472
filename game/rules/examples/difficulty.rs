//! `fairground difficulty` for many level files at once, and with no engine to build:
//! `difficulty [SEEDS] FILE...`
#![allow(clippy::disallowed_methods, reason = "a developer's tool, which reads level files")]

use std::{env, error::Error, fs};

use fairground_rules::{Level, registry, solver::difficulty};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1).peekable();
    let seeds: Option<u64> = arguments.peek().and_then(|first| first.parse().ok());
    for path in arguments.skip(usize::from(seeds.is_some())) {
        let level = registry::playable(Level::parse(&fs::read_to_string(&path)?)?)?;
        let measured =
            registry::measure_difficulty(&level, seeds.unwrap_or(difficulty::SEEDS), &mut |_| true);
        println!("{path}: {}", measured.ok_or("it takes at least one seed")?);
    }
    Ok(())
}
