//! The Play button: runs the level as it stands, saved or not, in the players' own program.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::Arc,
};

use fairground_platform::{FileSystem, Job, JobContext, Panicked, Pending, Platform, Storage, Worker};
use fairground_rules::{Level, registry};
use fairground_storage::files::{self, FileError};
use fyroxed_base::{Editor, Mode};

use crate::{panels::Panels, widgets::ui};

/// In the editor's scratch folder.
const COPY: &str = "playing.ron";

pub struct Playtest {
    worker: Worker<WriteCopyJob>,
    storage: Storage,
    /// The game's current folder.
    start_folder: PathBuf,
    copy: PathBuf,
    step: Option<Step>,
}

enum Step {
    Writing,
    Launching(Pending<Result<Child, String>>),
}

impl Playtest {
    pub fn new(platform: &Platform, start_folder: PathBuf, scratch: PathBuf) -> Self {
        let (worker, storage) = (Worker::spawn(platform), platform.storage.clone());
        Self { worker, storage, start_folder, copy: scratch.join(COPY), step: None }
    }

    pub fn is_busy(&self) -> bool {
        self.step.is_some()
    }

    pub fn start(&mut self, editor: &Editor, level: &Level) {
        if editor.mode.is_edit() && !self.is_busy() {
            self.worker.send((level.clone(), self.copy.clone()));
            self.step = Some(Step::Writing);
        }
    }

    pub fn poll(&mut self, editor: &mut Editor, panels: &mut Panels) {
        let Some(result) = self.advance() else { return };
        self.step = None;
        match result {
            Ok(process) => {
                // From here the editor watches the process, and its Stop button ends it.
                editor.mode = Mode::Play { process, active: Arc::default() };
                editor.scene_viewer.on_mode_changed(editor.engine.user_interfaces.first(), &editor.mode);
                panels
                    .main
                    .set_status(ui(editor), "Playing. Close the game, or press Stop, to go on editing.");
            }
            Err(error) => panels.dialogs.show_message(ui(editor), "The level cannot be played", &error),
        }
    }

    fn advance(&mut self) -> Option<Result<Child, String>> {
        if let Step::Launching(process) = self.step.as_mut()? {
            return Some(process.poll()?.unwrap_or_else(|error| Err(error.to_string())));
        }
        match self.worker.poll()? {
            Ok(Ok(())) => {
                let (copy, folder) = (self.copy.clone(), self.start_folder.clone());
                // Starting a program waits for the disk too.
                self.step = Some(Step::Launching(self.storage.run(move |_| launch_game(&copy, &folder))));
                None
            }
            Ok(Err(error)) => Some(Err(error)),
            Err(Panicked) => Some(Err("An internal error stopped it.".to_owned())),
        }
    }
}

fn launch_game(level: &Path, folder: &Path) -> Result<Child, String> {
    let editor = env::current_exe().map_err(|error| error.to_string())?;
    let game = editor.with_file_name(format!("fairground{}", env::consts::EXE_SUFFIX));
    let process = Command::new(&game).arg("play").arg(level).current_dir(folder).spawn();
    process.map_err(|error| {
        FileError::new(&game, format!("cannot be started: {error}; ./run editor builds it")).to_string()
    })
}

/// Writes a level to a file, unless it has errors.
#[derive(Default)]
struct WriteCopyJob;

impl Job for WriteCopyJob {
    const NAME: &'static str = "fyrox-editor-playtest";
    type Request = (Level, PathBuf);
    type Reply = Result<(), String>;

    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<Self::Reply>) {
        for (level, copy) in requests {
            context.reply(write_copy(context.files(), level, &copy));
        }
    }
}

fn write_copy(files: &dyn FileSystem, level: Level, copy: &Path) -> Result<(), String> {
    let level = registry::playable(level)
        .map_err(|problems| problems.errors().take(1).map(ToString::to_string).collect::<String>())?;
    files::write_text(files, copy, &level.to_string()).map_err(|error| error.to_string())
}
