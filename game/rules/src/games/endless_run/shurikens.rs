//! Shurikens: the patterns that they are thrown in, and their end on the ground.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    EndlessRun, Event, State,
    declaration::{COUNT, FALL_SPEED, GAP, PIECES, SPACING},
    harm::Graze,
};
use crate::{
    Level,
    ecs::{
        Entities,
        components::{Hazard, Position, Velocity},
        systems,
    },
    games::ninja::{
        GROUND_Y,
        sources::{self, Source},
    },
    geometry::FIELD,
};

/// Of its picture.
pub const SHURIKEN_RADIUS: f32 = 26.0;
pub(super) const HAZARD: Hazard = Hazard { radius: 16.0 };
/// Pixels from where one appears to where it touches the ground.
const DROP: f32 = GROUND_Y;
/// Pixels between neighbours in a wall: too few for the ninja to slip through.
const WALL_SPACING: f32 = 64.0;
/// The share of a wall's fall in which the ninja can run to its gap. The rest is for thinking, and for rocks.
const GAP_REACH: f32 = 0.4;
/// Pixels by which each of the stairs is higher than the last.
const STAIR_RISE: f32 = 60.0;

/// How a volley is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    /// One, straight down.
    #[default]
    Single,
    /// One, toward where the ninja stands.
    Aimed,
    /// A row across the field, with a gap.
    Wall,
    /// Several that spread from a point.
    Fan,
    /// Several that land one after another.
    Stairs,
}

impl Pattern {
    /// Every one.
    pub const ALL: [Self; 5] = [Self::Single, Self::Aimed, Self::Wall, Self::Fan, Self::Stairs];
}

/// One shuriken, and the pattern that it came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuriken(pub Pattern);

/// The prototype that a spawner copies.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Volley {
    pattern: Pattern,
    fall_speed: f32,
    count: u32,
    /// The width of a wall's gap, or else the pixels between landing places.
    opening: f32,
}

impl Volley {
    fn of(Source { kind, settings, .. }: &Source) -> Self {
        let named = PIECES.iter().zip(Pattern::ALL).find(|(piece, _)| piece.name == *kind);
        let pattern = named.map_or(Pattern::Single, |(_, pattern)| pattern);
        Self {
            pattern,
            fall_speed: settings.number(&FALL_SPEED),
            count: settings.whole(&COUNT),
            opening: settings.number(if pattern == Pattern::Wall { &GAP } else { &SPACING }),
        }
    }

    /// Where each of its shurikens starts, and how far aside of that it lands. `reach` is how far the
    /// ninja can run while it falls.
    fn lay_out(self, at: Vec2, ninja_x: f32, reach: f32) -> Vec<(Vec2, f32)> {
        let steps = (0..self.count).map(|index| index as f32);
        match self.pattern {
            Pattern::Single => vec![(at, 0.0)],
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

pub(super) fn install(level: &Level, entities: &mut Entities<EndlessRun>) {
    for source in sources::of(level) {
        source.install(entities, Volley::of(&source), SHURIKEN_RADIUS);
    }
}

pub(super) fn add(entities: &mut Entities<EndlessRun>, pattern: Pattern, at: Vec2, velocity: Vec2) {
    entities.spawn((Shuriken(pattern), Position::at(at), Velocity(velocity), HAZARD, Graze::Never));
}

/// Lets go the volleys that are due.
pub(super) fn throw(game: &mut EndlessRun) {
    let State { entities, rng, ninja, tally, .. } = &mut game.state;
    let pace = tally.pace(&game.tuning.terms);
    sources::spawn::<_, Volley, Shuriken>(entities, rng, pace, |entities, volley, at| {
        let speed = volley.fall_speed * pace;
        let seconds = DROP / speed;
        for (start, aside) in volley.lay_out(at, ninja.x(), game.tuning.agility.run_speed * seconds) {
            add(entities, volley.pattern, start, Vec2::new(aside / seconds, speed));
        }
        game.events.push(Event::Thrown { x: at.x, pattern: volley.pattern });
    });
}

pub(super) fn has_landed(position: &Position) -> bool {
    position.now.y + SHURIKEN_RADIUS >= GROUND_Y
}

/// Removes the shurikens that touch the ground.
pub(super) fn clear_away(game: &mut EndlessRun) {
    let landed = systems::take_out::<(&Shuriken, &Position), _>(&mut game.state.entities, |(_, position)| {
        has_landed(position).then_some(Event::Grounded { x: position.now.x })
    });
    game.events.extend(landed);
}
