//! The screens that all games share.
//!
//! ```text
//! Menu ─► (gate) ─► Levels ─► Play: start ─► running ◄─► paused ─► settings
//!   └─► settings                      ▲        └─► ending
//!                                     └─► watch ◄──┘
//! ```

mod bookmark;
mod controls;
pub(crate) mod driver;
mod entry;
mod levels;
mod menu;
mod play;
mod rewinding;
pub(crate) mod run;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod watch;

use fairground_rules::geometry::Rect;

pub use bookmark::Bookmark;
pub use entry::Entry;

use crate::{BuiltIn, Context, stalls::Stall, ui::Notices};

/// The name of any screen while it waits for files, and takes no press.
pub(crate) const LOADING: &str = "loading";

/// What fills the window.
pub trait Screen {
    /// What is on show, for the log. It holds nothing that the player typed.
    fn name(&self) -> String;

    /// Answers the player, moves on and draws, once a frame.
    fn frame(&mut self, context: &mut Context) -> Option<Transition>;

    /// Whether the game can quit now and lose nothing. A screen that says no tells the player why.
    fn can_quit(&mut self, _context: &mut Context) -> bool {
        true
    }

    /// Called once, before another screen takes over or the game quits.
    fn leave(&mut self, _context: &mut Context) {}

    /// Where the player is, so that new code can open there. A screen that leaves this alone comes back
    /// as the menu, and nothing that was typed into it is carried.
    fn bookmark(&self) -> Bookmark {
        Bookmark::default()
    }

    /// Whether something is being played or watched, so that every frame counts.
    fn is_in_motion(&self) -> bool {
        false
    }

    /// Whether it only waits for the player to come back, so that hardly any frame counts.
    fn is_paused(&self) -> bool {
        false
    }

    /// Where a notice hides nothing that matters.
    fn room_for_notices(&self) -> Rect {
        if self.is_in_motion() { Notices::BAND } else { Notices::CORNER }
    }
}

/// How much there is to see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    InMotion,
    Idling,
    Paused,
}

/// Makes a screen, once the one before it has left.
pub type Opening = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

/// Where a screen leads.
pub enum Transition {
    /// To another screen.
    To(Opening),
    /// Out of the game.
    Quit,
}

/// An [`Opening`] from a screen's constructor.
pub fn opening<S: Screen + 'static>(new: impl FnOnce(&mut Context) -> S + 'static) -> Opening {
    Box::new(|context| Box::new(new(context)))
}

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
        match stall.gate.filter(|_| context.player.is_none()) {
            Some(gate) => gate(context, onward),
            None => onward(context),
        }
    })
}
