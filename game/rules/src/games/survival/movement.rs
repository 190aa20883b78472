//! How the ninja moves: a pure function of a small state, which the rules and the bots both call.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{GROUND_Y, settings};
use crate::{
    Buttons, Input, TICK_SECONDS,
    ecs::components::Position,
    geometry::{FIELD, approach, arc},
    level::Settings,
};

/// How close his middle comes to either side of the field.
const SIDE_MARGIN: f32 = 36.0;

/// What he can do.
#[derive(Clone, Copy, Debug)]
pub struct Movement {
    /// Pixels a second.
    pub run_speed: f32,
    /// The most by which his speed changes in a tick.
    pub speed_step: f32,
    /// Pixels from the ground to the top of a jump.
    pub jump_height: f32,
    /// Ticks from take-off to landing. With 0 he cannot jump.
    pub jump_ticks: u32,
}

impl Movement {
    /// For a ninja who runs and does not jump.
    pub(crate) fn of(settings: &Settings) -> Self {
        let run_speed = settings.get(&settings::RUN_SPEED);
        let speed_step = run_speed * TICK_SECONDS / settings.get(&settings::RUN_UP_SECONDS);
        Self { run_speed, speed_step, jump_height: 0.0, jump_ticks: 0 }
    }
}

/// The player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ninja {
    /// Of his feet.
    pub position: Position,
    /// Pixels a second, to the right.
    pub speed: f32,
    /// 1 for right, -1 for left.
    pub facing: f32,
    /// Ticks since he took off, or 0 on the ground.
    pub air_ticks: u32,
    /// Ticks since he landed, which stops counting at its highest value.
    pub ground_ticks: u8,
}

impl Ninja {
    /// At rest on the ground.
    pub const fn at(x: f32) -> Self {
        let position = Position::at(Vec2::new(x, GROUND_Y));
        Self { position, speed: 0.0, facing: 1.0, air_ticks: 0, ground_ticks: u8::MAX }
    }

    /// Where he stands along the ground.
    pub fn x(&self) -> f32 {
        self.position.now.x
    }

    /// One tick of running and jumping.
    pub fn step(&mut self, input: Input, movement: &Movement) {
        let sideways = input.sideways();
        if sideways != 0.0 {
            self.facing = sideways;
        }
        self.speed = approach(self.speed, sideways * movement.run_speed, movement.speed_step);
        let free_x = self.x() + self.speed * TICK_SECONDS;
        let x = free_x.clamp(SIDE_MARGIN, FIELD.max.x - SIDE_MARGIN);
        if x != free_x {
            self.speed = 0.0;
        }
        let height = self.jump(input.held.any(Buttons::UP | Buttons::PRIMARY), movement);
        self.position.move_to(Vec2::new(x, GROUND_Y - height));
    }

    /// The key that a bot holds to come to rest at `x`, if any.
    pub(crate) fn key_toward(&self, x: f32, movement: &Movement) -> Buttons {
        let skid = self.speed * self.speed.abs() / (2.0 * movement.speed_step) * TICK_SECONDS;
        let (gap, stride) = (x - self.x() - skid, movement.run_speed * TICK_SECONDS);
        if gap > stride {
            Buttons::RIGHT
        } else if gap < -stride {
            Buttons::LEFT
        } else {
            Buttons::NONE
        }
    }

    /// Gives his height above the ground.
    fn jump(&mut self, is_asked: bool, movement: &Movement) -> f32 {
        if movement.jump_ticks == 0 || (self.air_ticks == 0 && !is_asked) {
            self.ground_ticks = self.ground_ticks.saturating_add(1);
            return 0.0;
        }
        self.air_ticks = (self.air_ticks + 1) % movement.jump_ticks;
        if self.air_ticks == 0 {
            self.ground_ticks = 0;
        }
        movement.jump_height * arc(self.air_ticks as f32 / movement.jump_ticks as f32)
    }
}
