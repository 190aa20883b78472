//! The system's gamepads, through gilrs.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use gilrs::{EventType, GilrsBuilder};

/// A pad's number, and what it did.
type PadEvent = (usize, EventType);

/// Gives the oldest event of any pad that has not been taken. It names no type of ours, so it can outlive a reload.
pub type PadSource = fn() -> Option<PadEvent>;

/// The [`PadSource`] of the system's pads. Its first call starts threads that last as long as the program,
/// because gilrs cannot stop its own. So a library that is reloaded must be lent its host's.
pub fn system_pads() -> Option<PadEvent> {
    thread_local! {
        static EVENTS: Receiver<PadEvent> = {
            let (sender, events) = mpsc::channel();
            // Looking for pads takes a while, and the first frame does not wait for it.
            thread::spawn(|| forward_events(sender));
            events
        };
    }
    EVENTS.with(|events| events.try_recv().ok())
}

/// Where devices cannot be listed or opened, there is simply no pad.
fn forward_events(sender: Sender<PadEvent>) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    while gilrs
        .next_event_blocking(None)
        .is_none_or(|event| sender.send((event.id.into(), event.event)).is_ok())
    {}
}
