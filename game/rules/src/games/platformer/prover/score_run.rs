//! Playing for a score: the objectives of a run that has been found, with carrots and hearts fetched on the way.

use super::{
    objective_order::Leg,
    simulation::{SavePoint, Simulation},
    visit_times::VisitTimes,
};
use crate::{
    Buttons,
    games::platformer::{
        Cell, Platformer, TILE, Tile,
        search::{Budget, Cancelled, Destination, DistanceField, Objective, SearchParams},
    },
};

/// The work that a search for one pickup may go on for without getting nearer.
const PICKUP_GIVE_UP_AFTER: u64 = 60_000;
/// A pickup lies well ahead if it is this many cells nearer to the end of the objective than the rabbit is.
const AHEAD_CELLS: u32 = 4;
/// The work that the score run may lose on each objective by going back on what it has fetched.
const MOST_BACKTRACK_WORK: u64 = 8_000_000;
/// It can go back to the start of an objective, and to the latest stops up to this count.
const MOST_STOPS: usize = 32;
/// It fetches nothing that leaves it fewer than this many pixels ahead of a chaser.
const LEAST_LEAD: f32 = 3.0 * TILE;

/// A moment just after something was fetched, with keys that are known to lead from there to a safe footing.
struct Stop {
    save_point: SavePoint,
    landing: Vec<Buttons>,
}

/// What a score run is to do.
pub struct ScoreRun<'a> {
    /// The run that it follows.
    pub legs: &'a [Leg],
    pub visit_times: &'a VisitTimes,
    /// What scores, in the order in which the run passes it.
    pub pickups: &'a [Cell],
    /// It fetches nothing more once it is set to score this.
    pub score: u32,
    pub params: SearchParams,
}

impl ScoreRun<'_> {
    /// Plays on a simulation that is at the start, as far as it gets.
    pub fn play(&self, simulation: &mut Simulation, budget: &mut Budget) -> Result<(), Cancelled> {
        let (mut ahead, mut pickups) = (self.pickups, Vec::<Cell>::new());
        for leg in self.legs {
            let passed = ahead.partition_point(|&cell| self.visit_times.tick_nearest(cell) <= leg.last_tick);
            pickups.extend(&ahead[..passed]);
            ahead = &ahead[passed..];
            let risk = self.params.risk.max(leg.params.risk);
            let this_leg = Self { params: SearchParams { risk, ..self.params }, ..*self };
            let onward = simulation.whole_distance_field(leg.objective, risk, budget)?;
            let mut stops = vec![Stop { save_point: simulation.save_point(), landing: Vec::new() }];
            for pickup in std::mem::take(&mut pickups) {
                budget.spend(1)?;
                if self.wants(pickup, &simulation.game) {
                    this_leg.visit(pickup, &mut stops, simulation, &onward, budget)?;
                    // What is shut away now may be fetched once the door at the end of this leg is open.
                    pickups.extend(Some(pickup).filter(|_| leg.objective.unlocks));
                }
            }
            if !finish_leg(&stops, simulation, &onward, self.params.or_harder(leg.params), budget)? {
                break;
            }
        }
        Ok(())
    }

    fn wants(&self, pickup: Cell, game: &Platformer) -> bool {
        let has_room = game.state.rabbit.hearts < game.tuning.most_hearts;
        let tile = game.tile(pickup);
        game.score_if(true) < self.score && (tile == Tile::Carrot || (tile == Tile::Heart && has_room))
    }

    /// Adds a stop at a pickup if it can be fetched, and leaves the simulation at the last stop.
    fn visit(
        &self,
        pickup: Cell,
        stops: &mut Vec<Stop>,
        simulation: &mut Simulation,
        onward: &DistanceField,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        let (here, there) =
            (onward.distance_now(&simulation.game, simulation.launches), onward.distance_from(pickup));
        // The way to one that lies well ahead has to be found in any case, however hard it is.
        let is_ahead = here.zip(there).is_some_and(|(here, there)| there + AHEAD_CELLS < here);
        let give_up_after = if is_ahead { self.params.give_up_after / 4 } else { PICKUP_GIVE_UP_AFTER };
        match self.fetch((pickup, give_up_after), &stops[stops.len() - 1], simulation, onward, budget)? {
            Some(stop) => stops.push(stop),
            // Then the last stop is likely to be a bad place, and is given up.
            None if is_ahead && stops.len() > 1 => {
                stops.pop();
                simulation.restore(&stops[stops.len() - 1].save_point);
            }
            None => {}
        }
        if stops.len() > MOST_STOPS {
            stops.remove(1);
        }
        Ok(())
    }

    /// Sets out from a stop, or failing that from its landing. Leaves the simulation at the new stop, or else the old.
    fn fetch(
        &self,
        (pickup, give_up_after): (Cell, u64),
        from: &Stop,
        simulation: &mut Simulation,
        onward: &DistanceField,
        budget: &mut Budget,
    ) -> Result<Option<Stop>, Cancelled> {
        let params = SearchParams { heart_cost: None, give_up_after, ..self.params };
        let (objective, set_out) = (Objective::to(Destination::Cell(pickup)), simulation.inputs.len());
        let mut is_fetched = simulation.run(objective, Some(onward), params, budget)?;
        if !is_fetched && !from.landing.is_empty() {
            simulation.restore(&from.save_point);
            simulation.hold_each(&from.landing, budget)?;
            is_fetched = simulation.run(objective, Some(onward), params, budget)?;
        }
        // A win in passing would leave behind all that is still to be fetched.
        let is_fit = is_fetched && simulation.is_playing() && is_well_ahead(&simulation.game);
        let mut inputs = simulation.inputs.split_off(set_out).into_iter();
        simulation.restore(&from.save_point);
        if !is_fit {
            return Ok(None);
        }
        while simulation.game.tile(pickup) != Tile::Air
            && let Some(held) = inputs.next()
        {
            simulation.hold(held, budget)?;
        }
        Ok(Some(Stop { save_point: simulation.save_point(), landing: inputs.collect() }))
    }
}

fn is_well_ahead(Platformer { map, state, .. }: &Platformer) -> bool {
    map.chasers.iter().all(|chaser| chaser.lead(state.rabbit.feet.now, state.tick) >= LEAST_LEAD)
}

/// Completes the objective itself from the last stop from which it can, as a pickup may have lain in a trap.
fn finish_leg(
    stops: &[Stop],
    simulation: &mut Simulation,
    field: &DistanceField,
    params: SearchParams,
    budget: &mut Budget,
) -> Result<bool, Cancelled> {
    let limit = budget.spent() + MOST_BACKTRACK_WORK;
    for stop in stops.iter().rev() {
        simulation.restore(&stop.save_point);
        simulation.hold_each(&stop.landing, budget)?;
        if field.objective.end.is_reached(&simulation.game) || simulation.follow(field, None, params, budget)
        {
            return Ok(true);
        }
        if budget.spent() > limit {
            break;
        }
    }
    Ok(false)
}
