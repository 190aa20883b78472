//! What is still moving from recent events.

use fairground_rules::games::platformer::{Cell, Enemy, Platformer, Tile};
use fairground_ui::ease;

use crate::{celebration, footstep_timer::FootstepTimer};

/// Semitones for each carrot of a quick run of them, up the scale of the stall's tune.
const CARROT_SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
const CARROT_RUN_SECONDS: f32 = 0.9;
/// How quickly a squash wears off, as a rate a second.
const SPRINGINESS: f32 = 11.0;
/// Seconds for hidden ways to come into sight, and to go out of it.
const REVEAL_SECONDS: (f32, f32) = (0.2, 1.2);
const LONG_AGO: f32 = 60.0;

/// What was set swinging last, and how many seconds ago.
pub(super) struct Bounce<T>(Option<T>, f32);

impl<T: PartialEq> Bounce<T> {
    const NONE: Self = Self(None, LONG_AGO);

    pub fn of(thing: T) -> Self {
        Self(Some(thing), 0.0)
    }

    /// How far something swings just now: from 1, back and forth, down to 0.
    pub fn wobble_of(&self, thing: T) -> f32 {
        if self.0 == Some(thing) {
            ease::wave(f64::from(self.1) + 0.05, 4.0) * (-6.0 * self.1).exp()
        } else {
            0.0
        }
    }
}

/// The times are in seconds.
pub(super) struct AnimationTimers {
    /// The share by which the rabbit is flattened, or stretched if negative.
    pub squash: f32,
    /// How much shows of what lies in false walls, from 0 to 1.
    pub revealed: f32,
    pub spring: Bounce<Cell>,
    pub cap: Bounce<Enemy>,
    pub cannon: Bounce<u32>,
    pub since_carrot: f32,
    pub since_golden_carrot: f32,
    pub since_heart: f32,
    pub since_checkpoint: f32,
    pub since_swap: f32,
    pub steps: FootstepTimer,
    pub was_gliding: bool,
    carrots_in_a_row: usize,
}

impl AnimationTimers {
    /// With nothing in motion.
    pub fn at_rest(game: &Platformer) -> Self {
        Self {
            squash: 0.0,
            revealed: f32::from(is_in_false_wall(game)),
            spring: Bounce::NONE,
            cap: Bounce::NONE,
            cannon: Bounce::NONE,
            since_carrot: LONG_AGO,
            since_golden_carrot: LONG_AGO,
            since_heart: LONG_AGO,
            since_checkpoint: LONG_AGO,
            since_swap: LONG_AGO,
            steps: FootstepTimer::default(),
            was_gliding: game.state.rabbit.is_gliding,
            carrots_in_a_row: 0,
        }
    }

    pub fn advance(&mut self, game: &Platformer, delta: f32) {
        self.squash *= (-SPRINGINESS * delta).exp();
        let reveal_seconds = if is_in_false_wall(game) { REVEAL_SECONDS.0 } else { -REVEAL_SECONDS.1 };
        self.revealed = (self.revealed + delta / reveal_seconds).clamp(0.0, 1.0);
        let ages = [
            &mut self.spring.1,
            &mut self.cap.1,
            &mut self.cannon.1,
            &mut self.since_carrot,
            &mut self.since_golden_carrot,
            &mut self.since_heart,
            &mut self.since_checkpoint,
            &mut self.since_swap,
        ];
        ages.into_iter().for_each(|age| *age += delta);
    }

    /// Counts a carrot, and gives its pitch.
    pub fn crunch(&mut self) -> f32 {
        let is_in_a_row = std::mem::take(&mut self.since_carrot) < CARROT_RUN_SECONDS;
        self.carrots_in_a_row = if is_in_a_row { self.carrots_in_a_row + 1 } else { 0 };
        celebration::rising_pitch(&CARROT_SCALE, self.carrots_in_a_row)
    }
}

pub(super) fn is_in_false_wall(game: &Platformer) -> bool {
    game.map.fill(game.state.rabbit.cell()) == Tile::FalseWall
}
