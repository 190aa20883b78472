//! Everywhere that the rabbit could ever be, and somewhat more. What lies outside is certainly out of reach.
//!
//! # Why it is sound
//!
//! The rabbit's feet are always in a cell that is not solid, and go from cell to cell by the sides, since
//! they are swept along one axis at a time. The flood keeps flights for each cell, such that at every
//! moment of every run one of those in the feet's cell describes the rabbit. That holds at the start, and
//! each thing that a tick can do keeps it so:
//!
//! - Sideways, it never outruns the limit of its `Pace`. The exceptions are a slip round a corner, which is granted
//!   wherever there is a corner, wind, which is granted once in each column and for a tick beyond, and a ride, which stays within a pad.
//! - A flight keeps a high speed only if it comes from ice, a conveyor or a device. Once it has any other footing that
//!   speed wears off, and what is left of it is granted to every launch in the columns around.
//! - It goes up only after a launch, and then no higher and for no longer than the launch's `JumpArc` says.
//!   The exceptions are the lift onto a ledge, and climbing, swimming, digging and riding, which stay within a pad.
//! - A rise can end anywhere, so each rising flight begins a falling one in each of its cells. Those take
//!   in the rising rabbit too, so they alone are asked what it touches. A fall is never slower than the `JumpArc`'s.
//! - Feet that have passed under a ceiling in their row have the head in that row too, until they fall out of it.
//! - Whatever launches it does so within a zone, which spans every moment: platforms and enemies are
//!   everywhere on their way at once. One-way platforms both bear and let through, as the rabbit likes.
//! - A door may be shut at any time, so its top is a floor and a corner. It may be open once it has been touched,
//!   in waves: a rabbit that has opened `n` doors is within wave `n`, and needs `n + 1` keys from there.
//! - A flight knows how the switches stand and whether it has a dandelion, and goes on both ways wherever that can
//!   change. Blocks that swap by the clock are open and solid at once. So is a gate, once its bosses are in reach.
//! - A shot from a cannon may end anywhere on its line, and a boss may hurt anywhere that its shots go.
//! - Chasers are ignored, since they only ever end a run.
//! - Hearts are ignored, unless the rabbit has just one and the level no spare: then any harm ends the run.
//! - With [`Lives::Many`], a player may lose at any moment and go on from the last checkpoint, with the same keys and
//!   open doors. So passing a checkpoint is a launch from it, in the same wave.

mod door_choices;
mod enclosure;
mod flight;
pub mod flood;
mod kept_speeds;
mod locks;
mod pace;
mod shot_zone;
mod walls;

use crate::games::platformer::{
    Cell, Map, Platformer, Tile,
    search::{Budget, Cancelled, CellGrid, LaunchMap},
};
pub use enclosure::Enclosure;
use flood::Flood;

/// What is known of one cell.
#[derive(Clone, Copy, Default)]
struct Marks {
    is_touched: bool,
    is_stood_in: bool,
    is_unlocked: bool,
}

impl Marks {
    fn or(self, other: Self) -> Self {
        Self {
            is_touched: self.is_touched || other.is_touched,
            is_stood_in: self.is_stood_in || other.is_stood_in,
            is_unlocked: self.is_unlocked || other.is_unlocked,
        }
    }
}

/// Whether a reachable set allows for going on from a checkpoint after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lives {
    One,
    Many,
}

/// Whether a reachable set allows for the use of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doors {
    MayOpen,
    StayShut,
}

/// The cells that a run can come to.
pub struct ReachableSet {
    marks: CellGrid<Marks>,
}

impl ReachableSet {
    /// Nothing, if it is too large to hold, goes too far above the grid, or the wind is too strong for it.
    pub fn of(
        game: &Platformer,
        launches: &LaunchMap,
        lives: Lives,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let Some(flood) = Flood::of(game, launches, lives, budget)? else { return Ok(None) };
        let may_lack_keys =
            flood.has_touched_goal && (1..game.map.doors.len()).contains(&(flood.locks.keys as usize));
        let tighter = may_lack_keys.then(|| door_choices::without_goal((game, launches), lives, budget));
        Ok(tighter.transpose()?.flatten().or(Some(flood.reachable)))
    }

    pub fn has_goal(&self, map: &Map) -> bool {
        map.goals.iter().any(|&goal| self.may_touch(goal))
    }

    /// A score that no run within it exceeds. The game is as it was when the set was made.
    pub fn most_score(&self, game: &Platformer) -> u32 {
        let Platformer { map, tuning, state, .. } = game;
        let count = |tile: Tile| map.find(tile).filter(|&cell| self.may_touch(cell)).count() as u32;
        let hearts = (u32::from(state.rabbit.hearts) + count(Tile::Heart)).min(tuning.most_hearts.into());
        let bonus =
            if self.has_goal(map) && tuning.start_checkpoint == 0 { hearts * tuning.heart_points } else { 0 };
        (state.carrots + count(Tile::Carrot)).saturating_mul(tuning.carrot_points).saturating_add(bonus)
    }

    /// Whether the rabbit might take what is in a cell, or turn a key in it.
    pub fn may_touch(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_touched
    }

    /// Whether it might stand on the floor of a cell.
    pub fn may_stand_in(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_stood_in
    }

    /// Whether it might get through a door.
    pub fn may_unlock(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_unlocked
    }

    /// Sets a mark, and says whether that is news.
    fn mark(&mut self, cell: Cell, mark: impl Fn(&mut Marks) -> &mut bool) -> bool {
        self.marks.get_mut(cell).is_some_and(|marks| !std::mem::replace(mark(marks), true))
    }
}
