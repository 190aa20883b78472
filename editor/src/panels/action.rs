//! What a press on a panel asks for.

use std::path::PathBuf;

use fairground_rules::level::{PictureName, decorations::Prop};

use crate::{
    campaign::CampaignCommand,
    editing::{EditCommand, LaneLayout, TimeAxis, WaveGrip},
    files::{Openable, Section},
    open_level::RunCommand,
};

/// Something that can be dragged into a level.
#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// One of the game's.
    Prop(Prop),
    /// One of the designer's.
    Picture(PictureName),
}

/// What the mouse carries from one place to another.
#[derive(Clone, Debug, PartialEq)]
pub enum Held {
    /// From the art browser.
    Art(Art),
    /// The row of the campaign table with this index.
    Row(usize),
    /// The word or question with this index.
    Item(usize),
}

/// What a region of a panel does. Those that grab something, and the last three, begin a drag.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Changes the level in view.
    Edit(EditCommand),
    /// Works its timeline or its review.
    Run(RunCommand),
    /// Changes the campaign in view.
    Campaign(CampaignCommand),
    /// Keeps what is selected, for any tab.
    Copy,
    /// The same, and removes it.
    Cut,
    /// Adds what was kept.
    Paste,
    /// Opens something in a tab.
    Open(Openable),
    /// Lists this game's levels, or the packs.
    List(&'static str, Section),
    /// Asks for a file to open.
    Browse,
    /// Saves the level in view.
    Save,
    /// Asks where to save it.
    SaveAs,
    /// Asks for a picture's file.
    AddPicture,
    /// Takes a picture out of the art browser.
    RemovePicture(PathBuf),
    /// Puts a picture behind the level in view, or in a campaign behind this row, the selected ones, or else all.
    UseAsBackdrop(PictureName, Option<usize>),
    /// Opens the level of the campaign table's row with this index.
    OpenRow(usize),
    /// Gives the campaign's levels the latest version of each picture.
    UpdatePictures,
    /// Takes art from the browser.
    GrabArt(Art),
    /// Takes a row of the campaign table. A click with no drag selects it, or opens it.
    GrabRow {
        /// Its index.
        row: usize,
        /// Whether a click opens it.
        opens: bool,
    },
    /// Takes the word or question with this index, and shows it in the inspector.
    GrabItem(usize),
    /// Takes the wave that is this piece.
    GrabWave(usize, WaveGrip, LaneLayout),
    /// Moves the playhead.
    Scrub(TimeAxis),
    /// Applies the palette's tool to the level.
    UseTool,
    /// Moves the panel's scroll bar.
    Scroll,
}
