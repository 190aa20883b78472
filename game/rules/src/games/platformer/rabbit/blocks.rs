//! The blocks that switches and the clock swap, and the gates that bosses keep shut.

use super::Rabbit;
use crate::games::platformer::{Cell, Event, Map, Terrain, Tile, Tuning, cells_under};

impl Rabbit {
    /// Whether a cell holds a block or a gate that is open to it at a tick.
    pub fn has_opened(&self, cell: Cell, map: &Map, tuning: &Tuning, tick: u32) -> bool {
        match map.tile(cell) {
            block @ (Tile::RedBlock | Tile::BlueBlock) => {
                block.is_swapped_away(self.is_swapped != tuning.is_off_beat(tick))
            }
            Tile::Gate => map.is_gate_open(cell, self.boss_hits),
            _ => false,
        }
    }
}

/// A switch works once for each time that the rabbit comes to it.
pub(super) fn press_switch(rabbit: &mut Rabbit, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let switch = cells_under(rabbit.body()).find(|&cell| terrain.map.tile(cell) == Tile::Switch);
    let was_on_switch = std::mem::replace(&mut rabbit.is_on_switch, switch.is_some());
    if let Some(cell) = switch.filter(|_| !was_on_switch) {
        rabbit.is_swapped = !rabbit.is_swapped;
        emit(Event::Switched(cell));
    }
}
