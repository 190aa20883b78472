//! The editor's frames on a level at the size limit, beside those on a small level with the same view.

use std::{env, fs, path::Path, process::Command};

use fairground::window;
use fairground_app::{
    Launch, editor,
    editor::{LevelToEdit, ScriptStep},
};
use fairground_game::desktop_launch;
use fairground_platform::desktop::Disk;
use fairground_rules::{
    Level,
    edit::Draft,
    level::{Declaration, Piece, Track},
    limits, registry,
};
use glam::Vec2;

use crate::{Result, parse_metric, sprites};

/// A process can open only one window, so each level is worked on by a copy of this program with this variable set.
pub const CHILD_VARIABLE: &str = "FAIRGROUND_BENCH_EDITOR";
const ROUNDS: usize = 20;
/// Each level is measured this many times, in turn with the other and with LÖVE, and its best is kept.
const REPEATS: usize = 2;
/// Pieces or points that are in view,
const IN_VIEW: usize = 40;
/// and those left free below the limit, for the stroke to add.
const HEADROOM: usize = 100;

/// A frame of a drag, one with a whole stroke in it, and one with an undo.
const ACTIONS: [&str; 3] = ["Move", "Stroke", "Undo"];

pub fn run(only: &str) -> Result<()> {
    println!("\nMedian milliseconds for a whole frame of the editor, beside LÖVE's frame of 1,000 sprites");
    println!(
        "{:14} {:8} {:>7} {:>7} {:>13} {:>7}",
        "game", "action", "small", "÷ LÖVE", "at the limit", "÷ LÖVE"
    );
    let is_drawn =
        |game: &&Declaration| !game.tiles.is_empty() || game.tracks.is_some() || !game.pieces.is_empty();
    for game in registry::all().filter(is_drawn).filter(|game| game.id.starts_with(only)) {
        let (mut best, mut love) = ([[f64::INFINITY; ACTIONS.len()]; 2], f64::NAN);
        for _ in 0..REPEATS {
            love = love.min(sprites::in_love("1000")?.unwrap_or(f64::NAN));
            for (is_large, best) in [false, true].into_iter().zip(&mut best) {
                let output = measure(&level(game, is_large), CHILD_VARIABLE)?;
                for (action, best) in ACTIONS.iter().zip(best) {
                    *best = best.min(parse_metric(&output, action)?);
                }
            }
        }
        for ((action, small), large) in ACTIONS.iter().zip(best[0]).zip(best[1]) {
            println!(
                "{:14} {action:8} {small:>7.2} {:>7.2} {large:>13.2} {:>7.2}",
                game.id,
                small / love,
                large / love
            );
        }
    }
    Ok(())
}

pub fn run_child(file: &Path) -> Result<()> {
    let round = ScriptStep::moves().chain([ScriptStep::Undo, ScriptStep::Stroke, ScriptStep::Undo]);
    let script = Vec::from_iter(round).repeat(ROUNDS);
    let frames = frames_of(file, script.clone())?;
    for action in ACTIONS {
        let own = script.iter().zip(&frames).filter(|(step, _)| format!("{step:?}").starts_with(action));
        let mut times: Vec<f32> = own.map(|(_, &seconds)| seconds).collect();
        times.sort_by(f32::total_cmp);
        println!("{action}={}", 1000.0 * times[times.len() / 2]);
    }
    Ok(())
}

/// The seconds that each frame of a script takes.
pub fn frames_of(file: &Path, script: Vec<ScriptStep>) -> Result<Vec<f32>> {
    let launch = Launch {
        first_screen: editor::timedemo(LevelToEdit::named(&Disk::default(), file)?, script),
        is_timed: true,
        ..desktop_launch()
    };
    Ok(window::run(launch).map_err(|failure| failure.0.join("\n"))?)
}

/// What a copy of this program prints, when the variable `child` names the level's file.
pub fn measure(level: &Level, child: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("bench.ron");
    fs::write(&file, level.to_string())?;
    Ok(Command::new(env::current_exe()?)
        .env(child, file)
        .env("FAIRGROUND_HOME", folder.path())
        .output()?
        .stdout)
}

/// As much of everything as the game takes, or only what is in view.
fn level(game: &'static Declaration, is_large: bool) -> Level {
    let mut level = Draft::starter(game, "Bench".to_owned()).level().clone();
    if let [empty, solid, ..] = game.tiles {
        let (columns, rows) =
            if is_large { (limits::GRID_SIDE, limits::GRID_CELLS / limits::GRID_SIDE) } else { (60, 40) };
        let needed: Vec<char> =
            game.tiles.iter().filter(|tile| tile.at_least > 0).map(|tile| tile.symbol).collect();
        let symbol = |column: usize, row: usize| match needed.get(column.wrapping_sub(4)) {
            Some(&symbol) if row == 3 => symbol,
            _ if row % 5 == 4 && column % 9 < 6 => solid.symbol,
            _ => empty.symbol,
        };
        level.grid = (0..rows).map(|row| (0..columns).map(|column| symbol(column, row)).collect()).collect();
    }
    let places = |limit: usize| {
        let place = |index: usize| match index.checked_sub(2 * IN_VIEW) {
            None => Vec2::new(100.0 + 28.0 * index as f32, 90.0 + 30.0 * (index % 2) as f32),
            // To and fro, far out of view.
            Some(far) => {
                Vec2::new(2_400.0 + 60.0 * (far % 1_000).abs_diff(500) as f32, 90.0 + far as f32 / 4.0)
            }
        };
        (0..if is_large { limit - HEADROOM } else { 2 * IN_VIEW }).map(place)
    };
    if game.tracks.is_some() {
        level.tracks = vec![Track { points: places(limits::POINTS).collect(), spans: Vec::new() }];
    }
    if let Some(kind) = game.pieces.first() {
        level.pieces = places(limits::PIECES)
            .map(|at| Piece { kind: kind.name.to_owned(), at, ..Piece::default() })
            .collect();
    }
    level
}
