//! Wind, updrafts, and gliding on a dandelion.

use glam::{IVec2, Vec2};

use super::{Footing, Rabbit, controls::JUMP};
use crate::{
    Input, TICK_SECONDS,
    games::platformer::{Event, Terrain, Tile, cells_under},
    geometry::approach,
};

/// An updraft or a dandelion slows a fall at this many times the rate of gravity.
const BRAKING: f32 = 3.0;

/// Pixels a second by which the wind or the water around it carries it.
pub(super) fn current(rabbit: &Rabbit, terrain: &Terrain) -> Vec2 {
    let way = terrain.map.wind(rabbit.cell());
    let is_blowing = way.x == 0 || terrain.tuning.is_blowing(terrain.tick);
    if is_blowing { way.as_vec2() * terrain.tuning.wind_speed } else { Vec2::ZERO }
}

/// Works against the gravity that has just been applied. Both an updraft and a glide break a fall.
pub(super) fn lift(rabbit: &mut Rabbit, input: Input, terrain: &Terrain) {
    let (tuning, speed) = (terrain.tuning, rabbit.velocity.y);
    let is_lifted = terrain.map.wind(rabbit.cell()) == IVec2::NEG_Y && input.downward() <= 0.0;
    let is_falling = rabbit.footing == Footing::Air && speed > 0.0;
    rabbit.is_gliding = rabbit.has_dandelion && is_falling && input.held.any(JUMP);
    rabbit.has_glided |= rabbit.is_gliding;
    let limit = match (is_lifted, rabbit.is_gliding) {
        (true, _) => -tuning.updraft_speed,
        (false, true) => tuning.glide_speed,
        (false, false) => return,
    };
    rabbit.velocity.y = approach(speed, limit.min(speed), BRAKING * tuning.gravity * TICK_SECONDS);
    rabbit.took_off_at = rabbit.feet.now.y;
    rabbit.is_jumping &= !is_lifted;
}

/// A dandelion lasts for one flight. The plant stays, so there is always another.
pub(super) fn pick_dandelion(rabbit: &mut Rabbit, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    if rabbit.footing != Footing::Air && rabbit.has_glided {
        (rabbit.has_dandelion, rabbit.has_glided, rabbit.is_gliding) = (false, false, false);
    }
    if !rabbit.has_dandelion
        && let Some(cell) = cells_under(rabbit.body()).find(|&cell| terrain.map.tile(cell) == Tile::Dandelion)
    {
        rabbit.has_dandelion = true;
        emit(Event::TookDandelion(cell));
    }
}
