//! The level editor. It is one editor for every game, driven by the game's declaration.
//!
//! ```text
//! events ─► Command, Gesture ─► Draft ─► stage and panels ─► Canvas, and the spots for the next events
//!           (acting)              ├─► clerk's thread ─► problems, overview, rescue file (keeping)
//!                                 ├─► judge's thread ─► verdict, route (backstage)
//!                                 └─► medium's thread ─► trail, a session at any moment (ghost)
//! ```

mod commands;
mod dialogs;
mod document;
mod ghost;
mod help;
mod hints;
mod imports;
mod input;
mod my_levels;
mod palette;
mod panels;
mod playtest;
#[cfg(test)]
mod tests;
mod timedemo;
mod viewport;

use std::path::Path;

use fairground_rules::{
    edit::{Draft, Edit, Selection},
    geometry::Rect,
    level::{Declaration, Problems},
};
use fairground_ui::{
    draw::Color,
    widgets::{Notices, card},
};
use fairground_views::{api::Stall, stalls};

pub(crate) use document::Carried;
pub use document::{Autosave, Document, LevelToEdit, RecoveredLevel};
pub use ghost::rerun;
pub(crate) use imports::Imports;
pub use timedemo::{ScriptStep, timedemo};

use crate::{
    context::{Bookmark, Context, Screen, ScreenFactory, Transition, screen_factory},
    jobs::ProverWorker,
};
use commands::{Command, Tool};
use dialogs::Dialog;
use document::{AutosaveWorker, ValidationResult};
use ghost::Ghost;
use hints::Hints;
use input::{Gesture, Typing};
use palette::Brush;
use panels::{Browsing, Panel, Spots};
use playtest::Playtest;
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

/// Whether a file is one of My levels.
pub(crate) fn is_among_my_levels(file: &Path, context: &Context) -> bool {
    document::library::holds(&context.store, file)
}

/// The first thing that stops a level from being played.
fn first_error(problems: &Problems) -> String {
    problems.errors().next().map(|error| error.cause.clone()).unwrap_or_default()
}

struct Editor {
    stall: &'static Stall,
    draft: Draft,
    document: Document,
    /// The version of the draft that needs no saving.
    saved_version: Option<u64>,
    /// Unsaved work that is still to be offered back, the latest last.
    offers: Vec<RecoveredLevel>,
    clerk: AutosaveWorker,
    /// The clerk's latest. They lag a moment behind the draft, and there are none at first.
    findings: Option<ValidationResult>,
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
    /// With the seconds since it came up.
    dialog: Option<(Dialog, f32)>,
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
    is_leaving: bool,
    /// Whether leaving is out of the game, and not for My levels.
    is_quitting: bool,
}

impl Editor {
    fn opening(work: LevelToEdit, context: &mut Context) -> Self {
        let mut editor = Self::new(work, context);
        for found in editor.document.find_unsaved(editor.draft.level(), &context.store).into_iter().rev() {
            editor.offers.extend(found.map_err(|error| context.ui.notices.add(error.to_string())));
        }
        editor.offer_next(context);
        editor
    }

    fn new(work: LevelToEdit, context: &mut Context) -> Self {
        let (draft, document) = work.settle(&context.store);
        let game = draft.game();
        Self {
            stall: stalls::of_game(game),
            saved_version: draft.version(),
            offers: Vec::new(),
            clerk: AutosaveWorker::spawn(&draft, &context.store),
            findings: None,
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
            dialog: None,
            playtest: None,
            is_fresh_from_trial: false,
            judge: ProverWorker::spawn(draft.level().clone()),
            since_edit: 0.0,
            is_route_drawn: true,
            ghost: Ghost::new(&draft),
            is_following_ghost: false,
            hints: context.store.load(),
            remark: (String::new(), 0.0),
            is_leaving: false,
            is_quitting: false,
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
        self.saved_version.is_none() || self.saved_version != self.draft.version()
    }

    fn say(&mut self, remark: impl Into<String>) {
        self.remark = (remark.into(), REMARK_SECONDS);
    }

    fn consult_clerk(&mut self, changes: Vec<Edit>, context: &mut Context) {
        let unsaved = self.is_unsaved().then_some(&self.document);
        self.clerk.autosave.update(changes, unsaved);
        if let Some(findings) = self.clerk.findings(context) {
            self.findings = Some(findings);
        }
    }

    /// Ends what is under way, and waits until any unsaved work is on disk.
    fn flush(&mut self, context: &mut Context) -> Result<(), String> {
        self.settle(context);
        self.consult(context);
        self.clerk.autosave.flush()
    }

    fn show(&mut self, context: &mut Context) {
        self.browsing.search_list(&self.draft);
        self.remark.1 -= context.ui.delta;
        let is_free = self.dialog.is_none() && self.gesture.is_none();
        let tint = self.dialog.as_ref().map_or(Color::WHITE, |(_, age)| card::backdrop_tint(*age));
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
        let part = match &self.dialog {
            _ if self.playtest.is_some() => "test",
            Some((dialog, _)) => dialog.name(),
            None => "editor",
        };
        format!("{}/{part}", self.stall.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_tune(self.stall.tune);
        if self.playtest.is_none() && self.dialog.is_none() && !self.ghost.is_departing() {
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
        let onward = || Transition::To(my_levels(Some(self.draft.game())));
        self.is_leaving.then(|| if self.is_quitting { Transition::Quit } else { onward() })
    }

    fn can_quit(&mut self, context: &mut Context) -> bool {
        let Err(failure) = self.flush(context) else { return true };
        // A key that is held down asks again and again.
        if !std::mem::replace(&mut self.is_quitting, true) {
            self.playtest = None;
            self.ask(Dialog::QuitUnsafe(failure), context);
        }
        false
    }

    fn leave(&mut self, context: &mut Context) {
        // If it is leaving, the player has been asked. A window's closing cannot be refused.
        let Some(failure) = self.flush(context).err().filter(|_| !self.is_leaving) else { return };
        context.fail(match self.document.save_anywhere(self.draft.level()) {
            Ok(copy) => format!("{failure}. It has been written to {}.", copy.display()),
            Err(_) => failure,
        });
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Editor(ron::to_string(&Carried::from(self)).unwrap_or_default())
    }

    fn is_in_motion(&self) -> bool {
        self.playtest.is_some() || self.ghost.is_playing
    }

    fn room_for_notices(&self) -> Rect {
        if self.playtest.is_some() { Notices::BAND } else { panels::SIDE }
    }
}
