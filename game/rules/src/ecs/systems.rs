//! Systems that any game may list in its tick. None depends on the order of entities.

use hecs::{Entity, Query, World};

use super::{
    Entities, Id,
    components::{Gravity, Lifetime, OnRoute, Position, Velocity},
};
use crate::{TICK_SECONDS, level::route::Route};

/// Speeds up whatever has [`Gravity`].
pub fn fall(world: &mut World) {
    for (Velocity(velocity), gravity) in world.query_mut::<(&mut Velocity, &Gravity)>() {
        velocity.y = (velocity.y + gravity.acceleration * TICK_SECONDS).min(gravity.top_speed);
    }
}

/// Moves whatever has a [`Velocity`].
pub fn travel(world: &mut World) {
    for (position, Velocity(velocity)) in world.query_mut::<(&mut Position, &Velocity)>() {
        position.move_to(position.now + *velocity * TICK_SECONDS);
    }
}

/// Moves whatever is [`OnRoute`] to where its route has it after `tick` ticks.
pub fn follow_routes(world: &mut World, routes: &[Route], tick: u32) {
    for (position, &OnRoute(route)) in world.query_mut::<(&mut Position, &OnRoute)>() {
        position.move_to(routes[route as usize].position(tick));
    }
}

/// Counts each [`Lifetime`] down, and removes those that run out.
pub fn expire(entities: &mut Entities<impl Sized>) {
    remove_where::<&mut Lifetime>(entities, |Lifetime(ticks)| {
        *ticks = ticks.saturating_sub(1);
        *ticks == 0
    });
}

/// Removes the entities for which `is_done` holds.
pub fn remove_where<Q: Query>(
    entities: &mut Entities<impl Sized>,
    mut is_done: impl FnMut(Q::Item<'_>) -> bool,
) {
    take_out::<Q, ()>(entities, |item| is_done(item).then_some(()));
}

/// Removes the entities of which `outcome` makes something, and gives what it made, the oldest entity's first.
pub fn take_out<Q: Query, T>(
    entities: &mut Entities<impl Sized>,
    mut outcome: impl FnMut(Q::Item<'_>) -> Option<T>,
) -> Vec<T> {
    let matches = entities.query_mut::<(&Id, Entity, Q)>().into_iter();
    let mut done: Vec<(Id, Entity, T)> =
        matches.filter_map(|(&id, entity, item)| Some((id, entity, outcome(item)?))).collect();
    done.sort_unstable_by_key(|&(id, ..)| id);
    done.iter().for_each(|&(_, entity, _)| entities.remove(entity));
    done.into_iter().map(|(.., made)| made).collect()
}
