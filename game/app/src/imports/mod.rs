//! Dropped files and pasted codes, on their way into My levels. Each is read by a job and saved as a new level, so
//! the screen that is open, with its run or its unsaved work, is never disturbed.

mod job;

use std::{collections::VecDeque, mem, path::PathBuf};

use fairground_import::NoteKind;
use fairground_platform::{Panicked, Platform, Worker};
use fairground_rules::text::quote;
use fairground_ui::{Ui, common};

use crate::assets::editor::sound;
use job::{ImportJob, ImportedLevel, Source};

/// What came of one import.
pub(crate) struct ImportResult {
    /// The file's name, or words for what was pasted.
    pub source: String,
    pub outcome: Result<ImportedLevel, String>,
}

/// The imports that are under way, and the results that have not been shown.
#[derive(Default)]
pub(crate) struct Imports {
    queue: VecDeque<Source>,
    /// With the name of its source.
    running: Option<(String, Worker<ImportJob>)>,
    unread: VecDeque<ImportResult>,
    /// Whether the last of them came in this very frame.
    has_news: bool,
}

impl Imports {
    pub fn add_file(&mut self, file: PathBuf) {
        self.queue.push_back(Source::File(file));
    }

    /// Asks for the clipboard's text, which [`Self::update`] imports once it has come.
    pub fn paste(ui: &mut Ui) {
        ui.has_pasted = true;
        ui.clipboard.request();
    }

    /// Called before each frame of a screen.
    pub fn update(&mut self, ui: &mut Ui, platform: &Platform) {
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
            let outcome = reply.unwrap_or_else(|Panicked| Err("it cannot be read".to_owned()));
            ui.audio.play(if outcome.is_ok() { &sound::SAVED } else { &common::sound::DENIED });
            self.unread.push_back(ImportResult { source, outcome });
            self.has_news = true;
        }
        if self.running.is_none() {
            self.running =
                self.queue.pop_front().map(|source| (source.name(), Worker::start(platform, source)));
        }
    }

    /// Whether an import has ended in this frame. A screen that can show the report takes it at once.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// For a screen that shows the reports, so that none needs a notice. If it has room, the oldest.
    pub fn next_result(&mut self, has_room: bool) -> Option<ImportResult> {
        self.has_news = false;
        self.unread.pop_front_if(|_| has_room)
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
