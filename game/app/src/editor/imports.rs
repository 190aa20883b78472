//! Dropped files and pasted codes, on their way into My levels. Each is read on a thread and saved as a new
//! level, so the screen that is open, with its run or its unsaved work, is never disturbed.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use fairground_import::{Imported, NoteKind, Refusal, Report, share, source};
use fairground_rules::{Level, level::Declaration, registry, text::quote};
use fairground_ui::{common, input::NOT_COPIED};

use super::{document, document::library};
use crate::{context::Context, data::editor::sound, jobs::Errand};

enum Source {
    Dropped(PathBuf),
    Pasted(String),
}

/// What came of one import.
pub(super) struct ImportResult {
    /// The file's name, or words for what was pasted.
    pub source: String,
    pub outcome: Result<ImportedLevel, String>,
}

/// A level that is now among My levels.
pub(super) struct ImportedLevel {
    pub file: PathBuf,
    pub name: String,
    pub game: Option<&'static Declaration>,
    pub report: Report,
}

/// The imports that are under way, and the reports that have not been read.
#[derive(Default)]
pub(crate) struct Imports {
    waiting: VecDeque<Source>,
    /// With the name of its source.
    working: Option<(String, Errand<Result<ImportedLevel, String>>)>,
    unread: VecDeque<ImportResult>,
    /// Whether the last of them came in this very frame.
    has_news: bool,
}

impl Imports {
    /// Whether an import has ended in this frame. A screen that can show the report takes it up at once.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub(super) fn is_busy(&self) -> bool {
        self.working.is_some()
    }

    /// For a screen that shows the reports, so that none needs a notice. If it has room, the oldest.
    pub(super) fn next_report(&mut self, has_room: bool) -> Option<ImportResult> {
        self.has_news = false;
        self.unread.pop_front_if(|_| has_room)
    }
}

impl Context {
    pub(crate) fn import_file(&mut self, file: PathBuf) {
        self.imports.waiting.push_back(Source::Dropped(file));
    }

    pub(crate) fn import_from_clipboard(&mut self) {
        self.ui.has_pasted = true;
        self.ui.clipboard.request();
    }

    /// Called before each frame of a screen.
    pub(crate) fn tend_imports(&mut self) {
        let imports = &mut self.imports;
        // No screen took it up in the last frame.
        if std::mem::take(&mut imports.has_news)
            && let Some(arrival) = imports.unread.back()
        {
            self.ui.notices.add(arrival.notice());
        }
        if !self.ui.clipboard.is_reading() && std::mem::take(&mut self.ui.has_pasted) {
            imports.waiting.push_back(Source::Pasted(self.ui.clipboard.text.clone()));
        }
        if let Some((source, errand)) = imports.working.take_if(|(_, errand)| errand.is_done()) {
            let outcome = errand.finish().unwrap_or_else(|| Err("it cannot be read".to_owned()));
            self.ui.audio.play(if outcome.is_ok() { &sound::SAVED } else { &common::sound::DENIED });
            imports.unread.push_back(ImportResult { source, outcome });
            imports.has_news = true;
        }
        if imports.working.is_none()
            && let Some(source) = imports.waiting.pop_front()
        {
            let shelf = library::real_folder(&self.store);
            imports.working = Some((source.name(), Errand::start(move || source.shelve(&shelf))));
        }
    }

    /// Copies what [`share_code`] gave, and gives a sentence on how that went.
    pub(super) fn copy_code(&mut self, code: Result<String, String>) -> String {
        match code {
            Ok(code) => {
                let length = code.len();
                if !self.ui.clipboard.copy(code) {
                    return NOT_COPIED.to_owned();
                }
                format!(
                    "Share code copied: {length} characters. Send it to a friend, who pastes it in My levels."
                )
            }
            Err(cause) => format!("This level cannot be shared yet: {cause}."),
        }
    }
}

/// A level's code, or why it has none.
pub(super) fn share_code(level: &Level) -> Result<String, String> {
    let level = registry::playable(level.clone()).map_err(|problems| super::first_error(&problems))?;
    share::encode(&level).map_err(|refusal| refusal.to_string())
}

impl Source {
    fn name(&self) -> String {
        match self {
            Self::Dropped(file) => quote(&file.file_name().unwrap_or_default().to_string_lossy()),
            Self::Pasted(_) => "What was pasted".to_owned(),
        }
    }

    fn import(&self) -> Result<Imported, Refusal> {
        match self {
            Self::Dropped(file) => fairground_import::contents(&source::read_ordinary(file)?, file),
            Self::Pasted(text) => fairground_import::pasted(text),
        }
    }

    fn shelve(&self, shelf: &Path) -> Result<ImportedLevel, String> {
        let Imported { level, text, report } = self.import().map_err(|refusal| refusal.to_string())?;
        let file = library::new_file_in(shelf, &level.game);
        document::write(&file, &text).map_err(|error| error.to_string())?;
        Ok(ImportedLevel { file, game: registry::find(&level.game), name: level.name, report })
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
