//! Clouds: their kinds, how they come, how they answer a hit, and their landing.

use glam::Vec2;
use hecs::{Entity, World};
use serde::{Deserialize, Serialize};

use super::{
    Event, FallingSky, State, Tuning,
    declaration::{DRIFT, FALL_SPEED, PARTING, PIECES},
};
use crate::{
    Level, Status,
    ecs::{
        Entities,
        components::{Gravity, Position, Velocity},
    },
    games::ninja::{GROUND_Y, sources, sources::Source},
    geometry::{FIELD, spatial::Capsule},
};

/// A hit lifts a cloud's middle no higher than this, so that the clouds stay in sight.
const CEILING_Y: f32 = 60.0;
/// Pixels that a hit lifts even a cloud at the ceiling.
const LEAST_PUSH: f32 = 20.0;

/// A kind of cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The classic one.
    Plain,
    /// A hit lifts it less.
    Heavy,
    /// It moves sideways.
    Drifting,
    /// A hit turns it into two small ones.
    Splitting,
    /// It is harder to hit.
    Small,
}

impl Kind {
    /// Every one.
    pub const ALL: [Self; 5] = [Self::Plain, Self::Heavy, Self::Drifting, Self::Splitting, Self::Small];

    /// Half its width, and the pixels from its middle to its underside.
    pub const fn half_size(self) -> Vec2 {
        match self {
            Self::Plain => Vec2::new(66.0, 32.0),
            Self::Heavy => Vec2::new(84.0, 42.0),
            Self::Drifting => Vec2::new(70.0, 26.0),
            Self::Splitting => Vec2::new(80.0, 32.0),
            Self::Small => Vec2::new(40.0, 24.0),
        }
    }

    pub(super) fn shape(self, at: Vec2) -> Capsule {
        let Vec2 { x: half_width, y: radius } = self.half_size();
        let arm = Vec2::X * (half_width - radius);
        Capsule { from: at - arm, to: at + arm, radius }
    }

    /// Pixels between the ground and one of this kind whose middle is `at`.
    pub fn clearance(self, at: Vec2) -> f32 {
        GROUND_Y - at.y - self.half_size().y
    }
}

/// One cloud.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    /// What it is.
    pub kind: Kind,
    /// The tick of the latest hit on it.
    pub hit_at: Option<u32>,
    /// Pixels a second: its own drift, or that of its halves once it is split.
    sideways: f32,
}

/// What a spawner copies.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Prototype {
    pub cloud: Cloud,
    pub fall_speed: f32,
}

impl Prototype {
    pub(super) fn of(Source { kind, settings, .. }: &Source) -> Self {
        let named = PIECES.iter().zip(Kind::ALL).find(|(piece, _)| piece.name == *kind);
        let kind = named.map_or(Kind::Plain, |(_, kind)| kind);
        let sideways = match kind {
            Kind::Drifting => settings.number(&DRIFT),
            Kind::Splitting => settings.number(&PARTING),
            Kind::Plain | Kind::Heavy | Kind::Small => 0.0,
        };
        Self { cloud: Cloud { kind, hit_at: None, sideways }, fall_speed: settings.number(&FALL_SPEED) }
    }

    /// Adds a copy that is already falling at full speed. A drifting one sets off toward the middle.
    pub(super) fn add(self, entities: &mut Entities<FallingSky>, at: Vec2, tuning: &Tuning) {
        let drift = if self.cloud.kind == Kind::Drifting { self.cloud.sideways } else { 0.0 };
        let velocity = Velocity(Vec2::new(drift.copysign(FIELD.center().x - at.x), self.fall_speed));
        let gravity = Gravity { acceleration: tuning.gravity, top_speed: self.fall_speed };
        entities.spawn((self.cloud, Position::at(at), velocity, gravity));
    }
}

pub(super) fn install(level: &Level, entities: &mut Entities<FallingSky>) {
    for source in sources::of(level) {
        let prototype = Prototype::of(&source);
        source.install(entities, prototype, prototype.cloud.kind.half_size().x);
    }
}

/// Adds the clouds that are due, with their undersides just out of sight.
pub(super) fn gather(game: &mut FallingSky) {
    let State { entities, rng, tally, .. } = &mut game.state;
    let pace = tally.pace(&game.tuning.terms);
    sources::spawn::<_, Prototype, Cloud>(entities, rng, pace, |entities, copy, at| {
        let copy = Prototype { fall_speed: copy.fall_speed * pace, ..copy };
        copy.add(entities, at.with_y(-copy.cloud.kind.half_size().y), &game.tuning);
        game.events.push(Event::Appeared { x: at.x });
    });
}

pub(super) fn turn_at_the_sides(world: &mut World) {
    for (cloud, position, Velocity(velocity)) in world.query_mut::<(&Cloud, &Position, &mut Velocity)>() {
        let inward = FIELD.center().x - position.now.x;
        if inward.abs() + cloud.kind.half_size().x > FIELD.center().x {
            velocity.x = velocity.x.copysign(inward);
        }
    }
}

/// Pushes a cloud up, or splits it and pushes both halves. Gives its kind, and whether the hit earns a bonus.
pub(super) fn push(game: &mut FallingSky, entity: Entity) -> Option<(Kind, bool)> {
    let State { entities, tally, .. } = &mut game.state;
    let (cloud, Velocity(velocity), &position, &gravity) =
        entities.query_one_mut::<(&mut Cloud, &mut Velocity, &Position, &Gravity)>(entity).ok()?;
    let strength = if cloud.kind == Kind::Heavy { game.tuning.heavy_push } else { game.tuning.push };
    let height = strength.min(position.now.y - CEILING_Y).max(LEAST_PUSH);
    let lift = -(2.0 * gravity.acceleration * height).sqrt();
    let earns_bonus = velocity.y > 0.0 && cloud.kind.clearance(position.now) <= game.tuning.bonus_height;
    (cloud.hit_at, velocity.y) = (Some(tally.ticks), lift);
    let cloud = *cloud;
    if cloud.kind == Kind::Splitting {
        entities.remove(entity);
        for side in [-1.0, 1.0] {
            let at = position.now + Vec2::X * side * Kind::Small.half_size().x;
            let velocity = Velocity(Vec2::new(side * cloud.sideways, lift));
            entities.spawn((Cloud { kind: Kind::Small, ..cloud }, Position::at(at), velocity, gravity));
        }
    }
    Some((cloud.kind, earns_bonus))
}

/// Ends the run if a cloud has come down on the ground.
pub(super) fn judge(game: &mut FallingSky) {
    for (cloud, position, Velocity(velocity)) in
        game.state.entities.query_mut::<(&Cloud, &Position, &Velocity)>()
    {
        if velocity.y > 0.0 && cloud.kind.clearance(position.now) <= 0.0 {
            game.state.tally.status = Status::Lost;
            game.events.push(Event::Grounded { x: position.now.x });
        }
    }
}
