//! How long the whole review of a level takes, and what it costs the editor's frames.

use std::{path::Path, time::Instant};

use fairground_app::editor::ScriptStep;
use fairground_rules::{registry, solver::review::ReviewStep};
use fairground_storage::BuiltIn;

use crate::{
    Result,
    editor::{frames_of, measure},
    parse_metric,
    prove::spread,
};

/// As [`crate::editor::CHILD_VARIABLE`], for a level that is left to be reviewed.
pub const CHILD_VARIABLE: &str = "FAIRGROUND_BENCH_REVIEW";
/// So many frames are timed once the review is over.
const FRAMES_AT_REST: usize = 200;
/// A shorter review is over before enough frames have been drawn.
const LEAST_SECONDS: f32 = 0.5;

pub fn run(only: &str) -> Result<()> {
    println!(
        "\nThe verdict and the whole review of each shipped level, and the editor's median frame on the slowest"
    );
    println!(
        "{:16} {:>7} {:>9} {:>8} {:>13} {:>11} {:>7}",
        "game", "levels", "median s", "worst s", "reviewing ms", "at rest ms", "ratio"
    );
    let mut all: Vec<f32> = Vec::new();
    for game in registry::all() {
        let levels: Vec<BuiltIn> = BuiltIn::of_game(game.id).filter(|it| it.id.starts_with(only)).collect();
        let times: Vec<f32> = levels.iter().map(|&level| seconds(level)).collect();
        let Some([median, worst]) = spread(times.clone()) else { continue };
        print!("{:16} {:>7} {median:>9.2} {worst:>8.2}", game.id, levels.len());
        if let Some(slowest) = times.iter().position(|&time| time == worst && time >= LEAST_SECONDS) {
            let output = measure(&levels[slowest].load(), CHILD_VARIABLE)?;
            let (busy, idle) = (parse_metric(&output, "reviewing")?, parse_metric(&output, "resting")?);
            print!(" {busy:>13.2} {idle:>11.2} {:>7.2}", busy / idle);
        }
        println!();
        all.extend(times);
    }
    let count = all.len();
    spread(all).inspect(|[median, worst]| println!("{:16} {count:>7} {median:>9.2} {worst:>8.2}", "all"));
    Ok(())
}

pub fn run_child(file: &Path) -> Result<()> {
    let script = [vec![ScriptStep::AwaitReview(ReviewStep::Done)], vec![ScriptStep::Rest; FRAMES_AT_REST]];
    let mut busy = frames_of(file, script.concat())?;
    let idle = busy.split_off(busy.len().saturating_sub(FRAMES_AT_REST));
    // The first of them fall in the pauses before the search and the review.
    let busy = busy.split_off(busy.len() / 2);
    for (name, frames) in [("reviewing", busy), ("resting", idle)] {
        println!("{name}={}", 1000.0 * spread(frames).ok_or("no frame was drawn")?[0]);
    }
    Ok(())
}

fn seconds(level: BuiltIn) -> f32 {
    let (level, start) = (level.load(), Instant::now());
    let proof = registry::prove(&level, 1, &mut |_| true);
    registry::review(&level, &proof, &mut |_| true, &mut |_| {});
    start.elapsed().as_secs_f32()
}
