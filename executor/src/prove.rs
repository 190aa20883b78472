//! The commands that set bots to work on a level: `prove` and `difficulty`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use fairground_game::storage::{files, levels};
use fairground_rules::{
    TICKS_PER_SECOND, difficulty,
    prover::{self, Finding, Patience, Progress, Verdict},
    rating,
};

use crate::{
    Failure,
    arguments::Proof,
    commands::{check_replay_file, print},
};

/// Work is told to stop this long before its time is up, or a tenth of its time if that is less.
const WINDING_UP: Duration = Duration::from_millis(200);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// Goes to the start of a terminal's line, and blanks it.
const CLEAR_LINE: &str = "\r\x1b[K";
/// Places that are spelled out, of those that could not be reached.
const PLACES_SHOWN: usize = 3;

pub(crate) fn prove(proof: &Proof) -> Result<(), Failure> {
    let allowance = Allowance::starting_now(proof.seconds);
    let (level, seed) = (levels::entry(&proof.level)?.level, proof.seed);
    proof.out.iter().try_for_each(|out| check_replay_file(out, &proof.level))?;
    let least_score = if proof.medals { rating::top_score(&level) } else { 0 };
    let finding = allowance.spend(move |patience| prover::prove_score(&level, seed, least_score, patience));
    let finding = finding.unwrap_or_else(|| Finding::undecided("the time ran out".to_owned(), None));
    print(format!("{} ({}){}", finding.verdict, finding.reason, unreached(&finding)))?;
    match (finding.verdict, &proof.out, finding.run) {
        (Verdict::Beatable, Some(out), Some(run)) => Ok(files::write_text(out, &run.to_string())?),
        (Verdict::Beatable, ..) => Ok(()),
        _ => Err(Failure(Vec::new())),
    }
}

pub(crate) fn difficulty(name: &Path, limit: Duration) -> Result<(), Failure> {
    let allowance = Allowance::starting_now(limit);
    let level = levels::entry(name)?.level;
    let measured = allowance.spend(move |patience| difficulty::measure(&level, difficulty::SEEDS, patience));
    let too_short = || format!("{}: no seed was played in time; give more `--seconds`", name.display());
    print(measured.flatten().ok_or_else(too_short)?)
}

fn unreached(finding: &Finding) -> String {
    let count = finding.unreached.len();
    let shown = finding.unreached.iter().take(PLACES_SHOWN);
    let places: Vec<String> = shown.map(|at| format!("({:.0}, {:.0})", at.x, at.y)).collect();
    let more = if count > PLACES_SHOWN { ", ..." } else { "" };
    match count {
        0 => String::new(),
        _ => format!("; {count} to collect not reached, at {}{more}", places.join(", ")),
    }
}

/// The time that a command may take.
#[derive(Clone, Copy)]
struct Allowance {
    start: Instant,
    limit: Duration,
}

impl Allowance {
    fn starting_now(limit: Duration) -> Self {
        Self { start: Instant::now(), limit }
    }

    fn left(self) -> Duration {
        self.limit.saturating_sub(self.start.elapsed())
    }

    /// One step of work on a huge level can outlast the time that is left. So the work has a thread of its own,
    /// and gives nothing if it is late.
    fn spend<T: Send + 'static>(self, work: impl FnOnce(Patience) -> T + Send + 'static) -> Option<T> {
        let (results, result) = mpsc::channel::<T>();
        let (reports, report) = mpsc::sync_channel::<Progress>(1);
        let winding_up = WINDING_UP.min(self.limit / 10);
        thread::spawn(move || {
            results.send(work(&mut |progress| {
                // While the last report has not been shown, there is no need for another.
                reports.try_send(progress).ok();
                self.left() > winding_up
            }))
        });
        let result = loop {
            match result.recv_timeout(PROGRESS_INTERVAL.min(self.left())) {
                Err(RecvTimeoutError::Timeout) if !self.left().is_zero() => {
                    report.try_recv().into_iter().for_each(|progress| show(&self.describe(progress)));
                }
                result => break result.ok(),
            }
        };
        show("");
        result
    }

    fn describe(self, Progress { ticks, best }: Progress) -> String {
        let (seconds, minutes) =
            (self.start.elapsed().as_secs_f32(), ticks / u64::from(60 * TICKS_PER_SECOND));
        format!("{seconds:.1} s: {:.0}% of the way, after {minutes} min of play", (100.0 * best).floor())
    }
}

/// Replaces the line of progress, which only a terminal gets.
fn show(line: &str) {
    let mut messages = io::stderr();
    if messages.is_terminal() {
        // The verdict is worth having even if the terminal has gone.
        write!(messages, "{CLEAR_LINE}{line}").ok();
    }
}
