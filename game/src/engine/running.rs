//! The game in its window: events go to the [`App`], and its picture to the presenter.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver},
    thread,
};

use fairground_app::{App, context::Report};
use fairground_ui::{
    common::art,
    draw::{DrawList, Viewport},
    input::HostEvent,
};
use fairground_window::{
    render::{Decoding, Key, Presenter},
    translate::Translator,
};
use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext, InitializedGraphicsContext},
    event::{Event, WindowEvent},
    graphics::error::FrameworkError,
    plugin::PluginContext,
    window::{Fullscreen, Window},
};
use glam::UVec2;

use super::{PadSource, clipboard, idle::IdleWait, pacing::Pacer, screen_log::ScreenLog, stepper::Stepper};

/// Particles and signs swell in every game, and fetching their sheet at full size then would cost a few long frames.
const SWELLING: Key = (art::DOT.atlas, 0);

pub(super) struct Running {
    pub app: App,
    translator: Translator,
    /// Those that come as no event of the window.
    dropped_files: Receiver<PathBuf>,
    pacer: Pacer,
    idle: IdleWait,
    screen_log: ScreenLog,
    /// If there is one, it stands in for the real clock.
    stepper: Option<Stepper>,
    /// Made for the first frame, when there is a window.
    presenter: Option<Presenter>,
    /// What the presenter will begin with.
    head_start: Decoding,
    is_timed: bool,
    frame_seconds: Vec<f32>,
    /// What the window was last asked to be. Asking again while it changes would undo the request.
    is_fullscreen: bool,
}

impl Running {
    pub fn new(mut app: App, is_timed: bool, controller: &ApplicationLoopController) -> Self {
        let (sender, dropped_files) = mpsc::channel();
        app.ui().clipboard.system = Some(clipboard::open(controller, sender));
        // The engine takes longer to make its window than the first frame's sheets take to decode.
        let mut head_start = Decoding::default();
        app.frame(0.0);
        let canvas = &app.ui().canvas;
        canvas
            .new_static_layer
            .iter()
            .chain([&canvas.list])
            .flat_map(DrawList::atlases)
            .chain([SWELLING])
            .for_each(|key| head_start.begin(key));
        let (translator, pacer, idle) = (Translator::default(), Pacer::default(), IdleWait::default());
        Self {
            app,
            translator,
            dropped_files,
            pacer,
            idle,
            screen_log: ScreenLog::default(),
            stepper: Stepper::if_wanted(),
            presenter: None,
            head_start,
            is_timed,
            frame_seconds: Vec::new(),
            is_fullscreen: false,
        }
    }

    pub fn answer(
        &mut self,
        event: &Event<()>,
        pads: PadSource,
        is_reloadable: bool,
        context: &mut PluginContext,
    ) {
        self.idle.end(context.graphics_context);
        for file in self.dropped_files.try_iter() {
            self.pacer.stir();
            self.app.handle(HostEvent::DroppedFile(file));
        }
        match event {
            Event::WindowEvent { event, .. } => self.handle(event, context.graphics_context),
            Event::AboutToWait if self.stepper.is_some() => self.await_step(),
            // Resting here, and not before drawing, lets the next frame see what was pressed meanwhile.
            Event::AboutToWait if !self.is_timed => {
                self.hear_pads(pads);
                self.rest(is_reloadable, context);
            }
            Event::LoopExiting => {
                self.app.quit();
                self.app.report(Report::Frames(std::mem::take(&mut self.frame_seconds)));
            }
            _ => {}
        }
        if self.app.has_quit() {
            context.loop_controller.exit();
        }
    }

    pub fn frame(&mut self, pads: PadSource, graphics: &InitializedGraphicsContext) {
        let delta = self.pacer.begin_frame();
        let window = UVec2::from(graphics.renderer.get_frame_size());
        let viewport = Viewport::fitting(window);
        let is_same_size = std::mem::replace(&mut self.app.ui().canvas.viewport, viewport) == viewport;
        self.hear_pads(pads);
        // The first frame was drawn before there was a window, for one of the field's size.
        if delta.is_some() || !is_same_size {
            self.advance(delta.unwrap_or_default());
        }
        if let Some(delta) = delta.filter(|_| self.is_timed) {
            self.frame_seconds.push(delta);
        }
        self.apply_fullscreen(&graphics.window);
        self.app.ui().clipboard.fetch_if_wanted();
        if let Err(error) = self.present(window, graphics) {
            self.app.fail(format!("the graphics driver cannot draw the game: {error}"));
            self.app.quit();
        }
    }

    fn advance(&mut self, real_seconds: f32) {
        for delta in self.stepper.as_mut().map_or_else(|| vec![real_seconds], Stepper::deltas) {
            self.app.frame(delta);
            self.screen_log.follow(&mut self.app);
        }
    }

    fn await_step(&mut self) {
        let Some(stepper) = self.stepper.as_mut().filter(|_| !self.app.has_quit()) else { return };
        if !stepper.wait().map_err(|message| self.app.fail(message)).unwrap_or_default() {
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
        self.presenter.insert(presenter).present(&mut self.app.ui().canvas, window, server)
    }

    fn hear_pads(&mut self, pads: PadSource) {
        for report in std::iter::from_fn(pads) {
            self.pacer.stir();
            self.app.handle(HostEvent::Pad(report));
        }
    }

    /// Lets the time pass until the next frame, or until the player may have done something.
    fn rest(&mut self, is_reloadable: bool, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return };
        let wait = self.pacer.wait(self.app.activity(), &graphics.window);
        // A reload in the middle of a nap would take the window with it.
        if wait > IdleWait::LENGTH && !is_reloadable {
            self.idle.begin(context);
        } else {
            thread::sleep(wait.min(IdleWait::LENGTH));
        }
    }

    fn handle(&mut self, event: &WindowEvent, graphics: &GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        self.pacer.notice(event, &graphics.window);
        if let WindowEvent::DroppedFile(file) = event {
            self.app.handle(HostEvent::DroppedFile(file.clone()));
        }
        if let Some(event) = self.translator.translate(event, self.app.ui().canvas.viewport) {
            self.app.handle(event);
        }
    }

    fn apply_fullscreen(&mut self, window: &Window) {
        let is_wanted = self.app.wants_fullscreen() && !self.is_timed;
        if std::mem::replace(&mut self.is_fullscreen, is_wanted) != is_wanted {
            window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
        }
    }
}
