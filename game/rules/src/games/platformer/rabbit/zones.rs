//! Where the rabbit's feet have to be for each thing to act on it. A zone may be too large, but never too small.

use glam::Vec2;

use super::{
    SIZE, SPRING_HEIGHT,
    damage::{CAP_BRIM, spikes_in},
};
use crate::{
    TICK_SECONDS,
    games::platformer::{Cell, Patrol, TILE, Tuning, area_of, cell_at, cells::GRAIN, enemies},
    geometry::Rect,
};

/// Pixels by which a platform's place may be off through rounding.
const ROUNDING: f32 = 0.25;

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
    touching(spikes_in(cell)).grown(-tuning.hurt_margin)
}

/// Where an enemy ever hurts.
pub fn enemy(patrol: &Patrol, tuning: &Tuning) -> Rect {
    touching(patrol.extent().bounds()).grown(-tuning.hurt_margin)
}

/// Where a toadstool ever bounces it, which is within a tick's fall of being above its middle.
pub fn cap(patrol: &Patrol, tuning: &Tuning) -> Rect {
    let (zone, middle) =
        (enemy(patrol, tuning).grown(CAP_BRIM), patrol.extent().bounds().max.y - enemies::RADIUS);
    Rect { max: zone.max.with_y(middle + tuning.fall_speed * TICK_SECONDS), ..zone }
}

/// Where a platform bears it, scoops it up or carries it off its end, while the middle of the platform's
/// top goes along `path` by `step` pixels a tick.
pub fn deck(path: Rect, width: f32, step: f32) -> Rect {
    let aside = Vec2::X * ((width + SIZE.x) / 2.0 + step);
    Rect { min: path.min - aside, max: path.max + aside + Vec2::Y * step }.grown(ROUNDING)
}
