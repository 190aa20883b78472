//! The best of the runs that have cleared a level.

use super::simulation::Simulation;
use crate::{
    Buttons, Game, Status,
    games::platformer::{Cell, Platformer, Tile},
};

/// Keeps the run that comes nearest to what is asked.
#[derive(Default)]
pub struct BestClear {
    /// The score that clears the level without its goal.
    pub target: Option<u32>,
    /// The score that is asked for.
    pub least_score: u32,
    /// Nothing until a run has cleared the level.
    pub inputs: Option<Vec<Buttons>>,
    /// Those that a run for a score is to take as well.
    pub golden_carrots: Vec<Cell>,
    rank: Rank,
}

/// The score up to the one that is asked for, the golden carrots, and the whole score.
type Rank = (u32, usize, u32);

impl BestClear {
    pub fn new(target: Option<u32>, least_score: u32) -> Self {
        Self { target, least_score, ..Self::default() }
    }

    /// Of the `carrots` in reach, if a score is asked for.
    pub fn ask_for_golden_carrots(&mut self, carrots: &[Cell], game: &Platformer) {
        let is_asked = |cell: &Cell| self.least_score > 0 && game.map.tile(*cell) == Tile::GoldenCarrot;
        self.golden_carrots = carrots.iter().copied().filter(is_asked).collect();
    }

    /// Keeps a simulation's run if it has cleared the level, and better than any before. Says whether it has kept it.
    pub fn offer(&mut self, simulation: &Simulation) -> bool {
        let (score, taken) = (simulation.game.score(), &simulation.game.state.taken);
        let golden_carrots = self.golden_carrots.iter().filter(|&&cell| taken.contains(cell)).count();
        let rank: Rank = (score.min(self.least_score), golden_carrots, score);
        let is_better = self.is_cleared(&simulation.game) && (self.inputs.is_none() || rank > self.rank);
        if is_better {
            (self.inputs, self.rank) = (Some(simulation.inputs.clone()), rank);
        }
        is_better
    }

    /// Whether nothing more is asked.
    pub fn is_enough(&self) -> bool {
        self.has_score() && self.rank.1 == self.golden_carrots.len()
    }

    /// Whether a run has cleared the level with the score that is asked for.
    pub fn has_score(&self) -> bool {
        self.inputs.is_some() && self.rank.0 == self.least_score
    }

    fn is_cleared(&self, game: &Platformer) -> bool {
        let is_at_target = self.target.is_some_and(|target| game.score() >= target);
        game.status() == Status::Won || (game.status() == Status::Playing && is_at_target)
    }
}
