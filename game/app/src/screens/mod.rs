//! The screens that all games share.
//!
//! ```text
//! Menu ─► (gate) ─► Levels ─► Play: start ─► running ◄─► paused ─► settings
//!   └─► settings                      ▲        └─► ending
//!                                     └─► watch ◄──┘
//! ```

mod controls;
mod level_select;
mod menu;
pub(crate) mod play;
mod replay_viewer;
mod settings;
pub(crate) mod sign_in;

use fairground_storage::BuiltIn;
use fairground_views::api::Stall;

use crate::{
    context::{ScreenFactory, screen_factory},
    progress::LevelEntry,
};

/// Opens on the menu.
pub fn menu() -> ScreenFactory {
    screen_factory(menu::Menu::new)
}

/// Opens on a level's start screen.
pub fn play(entry: LevelEntry) -> ScreenFactory {
    after_sign_in(entry.stall(), screen_factory(|context| play::Play::new(entry, context)))
}

/// Shows a replay. A timed one draws one frame for each tick, and then quits.
pub fn watch(replay: fairground_rules::Replay, is_timed: bool) -> ScreenFactory {
    let occasion = if is_timed { replay_viewer::Occasion::Timed } else { replay_viewer::Occasion::File };
    screen_factory(move |_| replay_viewer::ReplayViewer::new(replay, occasion))
}

pub(crate) fn levels(stall: &'static Stall, focused_level: Option<String>) -> ScreenFactory {
    after_sign_in(
        stall,
        screen_factory(move |context| level_select::Levels::new(stall, focused_level.as_deref(), context)),
    )
}

/// What a booth leads to. Someone who has never tried its game goes straight to the first level.
fn open_stall(stall: &'static Stall) -> ScreenFactory {
    let next_screen: ScreenFactory = Box::new(move |context| {
        let is_tried = |level: BuiltIn| context.has_played(&context.level_key(level.id));
        let is_new = !BuiltIn::of_game(stall.game.id).any(is_tried);
        match BuiltIn::of_game(stall.game.id).next().filter(|_| is_new).and_then(|level| context.entry(level))
        {
            Some(first) => Box::new(play::Play::welcoming(first, context)),
            None => levels(stall, None)(context),
        }
    });
    after_sign_in(stall, next_screen)
}

/// Every way to a scored run goes through here.
fn after_sign_in(stall: &'static Stall, next_screen: ScreenFactory) -> ScreenFactory {
    Box::new(|context| {
        context.last_game = Some(stall.game.id);
        if stall.needs_sign_in && context.player.is_none() {
            sign_in::open(next_screen)
        } else {
            next_screen(context)
        }
    })
}
