//! A finger as the editor's pointer: it draws at once, but presses a widget only as it lifts, and drags a list.

use fairground_rules::edit::Selection;
use fairground_ui::input::{Event, MouseButton, TAP_SLOP};
use glam::Vec2;

use super::{EventRouter, Gesture};
use crate::editor::{
    commands::Command,
    layout::VIEWPORT,
    state::{ScrollArea, Tool},
};

/// What the finger that is down has begun.
pub(super) enum FingerPress {
    /// Nothing yet: it may be a tap on this widget, or the start of a drag.
    Undecided { from: Vec2, command: Option<Command> },
    /// With the place at which the list is held.
    Scroll(ScrollArea, Vec2),
    /// A gesture, with what was selected before it.
    Gesture(Selection),
}

impl EventRouter<'_> {
    /// Takes an event if it is a finger's, and says whether widgets may have moved.
    pub(super) fn handle_finger(&mut self, event: Event) -> Option<bool> {
        match event {
            Event::PointerDown(MouseButton::Primary) if self.ui.is_touch() => Some(self.land()),
            Event::PointerUp(MouseButton::Primary) => {
                self.workspace.finger.take().map(|press| self.lift(press))
            }
            Event::PointerLeft => Some(self.workspace.finger.take().is_some_and(|press| self.cancel(press))),
            Event::Pinch { from, to, scale } => {
                self.workspace.camera.pan(from - to);
                self.workspace.camera.zoom_about(to, scale);
                Some(false)
            }
            _ => None,
        }
    }

    /// Follows the finger, which makes a press a drag once it has gone far enough.
    pub(super) fn move_finger(&mut self, to: Vec2) {
        if let Some(FingerPress::Undecided { from, command }) = &self.workspace.finger
            && from.distance(to) > TAP_SLOP
        {
            let (from, travel) = (*from, (to - *from).abs());
            if let Some(slide @ Command::DragSlider(..)) = command.clone().filter(|_| travel.x > travel.y) {
                self.workspace.finger = Some(FingerPress::Gesture(self.workspace.model.selection.clone()));
                self.run_widget_command(Some(slide), Some(to));
            } else if let Some(list) = self.panels.scroll_area_at(from) {
                self.workspace.finger = Some(FingerPress::Scroll(list, from));
            }
        }
        if let Some(FingerPress::Scroll(list, held)) = &mut self.workspace.finger {
            let travel = (std::mem::replace(held, to) - to).dot(list.direction());
            self.workspace.lists.scroll_by(*list, travel / list.row_height);
        }
    }

    fn land(&mut self) -> bool {
        let Some(from) = self.ui.input.pointer else { return false };
        let (command, workspace) = (self.panels.command_at(from), &mut *self.workspace);
        let begins_gesture = match &command {
            // Sliders lie in a list, which the finger may mean to scroll.
            Some(command) => command.is_drag() && !matches!(command, Command::DragSlider(..)),
            // These are done in one press, which a second finger could not take back.
            None if matches!(workspace.tools.tool, Tool::Fill | Tool::Pick | Tool::PlayHere) => false,
            None => {
                workspace.model.has_viewport && !workspace.tools.is_palette_open && VIEWPORT.contains(from)
            }
        };
        workspace.finger = Some(match begins_gesture {
            true => FingerPress::Gesture(workspace.model.selection.clone()),
            false => FingerPress::Undecided { from, command },
        });
        begins_gesture && self.click(MouseButton::Primary)
    }

    fn lift(&mut self, press: FingerPress) -> bool {
        if let (FingerPress::Undecided { from, command }, Some(to)) = (press, self.ui.input.pointer)
            && self.panels.command_at(to) == command
            && (command.is_some() || from.distance(to) <= TAP_SLOP)
        {
            self.click(MouseButton::Primary);
        }
        if self.workspace.gesture.is_some() {
            self.commit();
        }
        true
    }

    /// Takes back what the finger has done, and says whether there was anything.
    fn cancel(&mut self, press: FingerPress) -> bool {
        let FingerPress::Gesture(selection) = press else { return false };
        let model = &mut self.workspace.model;
        if let Some(Gesture::Tool(_) | Gesture::Slide { .. } | Gesture::Reorder { .. }) =
            self.workspace.gesture.take()
        {
            model.cancel_step();
        }
        model.selection = selection;
        self.commit();
        true
    }
}
