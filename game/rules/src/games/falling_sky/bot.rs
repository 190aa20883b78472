//! A Falling Sky player that picks a cloud, runs beneath it, throws, and takes a moment before the next.

use super::{FallingSky, bot_targeting, bot_targeting::Target};
use crate::{
    Buttons, Input, Session,
    ecs::Id,
    games::survival::pickups,
    rng::Rng,
    solver::bot::{Bot, Skill},
};

/// It leaves alone a cloud that is more pixels than this above the ground.
const HIGHEST_TARGET: f32 = 370.0;

pub(super) struct FallingSkyBot {
    skill: Skill,
    rng: Rng,
    target: Option<Id>,
    ticks_to_think: u32,
    /// How far aside it believes the present cloud to be.
    aim_error: f32,
}

impl Bot for FallingSkyBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(!seed), target: None, ticks_to_think: 0, aim_error: 0.0 }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<FallingSky>() else { return Input::IDLE };
        if self.ticks_to_think > 0 {
            self.ticks_to_think -= 1;
            return Input::IDLE;
        }
        let seen = bot_targeting::below(HIGHEST_TARGET, game);
        let known = seen.iter().find(|cloud| Some(cloud.id) == self.target);
        let Some(cloud) = known.or_else(|| bot_targeting::most_urgent(&seen, game)) else {
            return pickups::to_fetch(&game.state.entities)
                .map_or(Input::IDLE, |x| Input::hold(game.key_toward(x)));
        };
        self.target = Some(cloud.id);

        let cloud: Target = cloud.moved(self.aim_error);
        if !cloud.can_be_hit(game) {
            return Input::hold(game.key_toward(cloud.x));
        }
        let spread = self.skill.between(60.0, 8.0);
        self.aim_error = self.rng.either_way(spread);
        (self.target, self.ticks_to_think) = (None, self.skill.between(40.0, 12.0) as u32);
        Input::press(Buttons::PRIMARY)
    }
}
