//! Endless Run's rules. A small grid sets each scene: `N` is the ninja and `*` a shuriken.

mod core_rules;
mod edge_cases;
mod fire_and_arrows;
mod pace_and_patterns;
mod pickups_and_countdown;

use super::*;
use crate::{
    Buttons, Game, Status,
    games::survival::{
        GROUND_Y, Ninja, testing,
        testing::{QUIET, places},
    },
};

const NO_ROCK: &str = r#""rocks": 0"#;

fn start(settings: &str, pieces: &str) -> EndlessRun {
    EndlessRun::start(&testing::level("endless-run", settings, pieces), 1)
}

/// Nothing comes but what the grid shows, and the rock if the settings leave it.
fn scene(settings: &str, rows: &[&str]) -> EndlessRun {
    let mut game = start(&format!("{QUIET}, {settings}"), "");
    for (symbol, at) in testing::cells(rows) {
        match symbol {
            'N' => game.state.ninja = Ninja::at(at.x),
            '*' => _ = shurikens::add(&mut game.state.entities, Pattern::Single, at, Vec2::Y * 280.0),
            _ => {}
        }
    }
    game
}

/// The same run, with a ninja that nothing can touch.
fn unharmed(mut game: EndlessRun) -> EndlessRun {
    game.tuning.body.clear();
    game
}

/// Gives what happened, each with the tick that it happened in.
fn hold(game: &mut EndlessRun, buttons: Buttons, ticks: u32) -> Vec<(u32, Event)> {
    let mut events: Vec<(u32, Event)> = Vec::new();
    testing::hold(game, buttons, ticks, |game| {
        events.extend(game.events.iter().map(|&event| (game.state.stats.ticks, event)))
    });
    events
}

fn wait(game: &mut EndlessRun, ticks: u32) -> Vec<(u32, Event)> {
    hold(game, Buttons::NONE, ticks)
}

fn shurikens_of(game: &EndlessRun) -> Vec<Vec2> {
    places::<Shuriken>(&game.state.entities)
}

/// The tick and the x of each volley.
fn throws(events: Vec<(u32, Event)>) -> Vec<(u32, f32)> {
    let throw = |(tick, event)| if let Event::Thrown { x, .. } = event { Some((tick, x)) } else { None };
    events.into_iter().filter_map(throw).collect()
}
