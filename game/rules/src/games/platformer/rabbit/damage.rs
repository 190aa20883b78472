//! What costs hearts.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Rabbit, SIZE};
use crate::{
    TICKS_PER_SECOND,
    ecs::components::{Hazard, Position},
    games::platformer::{
        BOSS_RADIUS, Cell, Enemy, Event, Map, Platformer, SHOT_RADIUS, Species, TILE, Terrain, Tile, Tuning,
        area_of, cells_under,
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
    /// Falling behind a chaser.
    Caught,
}

/// Bounces off a cap that it comes down on, or else is hurt by any enemy that it touches. The order
/// in which they are given does not matter.
pub fn meet_enemies(
    rabbit: &mut Rabbit,
    enemies: impl Iterator<Item = (Enemy, Capsule)>,
    map: &Map,
    tuning: &Tuning,
    emit: &mut impl FnMut(Event),
) {
    let hurt_box = hurt_box(rabbit, tuning);
    let meetings = enemies.filter_map(|(enemy, Capsule { from: middle, radius, .. })| {
        let gap = gap_between(hurt_box, middle, radius);
        let is_above = rabbit.feet.before.y < middle.y;
        let is_on_cap =
            gap < CAP_BRIM && is_above && map.patrols[enemy.0 as usize].species == Species::Toadstool;
        (if is_on_cap { rabbit.velocity.y > 0.0 } else { gap < 0.0 }).then_some((is_on_cap, enemy, middle.x))
    });
    match meetings.max_by_key(|&(is_on_cap, enemy, _)| (is_on_cap, enemy)) {
        Some((true, enemy, _)) => {
            rabbit.bounce(tuning.cap_speed);
            emit(Event::Bounced(enemy));
        }
        Some((false, _, x)) => recoil(rabbit, Damage::Enemy, (rabbit.feet.now.x - x).signum(), tuning, emit),
        None => {}
    }
}

pub(super) fn take_fall_damage(rabbit: &mut Rabbit, tuning: &Tuning, emit: &mut impl FnMut(Event)) {
    if rabbit.feet.now.y - rabbit.took_off_at > tuning.safe_fall {
        lose_heart(rabbit, Damage::Fall, tuning, emit);
    }
}

pub(super) fn take_terrain_damage(rabbit: &mut Rabbit, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let hurt_box = hurt_box(rabbit, terrain.tuning);
    let pricks = |cell: Cell| terrain.map.tile(cell) == Tile::Spikes && spikes_in(cell).overlaps(hurt_box);
    let has_fallen_out = rabbit.feet.now.y - SIZE.y > terrain.map.area().max.y + TILE / 2.0;
    let is_caught =
        terrain.map.chasers.iter().any(|chaser| chaser.lead(hurt_box.center(), terrain.tick) < 0.0);
    if has_fallen_out || is_caught {
        let damage = if has_fallen_out { Damage::Pit } else { Damage::Caught };
        (rabbit.hearts, rabbit.hurt_by) = (0, Some(damage));
        emit(Event::Hurt(damage));
    } else if cells_under(hurt_box).any(pricks) {
        recoil(rabbit, Damage::Spikes, -rabbit.facing, terrain.tuning, emit);
    }
}

/// Wins the round by landing on a boss that rests. One that flies hurts, and so does what it throws.
pub(super) fn meet_boss(rabbit: &mut Rabbit, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let Terrain { map, tuning, tick, .. } = *terrain;
    let Some(boss) = map.boss(rabbit.boss_hits) else { return };
    let (hurt_box, middle) = (hurt_box(rabbit, tuning), boss.position(tick));
    let gap = gap_between(hurt_box, middle, BOSS_RADIUS);
    let is_landing = gap < CAP_BRIM && rabbit.feet.before.y < middle.y && rabbit.velocity.y > 0.0;
    if boss.is_resting(tick) && is_landing {
        emit(Event::HitBoss(rabbit.boss_hits));
        rabbit.boss_hits += 1;
        // The next round may begin anywhere, the rabbit's own place included.
        rabbit.safe_ticks = rabbit.safe_ticks.max(TICKS_PER_SECOND);
        return rabbit.bounce(tuning.cap_speed);
    }
    let body = (gap < 0.0 && !boss.is_resting(tick)).then_some(middle);
    let shot = || boss.shots(tick).find(|&shot| gap_between(hurt_box, shot, SHOT_RADIUS) < 0.0);
    if let Some(cause) = body.or_else(shot) {
        recoil(rabbit, Damage::Enemy, (rabbit.feet.now.x - cause.x).signum(), tuning, emit);
    }
}

/// Pixels from a box to a circle, which are negative if they overlap.
fn gap_between(area: Rect, middle: Vec2, radius: f32) -> f32 {
    middle.distance(middle.clamp(area.min, area.max)) - radius
}

fn hurt_box(rabbit: &Rabbit, tuning: &Tuning) -> Rect {
    rabbit.body().grown(-tuning.hurt_margin)
}

fn recoil(rabbit: &mut Rabbit, damage: Damage, way: f32, tuning: &Tuning, emit: &mut impl FnMut(Event)) {
    if lose_heart(rabbit, damage, tuning, emit) {
        rabbit.leave_ground(tuning.recoil_speed);
        rabbit.velocity.x = way * tuning.recoil_speed / 2.0;
    }
}

/// False if it is safe just now.
fn lose_heart(rabbit: &mut Rabbit, damage: Damage, tuning: &Tuning, emit: &mut impl FnMut(Event)) -> bool {
    let is_hurt = rabbit.safe_ticks == 0 && rabbit.hearts > 0;
    if is_hurt {
        (rabbit.hearts, rabbit.safe_ticks, rabbit.hurt_by) =
            (rabbit.hearts - 1, tuning.safety_ticks, Some(damage));
        emit(Event::Hurt(damage));
    }
    is_hurt
}

pub(super) fn spikes_in(cell: Cell) -> Rect {
    let Rect { min, max } = area_of(cell);
    Rect { min: min + Vec2::new(SPIKE_MARGIN, TILE - SPIKE_HEIGHT), max: max - Vec2::X * SPIKE_MARGIN }
}

/// Lets the rabbit meet the enemies that are active.
pub fn touch_enemies(Platformer { map, tuning, state, events }: &mut Platformer) {
    let enemies = state.entities.query_mut::<(&Enemy, &Position, &Hazard)>().into_iter();
    let enemies =
        enemies.map(|(&enemy, position, hazard)| (enemy, Capsule::circle(position.now, hazard.radius)));
    meet_enemies(&mut state.rabbit, enemies, map, tuning, &mut |event| events.push(event));
}
