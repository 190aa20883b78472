//! From buttons to a velocity: running, jumping and climbing.

use glam::Vec2;

use super::{Footing, LONG_AGO, Rabbit, wind};
use crate::{
    Buttons, Input, TICK_SECONDS,
    games::platformer::{Event, Terrain, Tile, Tuning, cell_at, cells::GRAIN, floor_of},
    geometry::approach,
};

pub(super) const JUMP: Buttons = Buttons(Buttons::UP.0 | Buttons::PRIMARY.0);

/// Notes a press of the jump key, and turns to face the way that is held.
pub(super) fn read(rabbit: &mut Rabbit, input: Input) {
    rabbit.ticks_since_press =
        if input.pressed.any(JUMP) { 0 } else { rabbit.ticks_since_press.saturating_add(1) };
    if input.sideways() != 0.0 {
        rabbit.facing = input.sideways();
    }
}

/// The way that the keys point where it can go any way. The jump key is up.
pub(super) fn direction(input: Input) -> Vec2 {
    let is_up = input.held.any(JUMP) && !input.held.any(Buttons::DOWN);
    Vec2::new(input.sideways(), if is_up { -1.0 } else { input.downward() })
}

pub(super) fn apply_input(
    rabbit: &mut Rabbit,
    input: Input,
    terrain: &Terrain,
    emit: &mut impl FnMut(Event),
) {
    let (tuning, floor) = (terrain.tuning, rabbit.floor_tile(terrain.map));
    if rabbit.footing != Footing::Air {
        rabbit.is_coasting = floor.keeps_speed();
    }
    if rabbit.footing == Footing::Ladder || reaches_for_ladder(rabbit, input, terrain) {
        climb(rabbit, input, tuning);
    } else {
        run(rabbit, input.sideways(), floor == Tile::Ice, tuning);
        fall(rabbit, input.held.any(JUMP), tuning);
        wind::lift(rabbit, input, terrain);
    }
    if rabbit.wants_to_jump(tuning) && rabbit.ticks_in_air <= tuning.coyote_ticks {
        // Hopping along a conveyor would otherwise gain speed without end.
        let top_speed = rabbit.velocity.x.abs().max(tuning.run_speed + tuning.belt_speed);
        rabbit.velocity.x =
            (rabbit.velocity.x + floor.belt_direction() * tuning.belt_speed).clamp(-top_speed, top_speed);
        rabbit.jump(tuning, emit);
    }
}

/// Whether its feet or its middle are on a ladder.
pub(super) fn is_at_ladder(rabbit: &Rabbit, terrain: &Terrain) -> bool {
    let cells = [rabbit.cell(), cell_at(rabbit.feet.now - Vec2::Y * GRAIN)];
    cells.into_iter().any(|cell| terrain.map.tile(cell) == Tile::Ladder)
}

fn run(rabbit: &mut Rabbit, way: f32, is_on_ice: bool, tuning: &Tuning) {
    let is_in_air = rabbit.footing == Footing::Air;
    if is_in_air && rabbit.is_coasting && (way == 0.0 || way * rabbit.velocity.x > tuning.run_speed) {
        return;
    }
    let is_braking = way == 0.0 || way * rabbit.velocity.x < 0.0;
    let rate = if is_braking { tuning.braking } else { tuning.acceleration };
    let (grip, top_speed) = match (is_in_air, is_on_ice) {
        (true, _) => (tuning.air_control, tuning.run_speed),
        (false, true) => (tuning.ice_grip, tuning.ice_speed),
        (false, false) => (1.0, tuning.run_speed),
    };
    // Ice is as quick as any ground up to a walk, so that a rabbit can always get going.
    let is_starting = is_on_ice && !is_braking && rabbit.velocity.x.abs() < tuning.run_speed / 2.0;
    let grip = if is_starting { 1.0 } else { grip };
    rabbit.velocity.x = approach(rabbit.velocity.x, way * top_speed, rate * grip * TICK_SECONDS);
}

fn fall(rabbit: &mut Rabbit, is_jump_held: bool, tuning: &Tuning) {
    let weight = match (rabbit.is_jumping, is_jump_held) {
        (true, true) if rabbit.velocity.y.abs() < tuning.apex_speed => tuning.apex_gravity,
        (true, false) if rabbit.velocity.y < 0.0 => tuning.release_gravity,
        _ => 1.0,
    };
    rabbit.velocity.y = (rabbit.velocity.y + weight * tuning.gravity * TICK_SECONDS).min(tuning.fall_speed);
}

/// Up is also the jump key, so it does not catch hold in a run or on the way up.
fn reaches_for_ladder(rabbit: &Rabbit, input: Input, terrain: &Terrain) -> bool {
    let is_in_air = rabbit.footing == Footing::Air;
    if input.held.any(Buttons::UP) {
        let is_ready = if is_in_air { rabbit.velocity.y >= 0.0 } else { input.sideways() == 0.0 };
        is_ready && is_at_ladder(rabbit, terrain)
    } else {
        input.held.any(Buttons::DOWN) && terrain.map.tile(cell_at(rabbit.feet.now)) == Tile::Ladder
    }
}

fn climb(rabbit: &mut Rabbit, input: Input, tuning: &Tuning) {
    let is_leaping_aside = rabbit.footing == Footing::Ladder && input.sideways() != 0.0;
    if !input.pressed.any(Buttons::PRIMARY) && !is_leaping_aside {
        rabbit.ticks_since_press = LONG_AGO;
    }
    let down = input.downward();
    let to_middle = (floor_of(rabbit.cell()).x - rabbit.feet.now.x) / TICK_SECONDS / tuning.climb_speed;
    // Climbing wins over stepping aside, so that a ladder caught in mid-leap is kept hold of.
    let aside = if down == 0.0 { input.sideways() } else { to_middle.clamp(-1.0, 1.0) };
    (rabbit.footing, rabbit.velocity) = (Footing::Ladder, Vec2::new(aside, down) * tuning.climb_speed);
}
