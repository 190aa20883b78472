//! Enemies. Each follows a patrol that is measured on the grid once, so its place follows from the tick.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{Cell, Map, Platformer, TILE, Tile, Tuning, floor_of, rabbit::meet_enemies};
use crate::{
    TICK_SECONDS,
    ecs::components::{Hazard, Position},
    geometry::{Rect, arc, spatial::Capsule},
};

/// Pixels from an enemy's middle within which it hurts.
pub(super) const RADIUS: f32 = 15.0;
/// Pixels from the floor up to the middle of an enemy that stands on it.
const MIDDLE: f32 = 18.0;
/// An enemy that is placed in the air settles on a floor up to this many rows beneath it.
pub(super) const LONGEST_DROP: i32 = 8;
const HOP_TICKS: u32 = 44;
const CROUCH_TICKS: u32 = 36;
const BOB_TICKS: u32 = 96;
const BOB_PIXELS: f32 = 14.0;

/// It is the enemy with this index in [`Map::patrols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Enemy(pub u32);

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// It walks.
    Walker,
    /// It crouches, then leaps.
    Hopper,
    /// It flies, bobbing.
    Flyer,
    /// It walks slowly, and its cap can be bounced on.
    Toadstool,
}

impl Species {
    /// The kind of enemy that a tile stands for, if any.
    pub fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Walker => Some(Self::Walker),
            Tile::Hopper => Some(Self::Hopper),
            Tile::Flyer => Some(Self::Flyer),
            Tile::Toadstool => Some(Self::Toadstool),
            _ => None,
        }
    }

    /// Where one that is placed in `cell` begins, if anywhere.
    pub(super) fn home(self, cell: Cell, map: &Map) -> Option<Cell> {
        let mut below = (0..=LONGEST_DROP).map(|rows| cell + IVec2::Y * rows);
        below.find(|&cell| self == Self::Flyer || map.is_floor(cell + IVec2::Y))
    }

    /// Those on foot turn at edges, and keep off whatever would not bear them.
    fn can_enter(self, cell: Cell, map: &Map) -> bool {
        let (tile, below) = (map.tile(cell), cell + IVec2::Y);
        let is_safe = !matches!(tile, Tile::Spikes | Tile::Spring | Tile::Checkpoint | Tile::Start);
        let is_borne = map.is_floor(below) && map.tile(below) != Tile::Crumbling;
        !tile.is_solid() && (self == Self::Flyer || is_safe && is_borne)
    }
}

/// One enemy's patrol.
#[derive(Clone, Copy, Debug)]
pub struct Patrol {
    /// What kind of enemy it is.
    pub species: Species,
    /// The enemy's middle at the left end.
    left: Vec2,
    /// Pixels to the right end.
    length: f32,
    /// Pixels from the right end to where it begins, facing left.
    head_start: f32,
    pixels_a_tick: f32,
    /// Pixels that it leaps or bobs.
    rise: f32,
}

impl Patrol {
    /// The patrol of the enemy in a cell, if there is one.
    pub(super) fn from(cell: Cell, map: &Map, tuning: &Tuning) -> Option<Self> {
        let species = Species::of(map.tile(cell))?;
        let home = species.home(cell, map)?;
        let reach = |way: IVec2| {
            (1..=tuning.patrol_tiles).take_while(|&step| species.can_enter(home + way * step, map)).count()
                as i32
        };
        let (left, right) = (reach(IVec2::NEG_X), reach(IVec2::X));
        let is_clear =
            |rows: &i32| (-left..=right).all(|x| !map.tile(home + IVec2::new(x, -rows)).is_solid());
        let rise = match species {
            Species::Hopper => (1..=tuning.hop_tiles).take_while(is_clear).count() as f32 * TILE,
            Species::Flyer => BOB_PIXELS,
            Species::Walker | Species::Toadstool => 0.0,
        };
        Some(Self {
            species,
            left: floor_of(home - IVec2::X * left) - Vec2::Y * MIDDLE,
            length: (left + right) as f32 * TILE,
            head_start: right as f32 * TILE,
            pixels_a_tick: tuning.enemy_speeds[species as usize] * TICK_SECONDS,
            rise,
        })
    }

    /// Where the enemy's middle is after this many ticks.
    pub fn position(&self, tick: u32) -> Vec2 {
        let height = match self.species {
            Species::Hopper => arc(hop_share(tick)),
            Species::Flyer => 0.5 + 0.5 * libm::sinf((tick % BOB_TICKS) as f32 * TAU / BOB_TICKS as f32),
            Species::Walker | Species::Toadstool => 0.0,
        };
        self.left + Vec2::new((self.lap(tick) - self.length).abs(), -height * self.rise)
    }

    /// -1 if it faces left then, and 1 if right.
    pub fn facing(&self, tick: u32) -> f32 {
        if self.lap(tick) <= self.length { -1.0 } else { 1.0 }
    }

    /// How near a hopper is to leaping, from 0 to 1, or nothing while it is in the air.
    pub fn crouch(tick: u32) -> Option<f32> {
        let phase = tick % (CROUCH_TICKS + HOP_TICKS);
        (phase <= CROUCH_TICKS).then_some(phase as f32 / CROUCH_TICKS as f32)
    }

    /// Around everywhere that it hurts.
    pub(super) fn extent(&self) -> Capsule {
        Capsule::spanning(Rect::new(self.left.x, self.left.y - self.rise, self.length, self.rise), RADIUS)
    }

    /// Pixels into the round trip from the right end.
    fn lap(&self, tick: u32) -> f32 {
        let moving_ticks = if self.species == Species::Hopper {
            (f64::from(tick / (CROUCH_TICKS + HOP_TICKS)) + f64::from(hop_share(tick))) * f64::from(HOP_TICKS)
        } else {
            f64::from(tick)
        };
        let travelled = f64::from(self.head_start) + moving_ticks * f64::from(self.pixels_a_tick);
        let round_trip = f64::from(2.0 * self.length);
        let laps = (travelled / round_trip.max(1.0)) as u32;
        (travelled - f64::from(laps) * round_trip).min(round_trip) as f32
    }
}

/// How much of the present leap is done.
fn hop_share(tick: u32) -> f32 {
    (tick % (CROUCH_TICKS + HOP_TICKS)).saturating_sub(CROUCH_TICKS) as f32 / HOP_TICKS as f32
}

/// Moves the enemies that are active.
pub(super) fn patrol(Platformer { map, state, .. }: &mut Platformer) {
    for (position, enemy) in state.entities.query_mut::<(&mut Position, &Enemy)>() {
        position.move_to(map.patrols[enemy.0 as usize].position(state.tick));
    }
}

/// Lets the rabbit meet the enemies that are active.
pub(super) fn touch(Platformer { map, tuning, state, events }: &mut Platformer) {
    let enemies = state.entities.query_mut::<(&Enemy, &Position, &Hazard)>().into_iter();
    let enemies =
        enemies.map(|(&enemy, position, hazard)| (enemy, Capsule::circle(position.now, hazard.radius)));
    meet_enemies(&mut state.rabbit, enemies, map, tuning, &mut |event| events.push(event));
}
