//! The trains that are yet to come, and when each sets out.

use serde::{Deserialize, Serialize};

use super::{Chain, Event, Luxor, Tuning, gates, waves};
use crate::{Status, time::ticks};

/// With this few spheres, a track or a board gets its next train at once. Clearing every track wins even with trains
/// still to come, so only a great stroke should be able to empty one early.
const REFILL_SPHERES: usize = 8;
/// A wave gets so many ticks to roll in before the board can count as thin again.
const ROLL_IN_TICKS: u32 = 150;
/// The spheres in sight are counted once in so many ticks.
const COUNT_TICKS: u32 = 10;
/// The share by which waves get faster each time that they repeat.
const SPEED_UP_A_LAP: f32 = 0.25;
/// Repeating waves wait while there are this many spheres, which bounds a run in which nothing is ever cleared.
const CROWD: usize = 500;

#[derive(Serialize, Deserialize)]
pub(super) struct Supply {
    /// For each lane of a level with no waves.
    shares: Vec<Share>,
    /// Trains that have set out.
    pub sent: usize,
    /// Ticks into the timetable of the waves.
    clock: u32,
    ticks_since_sent: u32,
}

#[derive(Serialize, Deserialize)]
struct Share {
    spheres: usize,
    trains: usize,
}

impl Supply {
    pub fn new(tuning: &Tuning, lanes: usize) -> Self {
        let share = |lane: usize| Share {
            spheres: (tuning.spheres + lanes - 1 - lane) / lanes,
            trains: tuning.trains,
        };
        let shares = (0..lanes).filter(|_| tuning.shares_spheres()).map(share).collect();
        Self { shares, sent: 0, clock: 0, ticks_since_sent: 0 }
    }

    /// Waves that repeat are counted once.
    pub fn spheres_waiting(&self, tuning: &Tuning) -> usize {
        let in_waves = tuning.waves.iter().skip(self.sent).map(|wave| wave.marbles as usize);
        self.shares.iter().map(|share| share.spheres).chain(in_waves).sum()
    }

    pub fn trains_waiting(&self, tuning: &Tuning) -> usize {
        let in_shares: usize = self.shares.iter().map(|share| share.trains.min(share.spheres)).sum();
        in_shares + tuning.waves.len().saturating_sub(self.sent)
    }
}

/// Sends whatever is due.
pub(super) fn send(game: &mut Luxor) {
    if game.state.status != Status::Playing {
        return;
    }
    send_shares(game);
    while send_wave(game).is_some() {}
    let state = &mut game.state;
    state.supply.ticks_since_sent = state.supply.ticks_since_sent.saturating_add(1);
    if !state.timers.holds_trains() {
        state.supply.clock = state.supply.clock.saturating_add(1);
    }
}

fn send_shares(Luxor { state, tuning, events, .. }: &mut Luxor) {
    for (chain, share) in state.chains.iter_mut().zip(&mut state.supply.shares) {
        let is_due = || {
            chain.sphere_count() <= REFILL_SPHERES
                || chain.rear().is_some_and(|rear| rear >= tuning.train_gap)
        };
        if share.spheres > 0 && is_due() {
            let length = share.spheres.div_ceil(share.trains);
            *share = Share { spheres: share.spheres - length, trains: share.trains - 1 };
            let marbles = waves::random_colors(0..tuning.colors as u8, tuning.clumping, &mut state.rng);
            chain.add_train(marbles.take(length), 1.0, true);
            state.supply.sent += 1;
            events.push(Event::TrainArrived);
        }
    }
}

/// Sends the next wave, if it is due or the board is thin.
fn send_wave(game: &mut Luxor) -> Option<()> {
    let (supply, tuning) = (&game.state.supply, &game.tuning);
    let lap = supply.sent.checked_div(tuning.waves.len()).filter(|&lap| lap == 0 || tuning.is_endless)?;
    let (wave, last) = (&tuning.waves[supply.sent % tuning.waves.len()], tuning.waves.last()?);
    let speed_up = 1.0 + SPEED_UP_A_LAP * lap as f32;
    let start = ticks(wave.start_seconds / speed_up);
    let lane = gates::lane_for(&game.state.gates, wave.track);
    let is_crowded = lap > 0 && game.spheres_on_tracks() >= CROWD;
    let is_resting = lap > 0
        && supply.sent.is_multiple_of(tuning.waves.len())
        && supply.ticks_since_sent < ticks(last.seconds() / speed_up + waves::REST_SECONDS);
    if is_crowded || (is_resting || supply.clock < start) && !is_thin(game, lane) {
        return None;
    }
    let Luxor { state, tuning, events, .. } = game;
    let wave = &tuning.waves[state.supply.sent % tuning.waves.len()];
    // Repeats score only in survival, or putting off the end of a fight would pay.
    let scores = lap == 0 || tuning.is_survival;
    let marbles = wave.deal(tuning.clumping, &mut state.rng);
    state.chains[lane].add_train(marbles.into_iter(), speed_up * wave.speed / tuning.speed, scores);
    let sent = state.supply.sent + 1;
    let clock = match sent % tuning.waves.len() {
        0 => 0,
        1 => start,
        _ => start.max(state.supply.clock),
    };
    state.supply = Supply { shares: Vec::new(), sent, clock, ticks_since_sent: 0 };
    events.push(Event::TrainArrived);
    gates::swing_behind_wave(game, lane);
    Some(())
}

/// Whether there is too little to shoot at, and a wave on this lane would help.
fn is_thin(game: &Luxor, lane: usize) -> bool {
    let (since, least) = (game.state.supply.ticks_since_sent, game.tuning.feed_below);
    let has_room = |chain: &Chain| chain.rear().is_none_or(|rear| rear >= 0.0);
    game.spheres_on_tracks() <= REFILL_SPHERES.min(least)
        || since >= ROLL_IN_TICKS
            && since.is_multiple_of(COUNT_TICKS)
            && has_room(&game.state.chains[lane])
            && game.spheres_on_board().take(least).count() < least
}
