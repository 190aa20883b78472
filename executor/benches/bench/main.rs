//! `./run bench [SECTION] [GAME]`. Timings are noisy, so each stands beside what it is to be compared with.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it measures real time and real files"
)]

mod editor;
mod empty_window;
mod files;
mod frames;
mod ghost;
mod idle_cpu;
mod large_levels;
#[path = "../../../game/rules/tests/rules/linear_scan.rs"]
mod linear_scan;
mod luxor_tick;
mod prove;
mod review;
mod rewind;
mod rules;
mod size_limits;
mod sprites;
mod startup_and_memory;
#[path = "../../../game/import/tests/import/xlsx_builder.rs"]
mod xlsx;

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// It takes the start of the ids of the levels to measure.
type Section = fn(&str) -> Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("sprites", sprites::run),
    ("frames", frames::run),
    ("footprint", startup_and_memory::run),
    ("resting", idle_cpu::run),
    ("rules", rules::run),
    ("rewind", rewind::run),
    ("prove", prove::run),
    ("review", review::run),
    ("editor", editor::run),
    ("ghost", ghost::run),
    ("limits", size_limits::run),
    ("files", files::run),
    ("luxor-tick", luxor_tick::run),
];

fn main() -> Result<()> {
    if let Ok(count) = env::var(sprites::CHILD_VARIABLE) {
        return sprites::draw(count.parse()?);
    }
    if let Some(file) = env::var_os(editor::CHILD_VARIABLE) {
        return editor::run_child(file.as_ref());
    }
    if let Ok(case) = env::var(files::CHILD_VARIABLE) {
        return files::run_child(&case);
    }
    if let Some(file) = env::var_os(ghost::CHILD_VARIABLE) {
        return ghost::run_child(file.as_ref());
    }
    if let Some(file) = env::var_os(review::CHILD_VARIABLE) {
        return review::run_child(file.as_ref());
    }
    if let Ok(case) = env::var(startup_and_memory::CHILD_VARIABLE) {
        return startup_and_memory::run_child(&case);
    }
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let (wanted, game) = (words.first(), words.get(1).map_or("", String::as_str));
    let mut sections =
        SECTIONS.iter().filter(|(name, _)| wanted.is_none_or(|wanted| wanted == name)).peekable();
    sections.peek().ok_or(format!(
        "the sections are {}",
        Vec::from_iter(SECTIONS.iter().map(|&(name, _)| name)).join(", ")
    ))?;
    sections.try_for_each(|(_, run)| run(game))
}

/// The median of the seconds that `timed` reports, over as many calls as fit in a fifth of a second.
fn median_seconds(mut timed: impl FnMut() -> Duration) -> f64 {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 5 || start.elapsed() < Duration::from_millis(200) {
        times.push(timed());
    }
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

/// Of several runs, each giving its median frame and its 99th percentile: the run with the middle ratio of the
/// two, and the worst ratio. The scheduler alone can slow a part of any one run by half.
fn typical_frames(mut run: impl FnMut() -> Result<[f64; 2]>) -> Result<([f64; 2], f64)> {
    const RUNS: usize = 5;
    let ratio = |[median, slow]: [f64; 2]| slow / median;
    let mut runs = (0..RUNS).map(|_| run()).collect::<Result<Vec<[f64; 2]>>>()?;
    runs.sort_by(|&a, &b| ratio(a).total_cmp(&ratio(b)));
    Ok((runs[RUNS / 2], ratio(runs[RUNS - 1])))
}

/// One of this process's figures of memory.
fn kibibytes(field: &str) -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    Ok(status.split_whitespace().skip_while(|&word| word != field).nth(1).ok_or("no such field")?.parse()?)
}

/// The number after `name=` in a program's output.
fn parse_metric(output: &[u8], name: &str) -> Result<f64> {
    let text = String::from_utf8_lossy(output);
    let value = text.split_whitespace().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    Ok(value.ok_or_else(|| format!("no {name} in {text:?}"))?.parse()?)
}
