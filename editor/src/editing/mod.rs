//! What the mouse and the keys do to one level. There is no job, file or widget here.

mod art;
mod camera;
mod clipboard;
mod command;
mod gesture;
mod layers;
mod press;
mod tool;
mod waves;

use fairground_app::editor::stamps::RemovedStamps;
use fairground_rules::{
    edit::{Draft, Edit, Selection, Symmetry},
    geometry::Rect,
};
use glam::Vec2;

pub use camera::Camera;
pub use command::EditCommand;
pub use layers::{Layer, Layers};
pub use tool::{TileMode, Tool};
pub use waves::{LaneLayout, TimeAxis, WaveGrip};

use gesture::Gesture;

/// The mouse, in a panel's pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// From the panel's top left corner.
    pub at: Vec2,
    /// Whether Shift is held.
    pub has_shift: bool,
    /// Whether Ctrl is held.
    pub has_control: bool,
}

/// What the inspector shows while no part of the level is selected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The level's own fields.
    #[default]
    Level,
    /// Its own picture.
    Backdrop,
    /// The word or question with this index. The one after the last is the next to be added.
    Item(usize),
}

/// A level that is being edited, with the tool in hand and what is selected.
pub struct LevelEditor {
    /// The level and its history.
    pub draft: Draft,
    /// Always of parts that exist.
    pub selection: Selection,
    /// See [`Focus`].
    pub focus: Focus,
    /// What a press does.
    pub tool: Tool,
    /// How a tile is applied.
    pub tile_mode: TileMode,
    /// Selections that have been kept for the palette.
    pub stamps: Vec<Draft>,
    /// Those that Undo can bring back.
    pub removed_stamps: RemovedStamps,
    /// Which sides follow what the mouse does.
    pub symmetry: Symmetry,
    /// What is hidden, and what is locked.
    pub layers: Layers,
    /// What is in view.
    pub camera: Camera,
    /// A sentence for the status line, until it is taken.
    pub notice: Option<String>,
    gesture: Option<Gesture>,
}

impl LevelEditor {
    /// With all of the level in view, or its start if it is too large for that.
    pub fn new(draft: Draft) -> Self {
        Self {
            selection: Selection::default(),
            focus: Focus::default(),
            tool: Tool::default(),
            tile_mode: TileMode::default(),
            stamps: Vec::new(),
            removed_stamps: RemovedStamps::default(),
            symmetry: Symmetry::default(),
            layers: Layers::default(),
            camera: Camera::opening_on(&draft),
            notice: None,
            gesture: None,
            draft,
        }
    }

    /// How many words or questions there are.
    pub fn item_count(&self) -> usize {
        self.draft.level().words.len().max(self.draft.level().questions.len())
    }

    /// Whether the left button is changing the level or the selection.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// The selection box that is being dragged, in the level's pixels.
    pub fn dragged_box(&self) -> Option<Rect> {
        let Some(Gesture::BoxSelect { from, to, .. }) = self.gesture else { return None };
        Rect::enclosing([from, to])
    }

    /// Follows the mouse with the gesture that is under way.
    pub fn drag(&mut self, pointer: Pointer) {
        if let Some(mut gesture) = self.gesture.take() {
            gesture.update(self, pointer);
            self.gesture = Some(gesture);
        }
    }

    /// Ends any gesture, and with it a step of the history. A step that passes a limit is taken back.
    pub fn finish(&mut self) {
        if self.gesture.take().is_some_and(|gesture| !matches!(gesture, Gesture::Wave(_))) {
            self.draft.mirror_gesture(self.symmetry, &mut self.selection);
        }
        if let Err(excess) = self.draft.finish() {
            self.notice = Some(format!("That is too much for one level: {}.", excess.cause));
        }
        self.drop_lost_selection();
    }

    /// Changes the level in one step of the history.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        self.finish();
        change(&mut self.draft);
        self.finish();
    }

    /// Applies edits in one step of the history.
    pub fn apply(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.change(|draft| edits.into_iter().for_each(|edit| draft.apply(edit)));
    }

    fn select(&mut self, selection: Selection) {
        (self.selection, self.focus) = (selection, Focus::Level);
    }

    /// An undo may have taken away what was selected.
    fn drop_lost_selection(&mut self) {
        if !self.draft.is_valid_selection(&self.selection) {
            self.selection = Selection::default();
        }
        self.focus = match self.focus {
            Focus::Item(item) => Focus::Item(item.min(self.item_count())),
            Focus::Backdrop if self.draft.level().backdrop.is_none() => Focus::Level,
            focus => focus,
        };
    }
}
