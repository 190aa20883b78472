//! The lists of what can be opened: a game's built-in levels, My levels, and packs.

use std::path::{Path, PathBuf};

use fairground_platform::{FileSystem, Job, JobContext, Platform, Worker};
use fairground_rules::{games::luxor, level::Declaration};
use fairground_storage::{
    BuiltIn, levels,
    library::{self, Folder},
    packs,
};
use serde::{Deserialize, Serialize};

use super::{CampaignSource, Checkout, Openable};

/// One of the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Section {
    /// A game's own levels.
    BuiltIn,
    /// The designer's levels of a game.
    MyLevels,
    /// The designer's packs.
    Packs,
}

/// The list on show, which a job reads.
pub struct Catalog {
    /// Whose levels are listed.
    pub game: &'static Declaration,
    /// Which list.
    pub section: Section,
    /// The one that the editor was started in.
    pub checkout: Option<Checkout>,
    entries: Vec<(String, Openable)>,
    worker: Worker<CatalogJob>,
}

impl Catalog {
    /// Empty until it is refreshed.
    pub fn new(platform: &Platform, checkout: Option<Checkout>) -> Self {
        let section = if checkout.is_some() { Section::BuiltIn } else { Section::MyLevels };
        Self {
            game: &luxor::DECLARATION,
            section,
            checkout,
            entries: Vec::new(),
            worker: Worker::spawn(platform),
        }
    }

    /// Changes to another list, or reads the same again.
    pub fn show(&mut self, game: &'static Declaration, section: Section) {
        if (game.id, section) != (self.game.id, self.section) {
            self.entries.clear();
        }
        (self.game, self.section) = (game, section);
        self.worker.send((game.id.to_owned(), section, self.checkout.clone()));
    }

    /// Reads the list again.
    pub fn refresh(&mut self) {
        self.show(self.game, self.section);
    }

    /// Takes the job's reply.
    pub fn poll(&mut self) {
        if let Some(reply) = self.worker.poll_latest().filter(|_| self.worker.is_current()) {
            self.entries = reply.unwrap_or_default();
        }
    }

    /// Whether a reply is still to come.
    pub fn is_loading(&self) -> bool {
        !self.worker.is_current()
    }

    /// Each with its name.
    pub fn entries(&self) -> &[(String, Openable)] {
        &self.entries
    }

    /// What New makes for this list.
    pub fn new_entry(&self) -> Openable {
        match self.section {
            Section::BuiltIn => Openable::NewLevel(self.game.id.to_owned(), self.checkout.clone()),
            Section::MyLevels => Openable::NewLevel(self.game.id.to_owned(), None),
            Section::Packs => Openable::NewPack,
        }
    }
}

#[derive(Default)]
struct CatalogJob;

impl Job for CatalogJob {
    const NAME: &'static str = "fyrox-editor-catalog";
    type Request = (String, Section, Option<Checkout>);
    type Reply = Vec<(String, Openable)>;

    fn run(&mut self, mut requests: Vec<Self::Request>, context: &JobContext<Self::Reply>) {
        let (Some((game, section, checkout)), files) = (requests.pop(), context.files()) else { return };
        let of_file = |file: PathBuf| (level_name(files, &file), Openable::File(files.real_path(&file)));
        context.reply(match (section, checkout) {
            (Section::BuiltIn, Some(checkout)) => {
                checkout.list(files, &game).into_iter().map(of_file).collect()
            }
            (Section::BuiltIn, None) => BuiltIn::of_game(&game)
                .map(|level| (level_name(files, level.id.as_ref()), Openable::BuiltIn(level.id.to_owned())))
                .collect(),
            (Section::MyLevels, _) => {
                let own = library::in_kept_order(files, library::list(files, Folder::Levels, Some(&game)));
                own.into_iter().map(of_file).collect()
            }
            (Section::Packs, _) => {
                let of_pack = |file: PathBuf| {
                    let title =
                        packs::read_manifest(files, &file).map_or_else(|_| file_name(&file), |it| it.title);
                    (title, Openable::Campaign(CampaignSource::Pack(file)))
                };
                library::in_kept_order(files, packs::list(files)).into_iter().map(of_pack).collect()
            }
        });
    }
}

/// One that cannot be read is listed by its file, and says why when it is opened.
fn level_name(files: &dyn FileSystem, file: &Path) -> String {
    levels::read(files, file).map_or_else(|_| file_name(file), |level| level.name)
}

fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}
