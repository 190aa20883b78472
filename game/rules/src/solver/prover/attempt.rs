//! The one session that a search plays on, goes back in, and plays on again.

use super::{KeepGoing, Progress, SearchPolicy};
use crate::{
    Game, Input, Playable, Session, Status, TICKS_PER_SECOND,
    rng::Rng,
    session::{SessionSnapshot, rating},
    solver::bot::{NewBot, Skill},
};

/// Ticks from one call of `keep_going` to the next. On the largest levels they take milliseconds.
const POLL_TICKS: u64 = 16;
/// No run is played beyond this, which bounds its recording, and keeps its replay within the limit on files.
const LONGEST_TICKS: u32 = 2 * 3_600 * TICKS_PER_SECOND;

/// A run under the search's control.
pub(crate) struct Attempt<'a, G> {
    /// Makes each try of a move differ from the last. The game's own chance is no part of it.
    pub rng: Rng,
    /// What a win must score.
    pub least_score: u32,
    /// The level's target score.
    pub(super) target: Option<u32>,
    pub(super) session: Session,
    pub(super) progress: Progress,
    /// The inputs since it last went back.
    pub(super) inputs: Vec<Input>,
    pub(super) is_cancelled: bool,
    keep_going: KeepGoing<'a>,
    new_bot: NewBot,
    /// The policy's measure of the way to a win.
    measure_progress: fn(&G) -> f32,
}

impl<'a, G: Game> Attempt<'a, G> {
    pub(super) fn start<A: SearchPolicy<Game = G>>(
        level: &Playable,
        new_bot: NewBot,
        seed: u64,
        least_score: u32,
        keep_going: KeepGoing<'a>,
    ) -> Self {
        Self {
            rng: Rng::new(!seed),
            least_score,
            target: rating::target(level),
            session: Session::start(level, seed),
            progress: Progress::default(),
            inputs: Vec::new(),
            is_cancelled: false,
            keep_going,
            new_bot,
            measure_progress: A::progress,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        self.session.game().expect("a solver names the policy of its own game")
    }

    /// Plays a tick, and gives nothing if the attempt has ended.
    pub fn tick(&mut self, input: Input) -> Option<()> {
        if self.progress.ticks.is_multiple_of(POLL_TICKS) && !self.is_cancelled {
            self.progress.best = self.progress.best.max(self.progress_share().min(1.0));
            self.is_cancelled = !(self.keep_going)(self.progress);
        }
        self.goes_on().then_some(())?;
        self.session.tick(input);
        self.inputs.push(input);
        self.progress.ticks += 1;
        self.goes_on().then_some(())
    }

    /// Keeps up one input for so many ticks.
    pub fn hold(&mut self, input: Input, ticks: u32) -> Option<()> {
        (0..ticks).try_for_each(|_| self.tick(input))
    }

    /// Lets the game's bot play for so many ticks.
    pub(super) fn let_bot_play(&mut self, skill: Skill, ticks: u32) -> Option<()> {
        let mut bot = (self.new_bot)(skill, self.rng.seed());
        (0..ticks).try_for_each(|_| self.tick(bot.input(&self.session)))
    }

    pub(super) fn go_back(&mut self, snapshot: &SessionSnapshot) {
        self.session.restore(snapshot).expect("the search keeps only moments that lead to the present one");
        self.inputs.clear();
    }

    /// Of the way to a win or to the target score, whichever is nearer.
    pub(super) fn progress_share(&self) -> f32 {
        let share = |target: u32| self.session.score() as f32 / target.max(self.least_score) as f32;
        (self.measure_progress)(self.game()).max(self.target.map_or(f32::MIN, share))
    }

    pub(super) fn has_succeeded(&self) -> bool {
        self.session.score() >= self.least_score && rating::effective_status(&self.session) == Status::Won
    }

    pub(super) fn goes_on(&self) -> bool {
        let has_ended = self.session.is_over() || self.session.ticks() >= LONGEST_TICKS;
        !has_ended && !self.is_cancelled && !self.has_succeeded()
    }
}
