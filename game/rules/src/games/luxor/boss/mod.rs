//! A boss: it follows its pattern, and can be hurt only while it is open.

mod attacks;
mod patterns;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub(super) use attacks::STUN_REACH;
pub use attacks::{MISSILE_RADIUS, Missile};
use patterns::{Goal, Step};

use super::{
    Ammo, Color, Event, Luxor,
    declaration::{BOSS_HEALTH, BOSS_KIND, BossKind},
};
use crate::{
    ecs::components::Position,
    geometry::{FIELD, spatial::Capsule},
    level::Piece,
    time::ticks,
};

/// Pixels from the middle of a boss to where a shot strikes it.
pub const BOSS_RADIUS: f32 = 56.0;
pub(super) const HIT_POINTS: u32 = 200;
/// What a power-up's shot takes from its health. A sphere and a dagger take 1.
const HEAVY_DAMAGE: u32 = 2;
/// The share of its usual time that a step takes, once half its health is gone.
const ENRAGED_TIME: f32 = 0.75;
const MATCHES_TO_OPEN: u8 = 3;
const RAIN_TICKS: u32 = 30;
const HASTE_FACTOR: f32 = 1.8;

/// How a boss stands toward shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// It blocks them.
    Guarded,
    /// It blocks them, and is about to attack.
    WindUp,
    /// They hurt it.
    Open,
    /// They pass over it.
    Hidden,
}

/// The boss of a run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Boss {
    /// Which it is.
    pub kind: BossKind,
    /// Its middle.
    pub position: Position,
    /// The hits that it can still take.
    pub health: u32,
    /// Those that it began with.
    pub full_health: u32,
    /// How it stands.
    pub stance: Stance,
    /// The only colour of sphere that hurts it, if it is particular.
    pub weakness: Option<Color>,
    /// The matches that the player must make before it opens, if it waits for any.
    pub matches_to_open: u8,
    /// Ticks since a shot hurt it.
    pub ticks_since_hurt: u32,
    /// Ticks for which it still speeds the line up.
    pub haste_ticks: u32,
    home: Vec2,
    step: usize,
    ticks_in_step: u32,
    step_ticks: u32,
    /// The x at which the step began, and the one at which it ends.
    walk: [f32; 2],
}

impl Boss {
    pub(super) fn of(piece: &Piece) -> Self {
        let (kind, health) = (piece.settings.get(&BOSS_KIND), piece.settings.get(&BOSS_HEALTH));
        let waits = patterns::of(kind).iter().any(|step| step.needs_matches);
        let mut boss = Self {
            kind,
            position: Position::at(piece.at),
            health,
            full_health: health,
            stance: Stance::Guarded,
            weakness: None,
            matches_to_open: if waits { MATCHES_TO_OPEN } else { 0 },
            ticks_since_hurt: u32::MAX,
            haste_ticks: 0,
            home: piece.at,
            step: 0,
            ticks_in_step: 0,
            step_ticks: 1,
            walk: [piece.at.x; 2],
        };
        boss.begin(0, piece.at.x);
        boss
    }

    /// The share of its present step that is done, from 0 to 1.
    pub fn stance_progress(&self) -> f32 {
        self.ticks_in_step as f32 / self.step_ticks as f32
    }

    /// Whether it has lost half its health, which makes it quicker.
    pub fn is_enraged(&self) -> bool {
        2 * self.health <= self.full_health
    }

    /// Whether this would hurt it now.
    pub fn is_hurt_by(&self, ammo: Ammo) -> bool {
        let is_wrong_color =
            matches!((ammo, self.weakness), (Ammo::Sphere(color), Some(weak)) if color != weak);
        self.stance == Stance::Open && !is_wrong_color
    }

    /// Where the attack that it is winding up would come down, with the shooter at a place.
    pub fn targets(&self, shooter: Vec2) -> impl Iterator<Item = Vec2> {
        let throws =
            self.current().attack.map(|attack| attacks::throws(attack, self.position.now.x, shooter.x));
        throws.into_iter().flatten().map(move |[_, x]| shooter.with_x(x))
    }

    pub(super) fn ticks_left_in_step(&self) -> u32 {
        self.step_ticks - self.ticks_in_step
    }

    /// What it multiplies the pace of the trains by.
    pub(super) fn pace_factor(&self) -> f32 {
        if self.haste_ticks > 0 { HASTE_FACTOR } else { 1.0 }
    }

    fn current(&self) -> Step {
        patterns::of(self.kind)[self.step]
    }

    fn begin(&mut self, step: usize, shooter_x: f32) {
        self.step = step;
        let Step { seconds, stance, goal, .. } = self.current();
        let here = self.position.now.x;
        let goal = match goal {
            Goal::Stay => here,
            Goal::Offset(offset) => self.home.x + offset,
            Goal::Shooter => shooter_x,
        };
        self.walk = [here, goal.clamp(BOSS_RADIUS, FIELD.max.x - BOSS_RADIUS)];
        self.step_ticks = ticks(seconds * if self.is_enraged() { ENRAGED_TIME } else { 1.0 });
        (self.stance, self.ticks_in_step) = (stance, 0);
    }

    fn begin_next(&mut self, shooter_x: f32) {
        if self.current().needs_matches {
            self.matches_to_open = MATCHES_TO_OPEN;
        }
        let steps = patterns::of(self.kind);
        let next = (self.step + 1..steps.len())
            .find(|&next| !steps[next].needs_matches || self.matches_to_open == 0);
        self.begin(next.unwrap_or(0), shooter_x);
    }
}

/// Plays one tick of the boss and its missiles.
pub(super) fn act(game: &mut Luxor) {
    let Some(boss) = &mut game.state.boss else { return };
    boss.ticks_in_step += 1;
    boss.ticks_since_hurt = boss.ticks_since_hurt.saturating_add(1);
    boss.haste_ticks = boss.haste_ticks.saturating_sub(1);
    let (share, [from, to]) = (boss.stance_progress(), boss.walk);
    boss.position.move_to(boss.home.with_x(from + (to - from) * share * share * (3.0 - 2.0 * share)));

    let (step, at, is_over) = (boss.current(), boss.position.now, boss.ticks_left_in_step() == 0);
    let is_raining = step.rains && boss.ticks_in_step.is_multiple_of(RAIN_TICKS);
    if is_over {
        boss.begin_next(game.state.shooter.position.now.x);
        game.events.extend((boss.stance == Stance::WindUp).then_some(Event::BossWoundUp { at }));
        step.attack.into_iter().for_each(|attack| attacks::attack(game, attack, at));
        step.spell.into_iter().for_each(|spell| attacks::cast(game, spell));
    }
    if is_raining {
        attacks::throw(game, at, at.x);
        game.events.push(Event::BossThrew { at });
    }
    attacks::land(game);
}

/// A shot has struck the boss at a point. Whether it hurt.
pub(super) fn hit(game: &mut Luxor, ammo: Ammo, at: Vec2) -> bool {
    let Some(boss) = game.state.boss.as_mut().filter(|boss| boss.health > 0) else { return false };
    if !boss.is_hurt_by(ammo) {
        game.events.push(Event::BossBlocked { at });
        return false;
    }
    let damage =
        if matches!(ammo, Ammo::Sphere(_) | Ammo::Dagger) { 1 } else { HEAVY_DAMAGE }.min(boss.health);
    (boss.health, boss.ticks_since_hurt) = (boss.health - damage, 0);
    game.state.score.add(damage * HIT_POINTS);
    game.events.push(Event::BossHurt { at });
    game.events.extend((boss.health == 0).then_some(Event::BossBeaten { at: boss.position.now }));
    true
}

pub(super) fn hit_by_beam(game: &mut Luxor, beam: Capsule) {
    let at = game.boss().filter(|boss| boss.stance != Stance::Hidden).map(|boss| boss.position.now);
    if let Some(at) = at.filter(|&at| beam.time_to_point(at, beam.radius + BOSS_RADIUS).is_some()) {
        hit(game, Ammo::Lightning, at);
    }
}

/// The player has made a match.
pub(super) fn note_match(game: &mut Luxor) {
    if let Some(boss) = &mut game.state.boss {
        boss.matches_to_open = boss.matches_to_open.saturating_sub(1);
    }
}
