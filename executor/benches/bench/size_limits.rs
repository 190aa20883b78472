//! The real program on levels at the size limits: a frame of play, and the way from the editor to test play.
//!
//! With `FAIRGROUND_BASELINE` naming another build of the program, that one is measured too.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    io::{self, BufRead, BufReader, Lines, PipeReader, Write},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use fairground_rules::{limits, rng::Rng};
use tempfile::TempDir;

use crate::Result;

const TRACKS: usize = 3_000;
const TIMED_FRAMES: u32 = 30;
/// Long enough for the editor to check a level after it has opened.
const SETTLING: Duration = Duration::from_secs(2);

/// Seconds on the clock, and of the processor.
type Cost = [f64; 2];
/// It takes a program and a level.
type Work = fn(&OsStr, &str) -> Result<Cost>;

pub fn run(only: &str) -> Result<()> {
    let own = OsString::from(env!("CARGO_BIN_EXE_fairground"));
    let programs = [Some(own), env::var_os("FAIRGROUND_BASELINE")];
    println!(
        "\nMilliseconds at the size limits, on the clock and of the processor; then the same for any baseline"
    );
    for (game, contents) in [("bounce", balloons()), ("luxor", tracks()), ("platformer", map())] {
        // Format 1, which every release reads.
        let level = format!("(format: 1, game: {game:?}, name: \"Limit\", {contents})");
        let works: [(&str, Work); 3] =
            [("a frame of play", frame), ("an editor frame", editor_frame), ("Tab to test play", test_play)];
        for (work, measure) in works.into_iter().filter(|_| game.starts_with(only)) {
            print!("{game:12}{work:18}");
            for program in programs.iter().flatten() {
                measure(program, &level)?.iter().for_each(|seconds| print!("{:>10.1}", 1000.0 * seconds));
            }
            println!();
        }
    }
    Ok(())
}

fn frame(program: &OsStr, level: &str) -> Result<Cost> {
    let mut game = SteppedProgram::start(program, "play", level, "/start")?;
    game.press("Return", "/play")?;
    game.step(60)?;
    let cost = game.cost_of(|game| (0..TIMED_FRAMES).try_for_each(|_| game.step(1)))?;
    if !game.screen.ends_with("/play") {
        return Err(format!("the run ended on {} while it was being timed", game.screen).into());
    }
    Ok(cost.map(|seconds| seconds / f64::from(TIMED_FRAMES)))
}

/// Each follows a step of the zoom, so that none is like the one before.
fn editor_frame(program: &OsStr, level: &str) -> Result<Cost> {
    const KEYS: [&str; 4] = ["minus", "plus", "minus", "plus"];
    let mut game = SteppedProgram::start(program, "edit", level, "/editor")?;
    sleep(SETTLING);
    let cost = game.cost_of(|game| KEYS.into_iter().try_for_each(|key| game.press(key, "/editor")))?;
    Ok(cost.map(|seconds| seconds / KEYS.len() as f64))
}

fn test_play(program: &OsStr, level: &str) -> Result<Cost> {
    let mut game = SteppedProgram::start(program, "edit", level, "/editor")?;
    sleep(SETTLING);
    game.step(1)?;
    game.cost_of(|game| game.press("Tab", "/test"))
}

fn balloons() -> String {
    let mut rng = Rng::new(1);
    let mut balloon = |_| {
        let (x, y) = (rng.between(50.0, 1_150.0).round(), rng.between(170.0, 520.0).round());
        format!("(kind: \"balloon\", at: ({x}, {y}), points: [(60, 0)]),")
    };
    format!("pieces: [{}]", String::from_iter((0..limits::PIECES).map(&mut balloon)))
}

fn tracks() -> String {
    let mut rng = Rng::new(1);
    let mut track = |_| {
        let [from, by, to] = [(); 3].map(|()| rng.between(80.0, 560.0).round());
        format!("(points: [(-40, {from}), (600, {by}), (1200, {to})]),")
    };
    let tracks = String::from_iter((0..TRACKS).map(&mut track));
    format!("settings: {{\"spheres\": {}}}, tracks: [{tracks}]", limits::SPHERES)
}

/// Ledges with a carrot on each.
fn map() -> String {
    let (columns, rows) = (limits::GRID_SIDE, limits::GRID_CELLS / limits::GRID_SIDE);
    let symbol = |column: usize, row: usize| match (column, row % 5) {
        (1, _) if row == 3 => 'S',
        _ if (column, row) == (columns - 1, 3) => 'G',
        (_, 4) if column % 9 < 6 => '#',
        (_, 3) if column % 9 == 3 => 'c',
        _ => '.',
    };
    let grid = (0..rows).map(|row| String::from_iter((0..columns).map(|column| symbol(column, row))));
    format!("grid: {:?}", Vec::from_iter(grid))
}

/// A program with a level open, on a clock that moves only when it is told to.
struct SteppedProgram {
    process: Child,
    log: Lines<BufReader<PipeReader>>,
    screen: String,
    _home: TempDir,
}

impl SteppedProgram {
    fn start(program: &OsStr, command: &str, level: &str, first_screen: &str) -> Result<Self> {
        let (home, (log, writer)) = (tempfile::tempdir()?, io::pipe()?);
        let file = home.path().join("limit.ron");
        fs::write(&file, level)?;
        let process = (Command::new(program).arg(command).arg(file))
            .envs([("FAIRGROUND_LOG", "1"), ("FAIRGROUND_STEPPED", "1")])
            .env("FAIRGROUND_HOME", home.path())
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let mut game = Self { process, log: BufReader::new(log).lines(), screen: String::new(), _home: home };
        game.read_log()?;
        let window = ["search", "--sync", "--onlyvisible", "--name", "^Fairground$", "windowfocus", "--sync"];
        Command::new("xdotool").args(window).output()?;
        game.step_until(first_screen)?;
        game.step(12)?;
        Ok(game)
    }

    fn press(&mut self, key: &str, next_screen: &str) -> Result<()> {
        Command::new("xdotool").args(["key", "--delay", "0", key]).output()?;
        self.step(1)?;
        self.step_until(next_screen)
    }

    fn step_until(&mut self, screen: &str) -> Result<()> {
        while !self.screen.ends_with(screen) {
            self.step(1)?;
        }
        Ok(())
    }

    fn step(&mut self, ticks: u32) -> Result<()> {
        writeln!(self.process.stdin.as_mut().ok_or("it has no input")?, "{ticks}")?;
        self.read_log()
    }

    fn read_log(&mut self) -> Result<()> {
        let mut last = String::new();
        while last != "stepped" {
            last = self.log.next().ok_or(format!("the program ended with {last:?}"))??;
            last.split_once(" screen: ")
                .into_iter()
                .for_each(|(_, screen)| screen.clone_into(&mut self.screen));
        }
        Ok(())
    }

    /// In steps of 10 ms, since no finer figure counts the threads that have ended.
    fn processor_seconds(&self) -> Result<f64> {
        let figures = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let user_and_system = figures.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
        user_and_system.map(|hundredths| Ok(hundredths.parse::<f64>()? / 100.0)).sum()
    }

    fn cost_of(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<Cost> {
        let (before, start) = (self.processor_seconds()?, Instant::now());
        work(self)?;
        Ok([start.elapsed().as_secs_f64(), self.processor_seconds()? - before])
    }
}

impl Drop for SteppedProgram {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
