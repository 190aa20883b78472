//! A Falling Sky player that picks a cloud, runs beneath it, throws, and takes a moment before the next.

use super::{
    FallingSky,
    sighting::{self, Sighting},
};
use crate::{
    Buttons, Input, Session,
    ecs::Id,
    rng::Rng,
    solver::bot::{Bot, Skill},
};

/// It leaves alone a cloud that is more pixels than this above the ground.
const PATIENCE_HEIGHT: f32 = 370.0;

pub(super) struct FallingSkyBot {
    skill: Skill,
    rng: Rng,
    target: Option<Id>,
    ticks_to_think: u32,
    /// How far aside it believes the present cloud to be.
    slip: f32,
}

impl Bot for FallingSkyBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(!seed), target: None, ticks_to_think: 0, slip: 0.0 }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<FallingSky>() else { return Input::IDLE };
        if self.ticks_to_think > 0 {
            self.ticks_to_think -= 1;
            return Input::IDLE;
        }
        let seen = sighting::below(PATIENCE_HEIGHT, game);
        let known = seen.iter().find(|cloud| Some(cloud.id) == self.target);
        let Some(cloud) = known.or_else(|| sighting::most_pressing(&seen, game)) else { return Input::IDLE };
        self.target = Some(cloud.id);

        let cloud: Sighting = cloud.moved(self.slip);
        if !cloud.can_be_hit(game) {
            return Input::hold(game.state.ninja.key_toward(cloud.x, &game.tuning.agility));
        }
        let spread = self.skill.between(60.0, 8.0);
        self.slip = self.rng.either_way(spread);
        (self.target, self.ticks_to_think) = (None, self.skill.between(40.0, 12.0) as u32);
        Input::press(Buttons::PRIMARY)
    }
}
