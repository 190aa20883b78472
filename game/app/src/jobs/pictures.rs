//! Decodes the stored pictures that the canvas asks for, one at a time.

use std::{path::PathBuf, time::Duration};

use fairground_import::picture;
use fairground_platform::{
    Bytes, FileSystem, Job, JobContext, JobServer, Panicked, Pending, Platform, Worker,
};
use fairground_storage::{
    files,
    pictures::{self, Replacements},
};
use fairground_ui::draw::{PictureCache, PictureKey};
use glam::UVec2;

const FOLLOW_INTERVAL: Duration = Duration::from_millis(200);

/// Fills a canvas's cache of pictures.
#[derive(Default)]
pub struct PictureLoader {
    worker: Option<Worker<DecodeJob>>,
    running: Option<PictureKey>,
    followed: Option<FollowedFile>,
    replacements: Replacements,
}

/// A file of [`Replacements`], which an editor writes while the game runs.
struct FollowedFile {
    file: PathBuf,
    last_read: Duration,
    reading: Option<Pending<Replacements>>,
}

impl PictureLoader {
    /// One that shows, in place of each picture, whichever a file names as its replacement.
    pub(crate) fn following(file: Option<PathBuf>) -> Self {
        let followed = file.map(|file| FollowedFile { file, last_read: Duration::ZERO, reading: None });
        Self { followed, ..Self::default() }
    }

    pub(crate) fn is_following(&self) -> bool {
        self.followed.is_some()
    }

    /// Whether a picture is being decoded.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Hands the cache what has been decoded, or gives a sentence on why not. Called before a frame begins.
    pub fn receive(&mut self, cache: &mut PictureCache) -> Option<String> {
        let reply = self.worker.as_mut()?.poll()?;
        let key = self.running.take()?;
        match reply.unwrap_or_else(|Panicked| Err("the picture is damaged".to_owned())) {
            Ok((size, texels)) => cache.insert(key, size, texels),
            Err(cause) => {
                cache.fail(key.clone());
                return Some(format!("{} is left out: {cause}.", key.0));
            }
        }
        None
    }

    /// Starts on a picture that the frame had to do without.
    pub fn request(&mut self, cache: &mut PictureCache, platform: &Platform) {
        if self.is_busy() {
            return;
        }
        if let Some(new) = self.followed.as_mut().and_then(|followed| followed.poll(platform)) {
            let (old, names) = (&self.replacements.0, self.replacements.0.keys().chain(new.0.keys()));
            names.filter(|&name| old.get(name) != new.0.get(name)).for_each(|name| cache.reload(name));
            self.replacements = new;
        }
        if let Some(key @ (name, side)) = cache.wanted() {
            let name = self.replacements.0.get(name).unwrap_or(name).clone();
            self.worker.get_or_insert_with(|| Worker::spawn(platform)).send((name, *side));
            self.running = Some(key.clone());
        }
    }
}

impl FollowedFile {
    /// A file that is not there replaces nothing.
    fn poll(&mut self, platform: &Platform) -> Option<Replacements> {
        if self.reading.is_none() && platform.clock.since(self.last_read) >= FOLLOW_INTERVAL {
            let file = self.file.clone();
            let read = move |disk: &dyn FileSystem| {
                Replacements::parse(&files::read_text(disk, &file).unwrap_or_default())
            };
            (self.reading, self.last_read) = (Some(platform.storage.run(read)), platform.clock.now());
        }
        let read = self.reading.as_mut()?.poll()?;
        self.reading = None;
        read.ok()
    }
}

#[derive(Default)]
struct DecodeJob;

pub(crate) const SERVER: JobServer = JobServer::of::<DecodeJob>();

impl Job for DecodeJob {
    const NAME: &'static str = "decode-picture";
    type Request = PictureKey;
    type Reply = Result<(UVec2, Bytes), String>;

    fn run(&mut self, requests: Vec<PictureKey>, context: &JobContext<Self::Reply>) {
        requests.iter().for_each(|key| context.reply(decode(context.files(), key)));
    }
}

fn decode(files: &dyn FileSystem, (name, side): &PictureKey) -> Result<(UVec2, Bytes), String> {
    let stored = pictures::read(files, name, None).map_err(|error| error.cause)?;
    let (width, height, texels) =
        picture::decode(&stored.bytes, *side).map_err(|refusal| refusal.to_string())?;
    Ok((UVec2::new(width, height), texels.into()))
}
