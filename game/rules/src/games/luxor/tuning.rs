//! The numbers that a run takes from its level, looked up once.

use super::{
    Color, DIAMETER, PowerUp,
    declaration::{self, LevelKind, Round},
    puzzle,
    waves::{self, Wave},
};
use crate::{Level, time::ticks};

/// Spheres that are brought into sight at a rush whenever a train is out of it.
const ALWAYS_IN_SIGHT: usize = 5;
/// With waves, so many more than make a thin board are kept in sight, over all tracks.
const SIGHT_MARGIN: usize = 5;

pub(super) struct Tuning {
    pub round: Round,
    pub is_survival: bool,
    /// Whether the waves repeat.
    pub is_endless: bool,
    /// All that the level deals, with each wave counted once.
    pub spheres: usize,
    pub colors: usize,
    pub trains: usize,
    pub train_gap: f64,
    pub waves: Vec<Wave>,
    pub feed_below: usize,
    /// Pixels of each track that a train covers at a rush whenever its front is short of them.
    pub sight: f64,
    pub has_chameleons: bool,
    pub speed: f32,
    pub roll_in: f64,
    pub clumping: f32,
    pub shot_speed: f32,
    pub reload_ticks: u32,
    pub pull_back: f32,
    pub drop_chance: f32,
    pub effect_ticks: u32,
    pub drops: Vec<PowerUp>,
    pub par_ticks: Option<u32>,
    pub gems: u32,
    /// A puzzle's shots.
    pub given: Vec<Color>,
}

impl Tuning {
    pub fn of(level: &Level) -> Self {
        let (settings, kind) = (&level.settings, LevelKind::of(level));
        let is_survival = kind == LevelKind::Track && settings.get(&declaration::SURVIVAL);
        let (is_endless, is_puzzle) = (is_survival || kind == LevelKind::Boss, kind == LevelKind::Puzzle);
        let waves: Vec<Wave> = match waves::of(level) {
            _ if is_puzzle => Vec::new(),
            none if none.is_empty() && is_endless => waves::one_a_track(level),
            waves => waves,
        };
        let feed_below = settings.get(&declaration::FEED_BELOW) as usize;
        let (spheres, in_sight) = match waves.as_slice() {
            [] if is_puzzle => (puzzle::lines(level).map(|line| line.marbles.len()).sum(), 0),
            [] => (settings.get(&declaration::SPHERES) as usize, 0),
            waves => (
                waves.iter().map(|wave| wave.marbles as usize).sum(),
                (feed_below + SIGHT_MARGIN) / level.tracks.len(),
            ),
        };
        Self {
            round: settings.get(&declaration::ROUND),
            is_survival,
            is_endless,
            spheres,
            colors: settings.get(&declaration::COLORS) as usize,
            trains: settings.get(&declaration::TRAINS) as usize,
            train_gap: settings.get(&declaration::TRAIN_GAP).into(),
            has_chameleons: waves.iter().any(|wave| wave.chameleon > 0.0),
            waves,
            feed_below,
            sight: in_sight.max(ALWAYS_IN_SIGHT) as f64 * DIAMETER,
            speed: settings.get(&declaration::SPEED),
            roll_in: settings.get(&declaration::ROLL_IN).into(),
            clumping: settings.get(&declaration::CLUMPING),
            shot_speed: settings.get(&declaration::SHOT_SPEED),
            reload_ticks: ticks(settings.get(&declaration::RELOAD_SECONDS)),
            pull_back: settings.get(&declaration::PULL_BACK),
            drop_chance: if is_puzzle { 0.0 } else { settings.get(&declaration::DROP_CHANCE) },
            effect_ticks: ticks(settings.get(&declaration::EFFECT_SECONDS)),
            drops: declaration::drops(level),
            par_ticks: Some(ticks(settings.get(&declaration::PAR_SECONDS))).filter(|&par| par > 0),
            gems: if is_puzzle { 0 } else { settings.get(&declaration::GEMS) },
            given: if is_puzzle { puzzle::given_shots(level) } else { Vec::new() },
        }
    }

    /// Whether `spheres` are shared evenly among the tracks, as they are with no waves and no puzzle.
    pub fn shares_spheres(&self) -> bool {
        self.waves.is_empty() && self.round != Round::Puzzle
    }
}
