//! What a win earns on top of its matches, in a level that has a par time.

use serde::{Deserialize, Serialize};

use super::{Luxor, scoring::SPHERE_POINTS};
use crate::TICKS_PER_SECOND;

const POINTS_A_SECOND: u32 = 60;
/// For a run in which every shot was useful.
const ACCURACY_POINTS: u32 = 3_000;
/// For each step of the best cascade after its first.
const CASCADE_POINTS: u32 = 250;
/// For the whole of a track.
const TRACK_POINTS: u32 = 2_000;

/// How well a level was won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// How long it took.
    pub ticks: u32,
    /// How long it should take.
    pub par_ticks: u32,
    /// For each second under par.
    pub time_points: u32,
    /// Ordinary shots that have landed or missed.
    pub shots: u32,
    /// Those that joined their own colour, wore down stone or ice, or hurt the boss.
    pub useful_shots: u32,
    /// For the share that was useful.
    pub accuracy_points: u32,
    /// The highest multiplier.
    pub best_cascade: u8,
    /// For that cascade.
    pub cascade_points: u32,
    /// The share of a track that no sphere reached, from 0 to 1. Of several tracks, the least counts.
    pub track_left: f32,
    /// For that share.
    pub track_points: u32,
    /// How many were caught. They scored at once.
    pub gems: u32,
}

impl Tally {
    /// All its points. The run's score includes them.
    pub fn bonus(&self) -> u32 {
        self.time_points + self.accuracy_points + self.cascade_points + self.track_points
    }

    /// The most that a tally can give for this par and this cascade.
    pub(super) fn highest_bonus(par_ticks: u32, cascade: u32) -> u32 {
        time_points(par_ticks) + ACCURACY_POINTS + CASCADE_POINTS * cascade + TRACK_POINTS
    }
}

/// What a run keeps count of for its tally.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Counts {
    pub shots: u32,
    pub useful_shots: u32,
    pub best_cascade: u8,
    /// The greatest share of its track that any sphere has covered.
    pub furthest: f32,
    pub gems: u32,
}

/// As it would be if the run were won now.
pub(super) fn of(game: &Luxor) -> Option<Tally> {
    let Counts { shots, useful_shots, best_cascade, furthest, gems } = game.state.counts;
    let (ticks, par_ticks) = (game.state.ticks, game.tuning.par_ticks?);
    let track_left = (1.0 - furthest).clamp(0.0, 1.0);
    Some(Tally {
        ticks,
        par_ticks,
        time_points: time_points(par_ticks.saturating_sub(ticks)),
        shots,
        useful_shots,
        accuracy_points: share_of(ACCURACY_POINTS, useful_shots as f32 / shots.max(1) as f32),
        best_cascade,
        cascade_points: CASCADE_POINTS * u32::from(best_cascade.saturating_sub(1)),
        track_left,
        track_points: share_of(TRACK_POINTS, track_left),
        gems,
    })
}

/// Adds the tally to the score of a run that has just been won. Spheres that it left count as taken, so that a quick
/// win loses nothing.
pub(super) fn award(game: &mut Luxor) {
    if let Some(tally) = of(game) {
        let on_tracks: usize = game
            .state
            .chains
            .iter()
            .map(|chain| chain.iter().filter(|it| it.is_sphere() && it.scores).count())
            .sum();
        let left = on_tracks + game.state.supply.spheres_waiting(&game.tuning);
        game.state.score.add(tally.bonus() + left as u32 * SPHERE_POINTS);
    }
}

fn time_points(ticks_under_par: u32) -> u32 {
    ticks_under_par / TICKS_PER_SECOND * POINTS_A_SECOND
}

/// In tens.
fn share_of(points: u32, share: f32) -> u32 {
    (points as f32 * share / 10.0).round() as u32 * 10
}
