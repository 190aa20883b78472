//! Raising the score of a win: along its own route, and then along routes that call at golden carrots and side rooms.

use super::{
    WIN_SEARCHES,
    best_clear::BestClear,
    objective_order::BestAttempt,
    route::Route,
    score_run::ScoreRun,
    simulation::{SavePoint, Simulation},
    visit_times::VisitTimes,
};
use crate::games::platformer::{
    Cell, Tile,
    search::{Budget, Cancelled, SearchParams},
};

/// Of the doors that a win leaves shut, the first so many are tried.
const MOST_DOORS: usize = 12;
/// A side room has to be within reach of the first so many searches.
const SIDE_SEARCHES: usize = 2;
/// The searches for pickups after the first.
const SCORE_SEARCHES: [SearchParams; 2] = [
    WIN_SEARCHES[1],
    SearchParams { stride_ticks: 4, place_grain: 8.0, give_up_after: 1_200_000, ..WIN_SEARCHES[1] },
];

/// The search for a higher score.
pub struct ScoreSearch<'a, 'b> {
    pub simulation: &'a mut Simulation<'b>,
    pub start: &'a SavePoint,
    /// Those that may be in reach.
    pub carrots: &'a [Cell],
    pub best: &'a mut BestClear,
}

impl ScoreSearch<'_, '_> {
    /// The simulation is at the end of the `win`.
    pub fn raise(&mut self, win: Route, budget: &mut Budget) -> Result<(), Cancelled> {
        if self.best.is_enough() {
            return Ok(());
        }
        let game = &self.simulation.game;
        let mut doors: Vec<Cell> = game.map.doors.clone();
        doors.retain(|&door| game.tile(door) == Tile::Door);
        self.simulation.restore(self.start);
        let visit_times = VisitTimes::of(self.simulation, &win.inputs, budget)?;
        doors.sort_by_key(|&door| visit_times.tick_nearest(door));

        let mut golden_carrots: Vec<Cell> = self.best.golden_carrots.clone();
        golden_carrots.sort_by_key(|&cell| visit_times.tick_nearest(cell));
        if !golden_carrots.is_empty()
            && let Some(route) = self.route_through(&golden_carrots, budget)?
        {
            self.best.offer(self.simulation);
            self.vary(route, &golden_carrots, &doors, &visit_times, budget)?;
        }
        // The score comes first, if there is not time or keys enough for both.
        if !self.best.has_score() {
            self.vary(win, &[], &doors, &visit_times, budget)?;
        }
        Ok(())
    }

    /// Follows a route that calls at some cells, and those that call at `doors` as well.
    fn vary(
        &mut self,
        mut route: Route,
        calls: &[Cell],
        doors: &[Cell],
        visit_times: &VisitTimes,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        self.follow(&route, WIN_SEARCHES[0], self.best.least_score, budget)?;
        let mut opened: Vec<Cell> = Vec::new();
        for &door in doors.iter().take(MOST_DOORS) {
            // If there are not keys enough for this room as well as the others, it may be worth more than they are.
            let (with_others, alone) =
                ([&opened[..], &[door]].concat(), (!opened.is_empty()).then(|| vec![door]));
            for choice in [with_others].into_iter().chain(alone) {
                let mut all_calls: Vec<Cell> = [&choice, calls].concat();
                all_calls.sort_by_key(|&cell| visit_times.tick_nearest(cell));
                let Some(detour) = self.route_through(&all_calls, budget)? else { continue };
                if self.follow(&detour, WIN_SEARCHES[0], u32::MAX, budget)? {
                    (route, opened) = (detour, choice);
                }
                break;
            }
        }
        // A run that falls short may have lost a heart that it counted on, so the later ones fetch all that they can.
        for params in SCORE_SEARCHES {
            self.follow(&route, params, u32::MAX, budget)?;
        }
        Ok(())
    }

    fn route_through(&mut self, calls: &[Cell], budget: &mut Budget) -> Result<Option<Route>, Cancelled> {
        if self.best.is_enough() {
            return Ok(None);
        }
        self.simulation.restore(self.start);
        Route::through(
            calls,
            &WIN_SEARCHES[..SIDE_SEARCHES],
            self.simulation,
            &mut BestAttempt::default(),
            budget,
        )
    }

    /// Follows a route and fetches what it takes to make `score`. Says whether that is the best run yet.
    fn follow(
        &mut self,
        route: &Route,
        params: SearchParams,
        score: u32,
        budget: &mut Budget,
    ) -> Result<bool, Cancelled> {
        if self.best.is_enough() {
            return Ok(false);
        }
        self.simulation.restore(self.start);
        let visit_times = VisitTimes::of(self.simulation, &route.inputs, budget)?;
        let mut pickups: Vec<Cell> = [self.carrots, &self.simulation.game.map.spare_hearts].concat();
        pickups.sort_by_key(|&cell| visit_times.tick_nearest(cell));
        let score_run =
            ScoreRun { legs: &route.legs, visit_times: &visit_times, pickups: &pickups, score, params };
        score_run.play(self.simulation, budget)?;
        Ok(self.best.offer(self.simulation))
    }
}
