//! From buttons to a velocity: running, jumping and climbing.

use glam::Vec2;

use super::{Footing, LONG_AGO, Rabbit};
use crate::{
    Buttons, Input, TICK_SECONDS,
    games::platformer::{Event, Terrain, Tile, Tuning, cell_at, cells::GRAIN, floor_of},
    geometry::approach,
};

const JUMP: Buttons = Buttons(Buttons::UP.0 | Buttons::PRIMARY.0);

impl Rabbit {
    pub(super) fn apply_input(&mut self, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
        let tuning = terrain.tuning;
        self.ticks_since_press =
            if input.pressed.any(JUMP) { 0 } else { self.ticks_since_press.saturating_add(1) };
        if input.sideways() != 0.0 {
            self.facing = input.sideways();
        }
        if self.footing == Footing::Ladder || self.reaches_for_ladder(input, terrain) {
            self.climb(input, tuning);
        } else {
            self.run(input.sideways(), tuning);
            self.fall(input.held.any(JUMP), tuning);
        }
        if self.ticks_since_press <= tuning.buffer_ticks && self.ticks_in_air <= tuning.coyote_ticks {
            self.leave_ground(tuning.jump_speed);
            (self.is_jumping, self.ticks_since_press) = (true, LONG_AGO);
            emit(Event::Jumped);
        }
    }

    /// Whether its feet or its middle are on a ladder.
    pub(super) fn is_at_ladder(&self, terrain: &Terrain) -> bool {
        let cells = [self.cell(), cell_at(self.feet.now - Vec2::Y * GRAIN)];
        cells.into_iter().any(|cell| terrain.map.tile(cell) == Tile::Ladder)
    }

    fn run(&mut self, way: f32, tuning: &Tuning) {
        let is_braking = way == 0.0 || way * self.velocity.x < 0.0;
        let rate = if is_braking { tuning.braking } else { tuning.acceleration };
        let grip = if self.footing == Footing::Air { tuning.air_control } else { 1.0 };
        self.velocity.x = approach(self.velocity.x, way * tuning.run_speed, rate * grip * TICK_SECONDS);
    }

    fn fall(&mut self, is_jump_held: bool, tuning: &Tuning) {
        let weight = match (self.is_jumping, is_jump_held) {
            (true, true) if self.velocity.y.abs() < tuning.apex_speed => tuning.apex_gravity,
            (true, false) if self.velocity.y < 0.0 => tuning.release_gravity,
            _ => 1.0,
        };
        self.velocity.y = (self.velocity.y + weight * tuning.gravity * TICK_SECONDS).min(tuning.fall_speed);
    }

    /// Up is also the jump key, so it does not catch hold in a run or on the way up.
    fn reaches_for_ladder(&self, input: Input, terrain: &Terrain) -> bool {
        let is_in_air = self.footing == Footing::Air;
        if input.held.any(Buttons::UP) {
            let is_ready = if is_in_air { self.velocity.y >= 0.0 } else { input.sideways() == 0.0 };
            is_ready && self.is_at_ladder(terrain)
        } else {
            input.held.any(Buttons::DOWN) && terrain.map.tile(cell_at(self.feet.now)) == Tile::Ladder
        }
    }

    fn climb(&mut self, input: Input, tuning: &Tuning) {
        let is_leaping_aside = self.footing == Footing::Ladder && input.sideways() != 0.0;
        if !input.pressed.any(Buttons::PRIMARY) && !is_leaping_aside {
            self.ticks_since_press = LONG_AGO;
        }
        let down = input.downward();
        let to_middle = (floor_of(self.cell()).x - self.feet.now.x) / TICK_SECONDS / tuning.climb_speed;
        // Climbing wins over stepping aside, so that a ladder caught in mid-leap is kept hold of.
        let aside = if down == 0.0 { input.sideways() } else { to_middle.clamp(-1.0, 1.0) };
        (self.footing, self.velocity) = (Footing::Ladder, Vec2::new(aside, down) * tuning.climb_speed);
    }
}
