//! The designer's picture files. Each is stored again whenever it is saved again, and levels then follow it.
//!
//! A level names a picture by its hash, so each version has a name of its own.

use std::{
    collections::BTreeMap,
    mem,
    path::{Path, PathBuf},
    rc::Rc,
    time::Duration,
};

use fairground_import::picture::{self, PictureUse};
use fairground_platform::{Clock, FileSystem, Job, JobContext, Platform, Worker};
use fairground_rules::{
    Level,
    edit::{Edit, Splice},
    level::{Backdrop, PictureName, Piece, Question},
    text,
};
use fairground_storage::{
    files::{self, FileError},
    library,
    pictures::{self, Replacements},
};
use serde::{Deserialize, Serialize};

/// In the player's folder.
const LIST_FILE: &str = "editor/pictures.ron";
const CHECK_INTERVAL: Duration = Duration::from_millis(200);
/// A level that shows a version older than so many is left as it is.
const MOST_VERSIONS: usize = 200;

/// A picture file that is watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkedPicture {
    /// Where the paint program saves it.
    pub file: PathBuf,
    /// The oldest first.
    #[serde(default)]
    versions: Vec<PictureName>,
}

impl LinkedPicture {
    /// Its latest version.
    pub fn name(&self) -> Option<&PictureName> {
        self.versions.last()
    }
}

/// The list of them, which a job keeps up to date.
pub struct LinkedPictures {
    worker: Worker<WatchJob>,
    links: Vec<LinkedPicture>,
    replacements: Replacements,
    revision: u64,
    clock: Rc<dyn Clock>,
    last_check: Duration,
    /// A sentence for the status line, until it is taken.
    pub notice: Option<String>,
}

impl LinkedPictures {
    /// In the player's folder: the [`Replacements`], for a running Play to follow.
    pub const REPLACEMENTS_FILE: &str = "editor/replaced-pictures.txt";

    /// Starts to read the list.
    pub fn new(platform: &Platform) -> Self {
        Self {
            worker: Worker::start(platform, Request::Check),
            links: Vec::new(),
            replacements: Replacements::default(),
            revision: 0,
            clock: Rc::clone(&platform.clock),
            last_check: platform.clock.now(),
            notice: None,
        }
    }

    /// In the order in which they were added.
    pub fn links(&self) -> &[LinkedPicture] {
        &self.links
    }

    /// Stores a picture, and watches its file from now on.
    pub fn add(&mut self, file: PathBuf) {
        self.worker.send(Request::Add(file));
    }

    /// Stops watching a file. Levels keep its picture.
    pub fn remove(&mut self, file: PathBuf) {
        self.worker.send(Request::Remove(file));
    }

    /// Whether it needs polling.
    pub fn is_watching(&self) -> bool {
        !self.links.is_empty() || !self.worker.is_current()
    }

    /// Has the files looked at now and then, and says whether a picture has a new version.
    pub fn poll(&mut self) -> bool {
        let mut has_news = false;
        while let Some(reply) = self.worker.poll() {
            let Ok(Some(Reply { links, notice })) = reply else { continue };
            let before = mem::replace(&mut self.replacements, replacements(&links));
            has_news |= before != self.replacements;
            (self.links, self.notice) = (links, notice.or(self.notice.take()));
        }
        if !self.links.is_empty()
            && self.worker.is_current()
            && self.clock.since(self.last_check) >= CHECK_INTERVAL
        {
            self.last_check = self.clock.now();
            self.worker.send(Request::Check);
        }
        self.revision += u64::from(has_news);
        has_news
    }

    /// Rises whenever a picture has a new version.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether a level shows an older version of any of them.
    pub fn is_outdated(&self, level: &Level) -> bool {
        level.pictures().any(|name| self.replacements.0.contains_key(name))
    }

    /// The edits that give a level the latest version of each.
    pub fn updates(&self, level: &Level) -> Vec<Edit> {
        let newer = |name: Option<&PictureName>| self.replacements.0.get(name?).cloned();
        let backdrop = level.backdrop.iter().filter_map(|backdrop| {
            Some(Edit::Backdrop(Some(Backdrop {
                picture: newer(Some(&backdrop.picture))?,
                ..backdrop.clone()
            })))
        });
        let pieces = level.pieces.iter().enumerate().filter_map(|(index, piece)| {
            let picture = Some(newer(piece.picture.as_ref())?);
            Some(Edit::Pieces(Splice::replace(index, Piece { picture, ..piece.clone() })))
        });
        let questions = level.questions.iter().enumerate().filter_map(|(index, question)| {
            let picture = Some(newer(question.picture.as_ref())?);
            Some(Edit::Questions(Splice::replace(index, Question { picture, ..question.clone() })))
        });
        backdrop.chain(pieces).chain(questions).collect()
    }
}

/// A version that is still the latest of some file, such as a copy, is not replaced.
fn replacements(links: &[LinkedPicture]) -> Replacements {
    let pairs = links.iter().flat_map(|link| link.versions.iter().zip(link.name().into_iter().cycle()));
    let outdated = pairs.filter(|(old, _)| links.iter().all(|link| link.name() != Some(old)));
    Replacements(outdated.map(|(old, new)| (old.clone(), new.clone())).collect())
}

#[derive(Serialize, Deserialize)]
enum Request {
    Check,
    Add(PathBuf),
    Remove(PathBuf),
}

#[derive(Serialize, Deserialize)]
struct Reply {
    links: Vec<LinkedPicture>,
    notice: Option<String>,
}

#[derive(Default)]
struct WatchJob {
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
