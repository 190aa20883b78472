//! The game in its window: events go to the [`App`], and its picture to the presenter.

use std::{path::PathBuf, sync::mpsc::Receiver, time::Duration};

use fairground_app::{App, FramePacer, Launch, ScreenLog, context::Report};
use fairground_platform::{
    Platform, desktop,
    desktop::{PadSource, SystemClock},
};
use fairground_rules::{geometry::Rect, limits};
use fairground_ui::{
    draw::Viewport,
    input::{HostEvent, TextKind},
};
use fairground_window::{
    events::EventTranslator,
    render::{self, AtlasLoader, Presenter},
};
use fyrox::{
    core::log::Log,
    dpi::{PhysicalPosition, PhysicalSize},
    engine::{ApplicationLoopController, GraphicsContext, InitializedGraphicsContext},
    event::{Event, WindowEvent},
    graphics::error::FrameworkError,
    plugin::PluginContext,
    window::{Fullscreen, Window},
};
use glam::UVec2;

use crate::{idle::IdleWait, stepped_clock::SteppedClock};

/// How often a frame that must be complete looks for what it lacks.
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// What the loop needs to know of how the game was started.
pub(crate) struct LoopOptions {
    platform: Platform,
    is_timed: bool,
    pads: PadSource,
    /// Whether new code may take the game's place between any two events.
    is_reloadable: bool,
}

impl LoopOptions {
    /// A hot-reload host lends its gamepads.
    pub fn new(launch: &Launch, host_pads: Option<PadSource>) -> Self {
        Self {
            platform: launch.platform.clone(),
            is_timed: launch.is_timed,
            pads: host_pads.unwrap_or(desktop::system_pads),
            is_reloadable: host_pads.is_some(),
        }
    }
}

pub(crate) struct GameLoop {
    pub app: App,
    options: LoopOptions,
    translator: EventTranslator,
    /// Those that come as no event of the window.
    dropped_files: Receiver<PathBuf>,
    pacer: FramePacer,
    idle: IdleWait,
    screen_log: ScreenLog,
    /// If there is one, it stands in for the real clock.
    stepped_clock: Option<SteppedClock>,
    /// Made for the first frame, when there is a window.
    presenter: Option<Presenter>,
    atlases: AtlasLoader,
    frame_seconds: Vec<f32>,
    /// What the window was last asked to be. Asking again while it changes would undo the request.
    is_fullscreen: bool,
    /// The text field that the input method was last told of, in window pixels.
    ime_area: Option<Rect>,
}

impl GameLoop {
    pub fn new(mut app: App, options: LoopOptions, controller: &ApplicationLoopController) -> Self {
        let display = match controller {
            ApplicationLoopController::ActiveEventLoop(event_loop) => Some(event_loop.owned_display_handle()),
            _ => None,
        };
        // One byte more than a level may have, so that too much is refused and not cut short.
        let (clipboard, dropped_files) = desktop::open_clipboard(display, limits::FILE_BYTES as u64 + 1);
        app.ui().clipboard.system = Some(clipboard);
        // The engine takes longer to make its window than the first frame's atlases take to decode.
        app.frame(0.0);
        let atlases = render::preload(&options.platform, &app.ui().canvas);
        Self {
            app,
            translator: EventTranslator::default(),
            dropped_files,
            pacer: FramePacer::new(options.platform.clock.clone()),
            idle: IdleWait::default(),
            screen_log: ScreenLog::default(),
            stepped_clock: SteppedClock::if_wanted(),
            presenter: None,
            atlases,
            frame_seconds: Vec::new(),
            is_fullscreen: false,
            ime_area: None,
            options,
        }
    }

    pub fn handle(&mut self, event: &Event<()>, context: &mut PluginContext) {
        self.idle.end(context.graphics_context);
        for file in self.dropped_files.try_iter() {
            self.pacer.wake();
            self.app.handle(HostEvent::DroppedFile(file));
        }
        match event {
            Event::WindowEvent { event, .. } => self.handle_window_event(event, context.graphics_context),
            Event::AboutToWait if self.stepped_clock.is_some() => self.wait_for_step(),
            // Waiting here, and not before drawing, lets the next frame see what was pressed meanwhile.
            Event::AboutToWait if !self.options.is_timed => {
                self.poll_pads();
                self.wait_for_frame(context);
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

    pub fn frame(&mut self, graphics: &InitializedGraphicsContext) {
        let delta = self.pacer.begin_frame();
        let window = UVec2::from(graphics.renderer.get_frame_size());
        let viewport = Viewport::fitting(window);
        let is_same_size = std::mem::replace(&mut self.app.ui().canvas.viewport, viewport) == viewport;
        self.poll_pads();
        // The first frame was drawn before there was a window, for one of the field's size.
        if delta.is_some() || !is_same_size {
            self.advance(delta.unwrap_or_default());
        }
        if let Some(delta) = delta.filter(|_| self.options.is_timed) {
            self.frame_seconds.push(delta);
        }
        self.apply_fullscreen(&graphics.window);
        self.follow_text_field(&graphics.window);
        if let Err(error) = self.present(window, graphics) {
            self.app.fail(format!("the graphics driver cannot draw the game: {error}"));
            self.app.quit();
        }
    }

    fn advance(&mut self, real_seconds: f32) {
        for delta in self.stepped_clock.as_mut().map_or_else(|| vec![real_seconds], SteppedClock::deltas) {
            if self.stepped_clock.is_some() {
                self.finish_background_work();
            }
            self.app.frame(delta);
            self.screen_log.update(&mut self.app, Log::info);
        }
    }

    /// So that what a script sees does not depend on the machine's speed.
    fn finish_background_work(&mut self) {
        self.options.platform.wait_until_idle();
        let clipboard = &mut self.app.ui().clipboard;
        while clipboard.is_reading() {
            SystemClock.sleep(POLL_INTERVAL);
            clipboard.update(POLL_INTERVAL.as_secs_f32());
        }
    }

    fn wait_for_step(&mut self) {
        let Some(clock) = self.stepped_clock.as_mut().filter(|_| !self.app.has_quit()) else { return };
        if !clock.wait().map_err(|message| self.app.fail(message)).unwrap_or_default() {
            self.app.quit();
        }
    }

    fn present(
        &mut self,
        window: UVec2,
        graphics: &InitializedGraphicsContext,
    ) -> Result<(), FrameworkError> {
        // The first frame has none before it to show, and a script or a timed run must miss none.
        let must_draw = self.presenter.is_none() || self.stepped_clock.is_some() || self.options.is_timed;
        let (server, canvas) = (&*graphics.renderer.server, &mut self.app.ui().canvas);
        let presenter = match &mut self.presenter {
            Some(presenter) => presenter,
            None => self.presenter.insert(Presenter::new(server)?),
        };
        while !presenter.render(canvas, window, &mut self.atlases, server)? {
            self.pacer.wake();
            if !must_draw {
                break;
            }
            SystemClock.sleep(POLL_INTERVAL);
        }
        presenter.present(window, server);
        Ok(())
    }

    fn poll_pads(&mut self) {
        for event in std::iter::from_fn(self.options.pads) {
            self.pacer.wake();
            self.app.handle(HostEvent::Pad(event));
        }
    }

    /// Lets the time pass until the next frame, or until the player may have done something.
    fn wait_for_frame(&mut self, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return };
        if self.app.ui().clipboard.is_reading() || self.app.ui().canvas.fonts.is_waiting() {
            self.pacer.wake();
        }
        // X11 sends no event for a minimised window, and asking it takes a round trip.
        let is_minimised = || graphics.window.is_minimized() == Some(true);
        let wait = self.pacer.time_to_next_frame(self.app.activity(), is_minimised);
        // A reload in the middle of an idle wait would take the window with it.
        if wait > IdleWait::LENGTH && !self.options.is_reloadable {
            self.idle.begin(context);
        } else {
            SystemClock.sleep(wait.min(IdleWait::LENGTH));
        }
    }

    fn handle_window_event(&mut self, event: &WindowEvent, graphics: &GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        self.update_pacer(event, &graphics.window);
        if let Some(event) = self.translator.translate(event, self.app.ui().canvas.viewport) {
            self.app.handle(event);
        }
    }

    /// Follows the window's focus, and the display that it is on.
    fn update_pacer(&mut self, event: &WindowEvent, window: &Window) {
        if *event != WindowEvent::RedrawRequested {
            self.pacer.wake();
        }
        match *event {
            WindowEvent::Focused(has_focus) => self.pacer.has_focus = has_focus,
            WindowEvent::Occluded(is_hidden) => self.pacer.is_hidden = is_hidden,
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {}
            _ => return,
        }
        let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.pacer.display_hertz = millihertz.map(|millihertz| millihertz as f32 / 1000.0);
    }

    /// An input method takes keys only while words are typed, since it would swallow those of play.
    fn follow_text_field(&mut self, window: &Window) {
        let ui = self.app.ui();
        self.translator.is_typing = ui.text_input.is_some();
        let in_window = |point| ui.canvas.viewport.corner + point * ui.canvas.viewport.scale();
        let field = ui.text_input.filter(|field| field.kind == TextKind::Text);
        let area = field.map(|field| Rect { min: in_window(field.area.min), max: in_window(field.area.max) });
        let before = std::mem::replace(&mut self.ime_area, area);
        if before.is_some() != area.is_some() {
            window.set_ime_allowed(area.is_some());
            ui.canvas.preedit.clear();
        }
        if let Some(area) = area.filter(|_| before != area) {
            // X11 takes no size, and puts its list of candidates at the point itself.
            let corner = PhysicalPosition::new(area.min.x, area.max.y);
            window.set_ime_cursor_area(corner, PhysicalSize::new(area.size().x, 1.0));
        }
    }

    fn apply_fullscreen(&mut self, window: &Window) {
        let is_wanted = self.app.wants_fullscreen() && !self.options.is_timed;
        if std::mem::replace(&mut self.is_fullscreen, is_wanted) != is_wanted {
            window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
        }
    }
}
