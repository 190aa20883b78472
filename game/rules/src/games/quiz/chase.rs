//! The animal that makes off with a question's points, and the net that wins them back.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Event, Lifetime, Phase, Position, Quiz, TurnResult, Velocity};
use crate::{
    Buttons, Input, TICK_SECONDS,
    geometry::{FIELD, Rect},
    rng::Rng,
};

/// The part of the field where the animal runs.
pub const CHASE_AREA: Rect = Rect::new(90.0, 350.0, 1100.0, 310.0);

/// It darts to a spot, rests there, and darts on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animal {
    /// Which way it faces.
    pub is_facing_left: bool,
    goal: Vec2,
    /// Ticks that it has still to rest for once it is there.
    rest_ticks: u32,
}

/// What the player steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Net {
    /// Ticks until it can be swung again, so that hammering the button is no way to catch.
    pub recovery_ticks: u32,
}

/// Once the warning is over, the animal comes in from one side and the net appears.
pub(super) fn release(game: &mut Quiz, input: Input) {
    if game.state.phase_ticks < game.tuning.warning_ticks {
        return;
    }
    let state = &mut game.state;
    let is_facing_left = state.rng.chance(0.5);
    let start =
        any_spot(&mut state.rng).with_x(if is_facing_left { CHASE_AREA.max.x } else { CHASE_AREA.min.x });
    let animal = Animal { is_facing_left, goal: start, rest_ticks: 0 };
    state.entities.spawn((
        animal,
        Position::at(start),
        Velocity::default(),
        Lifetime(game.tuning.catch_ticks),
    ));
    state
        .entities
        .spawn((Net { recovery_ticks: 0 }, Position::at(input.pointer().unwrap_or(CHASE_AREA.center()))));
    game.events.push(Event::AnimalAppeared);
    game.enter(Phase::Chasing);
}

pub(super) fn dart(Quiz { state, tuning, events }: &mut Quiz) {
    let animals = state.entities.query_mut::<(&mut Animal, &Position, &mut Velocity, &mut Lifetime)>();
    for (animal, position, Velocity(velocity), Lifetime(ticks_left)) in animals {
        *ticks_left -= 1;
        let has_arrived = position.now.distance(animal.goal) < 1.0;
        if has_arrived && animal.rest_ticks > 0 {
            animal.rest_ticks -= 1;
        } else if has_arrived {
            let goal = any_spot(&mut state.rng);
            *animal = Animal { is_facing_left: goal.x < position.now.x, goal, rest_ticks: tuning.rest_ticks };
            events.push(Event::Darted { from: position.now });
        }
        *velocity = ((animal.goal - position.now) / TICK_SECONDS).clamp_length_max(tuning.animal_speed);
    }
}

/// The net lies under the mouse, or moves with the keys.
pub(super) fn steer_net(game: &mut Quiz, input: Input) {
    let step = Vec2::new(input.sideways(), input.downward()).normalize_or_zero()
        * game.tuning.net_speed
        * TICK_SECONDS;
    for (_, position) in game.state.entities.query_mut::<(&Net, &mut Position)>() {
        position.move_to(input.pointer().unwrap_or(position.now + step).clamp(FIELD.min, FIELD.max));
    }
}

pub(super) fn swing_net(game: &mut Quiz, input: Input) {
    let Some((_, animal, _)) = game.animal() else { return };
    for (net, position) in game.state.entities.query_mut::<(&mut Net, &Position)>() {
        net.recovery_ticks = net.recovery_ticks.saturating_sub(1);
        if input.pressed.any(Buttons::PRIMARY) && net.recovery_ticks == 0 {
            net.recovery_ticks = game.tuning.recovery_ticks;
            let is_hit = position.now.distance(animal.now) <= game.tuning.net_reach;
            game.events.push(if is_hit {
                Event::Caught { at: animal.now }
            } else {
                Event::Missed { at: position.now }
            });
        }
    }
}

/// A catch on the very last tick counts.
pub(super) fn check_end(game: &mut Quiz) {
    let Some((_, animal, ticks_left)) = game.animal() else { return };
    if game.events.iter().any(|event| matches!(event, Event::Caught { .. })) {
        end(game, TurnResult::Caught);
    } else if ticks_left == 0 {
        let points = game.state.turn.points;
        game.state.round.score -= points;
        game.events.push(Event::Escaped { at: animal.now, points });
        end(game, TurnResult::Stolen);
    }
}

fn end(game: &mut Quiz, result: TurnResult) {
    game.state.round.results[game.state.turn.number] = result;
    game.state.entities.clear();
    game.enter(Phase::Reviewing);
}

fn any_spot(rng: &mut Rng) -> Vec2 {
    Vec2::new(
        rng.between(CHASE_AREA.min.x, CHASE_AREA.max.x),
        rng.between(CHASE_AREA.min.y, CHASE_AREA.max.y),
    )
}
