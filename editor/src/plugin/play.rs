//! The Play button: runs the level as it stands, saved or not, in the players' own program.

use std::{
    env,
    error::Error,
    path,
    process::{Child, Command},
    sync::Arc,
};

use fairground_platform::desktop::Disk;
use fairground_rules::{Level, registry};
use fairground_storage::{files, files::FileError};
use fyroxed_base::{Editor, Mode};

use super::{LevelPlugin, current, ui};

/// In the editor's scratch folder.
const COPY: &str = "playing.ron";

impl LevelPlugin {
    pub(super) fn play(&mut self, editor: &mut Editor) {
        let Some(tab) = current(&mut self.tabs, editor) else {
            return self.panel.set_status(ui(editor), "Open a level first.");
        };
        if !editor.mode.is_edit() {
            return;
        }
        let level = tab.scene_level.level.clone();
        match self.start_game(level) {
            Ok(process) => {
                // From here the editor watches the process, and its Stop button ends it.
                editor.mode = Mode::Play { process, active: Arc::default() };
                editor.scene_viewer.on_mode_changed(editor.engine.user_interfaces.first(), &editor.mode);
                self.panel
                    .set_status(ui(editor), "Playing. Close the game, or press Stop, to go on editing.");
            }
            Err(error) => {
                self.dialogs.show_message(ui(editor), "The level cannot be played", &error.to_string())
            }
        }
    }

    fn start_game(&self, level: Level) -> Result<Child, Box<dyn Error>> {
        let level = registry::playable(level)
            .map_err(|problems| problems.errors().take(1).map(ToString::to_string).collect::<String>())?;
        let copy = path::absolute(COPY)?;
        files::write_text(&Disk::default(), &copy, &level.to_string())?;
        let game = env::current_exe()?.with_file_name(format!("fairground{}", env::consts::EXE_SUFFIX));
        let process = Command::new(&game).arg("play").arg(copy).current_dir(&self.users_folder).spawn();
        Ok(process.map_err(|error| {
            FileError::new(&game, format!("cannot be started: {error}; ./run editor builds it"))
        })?)
    }
}
