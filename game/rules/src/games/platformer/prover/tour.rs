//! Playing for a score: the errands of a run that has been found, with carrots and hearts fetched on the way.

use super::{
    course::Course,
    journey::Leg,
    trial::{Mark, Trial},
};
use crate::{
    Buttons, Status,
    games::platformer::{
        Cell, Platformer, Tile,
        search::{Effort, End, Errand, Field, Halt, Manner},
    },
};

/// The effort that a search for one treasure may go on for without getting nearer.
const FETCHING_STAMINA: u64 = 60_000;
/// A treasure lies well ahead if it is this many cells nearer to the end of the leg than the rabbit is.
const AHEAD_CELLS: u32 = 4;
/// The effort that the tour may lose on each leg by going back on what it has fetched.
const MOST_REGRET: u64 = 8_000_000;
/// It can go back to the start of a leg, and to the latest stops up to this count.
const MOST_STOPS: usize = 32;

/// A moment just after something was fetched, with keys that are known to lead from there to a safe footing.
struct Stop {
    mark: Mark,
    landing: Vec<Buttons>,
}

/// What a tour is to do.
pub struct Tour<'a> {
    /// The run that it follows.
    pub legs: &'a [Leg],
    pub course: &'a Course,
    /// What scores, in the order in which the run passes it.
    pub treasures: &'a [Cell],
    /// It fetches nothing more once it is set to score this.
    pub score: u32,
    pub manner: Manner,
}

impl Tour<'_> {
    /// Plays on a trial that is at the start, and says whether it has come to the run's end.
    pub fn play(&self, trial: &mut Trial, effort: &mut Effort) -> Result<bool, Halt> {
        let mut treasures = self.treasures;
        for &(errand, last_tick) in self.legs {
            let on_leg = treasures.partition_point(|&cell| self.course.tick_nearest(cell) <= last_tick);
            let onward = trial.whole_field(errand, self.manner.daring, effort)?;
            let mut stops = vec![Stop { mark: trial.mark(), landing: Vec::new() }];
            for &treasure in &treasures[..on_leg] {
                effort.spend(1)?;
                if self.wants(treasure, &trial.game) {
                    self.visit(treasure, &mut stops, trial, &onward, effort)?;
                }
            }
            treasures = &treasures[on_leg..];
            if !self.finish_leg(&stops, trial, &onward, effort)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn wants(&self, treasure: Cell, game: &Platformer) -> bool {
        let is_winning = self.legs.last().is_some_and(|(errand, _)| errand.end == End::Goal);
        let has_room = game.state.rabbit.hearts < game.tuning.most_hearts;
        let tile = game.tile(treasure);
        game.score_if(is_winning) < self.score && (tile == Tile::Carrot || (tile == Tile::Heart && has_room))
    }

    /// Adds a stop at a treasure if it can be fetched, and leaves the trial at the last stop.
    fn visit(
        &self,
        treasure: Cell,
        stops: &mut Vec<Stop>,
        trial: &mut Trial,
        onward: &Field,
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        let (here, there) =
            (onward.distance_now(&trial.game, trial.launches), onward.distance_from(treasure));
        // The way to one that lies well ahead has to be found in any case, however hard it is.
        let is_ahead = here.zip(there).is_some_and(|(here, there)| there + AHEAD_CELLS < here);
        let stamina = if is_ahead { self.manner.stamina / 4 } else { FETCHING_STAMINA };
        match self.fetch((treasure, stamina), &stops[stops.len() - 1], trial, onward, effort)? {
            Some(stop) => stops.push(stop),
            // Then the last stop is likely to be a bad place, and is given up.
            None if is_ahead && stops.len() > 1 => {
                stops.pop();
                trial.go_to(&stops[stops.len() - 1].mark);
            }
            None => {}
        }
        if stops.len() > MOST_STOPS {
            stops.remove(1);
        }
        Ok(())
    }

    /// Sets out from a stop, or failing that from its landing. Leaves the trial at the new stop, or else the old.
    fn fetch(
        &self,
        (treasure, stamina): (Cell, u64),
        from: &Stop,
        trial: &mut Trial,
        onward: &Field,
        effort: &mut Effort,
    ) -> Result<Option<Stop>, Halt> {
        let manner = Manner { heart_cost: None, stamina, ..self.manner };
        let (errand, set_out) = (Errand::to(End::Cell(treasure)), trial.keys.len());
        let mut is_fetched = trial.run(errand, Some(onward), manner, effort)?;
        if !is_fetched && !from.landing.is_empty() {
            trial.go_to(&from.mark);
            trial.hold_each(&from.landing, effort)?;
            is_fetched = trial.run(errand, Some(onward), manner, effort)?;
        }
        // A win in passing would leave behind all that is still to be fetched.
        let is_fit = is_fetched && trial.game.state.status == Status::Playing;
        let mut keys = trial.keys.split_off(set_out).into_iter();
        trial.go_to(&from.mark);
        if !is_fit {
            return Ok(None);
        }
        while trial.game.tile(treasure) != Tile::Air
            && let Some(held) = keys.next()
        {
            trial.hold(held, effort)?;
        }
        Ok(Some(Stop { mark: trial.mark(), landing: keys.collect() }))
    }

    /// Runs the leg's own errand from the last stop from which it can, as a treasure may have lain in a trap.
    fn finish_leg(
        &self,
        stops: &[Stop],
        trial: &mut Trial,
        field: &Field,
        effort: &mut Effort,
    ) -> Result<bool, Halt> {
        let budget = effort.spent() + MOST_REGRET;
        for stop in stops.iter().rev() {
            trial.go_to(&stop.mark);

            trial.hold_each(&stop.landing, effort)?;
            if field.errand.is_run(&trial.game) || trial.follow(field, None, self.manner, effort) {
                return Ok(true);
            }
            if effort.spent() > budget {
                break;
            }
        }
        Ok(false)
    }
}
