//! The game in its canvas: events go to the [`App`], and its picture to the presenter.

use fairground_app::{App, FramePacer, ScreenLog};
use fairground_platform::{Platform, browser::Gamepads};
use fairground_ui::{draw::Viewport, input::HostEvent};
use fairground_window::{
    events::EventTranslator,
    render::{self, AtlasLoader, Presenter},
};
use fyrox_graphics::{error::FrameworkError, server::SharedGraphicsServer};
use glam::UVec2;
use winit::{event::WindowEvent, window::Window};

/// The least size of anything that a finger presses.
const TARGET_CSS_PIXELS: f32 = 44.0;

/// All that goes when the browser takes the WebGL context away.
pub(crate) struct Graphics {
    pub presenter: Presenter,
    pub server: SharedGraphicsServer,
    /// It reports events for as long as it is kept.
    pub _window: Window,
}

pub(crate) struct GameLoop {
    pub app: App,
    pub pacer: FramePacer,
    platform: Platform,
    graphics: Option<Graphics>,
    translator: EventTranslator,
    pub pads: Option<Gamepads>,
    screen_log: Option<ScreenLog>,
    /// Made for the first frame.
    atlases: Option<AtlasLoader>,
    /// In the screen's own pixels.
    size: UVec2,
    /// Whether the latest frame waits for its art. The game stands still meanwhile, since the player cannot see it.
    is_loading: bool,
}

impl GameLoop {
    pub fn new(app: App, platform: Platform, is_logged: bool) -> Self {
        let mut pacer = FramePacer::new(platform.clock.clone());
        // The browser itself calls a frame for each of the display's.
        pacer.display_hertz = Some(f32::INFINITY);
        Self {
            app,
            pacer,
            platform,
            graphics: None,
            translator: EventTranslator::default(),
            pads: None,
            screen_log: is_logged.then(ScreenLog::default),
            atlases: None,
            size: UVec2::ONE,
            is_loading: false,
        }
    }

    pub fn set_graphics(&mut self, graphics: Option<Graphics>) {
        (self.graphics, self.is_loading) = (graphics, false);
        self.app.ui().canvas.invalidate();
        self.pacer.wake();
    }

    pub fn resize(&mut self, size: UVec2, pixel_ratio: f32) {
        let (ui, viewport) = (self.app.ui(), Viewport::fitting(size));
        ui.canvas.viewport = viewport;
        ui.smallest_target = TARGET_CSS_PIXELS * pixel_ratio / viewport.scale().x;
        // A frame that waits was drawn for the old size.
        (self.size, self.is_loading) = (size, false);
        self.pacer.wake();
    }

    pub fn handle(&mut self, event: HostEvent) {
        self.pacer.wake();
        self.app.handle(event);
    }

    pub fn handle_window_event(&mut self, event: &WindowEvent) {
        match self.translator.translate(event, self.app.ui().canvas.viewport) {
            // The page knows better: the canvas loses the focus to its own field for the system's keyboard.
            None | Some(HostEvent::Focus(_) | HostEvent::Quit) => {}
            Some(event) => self.handle(event),
        }
    }

    /// Moves on by the time that has passed, if a frame is due. Says whether there is one to draw.
    pub fn advance_in_real_time(&mut self) -> bool {
        self.poll_pads();
        let is_due = self.pacer.time_to_next_frame(self.app.activity(), || false).is_zero();
        if is_due {
            let delta = self.pacer.begin_frame().unwrap_or_default();
            if !self.is_loading {
                self.advance(delta);
            }
        }
        is_due || self.is_loading
    }

    pub fn poll_pads(&mut self) {
        while let Some(event) = self.pads.as_mut().and_then(Gamepads::next) {
            self.handle(HostEvent::Pad(event));
        }
    }

    pub fn advance(&mut self, delta: f32) {
        self.app.frame(delta);
        if self.app.ui().clipboard.is_reading() {
            self.pacer.wake();
        }
    }

    /// Draws the latest frame, unless its art is on its way. Says whether it did.
    pub fn draw(&mut self) -> Result<bool, FrameworkError> {
        let (canvas, Some(Graphics { presenter, server, .. })) =
            (&mut self.app.ui().canvas, &mut self.graphics)
        else {
            return Ok(false);
        };
        let atlases = self.atlases.get_or_insert_with(|| render::preload(&self.platform, canvas));
        self.is_loading = !presenter.render(canvas, self.size, atlases, &**server)?;
        presenter.present(self.size, &**server);
        if self.is_loading {
            self.pacer.wake();
        } else {
            self.log_screen();
        }
        Ok(!self.is_loading)
    }

    /// A script takes a screen's line to mean that the player can see it.
    pub fn log_screen(&mut self) {
        if let Some(log) = &mut self.screen_log {
            log.update(&mut self.app, |line| web_sys::console::log_1(&line.into()));
        }
    }
}
