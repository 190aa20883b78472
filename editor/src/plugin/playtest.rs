//! The Play button: runs the level as it stands, saved or not, in the players' own program, and brings the run back.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::Arc,
};

use fairground_platform::{
    FileSystem, Job, JobContext, Panicked, Pending, Platform, Shared, Storage, Worker,
};
use fairground_rules::{Level, registry, session::InputLog};
use fairground_storage::files::{self, FileError};
use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, Mode};
use serde::{Deserialize, Serialize};

use super::{messages::Messages, tabs::Tabs};
use crate::{files::LinkedPictures, widgets::ui};

/// Both are in the editor's scratch folder.
const COPY: &str = "playing.ron";
const RECORD: &str = "playing.replay";

pub struct Playtest {
    worker: Worker<PlaytestJob>,
    storage: Storage,
    /// The game's current folder.
    start_folder: PathBuf,
    scratch: PathBuf,
    /// The tab whose level it is, and how far it has got.
    current: Option<(Uuid, Step)>,
}

enum Step {
    /// With whether the level has pictures.
    Writing(bool),
    Launching(Pending<Result<Child, String>>),
    Playing,
    Reading,
}

impl Playtest {
    pub fn new(platform: &Platform, start_folder: PathBuf, scratch: PathBuf) -> Self {
        Self {
            worker: Worker::spawn(platform),
            storage: platform.storage.clone(),
            start_folder,
            scratch,
            current: None,
        }
    }

    /// Whether it needs polling.
    pub fn is_under_way(&self) -> bool {
        self.current.is_some()
    }

    pub fn start(&mut self, tab: Uuid, level: &Level) {
        if !self.is_under_way() {
            self.worker.send(Request::Write(Box::new(level.clone()), self.scratch.clone()));
            self.current = Some((tab, Step::Writing(level.pictures().next().is_some())));
        }
    }

    pub fn poll(&mut self, editor: &mut Editor, tabs: &mut Tabs, messages: &mut Messages) {
        if let Err(error) = self.advance(editor, tabs, messages) {
            self.current = None;
            messages.dialogs.show_message(ui(editor), "The level cannot be played", &error);
        }
    }

    fn advance(
        &mut self,
        editor: &mut Editor,
        tabs: &mut Tabs,
        messages: &mut Messages,
    ) -> Result<(), String> {
        let Some((tab, step)) = &mut self.current else { return Ok(()) };
        let reply = self
            .worker
            .poll()
            .map(|reply| reply.unwrap_or_else(|Panicked| Err("An internal error stopped it.".to_owned())));
        match (&mut *step, reply.transpose()?) {
            (&mut Step::Writing(has_pictures), Some(_)) => {
                let (scratch, folder) = (self.scratch.clone(), self.start_folder.clone());
                // Starting a program waits for the disk too.
                *step = Step::Launching(
                    self.storage.run(move |files| launch_game(files, &scratch, &folder, has_pictures)),
                );
            }
            (Step::Launching(process), _) => {
                let Some(process) = process.poll() else { return Ok(()) };
                // From here the editor watches the process, and its Stop button ends it.
                editor.mode = Mode::Play {
                    process: process.map_err(|error| error.to_string())??,
                    active: Arc::default(),
                };
                editor.scene_viewer.on_mode_changed(editor.engine.user_interfaces.first(), &editor.mode);
                messages.status = "Playing. Close the game to have your run on the timeline.".to_owned();
                *step = Step::Playing;
            }
            (Step::Playing, _) if editor.mode.is_edit() => {
                self.worker.send(Request::Read(self.scratch.join(RECORD)));
                *step = Step::Reading;
            }
            (Step::Reading, Some(run)) => {
                messages.status.clear();
                if let Some((level, run)) = tabs.level(*tab).zip(run.map(Shared::new)) {
                    level.analysis.offer_run(run.clone());
                    level.playback.set_player_run(run);
                    messages.status =
                        "Your run is on the timeline, and is played again after each edit.".to_owned();
                }
                self.current = None;
            }
            _ => {}
        }
        Ok(())
    }
}

/// The game is beside the editor, or else on the search path.
fn launch_game(
    files: &dyn FileSystem,
    scratch: &Path,
    folder: &Path,
    has_pictures: bool,
) -> Result<Child, String> {
    let name = PathBuf::from(format!("fairground{}", env::consts::EXE_SUFFIX));
    let beside = env::current_exe().map(|editor| editor.with_file_name(&name));
    let game = beside.ok().filter(|game| files.is_file(game)).unwrap_or(name);
    let mut command = Command::new(&game);
    command.arg("play").arg(scratch.join(COPY)).arg("--record").arg(scratch.join(RECORD)).current_dir(folder);
    if has_pictures {
        command.arg("--picture-updates").arg(files.home().join(LinkedPictures::REPLACEMENTS_FILE));
    }
    command.spawn().map_err(|error| {
        FileError::new(&game, format!("cannot be started: {error}; install it beside the editor")).to_string()
    })
}

#[derive(Serialize, Deserialize)]
enum Request {
    /// The copy, in this folder, unless the level has errors.
    Write(Box<Level>, PathBuf),
    /// The run in this file, if one was recorded.
    Read(PathBuf),
}

#[derive(Default)]
struct PlaytestJob;

impl Job for PlaytestJob {
    const NAME: &'static str = "fyrox-editor-playtest";
    type Request = Request;
    type Reply = Result<Option<InputLog>, String>;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Self::Reply>) {
        let files = context.files();
        for request in requests {
            context.reply(match request {
                Request::Write(level, scratch) => write_copy(files, *level, &scratch).map(|()| None),
                Request::Read(file) => Ok(files::read_replay(files, &file)
                    .ok()
                    .map(InputLog::from)
                    .filter(|run| run.ticks() > 0)),
            });
        }
    }
}

fn write_copy(files: &dyn FileSystem, level: Level, scratch: &Path) -> Result<(), String> {
    let level = registry::playable(level)
        .map_err(|problems| problems.errors().take(1).map(ToString::to_string).collect::<String>())?;
    // There may be none. That of an earlier Play must not pass for this one's.
    files.remove(&scratch.join(RECORD)).ok();
    files::write_text(files, &scratch.join(COPY), &level.to_string()).map_err(|error| error.to_string())
}
