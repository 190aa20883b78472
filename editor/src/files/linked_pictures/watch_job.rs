//! Looks at the designer's picture files, stores those that have changed, and keeps their list on disk.

use std::{
    collections::BTreeMap,
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use fairground_import::picture::{self, PictureUse};
use fairground_platform::{FileSystem, Job, JobContext};
use fairground_rules::{level::PictureName, text};
use fairground_storage::{
    files::{self, FileError},
    library, pictures,
};
use serde::{Deserialize, Serialize};

use super::{LinkedPicture, LinkedPictures, replacements};

/// In the player's folder.
const LIST_FILE: &str = "editor/pictures.ron";
/// A level that shows a version older than so many is left as it is.
const MOST_VERSIONS: usize = 200;

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Check,
    Add(PathBuf),
    Remove(PathBuf),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    pub links: Vec<LinkedPicture>,
    pub notice: Option<String>,
}

#[derive(Default)]
pub(super) struct WatchJob {
    links: Vec<LinkedPicture>,
    /// The time and the size that each file had when it was last read.
    seen: BTreeMap<PathBuf, (Duration, u64)>,
    has_replied: bool,
}

impl Job for WatchJob {
    const NAME: &'static str = "fyrox-editor-pictures";
    type Request = Request;
    /// Nothing if nothing has changed.
    type Reply = Option<Reply>;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Self::Reply>) {
        let (files, before) = (context.files(), mem::take(&mut self.links));
        // Read each time, since another editor may have changed it.
        let list = files::read_text(files, &files.home().join(LIST_FILE));
        self.links = list.ok().and_then(|list| text::parse(&list).ok()).unwrap_or_else(|| before.clone());
        let listed = self.links.clone();
        for request in requests {
            match request {
                Request::Check => {}
                Request::Add(file) => {
                    let file = files.real_path(&file);
                    self.seen.remove(&file);
                    if self.links.iter().all(|link| link.file != file) {
                        self.links.push(LinkedPicture { file, versions: Vec::new() });
                    }
                }
                Request::Remove(file) => self.links.retain(|link| link.file != file),
            }
        }
        let mut notice = self.store_changed(files);
        self.links.retain(|link| link.name().is_some());
        if self.links != listed {
            notice = self.write(files).err().map(|error| error.to_string()).or(notice);
        }
        let has_news = !mem::replace(&mut self.has_replied, true) || self.links != before || notice.is_some();
        context.reply(has_news.then(|| Reply { links: self.links.clone(), notice }));
    }
}

impl WatchJob {
    /// A file that is caught half written is refused, and tried again when it has grown.
    fn store_changed(&mut self, files: &dyn FileSystem) -> Option<String> {
        let mut notice: Option<String> = None;
        for link in &mut self.links {
            let state = files.metadata(&link.file).map(|file| (file.modified, file.size)).ok();
            let has_changed =
                state.is_some_and(|state| self.seen.insert(link.file.clone(), state) != Some(state));
            if !has_changed && link.name().is_some() {
                continue;
            }
            match store(files, &link.file) {
                Ok(name) if link.name() == Some(&name) => {}
                Ok(name) => {
                    let verb = if link.name().is_some() { "Updated" } else { "Added" };
                    notice = Some(format!("{verb} {}.", link.file.file_name().unwrap_or_default().display()));
                    link.versions.retain(|old| *old != name);
                    link.versions.push(name);
                    link.versions.drain(..link.versions.len().saturating_sub(MOST_VERSIONS));
                }
                Err(error) => notice = Some(error.to_string()),
            }
        }
        notice
    }

    fn write(&self, files: &dyn FileSystem) -> Result<(), FileError> {
        let (list, replaced) =
            (files.home().join(LIST_FILE), files.home().join(LinkedPictures::REPLACEMENTS_FILE));
        library::write(
            files,
            &list,
            &text::one_line(&self.links).map_err(|error| FileError::new(&list, error))?,
        )?;
        library::write(files, &replaced, &replacements(&self.links).to_string())
    }
}

/// At a backdrop's size, which is the largest that any use needs.
fn store(files: &dyn FileSystem, file: &Path) -> Result<PictureName, FileError> {
    let picture = picture::import(&files::read_bytes(files, file)?, PictureUse::Backdrop)
        .map_err(|cause| FileError::new(file, cause))?;
    pictures::write(files, &picture).map(|()| picture.name)
}
