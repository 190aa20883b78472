//! One open level, with the jobs that follow its edits: the review, the runs on its timeline, and its copy on disk.

mod analysis;
mod bot_runs;
mod playback;
mod stamp_file;

use std::{mem, path::Path, rc::Rc, time::Duration};

use fairground_app::jobs::{ProofStatus, medal_edits};
use fairground_platform::{Clock, Platform};
use fairground_rules::{
    edit::{Draft, Edit},
    level::Declaration,
};
use fairground_storage::{Document, RecoveredLevel, autosave::AutosaveWorker};
use fairground_views::stalls;

pub use analysis::Analysis;
pub use bot_runs::BotRun;
pub use playback::{Playback, RunSource};

use crate::{editing::LevelEditor, files::LinkedPictures};
use stamp_file::StampFile;

/// The jobs that take long hear of a drag only when it has rested for this long, so that it has the processor to itself.
const DRAG_REST: Duration = Duration::from_millis(400);

/// Something to do with the review, the timeline or the stamps.
#[derive(Clone, Debug, PartialEq)]
pub enum RunCommand {
    /// Puts a run on the timeline.
    Watch(RunSource),
    /// Starts the run, or stops it.
    PlayOrPause,
    /// Goes to this tick.
    Seek(u32),
    /// Changes between the level as it is edited and as a player sees it.
    ToggleGameView,
    /// Shows the heat map and the tight jumps, or hides them.
    ToggleHeatMap,
    /// Goes to the place of the review's note with this index, and plays its run if it has one.
    ShowNote(usize),
    /// Gives the level the medals that the review suggests.
    SetFairMedals,
    /// Keeps the selection in the palette, and takes it up.
    KeepStamp,
    /// Takes the stamp in hand out of the palette.
    RemoveStamp,
}

/// A level in a tab.
pub struct OpenLevel {
    /// The level itself.
    pub editor: LevelEditor,
    /// What is known of it.
    pub analysis: Analysis,
    /// The run on its timeline.
    pub playback: Playback,
    /// Keeps it on disk.
    pub autosave: AutosaveWorker,
    /// The version of the draft that its file holds.
    pub saved_version: Option<u64>,
    /// Whether it is shown as a player sees it.
    pub is_game_view: bool,
    /// Whether the heat map and the tight jumps are shown.
    pub shows_heat_map: bool,
    stamp_file: StampFile,
    /// Edits that the analysis has not been sent.
    held_edits: Vec<Edit>,
    /// That of the linked pictures, when the level was last given their latest versions.
    pictures_revision: u64,
    clock: Rc<dyn Clock>,
    last_edit: Duration,
    last_update: Duration,
}

impl OpenLevel {
    /// Recovered work is a step of the history, so Undo leads back to what the file holds.
    pub fn new(
        platform: &Platform,
        mut draft: Draft,
        document: Document,
        recovered: Option<&RecoveredLevel>,
    ) -> Self {
        let saved_version = draft.version();
        recovered.into_iter().for_each(|recovered| draft.replace_level(&recovered.level));
        let mut editor = LevelEditor::new(draft);
        editor.finish();
        editor.draft.take_changes();
        let (level, now) = (editor.draft.level(), platform.clock.now());
        let mut autosave = AutosaveWorker::spawn(platform, level.clone(), document);
        if let Some(recovered) = recovered {
            autosave.update(Vec::new(), editor.draft.version() != saved_version);
            autosave.take_over(recovered);
        }
        Self {
            analysis: Analysis::start(platform, level),
            playback: Playback::new(platform, level),
            autosave,
            saved_version,
            is_game_view: editor.draft.game().list.is_some(),
            shows_heat_map: false,
            stamp_file: StampFile::new(platform),
            held_edits: Vec::new(),
            pictures_revision: 0,
            clock: Rc::clone(&platform.clock),
            last_edit: now,
            last_update: now,
            editor,
        }
    }

    /// Its game.
    pub fn game(&self) -> &'static Declaration {
        self.editor.draft.game()
    }

    /// Where it is kept. A new level is kept nowhere yet.
    pub fn file(&self) -> Option<&Path> {
        Some(self.autosave.document()).filter(|document| document.has_path()).map(|document| &*document.file)
    }

    /// Whether it differs from its file.
    pub fn is_unsaved(&self) -> bool {
        self.editor.draft.version() != self.saved_version
    }

    /// Whether a job has more to say.
    pub fn is_busy(&self) -> bool {
        !self.held_edits.is_empty()
            || self.analysis.is_busy()
            || self.playback.is_busy()
            || self.stamp_file.is_busy()
    }

    /// Sends the jobs the latest edits, takes their replies, and lets the run on the timeline go on.
    pub fn update(&mut self) {
        self.stamp_file.update(&mut self.editor);
        let (edits, now) = (self.editor.draft.take_changes(), self.clock.now());
        let delta = now - mem::replace(&mut self.last_update, now);
        if !edits.is_empty() {
            self.analysis.suspend();
            self.held_edits.extend_from_slice(&edits);
            self.last_edit = now;
        }
        let is_at_rest = !self.editor.is_dragging() || now - self.last_edit >= DRAG_REST;
        if is_at_rest {
            self.analysis.send(mem::take(&mut self.held_edits));
        }
        self.analysis
            .want_bot_runs(self.game().tracks.is_some() || matches!(self.playback.source, RunSource::Bot(_)));
        self.analysis.poll();
        let tick = self.playback.shown_tick();
        self.playback.update(&edits, is_at_rest, &self.analysis, delta);
        if self.playback.shown_tick() != tick && !self.editor.is_dragging() {
            self.follow_hero();
        }
        self.autosave.update(edits, self.is_unsaved());
    }

    /// Gives the level the latest version of each picture that has been saved again, as a step of its history.
    pub fn follow_pictures(&mut self, pictures: &LinkedPictures) {
        if !self.editor.is_dragging()
            && mem::replace(&mut self.pictures_revision, pictures.revision()) != pictures.revision()
        {
            self.editor.apply(pictures.updates(self.editor.draft.level()));
        }
    }

    /// Reads the stamps again, for those that were kept elsewhere.
    pub fn reload_stamps(&mut self) {
        self.stamp_file.reload();
    }

    /// Carries out a command.
    pub fn execute(&mut self, command: RunCommand) {
        let review = self.analysis.proof_status().result().map(|result| &result.review);
        match command {
            RunCommand::Watch(source) => self.playback.source = source,
            RunCommand::PlayOrPause => self.playback.play_or_pause(),
            RunCommand::Seek(tick) => self.playback.seek(tick),
            RunCommand::ToggleGameView => {
                self.is_game_view = !self.is_game_view || self.game().list.is_some()
            }
            RunCommand::ToggleHeatMap => self.shows_heat_map ^= true,
            RunCommand::ShowNote(index) => {
                let Some(note) = review.and_then(|review| review.notes.get(index)) else { return };
                note.at.into_iter().for_each(|at| self.editor.camera.reveal(at));
                match &note.run {
                    Some(run) => self.playback.watch_trap(run),
                    None => self.shows_heat_map |= note.at.is_some(),
                }
            }
            RunCommand::KeepStamp => self.stamp_file.keep_selection(&mut self.editor),
            RunCommand::RemoveStamp => self.stamp_file.remove_chosen(&mut self.editor),
            RunCommand::SetFairMedals => self
                .editor
                .apply(review.and_then(|review| review.fair_medals).into_iter().flat_map(medal_edits)),
        }
    }

    /// The verdict on the level as it is now.
    pub fn proof_status(&self) -> ProofStatus<'_> {
        self.analysis.proof_status()
    }

    /// Only a map is larger than the view as a rule.
    fn follow_hero(&mut self) {
        let hero = stalls::of_game(self.game()).editor_view.hero;
        let place =
            self.playback.frame().filter(|frame| frame.session.ticks() > 0).and_then(|it| hero(&it.session));
        if let Some(place) = place.filter(|_| !self.game().tiles.is_empty()) {
            self.editor.camera.follow(place, self.editor.draft.extent());
        }
    }
}
