//! One table gives the editor's buttons, their tooltips, the shortcuts and the help.

use fairground_rules::edit::Transform;
use fairground_ui::{
    draw::Sprite,
    input::{Action, Event},
};

use super::{
    commands::{Command, Command::*, ScreenCommand, ghost},
    ghost::{GhostCommand, GhostSource},
    state::Tool,
};
use crate::assets::editor::art;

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

pub(super) fn all() -> impl Iterator<Item = &'static CommandButton> {
    TOOL_BUTTONS
        .iter()
        .chain(EDIT_BUTTONS.iter().copied().flatten())
        .chain(&SELECTION_BUTTONS)
        .chain([&PALETTE_BUTTON, &QUESTION_BUTTON])
        .chain(&MAIN_BUTTONS)
        .chain(&GHOST_BUTTONS)
}

pub(super) fn of_tool(tool: Tool) -> Option<&'static CommandButton> {
    all().find(|button| button.command == SetTool(tool))
}

/// What a key asks for. Letters go by what is printed on the key, wherever it lies.
pub(super) fn command_for_key(event: Event, is_shift_held: bool) -> Option<Command> {
    let is_repeat = matches!(event, Event::ShortcutRepeat(_) | Event::KeyDown { is_repeat: true, .. });
    command_for_press(event, is_shift_held).filter(|command| !is_repeat || command.repeats())
}

fn command_for_press(event: Event, is_shift_held: bool) -> Option<Command> {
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
    let mut known = all().map(|button| (button.keys, button.command.clone())).chain(MORE_KEYS);
    known.find(|known| known.0 == keys).map(|known| known.1)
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
