//! What the editor does behind its frames: running the ghost again, and proving.

use std::{
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use fairground_app::{editor, editor::ScriptStep, jobs::prove_within};
use fairground_platform::desktop::SystemClock;
use fairground_rules::{
    Level, Playable, TICK_SECONDS, TICKS_PER_SECOND,
    level::{Declaration, medals::TARGET_SCORE},
    registry,
    session::InputLog,
    solver::bot::Skill,
};
use fairground_storage::BuiltIn;

use crate::{
    Result,
    editor::{frames_of, measure},
    large_levels, median_seconds, parse_metric, typical_frames,
};

/// As [`crate::editor::CHILD_VARIABLE`], for a level that is edited now and then.
pub const CHILD_VARIABLE: &str = "FAIRGROUND_BENCH_PROVING";
const MINUTE_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// Frames after a stroke, in which it is saved aside, and after its undoing, in which the search begins again.
const IDLE_FRAMES: [usize; 2] = [100, 500];
const STROKES: usize = 3;
/// A search that lasts this long outlasts the idle frames.
const LONG_SEARCH: Duration = Duration::from_secs(5);
/// Target scores that are reached at once, and never.
const TARGETS: [u32; 2] = [1, 1_000_000_000];

pub fn run(only: &str) -> Result<()> {
    let mut action_games = registry::all().filter(|game| game.list.is_none() && game.id.starts_with(only));
    println!(
        "\nA ghost run again after an edit: checking, starting and tracing, on each game's slowest level"
    );
    println!("{:36} {:>15} {:>8} {:>12}", "level", "seconds of play", "ms", "ms a minute");
    for game in action_games.clone() {
        let shipped = BuiltIn::of_game(game.id).map(|level| Rerun::of(level.id, &level.load()));
        let slowest = shipped.max_by(|a, b| a.a_minute().total_cmp(&b.a_minute()));
        let large = large_levels::levels(game.id)?.into_iter().map(|(id, level)| Rerun::of(id, &level));
        for rerun @ Rerun { id, ticks, ms } in slowest.into_iter().chain(large) {
            println!("{id:36} {:>15.1} {ms:>8.2} {:>12.2}", ticks as f32 * TICK_SECONDS, rerun.a_minute());
        }
    }
    println!(
        "\nMilliseconds for a frame of the editor, with edits and autosave, in the games whose levels can keep the prover busy"
    );
    println!(
        "{:14} {:8} {:>7} {:>7} {:>9} {:>10}",
        "game", "prover", "median", "99th", "÷ median", "worst run"
    );
    action_games.try_for_each(print_frames)
}

pub fn run_child(file: &Path) -> Result<()> {
    let [saving, proving] = IDLE_FRAMES.map(|frames| vec![ScriptStep::Rest; frames]);
    let script = [vec![ScriptStep::Stroke], saving, vec![ScriptStep::Undo], proving].concat();
    let mut times = frames_of(file, script.repeat(STROKES))?;
    times.sort_by(f32::total_cmp);
    println!("median={} p99={}", 1000.0 * times[times.len() / 2], 1000.0 * times[times.len() * 99 / 100]);
    Ok(())
}

/// Up to a minute of a bot's play, and what it takes to run again.
#[derive(Clone, Copy)]
struct Rerun {
    id: &'static str,
    ticks: u32,
    ms: f64,
}

impl Rerun {
    fn of(id: &'static str, level: &Playable) -> Self {
        let inputs = InputLog::from(&registry::play_bot(level, 1, Skill::EXPERT, MINUTE_TICKS));
        let seconds = median_seconds(|| {
            let start = Instant::now();
            black_box(editor::rerun(level, &inputs));
            start.elapsed()
        });
        Self { id, ticks: inputs.ticks(), ms: 1000.0 * seconds }
    }

    fn a_minute(self) -> f64 {
        self.ms * f64::from(MINUTE_TICKS) / f64::from(self.ticks)
    }
}

fn print_frames(game: &Declaration) -> Result<()> {
    let first = BuiltIn::of_game(game.id).next().ok_or("a game has no level")?.load();
    let [idle, busy] = TARGETS.map(|target| {
        let mut level = Level::clone(&first);
        level.settings.set(&TARGET_SCORE, target);
        level
    });
    let start = Instant::now();
    prove_within(&registry::playable(busy.clone())?, 1, LONG_SEARCH, &SystemClock, |_| true);
    if start.elapsed() < LONG_SEARCH {
        return Ok(());
    }
    for (prover, level) in [("idle", idle), ("busy", busy)] {
        let ([median, slow], worst) = typical_frames(|| {
            let output = measure(&level, CHILD_VARIABLE)?;
            Ok([parse_metric(&output, "median")?, parse_metric(&output, "p99")?])
        })?;
        println!("{:14} {prover:8} {median:>7.2} {slow:>7.2} {:>9.2} {worst:>10.2}", game.id, slow / median);
    }
    Ok(())
}
