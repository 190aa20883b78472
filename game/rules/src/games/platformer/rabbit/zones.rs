//! Where the rabbit's feet have to be for each thing to act on it. A zone may be too large, but never too small.

use std::ops::RangeInclusive;

use glam::{IVec2, Vec2};

use super::{
    SIZE, SPRING_HEIGHT,
    damage::{CAP_BRIM, spikes_in},
};
use crate::{
    TICK_SECONDS,
    games::platformer::{
        BOSS_RADIUS, Boss, Cell, Map, Patrol, TILE, Tile, Tuning, area_of, cell_at, cells::GRAIN, enemies,
    },
    geometry::Rect,
};

/// Pixels by which a platform's place may be off through rounding.
const ROUNDING: f32 = 0.25;

/// Somewhere that the rabbit is held or thrown, and what it can take from there into the air.
#[derive(Clone, Copy)]
pub struct LaunchZone {
    pub area: Rect,
    /// The most pixels a second, sideways.
    pub speed: f32,
    /// The most pixels that it sinks with a jump still in hand, beyond those of a fall from rest.
    pub sink: f32,
}

impl LaunchZone {
    pub fn new(area: Rect, speed: f32) -> Self {
        Self { area, speed, sink: 0.0 }
    }
}

/// The cell that feet are in. On a floor, it is the one above.
pub fn cell_of(feet: Vec2) -> Cell {
    cell_at(feet - Vec2::Y * GRAIN)
}

/// Where its body touches an area.
pub fn touching(area: Rect) -> Rect {
    Rect { min: area.min - Vec2::X * SIZE.x / 2.0, max: area.max + Vec2::new(SIZE.x / 2.0, SIZE.y) }
}

/// Where it stands on a cell.
pub fn floor(cell: Cell) -> Rect {
    let zone = touching(area_of(cell));
    Rect { max: zone.max.with_y(zone.min.y), ..zone }
}

/// Where it holds a ladder, or has just climbed off its foot.
pub fn ladder(cell: Cell, tuning: &Tuning) -> Rect {
    let Rect { min, max } = area_of(cell);
    Rect { min, max: max + Vec2::new(-GRAIN, SIZE.y / 2.0 + tuning.climb_speed * TICK_SECONDS) }
}

pub fn spring(cell: Cell) -> Rect {
    let Rect { min, max } = area_of(cell);
    touching(Rect { min: min + Vec2::Y * (TILE - SPRING_HEIGHT), max })
}

pub fn spikes(cell: Cell, tuning: &Tuning) -> Rect {
    hurt_by(spikes_in(cell), tuning)
}

/// Where an enemy ever hurts.
pub fn enemy(patrol: &Patrol, tuning: &Tuning) -> impl Iterator<Item = Rect> {
    patrol.areas().into_iter().map(|area| hurt_by(area, tuning))
}

fn hurt_by(area: Rect, tuning: &Tuning) -> Rect {
    touching(area).grown(-tuning.hurt_margin)
}

/// Where a toadstool ever bounces it, which is within a tick's fall of being above its middle.
pub fn cap(patrol: &Patrol, tuning: &Tuning) -> Rect {
    let area = patrol.extent().bounds();
    let (zone, middle) = (hurt_by(area, tuning).grown(CAP_BRIM), area.max.y - enemies::RADIUS);
    Rect { max: zone.max.with_y(middle + tuning.fall_speed * TICK_SECONDS), ..zone }
}

/// Where a platform bears it, scoops it up or carries it off its end, while the middle of the platform's
/// top goes along `path` by `step` pixels a tick.
pub fn deck(path: Rect, width: f32, step: f32) -> Rect {
    let aside = Vec2::X * ((width + SIZE.x) / 2.0 + step);
    Rect { min: path.min - aside, max: path.max + aside + Vec2::Y * step }.grown(ROUNDING)
}

/// Where its middle is in a cell, which is what wind and water go by.
pub fn within(cell: Cell) -> Rect {
    let Rect { min, max } = area_of(cell);
    Rect { min: min + Vec2::Y * SIZE.y / 2.0, max: max + Vec2::Y * SIZE.y / 2.0 }
}

/// Where it swims in a cell of water. It cannot swim out through the surface, but can through an open side or bottom.
pub fn water(cell: Cell, map: &Map, tuning: &Tuning) -> LaunchZone {
    let speed = tuning.swim_speed + if map.wind(cell) == IVec2::ZERO { 0.0 } else { tuning.wind_speed };
    let is_open = |side: &IVec2| map.fill(cell + side) != Tile::Water && !map.is_wall(cell + side);
    if [IVec2::X, IVec2::NEG_X, IVec2::Y].iter().any(is_open) {
        // It may have plunged in at half the speed of a fall.
        let sinking = speed.max(tuning.fall_speed / 2.0);
        with_letting_go(within(cell).grown(speed * TICK_SECONDS), speed, -speed..=sinking, tuning)
    } else {
        LaunchZone::new(within(cell), speed)
    }
}

/// Where it clings to the side of a cell of moss that faces `way`.
pub fn moss(cell: Cell, way: f32, tuning: &Tuning) -> LaunchZone {
    let (zone, x) = (within(cell), area_of(cell).center().x + way * (TILE + SIZE.x) / 2.0);
    let zone = Rect { min: zone.min.with_x(x), max: zone.max.with_x(x) }.grown(1.0);
    // It lets go only once it has slid off the end.
    let zone = Rect { max: zone.max + Vec2::Y * tuning.slide_speed * TICK_SECONDS, ..zone };
    with_letting_go(zone, 0.0, 0.0..=tuning.slide_speed, tuning)
}

/// Where it digs in a cell of soil, or is about to, or has just come out.
pub fn soil(cell: Cell, tuning: &Tuning) -> Rect {
    touching(area_of(cell)).grown(tuning.dig_speed * TICK_SECONDS)
}

/// Where it wins a round against a boss.
pub fn boss_top(boss: &Boss, tuning: &Tuning) -> Rect {
    let zone = touching(Rect { min: boss.home, max: boss.home }.grown(BOSS_RADIUS + CAP_BRIM));
    Rect { max: zone.max.with_y(boss.home.y + tuning.fall_speed * TICK_SECONDS), ..zone }
}

/// A zone from which it may leave with any of the downward `speeds` and a jump still in hand, grown so that leaving
/// the result at rest gets it as far.
pub(super) fn with_letting_go(
    zone: Rect,
    sideways: f32,
    speeds: RangeInclusive<f32>,
    tuning: &Tuning,
) -> LaunchZone {
    let (upward, seconds) = (-speeds.start().min(0.0), f32::from(tuning.coyote_ticks + 1) * TICK_SECONDS);
    // A jump gets further than any slower rise does, so such a rise counts only while there is time to jump.
    let (aside, up) = if upward < tuning.jump_speed {
        (0.0, upward * seconds)
    } else {
        let rise_seconds = upward / tuning.gravity;
        (rise_seconds * sideways.max(tuning.run_speed), rise_seconds * upward / 2.0)
    };
    let area = Rect { min: zone.min - Vec2::new(aside, up), max: zone.max + Vec2::X * aside };
    LaunchZone { area, speed: sideways, sink: speeds.end().max(0.0) * seconds }
}
