//! The editor as a screen. It owns the parts, and passes what one has done on to the others.

use std::{mem, path::Path};

use fairground_rules::{edit::History, geometry::Rect, registry::GENERATED_GAMES};
use fairground_ui::{common::sound, widgets::Notices};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    analysis::Analysis,
    commands::ScreenCommand,
    document::{Dialog, DocumentEvent, Exit, LevelToEdit, OpenDocument},
    draw::EditorFrame,
    ghost::{Ghost, GhostSource, PlaytestStart},
    gui::PanelFocus,
    help,
    hints::{Hint, Hints},
    input::{self, EventRouter, Gesture, Workspace},
    layout::SIDEBAR,
    pictures::PictureImports,
    playtest::{self, Playtest, PlaytestResult, PlaytestStep},
    stamps::Stamps,
    state::Camera,
};
use crate::{
    context::{Bookmark, Context, LOADING, Route, Screen, Transition, press_escape},
    jobs::medal_edits,
    rewards::tickets,
};

pub(super) struct Editor {
    pub workspace: Workspace,
    pub panels: PanelFocus,
    pub document: OpenDocument,
    pub analysis: Analysis,
    pub ghost: Ghost,
    pub playtest: Option<Playtest>,
    pub hints: Hints,
    stamps: Stamps,
    pictures: PictureImports,
    /// Seconds since the help came up.
    help_age: Option<f32>,
    /// Whether it is Back that waits for the unsaved work to be on disk, and not a wish to quit.
    is_going_back: bool,
    /// As [`LevelToEdit`] says.
    is_replaceable: bool,
    wants_surprise: bool,
}

impl Editor {
    /// Also offers back any work on the level that was left unsaved.
    pub fn open(level: LevelToEdit, context: &mut Context) -> Self {
        let mut editor = Self::new(level, context);
        editor.document.offer_unsaved_work();
        editor
    }

    pub fn new(level: LevelToEdit, context: &mut Context) -> Self {
        let is_replaceable = level.is_replaceable;
        let (document, draft) = OpenDocument::new(level, &context.platform);
        let analysis = Analysis::new(draft.level(), &context.platform);
        let ghost = Ghost::new(draft.level(), &context.platform);
        let mut workspace = Workspace::new(draft);
        workspace.lists.locked_props = tickets::locked_props(&context.progress.profile);
        Self {
            is_replaceable,
            analysis,
            ghost,
            workspace,
            panels: PanelFocus::default(),
            document,
            playtest: None,
            hints: Hints::load(&context.saves),
            stamps: Stamps::load(&context.saves),
            pictures: PictureImports::default(),
            help_age: None,
            is_going_back: false,
            wants_surprise: false,
        }
    }

    fn execute(&mut self, command: ScreenCommand, context: &mut Context) {
        let Workspace { model, tools, camera, lists, .. } = &mut self.workspace;
        let prover_run = self.analysis.prover_run();
        if matches!(command, ScreenCommand::Ghost(it) if !self.ghost.is_enabled(it, prover_run.is_some())) {
            return;
        }
        command.sound().into_iter().for_each(|sound| context.ui.audio.play(sound));
        match command {
            ScreenCommand::Play => self.request_playtest(None, context),
            ScreenCommand::PlayFrom(place) => self.request_playtest(Some(place), context),
            ScreenCommand::Save => self.document.save(),
            ScreenCommand::Share => self.document.share(&model.draft, &context.platform),
            ScreenCommand::AddStamp => {
                let message = self.stamps.add(model, tools);
                self.workspace.status.show(message);
            }
            ScreenCommand::RemoveStamp => self.stamps.remove(model, tools),
            ScreenCommand::Surprise => self.wants_surprise = true,
            ScreenCommand::Leave => self.document.leave(),
            ScreenCommand::Help => {
                context.ui.focus.reset();
                self.help_age = Some(0.0);
            }
            ScreenCommand::Ghost(command) => {
                self.ghost.execute(command, prover_run);
                camera.is_following = true;
            }
            ScreenCommand::PickPicture(purpose) => self.pictures.pick(purpose, context),
            ScreenCommand::ToggleRoute => self.analysis.is_route_shown ^= true,
            ScreenCommand::GoToProblem(index) => {
                if let Some(problem) = self.analysis.problems().get(index) {
                    input::go_to_problem(problem, model, camera, lists);
                    self.workspace.end_step(&mut context.ui.audio);
                }
            }
            ScreenCommand::GoToNote(index) => {
                let Some(note) = self.analysis.review().and_then(|review| review.notes.get(index)) else {
                    return;
                };
                note.at.into_iter().for_each(|at| camera.look_closely_at(at));
                camera.is_following = note.run.is_some();
                note.run.iter().for_each(|inputs| self.ghost.watch(GhostSource::Review, inputs));
            }
            ScreenCommand::SetFairMedals => {
                if let Some(scores) = self.analysis.review().and_then(|review| review.fair_medals) {
                    medal_edits(scores).into_iter().for_each(|edit| model.draft.apply(edit));
                    self.workspace.end_step(&mut context.ui.audio);
                }
            }
            ScreenCommand::RemoveCause(index) => {
                if let Some(edit) =
                    self.analysis.problems().get(index).and_then(|it| model.draft.removal_for(it))
                {
                    model.draft.apply(edit);
                    self.workspace.end_step(&mut context.ui.audio);
                }
            }
        }
    }

    /// Moves the ghost on, and the view after it, until the player edits or drags something else.
    fn advance_ghost(&mut self, delta: f32) {
        let Workspace { model, camera, gesture, .. } = &mut self.workspace;
        self.ghost.advance(delta);
        camera.is_following &= matches!(gesture, None | Some(Gesture::Scrub(_)));
        let followed = self.ghost.frame().filter(|_| camera.is_following);
        if let Some(hero) = followed.and_then(|frame| (model.stall.editor_view.hero)(&frame.session)) {
            camera.follow(hero, model.draft.extent(), delta);
        }
    }

    /// Sends every job this frame's edits, and takes what each has found.
    fn update_jobs(&mut self, context: &mut Context) {
        let Workspace { model, camera, .. } = &mut self.workspace;
        let edits = model.draft.take_changes();
        camera.is_following &= edits.is_empty();
        if model.draft.version().is_some() && model.draft.can_undo() {
            self.hints.learn(Hint::Draw);
        }
        let start = self.ghost.update(&edits, model.origin);
        self.analysis.update(&edits, context.ui.delta);
        for event in self.document.update(edits, &model.draft, context) {
            self.on_document_event(event, context);
        }
        if let Some(start) = start {
            self.start_playtest(start, context);
        }
    }

    fn on_document_event(&mut self, event: DocumentEvent, context: &mut Context) {
        match event {
            DocumentEvent::DialogOpened => {
                self.workspace.commit(&mut context.ui.audio);
                (self.playtest, self.help_age, self.pictures.dialog_age) = (None, None, None);
            }
            DocumentEvent::Recovered => self.workspace.on_level_replaced(&mut context.ui.audio),
            DocumentEvent::Saved(message) => {
                self.hints.learn(Hint::Save);
                self.workspace.status.show(message);
            }
            DocumentEvent::Message(message) => self.workspace.status.show(message),
        }
    }

    /// From the level's start or from a place. A large level is built by a job, and so begins some frames later.
    fn request_playtest(&mut self, from: Option<Vec2>, context: &mut Context) {
        let seed = context.next_seed();
        self.ghost.pause();
        match playtest::start_if_small(&self.workspace.model, from, seed) {
            Some(start) => self.start_playtest(start, context),
            None => self.ghost.request_start(from, seed),
        }
    }

    fn start_playtest(&mut self, start: PlaytestStart, context: &mut Context) {
        self.playtest = None;
        match start {
            // It came up while the job was at work.
            _ if self.document.dialog().is_some() => {}
            Ok((session, from)) => {
                self.playtest = Some(Playtest::new(session, from, &mut context.ui));
                self.workspace.ignores_key_repeats = true;
                self.hints.learn(Hint::Play);
            }
            Err(cause) => {
                context.ui.audio.play(&sound::DENIED);
                self.workspace.status.show(format!("It cannot be played yet: {cause}."));
            }
        }
    }

    fn run_playtest(&mut self, context: &mut Context) {
        match self.playtest.as_mut().map(|playtest| playtest.frame(context)) {
            None | Some(PlaytestStep::Continue) => {}
            Some(PlaytestStep::Restart(from)) => self.request_playtest(from, context),
            Some(PlaytestStep::End) => {
                if let Some(result) = self.playtest.take().and_then(Playtest::finish) {
                    self.on_playtest_ended(result);
                }
            }
        }
    }

    fn on_playtest_ended(&mut self, PlaytestResult { run, is_proof, hero, message }: PlaytestResult) {
        let Workspace { model, camera, status, .. } = &mut self.workspace;
        if is_proof {
            self.analysis.prover.offer_run(run.inputs.clone());
        }
        self.ghost.set_player_run(run);
        if let Some(hero) = hero {
            // A fall into a pit ends below the level, where there is nothing to look at.
            let bounds = model.draft.extent();
            camera.bring_into_view(hero.clamp(bounds.min, bounds.max));
        }
        message.into_iter().for_each(|message| status.show(message));
    }

    fn show(&mut self, context: &mut Context) {
        self.workspace.lists.update_search(&self.workspace.model.draft);
        self.stamps.update(&mut self.workspace.model, &mut self.workspace.tools);
        self.workspace.status.advance(context.ui.delta);
        let draft = &self.workspace.model.draft;
        let frame = EditorFrame {
            offers_surprise: self.is_replaceable
                && GENERATED_GAMES.contains(&draft.game().id)
                && !(draft.can_undo() || draft.can_redo()),
            workspace: &self.workspace,
            analysis: &self.analysis,
            ghost: &self.ghost,
            is_unsaved: self.document.is_unsaved(&self.workspace.model.draft),
            hint: self.hints.next(),
            dialog_age: self
                .document
                .dialog()
                .map(|(_, age)| age)
                .or(self.help_age)
                .or(self.pictures.dialog_age),
        };
        frame.show(&mut self.panels, &mut context.ui);
        let (model, ui) = (&mut self.workspace.model, &mut context.ui);
        if let Some(age) = self.help_age {
            self.help_age = (!help::show(model.stall, age, ui)).then_some(age + ui.delta);
        } else if self.pictures.dialog_age.is_some() {
            self.pictures.show_dialog(&self.workspace, ui);
        } else if let Some(event) = self.document.show_dialog(&mut model.draft, context) {
            self.on_document_event(event, context);
        }
    }

    fn is_covered(&self) -> bool {
        self.playtest.is_some()
            || self.help_age.or(self.pictures.dialog_age).is_some()
            || self.document.is_modal()
    }

    /// Ends what is being dragged or typed, and sends it to the jobs.
    fn commit(&mut self, context: &mut Context) {
        self.workspace.commit(&mut context.ui.audio);
        self.update_jobs(context);
    }
}

impl Screen for Editor {
    fn name(&self) -> String {
        let part = match self.document.dialog() {
            _ if self.document.is_loading() => return LOADING.to_owned(),
            _ if self.playtest.is_some() => "test",
            Some((dialog, _)) => dialog.name(),
            None if self.help_age.is_some() => "help",
            None if self.pictures.dialog_age.is_some() => "picture-use",
            None => "editor",
        };
        format!("{}/{part}", self.workspace.model.draft.game().id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_tune(self.workspace.model.stall.tune);
        if !self.is_covered() && self.workspace.gesture.is_none() {
            self.pictures.update(&mut self.workspace, context);
        }
        // Events wait for a playtest that is about to begin, and so keep their order.
        if !self.is_covered() && !self.ghost.is_start_pending() {
            EventRouter { workspace: &mut self.workspace, panels: &mut self.panels, ui: &mut context.ui }
                .take_events();
        }
        for command in mem::take(&mut self.workspace.screen_commands) {
            self.execute(command, context);
        }
        self.advance_ghost(context.ui.delta);
        self.update_jobs(context);
        // Whether a playtest begins or ends, this very frame shows what follows.
        self.run_playtest(context);
        if self.playtest.is_none() {
            self.show(context);
        }
        if self.wants_surprise {
            return Some(Transition::Route(Route::GeneratedLevel(self.workspace.model.draft.game())));
        }
        self.document.exit().map(|exit| match exit {
            Exit::Quit if !self.is_going_back => Transition::Quit,
            _ => Transition::Route(Route::MyLevels(Some(self.workspace.model.draft.game()))),
        })
    }

    /// Closing "Save first?" would only lead to it again, so Back there leaves, and the changes are kept unsaved.
    fn back(&mut self, context: &mut Context) -> Option<Transition> {
        match self.document.dialog() {
            _ if self.document.is_loading() => {}
            Some((Dialog::Leave, _)) => {
                let is_safe = self.can_quit(context);
                self.is_going_back = true;
                return is_safe
                    .then(|| Transition::Route(Route::MyLevels(Some(self.workspace.model.draft.game()))));
            }
            None if self.playtest.is_none() && self.help_age.or(self.pictures.dialog_age).is_none() => {
                self.commit(context);
                self.execute(ScreenCommand::Leave, context);
            }
            _ => press_escape(&mut context.ui),
        }
        None
    }

    fn take_file(&mut self, file: &Path) -> bool {
        self.pictures.take(file)
    }

    fn has_work_to_resume(&self) -> bool {
        self.document.is_unsaved(&self.workspace.model.draft)
    }

    fn can_quit(&mut self, context: &mut Context) -> bool {
        self.is_going_back = false;
        self.commit(context);
        self.document.can_quit(&self.workspace.model.draft)
    }

    fn leave(&mut self, context: &mut Context) {
        self.commit(context);
        self.analysis.prover.stop();
        self.document.close(&self.workspace.model.draft, context);
    }

    fn bookmark(&self) -> Bookmark {
        let (draft, camera) = (&self.workspace.model.draft, self.workspace.camera);
        // A browser has little room for a bookmark, and may bring it to a release whose edits are different.
        let history = if cfg!(target_family = "wasm") { History::default() } else { draft.history() };
        let snapshot = self.document.suspend(draft).map(|level| EditorSnapshot { level, history, camera });
        Bookmark::Editor(snapshot.and_then(|snapshot| ron::to_string(&snapshot).ok()).unwrap_or_default())
    }

    fn is_in_motion(&self) -> bool {
        self.playtest.is_some() || self.ghost.is_playing() || self.ghost.is_start_pending()
    }

    fn room_for_notices(&self) -> Rect {
        if self.playtest.is_some() { Notices::BAND } else { SIDEBAR }
    }
}

/// The editor as data, to be carried across a hot reload.
#[derive(Serialize, Deserialize)]
pub(crate) struct EditorSnapshot {
    level: LevelToEdit,
    #[serde(default)]
    history: History,
    camera: Camera,
}

impl EditorSnapshot {
    /// The screen, and a line on it.
    pub fn open(self, context: &mut Context) -> Option<(Box<dyn Screen>, String)> {
        let level = LevelToEdit { draft: self.level.draft.with_history(self.history), ..self.level };
        let mut editor = Editor::new(level, context);
        editor.workspace.camera = self.camera;
        let summary = format!("the editor on {}", editor.document.file().display());
        Some((Box::new(editor), summary))
    }
}
