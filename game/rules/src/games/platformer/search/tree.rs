//! A tree of what might happen, which moves the rabbit by the same functions as play does.

use std::iter;

use glam::Vec2;

use crate::{
    Buttons, Input, TICK_SECONDS,
    games::platformer::{
        Cell, CrumbleState, Enemy, Mover, Platformer, Rabbit, TILE, Terrain, Tile, crumbling::Crack, enemies,
        rabbit::meet_enemies,
    },
    geometry::spatial::Capsule,
};

/// Pixels within which something that moves makes the time matter.
const WATCH_RANGE: f32 = 3.0 * TILE;

/// One tick of a plan.
#[derive(Clone, Copy)]
pub struct Step {
    /// Where the rabbit should be before it.
    pub from: Vec2,
    pub held: Buttons,
}

/// The input of a hand that has changed from one set of keys to another.
pub fn input_for(held: Buttons, held_before: Buttons) -> Input {
    Input { pressed: held.without(held_before), ..Input::hold(held) }
}

/// One node of the tree.
#[derive(Clone, Copy)]
pub struct SearchState {
    pub rabbit: Rabbit,
    pub tick: u32,
    pub held: Buttons,
    /// The latest of the cracks that it has made.
    pub crack: Option<u32>,
}

/// What all the states of one moment of a game share.
pub struct SearchTree<'a> {
    game: &'a Platformer,
    /// Each with the one that was made before it in the same state.
    cracks: Vec<(Crack, Option<u32>)>,
    /// The enemies that the state in hand could meet.
    enemies: Vec<Enemy>,
}

impl<'a> SearchTree<'a> {
    /// With the state that is the present.
    pub fn of(game: &'a Platformer, held: Buttons) -> (Self, SearchState) {
        let present = SearchState { rabbit: game.state.rabbit, tick: game.state.tick, held, crack: None };
        (Self { game, cracks: Vec::new(), enemies: Vec::new() }, present)
    }

    /// Notes the enemies that a state could meet within some ticks, and counts all that moves there.
    pub fn look_around(&mut self, state: &SearchState, ticks: u32) -> u32 {
        let stride =
            state.rabbit.velocity.length().max(self.game.tuning.run_speed) * ticks as f32 * TICK_SECONDS;
        let mut movers = 0;
        self.enemies.clear();
        let (Platformer { map, tuning, .. }, area) =
            (self.game, state.rabbit.body().grown(WATCH_RANGE + stride));
        map.visit_movers_near(area, |mover| {
            movers += 1;
            if let Mover::Enemy(enemy) = mover {
                self.enemies.push(enemy);
            }
        });
        movers.max(u32::from(!map.has_only_basic_moves && map.is_timed_near(area, tuning)))
    }

    /// Whether any falling platform is shaking or away.
    pub fn has_cracks(&self, state: &SearchState) -> bool {
        let is_unmended =
            |crack: &Crack| crack.crumble_state(state.tick, &self.game.tuning) != CrumbleState::Whole;
        self.cracks_of(state).next().is_some() || self.game.state.cracks.last().is_some_and(is_unmended)
    }

    pub fn tick(&mut self, state: &mut SearchState, held: Buttons) {
        let Platformer { map, tuning, state: start, .. } = self.game;
        let (mut rabbit, tick) = (state.rabbit, state.tick + 1);
        let is_gone = |cell: Cell| {
            start.is_gone(cell, tick, tuning)
                || self.cracks_of(state).any(|crack| crack.has_emptied(cell, tick, tuning))
        };
        let terrain = Terrain { map, tuning, tick, is_gone: &is_gone };
        rabbit.step(input_for(held, state.held), &terrain, &mut |_| {});
        let place =
            |enemy: Enemy| Capsule::circle(map.patrols[enemy.0 as usize].position(tick), enemies::RADIUS);
        meet_enemies(
            &mut rabbit,
            self.enemies.iter().map(|&enemy| (enemy, place(enemy))),
            map,
            tuning,
            &mut |_| {},
        );
        (state.rabbit, state.tick, state.held) = (rabbit, tick, held);

        for cell in rabbit.cells_underfoot().filter(|&cell| map.tile(cell) == Tile::Crumbling) {
            let is_cracked =
                |crack: Crack| crack.cell == cell && crack.crumble_state(tick, tuning) != CrumbleState::Whole;
            if !self.cracks_of(state).chain(start.cracks.iter().copied()).any(is_cracked) {
                self.cracks.push((Crack { cell, tick }, state.crack));
                state.crack = Some(self.cracks.len() as u32 - 1);
            }
        }
    }

    /// The cracks that a state has made and that have not mended, the latest first.
    fn cracks_of(&self, state: &SearchState) -> impl Iterator<Item = Crack> {
        let links = iter::successors(state.crack, |&index| self.cracks[index as usize].1);
        let cracks = links.map(|index| self.cracks[index as usize].0);
        cracks.take_while(|crack| crack.crumble_state(state.tick, &self.game.tuning) != CrumbleState::Whole)
    }
}
