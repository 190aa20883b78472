//! The player's shooter: moving, swapping, firing and loading.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Chain, Color, Event, Luxor, RADIUS, State, declaration::Round, puzzle, shots};
use crate::{Buttons, Input, TICK_SECONDS, ecs::components::Position, geometry::FIELD};

/// The height of the loaded sphere's middle.
pub(super) const SHOOTER_Y: f32 = 662.0;
/// Pixels a second by keyboard. It starts slowly, so that a tap aims and a hold crosses the field.
const KEY_TOP_SPEED: f32 = 1_100.0;
const KEY_ACCELERATION: f32 = 3_600.0;
/// A press this many ticks before the sphere is loaded still fires it.
const TRIGGER_BUFFER_TICKS: u32 = 8;
/// A spare dagger is loaded this many times as fast as a sphere.
const DAGGER_RELOAD_FACTOR: u32 = 3;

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
    /// Flies twice as fast, and takes the one sphere that it strikes.
    Dagger,
    /// Leaves as three, each of which takes the spheres next to where it strikes.
    Fireball,
    /// Gives the spheres near it the colour that it strikes, and goes in as one of them.
    Splash,
}

/// The player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shooter {
    /// The middle of the loaded sphere.
    pub position: Position,
    /// What the next press fires. Nothing, while reloading.
    pub loaded: Option<Ammo>,
    /// What is loaded after that, unless a puzzle has no more: see [`Luxor::next_ammo`].
    pub next: Ammo,
    /// Ticks since the last shot.
    pub ticks_since_shot: u32,
    /// Ticks for which a boss's missile keeps it from moving and firing.
    pub stunned_ticks: u32,
    /// Daggers that are loaded before `next` is.
    pub spare_daggers: u8,
    /// How many shots it has fired.
    pub(super) fired: u32,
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
            stunned_ticks: 0,
            spare_daggers: 0,
            fired: 0,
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

/// The input that the shooter obeys in this tick: none, while it is stunned.
pub(super) fn heeded(shooter: &mut Shooter, input: Input) -> Input {
    shooter.stunned_ticks = shooter.stunned_ticks.saturating_sub(1);
    if shooter.stunned_ticks > 0 { Input::IDLE } else { input }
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
    let has_next = game.next_ammo().is_some();
    let shooter = &mut game.state.shooter;
    shooter.ticks_since_shot = shooter.ticks_since_shot.saturating_add(1);
    shooter.trigger_ticks = if input.pressed.any(Buttons::PRIMARY | Buttons::UP) {
        TRIGGER_BUFFER_TICKS
    } else {
        shooter.trigger_ticks.saturating_sub(1)
    };
    let Some(loaded) = &mut shooter.loaded else { return };
    if has_next && input.pressed.any(Buttons::SECONDARY | Buttons::DOWN) {
        std::mem::swap(loaded, &mut shooter.next);
        game.events.push(Event::Swapped);
    }
    if shooter.trigger_ticks > 0 {
        let ammo = *loaded;
        (shooter.loaded, shooter.trigger_ticks, shooter.ticks_since_shot) = (None, 0, 0);
        shooter.fired += 1;
        shots::fire(game, ammo);
    }
}

/// Loads the first two spheres.
pub(super) fn load_first(game: &mut Luxor) {
    game.state.shooter.loaded = Some(deal(game, 0));
    game.state.shooter.next = deal(game, 1);
}

/// Loads the next sphere when it is time, and replaces any whose colour has left the board.
pub(super) fn reload(game: &mut Luxor) {
    let is_puzzle = game.tuning.round == Round::Puzzle;
    let shooter = &game.state.shooter;
    if shooter.loaded.is_none()
        && shooter.ticks_since_shot >= reload_ticks(game)
        && (!is_puzzle || game.next_ammo().is_some() && puzzle::is_at_rest(game))
    {
        if let Some(spare) = shooter.spare_daggers.checked_sub(1) {
            (game.state.shooter.loaded, game.state.shooter.spare_daggers) = (Some(Ammo::Dagger), spare);
        } else {
            game.state.shooter.loaded = Some(game.state.shooter.next);
            game.state.shooter.next = deal(game, 1);
        }
        game.events.push(Event::Loaded);
    }
    let state = &mut game.state;
    if !is_puzzle && state.shooter.loaded.is_some_and(|ammo| is_obsolete(ammo, &state.chains)) {
        state.shooter.loaded = Some(random_sphere(state));
    }
    if !is_puzzle && is_obsolete(state.shooter.next, &state.chains) {
        state.shooter.next = random_sphere(state);
    }
}

/// From a shot until the next is loaded.
pub(super) fn reload_ticks(game: &Luxor) -> u32 {
    game.tuning.reload_ticks / if game.state.shooter.spare_daggers > 0 { DAGGER_RELOAD_FACTOR } else { 1 }
}

/// The shot that comes after so many more.
fn deal(game: &mut Luxor, after: usize) -> Ammo {
    match game.tuning.round {
        Round::Track => random_sphere(&mut game.state),
        Round::Bonus => Ammo::Dagger,
        Round::Puzzle => {
            let given = game.tuning.given.get(game.state.shooter.fired as usize + after);
            given.map_or(game.state.shooter.next, |&color| Ammo::Sphere(color))
        }
    }
}

pub(super) fn is_on_board(color: Color, chains: &[Chain]) -> bool {
    chains.iter().any(|chain| chain.has(color))
}

fn is_obsolete(ammo: Ammo, chains: &[Chain]) -> bool {
    matches!(ammo, Ammo::Sphere(color) if !is_on_board(color, chains) && Color::all().any(|other| is_on_board(other, chains)))
}

/// One of the colours on the board, each as likely as any other.
pub(super) fn random_color(state: &mut State) -> Color {
    let colors: Vec<Color> = Color::all().filter(|&color| is_on_board(color, &state.chains)).collect();
    state.rng.pick(&colors).copied().unwrap_or(Color(0))
}

fn random_sphere(state: &mut State) -> Ammo {
    Ammo::Sphere(random_color(state))
}
