//! The best of the runs that have cleared a level.

use super::simulation::Simulation;
use crate::{Buttons, Game, Status, games::platformer::Platformer};

/// Keeps the run that comes nearest to what is asked.
#[derive(Default)]
pub struct BestClear {
    /// The score that clears the level without its goal.
    pub target: Option<u32>,
    /// The score that is asked for.
    pub least_score: u32,
    /// Nothing until a run has cleared the level.
    pub inputs: Option<Vec<Buttons>>,
    score: u32,
}

impl BestClear {
    pub fn new(target: Option<u32>, least_score: u32) -> Self {
        Self { target, least_score, ..Self::default() }
    }

    /// Keeps a simulation's run if it has cleared the level, and better than any before. Says whether it has kept it.
    pub fn offer(&mut self, simulation: &Simulation) -> bool {
        let score = simulation.game.score();
        let is_better = self.is_cleared(&simulation.game) && (self.inputs.is_none() || score > self.score);
        if is_better {
            (self.inputs, self.score) = (Some(simulation.inputs.clone()), score);
        }
        is_better
    }

    /// Whether nothing more is asked.
    pub fn is_enough(&self) -> bool {
        self.inputs.is_some() && self.score >= self.least_score
    }

    fn is_cleared(&self, game: &Platformer) -> bool {
        let is_at_target = self.target.is_some_and(|target| game.score() >= target);
        game.status() == Status::Won || (game.status() == Status::Playing && is_at_target)
    }
}
