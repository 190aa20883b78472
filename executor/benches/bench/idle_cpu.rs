//! The processor's time that the real program takes when paused or minimised, beside what it takes in play.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::Result;

/// Long enough for a card to come up, and for the game to notice that nobody is there.
const SETTLING: Duration = Duration::from_millis(1_500);
const SAMPLE: Duration = Duration::from_secs(4);

pub fn run(only: &str) -> Result<()> {
    println!(
        "\nPercent of one core\n{:14} {:>8} {:>8} {:>7} {:>10} {:>7}",
        "game", "in play", "paused", "ratio", "minimised", "ratio"
    );
    // Only a window manager can minimise a window.
    let mut manager = Command::new("openbox").stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    sleep(SETTLING);
    let measured =
        ["luxor", "platformer"].into_iter().filter(|game| game.starts_with(only)).try_for_each(measure);
    manager.kill().and_then(|()| manager.wait())?;
    measured
}

fn measure(game: &str) -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut program = Command::new(env!("CARGO_BIN_EXE_fairground"));
    let mut program = program.args(["play", game]).env("FAIRGROUND_HOME", home.path()).spawn()?;
    let after = |action: &str| -> Result<f64> {
        let window =
            ["search", "--sync", "--onlyvisible", "--name", "^Fairground$", "windowactivate", "--sync"];
        Command::new("xdotool").args(window).args(action.split(' ')).output()?;
        sleep(SETTLING);
        let (before, start) = (processor_seconds(&program)?, Instant::now());
        sleep(SAMPLE);
        Ok(100.0 * (processor_seconds(&program)? - before) / start.elapsed().as_secs_f64())
    };
    let shares = ["key --window 0 Return", "key --window 0 Escape", "windowminimize"].map(after);
    program.kill().and_then(|()| program.wait())?;
    let [playing, paused, minimised] = shares;
    let (playing, paused, minimised) = (playing?, paused?, minimised?);
    println!(
        "{game:14} {playing:>8.1} {paused:>8.2} {:>7.3} {minimised:>10.2} {:>7.3}",
        paused / playing,
        minimised / playing
    );
    Ok(())
}

fn processor_seconds(program: &Child) -> Result<f64> {
    let of_thread = |thread: std::io::Result<fs::DirEntry>| -> Result<f64> {
        let counts = fs::read_to_string(thread?.path().join("schedstat"))?;
        Ok(counts.split(' ').next().ok_or("no counts")?.parse::<f64>()? / 1e9)
    };
    fs::read_dir(format!("/proc/{}/task", program.id()))?.map(of_thread).sum()
}
