//! Shurikens and firepots: the patterns that they are thrown in, and their end on the ground.

use glam::Vec2;
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::{
    EndlessRun, Event, Pattern, Rock,
    arrows::Shot,
    collisions::NearMiss,
    declaration::{BURN_SECONDS, COUNT, FALL_SPEED, GAP, SPACING},
};
use crate::{
    Level, TICK_SECONDS,
    ecs::{
        Entities,
        components::{Extent, Hazard, Lifetime, Position, Velocity},
        systems,
    },
    games::survival::{GROUND_Y, spawners, spawners::Source},
    geometry::{FIELD, spatial::Capsule},
    time::ticks,
};

/// Of its picture.
pub const SHURIKEN_RADIUS: f32 = 26.0;
pub(super) const HAZARD: Hazard = Hazard { radius: 16.0 };
pub(super) const FIRE_HAZARD: Hazard = Hazard { radius: 28.0 };
/// The height of a fire's middle.
pub(super) const FIRE_Y: f32 = GROUND_Y - 22.0;
/// Pixels from where one appears to where it touches the ground.
const DROP: f32 = GROUND_Y;
/// Pixels between neighbours in a wall: too few for the ninja to slip through.
const WALL_SPACING: f32 = 64.0;
/// The share of a wall's fall in which the ninja can run to its gap. The rest is for thinking, and for rocks.
const GAP_REACH: f32 = 0.4;
/// Pixels by which each of the stairs is higher than the last.
const STAIR_RISE: f32 = 60.0;

/// One shuriken, and the pattern that it came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuriken(pub Pattern);

/// It is a firepot, whose fire will last for so many ticks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Fuel(pub u32);

/// It is a fire on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fire;

/// The prototype that a spawner copies.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Volley {
    pattern: Pattern,
    fall_speed: f32,
    count: u32,
    /// The width of a wall's gap, or else the pixels between landing places.
    opening: f32,
    burn_ticks: u32,
}

impl Volley {
    fn of(source: &Source) -> Self {
        let (pattern, settings) = (source.kind(), source.settings);
        Self {
            pattern,
            fall_speed: settings.get(&FALL_SPEED),
            count: settings.get(&COUNT),
            opening: settings.get(if pattern == Pattern::Wall { &GAP } else { &SPACING }),
            burn_ticks: ticks(settings.get(&BURN_SECONDS)),
        }
    }

    /// Where each of its shurikens starts, and how far aside of that it lands. `reach` is how far the
    /// ninja can run while it falls.
    fn lay_out(self, at: Vec2, ninja_x: f32, reach: f32) -> Vec<(Vec2, f32)> {
        let steps = (0..self.count).map(|index| index as f32);
        match self.pattern {
            Pattern::Single | Pattern::Firepot | Pattern::Arrow => vec![(at, 0.0)],
            Pattern::Aimed => vec![(at, ninja_x - at.x)],
            Pattern::Wall => {
                let (half, leeway) = (self.opening / 2.0, reach * GAP_REACH);
                let middle = at.x.clamp(ninja_x - leeway, ninja_x + leeway).clamp(half, FIELD.max.x - half);
                let offsets =
                    (0..(FIELD.max.x / WALL_SPACING) as u32).map(|index| half + index as f32 * WALL_SPACING);
                let places = offsets.flat_map(|offset| [middle - offset, middle + offset]);
                let in_sight =
                    places.filter(|x| (-SHURIKEN_RADIUS..FIELD.max.x + SHURIKEN_RADIUS).contains(x));
                in_sight.map(|x| (at.with_x(x), 0.0)).collect()
            }
            Pattern::Fan => {
                steps.map(|step| (at, (step - (self.count - 1) as f32 / 2.0) * self.opening)).collect()
            }
            Pattern::Stairs => {
                let stair = Vec2::new(self.opening.copysign(FIELD.center().x - at.x), -STAIR_RISE);
                steps.map(|step| (at + stair * step, 0.0)).collect()
            }
        }
    }
}

pub(super) fn spawn_sources(level: &Level, entities: &mut Entities<EndlessRun>) {
    for source in spawners::of(level) {
        match source.kind() {
            Pattern::Arrow => source.spawn(entities, Shot::of(&source), 0.0),
            _ => source.spawn(entities, Volley::of(&source), SHURIKEN_RADIUS),
        }
    }
}

pub(super) fn add(entities: &mut Entities<EndlessRun>, pattern: Pattern, at: Vec2, velocity: Vec2) -> Entity {
    // It flies straight until the tick in which it lands. One more pixel covers the rounding of its steps.
    let seconds = (GROUND_Y - at.y).max(0.0) / velocity.y + TICK_SECONDS;
    let extent =
        Extent(Capsule { from: at, to: at + velocity * seconds, radius: HAZARD.radius + 1.0 }.bounds());
    entities.spawn((
        Shuriken(pattern),
        Position::at(at),
        Velocity(velocity),
        extent,
        HAZARD,
        NearMiss::default(),
    ))
}

/// Lets go the volleys that are due.
pub(super) fn throw(game: &mut EndlessRun) {
    game.run_spawners::<Volley, Shuriken>(|game, volley, at| {
        let speed = volley.fall_speed * game.pace();
        let seconds = DROP / speed;
        for (start, aside) in volley.lay_out(at, game.state.ninja.x(), game.movement.run_speed * seconds) {
            let thrown =
                add(&mut game.state.entities, volley.pattern, start, Vec2::new(aside / seconds, speed));
            if volley.pattern == Pattern::Firepot {
                game.state.entities.insert_one(thrown, Fuel(volley.burn_ticks)).ok();
            }
        }
        game.events.push(Event::Thrown { x: at.x, pattern: volley.pattern });
    });
}

pub(super) fn has_landed(position: &Position) -> bool {
    position.now.y + SHURIKEN_RADIUS >= GROUND_Y
}

/// Removes the shurikens that touch the ground, and lights a fire for each pot.
pub(super) fn remove_landed(EndlessRun { state, events, .. }: &mut EndlessRun) {
    let landed = systems::take_out::<(&Shuriken, &Position, Option<&Fuel>), _>(
        &mut state.entities,
        |(_, position, fuel)| has_landed(position).then_some((position.now.x, fuel.copied())),
    );
    for (x, fuel) in landed {
        events.push(fuel.map_or(Event::Grounded { x }, |_| Event::Ignited { x }));
        if let Some(Fuel(ticks)) = fuel {
            let at = Vec2::new(x, FIRE_Y);
            let extent = Extent(Capsule::circle(at, FIRE_HAZARD.radius).bounds());
            state.entities.spawn((
                Fire,
                Position::at(at),
                extent,
                FIRE_HAZARD,
                NearMiss::default(),
                Lifetime(ticks),
            ));
        }
    }
}

/// Removes all that hurts, but for the rocks.
pub(super) fn drive_off(game: &mut EndlessRun) {
    let gone = systems::take_out::<(&Hazard, &Position, Option<&Rock>), _>(
        &mut game.state.entities,
        |(_, position, rock)| rock.is_none().then_some(Event::DrivenOff { at: position.now }),
    );
    game.events.extend(gone);
}
