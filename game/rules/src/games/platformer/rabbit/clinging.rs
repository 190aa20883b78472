//! Clinging to moss, and kicking off it.

use glam::Vec2;

use super::{Footing, Rabbit, SIZE, collision};
use crate::{
    Input,
    games::platformer::{Event, Map, Terrain, Tile, cell_at},
};

/// It catches hold once it rises at less than this share of a jump's speed, so that no jump is cut short.
const CATCH_SHARE: f32 = 0.3;

pub(super) fn catch(rabbit: &mut Rabbit, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let is_slow = rabbit.velocity.y > -CATCH_SHARE * terrain.tuning.jump_speed;
    let is_pressing = input.sideways() != 0.0 && input.downward() <= 0.0;
    if rabbit.footing == Footing::Air && is_slow && is_pressing && faces_moss(rabbit, terrain.map) {
        rabbit.velocity = Vec2::ZERO;
        rabbit.take_footing(Footing::Wall);
        emit(Event::Clung);
    }
}

/// A rabbit that turns away has let go, and may still jump as it may just after an edge.
pub(super) fn slide(rabbit: &mut Rabbit, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let (tuning, is_facing_moss) = (terrain.tuning, faces_moss(rabbit, terrain.map));
    if rabbit.wants_to_jump(tuning) {
        rabbit.facing *= if is_facing_moss { -1.0 } else { 1.0 };
        rabbit.velocity.x = rabbit.facing * tuning.run_speed;
        return rabbit.jump(tuning, emit);
    }
    rabbit.velocity = Vec2::Y * tuning.slide_speed;
    collision::travel(rabbit, input, terrain);
    if rabbit.footing == Footing::Air && input.downward() <= 0.0 && faces_moss(rabbit, terrain.map) {
        rabbit.footing = Footing::Wall;
    }
}

fn faces_moss(rabbit: &Rabbit, map: &Map) -> bool {
    let ahead = rabbit.body().center() + Vec2::X * rabbit.facing * (SIZE.x / 2.0 + 1.0);
    map.tile(cell_at(ahead)) == Tile::Moss
}
