//! The plugin that Fyrox runs: it feeds the window's events to the [`App`], and its picture to the renderer.

mod decoding;
mod gamepads;
mod gl;
mod nap;
mod narrator;
mod pacing;
mod presenter;
mod quads;
mod runs;
mod stepper;
mod textures;
mod translate;

use std::{cell::RefCell, fmt, rc::Rc, thread};

use fyrox::{
    core::{
        algebra::Vector2,
        reflect::prelude::*,
        visitor::{BinaryBlob, prelude::*},
    },
    engine::{GraphicsContext, InitializedGraphicsContext},
    event::{Event, WindowEvent},
    graphics::error::FrameworkError,
    gui::{RenderMode, UiContainer, UserInterface, copypasta::ClipboardProvider},
    plugin::{Plugin, PluginContext, error::GameResult},
    window::{Fullscreen, Window},
};
use glam::UVec2;

use crate::{App, Launch, Report, audio::Audio, common::art, draw::Viewport};
use decoding::Decoding;
pub use gamepads::{PadSource, system_pads};
use nap::Nap;
use narrator::Narrator;
use pacing::Pacer;
use presenter::Presenter;
use stepper::Stepper;
use translate::{Command, Translator};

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
        Self::new(Launch::default())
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
        Self::Waiting(Launch::default())
    }
}

struct Running {
    app: App,
    translator: Translator,
    pacer: Pacer,
    nap: Nap,
    narrator: Narrator,
    /// If there is one, it stands in for the real clock.
    stepper: Option<Stepper>,
    /// Made for the first frame, when there is a window.
    presenter: Option<Presenter>,
    /// What the presenter will begin with.
    head_start: Decoding,
    is_timed: bool,
    /// What the window was last asked to be. Asking again while it changes would undo the request.
    is_fullscreen: bool,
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
            // This runs before the engine opens its own, silent, stream, so a device that takes only one is ours.
            let app = App::new(launch, Audio::open());
            self.stage.replace(Running::stage(app, is_timed, context.user_interfaces));
        }
        Ok(())
    }

    fn on_loaded(&mut self, context: PluginContext) -> GameResult {
        if let Stage::Reloading(launch, suspended) = self.stage.take() {
            let (app, summary) = App::reloaded(launch, Audio::open(), &suspended);
            self.stage.replace(Running::stage(app, false, context.user_interfaces));
            println!("reloaded {summary}");
        }
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let (Stage::Running(running), GraphicsContext::Initialized(graphics)) =
            (&mut *self.stage.borrow_mut(), context.graphics_context)
        {
            running.app.context.pads.set_focus(graphics.window.has_focus());
            running.app.context.report(Report::Opened);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        let Stage::Running(running) = &mut *self.stage.borrow_mut() else { return Ok(()) };
        running.nap.end(context.graphics_context);
        match event {
            Event::WindowEvent { event, .. } => running.handle(event, context.graphics_context),
            Event::AboutToWait if running.stepper.is_some() => running.await_step(),
            // Resting here, and not before drawing, lets the next frame see what was pressed meanwhile.
            Event::AboutToWait if !running.is_timed => {
                running.hear_pads(self.pads);
                running.rest(self.is_reloadable, &mut context);
            }
            Event::LoopExiting => running.app.quit(),
            _ => {}
        }
        if running.app.has_quit() {
            context.loop_controller.exit();
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let (Stage::Running(running), GraphicsContext::Initialized(graphics)) =
            (&mut *self.stage.borrow_mut(), context.graphics_context)
        else {
            return Ok(());
        };
        let delta = running.pacer.begin_frame();
        let window = UVec2::from(graphics.renderer.get_frame_size());
        running.app.context.canvas.viewport = Viewport::fitting(window);
        running.hear_pads(self.pads);
        running.advance(delta.unwrap_or_default());
        if let Some(delta) = delta.filter(|_| running.is_timed) {
            running.app.context.report(Report::Frame(delta));
        }
        running.apply_fullscreen(&graphics.window);
        running.share_clipboard(context.user_interfaces);
        if let Err(error) = running.present(window, graphics) {
            running.app.context.fail(format!("the graphics driver cannot draw the game: {error}"));
            running.app.quit();
        }
        Ok(())
    }
}

impl Running {
    fn stage(app: App, is_timed: bool, interfaces: &mut UiContainer) -> Stage {
        // It holds no widgets, and is there for its clipboard. After a reload it is there already.
        if interfaces.iter().next().is_none() {
            let mut interface = UserInterface::new(Vector2::repeat(1.0));
            interface.render_mode = RenderMode::OnChanges;
            interfaces.add(interface);
        }
        // The engine takes longer to make its window than these take to decode.
        let mut head_start = Decoding::default();
        [(art::MIDWAY.sheet, 1), (art::DOT.sheet, 1)].into_iter().for_each(|key| head_start.begin(key));
        let (translator, pacer, nap) = (Translator::default(), Pacer::default(), Nap::default());
        Stage::Running(Box::new(Self {
            app,
            translator,
            pacer,
            nap,
            narrator: Narrator::default(),
            stepper: Stepper::if_wanted(),
            presenter: None,
            head_start,
            is_timed,
            is_fullscreen: false,
        }))
    }

    fn advance(&mut self, real_seconds: f32) {
        for delta in self.stepper.as_mut().map_or_else(|| vec![real_seconds], Stepper::deltas) {
            self.app.frame(delta);
            self.narrator.follow(&self.app);
        }
    }

    fn await_step(&mut self) {
        let Some(stepper) = self.stepper.as_mut().filter(|_| !self.app.has_quit()) else { return };
        if !stepper.wait().map_err(|message| self.app.context.fail(message)).unwrap_or_default() {
            self.app.quit();
        }
    }

    fn present(
        &mut self,
        window: UVec2,
        graphics: &InitializedGraphicsContext,
    ) -> Result<(), FrameworkError> {
        let server = &*graphics.renderer.server;
        let presenter = self
            .presenter
            .take()
            .map_or_else(|| Presenter::new(server, std::mem::take(&mut self.head_start)), Ok)?;
        self.presenter.insert(presenter).present(&mut self.app.context.canvas, window, server)
    }

    fn hear_pads(&mut self, pads: PadSource) {
        for report in std::iter::from_fn(pads) {
            self.pacer.stir();
            self.app.context.hear_pad(report);
        }
    }

    /// Lets the time pass until the next frame, or until the player may have done something.
    fn rest(&mut self, is_reloadable: bool, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return };
        let wait = self.pacer.wait(self.app.activity(), &graphics.window);
        // A reload in the middle of a nap would take the window with it.
        if wait > Nap::LENGTH && !is_reloadable {
            self.nap.begin(context);
        } else {
            thread::sleep(wait.min(Nap::LENGTH));
        }
    }

    fn handle(&mut self, event: &WindowEvent, graphics: &GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        self.pacer.notice(event, &graphics.window);
        let context = &mut self.app.context;
        if let WindowEvent::DroppedFile(file) = event {
            context.import_file(file.clone());
        }
        match self.translator.translate(event, context.canvas.viewport) {
            Some(Command::Input(event)) => context.devices.push(event),
            Some(Command::Stroke(stroke)) => context.hear(stroke),
            Some(Command::Focus(has_focus)) => context.hear_focus(has_focus),
            Some(Command::ToggleFullscreen) => {
                context.change_settings(|settings| settings.fullscreen = !self.is_fullscreen)
            }
            Some(Command::Quit) => self.app.quit(),
            None => {}
        }
    }

    /// The engine's interface has the system's clipboard open. Without one, copying still works within the game.
    fn share_clipboard(&mut self, interfaces: &UiContainer) {
        let (Some(mut system), own) = (interfaces.first().clipboard_mut(), &mut self.app.context.clipboard)
        else {
            return;
        };
        if std::mem::take(&mut own.is_offered) {
            system.set_contents(own.text.clone()).ok();
        }
        if std::mem::take(&mut own.is_wanted)
            && let Ok(text) = system.get_contents()
        {
            own.text = text;
        }
    }

    fn apply_fullscreen(&mut self, window: &Window) {
        let is_wanted = self.app.context.profile.settings.fullscreen && !self.is_timed;
        if std::mem::replace(&mut self.is_fullscreen, is_wanted) != is_wanted {
            window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
        }
    }
}
