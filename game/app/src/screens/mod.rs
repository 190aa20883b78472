//! The screens that all games share.
//!
//! ```text
//! Menu ─► (gate) ─► Levels ─► Play: start ─► running ◄─► paused ─► settings
//!   └─► settings                      ▲        └─► ending
//!                                     └─► watch ◄──┘
//! ```

mod controls;
mod levels;
mod menu;
pub(crate) mod play;
mod settings;
pub(crate) mod sign_in;
mod watch;

use fairground_storage::BuiltIn;
use fairground_views::api::Stall;

use crate::{
    context::{Opening, opening},
    progress::Entry,
};

/// Opens on the menu.
pub fn menu() -> Opening {
    opening(menu::Menu::new)
}

/// Opens on a level's start screen.
pub fn play(entry: Entry) -> Opening {
    through_gate(entry.stall(), opening(|context| play::Play::new(entry, context)))
}

/// Shows a replay. A timed one draws one frame for each tick, and then quits.
pub fn watch(replay: fairground_rules::Replay, is_timed: bool) -> Opening {
    let occasion = if is_timed { watch::Occasion::Timed } else { watch::Occasion::File };
    opening(move |_| watch::Watch::new(replay, occasion))
}

pub(crate) fn levels(stall: &'static Stall, focused_level: Option<String>) -> Opening {
    through_gate(stall, opening(move |context| levels::Levels::new(stall, focused_level.as_deref(), context)))
}

/// What a booth leads to. Someone who has never tried its game goes straight to the first level.
fn behind_booth(stall: &'static Stall) -> Opening {
    let onward: Opening = Box::new(move |context| {
        let is_tried = |level: BuiltIn| context.has_played(&context.level_key(level.id));
        let is_new = !BuiltIn::of_game(stall.game.id).any(is_tried);
        match BuiltIn::of_game(stall.game.id).next().filter(|_| is_new).and_then(|level| context.entry(level))
        {
            Some(first) => Box::new(play::Play::welcoming(first, context)),
            None => levels(stall, None)(context),
        }
    });
    through_gate(stall, onward)
}

/// Every way to a scored run goes through here.
fn through_gate(stall: &'static Stall, onward: Opening) -> Opening {
    Box::new(|context| {
        context.last_game = Some(stall.game.id);
        if stall.needs_sign_in && context.player.is_none() { sign_in::open(onward) } else { onward(context) }
    })
}
