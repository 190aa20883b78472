//! What costs hearts.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Rabbit, SIZE};
use crate::{
    games::platformer::{
        Cell, Enemy, Event, Map, Species, TILE, Terrain, Tile, Tuning, area_of, cells_under,
    },
    geometry::{Rect, spatial::Capsule},
};

/// Pixels from the floor to the tips of spikes.
const SPIKE_HEIGHT: f32 = 18.0;
/// Pixels at each side of a cell of spikes that are harmless.
const SPIKE_MARGIN: f32 = 5.0;
/// A cap is this many pixels wider all round than what hurts, so that a fair landing always bounces.
pub(super) const CAP_BRIM: f32 = 9.0;

/// A way to be hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Damage {
    /// Touching an enemy.
    Enemy,
    /// Touching spikes.
    Spikes,
    /// Landing from too high.
    Fall,
    /// Falling out of the map.
    Pit,
}

impl Rabbit {
    /// Bounces off a cap that it comes down on, or else is hurt by any enemy that it touches. The order
    /// in which they are given does not matter.
    pub fn meet(
        &mut self,
        enemies: impl Iterator<Item = (Enemy, Capsule)>,
        map: &Map,
        tuning: &Tuning,
        emit: &mut impl FnMut(Event),
    ) {
        let hurt_box = self.hurt_box(tuning);
        let meetings = enemies.filter_map(|(enemy, Capsule { from: middle, radius, .. })| {
            let gap = middle.distance(middle.clamp(hurt_box.min, hurt_box.max)) - radius;
            let is_above = self.feet.before.y < middle.y;
            let is_on_cap =
                gap < CAP_BRIM && is_above && map.patrols[enemy.0 as usize].species == Species::Toadstool;
            (if is_on_cap { self.velocity.y > 0.0 } else { gap < 0.0 })
                .then_some((is_on_cap, enemy, middle.x))
        });
        match meetings.max_by_key(|&(is_on_cap, enemy, _)| (is_on_cap, enemy)) {
            Some((true, enemy, _)) => {
                self.bounce(tuning.cap_speed);
                emit(Event::Bounced(enemy));
            }
            Some((false, _, x)) => self.recoil(Damage::Enemy, (self.feet.now.x - x).signum(), tuning, emit),
            None => {}
        }
    }

    pub(super) fn take_fall_damage(&mut self, tuning: &Tuning, emit: &mut impl FnMut(Event)) {
        if self.feet.now.y - self.took_off_at > tuning.safe_fall {
            self.lose_heart(Damage::Fall, tuning, emit);
        }
    }

    pub(super) fn take_terrain_damage(&mut self, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
        let hurt_box = self.hurt_box(terrain.tuning);
        let pricks =
            |cell: Cell| terrain.map.tile(cell) == Tile::Spikes && spikes_in(cell).overlaps(hurt_box);
        if self.feet.now.y - SIZE.y > terrain.map.area().max.y + TILE / 2.0 {
            (self.hearts, self.hurt_by) = (0, Some(Damage::Pit));
            emit(Event::Hurt(Damage::Pit));
        } else if cells_under(hurt_box).any(pricks) {
            self.recoil(Damage::Spikes, -self.facing, terrain.tuning, emit);
        }
    }

    fn hurt_box(&self, tuning: &Tuning) -> Rect {
        self.body().grown(-tuning.hurt_margin)
    }

    fn recoil(&mut self, damage: Damage, way: f32, tuning: &Tuning, emit: &mut impl FnMut(Event)) {
        if self.lose_heart(damage, tuning, emit) {
            self.leave_ground(tuning.recoil_speed);
            self.velocity.x = way * tuning.recoil_speed / 2.0;
        }
    }

    /// False if it is safe just now.
    fn lose_heart(&mut self, damage: Damage, tuning: &Tuning, emit: &mut impl FnMut(Event)) -> bool {
        let is_hurt = self.safe_ticks == 0 && self.hearts > 0;
        if is_hurt {
            (self.hearts, self.safe_ticks, self.hurt_by) =
                (self.hearts - 1, tuning.safety_ticks, Some(damage));
            emit(Event::Hurt(damage));
        }
        is_hurt
    }
}

pub(super) fn spikes_in(cell: Cell) -> Rect {
    let Rect { min, max } = area_of(cell);
    Rect { min: min + Vec2::new(SPIKE_MARGIN, TILE - SPIKE_HEIGHT), max: max - Vec2::X * SPIKE_MARGIN }
}
