//! All that the editor can be told to do.

use fairground_import::picture::PictureUse;
use fairground_rules::{
    Level,
    edit::{Owner, Transform},
    geometry::Rect,
    level::{Declaration, List, Outline, Value},
};
use fairground_ui::{audio::Sound, common, widgets::Scrubber};
use glam::{IVec2, Vec2};

use super::{
    ghost::GhostCommand,
    state::{InputField, InspectorPage, ListId, MinimapLayout, ScrollArea, Tool},
};
use crate::assets::editor::sound;
use Command::*;

/// What a press on a widget, or a shortcut, asks for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    SetTool(Tool),
    /// The entry of the palette with this index.
    SetBrush(usize),
    /// Lays out the whole palette over the viewport, or puts it away.
    TogglePalette,
    ToggleSnap,
    /// Goes on to mirror mode's next symmetry.
    CycleMirror,
    /// Makes the tool work as it does with Shift, or no longer.
    ToggleShift,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Rotate,
    RotateBack,
    Flip(Transform),
    /// Turns the selected tiles into pieces, which have settings of their own.
    Tune,
    Reverse,
    Delete,
    SelectAll,
    Deselect,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    /// Begins typing in the field that lies here.
    EditText(InputField, Rect),
    /// Gives a setting of the inspected pieces, or else of the level, a value or its default.
    SetSetting(String, Option<Value>),
    OpenPage(InspectorPage),
    /// Shows or hides a group of settings, whose heading is this row of its list.
    ToggleGroup(&'static str, ListId, usize),
    /// Has the inspector offer a prop's shapes, or else its settings.
    ChooseProp(bool),
    /// The one with this index, alone.
    SelectPiece(usize),
    /// To the Luxor track with this index.
    AddWave(usize),
    RemoveBackdrop,
    /// That of the question with this index.
    RemovePicture(usize),
    AddQuestion,
    OpenQuestion(usize),
    /// To another place in this list.
    DragQuestion(usize, ScrollArea),
    RemoveItem(usize),
    RemoveAnswer(usize, usize),
    /// Moves an answer of a question to the front, where the right one stands.
    MarkCorrect(usize, usize),
    /// That of a setting, which runs along this groove.
    DragSlider(&'static str, Rect),
    /// By so many rows.
    Scroll(ScrollArea, f32),
    DragScrollBar(ScrollArea),
    DragMinimap(MinimapLayout),
    DragScrubber(Scrubber),
    /// The side that faces this way.
    DragGridSide(IVec2),
    /// Of the piece with this index.
    DragRotation(usize),
    DragSpanEnd(SpanEnd),
    /// Adds a point in the middle of a segment, and drags it.
    InsertPoint(Owner, usize),
    Screen(ScreenCommand),
}

/// One end of a tunnel or a bridge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SpanEnd {
    pub track: usize,
    pub span: usize,
    /// The places of this end and of the other.
    pub ends: [f32; 2],
}

/// A command that needs a job, a file or a dialog, and that the editor's screen therefore carries out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ScreenCommand {
    Play,
    PlayFrom(Vec2),
    Save,
    Share,
    /// Keeps what is selected in the palette.
    AddStamp,
    /// Removes the one that is chosen.
    RemoveStamp,
    Help,
    /// Starts afresh from a generated level.
    Surprise,
    Leave,
    Ghost(GhostCommand),
    /// Shows or hides the prover's route.
    ToggleRoute,
    PickPicture(PictureUse),
    GoToProblem(usize),
    /// Shows the place of the review's note with this index, and plays its run if it has one.
    GoToNote(usize),
    /// Gives silver and gold the scores that the review suggests.
    SetFairMedals,
    /// Removes the part of the level that the problem with this index is about.
    RemoveCause(usize),
}

impl ScreenCommand {
    pub fn sound(self) -> Option<&'static Sound> {
        match self {
            Self::PlayFrom(_) | Self::Ghost(GhostCommand::Seek(_)) => None,
            Self::RemoveCause(_) | Self::RemoveStamp => Some(&sound::RUB),
            _ => Some(&common::sound::MOVE),
        }
    }
}

pub(super) const fn ghost(command: GhostCommand) -> Command {
    Screen(ScreenCommand::Ghost(command))
}

impl Command {
    /// Whether it begins a drag, which takes a mouse.
    pub fn is_drag(&self) -> bool {
        matches!(
            self,
            DragSlider(..)
                | DragScrollBar(_)
                | DragMinimap(_)
                | DragScrubber(_)
                | DragGridSide(_)
                | DragRotation(_)
                | DragSpanEnd(_)
                | DragQuestion(..)
                | InsertPoint(..)
        )
    }

    /// Whether it is one step of many, which a key that is held goes on taking.
    pub fn repeats(&self) -> bool {
        matches!(
            self,
            Undo | Redo | Rotate | ZoomIn | ZoomOut | Screen(ScreenCommand::Ghost(GhostCommand::Step(_)))
        )
    }

    /// Whether a game has any use for it.
    pub fn applies_to(&self, game: &Declaration) -> bool {
        let has_pieces = |outline: Outline| game.pieces.iter().any(|kind| kind.outline == outline);
        let has_paths =
            game.tracks.is_some() || has_pieces(Outline::Required) || has_pieces(Outline::Optional);
        let has_things = has_paths || game.all_pieces().next().is_some();
        match self {
            SetTool(tool) if tool.is_for_tiles() => !game.tiles.is_empty(),
            SetTool(Tool::Route) => has_pieces(Outline::Optional),
            SetTool(Tool::PlayHere) => game.start_tile().is_some() || game.start_at.is_some(),
            Reverse => has_paths,
            Rotate | RotateBack | Flip(_) | CycleMirror | ToggleSnap | TogglePalette => has_things,
            Screen(ScreenCommand::AddStamp) => has_things,
            Tune => game
                .tiles
                .iter()
                .any(|tile| (game.piece_for_tile)(&Level::default(), tile.symbol, IVec2::ZERO).is_some()),
            AddQuestion => game.list == Some(List::Questions),
            SetTool(_) | ZoomIn | ZoomOut | ZoomToFit | Screen(ScreenCommand::ToggleRoute) => {
                has_things || !game.tiles.is_empty()
            }
            _ => true,
        }
    }
}
