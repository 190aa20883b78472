//! The time to start and the memory taken, beside an empty Fyrox window's.

use std::{
    env, fs,
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
    time::Instant,
    vec,
};

use fairground::window;
use fairground_app::{
    Launch,
    context::{Context, Screen, Transition},
    screens,
};
use fairground_game::desktop_launch;
use fairground_rules::{TICK_SECONDS, TICKS_PER_SECOND, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;

use crate::{Result, empty_window, kibibytes, parse_metric};

/// A process can open only one window, so each is opened by a copy of this program with this variable set.
pub const CHILD_VARIABLE: &str = "FAIRGROUND_BENCH_FOOTPRINT";
const STARTS: usize = 7;
/// A round plays every shipped level for up to this long, which comes to about an hour.
const LEVEL_TICKS: u32 = 50 * TICKS_PER_SECOND;
/// Only the seeds differ, so a later round can need more memory only for what an earlier one has left behind.
const ROUNDS: u64 = 3;
const TICKS_PER_FRAME: u32 = 6;

pub fn run(_: &str) -> Result<()> {
    println!("\nBeside an empty Fyrox window\n{:36} {:>8} {:>11} {:>6}", "", "empty", "Fairground", "ratio");
    let row = |name: &str, empty: f64, ours: f64| {
        println!("{name:36} {empty:>8.0} {ours:>11.0} {:>6.2}", ours / empty)
    };
    let mut starts: [Vec<f64>; 2] = Default::default();
    for _ in 0..STARTS {
        for (case, times) in ["empty", "menu"].into_iter().zip(&mut starts) {
            times.push(watch_child(case)?.0);
        }
    }
    let [empty, menu] = starts.map(|mut times| *times.select_nth_unstable_by(STARTS / 2, f64::total_cmp).1);
    row("Start to the first frame, ms", empty, menu);

    let mebibytes =
        |output: &[u8], name: &str| parse_metric(output, name).map(|kibibytes| kibibytes / 1024.0);
    let (empty, all_levels) = (watch_child("empty")?.1, watch_child("all-levels")?.1);
    let (empty, empty_own) = (mebibytes(&empty, "peak")?, mebibytes(&empty, "own")?);
    for round in 1..=ROUNDS {
        let minutes = parse_metric(&all_levels, &format!("minutes{round}"))?;
        row(
            &format!("Peak up to minute {minutes:.0}, MiB"),
            empty,
            mebibytes(&all_levels, &format!("peak{round}"))?,
        );
        row("  then, the heap and textures, MiB", empty_own, mebibytes(&all_levels, &format!("own{round}"))?);
    }
    Ok(())
}

/// The milliseconds until a case's first line, and all that it prints.
fn watch_child(case: &str) -> Result<(f64, Vec<u8>)> {
    let (folder, start) = (tempfile::tempdir()?, Instant::now());
    let mut command = Command::new(env::current_exe()?);
    command.env(CHILD_VARIABLE, case).env("FAIRGROUND_HOME", folder.path()).current_dir(folder.path());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (mut lines, mut output) = (BufReader::new(child.stdout.take().ok_or("no output")?), Vec::new());
    lines.read_until(b'\n', &mut output)?;
    let milliseconds = 1e3 * start.elapsed().as_secs_f64();
    lines.read_to_end(&mut output)?;
    child.wait()?;
    Ok((milliseconds, output))
}

pub fn run_child(case: &str) -> Result<()> {
    if case == "empty" {
        return empty_window::open();
    }
    let rounds = if case == "all-levels" { 1..=ROUNDS } else { 0..=0 };
    let steps = Vec::from_iter(rounds.flat_map(|round| {
        let levels = BuiltIn::all().filter(move |_| round > 0);
        let turns = levels.flat_map(move |level| [Step::Level(level, round), Step::Menu]);
        turns.chain([Step::Count(round)])
    }));
    let first_screen = fairground_app::context::screen_factory(move |context| ScreenSequence {
        screen: screens::menu()(context),
        frames_left: 1,
        steps: steps.into_iter(),
        ticks: 0,
    });
    window::run(Launch { first_screen, is_timed: true, ..desktop_launch() })
        .map_err(|failure| failure.0.join("\n"))?;
    Ok(())
}

/// Prints the most memory that has been resident since this was last called, and what no file backs now.
pub fn print_memory(suffix: &str) {
    const FORGET_THE_PEAK: &str = "5";
    let peak =
        kibibytes("VmHWM:").ok().filter(|_| fs::write("/proc/self/clear_refs", FORGET_THE_PEAK).is_ok());
    println!(
        "peak{suffix}={} own{suffix}={}",
        peak.unwrap_or(f64::NAN),
        kibibytes("RssAnon:").unwrap_or(f64::NAN)
    );
}

enum Step {
    /// One frame of it.
    Menu,
    /// A bot's play, on a seed.
    Level(BuiltIn, u64),
    /// The figures of a round.
    Count(u64),
}

struct ScreenSequence {
    screen: Box<dyn Screen>,
    frames_left: u32,
    steps: vec::IntoIter<Step>,
    ticks: u32,
}

impl Screen for ScreenSequence {
    fn name(&self) -> String {
        "all-levels".to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        while self.frames_left == 0 {
            let Some(step) = self.steps.next() else { return Some(Transition::Quit) };
            self.begin(step, context);
        }
        (self.frames_left, context.ui.delta) = (self.frames_left - 1, TICKS_PER_FRAME as f32 * TICK_SECONDS);
        self.screen.frame(context)
    }
}

impl ScreenSequence {
    fn begin(&mut self, step: Step, context: &mut Context) {
        match step {
            Step::Menu => (self.screen, self.frames_left) = (screens::menu()(context), 1),
            Step::Level(level, seed) => {
                let session = registry::play_bot(&level.load(), seed, Skill::EXPERT, LEVEL_TICKS);
                self.screen = screens::watch(session.replay(), false)(context);
                self.frames_left = session.ticks().div_ceil(TICKS_PER_FRAME);
                self.ticks += session.ticks();
            }
            Step::Count(round) => {
                println!("minutes{round}={}", self.ticks as f32 * TICK_SECONDS / 60.0);
                print_memory(&round.to_string());
            }
        }
    }
}
