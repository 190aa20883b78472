//! Wins that take more than one run: each but the last is lost, and the next goes on from its checkpoint.
//!
//! A loss can gain three things: full hearts, a checkpoint that can be passed but not landed on, and a key from a
//! place with no way back.

use std::collections::BTreeSet;

use super::{
    Findings, decide,
    objective_order::{BestAttempt, reach},
    simulation::Simulation,
};
use crate::{
    Buttons, Game, Playable, Snapshot, Status, TICKS_PER_SECOND,
    games::platformer::{
        Cell, Event, Platformer, RULES, Tile,
        search::{Budget, Cancelled, Destination, LaunchMap, Objective, Risk, SearchParams},
    },
    rng::Rng,
};

/// The different starts from a checkpoint that one search looks at.
const MOST_STARTS: usize = 8;
/// Random play gets so many tries at losing, each of so many ticks.
const LOSING_TRIES: u64 = 16;
const LOSING_TICKS: usize = 30 * TICKS_PER_SECOND as usize;
/// Its chance of a change of keys in each tick.
const CHANGE_CHANCE: f32 = 0.04;

/// One of the runs of a win.
pub struct Run {
    pub level: Playable,
    pub inputs: Vec<Buttons>,
}

/// The runs of such a win, in order. `attempt` is the run that got furthest in a search for a win with no loss.
pub fn find(
    level: &Playable,
    attempt: &[Buttons],
    searches: &[SearchParams],
    budget: &mut Budget,
) -> Result<Option<Vec<Run>>, Cancelled> {
    LossSearch { searches, starts: BTreeSet::new() }.lose_and_go_on(level, attempt, budget)
}

struct LossSearch<'a> {
    searches: &'a [SearchParams],
    /// The hashes of those that have been tried.
    starts: BTreeSet<u64>,
}

impl LossSearch<'_> {
    fn lose_and_go_on(
        &mut self,
        level: &Playable,
        attempt: &[Buttons],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Run>>, Cancelled> {
        let game = Platformer::start(level, 0);
        if game.map.checkpoints.is_empty() || !self.starts.insert(start_hash(&game)) {
            return Ok(None);
        }
        let launches = LaunchMap::of(&game, budget)?;
        let simulation = &mut Simulation::new(game, &launches);
        let (start, params) = (simulation.save_point(), self.searches[self.searches.len() - 1]);
        let refills_hearts = passes_checkpoint_hurt(simulation, attempt, budget)?;
        let stops = stops_beyond(simulation, budget)?;
        for stop in refills_hearts.then_some(None).into_iter().chain(stops.into_iter().map(Some)) {
            if let Some(cell) = stop {
                simulation.restore(&start);
                let end = Destination::BeforeLoss(cell);
                if reach(simulation, end, None, params, &mut BestAttempt::default(), budget)?.is_none() {
                    continue;
                }
            }
            if self.starts.len() <= MOST_STARTS
                && let Some(next) = lose(simulation, level, budget)?
                && let Some(later) = self.win(next, budget)?
            {
                let lost = Run { level: level.clone(), inputs: simulation.inputs.clone() };
                return Ok(Some([lost].into_iter().chain(later).collect()));
            }
        }
        Ok(None)
    }

    fn win(&mut self, level: Playable, budget: &mut Budget) -> Result<Option<Vec<Run>>, Cancelled> {
        if self.starts.contains(&start_hash(&Platformer::start(&level, 0))) {
            return Ok(None);
        }
        let mut findings = Findings::new(&level, 0);
        let decided = decide(&level, self.searches, &mut findings, budget);
        match findings.best_clear.inputs {
            Some(inputs) => Ok(Some(vec![Run { level, inputs }])),
            None if findings.blocker.is_some() => decided.map(|()| None),
            None => self.lose_and_go_on(&level, &findings.best_attempt.inputs, budget),
        }
    }
}

/// Equal for starts at one checkpoint with the same keys, doors and bosses left.
fn start_hash(Platformer { map, state, .. }: &Platformer) -> u64 {
    let rabbit = state.rabbit;
    Snapshot::of(&(state.checkpoint, &map.keys, &map.doors, rabbit.boss_hits, rabbit.is_swapped)).hash()
}

/// Plays an attempt, and says whether it comes to its last checkpoint with fewer hearts than a run starts with.
fn passes_checkpoint_hurt(
    simulation: &mut Simulation,
    attempt: &[Buttons],
    budget: &mut Budget,
) -> Result<bool, Cancelled> {
    let mut is_hurt = false;
    for &held in attempt {
        simulation.hold(held, budget)?;
        let Platformer { state, tuning, events, .. } = &simulation.game;
        if events.iter().any(|event| matches!(event, Event::PassedCheckpoint(_))) {
            is_hurt = state.rabbit.hearts < tuning.hearts;
        }
    }
    Ok(is_hurt)
}

/// The keys that a simulation could use and has not taken, and the next checkpoint on its way to the goal.
fn stops_beyond(simulation: &Simulation, budget: &mut Budget) -> Result<Vec<Cell>, Cancelled> {
    let (game, home) = (&simulation.game, Objective { end: Destination::Goal, unlocks: true });
    let field = simulation.whole_distance_field(home, Risk::Any, budget)?;
    let here = field.distance_from(game.state.rabbit.cell());
    let others = game.map.checkpoints.iter().filter(|&&cell| Some(cell) != game.state.checkpoint);
    let ahead = others.clone().filter_map(|&cell| Some((field.distance_from(cell)?, cell)));
    let next = ahead.filter(|&(distance, _)| Some(distance) < here).max_by_key(|&(distance, _)| distance);
    // With no way to the goal, it is a target score that wins.
    let nearest = others.min_by_key(|cell| cell.distance_squared(game.state.rabbit.cell()));
    let next = next.map(|(_, cell)| cell).or(nearest.copied().filter(|_| here.is_none()));
    let keys = Objective::keys_and_doors(game).into_iter().flat_map(|it| it.end.cells(&game.map));
    Ok(keys.filter(|&cell| game.tile(cell) == Tile::Key).chain(next).collect())
}

/// Plays at random until the run is lost with no other checkpoint passed, and gives the level that it goes on in.
fn lose(
    simulation: &mut Simulation,
    level: &Playable,
    budget: &mut Budget,
) -> Result<Option<Playable>, Cancelled> {
    let (here, checkpoint) = (simulation.save_point(), simulation.game.state.checkpoint);
    for mut rng in (0..LOSING_TRIES).map(Rng::new) {
        simulation.restore(&here);
        let last_tick = simulation.inputs.len() + LOSING_TICKS;
        let mut held = Buttons::NONE;
        while simulation.is_playing() && simulation.inputs.len() < last_tick {
            if rng.chance(CHANGE_CHANCE) {
                let way = if rng.chance(0.5) { Buttons::LEFT } else { Buttons::RIGHT };
                held = way | [Buttons::NONE, Buttons::PRIMARY, Buttons::DOWN][rng.below(3)];
            }
            budget.progress.ticks += 1;
            simulation.hold(held, budget)?;
        }
        let game = &simulation.game;
        if game.status() == Status::Lost && game.state.checkpoint == checkpoint {
            return Ok(game
                .level_from_checkpoint(level)
                .and_then(|next| Playable::checked(next, &RULES).ok()));
        }
    }
    Ok(None)
}
