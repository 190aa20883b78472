//! Finding keys to hold that take the rabbit somewhere. The bot and the prover both play by it.
//!
//! A [`DistanceField`] guesses how far each place is from the end of an [`Objective`], from the level's [`LaunchMap`].
//! The search follows that guess with real inputs, and has the last word.

mod best_first;
mod budget;
mod cell_grid;
mod distance_field;
mod field_flood;
mod jump_arcs;
mod kept_tries;
mod launch_map;
mod objective;
mod params;
mod platform_landings;
mod random_tries;
mod ranges;
mod shots;
mod tree;

pub(super) use best_first::SearchProblem;
pub(super) use budget::{Budget, Cancelled};
pub(super) use cell_grid::{CellGrid, ParetoFronts};
pub(super) use distance_field::DistanceField;
pub(super) use jump_arcs::{JumpArc, Launch};
pub(super) use launch_map::{LaunchMap, Pad, floor_speed};
pub(super) use objective::{Destination, Objective};
pub(super) use params::SearchParams;
pub(super) use ranges::Risk;
use shots::Shots;
pub(super) use tree::{SearchState, SearchTree, Step, input_for};
