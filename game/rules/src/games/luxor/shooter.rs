//! The player's shooter: moving, swapping, firing and loading.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Chain, Color, Event, Luxor, RADIUS, State, shots};
use crate::{Buttons, Input, TICK_SECONDS, ecs::components::Position, geometry::FIELD};

/// The height of the loaded sphere's middle.
pub(super) const SHOOTER_Y: f32 = 662.0;
/// Pixels a second by keyboard. It starts slowly, so that a tap aims and a hold crosses the field.
const KEY_TOP_SPEED: f32 = 1_100.0;
const KEY_ACCELERATION: f32 = 3_600.0;
/// A press this many ticks before the sphere is loaded still fires it.
const TRIGGER_BUFFER_TICKS: u32 = 8;

/// What can be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ammo {
    /// An ordinary sphere.
    Sphere(Color),
    /// Takes whichever neighbouring colour makes the longer run.
    Wild,
    /// Takes every sphere near where it strikes.
    Bomb,
    /// Takes every sphere straight above the shooter, at once.
    Lightning,
    /// Takes every sphere in sight of the colour that it strikes.
    ColorClear,
}

/// The player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shooter {
    /// The middle of the loaded sphere.
    pub position: Position,
    /// What the next press fires. Nothing, while reloading.
    pub loaded: Option<Ammo>,
    /// What is loaded after that.
    pub next: Ammo,
    /// Ticks since the last shot.
    pub ticks_since_shot: u32,
    key_velocity: f32,
    trigger_ticks: u32,
}

impl Default for Shooter {
    fn default() -> Self {
        let position = Position::at(Vec2::new(FIELD.center().x, SHOOTER_Y));
        Self {
            position,
            loaded: None,
            next: Ammo::Wild,
            ticks_since_shot: u32::MAX,
            key_velocity: 0.0,
            trigger_ticks: 0,
        }
    }
}

impl Shooter {
    /// Loads a caught shot, in place of an ordinary sphere where there is one.
    pub(super) fn give(&mut self, ammo: Ammo) {
        match (self.loaded, self.next) {
            (Some(Ammo::Sphere(_)), _) => self.loaded = Some(ammo),
            (_, Ammo::Sphere(_)) => self.next = ammo,
            _ => self.loaded = Some(ammo),
        }
    }
}

pub(super) fn steer(game: &mut Luxor, input: Input) {
    let shooter = &mut game.state.shooter;
    shooter.key_velocity = input.slide(shooter.key_velocity, KEY_TOP_SPEED, KEY_ACCELERATION);
    let x = input
        .pointer()
        .map_or(shooter.position.now.x + shooter.key_velocity * TICK_SECONDS, |pointer| pointer.x);
    shooter.position.move_to(Vec2::new(x.clamp(RADIUS, FIELD.max.x - RADIUS), SHOOTER_Y));
}

pub(super) fn swap_and_fire(game: &mut Luxor, input: Input) {
    let shooter = &mut game.state.shooter;
    shooter.ticks_since_shot = shooter.ticks_since_shot.saturating_add(1);
    shooter.trigger_ticks = if input.pressed.any(Buttons::PRIMARY | Buttons::UP) {
        TRIGGER_BUFFER_TICKS
    } else {
        shooter.trigger_ticks.saturating_sub(1)
    };
    let Some(loaded) = &mut shooter.loaded else { return };
    if input.pressed.any(Buttons::SECONDARY | Buttons::DOWN) {
        std::mem::swap(loaded, &mut shooter.next);
        game.events.push(Event::Swapped);
    }
    if shooter.trigger_ticks > 0 {
        let ammo = *loaded;
        (shooter.loaded, shooter.trigger_ticks, shooter.ticks_since_shot) = (None, 0, 0);
        shots::fire(game, ammo);
    }
}

/// Loads the first two spheres.
pub(super) fn load_first(Luxor { state, .. }: &mut Luxor) {
    state.shooter.loaded = Some(random_sphere(state));
    state.shooter.next = random_sphere(state);
}

/// Loads the next sphere when it is time, and replaces any whose colour has left the board.
pub(super) fn reload(Luxor { state, tuning, events, .. }: &mut Luxor) {
    if state.shooter.loaded.is_none() && state.shooter.ticks_since_shot >= tuning.reload_ticks {
        state.shooter.loaded = Some(state.shooter.next);
        state.shooter.next = random_sphere(state);
        events.push(Event::Loaded);
    }
    if state.shooter.loaded.is_some_and(|ammo| is_obsolete(ammo, &state.chains)) {
        state.shooter.loaded = Some(random_sphere(state));
    }
    if is_obsolete(state.shooter.next, &state.chains) {
        state.shooter.next = random_sphere(state);
    }
}

fn is_on_board(color: Color, chains: &[Chain]) -> bool {
    chains.iter().any(|chain| chain.has(color))
}

fn is_obsolete(ammo: Ammo, chains: &[Chain]) -> bool {
    matches!(ammo, Ammo::Sphere(color) if !is_on_board(color, chains) && chains.iter().any(|chain| chain.front().is_some()))
}

/// One of the colours on the board, each as likely as any other.
pub(super) fn random_color(state: &mut State) -> Color {
    let colors: Vec<Color> =
        (0..Color::COUNT as u8).map(Color).filter(|&color| is_on_board(color, &state.chains)).collect();
    state.rng.pick(&colors).copied().unwrap_or(Color(0))
}

fn random_sphere(state: &mut State) -> Ammo {
    Ammo::Sphere(random_color(state))
}
