//! A player who follows the ninja, sees where he will land a moment after his last rebound, and then aims.

use std::collections::BTreeSet;

use super::{Bounce, flight::Touch, forecast::Ending};
use crate::{
    Input, Session,
    bot::{self, Bot, Skill},
    rng::Rng,
};

/// How far from the bed's middle it dares to take him, as a share of the way to the end.
const DARING: f32 = 0.8;
/// Ticks of the next flight that it pictures when it aims.
const FORESIGHT_TICKS: u32 = 150;
/// Pixels a second at which he must hit something for it to change where he seems to be going.
const SURPRISING_IMPACT: f32 = 100.0;

pub(super) struct Catcher {
    skill: Skill,
    rng: Rng,
    plan: Plan,
}

/// What to do about one flight.
#[derive(Default)]
struct Plan {
    /// Where to put the trampoline, and the tick from which a person could know that.
    stand: Option<(f32, u32)>,
    /// The tick in which the flight ends.
    until: u32,
}

impl Bot for Catcher {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(seed), plan: Plan::default() }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<Bounce>() else { return Input::IDLE };
        if game.state.tick >= self.plan.until {
            self.plan = self.make_plan(game);
        }
        let known = self.plan.stand.filter(|&(_, from)| game.state.tick >= from);
        let wanted = known.map_or(game.ninja().1.at.x, |(x, _)| x);
        bot::slide_mouse(game.state.trampoline.position.now.x, wanted, self.skill.between(800.0, 2_400.0))
    }
}

impl Catcher {
    fn make_plan(&mut self, game: &Bounce) -> Plan {
        let mut last_surprise = game.state.tick;
        let mut doomed: BTreeSet<usize> = BTreeSet::new();
        let observe = |tick: u32, touch: Touch| match touch {
            Touch::Solid(rebound) if rebound.impact > SURPRISING_IMPACT => last_surprise = tick,
            Touch::Solid(_) => {}
            Touch::Target(fixture) => doomed.extend([fixture]),
        };
        let Ending { tick, landing } =
            game.forecast(game.ninja().1, game.state.tick, game.tuning.escape_ticks, observe);
        let (known_from, most_slip) =
            (last_surprise + self.skill.reaction_ticks(), self.skill.between(100.0, 6.0));
        let stand = landing
            .map(|x| (self.aim(game, x, tick, &doomed) + bot::slip(&mut self.rng, most_slip), known_from));
        Plan { stand, until: tick }
    }

    /// The best of a few places to stand for a landing at `x`. `doomed` will have been taken by then.
    fn aim(&mut self, game: &Bounce, x: f32, tick: u32, doomed: &BTreeSet<usize>) -> f32 {
        let trampoline = game.state.trampoline;
        let haul = |stand: f32| {
            let mut taken: BTreeSet<usize> = BTreeSet::new();
            if let Some(flight) = game.launch_from(trampoline.moved_to(stand), x) {
                game.forecast(flight, tick, FORESIGHT_TICKS, |_, touch| {
                    if let Touch::Target(fixture) = touch {
                        taken.insert(fixture);
                    }
                });
            }
            taken.difference(doomed).filter(|&&fixture| !game.state.taken[fixture]).count()
        };
        let tries = self.skill.between(2.0, 16.0) as usize;
        let stands = (0..tries).map(|_| x + self.rng.either_way(DARING) * trampoline.half_width);
        stands.max_by_key(|&stand| haul(stand)).unwrap_or(x)
    }
}
