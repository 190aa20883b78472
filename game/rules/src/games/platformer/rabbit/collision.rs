//! From a velocity to a place: swept against the grid one axis at a time, then against moving platforms.

use glam::{BVec2, Vec2};

use super::{Footing, Rabbit, SIZE, controls::is_at_ladder, wind};
use crate::{
    Buttons, Input, TICK_SECONDS,
    games::platformer::{
        Cell, TILE, Terrain, Tile,
        cells::{GRAIN, line_at, snapped},
        cells_under,
    },
    geometry::Rect,
};

const X: usize = 0;
const Y: usize = 1;

pub(super) fn travel(rabbit: &mut Rabbit, input: Input, terrain: &Terrain) {
    let mut step = snapped(rabbit.velocity * TICK_SECONDS);
    if !terrain.map.has_only_basic_moves && !matches!(rabbit.footing, Footing::Ladder | Footing::Wall) {
        let belt = rabbit.floor_tile(terrain.map).belt_direction() * terrain.tuning.belt_speed;
        step += snapped(Vec2::X * (belt + wind::current(rabbit, terrain).x) * TICK_SECONDS);
    }
    if let Footing::Platform(index) = rabbit.footing {
        let carried = terrain.map.platform(index, terrain.tick).step();
        // A grain further than the platform, so that it lands on it afresh however fast that sinks.
        step = Vec2::new(step.x + carried.x, step.y.max(carried.y + GRAIN));
    }
    move_sideways(rabbit, step.x, terrain);
    if rabbit.footing == Footing::Ladder {
        return move_on_ladder(rabbit, step.y, terrain);
    }
    rabbit.footing = Footing::Air;
    if step.y < 0.0 {
        move_up(rabbit, step.y, terrain);
    } else if !slide(rabbit, Y, step.y, |cell| bears(cell, input.held.any(Buttons::DOWN), terrain)) {
        (rabbit.footing, rabbit.velocity.y) = (Footing::Ground, 0.0);
    }
    board_platform(rabbit, terrain);
}

/// Moves by `step`, through anything but walls, and says along which axes one has stopped it.
pub(super) fn push(rabbit: &mut Rabbit, step: Vec2, terrain: &Terrain) -> BVec2 {
    let step = snapped(step);
    let is_stopped = BVec2::from([X, Y].map(|axis| !slide_to_wall(rabbit, axis, step[axis], terrain)));
    rabbit.velocity = Vec2::select(is_stopped, Vec2::ZERO, rabbit.velocity);
    is_stopped
}

fn move_sideways(rabbit: &mut Rabbit, distance: f32, terrain: &Terrain) {
    if slide_to_wall(rabbit, X, distance, terrain) {
        return;
    }
    // Feet that only just miss a ledge are lifted onto it.
    let lift = line_at(rabbit.feet.now.y) as f32 * TILE - rabbit.feet.now.y;
    if rabbit.velocity.y < 0.0 || !slip_past(rabbit, Y, lift, Vec2::X * distance.signum(), terrain) {
        rabbit.velocity.x = 0.0;
    }
}

fn move_up(rabbit: &mut Rabbit, distance: f32, terrain: &Terrain) {
    if slide_to_wall(rabbit, Y, distance, terrain) {
        return;
    }
    // A head that only just clips a corner is moved round it, though never against the way it is going.
    let body = rabbit.body();
    let edge = line_at(body.max.x) as f32 * TILE;
    let speed = rabbit.velocity.x;
    let mut shifts = [edge - body.max.x, edge - body.min.x].into_iter().filter(|shift| shift * speed >= 0.0);
    if !shifts.any(|shift| slip_past(rabbit, X, shift, Vec2::NEG_Y, terrain)) {
        rabbit.velocity.y = 0.0;
    }
}

fn move_on_ladder(rabbit: &mut Rabbit, distance: f32, terrain: &Terrain) {
    let was_on_ladder = is_at_ladder(rabbit, terrain);
    let is_stopped = !slide_to_wall(rabbit, Y, distance, terrain);
    if is_stopped && distance > 0.0 {
        (rabbit.footing, rabbit.velocity.y) = (Footing::Ground, 0.0);
    } else if !is_at_ladder(rabbit, terrain) {
        (rabbit.footing, rabbit.velocity.y) = (Footing::Air, 0.0);
        if was_on_ladder && distance < 0.0 && !slide(rabbit, Y, -distance, |cell| bears(cell, false, terrain))
        {
            rabbit.footing = Footing::Ground;
        }
    }
}

/// Lands on the highest platform whose top its feet have crossed, whichever of the two moved.
fn board_platform(rabbit: &mut Rabbit, terrain: &Terrain) {
    let feet = rabbit.feet;
    let mut highest: Option<(f32, u32)> = None;
    let path = Rect { min: feet.before.min(feet.now), max: feet.before.max(feet.now) };
    terrain.map.visit_platforms_near(path.grown(SIZE.x), |index| {
        let platform = terrain.map.platform(index, terrain.tick);
        let top = platform.top;
        let is_over = (feet.now.x - top.now.x).abs() < (platform.width + SIZE.x) / 2.0;
        let has_crossed = feet.before.y <= top.before.y && feet.now.y > top.now.y;
        if is_over && has_crossed && highest.is_none_or(|other| (top.now.y, index) < other) {
            highest = Some((top.now.y, index));
        }
    });
    if let Some((top, index)) = highest {
        // Under a ceiling the platform goes on without it.
        let is_aboard = slide_to_wall(rabbit, Y, top - feet.now.y, terrain);
        rabbit.footing = if is_aboard { Footing::Platform(index) } else { Footing::Air };
        rabbit.velocity.y = 0.0;
    }
}

/// Shifts along `axis` if that is a small correction, and frees the way `onward`.
fn slip_past(rabbit: &mut Rabbit, axis: usize, shift: f32, onward: Vec2, terrain: &Terrain) -> bool {
    let mut moved = *rabbit;
    let is_small = shift != 0.0 && shift.abs() <= terrain.tuning.corner_pixels;
    if !is_small || !slide_to_wall(&mut moved, axis, shift, terrain) {
        return false;
    }
    moved.feet.now += onward;
    let is_free = !cells_under(moved.body()).any(|cell| terrain.tile(cell).is_solid());
    if is_free {
        *rabbit = moved;
    }
    is_free
}

fn slide_to_wall(rabbit: &mut Rabbit, axis: usize, distance: f32, terrain: &Terrain) -> bool {
    let is_digging = rabbit.footing == Footing::Soil;
    let stops = |tile: Tile| tile.is_solid() && !(is_digging && tile == Tile::Soil);
    slide(rabbit, axis, distance, |cell| stops(terrain.tile(cell)))
}

/// Moves along an axis, up to the first cell on the way that `stops` it. True if there is none.
/// Only cells that it enters count, so it never catches on the seam between two that it lies along.
fn slide(rabbit: &mut Rabbit, axis: usize, distance: f32, stops: impl Fn(Cell) -> bool) -> bool {
    let (body, across) = (rabbit.body(), 1 - axis);
    let (front, inner, way) = if distance > 0.0 {
        (body.max[axis], body.max[axis] - GRAIN, 1)
    } else {
        (body.min[axis], body.min[axis], -1)
    };
    let (mut line, last) = (line_at(inner), line_at(inner + distance));
    while line != last {
        line += way;
        let cell = |other: i32| if axis == X { Cell::new(line, other) } else { Cell::new(other, line) };
        if (line_at(body.min[across])..=line_at(body.max[across] - GRAIN)).map(cell).any(&stops) {
            rabbit.feet.now[axis] += (line + i32::from(way < 0)) as f32 * TILE - front;
            return false;
        }
    }
    rabbit.feet.now[axis] += distance;
    true
}

/// Whether a cell stops a body that comes down on it.
fn bears(cell: Cell, is_ducking_through: bool, terrain: &Terrain) -> bool {
    match terrain.tile(cell) {
        Tile::Air => false,
        Tile::Plank | Tile::HiddenPlank => !is_ducking_through,
        _ => terrain.map.is_floor(cell),
    }
}
