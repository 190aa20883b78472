//! One Luxor tick through the R-tree, beside the same tick with a linear scan.
//!
//! The chain winds down a serpentine, across the top of the field and away again, so the shots strike
//! its middle. They are fired at a steady rate, and insertions and matches are part of the time. Most of a long
//! chain is off the field, and neither search looks at that part.

use std::time::Instant;

use fairground_rules::{
    Buttons, Game, Input, Level, Playable,
    games::luxor::{DIAMETER, Luxor, Shot, declaration},
    geometry::{FIELD, curve::Curve},
    level::Track,
    registry,
};
use glam::Vec2;

use crate::{Result, linear_scan::LinearScan, median_seconds};

const ROW_LENGTH: f32 = 1_200.0;
const ROW_PITCH: f32 = 48.0;
/// A slow shot takes `FLIGHT_TICKS` to reach a row at this height.
const LOWEST_ROW: f32 = 292.0;
const FLIGHT_TICKS: u32 = 100;
const TIMED_TICKS: u32 = 200;

pub fn run(_: &str) -> Result<()> {
    println!(
        "\nMicroseconds a Luxor tick\n{:>8} {:>6} {:>9} {:>12} {:>9}",
        "spheres", "shots", "R-tree", "linear scan", "× faster"
    );
    for (spheres, shots) in [(100, 1), (1_000, 10), (10_000, 100)] {
        let level = serpentine(spheres)?;
        let mut game = Luxor::start(&level, 1);
        while game.state.chains[0].front() < Some(f64::from(spheres) * DIAMETER * 0.99) {
            game.tick(Input::IDLE);
        }
        let input = |tick: u32| {
            let buttons =
                if tick.is_multiple_of(FLIGHT_TICKS / shots) { Buttons::PRIMARY } else { Buttons::NONE };
            Input::press(buttons).pointing_at(Vec2::new((100 + tick * 397 % 1_080) as f32, 0.0))
        };
        (0..FLIGHT_TICKS).for_each(|tick| game.tick(input(tick)));
        let ready = game.snapshot();
        let count_after = |tick: u32| {
            game.tick(input(tick));
            game.state.entities.query::<&Shot>().iter().count()
        };
        let in_flight = (FLIGHT_TICKS..FLIGHT_TICKS + TIMED_TICKS).map(count_after).sum::<usize>() as f64
            / f64::from(TIMED_TICKS);

        let in_reach = game.tracks.ranges_in(FIELD.grown(2.0 * DIAMETER as f32));
        let mut measure = |tick: &dyn Fn(&mut Luxor, Input)| {
            let seconds = median_seconds(|| {
                game.restore(&ready).expect("it is this game's own snapshot");
                let start = Instant::now();
                (FLIGHT_TICKS..FLIGHT_TICKS + TIMED_TICKS).for_each(|now| tick(&mut game, input(now)));
                start.elapsed()
            });
            (seconds * 1e6 / f64::from(TIMED_TICKS), game.snapshot())
        };
        let (indexed, indexed_end) = measure(&Luxor::tick);
        let (scanned, scanned_end) = measure(&|game, input| {
            game.tick_with(input, &mut LinearScan { in_reach: Some(&in_reach), ..LinearScan::default() })
        });
        if indexed_end != scanned_end {
            return Err("the two searches played different games".into());
        }
        println!("{spheres:>8} {in_flight:>6.1} {indexed:>9.2} {scanned:>12.2} {:>9.1}", scanned / indexed);
    }
    Ok(())
}

fn serpentine(spheres: u32) -> Result<Playable> {
    let chain_length = f64::from(spheres) * DIAMETER;
    let rows = (chain_length as f32 / 2.0 / ROW_LENGTH).ceil() as u32;
    let row = |left: f32, index: u32| {
        let ends = [left, left + ROW_LENGTH / 2.0, left + ROW_LENGTH]
            .map(|x| Vec2::new(x, LOWEST_ROW - ROW_PITCH * index as f32));
        if index.is_multiple_of(2) { ends } else { [ends[2], ends[1], ends[0]] }
    };
    let points: Vec<Vec2> = (0..rows)
        .rev()
        .flat_map(|index| row(40.0, index))
        .chain((0..3 * rows).flat_map(|index| row(1_600.0, index)))
        .collect();
    let length = Curve::through(&points).length();
    let mut level = Level {
        game: "luxor".to_owned(),
        tracks: vec![Track { points, spans: Vec::new() }],
        ..Level::default()
    };
    level.settings.set(&declaration::SPHERES, spheres);
    level.settings.set(&declaration::ROLL_IN, chain_length / length);
    level.settings.set(&declaration::SHOT_SPEED, 200.0);
    level.settings.set(&declaration::RELOAD_SECONDS, 0.0);
    level.settings.set(&declaration::DROP_CHANCE, 0.0);
    Ok(registry::playable(level)?)
}
