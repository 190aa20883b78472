//! The cards that come up over the editor: its questions, and its help.

use fairground_rules::{geometry::Rect, text::quote};
use glam::Vec2;

use super::{
    Camera, Editor, commands,
    hints::Hint,
    keeping::{Rescued, shelf},
};
use crate::{
    Context,
    common::sound as shared,
    data::editor::sound,
    draw::{Canvas, Color, Text},
    input::{Action, Event},
    stalls::Mood,
    storage::files::FileError,
    ui::{
        Button, Signal,
        card::{self, Card},
        theme,
    },
};

const QUESTION: Rect = Rect::new(230.0, 190.0, 820.0, 350.0);
const WORDS: Rect = Rect::new(470.0, 250.0, 530.0, 170.0);
const HOST_FEET: Vec2 = Vec2::new(360.0, 424.0);
const HELP: Rect = Rect::new(90.0, 70.0, 1100.0, 620.0);
const HELP_CELL: Vec2 = Vec2::new(256.0, 32.0);
const HELP_ROWS: usize = 9;
/// What has no button of its own.
const MORE_HELP: [(&str, &str); 12] = [
    ("Right button", "Erase"),
    ("Wheel", "Zoom to the pointer"),
    ("Middle button, or Space", "Drag the view"),
    ("Arrow keys", "Move the selection, or the view"),
    ("1 to 9", "Choose from the palette"),
    ("Ctrl+A", "Select everything"),
    ("Escape", "Select nothing; end a path"),
    ("Golden grips", "Drag to resize the grid"),
    ("Green plus", "Drag to add a point"),
    ("Shift and wheel", "Scroll sideways"),
    ("Comma, full stop", "Step the ghost back, on"),
    ("< and >", "The same, tick by tick"),
];

pub(super) enum Dialog {
    Help,
    Recover(Box<Rescued>),
    Leave,
    /// In these two, the flag says whether the save was the last thing before leaving.
    ChangedElsewhere(bool),
    NotSaved(FileError, bool),
}

#[derive(Clone, Copy)]
enum Answer {
    Cancel,
    Recover,
    Discard,
    Save,
    Overwrite,
    SaveCopy,
}

impl Dialog {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Help => "help",
            Self::Recover(_) => "unsaved-work",
            Self::Leave => "save-first",
            Self::ChangedElsewhere(_) => "changed-elsewhere",
            Self::NotSaved(..) => "not-saved",
        }
    }

    /// Its heading, its words and its buttons. The first button is one that loses nothing.
    fn wording(&self, file: &str) -> (&'static str, String, Vec<(&'static str, Answer)>) {
        match self {
            Self::Help => ("Help", String::new(), vec![("Close", Answer::Cancel)]),
            Self::Recover(rescued) => (
                "Unsaved work",
                format!(
                    "Last time, changes to {} were not saved. They have been kept for you.",
                    quote(&rescued.level.name)
                ),
                [("Bring back", Answer::Recover), ("Throw away", Answer::Discard)]
                    .into_iter()
                    .chain(rescued.rescue.is_orphan().then_some(("Not now", Answer::Cancel)))
                    .collect(),
            ),
            Self::Leave => (
                "Save first?",
                "This level has changes that are not saved.".to_owned(),
                vec![
                    ("Save", Answer::Save),
                    ("Throw away", Answer::Discard),
                    ("Keep editing", Answer::Cancel),
                ],
            ),
            Self::ChangedElsewhere(_) => (
                "Changed elsewhere",
                format!("{file} has changed since you opened it. A copy in My levels keeps both versions."),
                vec![
                    ("Keep editing", Answer::Cancel),
                    ("Save a copy", Answer::SaveCopy),
                    ("Overwrite", Answer::Overwrite),
                ],
            ),
            Self::NotSaved(error, _) => (
                "Not saved",
                format!("{error}.\nYour work is still here, and a copy can go in My levels."),
                vec![("Keep editing", Answer::Cancel), ("Save a copy", Answer::SaveCopy)],
            ),
        }
    }
}

impl Editor {
    pub(super) fn ask(&mut self, dialog: Dialog, context: &mut Context) {
        context.focus.reset();
        self.dialog = Some((dialog, 0.0));
    }

    /// Saves, unless that would destroy someone else's changes.
    pub(super) fn save(&mut self, then_leave: bool, context: &mut Context) {
        if self.document.has_changed_elsewhere() {
            return self.ask(Dialog::ChangedElsewhere(then_leave), context);
        }
        let saving = self.document.save(&self.draft);
        self.report_saving(saving, then_leave, context);
    }

    pub(super) fn show_dialog(&mut self, context: &mut Context) {
        let Some((dialog, age)) = self.dialog.take() else { return };
        let is_help = matches!(dialog, Dialog::Help);
        let is_help_key = |event: Event| {
            matches!(event, Event::KeyDown { action: Some(Action::Help), is_repeat: false, .. })
        };
        let is_dismissed =
            is_help && context.devices.skip_through(is_help_key) || context.listen() == Some(Signal::Back);
        let (heading, words, buttons) = dialog.wording(&self.document.file.display().to_string());
        let can_cancel = buttons.iter().any(|button| matches!(button.1, Answer::Cancel));
        let mut answer = (is_dismissed && can_cancel).then_some(Answer::Cancel);
        let area = if is_help { HELP } else { QUESTION };
        Card { area, heading, color: self.stall.accent, age }.show(context, |context| {
            if is_help {
                self.draw_help(&mut context.canvas);
            } else {
                self.stall.host.draw(&mut context.canvas, HOST_FEET, Mood::Idle, context.time);
                Text::body(&words, 22.0).color(theme::CREAM).draw_wrapped(&mut context.canvas, WORDS);
            }
            let mut place = card::button_row(area, buttons.len());
            for (index, (label, meaning)) in buttons.into_iter().enumerate() {
                let button = Button::new(label, place());
                if (if index == 0 { button.primary() } else { button }).show(context) {
                    answer = Some(meaning);
                }
            }
        });
        match answer {
            Some(answer) => self.act_on(answer, dialog, context),
            None => self.dialog = Some((dialog, age + context.delta)),
        }
    }

    fn act_on(&mut self, answer: Answer, dialog: Dialog, context: &mut Context) {
        let then_leave =
            matches!(dialog, Dialog::Leave | Dialog::ChangedElsewhere(true) | Dialog::NotSaved(_, true));
        match (answer, dialog) {
            (Answer::Recover, Dialog::Recover(rescued)) => {
                self.typing = None;
                self.document.recover(&rescued, &mut self.draft);
                self.end_step(context);
                self.camera = Camera::opening_on(&self.draft);
                // The clerk must hear of the rescue file before a save in this same frame makes it stale.
                self.consult(context);
            }
            (Answer::Discard, Dialog::Recover(rescued)) => rescued.rescue.discard(),
            (Answer::Discard, _) => {
                self.document.abandon(&self.draft);
                self.is_leaving = true;
            }
            (Answer::Save, _) => self.save(then_leave, context),
            (Answer::Overwrite, _) => {
                let saving = self.document.save(&self.draft);
                self.report_saving(saving, then_leave, context);
            }
            (Answer::SaveCopy, _) => {
                let saving =
                    self.document.save_as(shelf::new_file(&context.store, self.draft.game().id), &self.draft);
                self.report_saving(saving, then_leave, context);
            }
            (Answer::Cancel | Answer::Recover, _) => {}
        }
    }

    fn report_saving(&mut self, saving: Result<(), FileError>, then_leave: bool, context: &mut Context) {
        if let Err(error) = saving {
            context.audio.play(&shared::DENIED);
            return self.ask(Dialog::NotSaved(error, then_leave), context);
        }
        context.audio.play(&sound::SAVED);
        self.hints.learn(Hint::Save, context);
        let file = &self.document.file;
        let place = if shelf::holds(&context.store, file) {
            "in My levels".to_owned()
        } else {
            format!("as {}", file.display())
        };
        self.say(format!("Saved {place}."));
        self.is_leaving = then_leave;
    }

    fn draw_help(&self, canvas: &mut Canvas) {
        let corner = HELP.min + Vec2::new(44.0, 78.0);
        let controls = commands::controls().filter(|control| control.command.suits(self.draft.game()));
        for (index, control) in controls.enumerate() {
            let at = corner + HELP_CELL * Vec2::new((index / HELP_ROWS) as f32, (index % HELP_ROWS) as f32);
            control.icon.at(at + Vec2::X * 18.0).scaled(0.9).draw(canvas);
            Text::body(control.name, 16.0)
                .color(theme::CREAM)
                .within(106.0)
                .draw(canvas, at + Vec2::X * 44.0);
            draw_keys(canvas, control.keys, at + Vec2::X * (HELP_CELL.x - 20.0));
        }
        let corner = corner + Vec2::new(0.0, HELP_CELL.y * HELP_ROWS as f32 + 14.0);
        for (index, (keys, deed)) in MORE_HELP.into_iter().enumerate().filter(|_| self.has_stage()) {
            let at = corner + Vec2::new((index % 2) as f32 * 500.0 + 210.0, (index / 2) as f32 * 23.0);
            Text::body(keys, 16.0).color(theme::GOLD).right().draw(canvas, at);
            Text::body(deed, 16.0).color(theme::LILAC).draw(canvas, at + Vec2::X * 16.0);
        }
    }
}

/// A key cap that ends at `right`.
pub(super) fn draw_keys(canvas: &mut Canvas, keys: &str, right: Vec2) {
    let text = Text::body(keys, 13.0).color(theme::INK).centered();
    let width = (text.width(canvas) + 16.0).max(26.0).round();
    let cap = Rect::around(right - Vec2::X * width / 2.0, width, 26.0);
    theme::KEYCAP.draw(canvas, cap, Color::WHITE);
    text.draw(canvas, cap.center() - Vec2::Y * 2.0);
}
