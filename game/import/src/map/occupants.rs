//! Where a map's start, goal, pickups and enemies are. Ground is what they stand on, and not what they are inside.

use std::collections::BTreeSet;

use fairground_rules::games::platformer::Cell;
use glam::IVec2;

use super::{
    decide::Decision,
    meaning::{Meaning, is_terrain},
    survey::Survey,
};

/// So many show well enough where the play is.
const MOST: usize = 1_000;

/// The cell at the foot of each.
pub(super) struct Occupants(BTreeSet<[i32; 2]>);

impl Occupants {
    pub fn of(survey: &Survey, decisions: &[Decision]) -> Self {
        let things = survey.things.iter().zip(decisions);
        let occupants = things.filter(|it| matches!(*it.1, Ok(Meaning::Tile(tile)) if !is_terrain(tile)));
        Self(occupants.flat_map(|it| it.0.cells()).take(MOST).map(Into::into).collect())
    }

    /// How many stand on these cells, or one cell above them.
    pub fn count_upon(&self, cells: &[Cell]) -> usize {
        let upon = &self.with_cell_at(cells, 1) | &self.with_cell_at(cells, 2);
        upon.difference(&self.with_cell_at(cells, -1)).count()
    }

    /// Whether these cells cover most of them, head and foot.
    pub fn are_inside(&self, cells: &[Cell]) -> bool {
        2 * self.with_cell_at(cells, 0).intersection(&self.with_cell_at(cells, -1)).count() > self.0.len()
    }

    /// Those that have one of `cells` so many rows below their foot.
    fn with_cell_at(&self, cells: &[Cell], rows: i32) -> BTreeSet<[i32; 2]> {
        cells
            .iter()
            .map(|&cell| (cell - IVec2::Y * rows).into())
            .filter(|foot| self.0.contains(foot))
            .collect()
    }
}
