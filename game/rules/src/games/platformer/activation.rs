//! Only what is near the rabbit is an entity, so the size of a level costs a tick nothing.

use super::{Enemy, Mover, Platformer, TILE, enemies};
use crate::{
    ecs::{
        components::{Hazard, OnRoute, Position},
        systems,
    },
    geometry::{FIELD, Rect},
};

/// Pixels that the rabbit may go before things are activated anew.
const SLACK: f32 = 5.0 * TILE;

/// Activates things anew once the rabbit has moved on.
pub(super) fn update(game: &mut Platformer) {
    if (game.state.rabbit.feet.now - game.state.activated_around).abs().max_element() > SLACK {
        activate(game);
    }
}

/// Makes entities of all that any view with the rabbit in it can show, and removes the rest.
pub(super) fn activate(Platformer { map, state, .. }: &mut Platformer) {
    let here = state.rabbit.feet.now;
    state.activated_around = here;
    let mut near: Vec<Mover> = Vec::new();
    let area = Rect { min: here - FIELD.size(), max: here + FIELD.size() };
    map.visit_movers_near(area.grown(SLACK + TILE), |mover| near.push(mover));
    near.sort_unstable();

    let mut is_active: Vec<bool> = vec![false; near.len()];
    let mut is_far = |mover: Mover| near.binary_search(&mover).map(|index| is_active[index] = true).is_err();
    systems::remove_where::<&Enemy>(&mut state.entities, |&enemy| is_far(Mover::Enemy(enemy)));
    systems::remove_where::<&OnRoute>(&mut state.entities, |route| is_far(Mover::Platform(route.0)));

    for (mover, _) in near.into_iter().zip(is_active).filter(|&(_, is_active)| !is_active) {
        match mover {
            Mover::Enemy(enemy) => {
                let position = Position::at(map.patrols[enemy.0 as usize].position(state.tick));
                state.entities.spawn((enemy, position, Hazard { radius: enemies::RADIUS }))
            }
            Mover::Platform(index) => {
                state.entities.spawn((OnRoute(index), map.platform(index, state.tick).top))
            }
        };
    }
}
