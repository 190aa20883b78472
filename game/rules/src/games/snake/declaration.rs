//! What a Snake level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting and tile carries its own help")]

use super::{DifficultyParams, check};
use crate::{
    Level,
    level::{
        Declaration, Setting, Tile,
        decorations::{AUTO_SCENERY, SCENERY_ORIGIN},
        named_enum, setting_groups,
    },
    limits,
    time::ticks,
};

const MOST_APPLES: u32 = limits::GRID_CELLS as u32;

const fn speed(name: &'static str, default: f64, help: &'static str) -> Setting<f32> {
    // At most a step in every other tick, so that each can be seen and steered.
    Setting::number(name, 1.0, 30.0, default, help)
}

pub const APPLES: Setting<u32> = Setting::whole(
    "apples",
    0,
    MOST_APPLES,
    0,
    "How many apples win. With 0, the player picks from the difficulty menu.",
);
pub const SPEED: Setting<f32> = speed("speed", 7.0, "Cells a second, on a level that sets `apples`.");
pub const APPLES_AT_ONCE: Setting<u32> =
    Setting::whole("apples_at_once", 1, 10_000, 4, "How many apples lie on the board.");
pub const APPLE_POINTS: Setting<u32> =
    Setting::whole("apple_points", 1, 1_000, 10, "The score for an apple.");
pub const START_LENGTH: Setting<u32> = Setting::whole(
    "start_length",
    1,
    1_000,
    3,
    "Cells in the snake at the start, as far as there is floor behind its head.",
);
pub const READY_SECONDS: Setting<f32> =
    Setting::number("ready_seconds", 0.0, 5.0, 1.8, "The wait before the snake sets off.");
pub const PAR_SECONDS: Setting<u32> =
    Setting::whole("par_seconds", 0, 86_400, 0, "A win in less time than this earns a bonus.");
pub const SECOND_POINTS: Setting<u32> =
    Setting::whole("second_points", 1, 1_000, 5, "The bonus for each second under par.");
pub const EASY_APPLES: Setting<u32> =
    Setting::whole("easy_apples", 1, MOST_APPLES, 5, "How many apples win Easy.");
pub const EASY_SPEED: Setting<f32> = speed("easy_speed", 5.0, "Cells a second on Easy.");
pub const NORMAL_APPLES: Setting<u32> =
    Setting::whole("normal_apples", 1, MOST_APPLES, 15, "How many apples win Normal.");
pub const NORMAL_SPEED: Setting<f32> = speed("normal_speed", 7.5, "Cells a second on Normal.");
pub const HARD_APPLES: Setting<u32> =
    Setting::whole("hard_apples", 1, MOST_APPLES, 50, "How many apples win Hard.");
pub const HARD_SPEED: Setting<f32> = speed("hard_speed", 10.0, "Cells a second on Hard.");
named_enum! {
    pub enum Scenery { Orchard = "orchard", Courtyard = "courtyard", BigTop = "big-top" }
}
pub const SCENERY: Setting<Scenery> =
    Setting::choice("scenery", "The look of the floor and the walls.").cosmetic();

pub const FLOOR: Tile = Tile::new('.', "floor", "The snake moves over it, and apples grow on it.");
pub const WALL: Tile = Tile::new('#', "wall", "It kills the snake, as the edge of the grid does.");
pub const HEAD: Tile =
    Tile { at_least: 1, at_most: 1, ..Tile::new('S', "head", "Where the snake starts, facing right.") };
pub const PORTALS: [Tile; 4] = [
    portal('1', "round portal"),
    portal('2', "square portal"),
    portal('3', "six-sided portal"),
    portal('4', "star portal"),
];

const fn portal(symbol: char, name: &'static str) -> Tile {
    let help = "One of a pair. The snake goes in at either, and comes out of the other heading the same way.";
    Tile { at_most: 2, ..Tile::new(symbol, name, help) }
}

pub static DECLARATION: Declaration = Declaration {
    settings: setting_groups![
        [SCENERY, APPLES, SPEED],
        "Start" => [APPLES_AT_ONCE, START_LENGTH, READY_SECONDS],
        "Scoring" => [APPLE_POINTS, PAR_SECONDS, SECOND_POINTS],
        "Difficulty menu" => [EASY_APPLES, EASY_SPEED, NORMAL_APPLES, NORMAL_SPEED, HARD_APPLES, HARD_SPEED],
        "Looks" => [AUTO_SCENERY, SCENERY_ORIGIN[0], SCENERY_ORIGIN[1]],
    ],
    tiles: &{
        let [round, square, six_sided, star] = PORTALS;
        [FLOOR, WALL, HEAD, round, square, six_sided, star]
    },
    check: check::check,
    starter,
    ..Declaration::new("snake")
};

/// An open board that fills the field, with a goal, so that a test skips the difficulty menu.
fn starter(level: &mut Level) {
    let (columns, rows) = (26, 14);
    level.grid = vec![FLOOR.symbol.to_string().repeat(columns); rows];
    level.grid[rows / 2].replace_range(5..6, &HEAD.symbol.to_string());
    level.settings.set(&APPLES, 10);
}

/// The settings, looked up once.
pub(super) struct Tuning {
    /// Those of a level that skips the difficulty menu.
    pub own_params: Option<DifficultyParams>,
    pub easy: DifficultyParams,
    pub normal: DifficultyParams,
    pub hard: DifficultyParams,
    pub apples_at_once: usize,
    pub apple_points: u32,
    pub start_length: usize,
    pub ready_ticks: u32,
    pub par_seconds: u32,
    pub second_points: u32,
}

impl Tuning {
    pub fn of(Level { settings, .. }: &Level) -> Self {
        let params = |apples: Setting<u32>, speed: Setting<f32>| DifficultyParams {
            goal: Some(settings.get(&apples)),
            speed: settings.get(&speed),
        };
        Self {
            own_params: (settings.get(&APPLES) > 0).then(|| params(APPLES, SPEED)),
            easy: params(EASY_APPLES, EASY_SPEED),
            normal: params(NORMAL_APPLES, NORMAL_SPEED),
            hard: params(HARD_APPLES, HARD_SPEED),
            apples_at_once: settings.get(&APPLES_AT_ONCE) as usize,
            apple_points: settings.get(&APPLE_POINTS),
            start_length: settings.get(&START_LENGTH) as usize,
            ready_ticks: ticks(settings.get(&READY_SECONDS)),
            par_seconds: settings.get(&PAR_SECONDS),
            second_points: settings.get(&SECOND_POINTS),
        }
    }
}
