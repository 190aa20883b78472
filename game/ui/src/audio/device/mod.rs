//! The thread that feeds the default sound device, and opens it again whenever it is lost or missing.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod backend;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, Thread},
    time::Duration,
};

pub use backend::hide_from_engine;
use fyrox_core::log::Log;

use super::output::Output;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A sound server that hangs must not keep the game from quitting.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Flags {
    is_open: AtomicBool,
    should_stop: AtomicBool,
}

/// It plays for as long as it is kept.
pub(super) struct Device {
    flags: Arc<Flags>,
    thread: Thread,
    /// Disconnected when the thread has ended.
    ended: Receiver<()>,
}

impl Device {
    pub fn start(output: Output) -> Option<Self> {
        let (flags, (running, ended)) = (Arc::<Flags>::default(), mpsc::channel());
        let shared = flags.clone();
        let thread = thread::Builder::new().name("audio".to_owned());
        let thread = thread.spawn(move || keep_playing(&output, &shared, running)).ok()?;
        Some(Self { flags, thread: thread.thread().clone(), ended })
    }

    pub fn is_open(&self) -> bool {
        self.flags.is_open.load(Relaxed)
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.flags.should_stop.store(true, Relaxed);
        self.thread.unpark();
        self.ended.recv_timeout(CLOSE_TIMEOUT).ok();
    }
}

fn keep_playing(output: &Output, flags: &Arc<Flags>, _running: Sender<()>) {
    let should_stop = || flags.should_stop.load(Relaxed);
    while !should_stop() {
        let (mut output, shared) = (output.clone(), flags.clone());
        let fill = move |samples: &mut [f32]| {
            shared.is_open.store(true, Relaxed);
            output.fill(samples);
        };
        let ending = backend::play(fyrox_sound::context::SAMPLE_RATE, fill, should_stop);
        if let (true, Err(error)) = (flags.is_open.swap(false, Relaxed), ending) {
            Log::warn(format!("the sound device was lost: {error}"));
        }
        if !should_stop() {
            thread::park_timeout(RETRY_INTERVAL);
        }
    }
}
