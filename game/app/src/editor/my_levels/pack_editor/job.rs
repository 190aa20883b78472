//! Reads and writes what the pack editor works on.

use std::path::PathBuf;

use fairground_import::{
    pack::Manifest,
    picture::{self, PictureUse},
    source,
};
use fairground_platform::{FileSystem, Job, JobContext, JobServer};
use fairground_rules::level::PictureName;
use fairground_storage::{
    files::{FileError, ImportFiles},
    library::{self, Folder},
    packs, pictures,
};
use serde::{Deserialize, Serialize};

use crate::editor::LevelToEdit;

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// With no file, a new pack.
    Open(Option<PathBuf>),
    /// By its [name](library::name_of).
    ReadLevel(String),
    ImportCover(PathBuf),
    Save(PathBuf, Manifest),
    Delete(PathBuf),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    /// With the names of all of My levels.
    Opened(PathBuf, Manifest, Vec<String>),
    /// Nothing if it cannot be read.
    Level(String, Option<Box<LevelToEdit>>),
    Cover(PictureName),
    Written,
}

#[derive(Default)]
pub(super) struct PackJob;

pub(crate) const SERVER: JobServer = JobServer::of::<PackJob>();

impl Job for PackJob {
    const NAME: &'static str = "edit-pack";
    type Request = Request;
    type Reply = Result<Reply, FileError>;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Self::Reply>) {
        requests.into_iter().for_each(|request| context.reply(answer(context.files(), request)));
    }
}

fn answer(files: &dyn FileSystem, request: Request) -> Result<Reply, FileError> {
    Ok(match request {
        Request::Open(file) => {
            let mut manifest = match &file {
                Some(file) => packs::read_manifest(files, file)?,
                None => Manifest { title: "My pack".to_owned(), ..Manifest::default() },
            };
            manifest.levels.retain(|name| library::find(files, name).is_some());
            let levels = library::in_kept_order(files, library::list(files, Folder::Levels, None));
            let names = levels.iter().map(|file| library::name_of(file)).collect();
            Reply::Opened(file.unwrap_or_else(|| packs::new_file(files)), manifest, names)
        }
        Request::ReadLevel(name) => {
            let level =
                library::find(files, &name).and_then(|file| LevelToEdit::read_latest(files, &file).ok());
            Reply::Level(name, level.map(Box::new))
        }
        Request::ImportCover(file) => {
            let cover = source::read_ordinary(&ImportFiles(files), &file)
                .and_then(|bytes| picture::import(&bytes, PictureUse::Cover))
                .map_err(|cause| FileError::new(file.file_name().unwrap_or_default().as_ref(), cause))?;
            pictures::write(files, &cover).map(|()| Reply::Cover(cover.name))?
        }
        Request::Save(file, manifest) => {
            packs::write_manifest(files, &file, &manifest).map(|()| Reply::Written)?
        }
        Request::Delete(file) => packs::move_to(files, &file, Folder::Deleted).map(|_| Reply::Written)?,
    })
}
