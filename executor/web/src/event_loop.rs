//! winit's event loop, which reports a canvas's keys and pointers and is Fyrox's one way to a graphics server.

use std::{cell::RefCell, rc::Rc};

use fairground_window::render::Presenter;
use fyrox_graphics::error::FrameworkError;
use fyrox_graphics_gl::server::GlGraphicsServer;
use web_sys::HtmlCanvasElement;
use winit::{
    application::ApplicationHandler,
    error::EventLoopError,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, DeviceEvents, EventLoop, EventLoopProxy},
    platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys},
    window::{WindowAttributes, WindowId},
};

use crate::game_loop::{GameLoop, Graphics};

/// Starts it. The game moves to each canvas that is sent to the proxy.
pub(crate) fn spawn(
    game: Rc<RefCell<GameLoop>>,
) -> Result<EventLoopProxy<HtmlCanvasElement>, EventLoopError> {
    let event_loop = EventLoop::with_user_event().build()?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let proxy = event_loop.create_proxy();
    event_loop.spawn_app(Handler(game));
    Ok(proxy)
}

struct Handler(Rc<RefCell<GameLoop>>);

impl ApplicationHandler<HtmlCanvasElement> for Handler {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, canvas: HtmlCanvasElement) {
        // If the context is lost again meanwhile, the page sends another canvas.
        let graphics = open(event_loop, canvas)
            .inspect_err(|error| web_sys::console::error_1(&error.to_string().into()));
        self.0.borrow_mut().set_graphics(graphics.ok());
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.0.borrow_mut().handle_window_event(&event);
    }
}

fn open(event_loop: &ActiveEventLoop, canvas: HtmlCanvasElement) -> Result<Graphics, FrameworkError> {
    // The page decides which keys stay the browser's.
    let attributes = WindowAttributes::default()
        .with_canvas(Some(canvas))
        .with_prevent_default(false)
        .with_title("Fairground");
    let (window, server) = GlGraphicsServer::new(true, None, event_loop, attributes, false)?;
    // Fyrox moves the canvas within the page, which loses its focus.
    window.focus_window();
    Ok(Graphics { presenter: Presenter::new(&*server)?, server, _window: window })
}
