//! The state that input changes at once, with whatever is being dragged or typed.

use fairground_rules::edit::{Draft, Edit, Savepoint, Splice, Symmetry};
use fairground_ui::{Ui, audio::Audio, common::sound, widgets::TextField};
use glam::Vec2;

use super::{
    gesture::{Gesture, ToolContext, ToolGesture},
    text_entry::TextEntry,
    touch::FingerPress,
};
use crate::editor::{
    commands::ScreenCommand,
    ghost::GhostCommand,
    layout::VIEWPORT,
    slider_scale,
    state::{Camera, InputField, Lists, Model, StatusLine, Toolbox},
};

/// It knows of no job, file or playtest. What needs one is queued in `screen_commands`.
pub(in crate::editor) struct Workspace {
    pub model: Model,
    pub tools: Toolbox,
    pub camera: Camera,
    pub lists: Lists,
    pub status: StatusLine,
    pub gesture: Option<Gesture>,
    pub(super) finger: Option<FingerPress>,
    pub(super) text_entry: Option<TextEntry>,
    /// The brush that the palette was last scrolled to.
    pub(super) revealed_brush: usize,
    /// Whether the clipboard has been asked for its text.
    pub(super) is_pasting: bool,
    /// Whether no key has gone down since a playtest, so that any that repeats is held over from it.
    pub ignores_key_repeats: bool,
    pub screen_commands: Vec<ScreenCommand>,
}

impl Workspace {
    pub fn new(draft: Draft) -> Self {
        let (model, mut lists) = (Model::new(draft), Lists::default());
        Self {
            tools: Toolbox::new(model.draft.game()),
            camera: Camera::opening_on(&model.draft),
            status: StatusLine::default(),
            gesture: None,
            finger: None,
            // A list of words opens ready for the next one.
            text_entry: model
                .has_word_list()
                .then(|| TextEntry::begin(InputField::NewWord, &model, &mut lists)),
            revealed_brush: 0,
            is_pasting: false,
            ignores_key_repeats: false,
            screen_commands: Vec::new(),
            model,
            lists,
        }
    }

    /// The field that is being typed in.
    pub fn active_field(&self) -> Option<(InputField, &TextField)> {
        self.text_entry.as_ref().map(|entry| (entry.field, &entry.text))
    }

    /// The same, if the player has gone to it.
    pub fn chosen_field(&self) -> Option<InputField> {
        self.text_entry.as_ref().filter(|entry| entry.is_chosen).map(|entry| entry.field)
    }

    /// Ends whatever is being dragged or typed, as one step of the history.
    pub fn commit(&mut self, audio: &mut Audio) {
        let origin = self.model.origin;
        self.model.hide_mirror_images();
        if let Some(Gesture::Tool(gesture)) = self.gesture.take() {
            gesture.release(&mut self.tool_context(audio));
        }
        if let Some(entry) = self.text_entry.take() {
            entry.finish(&mut self.model, &mut self.lists, &mut self.status);
        }
        // After a resize, the level stays where it was on screen.
        self.camera.center += self.model.origin - origin;
        self.end_step(audio);
    }

    /// Ends a drag. A piece with words that it has just placed is then typed in.
    pub(super) fn end_drag(&mut self, audio: &mut Audio) {
        let has_placed = matches!(self.gesture, Some(Gesture::Tool(ToolGesture::PlaceRow { .. })));
        self.commit(audio);
        let kind = self.model.selection.parts.first().and_then(|part| self.model.piece_kind(part.0));
        if has_placed && kind.is_some_and(|kind| kind.has_text) {
            self.begin_typing(InputField::PieceText);
        }
    }

    /// Ends a step of the history, and says so if it had to be taken back.
    pub fn end_step(&mut self, audio: &mut Audio) {
        if let Err(excess) = self.model.end_step() {
            audio.play(&sound::DENIED);
            self.status.show(format!("That is too much for one level: {}.", excess.cause));
        }
    }

    /// Ends the step in which the whole level was replaced, and shows that level.
    pub fn on_level_replaced(&mut self, audio: &mut Audio) {
        (self.text_entry, self.model.symmetry) = (None, Symmetry::Off);
        self.end_step(audio);
        self.camera = Camera::opening_on(&self.model.draft);
    }

    pub(super) fn begin_typing(&mut self, field: InputField) {
        self.text_entry.insert(TextEntry::begin(field, &self.model, &mut self.lists)).is_chosen = true;
    }

    /// It is then the one that is open.
    pub(super) fn move_question(&mut self, from: usize, to: usize) {
        let draft = &mut self.model.draft;
        draft.apply(Edit::Questions(Splice::reorder(&draft.level().questions, from, to)));
        self.lists.current = to;
    }

    /// The text comes in a later frame.
    pub(super) fn request_paste(&mut self, ui: &mut Ui) {
        self.is_pasting = true;
        ui.clipboard.request();
    }

    pub(super) fn tool_context<'a>(&'a mut self, audio: &'a mut Audio) -> ToolContext<'a> {
        ToolContext { model: &mut self.model, tools: &self.tools, camera: self.camera, audio }
    }

    /// Answers every move of the mouse, for the gestures in which its path matters.
    pub(super) fn extend_gesture(&mut self, pointer: Vec2, audio: &mut Audio) {
        let Some(mut gesture) = self.gesture.take() else { return };
        if let Gesture::Tool(gesture) = &mut gesture {
            self.model.hide_mirror_images();
            gesture.extend(self.visible_point(pointer), &mut self.tool_context(audio));
        }
        self.gesture = Some(gesture);
    }

    /// Answers where the mouse now is.
    pub(super) fn update_gesture(&mut self, ui: &mut Ui) {
        let Some(pointer) = ui.input.pointer else { return };
        let Some(mut gesture) = self.gesture.take() else { return };
        match &mut gesture {
            Gesture::Pan { held } => self.camera.put(*held, pointer),
            Gesture::Minimap(minimap) => self.camera.center_on_minimap(*minimap, pointer),
            Gesture::Scrub(scrubber) => {
                self.screen_commands.push(ScreenCommand::Ghost(GhostCommand::Seek(scrubber.tick_at(pointer))))
            }
            Gesture::Scroll(area) => self.lists.drag_scroll_bar(*area, pointer.y),
            Gesture::Slide { setting, groove } => {
                let share = (pointer.x - groove.min.x) / groove.size().x;
                let value =
                    self.model.setting(setting).and_then(|it| slider_scale::value_at(it.range, share));
                if value.is_some() {
                    self.model.draft.revert(Savepoint::default());
                    self.model.set_setting(setting, value);
                }
            }
            Gesture::Reorder { from, list } => {
                let to = self.lists.row_at(*list, pointer).min(self.model.item_count() - 1);
                if to != self.lists.current {
                    self.model.draft.revert(Savepoint::default());
                    self.move_question(*from, to);
                }
            }
            Gesture::Tool(gesture) => {
                let at = self.visible_point(pointer);
                let is_shifted = ui.input.is_shift_held || self.tools.is_shift_locked;
                self.model.hide_mirror_images();
                gesture.update(at, is_shifted, &mut self.tool_context(&mut ui.audio));
                self.model.show_mirror_images();
            }
        }
        self.gesture = Some(gesture);
    }

    /// The place on the level that is nearest to the mouse and in view. What is out of sight is not drawn on.
    fn visible_point(&self, pointer: Vec2) -> Vec2 {
        self.camera.to_level(pointer.clamp(VIEWPORT.min, VIEWPORT.max))
    }
}
