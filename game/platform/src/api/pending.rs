//! A result that is on its way.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
};

/// The end that waits for a result. Dropping it stops nothing.
pub struct Pending<T>(Option<Receiver<io::Result<T>>>);

/// The end that gives the result. Among its clones, the first to give one counts.
#[derive(Clone)]
pub struct Promise<T>(Sender<io::Result<T>>);

impl<T> Pending<T> {
    /// Both ends.
    pub fn channel() -> (Promise<T>, Self) {
        let (sender, receiver) = mpsc::channel();
        (Promise(sender), Self(Some(receiver)))
    }

    /// A result that is there already.
    pub fn ready(result: io::Result<T>) -> Self {
        let (promise, pending) = Self::channel();
        promise.resolve(result);
        pending
    }

    /// The result, once, as soon as there is one.
    pub fn poll(&mut self) -> Option<io::Result<T>> {
        let result = match self.0.as_ref()?.try_recv() {
            Ok(result) => result,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(io::Error::other("an internal error stopped it")),
        };
        self.0 = None;
        Some(result)
    }
}

impl<T> Promise<T> {
    /// Hands the result over.
    pub fn resolve(self, result: io::Result<T>) {
        // The other end is free not to wait for it.
        self.0.send(result).ok();
    }
}
