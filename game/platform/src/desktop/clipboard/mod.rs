//! The system's clipboard and, where the window does not report them, dropped files.

#[cfg(target_os = "linux")]
mod wayland;

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
};

use copypasta::{ClipboardContext, ClipboardProvider};
use raw_window_handle::HasDisplayHandle;

use crate::api::{Pending, SystemClipboard};

/// The clipboard of the window's display, and the files that are dropped on the window without an event.
/// On Wayland, no more than `most_bytes` are read from another program.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "only Wayland needs them"))]
pub fn open_clipboard(
    display: Option<impl HasDisplayHandle + 'static>,
    most_bytes: u64,
) -> (Box<dyn SystemClipboard>, Receiver<PathBuf>) {
    let (sender, dropped_files) = mpsc::channel();
    #[cfg(target_os = "linux")]
    if let Some(device) = display.and_then(|display| wayland::DataDevice::open(display, sender, most_bytes)) {
        return (Box::new(device), dropped_files);
    }
    let context = ClipboardContext::new().ok().map(|context| Arc::new(Mutex::new(context)));
    (Box::new(NativeClipboard(context)), dropped_files)
}

/// That of X11, Windows or macOS, if it could be opened.
struct NativeClipboard(Option<Arc<Mutex<ClipboardContext>>>);

impl SystemClipboard for NativeClipboard {
    fn set(&mut self, text: &str) -> bool {
        // A read that is still waiting for another program holds the lock.
        let context = self.0.as_ref().and_then(|context| context.try_lock().ok());
        context.is_some_and(|mut context| context.set_contents(text.to_owned()).is_ok())
    }

    fn get(&mut self) -> Pending<String> {
        let ((promise, pending), context) = (Pending::channel(), self.0.clone());
        let read = move || {
            let text = context.and_then(|context| context.lock().ok()?.get_contents().ok());
            promise.resolve(text.ok_or_else(|| io::ErrorKind::NotFound.into()));
        };
        thread::Builder::new().spawn(read).ok();
        pending
    }
}
