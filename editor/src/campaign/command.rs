//! What a campaign is asked to do, and what it asks of the rest of the editor.

use std::path::PathBuf;

use fairground_import::pack::Manifest;
use fairground_rules::edit::Edit;

use super::ExportFormat;
use crate::files::Openable;

/// Something to do to the campaign in view.
#[derive(Clone, Debug, PartialEq)]
pub enum CampaignCommand {
    /// Selects a row alone.
    Select(usize),
    /// Adds a row to the selection, or takes it out.
    Toggle(usize),
    /// Selects all the rows from the first that is selected to this one.
    SelectTo(usize),
    /// Selects every row, or none.
    SelectAll(bool),
    /// Moves a row to another index.
    Move(usize, usize),
    /// Makes this edit, which must name no index, in the levels of these rows.
    Edit(Vec<usize>, Edit),
    /// Changes a pack's title, author, closing message or cover.
    SetManifest(Manifest),
    /// Adds one of My levels to a pack.
    Add(PathBuf),
    /// Adds a new level of this game to a pack, and opens it.
    AddNew(&'static str),
    /// Takes the selected levels out of a pack. They stay in My levels.
    RemoveSelected,
    /// Puts the pack, or its web page, among the downloads.
    Export(ExportFormat),
    /// Takes back a change.
    Undo,
    /// Makes it again.
    Redo,
}

/// What the rest of the editor must follow up.
#[derive(Debug, PartialEq)]
pub enum CampaignEvent {
    /// A sentence for the status line.
    Notice(String),
    /// The files have been read again, and may have other names or contents.
    Loaded,
    /// This is to be opened.
    Open(Openable),
    /// A level that is open in a tab is to be edited there.
    EditOpenLevel(PathBuf, Vec<Edit>),
    /// A level's file has another name.
    Renamed(PathBuf, PathBuf),
}
