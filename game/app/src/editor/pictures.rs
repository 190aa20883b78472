//! Takes dropped and picked pictures into the level, and asks what one is for where that is not obvious.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use fairground_import::{
    picture::{self, PictureUse},
    source,
};
use fairground_platform::{FileSystem, Job, JobContext, JobServer, Panicked, Pending, Worker};
use fairground_rules::{
    edit::{Edit, Owner, Part, Selection},
    level::{Backdrop, PictureName, decorations::PICTURE},
    text::quote,
};
use fairground_storage::{files::ImportFiles, pictures};
use fairground_ui::{Ui, common, widgets::Signal};
use fairground_views::{MascotDialog, api::Mood};

use super::{
    input::Workspace,
    state::{InspectorPage, Tool},
};
use crate::{assets::editor::sound, context::Context};

/// The pictures that are on their way into the level.
#[derive(Default)]
pub(super) struct PictureImports {
    /// Each file, with its use once that is known.
    queue: VecDeque<(PathBuf, Option<PictureUse>)>,
    picks: Vec<(Pending<Vec<PathBuf>>, PictureUse)>,
    running: Option<Running>,
    /// Seconds since the question about the first of the queue came up.
    pub dialog_age: Option<f32>,
}

struct Running {
    file: PathBuf,
    purpose: PictureUse,
    /// The one that was open.
    question: usize,
    worker: Worker<ImportJob>,
}

impl PictureImports {
    /// Takes a file if it is named as a picture is.
    pub fn take(&mut self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_picture = picture::EXTENSIONS.contains(&extension.as_str());
        self.queue.extend(is_picture.then(|| (file.to_owned(), None)));
        is_picture
    }

    /// Opens the system's file chooser.
    pub fn pick(&mut self, purpose: PictureUse, context: &Context) {
        self.picks.push((context.platform.dialogs.pick(), purpose));
    }

    /// Called in each frame in which the level may change.
    pub fn update(&mut self, workspace: &mut Workspace, context: &mut Context) {
        self.picks.retain_mut(|(pick, purpose)| {
            match pick.poll() {
                None => return true,
                Some(Ok(files)) => self.queue.extend(files.into_iter().map(|file| (file, Some(*purpose)))),
                Some(Err(error)) => context.ui.notices.add(format!("No file can be picked: {error}.")),
            }
            false
        });
        if let Some(reply) = self.running.as_mut().and_then(|running| running.worker.poll())
            && let Some(running) = self.running.take()
        {
            running.finish(
                reply.unwrap_or_else(|Panicked| Err("it cannot be read".to_owned())),
                workspace,
                &mut context.ui,
            );
        }
        let Some((_, purpose)) = self.queue.front().filter(|_| self.running.is_none()) else { return };
        let Some(purpose) = purpose.or(other_use(workspace).is_none().then_some(PictureUse::Backdrop)) else {
            workspace.commit(&mut context.ui.audio);
            context.ui.focus.reset();
            // So that Enter does not replace a backdrop.
            if workspace.model.draft.level().backdrop.is_some() {
                context.ui.focus.move_to(1);
            }
            self.dialog_age = Some(0.0);
            return;
        };
        self.running = self.queue.pop_front().map(|(file, _)| {
            workspace.status.show(format!("Reading {}…", name_of(&file)));
            let worker = Worker::start(&context.platform, (file.clone(), purpose));
            Running { file, purpose, question: workspace.lists.current, worker }
        });
    }

    /// Asks what the next picture is for.
    pub fn show_dialog(&mut self, workspace: &Workspace, ui: &mut Ui) {
        let (Some(age), Some((file, purpose))) = (self.dialog_age, self.queue.front_mut()) else { return };
        let words = format!("What should {} become?", name_of(file));
        let uses = [("Backdrop", PictureUse::Backdrop)].into_iter().chain(other_use(workspace));
        let buttons = uses.map(|(label, purpose)| (label, Some(purpose))).chain([("Cancel", None)]).collect();
        let by_key = (ui.poll_input() == Some(Signal::Back)).then_some(None);
        let stall = workspace.model.stall;
        let dialog = MascotDialog {
            stall,
            heading: "A picture",
            words: &words,
            mood: Mood::Idle,
            progress: None,
            age,
        };
        let answer: Option<Option<PictureUse>> = dialog.show(buttons, ui).or(by_key);
        self.dialog_age = answer.is_none().then_some(age + ui.delta);
        match answer {
            Some(None) => drop(self.queue.pop_front()),
            _ => *purpose = answer.flatten(),
        }
    }
}

/// What a picture could be just now, besides the backdrop.
fn other_use(Workspace { model, lists, .. }: &Workspace) -> Option<(&'static str, PictureUse)> {
    if model.has_viewport {
        return Some(("Decoration", PictureUse::Decoration));
    }
    lists
        .current_item(model)
        .filter(|_| !model.has_word_list())
        .map(|_| ("This question", PictureUse::Question))
}

fn name_of(file: &Path) -> String {
    quote(&file.file_name().unwrap_or_default().to_string_lossy())
}

impl Running {
    /// Puts the picture in the level, as one step of the history.
    fn finish(self, imported: Result<PictureName, String>, workspace: &mut Workspace, ui: &mut Ui) {
        workspace.commit(&mut ui.audio);
        let added = imported.and_then(|name| self.add(name, workspace));
        ui.audio.play(if added.is_ok() { &sound::PUT } else { &common::sound::DENIED });
        ui.canvas.pictures.retry();
        workspace.status.show(
            added.map_or_else(
                |cause| format!("{} was not added: {cause}.", name_of(&self.file)),
                str::to_owned,
            ),
        );
        workspace.end_step(&mut ui.audio);
    }

    fn add(&self, picture: PictureName, workspace: &mut Workspace) -> Result<&'static str, String> {
        let Workspace { model, tools, camera, .. } = workspace;
        match self.purpose {
            PictureUse::Backdrop | PictureUse::Cover => {
                model.draft.apply(Edit::Backdrop(Some(Backdrop::new(picture))));
                model.deselect();
                model.page = InspectorPage::Backdrop;
                Ok("That is now the backdrop. Fit, move and dim it on the right.")
            }
            PictureUse::Question if self.question >= model.item_count() => {
                Err("its question is gone".to_owned())
            }
            PictureUse::Question => {
                model.change_question(self.question, |question| question.picture = Some(picture));
                Ok("That is now the question's picture.")
            }
            PictureUse::Decoration => {
                let index = model.draft.level().pieces.len();
                model.draft.add_piece(PICTURE.name, camera.center);
                model.draft.change_piece(index, |piece| piece.picture = Some(picture));
                model.selection = Selection::of(Owner::Piece(index), Part::Whole);
                tools.set_tool(Tool::Select);
                Ok("That is now a decoration. Drag it into place.")
            }
        }
    }
}

#[derive(Default)]
struct ImportJob;

pub(crate) const SERVER: JobServer = JobServer::of::<ImportJob>();

impl Job for ImportJob {
    const NAME: &'static str = "import-level-picture";
    type Request = (PathBuf, PictureUse);
    type Reply = Result<PictureName, String>;

    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<Self::Reply>) {
        requests
            .into_iter()
            .for_each(|(file, purpose)| context.reply(store(context.files(), &file, purpose)));
    }
}

fn store(files: &dyn FileSystem, file: &Path, purpose: PictureUse) -> Result<PictureName, String> {
    let bytes = source::read_ordinary(&ImportFiles(files), file);
    let picture =
        bytes.and_then(|bytes| picture::import(&bytes, purpose)).map_err(|refusal| refusal.to_string())?;
    pictures::write(files, &picture).map_err(|error| error.to_string())?;
    Ok(picture.name)
}
