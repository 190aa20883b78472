//! A Luxor player that watches its last shot land, looks, takes a moment to react, moves its hand and fires.

use super::{aiming::AimTable, falling};
use crate::{
    Buttons, Input, Session, TICK_SECONDS, TICKS_PER_SECOND,
    games::luxor::{
        Ammo, Luxor, RADIUS, SHOOTER_Y,
        declaration::Round,
        puzzle::{Move, Outcome, Search},
    },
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
/// In a bonus round it needs to match no colours, and thinks for this share of its usual time.
const BONUS_THINKING: f32 = 0.25;
/// Ticks that it spends on each position of a puzzle that it imagines.
const TICKS_A_POSITION: u32 = 30;

pub(super) struct LuxorBot {
    skill: Skill,
    rng: Rng,
    ticks_to_think: u32,
    /// The column that it has settled on. Its eye follows what is there, but does not look for anything better.
    column: Option<f32>,
    /// Where its hand is on its way to. It looks at its column again when it gets there.
    goal: Option<f32>,
    /// How far aside the present shot will go.
    aim_error: f32,
    /// What is left of its solution to a puzzle, the next move last. Nothing until it has thought.
    plan: Option<Vec<Move>>,
}

impl Bot for LuxorBot {
    fn new(skill: Skill, seed: u64) -> Self {
        let (rng, ticks_to_think) = (Rng::new(!seed), TICKS_PER_SECOND);
        Self { skill, rng, ticks_to_think, column: None, goal: None, aim_error: 0.0, plan: None }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<Luxor>() else { return Input::IDLE };
        let here = game.state.shooter.position.now.x;
        if game.round() == Round::Puzzle && self.plan.is_none() {
            self.think_through(session);
        }
        self.ticks_to_think = self.ticks_to_think.saturating_sub(1);
        let (wanted, pressed) = self.choose(game, here);
        let safe = falling::safe_place(game, wanted, self.skill.between(50.0, 190.0));
        let pressed = if safe == wanted { pressed } else { pressed.without(Buttons::PRIMARY) };
        Input { pressed, ..bot::slide_mouse(here, safe, self.hand_speed()) }
    }
}

impl LuxorBot {
    fn hand_speed(&self) -> f32 {
        self.skill.between(900.0, 2_400.0)
    }

    /// Where it wants to be, and what to press.
    fn choose(&mut self, game: &Luxor, here: f32) -> (f32, Buttons) {
        if let Some(token) = falling::to_catch(game, FETCH_HEIGHT..SHOOTER_Y, FETCH_REACH) {
            (self.column, self.goal) = (None, None);
            return (token, Buttons::NONE);
        }
        let shooter = &game.state.shooter;
        let Some(loaded) = shooter.loaded.filter(|_| self.ticks_to_think == 0 && shooter.stunned_ticks == 0)
        else {
            return (here, Buttons::NONE);
        };
        let step = self.hand_speed() * TICK_SECONDS;
        let is_far = |x: &f32| (x - here).abs() > step;
        if let Some(&Move { x, swaps }) = self.plan.as_ref().and_then(|plan| plan.last()) {
            if is_far(&x) {
                return (x, Buttons::NONE);
            }
            self.plan.as_mut().and_then(Vec::pop);
            self.ticks_to_think = 2 * self.pause_ticks();
            return (x, Buttons::PRIMARY | swap_if(swaps));
        }
        let Some(column) = self.column else { return (here, self.look(game, loaded)) };
        if let Some(goal) = self.goal.filter(is_far) {
            return (goal, Buttons::NONE);
        }
        let aim = AimTable::around(game, column, FOCUS).best(loaded, nearness_to(column));
        let x = (aim.x + self.aim_error).clamp(RADIUS, FIELD.max.x - RADIUS);
        if is_far(&x) {
            (self.column, self.goal) = (Some(aim.column), Some(x));
            return (x, Buttons::NONE);
        }
        (self.column, self.goal) = (None, None);
        let share = if game.round() == Round::Bonus { BONUS_THINKING } else { 1.0 };
        self.ticks_to_think = (self.pause_ticks() as f32 * share) as u32;
        (x, Buttons::PRIMARY)
    }

    fn pause_ticks(&self) -> u32 {
        self.skill.between(44.0, 24.0) as u32
    }

    /// Settles on a shot, and gives the button that swaps the spheres if that is called for.
    fn look(&mut self, game: &Luxor, loaded: Ammo) -> Buttons {
        let nearness = nearness_to(game.state.shooter.position.now.x);
        let table = AimTable::of(game);
        let aim = table.best(loaded, nearness);
        let better =
            game.next_ammo().map(|next| table.best(next, nearness)).filter(|it| it.worth > aim.worth + 1.0);
        self.aim_error = bot::aim_error(&mut self.rng, self.skill.between(32.0, 4.0));
        self.column = Some(better.unwrap_or(aim).column);
        self.ticks_to_think = self.skill.reaction_ticks();
        swap_if(better.is_some())
    }

    /// Imagines some ways to play a puzzle. If none solves it, it will play as on any track.
    fn think_through(&mut self, session: &Session) {
        let mut search = Search::rough(session.level(), self.rng.fork());
        let most = self.skill.between(6.0, 60.0) * self.skill.between(1.0, 4.0) * self.rng.between(0.0, 1.0);
        let mut imagined: u32 = 0;
        let outcome = search.within(search.given(), &mut || {
            imagined += 1;
            imagined as f32 <= most + 1.0
        });
        self.ticks_to_think += imagined * TICKS_A_POSITION;
        self.plan = Some(if let Outcome::Solved(moves) = outcome {
            moves.into_iter().rev().collect()
        } else {
            Vec::new()
        });
    }
}

pub(super) fn swap_if(swaps: bool) -> Buttons {
    if swaps { Buttons::SECONDARY } else { Buttons::NONE }
}

fn nearness_to(place: f32) -> impl Fn(f32) -> f32 + Copy {
    move |x| -(x - place).abs() / PIXELS_A_WORTH
}
