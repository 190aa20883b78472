//! New mazes. A motif is drawn once and mirrored, so every maze has a symmetry, and no passage is narrower than two cells.

use std::ops::RangeInclusive;

use super::{
    DECLARATION,
    declaration::{APPLES, FLOOR, HEAD, PAR_SECONDS, PORTALS, SCENERY, SPEED, Scenery, WALL},
};
use crate::{
    Level,
    generator::{Calibration, Generator, between, title},
    level::Named,
    rng::Rng,
};

pub(crate) static GENERATOR: Generator = Generator {
    compose,
    calibration: Calibration([0.0, 0.28, 0.47, 0.64, 0.88, 1.0]),
    win_seconds: 15..=90,
    finish: |_, _| {},
};

const COLUMNS: i32 = 27;
const ROWS: i32 = 15;
const MIDDLE: (i32, i32) = (COLUMNS / 2, ROWS / 2);
/// Fewer walls of its motif than this make a dull maze, and more a cramped one.
const INNER_WALLS: RangeInclusive<usize> = 28..=90;
/// Cells of floor that the snake needs behind and ahead of its head at the start.
const RUN_UP: RangeInclusive<i32> = -2..=6;

struct Motif {
    draw: fn(&mut Maze, &mut Rng),
    nouns: &'static [&'static str],
    /// Follows "Eat so many apples".
    place: &'static str,
}

const MOTIFS: &[Motif] = &[
    Motif { draw: colonnade, nouns: &["Colonnade", "Pillars", "Avenue"], place: "between the pillars" },
    Motif { draw: cloister, nouns: &["Cloister", "Courtyard", "Keep"], place: "in and around the court" },
    Motif { draw: combs, nouns: &["Combs", "Teeth", "Stalls"], place: "among the stalls" },
    Motif { draw: pinwheel, nouns: &["Pinwheel", "Windmill", "Whirl"], place: "round the turning arms" },
    Motif { draw: rooms, nouns: &["Chambers", "Halls", "Rooms"], place: "from room to room" },
    Motif { draw: diamond, nouns: &["Diamond", "Kite", "Lozenge"], place: "inside and outside the diamond" },
    Motif { draw: lanes, nouns: &["Lanes", "Switchback", "Furrows"], place: "up one lane and down the next" },
    Motif { draw: crosses, nouns: &["Crosses", "Sampler", "Orchard"], place: "between the crosses" },
    Motif {
        draw: islands,
        nouns: &["Islands", "Twins", "Wings"],
        place: "on two sides that only portals join",
    },
];

struct Maze {
    cells: [[char; COLUMNS as usize]; ROWS as usize],
    /// Whether what is drawn is turned half round, and not mirrored both ways.
    is_turned: bool,
}

impl Maze {
    fn at(&self, x: i32, y: i32) -> char {
        let cell = self.cells.get(y as usize).and_then(|row| row.get(x as usize));
        cell.copied().unwrap_or(WALL.symbol)
    }

    fn fill(&mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>, symbol: char) {
        for (x, y) in xs.flat_map(|x| ys.clone().map(move |y| (x, y))) {
            let (far_x, far_y) = (COLUMNS - 1 - x, ROWS - 1 - y);
            let images = [(x, y), (far_x, far_y), (far_x, y), (x, far_y)];
            for (x, y) in images.into_iter().take(if self.is_turned { 2 } else { 4 }) {
                self.cells[y as usize][x as usize] = symbol;
            }
        }
    }

    fn wall(&mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) {
        self.fill(xs, ys, WALL.symbol);
    }

    fn open(&mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) {
        self.fill(xs, ys, FLOOR.symbol);
    }

    fn is_open(&self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) -> bool {
        xs.into_iter().all(|x| ys.clone().all(|y| self.at(x, y) == FLOOR.symbol))
    }

    /// A pair at opposite places, if there is room to come out of each in every direction.
    fn add_portals(&mut self, pair: usize, x: i32, y: i32) -> Option<()> {
        self.is_open(x - 1..=x + 1, y - 1..=y + 1).then_some(())?;
        for (x, y) in [(x, y), (COLUMNS - 1 - x, ROWS - 1 - y)] {
            self.cells[y as usize][x as usize] = PORTALS[pair].symbol;
        }
        Some(())
    }

    fn inner() -> impl Iterator<Item = (i32, i32)> {
        (1..ROWS - 1).flat_map(|y| (1..COLUMNS - 1).map(move |x| (x, y)))
    }

    fn inner_walls(&self) -> usize {
        Self::inner().filter(|&(x, y)| self.at(x, y) == WALL.symbol).count()
    }

    /// Whether every cell of floor is part of some open square of four.
    fn is_roomy(&self) -> bool {
        let is_clear = |x: i32, y: i32| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|d| self.at(x + d.0, y + d.1) != WALL.symbol)
        };
        Self::inner().all(|(x, y)| {
            self.at(x, y) == WALL.symbol
                || [(0, 0), (1, 0), (0, 1), (1, 1)].iter().any(|d| is_clear(x - d.0, y - d.1))
        })
    }
}

fn compose(rng: &mut Rng, intensity: f32) -> Option<Level> {
    let motif = rng.item_of(MOTIFS);
    let mut maze = Maze { cells: [[FLOOR.symbol; COLUMNS as usize]; ROWS as usize], is_turned: false };
    maze.wall(0..=MIDDLE.0, 0..=0);
    maze.wall(0..=0, 0..=MIDDLE.1);
    let bevel = rng.whole(0..=3);
    (1..=bevel).for_each(|y| maze.wall(1..=bevel + 1 - y, y..=y));
    if rng.chance(0.4) {
        maze.wall(1..=1, MIDDLE.1 - rng.whole(1..=2)..=MIDDLE.1);
    }
    let rim = maze.inner_walls();
    (motif.draw)(&mut maze, rng);
    if !maze.cells.as_flattened().contains(&PORTALS[0].symbol) && rng.chance(0.4) {
        // In opposite corners, where they save the longest way.
        (2..=5).find_map(|x| maze.add_portals(0, x, ROWS - 3));
    }
    let walls = maze.inner_walls().saturating_sub(rim);
    (INNER_WALLS.contains(&walls) && maze.is_roomy()).then_some(())?;
    let starts = Maze::inner().filter(|&(x, y)| maze.is_open(x + RUN_UP.start()..=x + RUN_UP.end(), y..=y));
    let is_beside_wall = |x: i32, y: i32| !maze.is_open(x - 1..=x + 2, y - 1..=y + 1);
    let (x, y) = starts.min_by_key(|&(x, y)| (is_beside_wall(x, y), (x - 4).abs() + (y - MIDDLE.1).abs()))?;
    maze.cells[y as usize][x as usize] = HEAD.symbol;

    let scenery = rng.one_of(Scenery::ALL);
    let adjectives: &[&str] = match scenery {
        Scenery::Orchard => &["Leafy", "Clipped", "Mossy", "Windfall", "Yew"],
        Scenery::Courtyard => &["Stone", "Marble", "Sunken", "Old", "Walled"],
        Scenery::BigTop => &["Striped", "Starry", "Painted", "Velvet", "Sawdust"],
    };
    let (apples, speed) = (between(12.0, 40.0, intensity) as u32, between(4.0, 16.0, intensity));
    let mut level = Level {
        game: DECLARATION.id.to_owned(),
        name: title(adjectives, motif.nouns, rng),
        description: format!("Eat {apples} apples, {}.", motif.place),
        grid: maze.cells.iter().map(String::from_iter).collect(),
        ..Level::default()
    };
    level.settings.set(&SCENERY, scenery);
    level.settings.set(&APPLES, apples);
    level.settings.set(&SPEED, speed);
    level.settings.set(&PAR_SECONDS, (f64::from(apples) * 20.0 / speed / 5.0).ceil() as u32 * 5);
    Some(level)
}

fn colonnade(maze: &mut Maze, rng: &mut Rng) {
    let (width, pitch, y) = (rng.whole(1..=2), rng.whole(4..=5), rng.whole(3..=4));
    let is_staggered = rng.chance(0.5);
    for (index, x) in (rng.whole(3..=5)..MIDDLE.0).step_by(pitch as usize).enumerate() {
        let rows = if is_staggered && index % 2 == 1 { MIDDLE.1 - 1..=MIDDLE.1 } else { y..=y + 1 };
        maze.wall(x..=x + width - 1, rows);
    }
}

fn cloister(maze: &mut Maze, rng: &mut Rng) {
    let (left, top) = (rng.whole(3..=7), rng.whole(3..=4));
    maze.wall(left..=MIDDLE.0, top..=top);
    maze.wall(left..=left, top..=MIDDLE.1);
    maze.open(MIDDLE.0 - rng.whole(1..=3)..=MIDDLE.0, top..=top);
    if rng.chance(0.7) {
        maze.open(left..=left, MIDDLE.1 - 1..=MIDDLE.1);
    }
    maze.wall(MIDDLE.0 - rng.whole(0..=4)..=MIDDLE.0, MIDDLE.1 - rng.whole(0..=1)..=MIDDLE.1);
}

fn combs(maze: &mut Maze, rng: &mut Rng) {
    let (pitch, depth) = (rng.whole(4..=5), rng.whole(3..=4));
    for (index, x) in (0..=MIDDLE.0).rev().step_by(pitch as usize).take_while(|&x| x > 3).enumerate() {
        maze.wall(x..=x, if index % 2 == 0 || rng.chance(0.5) { 1..=depth } else { MIDDLE.1 - 2..=MIDDLE.1 });
    }
}

fn pinwheel(maze: &mut Maze, rng: &mut Rng) {
    maze.is_turned = true;
    let (hub, reach, side) = (rng.whole(2..=3), rng.whole(6..=9), rng.whole(8..=10));
    maze.wall(MIDDLE.0 - hub..=MIDDLE.0 - hub, 3..=MIDDLE.1 - 1);
    maze.wall(MIDDLE.0 - hub..=MIDDLE.0 + reach, 3..=3);
    maze.wall(MIDDLE.0 - side..=MIDDLE.0 - hub - 3, MIDDLE.1 + 1..=MIDDLE.1 + 1);
    maze.wall(MIDDLE.0 - side..=MIDDLE.0 - side, rng.whole(3..=5)..=MIDDLE.1);
}

fn rooms(maze: &mut Maze, rng: &mut Rng) {
    let (x, door) = (rng.one_of(&[8, 9, MIDDLE.0]), rng.whole(2..=4));
    maze.wall(x..=x, 1..=MIDDLE.1);
    maze.wall(1..=x, MIDDLE.1..=MIDDLE.1);
    maze.open(x..=x, door..=door + rng.whole(1..=2));
    let door = rng.whole(3..=x - 4);
    maze.open(door..=door + 2, MIDDLE.1..=MIDDLE.1);
}

fn diamond(maze: &mut Maze, rng: &mut Rng) {
    let (tread, left) = (rng.whole(1..=2), rng.whole(3..=5));
    for step in 0..rng.whole(3..=4) {
        let x = left + (step + 2 - tread) * tread;
        maze.wall(x..=x + tread, MIDDLE.1 - 2 - step..=MIDDLE.1 - 2 - step);
    }
    if rng.chance(0.6) {
        maze.wall(MIDDLE.0 - 1..=MIDDLE.0, MIDDLE.1..=MIDDLE.1);
        maze.wall(MIDDLE.0..=MIDDLE.0, MIDDLE.1 - 1..=MIDDLE.1);
    }
}

fn lanes(maze: &mut Maze, rng: &mut Rng) {
    maze.is_turned = true;
    if rng.chance(0.5) {
        let (end, pitch) = (rng.whole(19..=22), rng.whole(5..=7));
        maze.wall(1..=end, 4..=4);
        return (4..=end).rev().step_by(pitch as usize).for_each(|x| maze.wall(x..=x, 3..=5));
    }
    let (pitch, length) = (rng.one_of(&[4, 6]), rng.whole(7..=10));
    for (index, x) in
        (0..=MIDDLE.0 - pitch / 2).rev().step_by(pitch as usize).take_while(|&x| x > 3).enumerate()
    {
        maze.wall(x..=x, if index % 2 == 0 { 1..=length } else { ROWS - 1 - length..=ROWS - 2 });
    }
}

fn crosses(maze: &mut Maze, rng: &mut Rng) {
    let (x, arm) = (rng.whole(5..=8), rng.whole(1..=2));
    for (x, y, arm) in [(x, 4, arm), (MIDDLE.0, MIDDLE.1, rng.whole(1..=3))] {
        maze.wall(x - arm..=x + arm, y..=y);
        maze.wall(x..=x, y - arm.min(y - 3)..=y + arm.min(y - 3));
    }
}

fn islands(maze: &mut Maze, rng: &mut Rng) {
    let waist = rng.whole(0..=3);
    (0..=waist).for_each(|step| {
        maze.wall(MIDDLE.0 - step..=MIDDLE.0, 1..=if step == 0 { MIDDLE.1 } else { waist + 1 - step })
    });
    maze.wall(6..=rng.whole(6..=8), MIDDLE.1 - rng.whole(0..=1)..=MIDDLE.1);
    let x = rng.whole(4..=8);
    for (pair, y) in [3, ROWS - 4].into_iter().enumerate() {
        maze.add_portals(pair, x, y);
    }
}
