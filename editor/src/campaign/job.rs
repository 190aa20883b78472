//! Reads and writes a campaign's files.

use std::path::{Path, PathBuf};

use fairground_import::pack::{self, Manifest};
use fairground_platform::{FileSystem, Job, JobContext};
use fairground_rules::{Level, edit::Edit};
use fairground_storage::{BuiltIn, Document, files::FileError, levels, library, packs};
use fairground_views::stalls;
use serde::{Deserialize, Serialize};

use crate::files::{CampaignSource, new_level, read_level};

/// A file with its level, or with why that cannot be read.
pub(super) type ReadLevel = (PathBuf, Result<Level, String>);

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Load(CampaignSource),
    WriteManifest(PathBuf, Manifest),
    Rename(PathBuf, PathBuf),
    /// With the level that the edits were made for.
    Edit {
        file: PathBuf,
        level: Box<Level>,
        edits: Vec<Edit>,
    },
    AddNew {
        pack: PathBuf,
        game: String,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Loaded(Manifest, Vec<ReadLevel>),
    Created(PathBuf),
    Renamed(PathBuf, PathBuf),
    Failed(FileError),
}

#[derive(Default)]
pub(super) struct CampaignJob;

impl Job for CampaignJob {
    const NAME: &'static str = "fyrox-editor-campaign";
    type Request = Request;
    type Reply = Reply;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Reply>) {
        let (files, mut to_load) = (context.files(), None);
        for request in requests {
            let reply = match request {
                Request::Load(source) => {
                    to_load = Some(source);
                    Ok(None)
                }
                Request::WriteManifest(file, manifest) => {
                    packs::write_manifest(files, &file, &manifest).map(|()| None)
                }
                Request::Rename(from, to) => {
                    rename(files, &from, &to).map(|()| Some(Reply::Renamed(from, to)))
                }
                Request::Edit { file, level, edits } => edit(files, &file, &level, edits).map(|()| None),
                Request::AddNew { pack, game } => {
                    add_new(files, &pack, &game).map(|file| Some(Reply::Created(file)))
                }
            };
            reply
                .unwrap_or_else(|error| Some(Reply::Failed(error)))
                .into_iter()
                .for_each(|it| context.reply(it));
        }
        if let Some(source) = to_load {
            let (manifest, levels) = load(files, source).unwrap_or_else(|error| {
                context.reply(Reply::Failed(error));
                Default::default()
            });
            context.reply(Reply::Loaded(manifest, levels));
        }
    }
}

fn load(files: &dyn FileSystem, source: CampaignSource) -> Result<(Manifest, Vec<ReadLevel>), FileError> {
    let read = |file: PathBuf| {
        (files.real_path(&file), read_level(files, &file).map(|it| it.0).map_err(|it| it.cause))
    };
    Ok(match source {
        CampaignSource::Pack(file) => {
            let manifest = packs::read_manifest(files, &file)?;
            let levels = packs::level_files(files, &manifest).into_iter().map(read).collect();
            (manifest, levels)
        }
        CampaignSource::Game(game, checkout) => {
            let title = stalls::find(&game).map_or(game.as_str(), |stall| stall.title).to_owned();
            let built_in = |level: BuiltIn| {
                (level.id.into(), levels::read(files, level.id.as_ref()).map_err(|it| it.cause))
            };
            let levels = match checkout {
                Some(checkout) => checkout.list(files, &game).into_iter().map(read).collect(),
                None => BuiltIn::of_game(&game).map(built_in).collect(),
            };
            (Manifest { title, ..Manifest::default() }, levels)
        }
    })
}

fn rename(files: &dyn FileSystem, from: &Path, to: &Path) -> Result<(), FileError> {
    if files.exists(to) {
        return Err(FileError::new(from, format!("was not moved, since {} is in the way", to.display())));
    }
    files.rename(from, to).map_err(|error| FileError::new(from, format!("cannot be moved: {error}")))
}

fn edit(files: &dyn FileSystem, file: &Path, expected: &Level, edits: Vec<Edit>) -> Result<(), FileError> {
    let (mut level, mut document) = read_level(files, file)?;
    if level != *expected {
        return Err(FileError::new(file, "was not changed, since it has changed on disk; try again"));
    }
    edits.into_iter().for_each(|edit| drop(edit.apply(&mut level)));
    document.save_as(files, file, &level)
}

/// The level takes its author from the pack, and its backdrop from the last level there.
fn add_new(files: &dyn FileSystem, pack: &Path, game: &str) -> Result<PathBuf, FileError> {
    let mut manifest = packs::read_manifest(files, pack)?;
    let others = packs::level_files(files, &manifest);
    pack::check_count(others.len() + 1).map_err(|cause| FileError::new(pack, cause))?;
    let level = Level {
        author: manifest.author.clone(),
        backdrop: others.last().and_then(|last| levels::read(files, last).ok()?.backdrop),
        ..new_level(game, &format!("Level {}", others.len() + 1))?
    };
    let file = library::new_file(files, game);
    Document::default().save_as(files, &file, &level)?;
    manifest.levels.push(library::name_of(&file));
    packs::write_manifest(files, pack, &manifest).map(|()| file)
}
