//! Decodes the stored pictures that the canvas asks for, one at a time.

use fairground_import::picture;
use fairground_platform::{Bytes, FileSystem, Job, JobContext, JobServer, Panicked, Platform, Worker};
use fairground_storage::pictures;
use fairground_ui::{Ui, draw::PictureKey};
use glam::UVec2;

#[derive(Default)]
pub(crate) struct PictureLoader {
    worker: Option<Worker<DecodeJob>>,
    running: Option<PictureKey>,
}

impl PictureLoader {
    /// Hands the canvas what has been decoded. Called before a frame begins.
    pub fn receive(&mut self, ui: &mut Ui) {
        let Some(reply) = self.worker.as_mut().and_then(Worker::poll) else { return };
        let Some(key) = self.running.take() else { return };
        match reply.unwrap_or_else(|Panicked| Err("the picture is damaged".to_owned())) {
            Ok((size, texels)) => ui.canvas.pictures.insert(key, size, texels),
            Err(cause) => {
                ui.notices.add(format!("{} is left out: {cause}.", key.0));
                ui.canvas.pictures.fail(key);
            }
        }
    }

    /// Starts on a picture that the frame had to do without.
    pub fn request(&mut self, ui: &Ui, platform: &Platform) {
        if self.running.is_none()
            && let Some(key) = ui.canvas.pictures.wanted()
        {
            self.worker.get_or_insert_with(|| Worker::spawn(platform)).send(key.clone());
            self.running = Some(key.clone());
        }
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
