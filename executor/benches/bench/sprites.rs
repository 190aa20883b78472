//! A textured backdrop and N moving 16 px sprites, through the game's own drawing path and through LÖVE's.

use std::{env, io::ErrorKind, process::Command};

use fairground::window;
use fairground_app::{Launch, sprite_benchmark};
use fairground_game::desktop_launch;
use fairground_rules::geometry::Rect;
use fairground_ui::{common::art, draw::Sprite};

use crate::{Result, parse_metric};

/// A process can open only one window, so each count runs in a copy of this program with this variable set.
pub const CHILD_VARIABLE: &str = "FAIRGROUND_BENCH_SPRITES";
/// As in `love-sprites/main.lua`.
const WARM_UP_FRAMES: usize = 5;
const SECONDS: f64 = 4.0;

pub fn run(_: &str) -> Result<()> {
    println!(
        "\nMean milliseconds a frame, a backdrop and N sprites\n{:>8} {:>11} {:>8} {:>7}",
        "N", "Fairground", "LÖVE", "ratio"
    );
    for count in ["100", "1000", "10000"] {
        let ours = parse_metric(
            &Command::new(env::current_exe()?).env(CHILD_VARIABLE, count).output()?.stdout,
            "mean_ms",
        )?;
        match in_love(count)? {
            Some(theirs) => println!("{count:>8} {ours:>11.2} {theirs:>8.2} {:>7.2}", ours / theirs),
            None => println!("{count:>8} {ours:>11.2}   skipped: LÖVE is not installed"),
        }
    }
    Ok(())
}

/// LÖVE's milliseconds a frame, if it is installed.
pub fn in_love(count: &str) -> Result<Option<f64>> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/love-sprites");
    let pictures = [("BACKDROP", describe(art::MIDWAY)), ("SPRITE", describe(art::DOT))];
    match Command::new("love").arg(folder).env("N", count).envs(pictures).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        output => parse_metric(&output?.stdout, "mean_ms").map(Some),
    }
}

/// As `main.lua` reads it.
fn describe(sprite: Sprite) -> String {
    let (Rect { min, max }, file) = (sprite.texture_area(), sprite.atlas.asset.path);
    format!("{} {} {} {} {}/../data/{file}", min.x, min.y, max.x, max.y, env!("CARGO_MANIFEST_DIR"))
}

pub fn draw(count: u32) -> Result<()> {
    let launch =
        Launch { first_screen: sprite_benchmark(count, SECONDS), is_timed: true, ..desktop_launch() };
    let frames = window::run(launch).map_err(|failure| failure.0.join("\n"))?;
    let timed = &frames[WARM_UP_FRAMES..];
    println!("mean_ms={}", 1000.0 * timed.iter().sum::<f32>() / timed.len() as f32);
    Ok(())
}
