//! A Luxor player that watches its last shot land, looks, takes a moment to react, moves its hand and fires.

use super::{Ammo, Luxor, PowerUp, RADIUS, SHOOTER_Y, bot_aiming::AimTable};
use crate::{
    Buttons, Input, Session, TICK_SECONDS, TICKS_PER_SECOND,
    geometry::FIELD,
    rng::Rng,
    solver::{
        bot,
        bot::{Bot, Skill},
    },
};

/// It goes for a power-up that has fallen to this height, if it is no further aside than `FETCH_REACH`.
const FETCH_HEIGHT: f32 = SHOOTER_Y - 130.0;
const FETCH_REACH: f32 = 420.0;
/// Pixels that it will move its hand for a shot that is worth one more.
const PIXELS_A_WORTH: f32 = 4_000.0;
/// Pixels to either side of its target that it keeps an eye on.
const FOCUS: f32 = 45.0;

pub(super) struct LuxorBot {
    skill: Skill,
    rng: Rng,
    ticks_to_think: u32,
    /// The column that it has settled on. Its eye follows what is there, but does not look for anything better.
    column: Option<f32>,
    /// How far aside the present shot will go.
    aim_error: f32,
}

impl Bot for LuxorBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(!seed), ticks_to_think: TICKS_PER_SECOND, column: None, aim_error: 0.0 }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<Luxor>() else { return Input::IDLE };
        let here = game.state.shooter.position.now.x;
        let hand_speed = self.skill.between(900.0, 2_400.0);
        let toward = |x: f32| bot::slide_mouse(here, x, hand_speed);

        self.ticks_to_think = self.ticks_to_think.saturating_sub(1);
        if let Some(token) = token_to_fetch(game) {
            self.column = None;
            return toward(token);
        }
        let Some(loaded) = game.state.shooter.loaded.filter(|_| self.ticks_to_think == 0) else {
            return toward(here);
        };
        let Some(column) = self.column else {
            return Input { pressed: self.look(game, loaded), ..toward(here) };
        };
        let aim = AimTable::around(game, column, FOCUS).best(loaded, nearness_to(column));
        let x = (aim.x + self.aim_error).clamp(RADIUS, FIELD.max.x - RADIUS);
        if (x - here).abs() > hand_speed * TICK_SECONDS {
            self.column = Some(aim.column);
            return toward(x);
        }
        self.column = None;
        self.ticks_to_think = self.skill.between(44.0, 24.0) as u32;
        Input { pressed: Buttons::PRIMARY, ..toward(x) }
    }
}

impl LuxorBot {
    /// Settles on a shot, and gives the button that swaps the spheres if that is called for.
    fn look(&mut self, game: &Luxor, loaded: Ammo) -> Buttons {
        let shooter = &game.state.shooter;
        let nearness = nearness_to(shooter.position.now.x);
        let table = AimTable::of(game);
        let aim = table.best(loaded, nearness);
        let other = table.best(shooter.next, nearness);
        let is_swapping = other.worth > aim.worth + 1.0;
        self.aim_error = bot::aim_error(&mut self.rng, self.skill.between(32.0, 4.0));
        self.column = Some(if is_swapping { other.column } else { aim.column });
        self.ticks_to_think = self.skill.reaction_ticks();
        if is_swapping { Buttons::SECONDARY } else { Buttons::NONE }
    }
}

fn nearness_to(place: f32) -> impl Fn(f32) -> f32 + Copy {
    move |x| -(x - place).abs() / PIXELS_A_WORTH
}

fn token_to_fetch(game: &Luxor) -> Option<f32> {
    let here = game.state.shooter.position.now;
    game.state.entities.leftmost::<PowerUp>(|at| {
        (FETCH_HEIGHT..SHOOTER_Y).contains(&at.y) && (at.x - here.x).abs() < FETCH_REACH
    })
}
