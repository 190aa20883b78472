//! The plugin that Fyrox runs, and how it lives through a reload.

mod clipboard;
mod gamepads;
mod idle;
mod pacing;
mod running;
mod screen_log;
mod stepper;
#[cfg(target_os = "linux")]
mod wayland;

use std::{cell::RefCell, fmt, rc::Rc};

use fairground_app::{App, Launch, context::Report};
use fairground_platform::{desktop, desktop::Disk};
use fairground_ui::audio::Audio;
use fyrox::{
    core::{
        reflect::prelude::*,
        visitor::{BinaryBlob, prelude::*},
    },
    engine::GraphicsContext,
    event::Event,
    plugin::{Plugin, PluginContext, error::GameResult},
    renderer::{CsmSettings, QualitySettings},
};

pub use gamepads::{PadSource, system_pads};

use running::Running;

/// The game as it starts with no options, on the desktop and with the player's own files.
pub fn desktop_launch() -> Launch {
    Launch::new(desktop::platform(Disk::default()))
}

/// Fairground as a Fyrox plugin. By default it opens on the menu.
#[derive(Clone, Reflect)]
pub struct Fairground {
    // The engine wants a plugin that it can clone and inspect, and a running game is neither.
    #[reflect(hidden)]
    stage: Rc<RefCell<Stage>>,
    #[reflect(hidden)]
    pads: PadSource,
    /// Whether new code may take its place between any two events.
    #[reflect(hidden)]
    is_reloadable: bool,
}

impl Default for Fairground {
    fn default() -> Self {
        Self::new(desktop_launch())
    }
}

enum Stage {
    /// The editor loads the plugin and never starts it.
    Waiting(Launch),
    /// New code that has been handed where the old code left off.
    Reloading(Launch, String),
    Running(Box<Running>),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Waiting(desktop_launch())
    }
}

impl Fairground {
    /// The plugin, set to start in a given way.
    pub fn new(launch: Launch) -> Self {
        Self { stage: Rc::new(RefCell::new(Stage::Waiting(launch))), pads: system_pads, is_reloadable: false }
    }

    /// The same, in a library that may be reloaded, with gamepads that its host looks after.
    pub fn hosted(self, pads: PadSource) -> Self {
        Self { pads, is_reloadable: true, ..self }
    }
}

impl fmt::Debug for Fairground {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Fairground")
    }
}

/// The engine calls this on the old code and then on the new, and nothing else survives a reload.
impl Visit for Fairground {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut suspended: Vec<u8> = match &*self.stage.borrow() {
            Stage::Running(running) => running.app.suspend().into_bytes(),
            _ => Vec::new(),
        };
        // A plain vector would become a node for each byte.
        BinaryBlob { vec: &mut suspended }.visit(name, visitor)?;
        if visitor.is_reading()
            && let Stage::Waiting(launch) = self.stage.take()
        {
            self.stage.replace(Stage::Reloading(launch, String::from_utf8_lossy(&suspended).into_owned()));
        }
        Ok(())
    }
}

impl Plugin for Fairground {
    fn init(&mut self, _scene: Option<&str>, context: PluginContext) -> GameResult {
        if let Stage::Waiting(launch) = self.stage.take() {
            let is_timed = launch.is_timed;
            let app = App::new(launch, Audio::before_window());
            self.stage.replace(Stage::Running(Box::new(Running::new(
                app,
                is_timed,
                &context.loop_controller,
            ))));
        }
        Ok(())
    }

    fn on_loaded(&mut self, context: PluginContext) -> GameResult {
        if let Stage::Reloading(launch, suspended) = self.stage.take() {
            let (app, summary) = App::reloaded(launch, Audio::open(), &suspended);
            self.stage.replace(Stage::Running(Box::new(Running::new(app, false, &context.loop_controller))));
            println!("reloaded {}", fairground_rules::text::escape_name(&summary));
        }
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let (Stage::Running(running), GraphicsContext::Initialized(graphics)) =
            (&mut *self.stage.borrow_mut(), context.graphics_context)
        {
            running.app.handle(fairground_ui::input::HostEvent::Focus(graphics.window.has_focus()));
            running.app.ui().audio.connect();
            running.app.report(Report::Opened);
            graphics.renderer.set_quality_settings(&without_shadows())?;
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        let Stage::Running(running) = &mut *self.stage.borrow_mut() else { return Ok(()) };
        running.answer(event, self.pads, self.is_reloadable, &mut context);
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let (Stage::Running(running), GraphicsContext::Initialized(graphics)) =
            (&mut *self.stage.borrow_mut(), context.graphics_context)
        else {
            return Ok(());
        };
        running.frame(self.pads, graphics);
        Ok(())
    }
}

/// The engine sets aside 75 MiB for shadow maps, and the game draws no scene to cast any in.
fn without_shadows() -> QualitySettings {
    let low = QualitySettings::low();
    QualitySettings { csm_settings: CsmSettings { size: 1, ..low.csm_settings }, ..low }
}
