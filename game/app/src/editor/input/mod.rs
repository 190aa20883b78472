//! Turns what the player does into commands and gestures, and those into edits.

mod dragging;
mod execute;
mod path_tool;
mod pointer;
mod tuning;
mod typing;

use fairground_rules::{
    edit::{Savepoint, Selection},
    level::List,
};
use fairground_ui::{
    common::sound,
    input::{Action, Event, MouseButton},
};
use glam::Vec2;

pub(super) use dragging::Gesture;
pub(super) use tuning::share_of;
pub(super) use typing::{Field, Typing};

use super::{Command, Editor, Tool, hints::Hint, viewport::VIEWPORT};
use crate::context::Context;

/// How much one notch of the wheel zooms.
const ZOOM_A_NOTCH: f32 = 1.18;
/// Field pixels that the view moves for a notch or an arrow key.
const PAN_STEP: f32 = 64.0;
/// Field pixels a second that the view drifts, for each by which a drag is beyond the stage.
const DRIFT_RATE: f32 = 9.0;
/// Pixels between the places to snap to, in a game with no grid.
const SNAP_STEP: f32 = 20.0;

impl Editor {
    /// Takes events up to the first that may move a spot, since the next must find the spots as they then are.
    pub(super) fn take_events(&mut self, context: &mut Context) {
        if !context.ui.clipboard.is_reading() && std::mem::take(&mut self.is_pasting) {
            return self.paste(context);
        }
        let mut has_moved = false;
        while let Some(event) = context.ui.input.next_event() {
            if let Event::PointerMoved(pointer) = event {
                self.follow(pointer, context);
                has_moved = true;
                continue;
            }
            if std::mem::take(&mut has_moved) {
                self.reshape(context);
            }
            if self.answer(event, context) {
                break;
            }
        }
        if self.drift(context) || has_moved {
            self.reshape(context);
        }
    }

    /// Ends whatever is being dragged or typed, as one step of the history.
    pub(super) fn settle(&mut self, context: &mut Context) {
        if let Some(gesture) = self.gesture.take() {
            self.release(gesture, context);
        }
        self.stop_typing();
        self.end_step(context);
    }

    pub(super) fn end_step(&mut self, context: &mut Context) {
        let has_changed = self.draft.version().is_none();
        if let Err(excess) = self.draft.finish() {
            context.ui.audio.play(&sound::DENIED);
            self.say(format!("That is too much for one level: {}.", excess.cause));
        } else if has_changed {
            self.hints.learn(Hint::Draw);
        }
        if !self.draft.is_valid_selection(&self.selection) {
            self.selection = Selection::default();
        }
        match (self.draft.version(), self.selection.cells) {
            (Some(version), Some(_)) => drop(self.past_selections.insert(version, self.selection.clone())),
            (Some(version), None) => drop(self.past_selections.remove(&version)),
            (None, _) => {}
        }
    }

    /// After an undo or a redo, selects the cells that were selected then, floating above what they covered then.
    fn restore_selection(&mut self) {
        match self.draft.version().and_then(|version| self.past_selections.get(&version)) {
            Some(selection) => self.selection = selection.clone(),
            None if self.selection.cells.is_some() => self.selection = Selection::default(),
            None => {}
        }
    }

    /// The nearest place to line up on, if snapping is on.
    pub(super) fn snapped(&self, point: Vec2) -> Vec2 {
        if self.is_snapping { (point / self.snap_step()).round() * self.snap_step() } else { point }
    }

    fn snap_step(&self) -> f32 {
        let game = self.draft.game();
        if game.tiles.is_empty() { SNAP_STEP } else { game.cell_size / 2.0 }
    }

    /// The place on the level that the mouse is over.
    fn pointed_at(&self, context: &Context) -> Option<Vec2> {
        context
            .ui
            .input
            .pointer
            .filter(|&pointer| VIEWPORT.contains(pointer))
            .map(|pointer| self.camera.to_level(pointer))
    }

    /// Moves the view after whatever is dragged beyond the stage, and says whether it did.
    fn drift(&mut self, context: &Context) -> bool {
        let is_far_reaching = matches!(
            self.gesture,
            Some(Gesture::Resize { .. } | Gesture::Box { .. } | Gesture::Move { .. } | Gesture::Shape { .. })
        );
        let Some(pointer) = context.ui.input.pointer.filter(|_| is_far_reaching) else { return false };
        let beyond = (pointer - pointer.clamp(VIEWPORT.min, VIEWPORT.max)).clamp_length_max(PAN_STEP);
        self.camera.pan(beyond * DRIFT_RATE * context.ui.delta.min(0.1));
        beyond != Vec2::ZERO
    }

    /// Says whether spots may have moved.
    fn answer(&mut self, event: Event, context: &mut Context) -> bool {
        self.is_fresh_from_trial &= !matches!(event, Event::KeyDown { is_repeat: false, .. });
        match event {
            Event::KeyDown { .. } if self.is_fresh_from_trial => return false,
            Event::PointerDown(click) => return self.click(click, context),
            Event::PointerUp(_) | Event::FocusLost if self.gesture.is_some() => self.settle(context),
            Event::Wheel(notches) => self.roll(notches, context),
            Event::Shift(_) => {
                self.reshape(context);
                return false;
            }
            Event::KeyDown { .. } | Event::Shortcut(_) if self.typing.is_some() && Typing::takes(event) => {
                self.type_key(event, context)
            }
            Event::KeyDown { letter: Some(letter), .. }
                if letter.is_alphabetic() && self.draft.game().list == Some(List::Words) =>
            {
                self.settle(context);
                self.type_into(Field::NewWord);
                self.type_key(event, context);
            }
            Event::KeyDown { action: Some(Action::Back), .. } if self.gesture.is_some() => {
                self.gesture = None;
                self.draft.revert(Savepoint::default());
                self.selection = Selection::default();
            }
            Event::KeyDown { action: Some(action), letter: None, .. } if heading(action) != Vec2::ZERO => {
                self.nudge(heading(action), context)
            }
            _ => {
                let command =
                    Command::for_key(context.ui.input.as_shortcut(event), context.ui.input.is_shift_held);
                // A game that cannot begin at a place is played from its start.
                let here = Command::Use(Tool::PlayHere);
                let command = command
                    .map(|it| if it == here && !here.suits(self.draft.game()) { Command::Play } else { it });
                let Some(command) = command.filter(|command| command.suits(self.draft.game())) else {
                    return false;
                };
                self.settle(context);
                match (&command, self.pointed_at(context)) {
                    (Command::Use(Tool::PlayHere), Some(point)) => self.play(Some(point), context),
                    _ => self.obey(command, context),
                }
            }
        }
        true
    }

    fn click(&mut self, click: MouseButton, context: &mut Context) -> bool {
        let Some(pointer) = context.ui.input.pointer else { return false };
        let command = self.spots.command_at(pointer).filter(|_| click == MouseButton::Primary);
        if let (Some(Command::Type(field, area)), Some(typing)) = (&command, &mut self.typing)
            && *field == typing.field
        {
            typing.text.click(&context.ui.canvas, *area, pointer.x);
            return false;
        }
        self.settle(context);
        match command {
            // As when settling has removed a blank word, so that the spot now means another.
            Some(_) if self.draft.revision() != self.spots.revision => {}
            Some(command) => self.obey(command, context),
            None if self.has_stage() && VIEWPORT.contains(pointer) => {
                self.press(click, self.camera.to_level(pointer), context)
            }
            None => {}
        }
        self.reshape(context);
        self.gesture.is_none()
    }

    fn roll(&mut self, notches: Vec2, context: &mut Context) {
        let Some(pointer) = context.ui.input.pointer else { return };
        if let Some(scroller) = self.spots.scroller_at(pointer) {
            self.browsing.roll(scroller, notches.y);
        } else if VIEWPORT.contains(pointer) {
            let (sideways, zooming) =
                if context.ui.input.is_shift_held { (notches.element_sum(), 0.0) } else { notches.into() };
            self.is_following_ghost = false;
            self.camera.pan(Vec2::NEG_X * sideways * PAN_STEP);
            self.camera.zoom_about(pointer, ZOOM_A_NOTCH.powf(zooming));
            self.reshape(context);
        }
    }

    fn nudge(&mut self, heading: Vec2, context: &mut Context) {
        if let Some(item) = self.chosen_item().filter(|_| !self.has_stage()) {
            return self.browsing.go_to(
                item.saturating_add_signed(heading.element_sum() as isize).min(self.item_count() - 1),
            );
        }
        if self.selection.is_empty() || self.gesture.is_some() {
            self.is_following_ghost = false;
            self.camera.pan(heading * PAN_STEP);
            return self.reshape(context);
        }
        let step = match self.selection.cells {
            Some(_) => self.draft.game().cell_size,
            None if self.is_snapping => self.snap_step(),
            None => 1.0,
        };
        self.selection = self.draft.shift(&self.selection, heading * step);
        self.end_step(context);
    }
}

fn heading(action: Action) -> Vec2 {
    match action {
        Action::Left => Vec2::NEG_X,
        Action::Right => Vec2::X,
        Action::Up => Vec2::NEG_Y,
        Action::Down => Vec2::Y,
        _ => Vec2::ZERO,
    }
}
