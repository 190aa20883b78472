//! What can be done to one of My levels, and the job that does it. Each action reads the file afresh.

use std::path::PathBuf;

use fairground_platform::{Bytes, FileSystem, Job, JobContext, JobServer};
use fairground_rules::registry;
use fairground_storage::{
    files::FileError,
    library::{self, Folder},
    packs, recovery,
};
use serde::{Deserialize, Serialize};

use super::page::{Page, PageQuery};
use crate::{
    editor::document::{LevelToEdit, Unsaved},
    jobs::share::{self, ShareCode},
    progress::LevelEntry,
};

/// One of a level's buttons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LevelAction {
    Edit,
    Play,
    Rename,
    Duplicate,
    Share,
    /// Asks in what form to download it.
    Send,
    Download,
    DownloadPack,
    DownloadPage,
    Delete,
    Restore,
}

/// How a card over the page is left.
pub(super) enum Choice {
    Close,
    Action(LevelAction, PathBuf),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// For one game or for all.
    AddOrphans(Option<String>),
    ReadPage(PageQuery),
    Edit(PathBuf),
    Play(PathBuf),
    Share(PathBuf),
    Download(PathBuf),
    Duplicate(PathBuf),
    Rename(PathBuf, String),
    Move(PathBuf, Folder),
    MovePack(PathBuf, Folder),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    OrphansAdded(Vec<Result<(), FileError>>),
    Page(Page),
    Edit(Box<LevelToEdit>),
    Play(LevelEntry),
    Share {
        code: ShareCode,
        has_unsaved_changes: bool,
    },
    /// A file's name and its contents.
    Download(String, Bytes),
    Duplicated,
    /// A level has been renamed, or a pack moved.
    Written,
    Moved(PathBuf, Folder),
}

#[derive(Default)]
pub(super) struct LibraryJob;

pub(crate) const SERVER: JobServer = JobServer::of::<LibraryJob>();

impl Job for LibraryJob {
    const NAME: &'static str = "library";
    type Request = Request;
    type Reply = Result<Reply, FileError>;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Self::Reply>) {
        requests.into_iter().for_each(|request| context.reply(answer(context.files(), request)));
    }
}

fn answer(files: &dyn FileSystem, request: Request) -> Result<Reply, FileError> {
    Ok(match request {
        Request::AddOrphans(game) => {
            Reply::OrphansAdded(recovery::add_orphans_to_library(files, game.as_deref()))
        }
        Request::ReadPage(query) => Reply::Page(Page::read(files, query)),
        // The editor offers unsaved changes back itself.
        Request::Edit(file) => Reply::Edit(Box::new(LevelToEdit::read(files, &file)?)),
        Request::Play(file) => {
            let level = LevelToEdit::read_latest(files, &file)?.draft.level().clone();
            let level = registry::playable(level).map_err(|problems| FileError {
                file: "This level cannot be played yet".to_owned(),
                cause: problems.first_cause(),
            })?;
            Reply::Play(LevelEntry::from_my_levels(level, file))
        }
        Request::Share(file) => {
            let LevelToEdit { draft, unsaved, .. } = LevelToEdit::read_latest(files, &file)?;
            let code = share::encode(draft.level().clone());
            Reply::Share { has_unsaved_changes: code.is_ok() && unsaved == Some(Unsaved::Included), code }
        }
        Request::Download(file) => {
            let LevelToEdit { draft, document, .. } = LevelToEdit::read_latest(files, &file)?;
            Reply::Download(
                format!("{}.ron", draft.level().name),
                document.text(draft.level()).into_bytes().into(),
            )
        }
        Request::Duplicate(file) => {
            LevelToEdit::read_latest(files, &file)?.duplicate(files).map(|()| Reply::Duplicated)?
        }
        Request::Rename(file, name) => {
            recovery::rename_level(files, &file, &name).map(|()| Reply::Written)?
        }
        Request::MovePack(file, folder) => packs::move_to(files, &file, folder).map(|_| Reply::Written)?,
        Request::Move(file, folder) => Reply::Moved(library::move_to(files, &file, folder)?, folder),
    })
}
