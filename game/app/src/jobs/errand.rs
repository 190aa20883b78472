//! One piece of work that may take longer than a frame, such as reading a large file.

use std::{
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
    time::Duration,
};

/// Quick work is done within this, before there is any sign of waiting.
const GRACE: Duration = Duration::from_millis(3);

pub(crate) struct Errand<T> {
    thread: Option<JoinHandle<T>>,
    /// Nothing is sent: it is cut off when the work ends.
    end: Receiver<()>,
}

impl<T: Send + 'static> Errand<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (line, end) = mpsc::channel::<()>();
        let thread = thread::spawn(move || {
            let _line = line;
            work()
        });
        Self { thread: Some(thread), end }
    }

    pub fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// The same after a moment's wait, for a screen that has nothing else to do.
    pub fn is_soon_done(&self) -> bool {
        self.end.recv_timeout(GRACE) == Err(mpsc::RecvTimeoutError::Disconnected)
    }

    /// Waits for what the work gives. There is nothing if it panicked.
    pub fn finish(mut self) -> Option<T> {
        self.thread.take()?.join().ok()
    }
}

/// A hot reload must not unload the code that the thread is running.
impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn asking_after_an_errand_does_not_wait_for_it() {
        let (sender, receiver) = mpsc::channel::<u8>();
        let errand = Errand::start(move || receiver.recv().unwrap());
        assert!(!errand.is_done() && !errand.is_soon_done());
        sender.send(7).unwrap();
        while !errand.is_soon_done() {}
        assert_eq!(errand.finish(), Some(7));
    }
}
