//! The browser's gamepads, through gilrs.

use gilrs::{EventType, Gilrs, GilrsBuilder};

/// Where the browser allows none, there is simply no pad.
pub struct Gamepads(Option<Gilrs>);

impl Default for Gamepads {
    fn default() -> Self {
        // The browser has mapped the buttons already.
        Self(GilrsBuilder::new().add_included_mappings(false).add_env_mappings(false).build().ok())
    }
}

impl Iterator for Gamepads {
    /// A pad's number, and what it did.
    type Item = (usize, EventType);

    fn next(&mut self) -> Option<Self::Item> {
        self.0.as_mut()?.next_event().map(|event| (event.id.into(), event.event))
    }
}
