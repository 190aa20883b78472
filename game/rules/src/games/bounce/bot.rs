//! A player who sees the ninja late, guesses where he will land, and guesses better as he comes nearer.

use std::collections::VecDeque;

use super::{Arena, Bounce, Flight, declaration::GUIDE, forecast, forecast::Landing};
use crate::{
    Input, Session, TICK_SECONDS,
    rng::Rng,
    solver::{
        bot,
        bot::{Bot, Skill},
    },
};

/// How far from the bed's middle it dares to take him, as a share of the way to the end.
const MOST_OFFSET: f32 = 0.6;
/// Ticks of the next flight that it pictures when it aims.
const LOOKAHEAD_TICKS: u32 = 150;
/// Ticks before a landing from which it thinks of where to send him next.
const AIMING_TICKS: u32 = 60;
/// Ticks from one guess to the next.
const REPLAN_TICKS: u32 = 8;
/// The most pixels by which a guess is off, for each one that he has yet to fly.
const ERROR_A_PIXEL: f32 = 0.27;
/// The most by which its hand is off, however near he is.
const LEAST_ERROR: f32 = 28.0;
/// The share of its misjudgement that is left when the guide marks the place, since its eyes are on him as well.
const GUIDED_SHARE: f32 = 0.5;
/// A marked balloon is worth so many others to it.
const MARKED_WORTH: usize = 4;

pub(super) struct BounceBot {
    skill: Skill,
    rng: Rng,
    /// The tent in which it pictures his fall. It has no pieces, so each rebound and each gust is a surprise.
    empty_arena: Arena,
    /// The flights that it has yet to react to, with their ticks, the oldest first.
    observations: VecDeque<(Flight, u32)>,
    /// The landing that it has aimed for, and the pixels from there to where the bed's middle should be.
    aim: Option<(Landing, f32)>,
    /// Where its hand is going.
    wanted: Option<f32>,
}

impl Bot for BounceBot {
    fn new(skill: Skill, seed: u64) -> Self {
        let (rng, empty_arena) = (Rng::new(!seed), Arena::new(&[]));
        Self { skill, rng, empty_arena, observations: VecDeque::new(), aim: None, wanted: None }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<Bounce>() else { return Input::IDLE };
        self.observations.push_back((game.ninja().1, game.state.tick));
        if self.observations.len() as u32 > self.skill.reaction_ticks()
            && let Some((flight, tick)) = self.observations.pop_front()
            && tick.is_multiple_of(REPLAN_TICKS)
        {
            self.wanted = Some(self.choose_x(game, flight, tick, session.level().settings.get(&GUIDE)));
        }
        let x = game.state.trampoline.position.now.x;
        bot::slide_mouse(x, self.wanted.unwrap_or(x), self.skill.between(800.0, 2_400.0))
    }
}

impl BounceBot {
    /// Where to put the trampoline for a flight as it stood after tick `seen`.
    fn choose_x(&mut self, game: &Bounce, flight: Flight, seen: u32, has_guide: bool) -> f32 {
        let marked = has_guide.then(|| forecast::marked_landing(game, flight, seen)).flatten();
        let predicted =
            || forecast::landing_in(game, &self.empty_arena, flight, seen, game.tuning.escape_ticks);
        let Some(landing) = marked.or_else(predicted) else { return flight.at.x };
        let way_to_go = flight.velocity.length() * (landing.tick - seen) as f32 * TICK_SECONDS;
        let error_a_pixel = ERROR_A_PIXEL * if marked.is_some() { GUIDED_SHARE } else { 1.0 };
        let offset = if landing.tick - seen <= AIMING_TICKS { self.offset_for(game, landing) } else { 0.0 };
        landing.x + offset + bot::aim_error(&mut self.rng, way_to_go * error_a_pixel + LEAST_ERROR)
    }

    /// It keeps to its aim until it expects another landing.
    fn offset_for(&mut self, game: &Bounce, landing: Landing) -> f32 {
        let kept = self.aim.filter(|&(aimed_for, _)| aimed_for == landing);
        let offset = kept.map_or_else(|| self.best_offset(game, landing), |(_, offset)| offset);
        self.aim = Some((landing, offset));
        offset
    }

    /// The best of a few ways to take him on the bed.
    fn best_offset(&mut self, game: &Bounce, Landing { x, tick }: Landing) -> f32 {
        let trampoline = game.state.trampoline;
        let worth = |offset: f32| -> usize {
            let flight = forecast::launch_from(game, trampoline.moved_to(x + offset), x);
            let taken =
                flight.into_iter().flat_map(|it| forecast::targets_of(game, it, tick, LOOKAHEAD_TICKS));
            taken.map(|fixture| if game.arena.fixtures[fixture].is_marked() { MARKED_WORTH } else { 1 }).sum()
        };
        let tries = self.skill.between(2.0, 12.0) as usize;
        let offsets = (0..tries).map(|_| self.rng.either_way(MOST_OFFSET) * trampoline.half_width);
        offsets.max_by_key(|&offset| worth(offset)).unwrap_or(0.0)
    }
}
