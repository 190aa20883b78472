//! Water, and the bubbles that carry the rabbit.

use glam::{IVec2, Vec2};

use super::{Footing, Rabbit, SIZE, collision::push, controls, wind};
use crate::{
    Input, TICK_SECONDS,
    games::platformer::{
        Event, Terrain, Tile, area_of, cells_under,
        tuning::{BUBBLE_STEERING, DRAG},
    },
};

/// The share of its swimming speed at which it floats up when left alone.
const BUOYANCY: f32 = 0.3;
/// The share of a fall's speed that is left after the splash.
const PLUNGE: f32 = 0.5;
/// Pixels from the surface down to its feet while it floats.
const DRAUGHT: f32 = SIZE.y / 2.0 + 6.0;
/// It can jump from this many pixels deeper than that.
const JUMP_DEPTH: f32 = 16.0;

/// It is not caught on its way up, or it could never jump out.
pub(super) fn enter_water(rabbit: &mut Rabbit, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let is_loose =
        matches!(rabbit.footing, Footing::Air | Footing::Ground | Footing::Platform(_) | Footing::Wall);
    if is_loose && rabbit.velocity.y >= 0.0 && terrain.map.fill(rabbit.cell()) == Tile::Water {
        rabbit.velocity *= Vec2::new(1.0, PLUNGE);
        rabbit.take_footing(Footing::Water);
        emit(Event::Splashed);
    }
}

pub(super) fn swim(rabbit: &mut Rabbit, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let (map, tuning, cell) = (terrain.map, terrain.tuning, rabbit.cell());
    let above = cell - IVec2::Y;
    let is_open_above = map.fill(above) != Tile::Water && !terrain.tile(above).is_solid();
    let depth = is_open_above.then(|| rabbit.feet.now.y - area_of(cell).min.y - DRAUGHT);
    if depth.is_some_and(|depth| depth <= JUMP_DEPTH) && rabbit.wants_to_jump(tuning) {
        return rabbit.jump(tuning, emit);
    }
    let way = controls::direction(input);
    let stroke = if way.y == 0.0 { way.with_y(-BUOYANCY) } else { way };
    let wanted = stroke * tuning.swim_speed + wind::current(rabbit, terrain);
    rabbit.velocity = rabbit.velocity.move_towards(wanted, DRAG * TICK_SECONDS);
    if let Some(depth) = depth {
        rabbit.velocity.y = rabbit.velocity.y.max(-depth.max(0.0) / TICK_SECONDS);
    }
    push(rabbit, rabbit.velocity * TICK_SECONDS, terrain);
    if map.fill(rabbit.cell()) != Tile::Water {
        rabbit.footing = Footing::Air;
    }
}

/// Each bubble that it touches lasts afresh.
pub(super) fn enter_bubble(
    rabbit: &mut Rabbit,
    input: Input,
    terrain: &Terrain,
    emit: &mut impl FnMut(Event),
) {
    if !rabbit.footing.is_held()
        && input.downward() <= 0.0
        && let Some(cell) = cells_under(rabbit.body()).find(|&cell| terrain.map.tile(cell) == Tile::Bubble)
    {
        if rabbit.footing != Footing::Bubble {
            rabbit.velocity = Vec2::ZERO;
            rabbit.take_footing(Footing::Bubble);
            emit(Event::EnteredBubble(cell));
        }
        rabbit.bubble_ticks = terrain.tuning.bubble_ticks;
    }
}

pub(super) fn float(rabbit: &mut Rabbit, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let wanted = Vec2::new(input.sideways() * BUBBLE_STEERING, -1.0) * terrain.tuning.bubble_speed;
    rabbit.velocity = rabbit.velocity.move_towards(wanted, DRAG * TICK_SECONDS);
    let step = (rabbit.velocity + wind::current(rabbit, terrain)) * TICK_SECONDS;
    let has_hit_roof = push(rabbit, step, terrain).y;
    rabbit.bubble_ticks = rabbit.bubble_ticks.saturating_sub(1);
    if has_hit_roof || rabbit.bubble_ticks == 0 || input.downward() > 0.0 {
        rabbit.leave_ground(0.0);
        emit(Event::Popped);
    }
}
