//! Starts the editor in a scratch folder, set up for flat levels and for machines with no graphics card.

use std::{
    env,
    error::Error,
    io,
    path::{self, Path},
};

use fairground_platform::{
    FileSystem,
    desktop::{self, Disk},
};
use fairground_storage::files::FileError;
use fyrox::{
    core::{algebra::Vector2, log::Log},
    engine::GraphicsContext,
    event_loop::EventLoop,
    gui::key::HotKey,
    renderer::QualitySettings,
};
use fyroxed_base::{Editor, StartupData, settings::Settings};

use crate::{
    files::{Checkout, Openable},
    plugin::{LevelPlugin, Start},
};

const WINDOW_SIZE: Vector2<f32> = Vector2::new(1600.0, 900.0);

/// Runs the editor until it is closed, on the level named or else on the first game's first.
pub fn launch(level: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let (editor, event_loop) = with_plugin(level)?;
    editor.run(event_loop);
    Ok(())
}

/// The same editor, before it runs.
pub fn with_plugin(level: Option<&Path>) -> Result<(Editor, EventLoop<()>), Box<dyn Error>> {
    // The current folder is about to change.
    let disk = Disk { home: path::absolute(Disk::default().home)? };
    let start_folder = env::current_dir()?;
    let named_checkout = || Checkout::around(&disk, env::var_os("FAIRGROUND_CHECKOUT")?.as_ref());
    let checkout = Checkout::around(&disk, &start_folder).or_else(named_checkout);
    let first = Openable::named(&disk, checkout.as_ref(), level)?.open(&disk)?;
    let event_loop = EventLoop::new().map_err(|_| "The editor needs a display, and none could be opened.")?;
    Log::enable_writing_to_stdout(env::var_os("FAIRGROUND_LOG").is_some());

    // The editor writes its settings, a log and a registry of assets into its working folder.
    let scratch = disk.home.join("editor");
    disk.create_folder(&scratch.join("data"))
        .and_then(|()| env::set_current_dir(&scratch))
        .map_err(|error| FileError::new(&scratch, error))?;

    let mut editor = without_plugin()?;
    let start = Start { platform: desktop::platform(disk), first, checkout, start_folder, scratch };
    let plugin = LevelPlugin::new(&mut editor, event_loop.create_proxy(), start);
    editor.add_editor_plugin(plugin);
    Ok((editor, event_loop))
}

/// The stock editor, in the current folder.
pub fn without_plugin() -> io::Result<Editor> {
    let startup =
        StartupData { working_directory: env::current_dir()?, scenes: Vec::new(), named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), default_settings());
    if let GraphicsContext::Uninitialized(parameters) = &mut editor.engine.graphics_context {
        parameters.msaa_sample_count = None;
    }
    Ok(editor)
}

/// What holds until the user changes it.
fn default_settings() -> Settings {
    let mut settings = Settings::default();
    settings.windows.window_size = WINDOW_SIZE;
    settings.graphics.quality = QualitySettings { fxaa: true, ..QualitySettings::low() };
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    settings.general.suspend_unfocused_editor = false;
    // This key closes a tab without asking about its changes.
    settings.key_bindings.close_scene = HotKey::NotSet;
    // The game is built already, and Play starts it directly.
    settings.build.profiles.truncate(1);
    settings.build.profiles[0].name = "Level".to_owned();
    settings
}
