//! All that the editor can be told to do. One table gives the buttons, their tooltips, the shortcuts and the help.

use fairground_rules::{
    edit::Owner,
    geometry::Rect,
    level::{Declaration, Outline, Value},
};
use fairground_ui::{
    draw::Sprite,
    input::{Action, Event},
};
use glam::IVec2;

use super::{
    ghost::{GhostCommand, Whose},
    input::Field,
    panels::Scroller,
};
use crate::data::editor::art;
use Command::*;

/// What the left button does on the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Draw,
    Erase,
    Line,
    Rectangle,
    Fill,
    Route,
    Select,
    Pick,
    Hand,
    PlayHere,
}

impl Tool {
    /// Whether it works only with tiles.
    pub fn is_for_tiles(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Fill)
    }
}

/// What a press on a spot, or a shortcut, asks for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Use(Tool),
    /// The entry of the palette with this index.
    Choose(usize),
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Rotate,
    Reverse,
    Delete,
    SelectAll,
    Deselect,
    ZoomIn,
    ZoomOut,
    Fit,
    Snap,
    Play,
    Save,
    Share,
    Help,
    Leave,
    /// Begins typing in the field that lies here.
    Type(Field, Rect),
    /// Gives a setting of the chosen pieces, or else of the level, a value or its default.
    Set(String, Option<Value>),
    /// Takes hold of the slider of a setting, which runs along this groove.
    Slide(&'static str, Rect),
    Scroll(Scroller),
    /// Takes hold of the view, on the minimap.
    Travel,
    /// Takes hold of the side of the grid that faces this way.
    Resize(IVec2),
    /// Takes hold of the piece with this index, to turn it.
    Turn(usize),
    /// Adds a point in the middle of a leg, and takes hold of it.
    Split(Owner, usize),
    Ghost(GhostCommand),
    ShowProblem(usize),
    /// Removes the part of the level that the problem with this index is about.
    Clear(usize),
    AddQuestion,
    OpenQuestion(usize),
    RemoveItem(usize),
    RemoveAnswer(usize, usize),
    /// Moves an answer of a question to the front, where the right one stands.
    MarkRight(usize, usize),
}

/// A command that has a button.
pub(super) struct Control {
    pub command: Command,
    pub icon: Sprite,
    pub name: &'static str,
    pub keys: &'static str,
    pub help: &'static str,
}

const fn control(
    command: Command,
    icon: Sprite,
    name: &'static str,
    keys: &'static str,
    help: &'static str,
) -> Control {
    Control { command, icon, name, keys, help }
}

pub(super) static TOOLS: [Control; 9] = [
    control(Use(Tool::Draw), art::DRAW, "Draw", "B", "Draws with whatever is chosen below."),
    control(Use(Tool::Erase), art::ERASE, "Erase", "E", "Click or drag over what should go."),
    control(Use(Tool::Line), art::LINE, "Line", "L", "Drag from one end to the other."),
    control(
        Use(Tool::Rectangle),
        art::RECTANGLE,
        "Rectangle",
        "U",
        "Drag from corner to corner. With Shift it is hollow.",
    ),
    control(Use(Tool::Fill), art::FILL, "Fill", "F", "Click to fill a whole patch of like cells."),
    control(
        Use(Tool::Route),
        art::ROUTE,
        "Route",
        "T",
        "Drag from a piece to draw its way. End on it for a loop.",
    ),
    control(
        Use(Tool::Select),
        art::SELECT,
        "Select",
        "V",
        "Drag a box round things, then drag them. Shift adds.",
    ),
    control(Use(Tool::Pick), art::PICK, "Pick", "I", "Click something to draw more of it."),
    control(
        Use(Tool::Hand),
        art::HAND,
        "Look around",
        "H",
        "Drag to move the view. So does the middle button.",
    ),
];

/// The top bar, group by group.
pub(super) static BAR: [&[Control]; 3] = [
    &[
        control(Undo, art::UNDO, "Undo", "Ctrl+Z", "Takes back the last step."),
        control(Redo, art::REDO, "Redo", "Ctrl+Y", "Takes that step again."),
    ],
    &[
        control(Cut, art::CUT, "Cut", "Ctrl+X", "Copies what is selected, and removes it."),
        control(Copy, art::COPY, "Copy", "Ctrl+C", "Copies what is selected, for this level or another."),
        control(Paste, art::PASTE, "Paste", "Ctrl+V", "Adds what was copied."),
        control(Duplicate, art::DUPLICATE, "Duplicate", "Ctrl+D", "Makes another of what is selected."),
        control(Rotate, art::ROTATE, "Rotate", "R", "Turns what is selected. With Shift, the other way."),
        control(Reverse, art::REVERSE, "Reverse", "X", "Makes the selected path run the other way."),
        control(Delete, art::BIN, "Delete", "Delete", "Removes what is selected."),
    ],
    &[
        control(ZoomOut, art::ZOOM_OUT, "Zoom out", "-", "The wheel zooms too."),
        control(ZoomIn, art::ZOOM_IN, "Zoom in", "+", "The wheel zooms too."),
        control(Fit, art::FIT, "Fit", "0", "Shows the whole level."),
        control(Snap, art::SNAP, "Snap", "G", "Lines up pieces and points as you place them."),
    ],
];

pub(super) static MAIN: [Control; 6] = [
    control(Leave, art::LEAVE, "My levels", "Ctrl+W", "Leaves the editor."),
    control(Save, art::SAVE, "Save", "Ctrl+S", "Saves the level, finished or not."),
    control(
        Share,
        art::SHARE,
        "Copy code",
        "Ctrl+E",
        "Copies the whole level as one line, to send to a friend.",
    ),
    control(Help, art::HELP, "Help", "F1", "Shows every key."),
    control(
        Use(Tool::PlayHere),
        art::PLAY_HERE,
        "Play from here",
        "Shift+Tab",
        "Click where the test should begin.",
    ),
    control(Play, art::PLAY, "Play", "Tab", "Tries the level. The same key comes back."),
];

/// The timeline, and the verdict's card.
pub(super) static GHOST: [Control; 5] = [
    control(
        Ghost(GhostCommand::Show(Whose::Yours)),
        art::GHOST,
        "You",
        "Y",
        "Shows or hides the ghost of your last test.",
    ),
    control(
        Ghost(GhostCommand::Show(Whose::Provers)),
        art::PROVER,
        "Prover",
        "W",
        "Watch the run that the prover found. It is a ghost too, and bends as you edit.",
    ),
    control(
        Ghost(GhostCommand::PlayOrPause),
        art::PLAY,
        "Run ghost",
        "P",
        "Runs the ghost, or stops it. You can edit meanwhile.",
    ),
    control(
        Ghost(GhostCommand::TakeOver),
        art::PLAY,
        "Take over",
        "Enter",
        "Play on yourself, from this moment.",
    ),
    control(
        Ghost(GhostCommand::Route),
        art::ROUTE,
        "Prover's way",
        "O",
        "Shows or hides the way that the prover went.",
    ),
];

/// Ticks in one step along the timeline.
const STEP_TICKS: i32 = 6;

/// Shortcuts that have no button, or that are a second way to one.
const MORE_KEYS: [(&str, Command); 10] = [
    ("Ctrl+A", SelectAll),
    ("Escape", Deselect),
    ("Backspace", Delete),
    ("=", ZoomIn),
    ("?", Help),
    ("Home", Fit),
    (",", Ghost(GhostCommand::Step(-STEP_TICKS))),
    (".", Ghost(GhostCommand::Step(STEP_TICKS))),
    ("<", Ghost(GhostCommand::Step(-1))),
    (">", Ghost(GhostCommand::Step(1))),
];

pub(super) fn controls() -> impl Iterator<Item = &'static Control> {
    TOOLS.iter().chain(BAR.iter().copied().flatten()).chain(&MAIN).chain(&GHOST)
}

impl Command {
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
                return Some(Choose(digit as usize - '1' as usize));
            }
            Event::KeyDown { letter: Some(letter), .. } => letter.to_uppercase().collect(),
            Event::KeyDown { action: Some(action), .. } => key_of(action)?.to_owned(),
            _ => return None,
        };
        let mut all = controls().map(|control| (control.keys, control.command.clone())).chain(MORE_KEYS);
        all.find(|known| known.0 == keys).map(|known| known.1)
    }

    /// Whether it is one step of many, which a key that is held goes on taking.
    fn repeats(&self) -> bool {
        matches!(self, Undo | Redo | Rotate | ZoomIn | ZoomOut | Ghost(GhostCommand::Step(_)))
    }

    /// Whether a game has any use for it.
    pub fn suits(&self, game: &Declaration) -> bool {
        let has_pieces = |outline: Outline| game.pieces.iter().any(|kind| kind.outline == outline);
        let has_paths =
            game.tracks.is_some() || has_pieces(Outline::Required) || has_pieces(Outline::Optional);
        let has_things = has_paths || !game.pieces.is_empty();
        match self {
            Use(tool) if tool.is_for_tiles() => !game.tiles.is_empty(),
            Use(Tool::Route) => has_pieces(Outline::Optional),
            Use(Tool::PlayHere) => game.start_tile().is_some() || game.start_at.is_some(),
            Reverse => has_paths,
            Rotate => has_paths || game.pieces.iter().any(|kind| kind.turns),
            Snap => has_things,
            Use(_) | ZoomIn | ZoomOut | Fit | Ghost(GhostCommand::Route) => {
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
