//! The card for a player who can neither win nor lose.

use fairground_ui::{Ui, widgets::Signal};
use fairground_views::{MascotDialog, api::Mood};

use super::{LiveRun, PlayAction};
use crate::run::trap_watch::WayOut;

/// For so long it takes no press, since the player's hand is still on the jump key.
const DEAF_SECONDS: f32 = 0.6;

pub(super) fn show(run: &LiveRun, way_out: &WayOut, age: f32, ui: &mut Ui) -> Option<PlayAction> {
    while age < DEAF_SECONDS && ui.input.next_event().is_some() {}
    let by_key = match ui.poll_input() {
        Some(Signal::Back) => Some(PlayAction::Resume),
        Some(Signal::Restart) => Some(PlayAction::Restart),
        _ => None,
    };
    let mut buttons = vec![("Restart", PlayAction::Restart), ("Stay here", PlayAction::Resume)];
    if let WayOut::Checkpoint(level) = way_out {
        buttons.insert(0, ("Checkpoint", PlayAction::StartLevel(level.clone())));
    }
    let words = "There is no way on from here.";
    let card =
        MascotDialog { stall: run.stall, heading: "Stuck!", words, mood: Mood::Sad, progress: None, age };
    card.show(buttons, ui).or(by_key)
}
