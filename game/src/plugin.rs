//! The plugin that Fyrox runs, and how it lives through a reload.

use std::{cell::RefCell, fmt, rc::Rc};

use fairground_app::{App, Launch, context::Report};
use fairground_platform::desktop::{self, Disk, PadSource, SystemAudio};
use fairground_ui::{
    audio::Audio,
    input::{HostEvent, InputQueue},
};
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

use crate::game_loop::{GameLoop, LoopOptions};

/// The game as it starts with no options, on the desktop and with the player's own files.
pub fn desktop_launch() -> Launch {
    Launch::new(desktop::platform(Disk::default()))
}

/// Fairground as a Fyrox plugin. By default it opens on the menu.
#[derive(Clone, Default, Reflect)]
pub struct Fairground {
    // The engine wants a plugin that it can clone and inspect, and a running game is neither.
    #[reflect(hidden)]
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    /// Until the game starts. By default it is made only then, since the editor loads the plugin and never starts it.
    launch: Option<Launch>,
    /// The gamepads of the hot-reload host, if there is one.
    host_pads: Option<PadSource>,
    /// Where the old code left off, during a reload.
    suspended: Option<String>,
    game: Option<GameLoop>,
}

impl Fairground {
    /// The plugin, set to start in a given way.
    pub fn new(launch: Launch) -> Self {
        let state = State { launch: Some(launch), ..State::default() };
        Self { state: Rc::new(RefCell::new(state)) }
    }

    /// The same, in a library that may be reloaded, with gamepads that its host looks after.
    pub fn hosted(self, pads: PadSource) -> Self {
        self.state.borrow_mut().host_pads = Some(pads);
        self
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
        let state = &mut *self.state.borrow_mut();
        let mut suspended =
            state.game.as_ref().map(|game| game.app.suspend().into_bytes()).unwrap_or_default();
        // A plain vector would become a node for each byte.
        BinaryBlob { vec: &mut suspended }.visit(name, visitor)?;
        if visitor.is_reading() {
            state.suspended = Some(String::from_utf8_lossy(&suspended).into_owned());
        }
        Ok(())
    }
}

impl Plugin for Fairground {
    fn init(&mut self, _scene: Option<&str>, context: PluginContext) -> GameResult {
        let state = &mut *self.state.borrow_mut();
        if state.game.is_none() {
            let launch = state.launch.take().unwrap_or_else(desktop_launch);
            SystemAudio::hide_from_engine();
            let (options, audio) = (LoopOptions::new(&launch, state.host_pads), Audio::new(&launch.platform));
            state.game = Some(GameLoop::new(App::new(launch, audio), options, &context.loop_controller));
        }
        Ok(())
    }

    fn on_loaded(&mut self, context: PluginContext) -> GameResult {
        let state = &mut *self.state.borrow_mut();
        if let Some(suspended) = state.suspended.take()
            && let Some(launch) = state.launch.take()
        {
            let (options, mut audio) =
                (LoopOptions::new(&launch, state.host_pads), Audio::new(&launch.platform));
            audio.connect(&SystemAudio);
            let (app, summary) = App::reloaded(launch, audio, &suspended);
            state.game = Some(GameLoop::new(app, options, &context.loop_controller));
            println!("reloaded {}", fairground_rules::text::escape_name(&summary));
        }
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let (Some(GameLoop { app, .. }), GraphicsContext::Initialized(graphics)) =
            (&mut self.state.borrow_mut().game, context.graphics_context)
        {
            app.handle(HostEvent::Focus(graphics.window.has_focus()));
            // A window that opens without the focus has not lost it, so that must pause nothing.
            app.ui().input = InputQueue::default();
            app.ui().audio.connect(&SystemAudio);
            app.report(Report::Opened);
            graphics.renderer.set_quality_settings(&without_shadows())?;
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        if let Some(game) = &mut self.state.borrow_mut().game {
            game.handle(event, &mut context);
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        if let (Some(game), GraphicsContext::Initialized(graphics)) =
            (&mut self.state.borrow_mut().game, context.graphics_context)
        {
            game.frame(graphics);
        }
        Ok(())
    }
}

/// The engine sets aside 75 MiB for shadow maps, and the game draws no scene to cast any in.
fn without_shadows() -> QualitySettings {
    let low = QualitySettings::low();
    QualitySettings { csm_settings: CsmSettings { size: 1, ..low.csm_settings }, ..low }
}
