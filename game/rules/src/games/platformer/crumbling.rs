//! Falling platforms: they crack when stood on, shake, drop, and in time are back.

use serde::{Deserialize, Serialize};

use super::{Cell, Event, Platformer, Tile, Tuning, area_of};
use crate::{
    TICKS_PER_SECOND,
    ecs::components::{Gravity, Lifetime, Position, Velocity},
};

const DEBRIS_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

/// A platform on its way down. Nothing can stand on it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Debris;

/// How a falling platform is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrumbleState {
    /// Nothing has stood on it.
    Whole,
    /// It still bears, and this share of its warning has passed.
    Cracking(f32),
    /// It has dropped, and is back in this many ticks.
    Gone(u32),
}

/// A falling platform that has been stood on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Crack {
    pub cell: Cell,
    /// When it was.
    pub tick: u32,
}

impl Crack {
    pub fn crumble_state(self, tick: u32, tuning: &Tuning) -> CrumbleState {
        let age = tick - self.tick;
        match (tuning.crumble_ticks + tuning.mend_ticks).saturating_sub(age) {
            0 => CrumbleState::Whole,
            _ if age < tuning.crumble_ticks => {
                CrumbleState::Cracking(age as f32 / tuning.crumble_ticks as f32)
            }
            left => CrumbleState::Gone(left),
        }
    }

    pub fn has_emptied(self, cell: Cell, tick: u32, tuning: &Tuning) -> bool {
        self.cell == cell && matches!(self.crumble_state(tick, tuning), CrumbleState::Gone(_))
    }
}

/// Cracks what the rabbit stands on.
pub(super) fn crack(game: &mut Platformer) {
    for cell in game.state.rabbit.cells_underfoot() {
        if game.map.tile(cell) == Tile::Crumbling && game.crumble_state(cell) == CrumbleState::Whole {
            game.state.cracks.push(Crack { cell, tick: game.state.tick });
            game.events.push(Event::Cracked(cell));
        }
    }
}

/// Drops those whose warning is over, and forgets those that are back.
pub(super) fn drop_and_mend(Platformer { tuning, state, events, .. }: &mut Platformer) {
    state.cracks.retain(|crack| crack.crumble_state(state.tick, tuning) != CrumbleState::Whole);
    for crack in state.cracks.iter().filter(|crack| state.tick - crack.tick == tuning.crumble_ticks) {
        state.entities.spawn((
            Debris,
            Position::at(area_of(crack.cell).center()),
            Velocity::default(),
            Gravity { acceleration: tuning.gravity, top_speed: tuning.fall_speed },
            Lifetime(DEBRIS_TICKS),
        ));
        events.push(Event::Dropped(crack.cell));
    }
}
