//! The prover with a clock: on the caller's thread, or on one of its own.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering;
use std::thread;
use std::thread::JoinHandle;
use std::time::Duration;

use fairground_rules::Playable;
use fairground_rules::solver::prover::SearchResult;

/// A proof under way in the background. Dropping it calls the search off, and waits for nothing.
pub struct Proving {
    is_called_off: Arc<AtomicBool>,
    thread: Option<JoinHandle<SearchResult>>,
}

impl Proving {
    /// Sets to work, for no longer than `limit`.
    pub fn start(level: Playable, seed: u64, limit: Duration) -> Self {
        let is_called_off: Arc<AtomicBool> = Arc::default();
        let flag = Arc::clone(&is_called_off);
        let search = move || {
            super::prove_within(&level, seed, limit, &fairground_platform::desktop::SystemClock, |_| {
                !flag.load(Ordering::Relaxed)
            })
        };
        Self { is_called_off, thread: Some(thread::spawn(search)) }
    }

    /// The finding, once, as soon as there is one.
    pub fn finding(&mut self) -> Option<SearchResult> {
        Some(
            self.thread
                .take_if(|thread| thread.is_finished())?
                .join()
                .unwrap_or_else(|_| super::search::after_panic()),
        )
    }
}

impl Drop for Proving {
    fn drop(&mut self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }
}
