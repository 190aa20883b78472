//! One level of the audit of traps: it is made, reviewed, and what the review reports is put to the test.

pub mod escape;
mod planting;

use std::cell::Cell;

use fairground_rules::{
    Playable, registry,
    rng::Rng,
    solver::{
        prover::SearchResult,
        review::{ReviewStep, Trap},
    },
};

use super::edits;

/// One level in so many gets a trap.
const LEVELS_A_TRAP: u64 = 3;
/// A level that is not won within this many ticks is drawn again.
const MOST_TICKS: u64 = 300_000;
const MOST_DRAWS: usize = 100;

pub struct Audit {
    pub level: Playable,
    /// The kind of trap that was planted, if any, and whether it was found.
    pub planted: Option<(&'static str, bool)>,
    /// The random edits make traps of their own.
    pub reported: usize,
}

/// Fails if a reported trap is none.
pub fn audit(originals: &[Playable], seed: u64, escape_ticks: u32) -> Result<Audit, String> {
    let mut rng = Rng::new(seed);
    let draw = |_| {
        let (level, _) = edits::edited(originals, rng.below(1 << 31) as u64)?;
        let proof = win(&level)?;
        if !seed.is_multiple_of(LEVELS_A_TRAP) {
            return Some((level, proof, None));
        }
        let (level, planted) = planting::plant(&proof.run?, (seed / LEVELS_A_TRAP) as usize, &mut rng)?;
        Some((level.clone(), win(&level)?, Some(planted)))
    };
    let (level, proof, planted) =
        (0..MOST_DRAWS).find_map(draw).ok_or("no level that is drawn can be won")?;
    let traps = traps(&level, &proof);
    for trap in &traps {
        let mut session = trap.run.start(&level);
        while let Some(input) = trap.run.next_input(&session) {
            session.tick(input);
        }
        if let Some(way) = escape::way_out(&session, escape_ticks, &mut rng) {
            return Err(format!("{}, but random play {way}", trap.reason));
        }
    }
    let planted = planted.map(|(kind, area)| (kind, traps.iter().any(|trap| area.contains(trap.at))));
    Ok(Audit { level, planted, reported: traps.len() })
}

fn win(level: &Playable) -> Option<SearchResult> {
    let proof = registry::prove(level, 1, &mut |progress| progress.ticks < MOST_TICKS);
    proof.win_in_one_run().is_some().then_some(proof)
}

/// Reviews a level as far as its traps.
fn traps(level: &Playable, proof: &SearchResult) -> Vec<Trap> {
    let step: Cell<ReviewStep> = Cell::default();
    registry::review(level, proof, &mut |_| step.get() == ReviewStep::Traps, &mut |review| {
        step.set(review.step)
    })
    .traps
}
