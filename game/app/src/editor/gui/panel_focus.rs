//! The last frame's widgets with their commands, and the focus that keys and pads move among them.

use fairground_rules::{edit::Draft, geometry::Rect};
use fairground_ui::widgets::{Focus, FocusGroup};
use glam::Vec2;

use crate::editor::{
    commands::Command,
    state::{InputField, ListId, Lists, ScrollArea},
};

/// In the order in which the focus visits them.
#[derive(Clone, Copy)]
pub(in crate::editor) enum Panel {
    TopBar,
    Tools,
    Palette,
    /// The buttons over the viewport, or else the whole palette.
    Viewport,
    Items,
    QuestionForm,
    Inspector,
    Verdict,
    Timeline,
}

impl From<Panel> for FocusGroup {
    fn from(panel: Panel) -> Self {
        Self {
            rank: panel as u8,
            is_column: matches!(panel, Panel::Tools | Panel::Inspector | Panel::Verdict),
        }
    }
}

/// What one widget does.
pub(super) struct WidgetCommands {
    pub press: Command,
    /// For Left and for Right, if it takes them.
    pub adjust: Option<[Command; 2]>,
}

/// It has a [`Focus`] of its own, since dialogs and playtests use the screen's meanwhile.
#[derive(Default)]
pub(in crate::editor) struct PanelFocus {
    pub(super) focus: Focus,
    /// One for each widget of `focus`.
    pub(super) commands: Vec<WidgetCommands>,
    pub(super) scroll_areas: Vec<ScrollArea>,
    /// Of the draft that the widgets were shown for. Their indices hold for no other.
    pub(super) revision: u64,
    /// Whether the arrows, Enter and Escape are the panels', and not the level's.
    has_focus: bool,
    /// Whether the mouse has moved since the focus did.
    is_pointer_newer: bool,
    /// How far an arrow has just scrolled the rows under the focus.
    scroll_offset: Option<Vec2>,
}

impl PanelFocus {
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn release_focus(&mut self) {
        self.has_focus = false;
    }

    pub fn hover_with_pointer(&mut self) {
        self.is_pointer_newer = true;
    }

    /// Whether the widgets were shown for the draft as it now is.
    pub fn is_current(&self, draft: &Draft) -> bool {
        self.revision == draft.revision()
    }

    /// After the last panel, the focus goes back to the level.
    pub fn next_panel(&mut self, is_backward: bool) {
        let current = self.focus.focused_group().filter(|_| self.has_focus);
        (self.has_focus, self.is_pointer_newer) =
            (self.focus.move_to_next_group(current, is_backward), false);
    }

    /// Says whether anything moved. A list scrolls to its end before the focus leaves it.
    pub fn move_focus(&mut self, direction: Vec2, lists: &mut Lists) -> bool {
        self.is_pointer_newer = false;
        let list_at = |index: usize| self.scroll_area_at(self.focus.area(index)?.center());
        let target = self.focus.neighbor(direction);
        let left_list = list_at(self.focus.focused()).filter(|&list| target.and_then(list_at) != Some(list));
        if let Some(list) = left_list.filter(|&list| lists.scroll_by(list, direction.y)) {
            self.scroll_offset = Some(-direction * list.row_height);
            return true;
        }
        target.inspect(|&target| self.focus.move_to(target)).is_some()
    }

    /// Finds the focus among this frame's widgets, given the middle of the one that had it.
    pub(super) fn restore_focus(&mut self, center: Vec2) {
        let offset = self.scroll_offset.take().unwrap_or_default();
        self.focus.move_to_nearest(center + offset);
        // The step that scrolled a list is taken now that the next row is there, unless it is the only row.
        let is_same_widget = |area: Rect| area.center().distance(center + offset) < offset.length() / 2.0;
        if self.focused_area().is_some_and(is_same_widget)
            && let Some(next) = self.focus.neighbor(-offset.normalize())
        {
            self.focus.move_to(next);
        }
    }

    pub fn focused_area(&self) -> Option<Rect> {
        self.focus.area(self.focus.focused()).filter(|_| self.has_focus)
    }

    /// What a press on the focused widget does.
    pub fn focused_command(&self) -> Option<Command> {
        self.commands.get(self.focus.focused()).filter(|_| self.has_focus).map(|it| it.press.clone())
    }

    /// What an arrow does, if the focused widget takes it.
    pub fn adjustment(&self, direction: Vec2) -> Option<Command> {
        let adjust = self.commands.get(self.focus.focused())?.adjust.as_ref()?;
        (direction.x != 0.0).then(|| adjust[usize::from(direction.x > 0.0)].clone())
    }

    pub fn command_at(&self, pointer: Vec2) -> Option<Command> {
        Some(self.commands[self.focus.widget_at(pointer)?].press.clone())
    }

    pub fn scroll_area_at(&self, pointer: Vec2) -> Option<ScrollArea> {
        self.scroll_areas.iter().copied().find(|list| list.area.contains(pointer))
    }

    pub fn scroll_area(&self, id: ListId) -> Option<ScrollArea> {
        self.scroll_areas.iter().copied().find(|list| list.id == id)
    }

    /// Where a text field is, if it is in view.
    pub fn area_of_field(&self, field: InputField) -> Option<Rect> {
        self.commands.iter().find_map(|it| match it.press {
            Command::EditText(own, area) if own == field => Some(area),
            _ => None,
        })
    }

    /// The middle of the first widget with such a command.
    pub fn center_of(&self, is_wanted: impl Fn(&Command) -> bool) -> Option<Vec2> {
        self.areas_of(is_wanted).next().map(Rect::center)
    }

    /// Where each widget with such a command is.
    pub fn areas_of(&self, is_wanted: impl Fn(&Command) -> bool) -> impl Iterator<Item = Rect> {
        let wanted = self.commands.iter().enumerate().filter(move |(_, it)| is_wanted(&it.press));
        wanted.filter_map(|(index, _)| self.focus.area(index))
    }

    /// Every widget's area, with what a press on it does.
    #[cfg(test)]
    pub fn targets(&self) -> Vec<(Rect, Command)> {
        (0..).map_while(|index| Some((self.focus.area(index)?, self.commands[index].press.clone()))).collect()
    }

    /// The focus hovers as the mouse does, and so brings up the same tooltips.
    pub(super) fn hover_point(&self, pointer: Option<Vec2>) -> Option<Vec2> {
        self.focused_area().filter(|_| !self.is_pointer_newer).map(Rect::center).or(pointer)
    }
}
