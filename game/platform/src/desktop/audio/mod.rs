//! The thread that feeds the default sound device, and opens it again whenever it is lost or missing.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "tinyaudio.rs")]
mod backend;

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, Thread},
    time::Duration,
};

use crate::api::{AudioCallback, AudioDevice, AudioStream};

const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A sound server that hangs must not keep the game from quitting.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// The system's default sound device.
pub struct SystemAudio;

impl SystemAudio {
    /// Keeps the engine from opening a stream of its own. Call it before the window is made, and play only after.
    pub fn hide_from_engine() {
        backend::hide_from_engine();
    }
}

impl AudioDevice for SystemAudio {
    fn play(&self, sample_rate: u32, fill: AudioCallback) -> Box<dyn AudioStream> {
        let (flags, (sender, errors)) = (Arc::<Flags>::default(), mpsc::channel());
        let shared = flags.clone();
        let thread = thread::Builder::new().name("audio".to_owned());
        let thread = thread.spawn(move || keep_playing(sample_rate, fill, &shared, &sender));
        Box::new(Stream { flags, thread: thread.ok().map(|thread| thread.thread().clone()), errors })
    }
}

#[derive(Default)]
struct Flags {
    is_open: AtomicBool,
    should_stop: AtomicBool,
}

struct Stream {
    flags: Arc<Flags>,
    thread: Option<Thread>,
    /// Disconnected when the thread has ended.
    errors: Receiver<String>,
}

impl AudioStream for Stream {
    fn is_open(&self) -> bool {
        self.flags.is_open.load(Relaxed)
    }

    fn take_error(&mut self) -> Option<String> {
        self.errors.try_recv().ok()
    }
}

/// It waits until the device is closed, since after a hot reload the new build opens it next.
impl Drop for Stream {
    fn drop(&mut self) {
        self.flags.should_stop.store(true, Relaxed);
        self.thread.iter().for_each(Thread::unpark);
        while self.errors.recv_timeout(CLOSE_TIMEOUT).is_ok() {}
    }
}

fn keep_playing(sample_rate: u32, fill: AudioCallback, flags: &Arc<Flags>, errors: &Sender<String>) {
    let should_stop = || flags.should_stop.load(Relaxed);
    // A backend may keep its callback, and each device needs one.
    let fill = Arc::new(Mutex::new(fill));
    while !should_stop() {
        let (fill, shared) = (fill.clone(), flags.clone());
        let callback = move |samples: &mut [f32]| {
            shared.is_open.store(true, Relaxed);
            fill.lock().unwrap_or_else(PoisonError::into_inner)(samples);
        };
        let result = backend::play(sample_rate, callback, should_stop);
        if let (true, Err(error)) = (flags.is_open.swap(false, Relaxed), result) {
            errors.send(error.to_string()).ok();
        }
        if !should_stop() {
            thread::park_timeout(RETRY_INTERVAL);
        }
    }
}
