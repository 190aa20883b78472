//! What the app asks of whatever fills the window.

use std::path::Path;

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    input::{Action, Event},
    widgets::Notices,
};
use fairground_views::stalls;

use super::{Bookmark, Context, Route};

/// The name of any screen while it waits for files, and takes no press.
pub const LOADING: &str = "loading";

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

    /// Whether [`Self::back`] has anywhere to go.
    fn can_go_back(&self) -> bool {
        true
    }

    /// Closes the topmost card, or else leaves for the screen above. Enough calls must reach the menu.
    fn back(&mut self, context: &mut Context) -> Option<Transition> {
        press_escape(&mut context.ui);
        None
    }

    /// Whether it has a run under way, or unsaved changes.
    fn has_work_to_resume(&self) -> bool {
        false
    }

    /// What follows `#` in a link to what is on show, if that is built in.
    fn fragment(&self) -> Option<String> {
        None
    }

    /// Called when records, runs and levels have come from an archive. Gives a route if it must open afresh.
    fn on_files_merged(&mut self, _context: &mut Context) -> Option<Route> {
        let Bookmark::Levels(game) = self.bookmark() else { return None };
        stalls::find(&game).map(Route::Levels)
    }

    /// Offers it a dropped file, before that is imported as a level. Says whether it took it.
    fn take_file(&mut self, _file: &Path) -> bool {
        false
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
pub enum Activity {
    /// Something is being played or watched.
    InMotion,
    /// Only menus and cards move.
    Idling,
    /// It waits for the player to come back.
    Paused,
}

/// Makes a screen, once the one before it has left.
pub type ScreenFactory = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

/// Where a screen leads.
pub enum Transition {
    /// To a screen of the same part of the game.
    To(ScreenFactory),
    /// To any other.
    Route(Route),
    /// Out of the game, or to wherever the app was going when it asked [`Screen::can_quit`].
    Quit,
}

/// A [`ScreenFactory`] from a screen's constructor.
pub fn screen_factory<S: Screen + 'static>(new: impl FnOnce(&mut Context) -> S + 'static) -> ScreenFactory {
    Box::new(|context| Box::new(new(context)))
}

/// For a card or a screen whose way back is Escape's.
pub(crate) fn press_escape(ui: &mut Ui) {
    ui.input.push(Event::KeyDown { action: Some(Action::Back), letter: None, is_repeat: false });
    ui.input.push(Event::KeyUp(Action::Back));
}
