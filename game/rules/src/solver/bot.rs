//! Players made of code. They see what a person sees and are no quicker, so their losses measure a level.

use std::any::Any;

use crate::{Input, Playable, Session, Status, TICK_SECONDS, geometry::approach, rng::Rng, session::rating};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// From 0 for a beginner to 1 for the best that hands can do.
    pub(crate) level: f32,
    /// Whether it makes mistakes even where nothing is left to chance, as any person does.
    pub(crate) is_fallible: bool,
}

impl Skill {
    /// Slow to react, and often off the mark.
    pub const BEGINNER: Self = Self { level: 0.0, is_fallible: true };
    /// Someone who has played a while.
    pub const PRACTISED: Self = Self { level: 0.5, is_fallible: true };
    /// Quick and exact.
    pub const EXPERT: Self = Self { level: 1.0, is_fallible: false };
    /// The expert that difficulty is measured with.
    pub(crate) const FALLIBLE_EXPERT: Self = Self { is_fallible: true, ..Self::EXPERT };

    /// A figure between a beginner's and an expert's.
    pub fn between(self, beginner: f32, expert: f32) -> f32 {
        beginner + (expert - beginner) * self.level
    }

    /// From seeing something until the hand answers it: 0.4 s for a beginner, and a sixth of a second at best.
    pub(crate) fn reaction_ticks(self) -> u32 {
        self.between(24.0, 10.0) as u32
    }
}

/// The mouse after one tick's move from `from` toward `to`, by a hand that covers `speed` pixels a second.
pub(crate) fn slide_mouse(from: f32, to: f32, speed: f32) -> Input {
    Input::mouse_at(approach(from, to, speed * TICK_SECONDS))
}

/// Pixels by which a hand misses, to either side: usually few, and now and then up to `most`.
pub(crate) fn aim_error(rng: &mut Rng, most: f32) -> f32 {
    rng.either_way(most / 2.0) + rng.either_way(most / 2.0)
}

/// Plays one run of one game, through the same inputs as a person.
pub trait Bot: Any + Send {
    /// The seed decides its mistakes.
    fn new(skill: Skill, seed: u64) -> Self
    where
        Self: Sized;

    /// Takes over what the bot of an earlier run has worked out about the same level. It saves time, and changes no input.
    fn inherit(&mut self, _earlier: Box<dyn Bot>) {}

    /// What to do in the session's next tick.
    fn input(&mut self, session: &Session) -> Input;
}

/// Makes a bot for one run, from its skill and a seed for its mistakes.
pub type NewBot = fn(Skill, u64) -> Box<dyn Bot>;

/// Lets a bot play until the run ends, an endless level is cleared, or `most_ticks` have passed.
pub(crate) fn play(level: &Playable, new_bot: NewBot, seed: u64, skill: Skill, most_ticks: u32) -> Session {
    let mut session = Session::start(level, seed);
    let mut bot = new_bot(skill, seed);
    while rating::effective_status(&session) == Status::Playing && session.ticks() < most_ticks {
        session.tick(bot.input(&session));
    }
    session
}
