//! What a boss throws at the shooter, and what it does to the line.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Boss,
    patterns::{Attack, Spell},
};
use crate::{
    TICKS_PER_SECOND,
    ecs::{
        components::{Position, Velocity},
        systems,
    },
    games::luxor::{ChainItem, Event, Kind, Luxor, Marble, SHOOTER_Y, shooter},
    geometry::FIELD,
};

/// Pixels from the middle of a missile to its edge.
pub const MISSILE_RADIUS: f32 = 18.0;
/// A missile that comes down this near the shooter's middle stuns it.
pub(in crate::games::luxor) const STUN_REACH: f32 = MISSILE_RADIUS + 30.0;
const STUN_TICKS: u32 = 100;
/// Pixels a second downward.
const MISSILE_SPEED: f32 = 380.0;
const FAN_SPREAD: f32 = 190.0;
/// Less than twice the reach of a missile, so that only the gap is safe.
const ROW_SPACING: usize = 92;
const ROW_GAP: f32 = 170.0;
const PETRIFIED_SPHERES: usize = 2;
const PETRIFIED_SPACING: usize = 4;
const FROZEN_SPHERES: usize = 5;
const HASTE_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// Something that a boss has thrown.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    /// Where it will come down, at the height of the shooter.
    pub target: Vec2,
}

/// For each missile of an attack, the x that it starts from and the one at which it comes down.
pub(super) fn throws(attack: Attack, boss: f32, shooter: f32) -> Vec<[f32; 2]> {
    match attack {
        Attack::Aimed => vec![[boss, shooter]],
        Attack::Fan => [-FAN_SPREAD, 0.0, FAN_SPREAD].map(|aside| [boss, shooter + aside]).into(),
        Attack::Row => {
            let columns = (ROW_SPACING / 2..FIELD.max.x as usize).step_by(ROW_SPACING).map(|x| x as f32);
            columns.filter(|x| (x - boss).abs() > ROW_GAP).map(|x| [x, x]).collect()
        }
    }
}

pub(super) fn attack(game: &mut Luxor, attack: Attack, from: Vec2) {
    for [start, end] in throws(attack, from.x, game.state.shooter.position.now.x) {
        throw(game, from.with_x(start), end);
    }
    game.events.push(Event::BossThrew { at: from });
}

pub(super) fn throw(game: &mut Luxor, from: Vec2, x: f32) {
    let target = Vec2::new(x, SHOOTER_Y);
    let velocity = Vec2::new((x - from.x) / (SHOOTER_Y - from.y).max(1.0), 1.0) * MISSILE_SPEED;
    game.state.entities.spawn((Missile { target }, Position::at(from), Velocity(velocity)));
}

/// Ends the missiles that have come down.
pub(super) fn land(game: &mut Luxor) {
    let landed =
        systems::take_out::<(&Missile, &Position), _>(&mut game.state.entities, |(missile, position)| {
            (position.now.y >= SHOOTER_Y).then_some(missile.target)
        });
    for at in landed {
        let shooter = &mut game.state.shooter;
        // One that is stunned cannot dodge, so it is not stunned again.
        if shooter.stunned_ticks == 0 && (at.x - shooter.position.now.x).abs() < STUN_REACH {
            shooter.stunned_ticks = STUN_TICKS;
            game.events.push(Event::Stunned { at });
        } else {
            game.events.push(Event::MissileLanded { at });
        }
    }
}

pub(super) fn cast(game: &mut Luxor, spell: Spell) {
    match (spell, game.state.boss) {
        (Spell::Petrify, _) => harden(game, PETRIFIED_SPHERES, PETRIFIED_SPACING, |_| Marble::STONE),
        (Spell::Freeze, _) => harden(game, FROZEN_SPHERES, 1, |sphere| Marble { kind: Kind::Ice, ..sphere }),
        (Spell::Hasten, boss) => game.state.boss = boss.map(|boss| Boss { haste_ticks: HASTE_TICKS, ..boss }),
        (Spell::ShowColor, boss) => {
            let weakness = Some(shooter::random_color(&mut game.state));
            game.state.boss = boss.map(|boss| Boss { weakness, ..boss });
        }
    }
}

/// Changes so many plain spheres at the front of the foremost line, one in every `spacing`.
fn harden(game: &mut Luxor, count: usize, spacing: usize, change: fn(Marble) -> Marble) {
    let lane = game.foremost_lane();
    let plain = game.state.chains[lane].spheres_from_front().filter(|sphere| sphere.kind == Kind::Plain);
    for sphere in plain.step_by(spacing).take(count).collect::<Vec<ChainItem>>() {
        game.state.chains[lane].replace(sphere.slot, change(sphere.marble()));
        game.events.push(Event::Hardened { at: game.place_of(lane, sphere.slot) });
    }
}
