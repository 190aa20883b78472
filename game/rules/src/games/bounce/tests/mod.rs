//! Circus Bounce's rules. A few pieces and a throw set each scene.

mod bot;
mod core_rules;
mod edge_cases;
mod power_ups;
mod steering_and_pieces;

use glam::Vec2;

use super::*;
use crate::{registry, testing};

fn level(settings: &str, pieces: &str) -> Level {
    testing::draft("bounce", &format!("settings: {{{settings}}}, pieces: [{pieces}]"))
}

fn scene(settings: &str, pieces: &str) -> Bounce {
    Bounce::start(&registry::playable(level(settings, pieces)).unwrap(), 1)
}

/// An empty tent under default settings.
fn classic() -> Bounce {
    scene("", "")
}

fn thrown(mut game: Bounce, from: (f32, f32), velocity: (f32, f32)) -> Bounce {
    ninja::put(&mut game, from.into(), Flight::new(from.into(), velocity.into()));
    game
}

fn flight(game: &Bounce) -> Flight {
    game.ninja().1
}

/// Ticks with one input, as a session would, and gives what happened.
fn play(game: &mut Bounce, input: Input, ticks: u32) -> Vec<Event> {
    let mut events: Vec<Event> = Vec::new();
    testing::play(game, testing::kept_up(input, ticks), |game| events.extend(&game.events));
    events
}

fn wait_for(game: &mut Bounce, is_awaited: impl Fn(&Event) -> bool) -> Event {
    let found = (0..900).find_map(|_| play(game, Input::IDLE, 1).into_iter().find(&is_awaited));
    found.expect("it happens within fifteen seconds")
}

fn is_bounce(event: &Event) -> bool {
    matches!(event, Event::Bounced { .. })
}

fn is_rebound(event: &Event) -> bool {
    matches!(event, Event::Rebounded { .. })
}

fn is_escape(event: &Event) -> bool {
    matches!(event, Event::Escaped { .. })
}

/// His velocity just after he first hits something.
fn rebound(mut game: Bounce) -> Vec2 {
    wait_for(&mut game, is_rebound);
    flight(&game).velocity
}
