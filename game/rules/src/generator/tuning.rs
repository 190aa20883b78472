//! Finds the intensity at which a design has the difficulty that was asked for.

use crate::{
    Playable,
    solver::{
        Solver,
        bot::Bot,
        difficulty::{Difficulty, SEEDS},
        prover::KeepGoing,
    },
};

/// The most by which a new level's difficulty differs from the one asked for.
pub const TOLERANCE: u32 = 10;
/// The bots play so many seeds before their figure is looked at.
const FEWEST_SEEDS: u64 = 3;
/// By about so many points the figure from one seed is off.
const NOISE: f32 = 22.0;
/// Two intensities that are closer than this are not worth telling apart.
const LEAST_STEP: f32 = 0.02;

/// The intensities at which a game's usual design has a difficulty of 0, 20, 40 and so on to 100.
#[derive(Clone, Copy)]
pub(crate) struct Calibration(pub [f32; 6]);

impl Calibration {
    fn intensity(self, difficulty: f32) -> f32 {
        let step = ((difficulty / 20.0) as usize).min(4);
        self.0[step] + (self.0[step + 1] - self.0[step]) * (difficulty / 20.0 - step as f32)
    }
}

/// What the bots made of one intensity.
pub(super) enum Measure {
    /// With the whole measure, as the review would make it.
    Fits(Difficulty),
    /// It was off, and there is another to try.
    Adjusted,
    /// No intensity will do for this design.
    OutOfRange,
}

pub(super) struct Tuner {
    calibration: Calibration,
    wanted: u32,
    intensity: f32,
    /// The highest intensity that was too easy, and the lowest that was too hard.
    bracket: [Option<f32>; 2],
}

impl Tuner {
    pub fn new(calibration: Calibration, wanted: u32) -> Self {
        Self { calibration, wanted, intensity: 0.0, bracket: [None; 2] }
    }

    pub fn begin_design(&mut self) {
        (self.intensity, self.bracket) = (self.calibration.intensity(self.wanted as f32), [None; 2]);
    }

    pub fn intensity(&self) -> f32 {
        self.intensity
    }

    /// Lets the bots play, but only until it is plain that the level is off. It gives nothing if it is stopped.
    pub fn measure(&mut self, level: &Playable, solver: &Solver, keep_going: KeepGoing) -> Option<Measure> {
        let (mut found, mut last_bot) = (Difficulty::default(), None::<Box<dyn Bot>>);
        for seeds in 1..=SEEDS {
            found.play_next_seed(level, solver, &mut last_bot, keep_going)?;
            let doubt = NOISE / (seeds as f32).sqrt() * (1.0 - seeds as f32 / SEEDS as f32);
            if seeds >= FEWEST_SEEDS && found.rating().abs_diff(self.wanted) as f32 > TOLERANCE as f32 + doubt
            {
                return Some(self.adjust(found.percent_failed()));
            }
        }
        Some(Measure::Fits(found))
    }

    fn adjust(&mut self, found: f32) -> Measure {
        let wanted = self.wanted as f32;
        self.bracket[usize::from(found > wanted)] = Some(self.intensity);
        let next = match self.bracket {
            [Some(low), Some(high)] => low.midpoint(high),
            _ => self.intensity + self.calibration.intensity(wanted) - self.calibration.intensity(found),
        };
        let before = std::mem::replace(&mut self.intensity, next.clamp(0.0, 1.0));
        if (self.intensity - before).abs() < LEAST_STEP { Measure::OutOfRange } else { Measure::Adjusted }
    }
}
