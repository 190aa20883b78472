//! All the levels of a pack or of a built-in game: their order, changes to many at once, and a review of each.
//!
//! A change is shown at once and written at once. The job then reads everything again, so the table ends as the files are.

mod change;
mod command;
mod export;
mod job;
mod reviews;

use std::{
    collections::BTreeSet,
    mem,
    path::{Path, PathBuf},
};

use fairground_app::jobs::ProofResult;
use fairground_import::pack::Manifest;
use fairground_platform::{Panicked, Platform, Worker};
use fairground_rules::{
    Level,
    edit::{Draft, Edit},
    registry,
};
use fairground_storage::{BuiltIn, library};

pub use command::{CampaignCommand, CampaignEvent};
pub use export::ExportFormat;

use crate::files::{CampaignSource, Openable};
use change::Change;
use export::Export;
use job::{CampaignJob, Reply, Request};
use reviews::Reviews;

/// One level of a campaign.
pub struct Row {
    /// Its file, or its id if it is in the program alone.
    pub file: PathBuf,
    /// The level, or why it cannot be read.
    pub draft: Result<Draft, String>,
    /// Nothing until it has been reviewed as it now is.
    pub review: Option<Reviewed>,
    /// Whether a change to many levels takes it in.
    pub is_selected: bool,
}

/// A level's verdict and review. One that cannot be played has none.
pub struct Reviewed(pub Option<ProofResult>);

/// A campaign in a tab.
pub struct Campaign {
    /// Where its levels are.
    pub source: CampaignSource,
    /// Of a pack. A game's has only a title.
    pub manifest: Manifest,
    /// In the order of play.
    pub rows: Vec<Row>,
    /// Until they are taken.
    pub events: Vec<CampaignEvent>,
    /// The files that were open in tabs when the levels were last read.
    open_files: BTreeSet<PathBuf>,
    worker: Worker<CampaignJob>,
    is_loading: bool,
    reviews: Reviews,
    export: Export,
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl Campaign {
    /// Starts to read its levels.
    pub fn new(platform: &Platform, source: CampaignSource) -> Self {
        Self {
            manifest: Manifest::default(),
            rows: Vec::new(),
            events: Vec::new(),
            open_files: BTreeSet::new(),
            worker: Worker::start(platform, Request::Load(source.clone())),
            is_loading: true,
            reviews: Reviews::new(platform),
            export: Export::new(platform),
            done: Vec::new(),
            undone: Vec::new(),
            source,
        }
    }

    /// Whether it is a pack, and no built-in game.
    pub fn is_pack(&self) -> bool {
        matches!(self.source, CampaignSource::Pack(_))
    }

    /// Whether the files have been asked for, and have not come.
    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    /// Whether a job has more to say.
    pub fn is_busy(&self) -> bool {
        self.is_loading || self.export.is_busy() || self.reviews.is_busy()
    }

    /// The selected levels that could be read.
    pub fn selected_levels(&self) -> impl Iterator<Item = (&Path, &Level)> {
        self.levels_where(|row| row.is_selected)
    }

    /// All the levels that could be read.
    pub fn levels(&self) -> impl Iterator<Item = (&Path, &Level)> {
        self.levels_where(|_| true)
    }

    /// What opens a row's level.
    pub fn openable(&self, row: usize) -> Option<Openable> {
        let file = &self.rows.get(row)?.file;
        let built_in = file.to_str().and_then(BuiltIn::find);
        Some(
            built_in
                .map_or_else(|| Openable::File(file.clone()), |level| Openable::BuiltIn(level.id.to_owned())),
        )
    }

    /// Reads the levels again, since they may have been edited meanwhile.
    pub fn reload(&mut self) {
        self.worker.send(Request::Load(self.source.clone()));
        self.is_loading = true;
    }

    /// Takes the jobs' replies. A level that is open in a tab is shown as it stands there. The reviews go on
    /// only while the table is in view.
    pub fn update<'a>(&mut self, open_level: impl Fn(&Path) -> Option<&'a Level>, is_in_view: bool) {
        while let Some(reply) = self.worker.poll() {
            match reply {
                Ok(Reply::Loaded(manifest, levels)) if self.worker.is_current() => {
                    (self.manifest, self.is_loading) = (manifest, false);
                    self.take_levels(levels, &open_level);
                    self.events.push(CampaignEvent::Loaded);
                }
                Ok(Reply::Loaded(..)) => {}
                Ok(Reply::Created(file)) => self.events.push(CampaignEvent::Open(Openable::File(file))),
                Ok(Reply::Renamed(from, to)) => self.events.push(CampaignEvent::Renamed(from, to)),
                Ok(Reply::Failed(error)) => self.notify(error.to_string()),
                Err(Panicked) => {
                    self.is_loading = false;
                    self.notify("An internal error stopped the table from being read.");
                }
            }
        }
        if is_in_view {
            self.reviews.update(&mut self.rows)
        } else {
            self.reviews.cancel()
        }
        self.events.extend(self.export.poll().map(CampaignEvent::Notice));
    }

    /// The rows that a change to one row goes to: all the selected ones, if it is among them. With no row, the selected
    /// ones or else all.
    pub fn rows_with(&self, row: Option<usize>) -> Vec<usize> {
        let selected = Vec::from_iter((0..self.rows.len()).filter(|&row| self.rows[row].is_selected));
        match row {
            Some(row) if !selected.contains(&row) => vec![row],
            None if selected.is_empty() => (0..self.rows.len()).collect(),
            _ => selected,
        }
    }

    /// Carries out a command.
    pub fn execute(&mut self, command: CampaignCommand) {
        let first = self.rows.iter().position(|row| row.is_selected);
        match command {
            CampaignCommand::Select(chosen) => self.select(|index, _| index == chosen),
            CampaignCommand::Toggle(chosen) => self.select(|index, was| was != (index == chosen)),
            CampaignCommand::SelectTo(end) => {
                let start = first.unwrap_or(end);
                self.select(|index, _| (start.min(end)..=start.max(end)).contains(&index));
            }
            CampaignCommand::SelectAll(is_selected) => self.select(|_, _| is_selected),
            CampaignCommand::Export(format) => {
                let started = self.export.start(format, &self.manifest, &self.rows);
                self.notify(started.map_or_else(|notice| notice, |()| "Exporting.".to_owned()));
            }
            _ if matches!(self.source, CampaignSource::Game(_, None)) => {
                self.notify("The built-in levels can be changed only in a checkout of the project.")
            }
            CampaignCommand::Move(from, to) if from != to && from.max(to) < self.rows.len() => {
                let mut order: Vec<usize> = (0..self.rows.len()).filter(|&index| index != from).collect();
                order.insert(to, from);
                self.change(Change::Order(order));
            }
            CampaignCommand::Edit(rows, edit) => {
                let files = BTreeSet::from_iter(
                    rows.iter().filter_map(|&row| self.rows.get(row)).map(|row| row.file.clone()),
                );
                let edits = Vec::from_iter(files.into_iter().map(|file| (file, edit.clone())));
                self.notify(format!("Changed {}.", count_of_levels(edits.len())));
                self.change(Change::Edits(edits));
            }
            CampaignCommand::Undo => self.undo(),
            CampaignCommand::Redo => self.redo(),
            command => self.execute_on_pack(command),
        }
    }

    /// Makes the edits that `edits_for` gives for each level, outside the history.
    pub fn edit_all(&mut self, edits_for: impl Fn(&Level) -> Vec<Edit>) {
        for row in 0..self.rows.len() {
            let edits =
                self.rows[row].draft.as_ref().map(|draft| edits_for(draft.level())).unwrap_or_default();
            self.edit_row(row, edits);
        }
        self.reload();
    }

    fn execute_on_pack(&mut self, command: CampaignCommand) {
        let CampaignSource::Pack(file) = &self.source else { return };
        let mut manifest = self.manifest.clone();
        match command {
            CampaignCommand::SetManifest(new) => manifest = Manifest { levels: manifest.levels, ..new },
            CampaignCommand::Add(level) => manifest.levels.push(library::name_of(&level)),
            CampaignCommand::RemoveSelected if !self.is_loading => {
                manifest.levels = self
                    .rows
                    .iter()
                    .filter(|row| !row.is_selected)
                    .map(|row| library::name_of(&row.file))
                    .collect();
            }
            CampaignCommand::AddNew(game) => {
                self.worker.send(Request::AddNew { pack: file.clone(), game: game.to_owned() });
                self.done.push(Change::Manifest(manifest));
                self.undone.clear();
                return self.reload();
            }
            _ => {}
        }
        if manifest != self.manifest {
            self.change(Change::Manifest(manifest));
        }
    }

    /// A level that has not changed keeps its review.
    fn take_levels<'a>(
        &mut self,
        levels: Vec<job::ReadLevel>,
        open_level: impl Fn(&Path) -> Option<&'a Level>,
    ) {
        let mut old = mem::take(&mut self.rows);
        self.open_files.clear();
        for (file, level) in levels {
            let open = open_level(&file);
            self.open_files.extend(open.map(|_| file.clone()));
            let level = open.map_or(level, |level| Ok(level.clone()));
            let before = old.iter().position(|row| row.file == file).map(|index| old.swap_remove(index));
            let is_selected = before.as_ref().is_some_and(|row| row.is_selected);
            let is_same =
                |row: &Row| row.draft.as_ref().is_ok_and(|draft| Ok(draft.level()) == level.as_ref());
            self.rows.push(before.filter(is_same).unwrap_or_else(|| {
                self.reviews.cancel();
                let draft =
                    level.and_then(|level| registry::draft(level).map_err(|problems| problems.first_cause()));
                Row { file, draft, review: None, is_selected }
            }));
        }
    }

    fn select(&mut self, is_selected: impl Fn(usize, bool) -> bool) {
        self.rows
            .iter_mut()
            .enumerate()
            .for_each(|(index, row)| row.is_selected = is_selected(index, row.is_selected));
    }

    fn levels_where(&self, counts: fn(&Row) -> bool) -> impl Iterator<Item = (&Path, &Level)> {
        let rows = self.rows.iter().filter(move |row| counts(row));
        rows.filter_map(|row| Some((row.file.as_path(), row.draft.as_ref().ok()?.level())))
    }

    fn notify(&mut self, notice: impl Into<String>) {
        self.events.push(CampaignEvent::Notice(notice.into()));
    }
}

/// Such as "1 level" or "3 levels".
pub fn count_of_levels(count: usize) -> String {
    format!("{count} level{}", if count == 1 { "" } else { "s" })
}
