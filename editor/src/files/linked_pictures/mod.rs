//! The designer's picture files. Each is stored again whenever it is saved again, and levels then follow it.
//!
//! A level names a picture by its hash, so each version has a name of its own.

mod watch_job;

use std::{mem, path::PathBuf, rc::Rc, time::Duration};

use fairground_platform::{Clock, Platform, Worker};
use fairground_rules::{
    Level,
    edit::{Edit, Splice},
    level::{Backdrop, PictureName, Piece, Question},
};
use fairground_storage::pictures::Replacements;
use serde::{Deserialize, Serialize};

use watch_job::{Reply, Request, WatchJob};

const CHECK_INTERVAL: Duration = Duration::from_millis(200);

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
