//! Takes in one file or pasted text: levels and packs join My levels, an archive is merged, a run is read, and a
//! file of another program is previewed.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use fairground_import::{
    Imported, Reading, Refusal, Report, challenge, legend::Meanings, pack, share, source,
};
use fairground_platform::{FileSystem, Job, JobContext, JobServer};
use fairground_rules::{Level, level::PictureName, registry, text::quote};
use fairground_storage::{
    files::ImportFiles,
    fingerprint, imports, levels,
    library::{self, Folder},
    packs,
};
use serde::{Deserialize, Serialize};

use super::preview::{self, Answer, Preview, Request};
use crate::{
    archive::{self, Merged},
    links::{self, LinkedLevel},
    progress::ReplayMessage,
};

#[derive(Serialize, Deserialize)]
pub(super) enum Source {
    File(PathBuf),
    Pasted(String),
    /// A link's level, which the player wants to keep.
    Linked(Box<Level>),
    /// A file whose preview is open, with new meanings.
    Preview(Request),
    /// One whose preview has been closed, with the pictures that were stored for that.
    Previewed(Request, Answer, Vec<PictureName>),
}

impl Source {
    /// As a sentence begins with it.
    pub fn name(&self) -> String {
        match self {
            Self::File(file)
            | Self::Preview(Request { file, .. })
            | Self::Previewed(Request { file, .. }, ..) => quote(&imports::file_name(file)),
            Self::Pasted(_) => "What was pasted".to_owned(),
            Self::Linked(level) => quote(&level.name),
        }
    }
}

/// A level that is now among My levels.
#[derive(Serialize, Deserialize)]
pub(crate) struct ImportedLevel {
    pub file: PathBuf,
    pub name: String,
    /// Its game's id.
    pub game: String,
    pub report: Report,
    /// Whether it was there before, and has been given a map's new cells.
    pub is_update: bool,
}

/// What has come in, if it is not a new level with a report.
#[derive(Serialize, Deserialize)]
pub(crate) enum Arrival {
    Replay(ReplayMessage),
    Link(LinkedLevel),
    Archive(Box<Merged>),
    /// One of the player's packs, with what to tell of it.
    Pack(PathBuf, Vec<String>),
    /// What to tell of several levels that came at once.
    Levels(String),
    /// Only a sentence for the player.
    Notice(String),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Level(ImportedLevel),
    Preview(Box<Preview>),
    Other(Arrival),
    Cancelled,
}

#[derive(Default)]
pub(super) struct ImportJob;

pub(crate) const SERVER: JobServer = JobServer::of::<ImportJob>();

impl Job for ImportJob {
    const NAME: &'static str = "import";
    type Request = Source;
    type Reply = Result<Reply, String>;

    fn run(&mut self, sources: Vec<Source>, context: &JobContext<Self::Reply>) {
        let (files, keep_going) = (context.files(), || !context.is_cancelled());
        for source in &sources {
            let reply = match source {
                Source::File(file) if packs::is_pack(files, file) => add_pack(files, file),
                Source::File(file) => match merge_if_archive(files, file) {
                    Ok(None) => import_file(files, file, keep_going),
                    Ok(Some(merged)) => Ok(Reply::Other(Arrival::Archive(Box::new(merged)))),
                    Err(cause) => Ok(Reply::Other(Arrival::Notice(format!(
                        "{} was not merged: {cause}.",
                        source.name()
                    )))),
                },
                Source::Pasted(text) => add_if_several(files, text)
                    .or_else(|| open_if_link(text, keep_going))
                    .unwrap_or_else(|| add_to_library(files, fairground_import::pasted(text)?)),
                Source::Linked(level) => keep(files, level),
                Source::Preview(request) => {
                    preview::read(files, request).and_then(|reading| show(files, &request.file, reading))
                }
                Source::Previewed(request, answer, spare) => preview::close(files, request, answer, spare)
                    .map(|level| level.map_or(Reply::Cancelled, Reply::Level)),
            };
            context.reply(reply.map_err(|refusal| refusal.to_string()));
        }
    }
}

/// Nothing for any other file. A workbook is a zip archive too, and has refusals of its own.
fn merge_if_archive(files: &dyn FileSystem, file: &Path) -> Result<Option<Merged>, Refusal> {
    use fairground_import::archive::{MOST_BYTES, check_limits, is_zip};

    let Some(size) = files.metadata(file).ok().filter(|it| it.is_file).map(|it| it.size) else {
        return Ok(None);
    };
    if has_extension(file, "xlsx") || !files.read(file, 4).is_ok_and(|start| is_zip(&start)) {
        return Ok(None);
    }
    check_limits(size, 0)?;
    let bytes = files.read(file, MOST_BYTES).map_err(|error| format!("it cannot be read: {error}"))?;
    match archive::merge(files, &bytes)? {
        None if has_extension(file, "zip") => Err("it holds none of a player's files".into()),
        merged => Ok(merged),
    }
}

fn import_file(files: &dyn FileSystem, file: &Path, keep_going: impl Fn() -> bool) -> Result<Reply, Refusal> {
    let reader = ImportFiles(files);
    let bytes = source::read_ordinary(&reader, file)?;
    if has_extension(file, "replay") {
        let replay = registry::parse_replay(&source::decode(&bytes)?).map_err(|error| error.to_string())?;
        return Ok(Reply::Other(Arrival::Replay(ReplayMessage(replay))));
    }
    // A level, a map or a sheet may well quote a link.
    let is_message = has_extension(file, "txt") || has_extension(file, "eml") || file.extension().is_none();
    let message = is_message.then(|| String::from_utf8_lossy(&bytes));
    let link =
        message.and_then(|text| add_if_several(files, &text).or_else(|| open_if_link(&text, keep_going)));
    link.unwrap_or_else(|| match imports::read(files, file, &bytes, &Meanings::default()) {
        Reading { legend: None, outcome } => add_to_library(files, outcome?),
        reading => show(files, file, reading),
    })
}

fn show(files: &dyn FileSystem, file: &Path, reading: Reading) -> Result<Reply, Refusal> {
    Preview::of(files, file, reading).map(|preview| Reply::Preview(Box::new(preview)))
}

fn add_pack(files: &dyn FileSystem, file: &Path) -> Result<Reply, Refusal> {
    let (pack, report) = packs::read_file(files, file).map_err(|error| error.cause)?;
    let (file, is_new) = packs::add(files, &pack).map_err(|error| format!("My levels {}", error.cause))?;
    let when = if is_new { "now" } else { "already" };
    let mut notices = vec![format!("{} is {when} in My levels.", quote(&pack.manifest.title))];
    notices.extend(crate::packs::notices(&report));
    Ok(Reply::Other(Arrival::Pack(file, notices)))
}

/// For a text with several share codes. A level that is there already is not added again.
fn add_if_several(files: &dyn FileSystem, text: &str) -> Option<Result<Reply, Refusal>> {
    source::check_size(text.len()).ok()?;
    let mut codes = share::several(text)?;
    let key = |level: &Level| fingerprint(&level.to_string());
    let kept = library::list(files, Folder::Levels, None).into_iter();
    let mut known = BTreeSet::from_iter(kept.filter_map(|file| Some(key(&levels::read(files, &file).ok()?))));
    let (mut added, mut repeated, mut causes): (usize, usize, Vec<String>) = Default::default();
    for imported in codes.by_ref().take(pack::MOST_LEVELS) {
        let is_new = imported.and_then(|Imported { level, text, .. }| match known.insert(key(&level)) {
            true => write_new(files, &level, &text).map(|_| true),
            false => Ok(false),
        });
        match is_new {
            Ok(true) => added += 1,
            Ok(false) => repeated += 1,
            Err(cause) => causes.push(cause.to_string()),
        }
    }
    let mut notice = format!("Levels added to My levels: {added}.");
    if repeated > 0 {
        notice += &format!(" There already: {repeated}.");
    }
    if let Some(cause) = causes.first().and_then(|cause| cause.lines().next()) {
        notice += &format!(" Left out: {}, as {cause}.", causes.len());
    }
    if codes.next().is_some() {
        notice += &format!(" Only the first {} codes were read.", pack::MOST_LEVELS);
    }
    Some(Ok(Reply::Other(Arrival::Levels(notice))))
}

/// For a challenge, or a link to a built-in level. Neither is a new level.
fn open_if_link(text: &str, keep_going: impl Fn() -> bool) -> Option<Result<Reply, Refusal>> {
    let address = text.trim().strip_prefix("http").and_then(|link| link.split_once('#')).map(|(_, id)| id);
    let fragment = address.filter(|id| !share::is_in(id) && links::built_in(id).is_some());
    let fragment = fragment.or_else(|| challenge::is_in(text).then_some(text))?;
    Some(links::open(fragment, keep_going).map(|linked| Reply::Other(Arrival::Link(linked))))
}

fn add_to_library(
    files: &dyn FileSystem,
    Imported { level, text, report, .. }: Imported,
) -> Result<Reply, Refusal> {
    let file = write_new(files, &level, &text)?;
    Ok(Reply::Level(ImportedLevel { file, name: level.name, game: level.game, report, is_update: false }))
}

fn keep(files: &dyn FileSystem, level: &Level) -> Result<Reply, Refusal> {
    let kept = library::list(files, Folder::Levels, Some(&level.game));
    let is_there = kept.iter().any(|file| levels::read(files, file).is_ok_and(|kept| kept == *level));
    if !is_there {
        write_new(files, level, &level.to_string())?;
    }
    let when = if is_there { "already" } else { "now" };
    Ok(Reply::Other(Arrival::Notice(format!("{} is {when} in My levels.", quote(&level.name)))))
}

pub(super) fn write_new(files: &dyn FileSystem, level: &Level, text: &str) -> Result<PathBuf, Refusal> {
    let file = library::new_file(files, &level.game);
    library::write(files, &file, text).map_err(|error| format!("My levels {}", error.cause))?;
    Ok(file)
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
