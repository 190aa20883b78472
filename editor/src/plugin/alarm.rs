//! Wakes the editor, which otherwise sleeps until the user does something.
//!
//! It stays awake while its set of loading scenes has a path in it, and that set is the one thing about it that another
//! thread can change. An update that takes the path out again is not drawn, so polling a job costs no frame.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use fyrox::event_loop::EventLoopProxy;
use fyroxed_base::Editor;

const MARKER: &str = "Fairground";

pub struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    pub fn new(editor: &Editor, event_loop: EventLoopProxy<()>) -> Self {
        let ((sender, receiver), loading) = (mpsc::channel(), editor.loading_scenes.clone());
        #[expect(clippy::disallowed_methods, reason = "a job cannot be handed the event loop")]
        thread::spawn(move || {
            let mut delay: Option<Duration> = None;
            loop {
                delay = match receiver.recv_timeout(delay.unwrap_or(Duration::MAX)) {
                    Ok(new) => new,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        loading.lock().insert(PathBuf::from(MARKER));
                        // It fails only once the editor has closed.
                        event_loop.send_event(()).ok();
                        None
                    }
                };
            }
        });
        Self(sender)
    }

    /// Replaces any earlier time.
    pub fn set(&self, delay: Option<Duration>) {
        self.0.send(delay).ok();
    }

    /// To be called as each update begins.
    pub fn begin_update(editor: &Editor) {
        editor.loading_scenes.lock().remove(Path::new(MARKER));
    }

    /// Has this update drawn, and another follow it.
    pub fn stay_awake(editor: &Editor) {
        editor.loading_scenes.lock().insert(PathBuf::from(MARKER));
    }
}
