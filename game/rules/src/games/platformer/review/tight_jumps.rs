//! How many ticks each jump of a win leaves for its take-off.
//!
//! The run-up is kept as it was, the jump is begun a tick sooner or later, and a search steers the flight afresh.

use std::{cmp::Reverse, collections::BinaryHeap, iter};

use fnv::FnvHashSet;
use glam::IVec2;

use crate::{
    Buttons, Game, Replay,
    games::platformer::{
        Cell, Event, Footing, Map, Platformer, Rabbit, Tile,
        prover::simulation::{Simulation, held_buttons},
        search::{
            Budget, Cancelled, Destination, DistanceField, LaunchMap, Objective, Risk, SearchParams,
            SearchState, SearchTree,
        },
    },
    solver::{prover::KeepGoing, review::TightJump},
};

/// A jump that can be begun on more ticks than this is not tight.
const MOST_TICKS: usize = 8;
const MOST_JUMPS: usize = 5;
/// The search for one flight gives up after this many states.
const MOST_STATES: usize = 1_000;
/// The work for all jumps together.
const BUDGET: u64 = 10_000_000;
const STEERING: SearchParams =
    SearchParams { stride_ticks: 3, place_grain: 8.0, speed_grain: 120.0, ..SearchParams::HUMAN };

/// What a rabbit is on. It is the same all along one stretch of floor, and all the way up one ladder.
type Support = (Footing, Cell);

/// A flight of the win from one support to another.
#[derive(Clone, Copy)]
struct Jump {
    /// The ticks that were played before it.
    tick: usize,
    from: Rabbit,
    to: Rabbit,
}

pub fn tight_jumps(win: &Replay, keep_going: KeepGoing) -> Vec<TightJump> {
    let mut found = measure_all(win, &mut Budget::new(keep_going)).unwrap_or_default();
    found.sort_by_key(|jump| jump.ticks);
    found.truncate(MOST_JUMPS);
    found
}

fn measure_all(win: &Replay, budget: &mut Budget) -> Result<Vec<TightJump>, Cancelled> {
    let (game, inputs) = (Platformer::start(win.level(), 0), held_buttons(win));
    let launches = LaunchMap::of(&game, budget)?;
    let mut simulation = Simulation::new(game, &launches);
    let (start, mut found) = (simulation.save_point(), Vec::<TightJump>::new());
    let jumps = jumps_of(&mut simulation, &inputs, budget)?;
    simulation.restore(&start);
    for jump in jumps {
        let first = jump.tick.saturating_sub(MOST_TICKS);
        simulation.hold_each(&inputs[simulation.inputs.len()..first], budget)?;
        let ticks = count_take_offs(jump, &inputs[first..jump.tick], &simulation, budget)?;
        if ticks <= MOST_TICKS {
            found.push(TightJump { at: jump.from.feet.now, ticks: ticks as u32 });
        }
        if budget.spent() > BUDGET {
            break;
        }
    }
    Ok(found)
}

/// Those that take a hit are left out, and so are those by a door, which a search tree cannot open.
fn jumps_of(
    simulation: &mut Simulation,
    inputs: &[Buttons],
    budget: &mut Budget,
) -> Result<Vec<Jump>, Cancelled> {
    let (mut jumps, mut in_flight): (Vec<Jump>, Option<Jump>) = Default::default();
    let (mut last_footing, mut first_clear_tick) = (simulation.game.state.rabbit, 0);
    for (tick, &held) in inputs.iter().enumerate() {
        simulation.hold(held, budget)?;
        let (game, rabbit) = (&simulation.game, simulation.game.state.rabbit);
        for event in &game.events {
            match event {
                Event::Jumped if tick >= first_clear_tick => {
                    in_flight = Some(Jump { tick, from: last_footing, to: rabbit })
                }
                Event::Hurt(_) | Event::Unlocked(_) => {
                    (in_flight, first_clear_tick) = (None, tick + MOST_TICKS + 1)
                }
                _ => {}
            }
        }
        if rabbit.footing != Footing::Air {
            let crosses = |jump: &Jump| support(&jump.from, &game.map) != support(&rabbit, &game.map);
            jumps.extend(in_flight.take().filter(crosses).map(|jump| Jump { to: rabbit, ..jump }));
            last_footing = rabbit;
        }
    }
    Ok(jumps)
}

/// The ticks in a row on which the jump can be begun, until they are too many to matter. The simulation is at the
/// start of the `run_up`.
fn count_take_offs(
    jump: Jump,
    run_up: &[Buttons],
    simulation: &Simulation,
    budget: &mut Budget,
) -> Result<usize, Cancelled> {
    let (game, launches) = (&simulation.game, simulation.launches);
    let (objective, from) = (Objective::to(Destination::Cell(jump.to.cell())), jump.from.cell());
    let is_near = |cell: Cell| cell.chebyshev_distance(from) <= 1;
    let field = DistanceField::toward(objective, Risk::Medium, (game, launches), is_near, budget)?;
    let (mut tree, mut state) = SearchTree::of(game, simulation.held());
    let kept_up = run_up.last().copied().unwrap_or_default().without(Buttons::PRIMARY);
    let mut take_offs: Vec<SearchState> = vec![state];
    for held in run_up.iter().copied().chain(iter::repeat_n(kept_up, MOST_TICKS)) {
        tree.look_around(&state, 1);
        tree.tick(&mut state, held);
        take_offs.push(state);
    }
    let own = take_offs[run_up.len()];
    let Some(distance) = field.distance(&own.rabbit, own.tick, game, launches) else { return Ok(usize::MAX) };
    let mut flights = FlightSearch { jump, game, launches, field, distance, tree };
    // A flight that this search cannot find even once would look tighter than it is.
    if !flights.gets_across(own, budget)? {
        return Ok(usize::MAX);
    }
    let (earlier, later) = (&take_offs[..run_up.len()], &take_offs[run_up.len() + 1..]);
    let mut ticks: usize = 1;
    for side in [earlier.iter().rev().collect::<Vec<&SearchState>>(), later.iter().collect()] {
        for &take_off in side {
            if ticks > MOST_TICKS || !flights.gets_across(take_off, budget)? {
                break;
            }
            ticks += 1;
        }
    }
    Ok(ticks)
}

/// Looks for single flights that do as well as one of the win.
struct FlightSearch<'a> {
    jump: Jump,
    game: &'a Platformer,
    launches: &'a LaunchMap,
    /// It leads to where the win landed.
    field: DistanceField,
    /// From where the win took off.
    distance: u32,
    tree: SearchTree<'a>,
}

impl FlightSearch<'_> {
    /// Whether a jump that is begun in the next tick can land unhurt where the win did, or on the way there.
    fn gets_across(&mut self, take_off: SearchState, budget: &mut Budget) -> Result<bool, Cancelled> {
        let game = self.game;
        // A press that comes a little before a landing is kept until then.
        let is_kept = self
            .jump
            .tick
            .checked_sub(take_off.tick as usize)
            .is_some_and(|early| early <= game.tuning.buffer_ticks.into());
        if take_off.rabbit.coyote_ticks_left(&game.tuning).is_none() && !is_kept {
            return Ok(false);
        }
        let take_off = SearchState { held: take_off.held.without(Buttons::PRIMARY), ..take_off };
        let (mut states, mut seen) = (vec![take_off], FnvHashSet::default());
        let mut open: BinaryHeap<Reverse<(u32, usize)>> = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, index))) = open.pop().filter(|_| states.len() < MOST_STATES) {
            let parent = states[index];
            let presses = [Buttons::RIGHT, Buttons::LEFT, Buttons::NONE].map(|way| way | Buttons::PRIMARY);
            let steering = STEERING.moves(&parent, false, game).map(|(held, _)| held);
            for held in if index == 0 { presses.to_vec() } else { steering.collect() } {
                // Each change of keys is kept up to the end of the flight, so that no plain jump is passed over.
                let mut state = parent;
                while (index == 0 || held != parent.held) && states.len() < MOST_STATES {
                    budget.spend(STEERING.stride_ticks.into())?;
                    let has_landed = self.fly(&mut state, held);
                    let distance = self.field.distance(&state.rabbit, state.tick, game, self.launches);
                    let is_hurt = state.rabbit.hearts < self.jump.from.hearts;
                    if has_landed && !is_hurt && self.is_across(&state.rabbit, distance) {
                        return Ok(true);
                    }
                    let is_new = seen.insert(STEERING.state_key(&state, false, &game.tuning)) || index == 0;
                    let Some(distance) = distance.filter(|_| is_new && !has_landed && !is_hurt) else {
                        break;
                    };
                    open.push(Reverse((distance, states.len())));
                    states.push(state);
                }
            }
        }
        Ok(false)
    }

    /// One stride, or less if the flight ends, which it says.
    fn fly(&mut self, state: &mut SearchState, held: Buttons) -> bool {
        self.tree.look_around(state, STEERING.stride_ticks);
        (0..STEERING.stride_ticks).any(|_| {
            self.tree.tick(state, held);
            state.rabbit.footing != Footing::Air && state.tick as usize > self.jump.tick
        })
    }

    fn is_across(&self, rabbit: &Rabbit, distance: Option<u32>) -> bool {
        let [landing, from, to] =
            [rabbit, &self.jump.from, &self.jump.to].map(|rabbit| support(rabbit, &self.game.map));
        landing == to || (landing != from && distance.is_some_and(|distance| distance < self.distance))
    }
}

fn support(rabbit: &Rabbit, map: &Map) -> Support {
    let is_walkable = |floor: &Cell| {
        let over = map.tile(floor - IVec2::Y);
        map.is_floor(*floor) && !over.is_solid() && over != Tile::Spikes
    };
    let floors = iter::successors(rabbit.cells_underfoot().find(is_walkable), |floor| Some(floor - IVec2::X));
    let ladder = (rabbit.footing == Footing::Ladder).then(|| rabbit.cell().with_y(0));
    (rabbit.footing, floors.take_while(is_walkable).last().or(ladder).unwrap_or_default())
}
