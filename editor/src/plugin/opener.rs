//! Reads levels in the background, and offers back their unsaved work. Each version that is wanted gets a tab of its own.

use std::path::PathBuf;

use fairground_platform::{FileSystem, Job, JobContext, Panicked, Platform, Worker};
use fairground_rules::Level;
use fairground_storage::{Document, RecoveredLevel, files::FileError, recovery};
use fyrox::gui::UserInterface;
use fyroxed_base::{Editor, Message};
use serde::{Deserialize, Serialize};

use super::{tab::NewTab, tabs::Tabs};
use crate::{
    level_file::LevelFile,
    panels::{Answer, DialogPurpose, Dialogs, Panels},
    widgets::ui,
};

const CANNOT_OPEN: &str = "The level cannot be opened";

pub struct Opener {
    worker: Worker<OpenJob>,
    unanswered: usize,
    /// Where the file dialog begins.
    start_folder: PathBuf,
    offers: Option<Offers>,
}

/// A level that has been read, and the unsaved work on it that is still to be asked about.
struct Offers {
    file: LevelFile,
    document: Document,
    /// The next question is about the last.
    unsaved: Vec<RecoveredLevel>,
    has_tab: bool,
}

impl Opener {
    pub fn new(platform: &Platform, start_folder: PathBuf) -> Self {
        Self { worker: Worker::spawn(platform), unanswered: 0, start_folder, offers: None }
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0 || self.offers.is_some()
    }

    pub fn browse(&self, ui: &mut UserInterface, dialogs: &mut Dialogs) {
        dialogs.choose_file(ui, &self.start_folder, None, DialogPurpose::Open);
    }

    pub fn open(&mut self, path: PathBuf) {
        self.send(Request::Read(path));
    }

    /// Opens a level that is new, or that has been read already.
    pub fn open_loaded(&mut self, file: LevelFile, document: Document) {
        self.send(Request::FindUnsaved(Box::new((file.level, document))));
    }

    /// Takes the next step, which may be a question. Gives any tab to add.
    pub fn poll(&mut self, editor: &mut Editor, tabs: &Tabs, panels: &mut Panels) -> Option<NewTab> {
        if self.offers.is_none() {
            self.offers = self.receive(editor, tabs, panels);
        }
        let offers = self.offers.as_ref()?;
        if offers.unsaved.is_empty() {
            let Offers { file, document, .. } = self.offers.take().filter(|offers| !offers.has_tab)?;
            return Some(NewTab { file, document, recovered: None });
        }
        offers.ask(ui(editor), &mut panels.dialogs);
        None
    }

    /// Gives any tab to add. The next question follows at once, so that no click falls between the two.
    pub fn answer_offer(
        &mut self,
        ui: &mut UserInterface,
        dialogs: &mut Dialogs,
        answer: Answer,
    ) -> Option<NewTab> {
        let offers = self.offers.as_mut()?;
        let recovered = offers.unsaved.pop()?;
        offers.has_tab |= matches!(answer, Answer::Yes);
        if !offers.unsaved.is_empty() {
            offers.ask(ui, dialogs);
        }
        match answer {
            Answer::Yes => {
                let (file, document) = (offers.file.clone(), offers.document.clone());
                return Some(NewTab { file, document, recovered: Some(recovered) });
            }
            Answer::No => self.send(Request::Discard(Box::new(recovered))),
            Answer::Cancel | Answer::File(_) => {}
        }
        None
    }

    fn send(&mut self, request: Request) {
        self.unanswered += 1;
        self.worker.send(request);
    }

    fn receive(&mut self, editor: &mut Editor, tabs: &Tabs, panels: &mut Panels) -> Option<Offers> {
        let reply = self.worker.poll()?;
        self.unanswered = if reply.is_ok() { self.unanswered.saturating_sub(1) } else { 0 };
        match reply {
            Ok(Reply::Loaded(Ok(loaded))) => return Offers::of(*loaded, editor, tabs, panels),
            Ok(Reply::Loaded(Err(error))) => {
                panels.dialogs.show_message(ui(editor), CANNOT_OPEN, &error.to_string())
            }
            Ok(Reply::Discarded(Ok(()))) => {}
            Ok(Reply::Discarded(Err(error))) => panels.main.set_status(ui(editor), error.to_string()),
            Err(Panicked) => {
                panels.dialogs.show_message(ui(editor), CANNOT_OPEN, "An internal error stopped it.")
            }
        }
        None
    }
}

impl Offers {
    fn ask(&self, ui: &mut UserInterface, dialogs: &mut Dialogs) {
        let question = format!(
            "{} changes to {} were not saved. Bring them back, in a tab of their own?\n\n\
             After a No they are in the game, under My levels, Deleted.",
            if self.has_tab { "Other" } else { "Some" },
            self.file.label().display()
        );
        dialogs.ask(ui, "Unsaved work", &question, DialogPurpose::Recover);
    }

    /// If the level has a tab already, that is shown instead.
    fn of(loaded: Loaded, editor: &mut Editor, tabs: &Tabs, panels: &Panels) -> Option<Self> {
        let Loaded { level, document, unsaved: mut found } = loaded;
        let file = LevelFile::new(level, &document).ok()?;
        match tabs.iter().find(|tab| tab.file.path == file.path && tab.file.game.id == file.game.id) {
            Some(open) if file.path.is_some() => {
                editor.message_sender.send(Message::SetCurrentScene(open.id));
                return None;
            }
            // The work of a new level's tab is not offered to the next new level.
            Some(_) => found.clear(),
            None => {}
        }
        let mut report = |error: FileError| panels.main.set_status(ui(editor), error.to_string());
        let unsaved = found.into_iter().rev().filter_map(|found| found.map_err(&mut report).ok()).collect();
        Some(Self { file, document, unsaved, has_tab: false })
    }
}

#[derive(Default)]
struct OpenJob;

#[derive(Serialize, Deserialize)]
enum Request {
    Read(PathBuf),
    FindUnsaved(Box<(Level, Document)>),
    Discard(Box<RecoveredLevel>),
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Loaded(Result<Box<Loaded>, FileError>),
    Discarded(Result<(), FileError>),
}

/// A level of a known game.
#[derive(Serialize, Deserialize)]
struct Loaded {
    level: Level,
    document: Document,
    /// The latest first.
    unsaved: Vec<Result<RecoveredLevel, FileError>>,
}

impl Job for OpenJob {
    const NAME: &'static str = "fyrox-editor-open";
    type Request = Request;
    type Reply = Reply;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Reply>) {
        let files = context.files();
        for request in requests {
            context.reply(match request {
                Request::Read(path) => Reply::Loaded(
                    LevelFile::open(files, &path)
                        .map(|(file, document)| with_unsaved(files, file.level, document)),
                ),
                Request::FindUnsaved(loaded) => Reply::Loaded(Ok(with_unsaved(files, loaded.0, loaded.1))),
                Request::Discard(recovered) => Reply::Discarded(recovered.discard(files)),
            });
        }
    }
}

fn with_unsaved(files: &dyn FileSystem, level: Level, document: Document) -> Box<Loaded> {
    Box::new(Loaded { unsaved: recovery::find_unsaved(files, &document, &level), level, document })
}
