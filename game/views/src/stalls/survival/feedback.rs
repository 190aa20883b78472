//! The sounds and particles that both stalls have: footsteps, bonuses, the countdown and the ending.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    Status, TICKS_PER_SECOND,
    games::survival::{Mode, Reward, RunStats, State, Survival},
};
use fairground_ui::{
    common::art as shared,
    draw::Color,
    effects::{Burst, Effects},
    widgets::theme,
};
use glam::Vec2;

use crate::{
    api::{Feedback, Scene},
    assets::ninja::sound,
    celebration,
    footstep_timer::FootstepTimer,
};

const COUNTDOWN_SECONDS: u32 = 5;
/// Where the countdown before the start is shown, and how large.
const READY_AT: Vec2 = Vec2::new(640.0, 330.0);
const READY_SIZE: f32 = 110.0;
/// Semitones for each step of the multiplier: fourths and fifths, which suit both tunes.
const STREAK_SCALE: [f32; 5] = [0.0, 2.0, 5.0, 7.0, 12.0];

pub const DUST_COLOR: Color = Color::hex(0xe8bc7c);
pub const DUST: Burst = Burst {
    speed: 150.0,
    aim: (-FRAC_PI_2, 3.0),
    seconds: 0.45,
    size: (0.3, 0.8),
    spin: 2.0,
    ..Burst::of(shared::PUFF, 6)
};
const FOOTFALL: Burst = Burst { count: 1, speed: 50.0, size: (0.25, 0.6), ..DUST };

/// Answers one tick.
pub fn react<M: Mode>(game: &Survival<M>, steps: &mut FootstepTimer, feedback: &mut Feedback) {
    let (State { ninja, stats, ready_ticks, .. }, scoring) = (&game.state, &game.scoring);
    super::pickups::react(game, feedback);
    let Feedback { effects, audio } = feedback;
    let feet = ninja.position;
    if steps.is_step(ninja.air_ticks == 0 && feet.now.x != feet.before.x) {
        audio.play_at(&sound::STEP, feet.now.x, 0.0);
        effects.burst(FOOTFALL, feet.before, DUST_COLOR.faded(0.7));
    }
    if stats.ticks == 0 && stats.status == Status::Playing {
        if *ready_ticks == 0 {
            audio.play(&sound::GO);
            effects.label("Go!".to_owned(), READY_AT, READY_SIZE, theme::GOLD);
        } else if (ready_ticks + 1).is_multiple_of(TICKS_PER_SECOND) {
            audio.play(&sound::COUNTDOWN);
            effects.label(
                ready_ticks.div_ceil(TICKS_PER_SECOND).to_string(),
                READY_AT,
                READY_SIZE,
                theme::CREAM,
            );
        }
        return;
    }
    let ticks_left = scoring.goal.map(|goal| goal - stats.ticks);
    let seconds_left =
        ticks_left.filter(|ticks| ticks % TICKS_PER_SECOND == 0).map(|ticks| ticks / TICKS_PER_SECOND);
    match (stats.status, seconds_left) {
        (Status::Lost, _) => {
            audio.play(&sound::DEFEAT);
            effects.shake(9.0);
        }
        (Status::Won, _) => {
            audio.play(&sound::SURVIVED);
            celebration::announce(effects, "Survived!", celebration::HEADLINE);
        }
        (Status::Playing, Some(seconds @ ..=COUNTDOWN_SECONDS)) => {
            audio.play(&sound::COUNTDOWN);
            effects.label(seconds.to_string(), celebration::HEADLINE, 56.0, theme::CREAM);
        }
        (Status::Playing, _) => {}
    }
}

/// Sets off fireworks for a while after a win.
pub fn celebrate(stats: &RunStats, scene: &Scene, effects: &mut Effects) {
    if celebration::is_firework_due(stats.status, scene) {
        let at = Vec2::new(effects.random(120.0, 1160.0), effects.random(100.0, 400.0));
        celebration::set_off_firework(effects, at);
    }
}

/// Shows a bonus rising from a place.
pub fn show_reward(words: &str, Reward { points, multiplier }: Reward, at: Vec2, effects: &mut Effects) {
    let color = if multiplier > 1 { theme::GOLD } else { theme::CREAM };
    effects.label_on_field(format!("{words}+{points}"), at, 22.0 + multiplier.min(6) as f32, color);
}

/// How many semitones higher a bonus sounds for its multiplier.
pub fn pitch_of(reward: Reward) -> f32 {
    celebration::rising_pitch(&STREAK_SCALE, reward.multiplier as usize - 1)
}
