//! Dropped and picked files, and pasted codes. Each is read by a job, and its level or its preview waits in My levels,
//! so the screen that is open, with its run or its unsaved work, is never disturbed.

pub(crate) mod job;
pub(crate) mod preview;

use std::{collections::VecDeque, mem, path::PathBuf};

use fairground_import::NoteKind;
use fairground_platform::{Panicked, Pending, Platform, Worker};
use fairground_rules::{Level, level::PictureName, text::quote};
use fairground_storage::imports::file_name;
use fairground_ui::{Ui, common};

use crate::{assets::editor::sound, jobs::OrderedWorker};
pub(crate) use job::Arrival;
use job::{ImportJob, ImportedLevel, Reply, Source};
use preview::{Answer, Preview, Request};

const UNREADABLE: &str = "it cannot be read";

/// What came of one import.
pub(crate) struct ImportResult {
    /// The file's name, or words for what was pasted.
    pub source: String,
    pub outcome: Result<ImportedLevel, String>,
}

/// What waits to be shown in My levels.
pub(crate) enum Unread {
    Result(ImportResult),
    Preview(Box<Preview>),
}

/// Reads a file again whenever its meanings change.
pub(crate) struct PreviewWorker(OrderedWorker<ImportJob>);

impl PreviewWorker {
    pub fn spawn(platform: &Platform) -> Self {
        Self(OrderedWorker::spawn(platform))
    }

    pub fn send(&mut self, request: Request) {
        self.0.send(Source::Preview(request));
    }

    /// The oldest reply that has not been taken.
    pub fn poll(&mut self) -> Option<Result<Preview, String>> {
        Some(match self.0.poll()? {
            Ok(Ok(Reply::Preview(preview))) => Ok(*preview),
            Ok(Err(cause)) => Err(cause),
            _ => Err(UNREADABLE.to_owned()),
        })
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }
}

/// The imports that are under way, and the results that have not been shown.
#[derive(Default)]
pub(crate) struct Imports {
    queue: VecDeque<Source>,
    /// The file choosers that are open.
    picks: Vec<Pending<Vec<PathBuf>>>,
    /// With the name of its source.
    running: Option<(String, Worker<ImportJob>)>,
    unread: VecDeque<Unread>,
    /// Whether the last of them came in this very frame.
    has_news: bool,
}

impl Imports {
    pub fn add_file(&mut self, file: PathBuf) {
        self.queue.push_back(Source::File(file));
    }

    /// Opens the system's file chooser. What is picked goes the way of what is dropped.
    pub fn pick(&mut self, platform: &Platform) {
        self.picks.push(platform.dialogs.pick());
    }

    /// Adds a link's level to My levels, unless it is there.
    pub fn keep(&mut self, level: Level) {
        self.queue.push_back(Source::Linked(Box::new(level)));
    }

    /// Does what the player has answered to a preview, before any other file is read.
    pub fn close_preview(&mut self, request: Request, answer: Answer, spare_pictures: Vec<PictureName>) {
        self.queue.push_front(Source::Previewed(request, answer, spare_pictures));
    }

    /// Asks for the clipboard's text, which [`Self::update`] imports once it has come.
    pub fn paste(ui: &mut Ui) {
        ui.has_pasted = true;
        ui.clipboard.request();
    }

    /// Called before each frame of a screen. Gives what the app must see to, with the name of its source.
    pub fn update(&mut self, ui: &mut Ui, platform: &Platform) -> Option<(String, Arrival)> {
        self.take_picked(ui);
        let mut arrival: Option<(String, Arrival)> = None;
        // No screen took it in the last frame.
        if mem::take(&mut self.has_news)
            && let Some(result) = self.unread.back()
        {
            ui.notices.add(result.notice());
        }
        if !ui.clipboard.is_reading() && mem::take(&mut ui.has_pasted) {
            self.queue.push_back(Source::Pasted(ui.clipboard.text.clone()));
        }
        if let Some(reply) = self.running.as_mut().and_then(|(_, worker)| worker.poll())
            && let Some((source, _)) = self.running.take()
        {
            match reply.unwrap_or_else(|Panicked| Err(UNREADABLE.to_owned())) {
                Ok(Reply::Other(other)) => arrival = Some((source, other)),
                Ok(Reply::Level(level)) => self.add_result(ImportResult { source, outcome: Ok(level) }, ui),
                Ok(Reply::Preview(preview)) => {
                    self.unread.push_back(Unread::Preview(preview));
                    self.has_news = true;
                }
                Ok(Reply::Cancelled) => {}
                Err(cause) => self.add_result(ImportResult { source, outcome: Err(cause) }, ui),
            }
        }
        if self.running.is_none() {
            self.running =
                self.queue.pop_front().map(|source| (source.name(), Worker::start(platform, source)));
        }
        arrival
    }

    fn take_picked(&mut self, ui: &mut Ui) {
        self.picks.retain_mut(|pick| {
            match pick.poll() {
                None => return true,
                Some(Ok(files)) => self.queue.extend(files.into_iter().map(Source::File)),
                Some(Err(error)) => ui.notices.add(format!("No file can be picked: {error}.")),
            }
            false
        });
    }

    fn add_result(&mut self, result: ImportResult, ui: &mut Ui) {
        ui.audio.play(if result.outcome.is_ok() { &sound::SAVED } else { &common::sound::DENIED });
        self.unread.push_back(Unread::Result(result));
        self.has_news = true;
    }

    /// Whether an import has ended in this frame. A screen that can show the report takes it at once.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// For a screen that shows the reports, so that none needs a notice. If it has room, the oldest.
    pub fn next_result(&mut self, has_room: bool) -> Option<Unread> {
        self.has_news = false;
        self.unread.pop_front_if(|_| has_room)
    }
}

impl Unread {
    fn notice(&self) -> String {
        match self {
            Self::Result(result) => result.notice(),
            Self::Preview(preview) => {
                format!(
                    "{} has been read. Its preview waits for you in My levels.",
                    quote(&file_name(&preview.file))
                )
            }
        }
    }
}

impl ImportResult {
    fn notice(&self) -> String {
        match &self.outcome {
            Ok(ImportedLevel { name, report, .. }) => {
                let caveat = match (report.count(NoteKind::Error), report.count(NoteKind::LeftOut)) {
                    (0, 0) => "",
                    (0, _) => " Some of it was left out.",
                    _ => " It cannot be played yet.",
                };
                format!("{} is now in My levels.{caveat} Its report waits for you there.", quote(name))
            }
            Err(cause) => {
                format!("{} was not imported: {}", self.source, cause.lines().next().unwrap_or_default())
            }
        }
    }
}
