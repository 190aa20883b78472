//! Falling Sky's rules. A small grid sets each scene: `N` is the ninja, and a cloud is `p` for plain,
//! `h` for heavy, `d` for drifting, `s` for splitting or `t` for thunder.

mod clouds_and_streaks;
mod core_rules;
mod edge_cases;
mod storms_and_pickups;

use super::*;
use crate::{
    Buttons, Game, Status,
    games::survival::{
        Ninja,
        spawners::Source,
        testing,
        testing::{QUIET, places},
    },
    level::{Named, Settings},
};

fn start(settings: &str) -> FallingSky {
    FallingSky::start(&testing::level("falling-sky", settings, ""), 1)
}

/// Nothing comes but what the grid shows.
fn scene(settings: &str, rows: &[&str]) -> FallingSky {
    let mut game = start(&format!("{QUIET}, {settings}"));
    for (symbol, at) in testing::cells(rows) {
        if symbol == 'N' {
            game.state.ninja = Ninja::at(at.x);
        } else if let Some(name) = CloudKind::NAMES.iter().find(|name| name.starts_with(symbol)) {
            let source = Source { piece: None, kind: Some(name), x: at.x, settings: &Settings::default() };
            Prototype::of(&source).add(&mut game.state.entities, at, &game.tuning);
        }
    }
    game
}

fn wait(game: &mut FallingSky, ticks: u32) {
    testing::hold(game, Buttons::NONE, ticks, |_| {});
}

/// Throws the star, and gives what brought it back.
fn throw(game: &mut FallingSky) -> Event {
    game.tick(Input::press(Buttons::PRIMARY));
    while game.star().1.is_flying {
        game.tick(Input::IDLE);
    }
    *game.events.iter().find(|event| matches!(event, Event::Hit { .. } | Event::Missed { .. })).unwrap()
}

fn clouds_of(game: &FallingSky) -> Vec<Vec2> {
    places::<Cloud>(&game.state.entities)
}

fn has_his_star(game: &FallingSky) -> bool {
    !game.star().1.is_flying && game.star().0 == star::held_by(&game.state.ninja)
}

/// How far the oldest cloud rises from where it is.
fn rise(game: &mut FallingSky) -> f32 {
    let (from, mut highest) = (clouds_of(game)[0].y, f32::MAX);
    testing::hold(game, Buttons::NONE, 60, |game| highest = highest.min(clouds_of(game)[0].y));
    from - highest
}
