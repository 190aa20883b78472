//! The life of a train: it is sent, it rolls, and it is cleared or it reaches the end.

use serde::{Deserialize, Serialize};

use super::{
    Chain, Color, DIAMETER, Event, Luxor, Tuning,
    chain::{ChainContact, MotionParams},
    scoring,
};
use crate::{Status, rng::Rng};

/// A track with this few spheres gets its next train. Clearing every track wins even with trains
/// still to come, so only a great stroke should be able to empty one early.
const REFILL_SPHERES: usize = 8;
/// Spheres that are brought into sight at a rush whenever a train is out of it.
const ALWAYS_IN_SIGHT: f64 = 5.0;

/// The spheres and trains that each lane has yet to get.
#[derive(Serialize, Deserialize)]
pub(super) struct Supply(Vec<Waiting>);

#[derive(Serialize, Deserialize)]
struct Waiting {
    spheres: usize,
    trains: usize,
}

impl Supply {
    pub fn new(tuning: &Tuning, lanes: usize) -> Self {
        let share = |lane: usize| (tuning.spheres + lanes - 1 - lane) / lanes;
        Self((0..lanes).map(|lane| Waiting { spheres: share(lane), trains: tuning.trains }).collect())
    }

    pub fn spheres_waiting(&self) -> usize {
        self.0.iter().map(|waiting| waiting.spheres).sum()
    }
}

/// Sends the next train down each lane that is ready for one.
pub(super) fn send(Luxor { state, tuning, events, .. }: &mut Luxor) {
    for (chain, waiting) in state.chains.iter_mut().zip(&mut state.supply.0) {
        let is_due = || {
            chain.sphere_count() <= REFILL_SPHERES
                || chain.rear().is_some_and(|rear| rear >= tuning.train_gap)
        };
        if waiting.spheres > 0 && state.status == Status::Playing && is_due() {
            let length = waiting.spheres.div_ceil(waiting.trains);
            *waiting = Waiting { spheres: waiting.spheres - length, trains: waiting.trains - 1 };
            chain.add_train(colors(tuning, &mut state.rng).take(length));
            events.push(Event::TrainArrived);
        }
    }
}

fn colors(tuning: &Tuning, rng: &mut Rng) -> impl Iterator<Item = Color> {
    let mut color = rng.below(tuning.colors);
    std::iter::repeat_with(move || {
        if !rng.chance(tuning.clumping) {
            color = (color + 1 + rng.below(tuning.colors - 1)) % tuning.colors;
        }
        Color(color as u8)
    })
}

/// Moves every chain, and scores the matches that this makes.
pub(super) fn roll(game: &mut Luxor) {
    for lane in 0..game.tracks.lanes.len() {
        let params = motion_params(game, lane);
        for contact in game.state.chains[lane].roll(&params) {
            match contact {
                ChainContact::Settled { slot, came_through_gap } => {
                    scoring::score_shot(game, lane, slot, came_through_gap)
                }
                ChainContact::Joined { slot, is_alike, cascade_step } => {
                    game.events.push(Event::Joined { at: game.place_of(lane, slot) });
                    if is_alike {
                        scoring::score_join(game, lane, slot, cascade_step);
                    }
                }
                ChainContact::Overtook { distance } => {
                    game.events
                        .push(Event::PusherGone { at: game.tracks.lanes[lane].curve.position(distance) });
                }
            }
        }
    }
}

fn motion_params(Luxor { tracks, state, tuning, .. }: &Luxor, lane: usize) -> MotionParams {
    let lane = &tracks.lanes[lane];
    let danger_line = lane.danger_line();
    let sight_line = (lane.entrance + ALWAYS_IN_SIGHT * DIAMETER).min(lane.entrance.midpoint(danger_line));
    let held_pace = state.timers.pace(tuning.speed);
    MotionParams {
        pace: held_pace.unwrap_or(tuning.speed),
        may_rush: held_pace.is_none(),
        roll_in_line: (lane.curve.length() * tuning.roll_in).max(sight_line),
        sight_line,
        danger_line,
        end: lane.curve.length(),
        pull_back: tuning.pull_back,
    }
}

/// Takes out the spheres that were marked in this tick.
pub(super) fn remove_vanishing(Luxor { tracks, state, events, .. }: &mut Luxor) {
    for (chain, lane) in state.chains.iter_mut().zip(&tracks.lanes) {
        chain.remove_vanishing(|distance, color| {
            let at = lane.curve.position(distance.max(0.0));
            events.push(color.map_or(Event::PusherGone { at }, |color| Event::Vanished { at, color }));
        });
    }
}

/// Ends the run when every track is clear, or when a sphere has reached the end of one.
pub(super) fn check_end(Luxor { tracks, state, .. }: &mut Luxor) {
    let mut lanes = state.chains.iter().zip(&tracks.lanes);
    if lanes.any(|(chain, lane)| chain.front().is_some_and(|front| front >= lane.curve.length())) {
        state.status = Status::Lost;
    } else if state.chains.iter().map(Chain::front).all(|front| front.is_none()) {
        state.status = Status::Won;
    }
}
