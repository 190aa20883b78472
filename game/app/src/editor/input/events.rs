//! Sends each event to what it is meant for: a text field, the panels, a gesture or a shortcut.

use fairground_ui::{
    Ui,
    common::sound,
    input::{Action, Event, MouseButton},
    widgets::TextFieldResponse,
};
use glam::Vec2;

use super::{Gesture, Workspace, clipboard, execute::execute, pointer, text_entry::TextEntry};
use crate::editor::{
    buttons,
    commands::{Command, ScreenCommand},
    gui::PanelFocus,
    layout::VIEWPORT,
    state::{InputField, ListId, Tool},
};

/// How much one notch of the wheel zooms.
const ZOOM_PER_NOTCH: f32 = 1.18;
/// Field pixels that the view moves for a notch or an arrow key.
const PAN_STEP: f32 = 64.0;
/// Field pixels a second that the view scrolls, for each by which a drag is beyond the viewport.
const AUTOSCROLL_RATE: f32 = 9.0;

pub(in crate::editor) struct EventRouter<'a> {
    pub workspace: &'a mut Workspace,
    pub panels: &'a mut PanelFocus,
    pub ui: &'a mut Ui,
}

impl EventRouter<'_> {
    /// Takes events up to the first that may move a widget, since the next must find the widgets as they then are.
    pub fn take_events(mut self) {
        self.ui.touch.pinch_area = self.workspace.model.has_viewport.then_some(VIEWPORT);
        self.workspace.model.is_touched = self.ui.is_touch();
        // A dialog may have taken the end of its press.
        self.workspace.finger.take_if(|_| !self.ui.is_touch() && self.workspace.gesture.is_none());
        if !self.ui.clipboard.is_reading() && std::mem::take(&mut self.workspace.is_pasting) {
            return clipboard::paste(self.workspace, self.ui);
        }
        if self.reveal_rows() {
            return;
        }
        let mut has_moved = false;
        while let Some(event) = self.ui.input.next_event() {
            if let Event::PointerMoved(pointer) = event {
                self.panels.hover_with_pointer();
                self.move_finger(pointer);
                self.workspace.extend_gesture(pointer, &mut self.ui.audio);
                has_moved = true;
                continue;
            }
            if std::mem::take(&mut has_moved) {
                self.workspace.update_gesture(self.ui);
            }
            if self.handle_finger(event).unwrap_or_else(|| self.handle(event)) {
                break;
            }
        }
        if self.autoscroll() || has_moved {
            self.workspace.update_gesture(self.ui);
        }
    }

    /// Scrolls to a brush that has been chosen, or a row that was asked for, now that their lists have been shown.
    /// Says whether widgets have moved.
    fn reveal_rows(&mut self) -> bool {
        let Workspace { tools, lists, revealed_brush, .. } = &mut *self.workspace;
        let is_brush_new = std::mem::replace(revealed_brush, tools.brush_index) != tools.brush_index;
        let brush = is_brush_new.then_some((ListId::Palette, tools.brush_index));
        let wanted = lists.wanted_row.take().or(brush);
        wanted
            .is_some_and(|(id, row)| self.panels.scroll_area(id).is_some_and(|list| lists.reveal(list, row)))
    }

    /// Says whether widgets may have moved.
    fn handle(&mut self, event: Event) -> bool {
        let workspace = &mut *self.workspace;
        workspace.ignores_key_repeats &= !matches!(event, Event::KeyDown { is_repeat: false, .. });
        let (is_typing, is_dragging) = (workspace.text_entry.is_some(), workspace.gesture.is_some());
        let has_focus = self.panels.has_focus();
        match event {
            Event::KeyDown { .. } if workspace.ignores_key_repeats => return false,
            Event::PointerDown(button) => return self.click(button),
            Event::PointerUp(_) | Event::FocusLost if is_dragging => workspace.end_drag(&mut self.ui.audio),
            Event::Wheel(notches) => self.turn_wheel(notches),
            Event::Shift(_) => {
                workspace.update_gesture(self.ui);
                return false;
            }
            Event::KeyDown { action: Some(Action::NextPanel), .. } => {
                self.commit();
                self.panels.next_panel(self.ui.input.is_shift_held);
                self.ui.audio.play(&sound::MOVE);
            }
            // A field has one line, so these are free to leave it.
            Event::KeyDown { action: Some(action @ (Action::Up | Action::Down)), letter: None, .. }
                if has_focus =>
            {
                self.navigate(action)
            }
            Event::KeyDown { .. } | Event::Shortcut(_) if is_typing && TextEntry::takes(event) => {
                self.type_key(event);
                // A letter needs no widget, and at one a frame they would fall behind a typist when frames are slow.
                let is_letter = matches!(event, Event::KeyDown { letter: Some(_), .. });
                return !(is_letter && self.workspace.text_entry.is_some() && self.ui.input.is_letter_next());
            }
            Event::KeyDown { letter: Some(letter), .. }
                if letter.is_alphabetic() && workspace.model.has_word_list() =>
            {
                self.commit();
                self.workspace.begin_typing(InputField::NewWord);
                self.type_key(event);
            }
            Event::KeyDown { action: Some(Action::Back), .. } if is_dragging => {
                workspace.gesture = None;
                workspace.model.cancel_step();
                workspace.model.deselect();
            }
            Event::KeyDown {
                action: Some(Action::Confirm | Action::Primary | Action::Back),
                is_repeat: true,
                ..
            } if has_focus => {}
            Event::KeyDown { action: Some(Action::Back), .. } if has_focus => self.panels.release_focus(),
            Event::KeyDown { action: Some(Action::Confirm | Action::Primary), .. } if has_focus => {
                self.run_widget_command(self.panels.focused_command().filter(|it| !it.is_drag()), None)
            }
            Event::KeyDown { action: Some(action), letter: None, .. } if action.arrow().is_some() => {
                if has_focus {
                    self.navigate(action)
                } else {
                    self.nudge(action)
                }
            }
            _ => return self.shortcut(event),
        }
        true
    }

    pub(super) fn commit(&mut self) {
        self.workspace.commit(&mut self.ui.audio);
    }

    /// Says whether it was one.
    fn shortcut(&mut self, event: Event) -> bool {
        let (input, game) = (&self.ui.input, self.workspace.model.draft.game());
        let pointed_at = input.pointer.and_then(|pointer| self.workspace.camera.point_under(pointer));
        let command =
            match (buttons::command_for_key(input.as_shortcut(event), input.is_shift_held), pointed_at) {
                // A game that cannot begin at a place is played from its start.
                (Some(here @ Command::SetTool(Tool::PlayHere)), _) if !here.applies_to(game) => {
                    Command::Screen(ScreenCommand::Play)
                }
                (Some(Command::SetTool(Tool::PlayHere)), Some(at)) => {
                    Command::Screen(ScreenCommand::PlayFrom(at))
                }
                (Some(command), _) if command.applies_to(game) => command,
                _ => return false,
            };
        self.commit();
        execute(command, None, self.workspace, self.ui);
        true
    }

    pub(super) fn run_widget_command(&mut self, command: Option<Command>, pointer: Option<Vec2>) {
        self.commit();
        // Committing may have removed a blank word, so that the widget's index now means another.
        if let Some(command) = command.filter(|_| self.panels.is_current(&self.workspace.model.draft)) {
            execute(command, pointer, self.workspace, self.ui);
        }
    }

    fn navigate(&mut self, arrow: Action) {
        let direction = arrow.arrow().unwrap_or_default();
        if let Some(command) = self.panels.adjustment(direction) {
            return self.run_widget_command(Some(command), None);
        }
        self.commit();
        if self.panels.move_focus(direction, &mut self.workspace.lists) {
            self.ui.audio.play(&sound::MOVE);
        }
    }

    /// Says whether widgets may have moved.
    pub(super) fn click(&mut self, button: MouseButton) -> bool {
        let Some(pointer) = self.ui.input.pointer else { return false };
        self.panels.release_focus();
        let command = self.panels.command_at(pointer).filter(|_| button == MouseButton::Primary);
        if let (Some(Command::EditText(field, area)), Some(entry)) =
            (&command, &mut self.workspace.text_entry)
            && *field == entry.field
        {
            entry.is_chosen = true;
            entry.text.click(&self.ui.canvas, *area, pointer.x);
            return false;
        }
        let is_on_level =
            command.is_none() && self.workspace.model.has_viewport && !self.workspace.tools.is_palette_open;
        self.run_widget_command(command, Some(pointer));
        if let Some(at) = self.workspace.camera.point_under(pointer).filter(|_| is_on_level) {
            pointer::press(button, at, self.workspace, self.ui);
        }
        self.workspace.update_gesture(self.ui);
        self.workspace.gesture.is_none()
    }

    fn type_key(&mut self, event: Event) {
        let workspace = &mut *self.workspace;
        if event == Event::Shortcut('v') {
            workspace.request_paste(self.ui);
        }
        let Some(entry) = &mut workspace.text_entry else { return };
        entry.is_chosen = true;
        if matches!(event, Event::Shortcut('c' | 'x')) {
            self.ui.clipboard.copy(entry.text.text().to_owned());
        }
        let is_line_break = self.ui.input.is_shift_held
            && entry.has_lines()
            && matches!(event, Event::KeyDown { action: Some(Action::Confirm), letter: None, .. });
        let response = if is_line_break { entry.text.break_line() } else { entry.text.handle(event) };
        match response {
            TextFieldResponse::Changed => {
                entry.write(&mut workspace.model, &mut workspace.lists, &mut workspace.status)
            }
            TextFieldResponse::Unchanged => {}
            TextFieldResponse::Cancelled => {
                entry.revert(&mut workspace.model);
                workspace.text_entry = None;
                workspace.lists.keep_current_in(&workspace.model);
                workspace.end_step(&mut self.ui.audio);
            }
            TextFieldResponse::Done => {
                let is_back = matches!(event, Event::KeyDown { action: Some(Action::Previous), .. });
                let next = is_back.then(|| entry.previous_field(&workspace.model));
                let next = next.unwrap_or_else(|| entry.next_field(&workspace.model));
                workspace.commit(&mut self.ui.audio);
                let is_tab = matches!(event, Event::KeyDown { action: Some(Action::Next), .. });
                match next {
                    // Tab must play a list of words too, though its field is always open.
                    Some(InputField::NewWord) if is_tab => {
                        workspace.screen_commands.push(ScreenCommand::Play)
                    }
                    // A new question that passed a limit has been taken back.
                    Some(InputField::Answer(question, _)) if question >= workspace.model.item_count() => {}
                    Some(next) => workspace.begin_typing(next),
                    None => {}
                }
            }
        }
    }

    fn turn_wheel(&mut self, notches: Vec2) {
        let Some(pointer) = self.ui.input.pointer else { return };
        if let Some(area) = self.panels.scroll_area_at(pointer) {
            self.workspace.lists.scroll_by(area, -notches.y);
        } else if VIEWPORT.contains(pointer) {
            let (sideways, zooming) =
                if self.ui.input.is_shift_held { (notches.element_sum(), 0.0) } else { notches.into() };
            self.workspace.camera.pan(Vec2::NEG_X * sideways * PAN_STEP);
            self.workspace.camera.zoom_about(pointer, ZOOM_PER_NOTCH.powf(zooming));
            self.workspace.update_gesture(self.ui);
        }
    }

    /// An arrow key moves through a list, and with Shift takes a question along. Or it moves the selection, or the view.
    fn nudge(&mut self, arrow: Action) {
        let direction = arrow.arrow().unwrap_or_default();
        let Workspace { model, tools, camera, lists, gesture, .. } = &mut *self.workspace;
        if let Some(item) = lists.current_item(model).filter(|_| !model.has_viewport) {
            let next = item.saturating_add_signed(direction.element_sum() as isize);
            let next = next.min(model.item_count() - 1);
            if self.ui.input.is_shift_held && !model.has_word_list() && gesture.is_none() {
                self.workspace.move_question(item, next);
                self.workspace.end_step(&mut self.ui.audio);
            }
            return self.workspace.lists.go_to(next);
        }
        if model.selection.is_empty() || gesture.is_some() {
            camera.pan(direction * PAN_STEP);
            return self.workspace.update_gesture(self.ui);
        }
        let step = match model.selection.cells {
            Some(_) => model.draft.game().cell_size,
            None => tools.snap_step().unwrap_or(1.0),
        };
        model.selection = model.draft.shift(&model.selection, direction * step);
        self.workspace.end_step(&mut self.ui.audio);
    }

    /// Moves the view or a list after whatever is dragged beyond it, and says whether it did.
    fn autoscroll(&mut self) -> bool {
        if let (&Some(Gesture::Reorder { list, .. }), Some(pointer)) =
            (&self.workspace.gesture, self.ui.input.pointer)
        {
            let beyond =
                (pointer.y - pointer.y.clamp(list.area.min.y, list.area.max.y)).clamp(-PAN_STEP, PAN_STEP);
            let rows = 2.0 * beyond * AUTOSCROLL_RATE * self.ui.delta.min(0.1) / list.row_height;
            return self.workspace.lists.scroll_by(list, rows);
        }
        let (Some(Gesture::Tool(gesture)), Some(pointer)) = (&self.workspace.gesture, self.ui.input.pointer)
        else {
            return false;
        };
        let beyond = (pointer - pointer.clamp(VIEWPORT.min, VIEWPORT.max)).clamp_length_max(PAN_STEP);
        let scrolls = gesture.autoscrolls() && beyond != Vec2::ZERO;
        if scrolls {
            self.workspace.camera.pan(beyond * AUTOSCROLL_RATE * self.ui.delta.min(0.1));
        }
        scrolls
    }
}
