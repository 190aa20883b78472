//! `./run bench studio`: the Fyrox editor with the plugin, beside the stock editor with the same settings.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it measures real time and real files"
)]

#[path = "../../../executor/benches/bench/large_levels/platformer.rs"]
mod largest_map;
mod probe;

use std::{env, error::Error, fs, path::Path, process::Command};

use fairground_rules::{Level, geometry::FIELD, level::Track, limits};
use fairground_storage::BuiltIn;
use fyrox::event_loop::EventLoop;
use glam::Vec2;
use tempfile::TempDir;

use probe::{Probe, Work};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Names the work of a child process.
const CHILD_VARIABLE: &str = "FAIRGROUND_BENCH_STUDIO";
const LEVEL_FILE: &str = "level.ron";
const USUAL_RUNS: usize = 3;

/// Milliseconds of the clock and of the processor, over all threads: to the first picture, and then for a frame.
type Figures = [f64; 4];

fn main() -> Result<()> {
    if let Ok(work) = env::var(CHILD_VARIABLE) {
        return run_child(Work::ALL.into_iter().find(|it| format!("{it:?}") == work).ok_or("no such work")?);
    }
    let runs = env::args().find_map(|word| word.parse().ok()).unwrap_or(USUAL_RUNS);
    let built_in = |game: &str| BuiltIn::of_game(game).next().map(|level| Level::clone(&level.load()));
    let cases = [
        ("stock editor, empty 2D scene", Work::Stock, None),
        ("dragging a point, small track", Work::Drag, Some(track_level(2))),
        ("dragging a point, 20,000 points", Work::Drag, Some(track_level(limits::POINTS / 20))),
        ("painting, small map", Work::Paint, built_in("platformer")),
        ("painting, 1,048,576 cells", Work::Paint, Some(largest_map::level())),
    ];
    println!("{:32} {:>9} {:>9} {:>9} {:>9}", "milliseconds", "start", "its CPU", "frame", "its CPU");
    let mut all: Vec<Figures> = Vec::new();
    for (name, work, level) in &cases {
        let figures @ [a, b, c, d] =
            medians((0..runs).map(|_| measure(*work, level.as_ref())).collect::<Result<_>>()?);
        println!("{name:32} {a:9.0} {b:9.0} {c:9.1} {d:9.1}");
        all.push(figures);
    }
    println!("\n{:42} {:>7} {:>7}", "ratios", "clock", "CPU");
    for (name, case, beside, figure) in [
        ("start on a track, beside the stock editor", 1, 0, 0),
        ("start on a map, beside the stock editor", 3, 0, 0),
        ("dragging, beside the stock editor", 1, 0, 2),
        ("painting, beside the stock editor", 3, 0, 2),
        ("dragging at the limit, beside small", 2, 1, 2),
        ("painting at the limit, beside small", 4, 3, 2),
    ] {
        let [clock, processor] = [figure, figure + 1].map(|it| all[case][it] / all[beside][it]);
        println!("{name:42} {clock:7.2} {processor:7.2}");
    }
    Ok(())
}

/// One track that winds down from the middle of the field, in rows of twenty points.
fn track_level(rows: usize) -> Level {
    let point = |index: usize| {
        let (row, step) = (index / 20, (index % 20) as f32);
        Vec2::new(
            if row % 2 == 0 { 40.0 + 60.0 * step } else { 1180.0 - 60.0 * step },
            FIELD.center().y + 90.0 * row as f32,
        )
    };
    let tracks = vec![Track { points: (0..20 * rows).map(point).collect(), spans: Vec::new() }];
    Level { game: "luxor".to_owned(), name: "Winding".to_owned(), tracks, ..Level::default() }
}

fn measure(work: Work, level: Option<&Level>) -> Result<Figures> {
    let folder = TempDir::new()?;
    fs::create_dir(folder.path().join("data"))?;
    level.into_iter().try_for_each(|level| fs::write(folder.path().join(LEVEL_FILE), level.to_string()))?;
    let mut child = Command::new(env::current_exe()?);
    child.env(CHILD_VARIABLE, format!("{work:?}")).env("FAIRGROUND_HOME", folder.path().join("home"));
    let output = child.env("WINIT_X11_SCALE_FACTOR", "1").current_dir(folder.path()).output()?;
    let text = String::from_utf8_lossy(&output.stdout);
    let line = text.lines().find_map(|line| line.strip_prefix(probe::PREFIX));
    let line =
        line.ok_or_else(|| format!("{work:?} gave no figures: {}", String::from_utf8_lossy(&output.stderr)))?;
    let figures: Vec<f64> = line.split_whitespace().map(str::parse).collect::<std::result::Result<_, _>>()?;
    Ok(figures.try_into().map_err(|_| "four figures are expected")?)
}

fn run_child(work: Work) -> Result<()> {
    let probe = Probe::new(work);
    let (mut editor, event_loop) = match work {
        Work::Stock => {
            let event_loop = EventLoop::new()?;
            (fairground_editor::without_plugin()?, event_loop)
        }
        Work::Drag | Work::Paint => fairground_editor::with_plugin(Some(Path::new(LEVEL_FILE)))?,
    };
    editor.add_editor_plugin(probe);
    editor.run(event_loop);
    Ok(())
}

fn medians(mut runs: Vec<Figures>) -> Figures {
    [0, 1, 2, 3].map(|figure| {
        runs.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        runs.get(runs.len() / 2).map_or(f64::NAN, |run| run[figure])
    })
}
