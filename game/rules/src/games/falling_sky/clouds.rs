//! Clouds: their kinds, how they come, how they answer a hit, and their landing.

use std::collections::BTreeMap;

use glam::Vec2;
use hecs::{Entity, World};
use serde::{Deserialize, Serialize};

use super::{
    CloudKind, Cycle, Event, FallingSky, Tuning,
    declaration::{DRIFT, FALL_SPEED, PARTING},
};
use crate::{
    Level, Session, Status,
    ecs::{
        Entities, Id,
        components::{Extent, Gravity, Position, Velocity},
    },
    games::survival::{GROUND_Y, spawners, spawners::Source},
    geometry::{FIELD, Rect, spatial::Capsule},
};

/// A hit lifts a cloud's middle no higher than this, so that the clouds stay in sight.
const CEILING_Y: f32 = 60.0;
/// Pixels that a hit lifts even a cloud at the ceiling.
const LEAST_PUSH: f32 = 20.0;

impl CloudKind {
    /// Half its width, and the pixels from its middle to its underside.
    pub const fn half_size(self) -> Vec2 {
        match self {
            Self::Plain => Vec2::new(66.0, 32.0),
            Self::Heavy => Vec2::new(84.0, 42.0),
            Self::Thunder => Vec2::new(72.0, 36.0),
            Self::Diving => Vec2::new(58.0, 32.0),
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
    pub kind: CloudKind,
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
    pub(super) fn of(source: &Source) -> Self {
        let (kind, settings) = (source.kind(), source.settings);
        let sideways = match kind {
            CloudKind::Drifting => settings.get(&DRIFT),
            CloudKind::Splitting => settings.get(&PARTING),
            CloudKind::Plain
            | CloudKind::Heavy
            | CloudKind::Small
            | CloudKind::Thunder
            | CloudKind::Diving => 0.0,
        };
        Self { cloud: Cloud { kind, hit_at: None, sideways }, fall_speed: settings.get(&FALL_SPEED) }
    }

    /// Adds a copy that is already falling at full speed. A drifting one sets off toward the middle.
    pub(super) fn add(self, entities: &mut Entities<FallingSky>, at: Vec2, tuning: &Tuning) {
        let drift = if self.cloud.kind == CloudKind::Drifting { self.cloud.sideways } else { 0.0 };
        let velocity = Vec2::new(drift.copysign(FIELD.center().x - at.x), self.fall_speed);
        let gravity = Gravity { acceleration: tuning.gravity, top_speed: self.fall_speed };
        spawn(entities, self.cloud, at, velocity, gravity);
    }
}

/// One that does not move sideways never leaves its column.
fn spawn(entities: &mut Entities<FallingSky>, cloud: Cloud, at: Vec2, velocity: Vec2, gravity: Gravity) {
    let Rect { min, max } = if velocity.x == 0.0 { cloud.kind.shape(at).bounds() } else { FIELD };
    let extent = Extent(Rect { min: min.with_y(FIELD.min.y), max: max.with_y(FIELD.max.y) });
    let entity = entities.spawn((cloud, Position::at(at), Velocity(velocity), gravity, extent));
    if matches!(cloud.kind, CloudKind::Thunder | CloudKind::Diving) {
        entities.insert_one(entity, Cycle::new(gravity.top_speed)).ok();
    }
}

pub(super) fn spawn_sources(level: &Level, entities: &mut Entities<FallingSky>) {
    for source in spawners::of(level) {
        let prototype = Prototype::of(&source);
        source.spawn(entities, prototype, prototype.cloud.kind.half_size().x);
    }
}

/// Adds the clouds that are due, with their undersides just out of sight.
pub(super) fn spawn_due(game: &mut FallingSky) {
    game.run_spawners::<Prototype, Cloud>(|game, copy, at| {
        let copy = Prototype { fall_speed: copy.fall_speed * game.pace(), ..copy };
        copy.add(&mut game.state.entities, at.with_y(-copy.cloud.kind.half_size().y), &game.tuning);
        game.events.push(Event::Appeared { x: at.x });
    });
}

/// Turns the clouds that are at a side of the field, and says whether any is on the ground.
pub(super) fn meet_edges(world: &mut World) -> bool {
    let mut is_any_grounded = false;
    for (cloud, position, Velocity(velocity)) in world.query_mut::<(&Cloud, &Position, &mut Velocity)>() {
        let inward = FIELD.center().x - position.now.x;
        if inward.abs() + cloud.kind.half_size().x > FIELD.center().x {
            velocity.x = velocity.x.copysign(inward);
        }
        is_any_grounded |= cloud.kind.clearance(position.now) <= 0.0;
    }
    is_any_grounded
}

/// Pushes a cloud up, or splits it and pushes both halves. Gives its kind, and whether the hit earns a bonus.
pub(super) fn push(game: &mut FallingSky, entity: Entity) -> Option<(CloudKind, bool)> {
    let entities = &mut game.state.entities;
    let (cloud, Velocity(velocity), &position, &gravity) =
        entities.query_one_mut::<(&mut Cloud, &mut Velocity, &Position, &Gravity)>(entity).ok()?;
    let strength = if cloud.kind == CloudKind::Heavy { game.tuning.heavy_push } else { game.tuning.push };
    let height = strength.min(position.now.y - CEILING_Y).max(LEAST_PUSH);
    let lift = -(2.0 * gravity.acceleration * height).sqrt();
    let earns_bonus = velocity.y > 0.0 && cloud.kind.clearance(position.now) <= game.tuning.bonus_height;
    (cloud.hit_at, velocity.y) = (Some(game.state.stats.ticks), lift);
    let cloud = *cloud;
    if cloud.kind == CloudKind::Splitting {
        entities.remove(entity);
        for side in [-1.0, 1.0] {
            let at = position.now + Vec2::X * side * CloudKind::Small.half_size().x;
            let velocity = Vec2::new(side * cloud.sideways, lift);
            spawn(entities, Cloud { kind: CloudKind::Small, ..cloud }, at, velocity, gravity);
        }
    }
    Some((cloud.kind, earns_bonus))
}

/// Pushes every cloud up, the oldest first.
pub(super) fn push_all(game: &mut FallingSky) {
    let clouds = game.state.entities.query_mut::<(&Id, Entity)>().with::<&Cloud>();
    let clouds: BTreeMap<Id, Entity> = clouds.into_iter().map(|(&id, entity)| (id, entity)).collect();
    for entity in clouds.into_values() {
        push(game, entity);
    }
}

/// Ends the run if a cloud has come down on the ground, unless the shield throws them all back.
pub(super) fn check_loss(game: &mut FallingSky) {
    let clouds = game.state.entities.query_mut::<(&Cloud, &Position, &Velocity)>().into_iter();
    let landed = clouds.filter(|(cloud, position, velocity)| {
        velocity.0.y > 0.0 && cloud.kind.clearance(position.now) <= 0.0
    });
    let places: Vec<f32> = landed.map(|(_, position, _)| position.now.x).collect();
    if places.is_empty() {
        return;
    }
    if std::mem::take(&mut game.state.has_shield) {
        game.events.extend(places.into_iter().map(|x| Event::Shielded { x }));
        push_all(game);
    } else {
        game.events.extend(places.into_iter().map(|x| Event::Grounded { x }));
        game.state.stats.status = Status::Lost;
    }
}

/// Where the clouds are that lie on the ground.
pub(super) fn grounded(session: &Session) -> Vec<Vec2> {
    let Some(game) = session.game::<FallingSky>() else { return Vec::new() };
    let mut clouds = game.state.entities.query::<(&Cloud, &Position)>();
    let low = clouds.iter().filter(|(cloud, position)| cloud.kind.clearance(position.now) <= 0.0);
    low.map(|(_, position)| position.now).collect()
}
