//! The quiz: answer a round of questions, and in Advanced keep their points from a thieving animal.

mod bot;
mod chase;
mod check;
pub mod declaration;
mod input_codes;
mod lifelines;
mod policy;
mod round;
#[cfg(test)]
mod tests;
mod turns;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use chase::{Animal, CHASE_AREA, Net};
pub use declaration::DECLARATION;
pub use input_codes::Choice;
pub use lifelines::Lifeline;
pub use round::{MOST_SHOWN, QuestionCard, Round, TurnResult};
pub use turns::Turn;

use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    ecs::{
        Column, Components, Entities,
        components::{Lifetime, Position, Velocity},
        systems,
    },
    rng::Rng,
    session::{Rules, SnapshotError},
    solver::{Solver, prover, review::Reviewer},
};
use declaration::Tuning;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<Quiz>(&DECLARATION);
pub(crate) static SOLVER: Solver = Solver::of::<bot::QuizBot>(prover::search::<policy::QuizPolicy>)
    .with_reviewer(Reviewer { score_bound: |level, _| Some(round::most_points(level)), ..Reviewer::NONE });

/// A run of the quiz.
pub struct Quiz {
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    /// The level's settings.
    pub tuning: Tuning,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// What the run is waiting for.
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_ticks: u32,
    /// Basic until the player has chosen.
    pub mode: Mode,
    /// The questions, and how each went.
    pub round: Round,
    /// The question that is on show.
    pub turn: Turn,
    /// The uses that are left of each of [`Lifeline::ALL`].
    pub lifelines: [u32; 3],
    /// The animal and the net.
    pub entities: Entities<Quiz>,
    rng: Rng,
}

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Basic or Advanced.
    Choosing,
    /// An answer.
    Asking,
    /// The end of the warning that an animal is on its way.
    Warning,
    /// A catch, or an escape.
    Chasing,
    /// Word from the player, who is reading the explanation.
    Reviewing,
    /// Nothing.
    Over,
}

/// How a round is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Questions and nothing else.
    Basic,
    /// With a countdown, lifelines, a streak and the animal.
    Advanced,
}

impl Mode {
    /// In the order that [`Choice::Pick`] counts them.
    pub const ALL: [Self; 2] = [Self::Basic, Self::Advanced];
}

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Asked,
    /// The countdown has come to this many whole seconds.
    Counted(u32),
    Right {
        slot: usize,
        points: u32,
    },
    Wrong {
        slot: usize,
    },
    TimedOut,
    Used(Lifeline),
    AnimalAppeared,
    Darted {
        from: Vec2,
    },
    Missed {
        at: Vec2,
    },
    Caught {
        at: Vec2,
    },
    Escaped {
        at: Vec2,
        points: u32,
    },
    Ended,
}

impl Components for Quiz {
    const ALL: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Lifetime>(),
        Column::of::<Animal>(),
        Column::of::<Net>(),
    ];
}

impl Game for Quiz {
    fn start(level: &Level, seed: u64) -> Self {
        let (tuning, mut rng) = (Tuning::of(level), Rng::new(seed));
        let state = State {
            phase: Phase::Choosing,
            phase_ticks: 0,
            mode: Mode::Basic,
            round: Round::deal(&level.questions, &tuning, &mut rng),
            turn: Turn::default(),
            lifelines: [0; 3],
            entities: Entities::default(),
            rng,
        };
        Self { state, events: Vec::new(), tuning }
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.state.phase_ticks = self.state.phase_ticks.saturating_add(1);
        let choice = input.choice.and_then(Choice::from_number).filter(|_| self.accepts_choices());
        match self.state.phase {
            Phase::Choosing => turns::choose_mode(self, choice),
            Phase::Asking => {
                lifelines::spend(self, choice);
                turns::answer_or_count_down(self, choice);
            }
            Phase::Warning => chase::release(self, input),
            Phase::Chasing => {
                chase::dart(self);
                chase::steer_net(self, input);
                systems::travel(&mut self.state.entities);
                chase::swing_net(self, input);
                chase::check_end(self);
            }
            Phase::Reviewing => turns::move_on(self, choice),
            Phase::Over => {}
        }
    }

    fn status(&self) -> Status {
        match self.state.phase {
            Phase::Over if self.state.round.kept() >= self.needed() => Status::Won,
            Phase::Over => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> u32 {
        self.state.round.score
    }

    fn digest(&self) -> Digest {
        let State { turn, rng, .. } = &self.state;
        Digest::of_counts([turn.number as i32, turn.picked.map_or(-1, |slot| slot as i32)], Some(rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn state_text(&self) -> ron::Result<String> {
        crate::text::with_field_names(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        snapshot.restore_into(&mut self.state, &mut self.events)
    }
}

impl Quiz {
    /// The question that is on show.
    pub fn card(&self) -> &QuestionCard {
        &self.state.round.cards[self.state.turn.number]
    }

    /// How many questions' points must be kept for a win. Streak bonuses do not count toward it.
    pub fn needed(&self) -> usize {
        (self.state.round.cards.len() * self.tuning.win_percent).div_ceil(100)
    }

    /// Whether questions are left, but too few for a win, and the player may end the round now.
    pub fn can_give_up(&self) -> bool {
        let round = &self.state.round;
        let left = round.cards.len() - round.results.len();
        self.state.phase == Phase::Reviewing && left > 0 && round.kept() + left < self.needed()
    }

    /// Whether a choice would be heard. A press too many must not answer a question that nobody has read.
    pub(crate) fn accepts_choices(&self) -> bool {
        self.state.phase == Phase::Choosing || self.state.phase_ticks >= self.tuning.settle_ticks
    }

    /// The slots that can still be picked.
    pub fn open_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.card().answers.len()).filter(|&slot| !self.state.turn.struck[slot])
    }

    /// Where the animal is, and the ticks until it escapes, while it is loose.
    pub fn animal(&self) -> Option<(Animal, Position, u32)> {
        let mut animals = self.state.entities.query::<(&Animal, &Position, &Lifetime)>();
        animals.iter().next().map(|(&animal, &position, &Lifetime(ticks))| (animal, position, ticks))
    }

    /// Where the net is, while the animal is loose.
    pub fn net(&self) -> Option<(Net, Position)> {
        let mut nets = self.state.entities.query::<(&Net, &Position)>();
        nets.iter().next().map(|(&net, &position)| (net, position))
    }

    /// Whether there is one left and it would help now. A lifeline is never spent for nothing.
    pub fn can_use(&self, lifeline: Lifeline) -> bool {
        let would_help = match lifeline {
            Lifeline::Halve => self.open_slots().count() > 2,
            Lifeline::Crowd => self.state.turn.votes.is_none(),
            Lifeline::TimeOut => self.state.turn.countdown.is_some(),
        };
        would_help && self.state.phase == Phase::Asking && self.state.lifelines[lifeline as usize] > 0
    }

    fn enter(&mut self, phase: Phase) {
        (self.state.phase, self.state.phase_ticks) = (phase, 0);
    }
}
