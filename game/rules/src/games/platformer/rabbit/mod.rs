//! The rabbit: a small `Copy` state, and the one function that moves it, in play and in a search alike.

mod collision;
mod controls;
mod damage;
pub(super) mod zones;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use damage::Damage;
pub(super) use damage::meet_enemies;

use super::{
    Cell, Event, Map, Platformer, TILE, Terrain, Tile, Tuning, area_of, cell_at, cells::GRAIN, cells_under,
};
use crate::{Input, ecs::components::Position, geometry::Rect};

/// Pixels across and up. It fits through a gap of one cell.
const SIZE: Vec2 = Vec2::new(28.0, 42.0);
/// Pixels from the floor to the top of a spring.
const SPRING_HEIGHT: f32 = 20.0;
/// The count of ticks since something that is too long ago to matter.
const LONG_AGO: u8 = u8::MAX;

/// What holds the rabbit up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Footing {
    /// Nothing.
    Air,
    /// A tile.
    Ground,
    /// The moving platform with this index.
    Platform(u32),
    /// A ladder that it is climbing.
    Ladder,
}

/// The player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rabbit {
    /// The middle of the bottom of its body.
    pub feet: Position,
    /// Pixels a second, not counting those of a platform that it rides.
    pub velocity: Vec2,
    /// What holds it up.
    pub footing: Footing,
    /// -1 for left, and 1 for right.
    pub facing: f32,
    /// Its health.
    pub hearts: u8,
    /// Ticks for which nothing but a pit can hurt it.
    pub safe_ticks: u32,
    /// What hurt it last.
    pub hurt_by: Option<Damage>,
    /// Since it last had a footing. A jump uses that up.
    ticks_in_air: u8,
    /// Since the jump key went down. A jump uses that up too.
    ticks_since_press: u8,
    /// Whether it is in a jump of its own, which letting go cuts short.
    is_jumping: bool,
    /// The y of its last footing, from which a fall is measured.
    took_off_at: f32,
}

impl Rabbit {
    pub(super) fn standing_at(feet: Vec2, hearts: u8) -> Self {
        Self {
            feet: Position::at(feet),
            velocity: Vec2::ZERO,
            footing: Footing::Ground,
            facing: 1.0,
            hearts,
            safe_ticks: 0,
            hurt_by: None,
            ticks_in_air: 0,
            ticks_since_press: LONG_AGO,
            is_jumping: false,
            took_off_at: feet.y,
        }
    }

    /// Moves on by one tick, and `emit`s what happens. Enemies are met afterwards.
    pub fn step(&mut self, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
        self.feet.before = self.feet.now;
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        controls::apply_input(self, input, terrain, emit);
        let (was_in_air, fall_speed) = (self.footing == Footing::Air, self.velocity.y);
        collision::travel(self, input, terrain);
        self.spring(terrain, emit);
        if self.footing == Footing::Air {
            self.ticks_in_air = self.ticks_in_air.saturating_add(1);
        } else {
            if was_in_air {
                emit(Event::Landed(fall_speed));
                damage::take_fall_damage(self, terrain.tuning, emit);
            }
            (self.ticks_in_air, self.is_jumping, self.took_off_at) = (0, false, self.feet.now.y);
        }
        damage::take_terrain_damage(self, terrain, emit);
    }

    /// What collides with the level.
    pub fn body(&self) -> Rect {
        let feet = self.feet.now;
        Rect::new(feet.x - SIZE.x / 2.0, feet.y - SIZE.y, SIZE.x, SIZE.y)
    }

    /// The cell that its middle is in.
    pub fn cell(&self) -> Cell {
        cell_at(self.feet.now - Vec2::Y * SIZE.y / 2.0)
    }

    /// The cells that it stands on, if it is on the ground.
    pub(super) fn cells_underfoot(&self) -> impl Iterator<Item = Cell> + use<> {
        let (body, is_on_ground) = (self.body(), self.footing == Footing::Ground);
        cells_under(Rect::new(body.min.x, body.max.y, SIZE.x, GRAIN)).filter(move |_| is_on_ground)
    }

    /// Whether it holds a ladder, or stands on something that neither moves nor falls.
    pub(super) fn has_firm_footing(&self, map: &Map) -> bool {
        let is_firm = |cell: Cell| map.is_floor(cell) && map.tile(cell) != Tile::Crumbling;
        self.footing == Footing::Ladder || self.cells_underfoot().any(is_firm)
    }

    /// The ticks for which it can put off a jump if it has no footing meanwhile, if it can jump at all.
    pub(super) fn coyote_ticks_left(&self, tuning: &Tuning) -> Option<u8> {
        tuning.coyote_ticks.checked_sub(self.ticks_in_air)
    }

    fn spring(&mut self, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
        let is_pressed = |&cell: &Cell| {
            terrain.map.tile(cell) == Tile::Spring
                && self.feet.now.y > area_of(cell).min.y + TILE - SPRING_HEIGHT
        };
        if self.velocity.y >= 0.0
            && let Some(cell) = cells_under(self.body()).find(is_pressed)
        {
            self.bounce(terrain.tuning.spring_speed);
            emit(Event::Sprang(cell));
        }
    }

    /// Something soft throws it up, which also breaks a fall.
    fn bounce(&mut self, speed: f32) {
        self.took_off_at = self.feet.now.y;
        self.leave_ground(speed);
    }

    fn leave_ground(&mut self, speed: f32) {
        self.velocity.y = -speed;
        (self.footing, self.ticks_in_air, self.is_jumping) = (Footing::Air, LONG_AGO, false);
    }
}

/// Moves the rabbit as the player says.
pub(super) fn steer(Platformer { map, tuning, state, events }: &mut Platformer, input: Input) {
    let mut rabbit = state.rabbit;
    let is_gone = |cell: Cell| state.is_gone(cell, state.tick, tuning);
    let terrain = Terrain { map, tuning, tick: state.tick, is_gone: &is_gone };
    rabbit.step(input, &terrain, &mut |event| events.push(event));
    state.rabbit = rabbit;
}
