//! The level editor. It is one editor for every game, driven by the game's declaration.
//!
//! ```text
//! events ─► Command, Gesture ─► Draft ─► stage and panels ─► Canvas, and the spots for the next events
//!           (acting)              ├─► clerk's thread ─► problems, overview, rescue file (keeping)
//!                                 ├─► judge's thread ─► verdict, route (backstage)
//!                                 └─► medium's thread ─► trail, a session at any moment (ghost)
//! ```

mod commands;
mod document;
mod ghost;
mod help;
mod hints;
mod input;
mod my_levels;
mod palette;
mod panels;
mod playtest;
#[cfg(test)]
mod tests;
mod timedemo;
mod viewport;

use fairground_rules::{
    edit::{Draft, Selection},
    geometry::Rect,
    level::Declaration,
};
use fairground_ui::{
    draw::Color,
    widgets::{Notices, card},
};
use fairground_views::{api::Stall, stalls};

pub use document::LevelToEdit;
pub use ghost::rerun;
pub use timedemo::{ScriptStep, timedemo};

use crate::{
    context::{Bookmark, Context, LOADING, Screen, ScreenFactory, Transition, screen_factory},
    jobs::{ProverWorker, ValidationWorker},
};
use commands::{Command, Tool};
use document::{DocumentEvent, Exit, OpenDocument};
use ghost::Ghost;
use hints::{Hint, Hints};
use input::{Gesture, Typing};
use palette::Brush;
use panels::{Browsing, Panel, Spots};
use playtest::Playtest;
use serde::{Deserialize, Serialize};
use viewport::Camera;

/// Seconds for which a remark is shown.
const REMARK_SECONDS: f32 = 5.0;

/// Opens the editor, and offers back any work on this level that was left unsaved.
pub fn open(work: LevelToEdit) -> ScreenFactory {
    screen_factory(|context| Editor::opening(work, context))
}

/// Opens on the player's own levels, of one game or of all.
pub fn my_levels(game: Option<&'static Declaration>) -> ScreenFactory {
    screen_factory(move |context| my_levels::MyLevels::new(game, context))
}

/// The editor as data, to be carried across a hot reload.
#[derive(Serialize, Deserialize)]
pub(crate) struct Carried {
    level: LevelToEdit,
    camera: Camera,
}

impl Carried {
    /// The screen, and a line on it.
    pub fn open(self, context: &mut Context) -> Option<(Box<dyn Screen>, String)> {
        let editor = Editor { camera: self.camera, ..Editor::new(self.level, context) };
        let summary = format!("the editor on {}", editor.document.file().display());
        Some((Box::new(editor), summary))
    }
}

struct Editor {
    stall: &'static Stall,
    draft: Draft,
    document: OpenDocument,
    validation: ValidationWorker,
    camera: Camera,
    tool: Tool,
    palette: Vec<Brush>,
    /// Which of the palette is chosen.
    brush: usize,
    is_snapping: bool,
    selection: Selection,
    /// For each version of the draft at which cells were selected.
    past_selections: std::collections::BTreeMap<u64, Selection>,
    gesture: Option<Gesture>,
    typing: Option<Typing>,
    /// Whether the clipboard has been asked for its text.
    is_pasting: bool,
    browsing: Browsing,
    /// What could be pressed in the last frame.
    spots: Spots,
    /// Seconds since the help came up.
    help_age: Option<f32>,
    playtest: Option<Playtest>,
    /// Whether no key has gone down since the last test, so that any that repeats is held over from it.
    is_fresh_from_trial: bool,
    judge: ProverWorker,
    /// Seconds since the level last changed.
    since_edit: f32,
    is_route_drawn: bool,
    ghost: Ghost,
    /// Whether the view keeps the ghost in sight.
    is_following_ghost: bool,
    hints: Hints,
    /// With the seconds for which it is still to be shown.
    remark: (String, f32),
}

impl Editor {
    fn opening(work: LevelToEdit, context: &mut Context) -> Self {
        let mut editor = Self::new(work, context);
        editor.document.offer_unsaved_work();
        editor
    }

    fn new(work: LevelToEdit, context: &mut Context) -> Self {
        let (document, draft) = OpenDocument::new(work, &context.platform);
        let game = draft.game();
        Self {
            stall: stalls::of_game(game),
            validation: ValidationWorker::spawn(&context.platform, draft.level().clone()),
            camera: Camera::opening_on(&draft),
            tool: Tool::Draw,
            palette: Brush::all(game),
            brush: 0,
            is_snapping: game.tracks.is_none(),
            selection: Selection::default(),
            past_selections: Default::default(),
            gesture: None,
            typing: Typing::at_first(game),
            is_pasting: false,
            browsing: Browsing::default(),
            spots: Spots::default(),
            help_age: None,
            playtest: None,
            is_fresh_from_trial: false,
            judge: ProverWorker::spawn(&context.platform, draft.level().clone()),
            since_edit: 0.0,
            is_route_drawn: true,
            ghost: Ghost::new(&draft, &context.platform),
            is_following_ghost: false,
            hints: Hints::load(&context.saves),
            remark: (String::new(), 0.0),
            draft,
            document,
        }
    }

    fn brush(&self) -> Option<Brush> {
        self.palette.get(self.brush).copied()
    }

    /// Whether the game has anything to draw, and not just lists and settings.
    fn has_stage(&self) -> bool {
        !self.palette.is_empty()
    }

    fn is_unsaved(&self) -> bool {
        self.document.is_unsaved(&self.draft)
    }

    fn say(&mut self, remark: impl Into<String>) {
        self.remark = (remark.into(), REMARK_SECONDS);
    }

    fn on_document_event(&mut self, event: DocumentEvent, context: &mut Context) {
        match event {
            DocumentEvent::DialogOpened => {
                self.settle(context);
                (self.playtest, self.help_age) = (None, None);
            }
            DocumentEvent::Recovered => {
                self.typing = None;
                self.end_step(context);
                self.camera = Camera::opening_on(&self.draft);
            }
            DocumentEvent::Saved(message) => {
                self.hints.learn(Hint::Save);
                self.say(message);
            }
            DocumentEvent::Message(message) => self.say(message),
        }
    }

    /// Seconds since the help or a dialog came up.
    fn dialog_age(&self) -> Option<f32> {
        self.document.dialog().map(|(_, age)| age).or(self.help_age)
    }

    fn show_dialog(&mut self, context: &mut Context) {
        if let Some(age) = self.help_age {
            self.help_age = (!help::show(self.stall, age, context)).then_some(age + context.ui.delta);
        } else if let Some(event) = self.document.show_dialog(&mut self.draft, &mut context.ui) {
            self.on_document_event(event, context);
        }
    }

    fn show(&mut self, context: &mut Context) {
        self.browsing.search_list(&self.draft);
        self.remark.1 -= context.ui.delta;
        let is_free = self.dialog_age().is_none() && self.gesture.is_none();
        let tint = self.dialog_age().map_or(Color::WHITE, card::backdrop_tint);
        let mut spots = Spots::default();
        context.ui.canvas.tinted(tint, |canvas| {
            canvas.static_layer(self.still_key(), |canvas| {
                self.draw_backdrop(canvas);
                self.draw_benches(canvas);
                self.draw_screen(canvas);
            });
            let time = canvas.ambient_time(context.ui.time);
            let mut panel = Panel::new(canvas, time, context.ui.input.pointer, is_free, self.typing.as_ref());
            if self.has_stage() {
                self.show_stage(&mut panel);
            }
            self.show_panels(&mut panel);
            spots = panel.finish();
        });
        spots.revision = self.draft.revision();
        self.spots = spots;
    }
}

impl Screen for Editor {
    fn name(&self) -> String {
        let part = match self.document.dialog() {
            _ if self.document.is_loading() => return LOADING.to_owned(),
            _ if self.playtest.is_some() => "test",
            Some((dialog, _)) => dialog.name(),
            None if self.help_age.is_some() => "help",
            None => "editor",
        };
        format!("{}/{part}", self.stall.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_tune(self.stall.tune);
        if self.playtest.is_none()
            && self.help_age.is_none()
            && !self.document.is_modal()
            && !self.ghost.is_departing()
        {
            self.take_events(context);
        }
        self.follow_ghost(context.ui.delta);
        self.consult(context);
        // Whichever way the switch goes, this very frame shows the other side of it.
        self.run_trial(context);
        if self.playtest.is_none() {
            self.show(context);
            self.show_dialog(context);
        }
        self.document.exit().map(|exit| match exit {
            Exit::MyLevels => Transition::To(my_levels(Some(self.draft.game()))),
            Exit::Quit => Transition::Quit,
        })
    }

    fn can_quit(&mut self, context: &mut Context) -> bool {
        self.settle(context);
        self.consult(context);
        self.document.can_quit(&self.draft)
    }

    fn leave(&mut self, context: &mut Context) {
        self.settle(context);
        self.consult(context);
        self.judge.stop();
        self.document.close(&self.draft, context);
    }

    fn bookmark(&self) -> Bookmark {
        let carried = self.document.suspend(&self.draft).map(|level| Carried { level, camera: self.camera });
        Bookmark::Editor(carried.and_then(|carried| ron::to_string(&carried).ok()).unwrap_or_default())
    }

    fn is_in_motion(&self) -> bool {
        self.playtest.is_some() || self.ghost.is_playing
    }

    fn room_for_notices(&self) -> Rect {
        if self.playtest.is_some() { Notices::BAND } else { panels::SIDE }
    }
}
