//! Random play from the places where a search is stuck. It finds what needs an exact moment or an exact pixel,
//! such as the longest jump or a well-placed hit, which a search that counts like states as one passes over.

use std::{cmp::Reverse, collections::BinaryHeap};

use fnv::FnvHashMap;

use super::{SearchParams, SearchState};
use crate::{
    Buttons,
    games::platformer::{Cell, Footing, Platformer},
    rng::Rng,
};

/// A try is over after this many moves, not counting its wait.
const MOST_MOVES: u32 = 36;
/// The same, once the keys of an earlier try are played.
const MOST_FURTHER_MOVES: u32 = 12;
const LONGEST_MOVE: u32 = 6;
/// Moves of waiting, which cover a lap of most things that move.
const LONGEST_WAIT: usize = 50;
const LONGEST_RUN_UP: usize = 8;
/// A place is tried about a third as often as the best if it is this many cells further from the end.
const NEAR_CELLS: u32 = 6;

/// The places to set out from: the first node that had a footing in each cell, with each count of hearts.
#[derive(Default)]
pub struct Outsets {
    /// The most hearts that any has had in each. It is only asked what it holds, so its order cannot matter.
    hearts: FnvHashMap<(Cell, bool, u64), u8>,
    /// Each with its turn, then its node, distance and hearts.
    queue: BinaryHeap<Reverse<(u32, usize, u32, u8)>>,
    /// The least distance for each count of hearts.
    nearest: FnvHashMap<u8, u32>,
}

impl Outsets {
    /// Says whether the state is in a new place, or has more hearts than those before it.
    pub fn add(&mut self, node: usize, state: &SearchState, has_touched: bool, distance: u32) -> bool {
        let rabbit = &state.rabbit;
        if rabbit.footing == Footing::Air {
            return false;
        }
        let best = self.hearts.entry((rabbit.cell(), has_touched, rabbit.mode_key())).or_default();
        let is_new = rabbit.hearts > *best;
        if is_new {
            *best = rabbit.hearts;
            let nearest = self.nearest.entry(rabbit.hearts).or_insert(distance);
            *nearest = distance.min(*nearest);
            let turn = self.queue.peek().map_or(0, |first| first.0.0);
            self.queue.push(Reverse((turn, node, distance, rabbit.hearts)));
        }
        is_new
    }

    /// The node whose turn it is. Those nearest to the end have the most turns.
    pub fn next(&mut self) -> Option<usize> {
        let mut first = self.queue.peek_mut()?;
        let Reverse((turn, node, distance, hearts)) = &mut *first;
        let behind = *distance - self.nearest[hearts] + NEAR_CELLS;
        *turn = turn.saturating_add(behind * behind.isqrt());
        Some(*node)
    }
}

/// One try: it may wait, and may back away for a run-up. Then it heads one way, and now and then changes its keys.
pub struct RandomTry {
    moves_left: u32,
    waits: usize,
    backs_away: usize,
    way: Buttons,
    /// The chance of a change in each move.
    fickleness: f32,
}

impl RandomTry {
    /// One that goes on from some keys, or with none, sets out anew.
    pub fn after(keys: &[Buttons], does_time_matter: bool, rng: &mut Rng) -> Self {
        let mut up_to = |most: usize, chance: f32| {
            if keys.is_empty() && rng.chance(chance) { rng.below(most) } else { 0 }
        };
        let (waits, backs_away) =
            (up_to(LONGEST_WAIT, if does_time_matter { 0.7 } else { 0.0 }), up_to(LONGEST_RUN_UP, 0.5));
        let is_left = keys
            .iter()
            .rfind(|held| held.any(Buttons::LEFT | Buttons::RIGHT))
            .map(|held| held.any(Buttons::LEFT));
        Self {
            moves_left: if keys.is_empty() { MOST_MOVES } else { MOST_FURTHER_MOVES },
            waits,
            backs_away,
            way: if is_left.unwrap_or_else(|| rng.chance(0.5)) { Buttons::LEFT } else { Buttons::RIGHT },
            fickleness: rng.between(0.0, 0.55) * rng.between(0.0, 0.55),
        }
    }

    /// The keys to hold next, and for how many ticks, unless the try is over. Those that are `given` come first.
    pub fn next_move(
        &mut self,
        given: &[Buttons],
        state: &SearchState,
        params: &SearchParams,
        game: &Platformer,
        rng: &mut Rng,
    ) -> Option<(Buttons, u32)> {
        if let Some(alike) = given.chunk_by(|one, next| one == next).next() {
            return Some((alike[0], LONGEST_MOVE.min(alike.len() as u32)));
        }
        self.moves_left = self.moves_left.checked_sub(u32::from(self.waits == 0))?;
        let (rabbit, sideways) = (&state.rabbit, Buttons::LEFT | Buttons::RIGHT);
        let (is_in_air, coyote_ticks) =
            (rabbit.footing == Footing::Air, rabbit.coyote_ticks_left(&game.tuning));
        let held = if self.waits > 0 {
            self.waits -= 1;
            return Some((
                Buttons::NONE,
                if self.waits == 0 { params.ticks_at_random(rng) } else { LONGEST_MOVE },
            ));
        } else if self.backs_away > 0 && !is_in_air {
            self.backs_away -= 1;
            sideways.without(self.way)
        } else if is_in_air && coyote_ticks == Some(0) && rng.chance(0.8)
            || rabbit.footing.is_held() && !state.held.any(Buttons::PRIMARY) && rng.chance(0.3)
        {
            self.way | Buttons::PRIMARY
        } else if rng.chance(self.fickleness) {
            let moves: Vec<(Buttons, u32)> = params.moves(state, false, game).collect();
            rng.pick(&moves).map_or(Buttons::NONE, |&(held, _)| held)
        } else if is_in_air || state.held.any(Buttons::UP | Buttons::DOWN) || rabbit.footing == Footing::Soil
        {
            state.held
        } else if !state.held.any(Buttons::PRIMARY) && rng.chance(0.15) {
            self.way | Buttons::PRIMARY
        } else {
            self.way
        };
        Some((held, params.ticks_at_random(rng)))
    }
}
