//! Measures the search for traps on random edits of the platformer levels given, and tries to escape from each trap.
#![allow(clippy::disallowed_methods, reason = "a developer's tool, which reads level files")]

#[path = "../edited_levels/edits/mod.rs"]
mod edits;
mod trap_audit;

use std::{collections::BTreeMap, env, error::Error, fs};

use fairground_rules::{Level, Playable, registry};

const USAGE: &str = "usage: planted_traps FIRST_SEED COUNT LEVEL_FILE...; with EDITED_TO=FOLDER, levels with a missed trap are kept there";
/// The ticks of random play from each trap.
const ESCAPE_TICKS: u32 = 200_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [first, count, paths @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (first, count): (u64, u64) = (first.parse()?, count.parse()?);
    let read = |path: &String| Ok(registry::playable(Level::parse(&fs::read_to_string(path)?)?)?);
    let originals: Vec<Playable> = paths.iter().map(read).collect::<Result<_, Box<dyn Error>>>()?;

    // For each kind, how many were found, and how many planted.
    let (mut kinds, mut reported): (BTreeMap<&str, (u32, u32)>, usize) = Default::default();
    for seed in first..first + count {
        let audit = trap_audit::audit(&originals, seed, ESCAPE_TICKS)
            .map_err(|fault| format!("seed {seed}: {fault}"))?;
        println!("{seed} {}: {} traps, planted {:?}", audit.level.name, audit.reported, audit.planted);
        reported += audit.reported;
        if let Some((kind, is_found)) = audit.planted {
            let (found, planted) = kinds.entry(kind).or_default();
            (*found, *planted) = (*found + u32::from(is_found), *planted + 1);
            if let (false, Ok(folder)) = (is_found, env::var("EDITED_TO")) {
                fs::write(format!("{folder}/trap-{seed}.ron"), audit.level.to_string())?;
            }
        }
    }
    kinds.iter().for_each(|(kind, (found, planted))| println!("{kind}: {found} of {planted}"));
    let (found, planted) = kinds.values().fold((0, 0), |sums, kind| (sums.0 + kind.0, sums.1 + kind.1));
    println!("{found} of {planted} planted traps are found. None of the {reported} reported has a way out.");
    Ok(())
}
