//! All that the editor can be told to do. One table gives the buttons, their tooltips, the shortcuts and the help.

use fairground_import::picture::PictureUse;
use fairground_rules::{
    Level,
    edit::{Owner, Transform},
    geometry::Rect,
    level::{Declaration, List, Outline, Value},
};
use fairground_ui::{
    audio::Sound,
    common,
    draw::Sprite,
    input::{Action, Event},
    widgets::Scrubber,
};
use glam::{IVec2, Vec2};

use super::{
    ghost::{GhostCommand, GhostSource},
    state::{InputField, InspectorPage, ListId, MinimapLayout, ScrollArea, Tool},
};
use crate::assets::editor::{art, sound};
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

/// A command that has a button.
pub(super) struct CommandButton {
    pub command: Command,
    pub icon: Sprite,
    pub name: &'static str,
    pub keys: &'static str,
    pub help: &'static str,
}

const fn button(
    command: Command,
    icon: Sprite,
    name: &'static str,
    keys: &'static str,
    help: &'static str,
) -> CommandButton {
    CommandButton { command, icon, name, keys, help }
}

pub(super) static TOOL_BUTTONS: [CommandButton; 10] = [
    button(SetTool(Tool::Draw), art::DRAW, "Draw", "B", "Draws with whatever is chosen below."),
    button(SetTool(Tool::Erase), art::ERASE, "Erase", "E", "<Click|Tap> or drag over what should go."),
    button(SetTool(Tool::Line), art::LINE, "Line", "L", "Drag from one end to the other."),
    button(
        SetTool(Tool::Rectangle),
        art::RECTANGLE,
        "Rectangle",
        "U",
        "Drag from corner to corner.< With Shift it is hollow.|>",
    ),
    button(SetTool(Tool::Fill), art::FILL, "Fill", "F", "<Click|Tap> to fill a whole patch of like cells."),
    button(
        SetTool(Tool::Route),
        art::ROUTE,
        "Route",
        "T",
        "Drag from a piece to draw its way. End on it for a loop.",
    ),
    button(
        SetTool(Tool::Select),
        art::SELECT,
        "Select",
        "V",
        "Drag a box round things, then drag them.< Shift adds.|>",
    ),
    button(SetTool(Tool::Pick), art::PICK, "Pick", "I", "<Click|Tap> something to draw more of it."),
    button(
        SetTool(Tool::Pan),
        art::HAND,
        "Look around",
        "H",
        "Drag to move the view. So <does the middle button|do two fingers>.",
    ),
    button(
        CycleMirror,
        art::MIRROR,
        "Mirror",
        "M",
        "Repeats all that you do across the middle. Press again for top and bottom, for all four quarters, and for off.",
    ),
];

/// Over the viewport, while something is selected.
pub(super) static SELECTION_BUTTONS: [CommandButton; 4] = [
    button(Flip(Transform::FlipX), art::FLIP_X, "Flip sideways", "J", "Left and right change places."),
    button(Flip(Transform::FlipY), art::FLIP_Y, "Flip upside down", "K", "Top and bottom change places."),
    button(
        Screen(ScreenCommand::AddStamp),
        art::STAMP,
        "Keep as stamp",
        "S",
        "Keeps what is selected in the palette, for every level of this game.",
    ),
    button(
        Tune,
        art::TUNE,
        "Own settings",
        "C",
        "Gives the selected enemy a speed, a range and a facing of its own.",
    ),
];

pub(super) static PALETTE_BUTTON: CommandButton = button(
    TogglePalette,
    art::PALETTE,
    "Whole palette",
    "A",
    "Shows all that you can draw with, by kind and by name.",
);

pub(super) static QUESTION_BUTTON: CommandButton = button(
    AddQuestion,
    art::PLUS,
    "Add a question",
    "N",
    "Enter goes from field to field, and on to the next question. An empty answer ends the answers.",
);

/// A browser keeps these for itself.
const BROWSER_KEYS: [&str; 2] = ["Ctrl+W", "Ctrl+Q"];

impl CommandButton {
    /// The keys that a hint may name.
    pub fn shown_keys(&self, is_in_browser: bool) -> &'static str {
        if is_in_browser && BROWSER_KEYS.contains(&self.keys) { "" } else { self.keys }
    }
}

/// The top bar, group by group.
pub(super) static EDIT_BUTTONS: [&[CommandButton]; 3] = [
    &[
        button(Undo, art::UNDO, "Undo", "Ctrl+Z", "Takes back the last step."),
        button(Redo, art::REDO, "Redo", "Ctrl+Y", "Takes that step again."),
    ],
    &[
        button(Cut, art::CUT, "Cut", "Ctrl+X", "Copies what is selected, and removes it."),
        button(Copy, art::COPY, "Copy", "Ctrl+C", "Copies what is selected, for this level or another."),
        button(Paste, art::PASTE, "Paste", "Ctrl+V", "Adds what was copied."),
        button(Duplicate, art::DUPLICATE, "Duplicate", "Ctrl+D", "Makes another of what is selected."),
        button(
            Rotate,
            art::ROTATE,
            "Rotate",
            "R",
            "Turns what is selected: tiles by a quarter, all else by 15°.< With Shift, the other way.|>",
        ),
        button(Reverse, art::REVERSE, "Reverse", "X", "Makes the selected path run the other way."),
        button(Delete, art::BIN, "Delete", "Delete", "Removes what is selected."),
    ],
    &[
        button(ZoomOut, art::ZOOM_OUT, "Zoom out", "-", "<The wheel|A pinch> zooms too."),
        button(ZoomIn, art::ZOOM_IN, "Zoom in", "+", "<The wheel|A pinch> zooms too."),
        button(ZoomToFit, art::FIT, "Fit", "0", "Shows the whole level."),
        button(ToggleSnap, art::SNAP, "Snap", "G", "Lines up pieces and points as you place them."),
    ],
];

pub(super) static MAIN_BUTTONS: [CommandButton; 6] = [
    button(Screen(ScreenCommand::Leave), art::LEAVE, "My levels", "Ctrl+W", "Leaves the editor."),
    button(Screen(ScreenCommand::Save), art::SAVE, "Save", "Ctrl+S", "Saves the level, finished or not."),
    button(
        Screen(ScreenCommand::Share),
        art::SHARE,
        "Share",
        "Ctrl+E",
        "Copies the whole level as a link or a code, to send to a friend.",
    ),
    button(Screen(ScreenCommand::Help), art::HELP, "Help", "F1", "Shows every <key|button>."),
    button(
        SetTool(Tool::PlayHere),
        art::PLAY_HERE,
        "Play from here",
        "Shift+Tab",
        "<Click|Tap> where the test should begin.",
    ),
    button(
        Screen(ScreenCommand::Play),
        art::PLAY,
        "Play",
        "Tab",
        "Tries the level. The <same key|button in the corner> comes back.",
    ),
];

/// The timeline, and the verdict's card.
pub(super) static GHOST_BUTTONS: [CommandButton; 5] = [
    button(
        ghost(GhostCommand::Toggle(GhostSource::Player)),
        art::GHOST,
        "You",
        "Y",
        "Shows or hides the ghost of your last test.",
    ),
    button(
        ghost(GhostCommand::Toggle(GhostSource::Prover)),
        art::PROVER,
        "Prover",
        "W",
        "Watch the run that the prover found. It is a ghost too, and bends as you edit.",
    ),
    button(
        ghost(GhostCommand::PlayOrPause),
        art::PLAY,
        "Run ghost",
        "P",
        "Runs the ghost, or stops it. You can edit meanwhile.",
    ),
    button(
        ghost(GhostCommand::TakeOver),
        art::PLAY,
        "Take over",
        "Enter",
        "Play on yourself, from this moment.",
    ),
    button(
        Screen(ScreenCommand::ToggleRoute),
        art::ROUTE,
        "Prover's way",
        "O",
        "Shows or hides the way that the prover went.",
    ),
];

/// Ticks in one step along the timeline.
pub(super) const STEP_TICKS: i32 = 6;

/// Shortcuts that have no button, or that are a second way to one.
const MORE_KEYS: [(&str, Command); 10] = [
    ("Ctrl+A", SelectAll),
    ("Escape", Deselect),
    ("Backspace", Delete),
    ("=", ZoomIn),
    ("?", Screen(ScreenCommand::Help)),
    ("Home", ZoomToFit),
    (",", ghost(GhostCommand::Step(-STEP_TICKS))),
    (".", ghost(GhostCommand::Step(STEP_TICKS))),
    ("<", ghost(GhostCommand::Step(-1))),
    (">", ghost(GhostCommand::Step(1))),
];

pub(super) fn buttons() -> impl Iterator<Item = &'static CommandButton> {
    TOOL_BUTTONS
        .iter()
        .chain(EDIT_BUTTONS.iter().copied().flatten())
        .chain(&SELECTION_BUTTONS)
        .chain([&PALETTE_BUTTON, &QUESTION_BUTTON])
        .chain(&MAIN_BUTTONS)
        .chain(&GHOST_BUTTONS)
}

pub(super) fn tool_button(tool: Tool) -> Option<&'static CommandButton> {
    buttons().find(|button| button.command == SetTool(tool))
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

    /// What a key asks for. Letters go by what is printed on the key, wherever it lies.
    pub fn for_key(event: Event, is_shift_held: bool) -> Option<Self> {
        let is_repeat = matches!(event, Event::ShortcutRepeat(_) | Event::KeyDown { is_repeat: true, .. });
        Self::for_press(event, is_shift_held).filter(|command| !is_repeat || command.repeats())
    }

    fn for_press(event: Event, is_shift_held: bool) -> Option<Self> {
        let keys = match event {
            Event::Shortcut('z') | Event::ShortcutRepeat('z') if is_shift_held => return Some(Redo),
            Event::Shortcut(letter) | Event::ShortcutRepeat(letter) => {
                format!("Ctrl+{}", letter.to_ascii_uppercase())
            }
            Event::KeyDown { letter: Some(digit @ '1'..='9'), .. } => {
                return Some(SetBrush(digit as usize - '1' as usize));
            }
            Event::KeyDown { letter: Some(letter), .. } => letter.to_uppercase().collect(),
            Event::KeyDown { action: Some(action), .. } => key_of(action)?.to_owned(),
            _ => return None,
        };
        let mut all = buttons().map(|button| (button.keys, button.command.clone())).chain(MORE_KEYS);
        all.find(|known| known.0 == keys).map(|known| known.1)
    }

    /// Whether it is one step of many, which a key that is held goes on taking.
    fn repeats(&self) -> bool {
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

fn key_of(action: Action) -> Option<&'static str> {
    Some(match action {
        Action::Next => "Tab",
        Action::Previous => "Shift+Tab",
        Action::Confirm => "Enter",
        Action::Back => "Escape",
        Action::Erase => "Backspace",
        Action::Delete => "Delete",
        Action::Home => "Home",
        Action::Help => "F1",
        _ => return None,
    })
}
