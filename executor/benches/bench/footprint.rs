//! The time to start and the memory taken, beside an empty Fyrox window's.

use std::{
    env,
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
    time::Instant,
};

use fairground::window;
use fairground_game::{
    BuiltIn, Context, Launch,
    screens::{self, Screen, Transition},
};
use fairground_rules::{
    TICK_SECONDS, TICKS_PER_SECOND,
    bot::{self, Skill},
    games,
};

use crate::{Result, empty_window, figure, kibibytes};

/// A process can open only one window, so each is opened by a copy of this program with this variable set.
pub const CHILD: &str = "FAIRGROUND_BENCH_FOOTPRINT";
const STARTS: usize = 7;
/// Each game is played for this long, in turn, until an hour has been played.
const TURN_TICKS: u32 = 45 * TICKS_PER_SECOND;
const HOUR_TICKS: u32 = 3_600 * TICKS_PER_SECOND;
const TICKS_A_FRAME: u32 = 5;

pub fn run(_: &str) -> Result<()> {
    println!("\nBeside an empty Fyrox window\n{:36} {:>8} {:>11} {:>6}", "", "empty", "Fairground", "ratio");
    let row = |name: &str, empty: f64, ours: f64| {
        println!("{name:36} {empty:>8.0} {ours:>11.0} {:>6.2}", ours / empty)
    };
    let mut starts: [Vec<f64>; 2] = Default::default();
    for _ in 0..STARTS {
        for (job, times) in ["empty", "menu"].into_iter().zip(&mut starts) {
            times.push(watch_child(job)?.0);
        }
    }
    let [empty, menu] = starts.map(|mut times| *times.select_nth_unstable_by(STARTS / 2, f64::total_cmp).1);
    row("Start to the first frame, ms", empty, menu);

    let mebibytes = |output: &[u8], name: &str| figure(output, name).map(|kibibytes| kibibytes / 1024.0);
    let (empty, hour) = (mebibytes(&watch_child("empty")?.1, "peak")?, watch_child("hour")?.1);
    for (name, key) in [
        ("Peak in the first game, MiB", "first"),
        ("Peak in ten minutes of all, MiB", "early"),
        ("Peak in an hour of all, MiB", "peak"),
    ] {
        row(name, empty, mebibytes(&hour, key)?);
    }
    Ok(())
}

/// The milliseconds until a job's first line, and all that it prints.
fn watch_child(job: &str) -> Result<(f64, Vec<u8>)> {
    let (folder, start) = (tempfile::tempdir()?, Instant::now());
    let mut command = Command::new(env::current_exe()?);
    command.env(CHILD, job).env("FAIRGROUND_HOME", folder.path()).current_dir(folder.path());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (mut lines, mut output) = (BufReader::new(child.stdout.take().ok_or("no output")?), Vec::new());
    lines.read_until(b'\n', &mut output)?;
    let milliseconds = 1e3 * start.elapsed().as_secs_f64();
    lines.read_to_end(&mut output)?;
    child.wait()?;
    Ok((milliseconds, output))
}

pub fn work(job: &str) -> Result<()> {
    if job == "empty" {
        return empty_window::open();
    }
    let ticks = if job == "hour" { HOUR_TICKS } else { 0 };
    let opening = screens::opening(move |context| Tour {
        screen: screens::menu()(context),
        turns: 0,
        left: 1,
        played: 0,
        ticks,
    });
    window::run(Launch { opening, is_timed: true, ..Launch::default() })
        .map_err(|failure| failure.0.join("\n"))?;
    Ok(())
}

pub fn print_peak(name: &str) {
    println!("{name}={}", kibibytes("VmHWM:").unwrap_or(f64::NAN));
}

/// One frame of the menu, and then a bot's play of each game in turn, a further level each time round.
struct Tour {
    screen: Box<dyn Screen>,
    turns: usize,
    /// Frames of this screen.
    left: u32,
    played: u32,
    ticks: u32,
}

impl Screen for Tour {
    fn name(&self) -> String {
        "tour".to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        if self.left == 0 {
            if self.played >= self.ticks {
                print_peak("peak");
                return Some(Transition::Quit);
            }
            self.begin_turn(context);
        }
        (self.left, context.delta) = (self.left - 1, TICKS_A_FRAME as f32 * TICK_SECONDS);
        self.screen.frame(context)
    }
}

impl Tour {
    fn begin_turn(&mut self, context: &mut Context) {
        let levels: Vec<BuiltIn> = BuiltIn::of_game(games::ALL[self.turns % games::ALL.len()].id).collect();
        let level = levels[self.turns / games::ALL.len() % levels.len()].load();
        let session = bot::play(&level, self.turns as u64, Skill::EXPERT, TURN_TICKS);
        if self.turns == 1 {
            print_peak("first");
        }
        if (self.played..self.played + session.ticks()).contains(&(HOUR_TICKS / 6)) {
            print_peak("early");
        }
        (self.turns, self.played) = (self.turns + 1, self.played + session.ticks());
        (self.screen, self.left) =
            (screens::watch(session.replay(), false)(context), session.ticks().div_ceil(TICKS_A_FRAME));
    }
}
