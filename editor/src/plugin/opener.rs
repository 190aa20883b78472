//! Reads levels in the background, and offers back their unsaved work. Each version that is wanted gets a tab of its own.

use fairground_platform::{Job, JobContext, Panicked, Platform, Worker};
use fairground_rules::registry;
use fairground_storage::{RecoveredLevel, files::FileError};
use fyroxed_base::{Editor, Message};
use serde::{Deserialize, Serialize};

use super::{
    messages::Messages,
    tabs::{LevelTab, Tabs},
};
use crate::{
    campaign::Campaign,
    files::{LoadedLevel, Openable, Opened},
    open_level::OpenLevel,
    widgets::{Answer, DialogPurpose, ui},
};

const CANNOT_OPEN: &str = "It cannot be opened";

pub struct Opener {
    platform: Platform,
    worker: Worker<OpenJob>,
    unanswered: usize,
    /// What the editor was started on, until it has its tab.
    first: Option<Opened>,
    offers: Option<Offers>,
}

/// A level that has been read, and the unsaved work on it that is still to be asked about.
struct Offers {
    loaded: LoadedLevel,
    /// The next question is about the last.
    unsaved: Vec<RecoveredLevel>,
    has_tab: bool,
}

impl Opener {
    pub fn new(platform: &Platform, first: Opened) -> Self {
        Self {
            platform: platform.clone(),
            worker: Worker::spawn(platform),
            unanswered: 0,
            first: Some(first),
            offers: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0 || self.first.is_some()
    }

    pub fn open(&mut self, what: Openable) {
        self.send(Request::Open(what));
    }

    /// Takes the next step, which may be a question.
    pub fn poll(&mut self, editor: &mut Editor, tabs: &mut Tabs, messages: &mut Messages) {
        match self.first.take().or_else(|| self.receive(editor, messages)) {
            Some(Opened::Campaign(source)) => {
                tabs.show_campaign(editor, &source, || Campaign::new(&self.platform, source.clone()))
            }
            Some(Opened::Level(loaded)) => {
                self.offers = Offers::of(*loaded, editor, tabs, messages);
                self.go_on(editor, tabs, messages);
            }
            None => {}
        }
    }

    pub fn answer_offer(
        &mut self,
        editor: &mut Editor,
        tabs: &mut Tabs,
        messages: &mut Messages,
        answer: Answer,
    ) {
        let Some((recovered, offers)) = self.offers.as_mut().and_then(|it| Some((it.unsaved.pop()?, it)))
        else {
            return;
        };
        match answer {
            Answer::Yes => offers.add_tab(Some(&recovered), editor, tabs, &self.platform),
            Answer::No => self.send(Request::Discard(Box::new(recovered))),
            Answer::Cancel | Answer::File(_) => {}
        }
        self.go_on(editor, tabs, messages);
    }

    /// The next question follows at once, so that no click falls between the two.
    fn go_on(&mut self, editor: &mut Editor, tabs: &mut Tabs, messages: &mut Messages) {
        match self.offers.take() {
            Some(offers) if !offers.unsaved.is_empty() => self.offers.insert(offers).ask(editor, messages),
            Some(mut offers) if !offers.has_tab => offers.add_tab(None, editor, tabs, &self.platform),
            _ => {}
        }
    }

    fn send(&mut self, request: Request) {
        self.unanswered += 1;
        self.worker.send(request);
    }

    fn receive(&mut self, editor: &mut Editor, messages: &mut Messages) -> Option<Opened> {
        let reply = self.worker.poll()?;
        self.unanswered = if reply.is_ok() { self.unanswered.saturating_sub(1) } else { 0 };
        match reply {
            Ok(Reply::Opened(Ok(opened))) => return Some(opened),
            Ok(Reply::Opened(Err(error))) => {
                messages.dialogs.show_message(ui(editor), CANNOT_OPEN, &error.to_string())
            }
            Ok(Reply::Discarded(Ok(()))) => {}
            Ok(Reply::Discarded(Err(error))) => messages.status = error.to_string(),
            Err(Panicked) => {
                messages.dialogs.show_message(ui(editor), CANNOT_OPEN, "An internal error stopped it.")
            }
        }
        None
    }
}

impl Offers {
    /// If the level has a tab already, that is shown instead.
    fn of(mut loaded: LoadedLevel, editor: &Editor, tabs: &Tabs, messages: &mut Messages) -> Option<Self> {
        let file = loaded.document.has_path().then_some(&*loaded.document.file);
        let is_same = |tab: &&LevelTab| tab.level.file() == file && tab.level.game().id == loaded.level.game;
        match tabs.levels.iter().find(is_same) {
            Some(open) if file.is_some() => {
                editor.message_sender.send(Message::SetCurrentScene(open.id));
                return None;
            }
            // The work of a new level's tab is not offered to the next new level.
            Some(_) => loaded.unsaved.clear(),
            None => {}
        }
        let mut report = |error: FileError| messages.status = error.to_string();
        let unsaved =
            loaded.unsaved.drain(..).rev().filter_map(|found| found.map_err(&mut report).ok()).collect();
        Some(Self { loaded, unsaved, has_tab: false })
    }

    fn ask(&self, editor: &mut Editor, messages: &mut Messages) {
        let question = format!(
            "{} changes to {} were not saved. Bring them back, in a tab of their own?\n\n\
             After a No they are in the game, under My levels, Deleted.",
            if self.has_tab { "Other" } else { "Some" },
            self.unsaved.last().map(|it| fairground_rules::text::quote(&it.level.name)).unwrap_or_default(),
        );
        messages.dialogs.ask(ui(editor), "Unsaved work", &question, DialogPurpose::Recover);
    }

    fn add_tab(
        &mut self,
        recovered: Option<&RecoveredLevel>,
        editor: &mut Editor,
        tabs: &mut Tabs,
        platform: &Platform,
    ) {
        let LoadedLevel { level, document, checkout, .. } = &self.loaded;
        if let Ok(draft) = registry::draft(level.clone()) {
            tabs.add_level(
                editor,
                OpenLevel::new(platform, draft, document.clone(), recovered),
                checkout.clone(),
            );
            self.has_tab = true;
        }
    }
}

#[derive(Default)]
struct OpenJob;

#[derive(Serialize, Deserialize)]
enum Request {
    Open(Openable),
    Discard(Box<RecoveredLevel>),
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Opened(Result<Opened, FileError>),
    Discarded(Result<(), FileError>),
}

impl Job for OpenJob {
    const NAME: &'static str = "fyrox-editor-open";
    type Request = Request;
    type Reply = Reply;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Reply>) {
        for request in requests {
            context.reply(match request {
                Request::Open(what) => Reply::Opened(what.open(context.files())),
                Request::Discard(recovered) => Reply::Discarded(recovered.discard(context.files())),
            });
        }
    }
}
