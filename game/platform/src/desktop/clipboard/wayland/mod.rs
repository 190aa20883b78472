//! Copy, paste and dropped files on Wayland, for none of which winit 0.30 does anything.
//!
//! All three go through the core protocol's data device, on the window's own connection, so they need no extension
//! that GNOME lacks. A clipboard crate cannot do its part: it would bind a second device, and GNOME sends a drag to
//! only one. A thread answers the compositor, because a hidden window's thread may be waiting for a frame while
//! another program pastes.

mod state;
mod transfer;

use std::{
    path::PathBuf,
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use wayland_backend::client::Backend;
use wayland_client::{Connection, QueueHandle};

use crate::api::{Pending, SystemClipboard};
use state::{Request, State};

/// How long a copy waits for the compositor to confirm it.
const TIMEOUT: Duration = Duration::from_secs(3);

pub(super) struct DataDevice {
    connection: Connection,
    queue: QueueHandle<State>,
    thread: Option<JoinHandle<()>>,
    /// Keeps winit's display open. It is last, so that it is dropped last.
    _display: Box<dyn HasDisplayHandle>,
}

impl DataDevice {
    /// Nothing if the display is not Wayland's.
    pub fn open(
        display: impl HasDisplayHandle + 'static,
        drops: Sender<PathBuf>,
        most_bytes: u64,
    ) -> Option<Self> {
        let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else { return None };
        #[expect(unsafe_code, reason = "winit gives its connection only as a pointer")]
        // SAFETY: `display` keeps the pointer valid, and is kept until the thread and the connection are gone.
        let backend = unsafe { Backend::from_foreign_display(raw.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let mut events = connection.new_event_queue();
        let queue = events.handle();
        connection.display().get_registry(&queue, ());
        let thread = thread::Builder::new().name("wayland-data".to_owned()).spawn(move || {
            let mut state = State::new(drops, most_bytes);
            while !state.should_stop && events.blocking_dispatch(&mut state).is_ok() {}
        });
        Some(Self { connection, queue, thread: Some(thread.ok()?), _display: Box::new(display) })
    }

    /// A request rides on a `sync`, so it wakes the thread, and comes after the key or click that led to it.
    fn send(&self, request: Request) {
        self.connection.display().sync(&self.queue, request);
        self.connection.flush().ok();
    }
}

impl SystemClipboard for DataDevice {
    fn set(&mut self, text: &str) -> bool {
        let (reply, confirmation) = mpsc::channel();
        self.send(Request::Copy(text.into(), reply));
        confirmation.recv_timeout(TIMEOUT).unwrap_or(false)
    }

    fn get(&mut self) -> Pending<String> {
        let (reply, text) = Pending::channel();
        self.send(Request::Paste(reply));
        text
    }
}

/// The thread uses the display, so it must end before that is closed.
impl Drop for DataDevice {
    fn drop(&mut self) {
        self.send(Request::Stop);
        self.thread.take().map(JoinHandle::join);
    }
}
