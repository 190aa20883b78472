//! Loads assets and decodes them on a few lasting workers.

use std::{collections::VecDeque, io, marker::PhantomData};

use super::{Asset, Bytes, Job, JobContext, Message, Panicked, Pending, Platform, Worker};

/// Turns one kind of file into what the game uses.
pub trait Decoder: 'static {
    /// The [name](Job::NAME) of its [`DecodeJob`].
    const NAME: &'static str;
    /// What it needs to know besides the bytes.
    type Options: Message;
    /// What it makes.
    type Output: Message;

    /// Nothing if the file is damaged.
    fn decode(bytes: &[u8], options: Self::Options) -> Option<Self::Output>;
}

/// Runs a [`Decoder`], and answers every request in order.
pub struct DecodeJob<D>(PhantomData<D>);

impl<D> Default for DecodeJob<D> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<D: Decoder> Job for DecodeJob<D> {
    const NAME: &'static str = D::NAME;
    type Request = (Bytes, D::Options);
    type Reply = Option<D::Output>;

    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<Self::Reply>) {
        for (bytes, options) in requests.into_iter().take_while(|_| !context.is_cancelled()) {
            context.reply(D::decode(&bytes, options));
        }
    }
}

/// The assets of one kind that are on their way, each under the caller's key. No method waits.
pub struct AssetLoader<K, D: Decoder> {
    platform: Platform,
    most_workers: usize,
    fetching: Vec<(K, Pending<Bytes>, D::Options)>,
    queues: Vec<WorkerQueue<K, D>>,
    finished: VecDeque<(K, io::Result<D::Output>)>,
}

struct WorkerQueue<K, D: Decoder> {
    worker: Worker<DecodeJob<D>>,
    /// The key and the size of each file that the worker has yet to answer for, oldest first.
    files: VecDeque<(K, usize)>,
}

impl<K: PartialEq, D: Decoder> AssetLoader<K, D> {
    /// It spawns a worker only when all that it has are busy, up to `most_workers`.
    pub fn new(platform: &Platform, most_workers: usize) -> Self {
        let (fetching, queues, finished) = Default::default();
        Self { platform: platform.clone(), most_workers, fetching, queues, finished }
    }

    /// Starts on an asset, unless its key is on its way already. Says whether it did.
    pub fn request(&mut self, key: K, asset: &'static Asset, options: D::Options) -> bool {
        let is_new = self.keys().all(|known| *known != key);
        if is_new {
            self.fetching.push((key, self.platform.assets.load(asset), options));
            self.decode_fetched();
        }
        is_new
    }

    /// Whether every request has been answered by [`Self::poll`].
    pub fn is_idle(&self) -> bool {
        self.keys().next().is_none()
    }

    /// One that has been decoded, or that could not be.
    pub fn poll(&mut self) -> Option<(K, io::Result<D::Output>)> {
        self.decode_fetched();
        self.queues.retain_mut(|queue| queue.take_replies(&mut self.finished).is_ok());
        self.finished.pop_front()
    }

    fn keys(&self) -> impl Iterator<Item = &K> {
        let decoding = self.queues.iter().flat_map(|queue| &queue.files).map(|(key, _)| key);
        self.fetching
            .iter()
            .map(|(key, ..)| key)
            .chain(decoding)
            .chain(self.finished.iter().map(|(key, _)| key))
    }

    fn decode_fetched(&mut self) {
        for (key, mut pending, options) in std::mem::take(&mut self.fetching) {
            match pending.poll() {
                None => self.fetching.push((key, pending, options)),
                Some(Err(error)) => self.finished.push_back((key, Err(error))),
                Some(Ok(bytes)) => {
                    let queue = self.shortest_queue();
                    queue.files.push_back((key, bytes.len()));
                    queue.worker.send((bytes, options));
                }
            }
        }
    }

    fn shortest_queue(&mut self) -> &mut WorkerQueue<K, D> {
        if self.queues.len() < self.most_workers.max(1)
            && self.queues.iter().all(|queue| !queue.files.is_empty())
        {
            self.queues.push(WorkerQueue { worker: Worker::spawn(&self.platform), files: VecDeque::new() });
        }
        let bytes = |queue: &WorkerQueue<K, D>| queue.files.iter().map(|&(_, size)| size).sum::<usize>();
        self.queues.iter_mut().min_by_key(|queue| bytes(queue)).expect("there is at least one")
    }
}

impl<K, D: Decoder> WorkerQueue<K, D> {
    /// A panic loses an unknown number of requests, so it fails them all, and the worker is of no more use.
    fn take_replies(&mut self, finished: &mut VecDeque<(K, io::Result<D::Output>)>) -> Result<(), Panicked> {
        let damaged = || io::Error::from(io::ErrorKind::InvalidData);
        while let Some(reply) = self.worker.poll() {
            let Ok(output) = reply else {
                finished.extend(self.files.drain(..).map(|(key, _)| (key, Err(damaged()))));
                return Err(Panicked);
            };
            finished.extend(self.files.pop_front().map(|(key, _)| (key, output.ok_or_else(damaged))));
        }
        Ok(())
    }
}
