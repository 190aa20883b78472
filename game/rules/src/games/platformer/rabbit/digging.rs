//! Burrowing through soil, which closes again behind the rabbit.

use glam::Vec2;

use super::{Footing, Rabbit, collision::push, controls};
use crate::{
    Input, TICK_SECONDS,
    games::platformer::{Event, Map, Terrain, Tile, cells_under, floor_of},
};

/// Digs in if the keys lead into soil, and says whether they do.
pub(super) fn enter(
    rabbit: &mut Rabbit,
    input: Input,
    terrain: &Terrain,
    emit: &mut impl FnMut(Event),
) -> bool {
    let reach = terrain.tuning.dig_speed * TICK_SECONDS;
    if !cells_under(rabbit.body().grown(reach)).any(|cell| terrain.map.fill(cell) == Tile::Soil) {
        return false;
    }
    let mut dug = *rabbit;
    tunnel(&mut dug, input, terrain);
    let has_entered = is_in_soil(&dug, terrain.map);
    if has_entered {
        *rabbit = dug;
        rabbit.take_footing(Footing::Soil);
        emit(Event::Dug);
    }
    has_entered
}

/// Coming out on the way up throws it higher than a jump.
pub(super) fn dig(rabbit: &mut Rabbit, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    tunnel(rabbit, input, terrain);
    if !is_in_soil(rabbit, terrain.map) {
        rabbit.bounce(if rabbit.velocity.y < 0.0 { terrain.tuning.burst_speed } else { -rabbit.velocity.y });
        emit(Event::Surfaced);
    }
}

fn is_in_soil(rabbit: &Rabbit, map: &Map) -> bool {
    cells_under(rabbit.body()).any(|cell| map.fill(cell) == Tile::Soil)
}

fn tunnel(rabbit: &mut Rabbit, input: Input, terrain: &Terrain) {
    let way = controls::direction(input);
    rabbit.footing = Footing::Soil;
    let reach = terrain.tuning.dig_speed * TICK_SECONDS;
    rabbit.velocity = way * terrain.tuning.dig_speed;
    if push(rabbit, way * reach, terrain).any() {
        // It lines up with its cell, so that it finds a seam that is one cell wide.
        let to_middle = (floor_of(rabbit.cell()) - rabbit.feet.now).clamp_length_max(reach);
        push(rabbit, to_middle * (Vec2::ONE - way.abs()), terrain);
    }
}
