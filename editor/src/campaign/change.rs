//! The steps of a campaign's history. Each is written as it is made, and gives its own reverse.

use std::{mem, path::PathBuf};

use fairground_import::pack::Manifest;
use fairground_rules::edit::Edit;
use fairground_storage::library;

use super::{Campaign, CampaignEvent, Row, job::Request};
use crate::files::{CampaignSource, Checkout};

pub(super) enum Change {
    /// For each place, the index of the row that is to take it.
    Order(Vec<usize>),
    Manifest(Manifest),
    Edits(Vec<(PathBuf, Edit)>),
}

impl Campaign {
    pub(super) fn undo(&mut self) {
        let reverse = self.done.pop().map(|change| self.apply(change));
        self.undone.extend(reverse);
    }

    pub(super) fn redo(&mut self) {
        let reverse = self.undone.pop().map(|change| self.apply(change));
        self.done.extend(reverse);
    }

    pub(super) fn change(&mut self, change: Change) {
        let reverse = self.apply(change);
        self.done.push(reverse);
        self.undone.clear();
    }

    /// Gives the change that takes it back.
    fn apply(&mut self, change: Change) -> Change {
        let reverse = match change {
            Change::Order(order) => Change::Order(self.reorder(order)),
            Change::Manifest(manifest) => Change::Manifest(self.write_manifest(manifest)),
            Change::Edits(edits) => {
                Change::Edits(edits.into_iter().filter_map(|it| self.edit_level(it)).collect())
            }
        };
        self.reload();
        reverse
    }

    fn write_manifest(&mut self, manifest: Manifest) -> Manifest {
        if let CampaignSource::Pack(file) = &self.source {
            self.worker.send(Request::WriteManifest(file.clone(), manifest.clone()));
        }
        mem::replace(&mut self.manifest, manifest)
    }

    /// A pack's manifest lists its levels. A game's files are in the order of their numbers, so they trade those.
    fn reorder(&mut self, order: Vec<usize>) -> Vec<usize> {
        if order.len() != self.rows.len() {
            self.notify("The order was not changed back, since levels have come or gone meanwhile.");
            return Vec::from_iter(0..self.rows.len());
        }
        let places: Vec<PathBuf> = self.rows.iter().map(|row| row.file.clone()).collect();
        let mut rows: Vec<Option<Row>> = self.rows.drain(..).map(Some).collect();
        self.rows = order.iter().filter_map(|&index| rows[index].take()).collect();
        if self.is_pack() {
            let levels = self.rows.iter().map(|row| library::name_of(&row.file)).collect();
            self.write_manifest(Manifest { levels, ..self.manifest.clone() });
        } else {
            for (row, place) in self.rows.iter_mut().zip(places).filter(|(row, place)| row.file != *place) {
                let file = Checkout::in_place_of(&row.file, &place);
                self.worker.send(Request::Rename(mem::replace(&mut row.file, file.clone()), file));
            }
        }
        let mut reverse: Vec<usize> = (0..order.len()).collect();
        reverse.sort_by_key(|&place| order[place]);
        reverse
    }

    /// Gives the edit that takes it back.
    fn edit_level(&mut self, (file, edit): (PathBuf, Edit)) -> Option<(PathBuf, Edit)> {
        let row = self.rows.iter().position(|row| row.file == file)?;
        let reverse = edit.clone().apply(&mut self.rows[row].draft.as_ref().ok()?.level().clone());
        self.edit_row(row, Vec::from_iter((reverse != edit).then_some(edit)));
        Some((file, reverse))
    }

    /// A level that is open in a tab is edited there, and any other in its file.
    pub(super) fn edit_row(&mut self, row: usize, edits: Vec<Edit>) {
        let Row { file, draft: Ok(draft), review, .. } = &mut self.rows[row] else { return };
        if edits.is_empty() {
            return;
        }
        let (file, level) = (file.clone(), Box::new(draft.level().clone()));
        edits.iter().for_each(|edit| draft.apply(edit.clone()));
        *review = None;
        self.reviews.cancel();
        match self.open_files.contains(&file) {
            true => self.events.push(CampaignEvent::EditOpenLevel(file, edits)),
            false => self.worker.send(Request::Edit { file, level, edits }),
        }
    }
}
