//! A Snake player that heads for the nearest apple if it can get out again. Its fingers are only so quick, and
//! now and then it turns late.

use super::{
    Cell, Difficulty, Direction, Phase, Snake,
    pathfinding::{Planner, Step},
    steering,
};
use crate::{
    Input, Session,
    rng::Rng,
    solver::bot::{Bot, Skill},
};

/// The chance that a beginner misses a turn, for each cell a second of speed.
const MISSES_BY_SPEED: f32 = 0.005;

pub(super) struct SnakeBot {
    skill: Skill,
    rng: Rng,
    /// Until it has read the menu, or can press another key.
    busy_ticks: u32,
    /// The steps to come, the next one last.
    plan: Vec<Step>,
    /// Where the head was when it last made up its mind.
    decided_at: Option<Cell>,
    /// The turn that it means to make in this cell.
    turn: Option<Direction>,
    planner: Planner,
}

impl Bot for SnakeBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng::new(!seed),
            busy_ticks: skill.between(90.0, 30.0) as u32,
            plan: Vec::new(),
            decided_at: None,
            turn: None,
            planner: Planner::default(),
        }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<Snake>() else { return Input::IDLE };
        self.busy_ticks = self.busy_ticks.saturating_sub(1);
        if game.state.phase == Phase::Choosing {
            return Input {
                choice: (self.busy_ticks == 0).then(|| Difficulty::Normal.choice()),
                ..Input::IDLE
            };
        }
        let head = game.state.body.head().cell;
        if self.decided_at.replace(head) != Some(head) {
            self.decide(game);
        }
        let Some(turn) = self.turn.take_if(|_| self.busy_ticks == 0) else { return Input::IDLE };
        self.busy_ticks = self.skill.between(11.0, 6.0) as u32;
        Input::press(steering::button(turn))
    }
}

impl SnakeBot {
    fn decide(&mut self, game: &Snake) {
        // A turn that was not made in time leaves the rest of the plan useless.
        if self.turn.is_some() || self.plan.is_empty() {
            let (timer, reaction_ticks) = (game.state.timer, self.skill.reaction_ticks());
            let is_noticed = |grown: u32| grown == 0 || timer >= grown + reaction_ticks;
            self.plan = self.planner.plan(game, &mut self.rng, is_noticed);
        }
        self.turn = self.plan.pop().map(|step| step.0).filter(|&way| way != game.state.body.head().heading);
        if self.turn.is_some()
            && self.rng.chance(self.skill.between(MISSES_BY_SPEED, 0.0) * game.state.params.speed)
        {
            self.turn = None;
            self.plan.clear();
        }
    }
}
