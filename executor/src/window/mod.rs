//! Opens the window and runs the plugin in Fyrox's executor.

mod allocator;
mod null_resource_io;
mod quiet_logs;

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::mpsc,
};

use fairground_app::{Launch, context::Report};
use fairground_game::Fairground;
use fairground_rules::geometry::FIELD;
use fyrox::{
    dpi::{LogicalSize, PhysicalSize, Size},
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::DynamicPlugin,
    window::WindowAttributes,
};

use crate::Failure;

const NO_DISPLAY: &str = "Fairground needs a display to open its window on, and none could be reached.";
const NO_OPENGL: &str = "Fairground needs OpenGL 3.3, which this display's graphics driver does not offer.";
const SMALLEST_WINDOW: LogicalSize<u32> = LogicalSize::new(320, 180);

/// Runs the game until it quits. Gives the seconds that each frame took, if it was timed.
pub fn run(launch: Launch) -> Result<Vec<f32>, Failure> {
    quiet_logs::silence_libraries();
    quiet_logs::silence_panics();
    allocator::tune_allocator();
    let (sender, reports) = mpsc::channel();
    let event_loop = open_event_loop()?;
    // The engine reports a missing driver by panicking.
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut executor = executor(event_loop, launch.is_timed);
        executor.add_plugin(Fairground::new(Launch { reports: Some(sender), ..launch }));
        executor.run();
    }));

    let (mut has_opened, mut frames, mut failures) = (false, Vec::new(), Vec::new());
    for report in reports.try_iter() {
        match report {
            Report::Opened => has_opened = true,
            Report::Frames(seconds) => frames = seconds,
            Report::Failure(message) if !failures.contains(&message) => failures.push(message),
            Report::Failure(_) => {}
        }
    }
    match result {
        Err(_) if !has_opened => failures.push(NO_OPENGL.to_owned()),
        Err(panic) => failures.push(format!("Fairground had to stop: {}", message_of(&*panic))),
        Ok(()) => {}
    }
    if failures.is_empty() { Ok(frames) } else { Err(Failure(failures)) }
}

/// Runs a plugin that is loaded from a library. A panic is the developer's own, and is shown in full.
pub fn run_dynamic(plugin: impl DynamicPlugin + 'static) -> Result<(), Failure> {
    quiet_logs::silence_libraries();
    let mut executor = executor(open_event_loop()?, false);
    executor.add_dynamic_plugin_custom(plugin);
    executor.run();
    Ok(())
}

fn open_event_loop() -> Result<EventLoop<()>, Failure> {
    Ok(panic::catch_unwind(EventLoop::new).ok().and_then(Result::ok).ok_or(NO_DISPLAY.to_owned())?)
}

fn executor(event_loop: EventLoop<()>, is_timed: bool) -> Executor {
    let (width, height) = FIELD.size().into();
    let size: Size = if is_timed {
        PhysicalSize::new(width, height).into()
    } else {
        LogicalSize::new(width, height).into()
    };
    let parameters = GraphicsContextParams {
        window_attributes: with_icon(WindowAttributes::default())
            .with_title("Fairground")
            .with_inner_size(size)
            .with_min_inner_size(SMALLEST_WINDOW),
        vsync: !is_timed,
        ..GraphicsContextParams::default()
    };
    let mut executor = Executor::from_params(Some(event_loop), parameters);
    null_resource_io::install(&mut executor);
    executor
}

/// A desktop finds the window's icon and name by this, which is the name of `fairground.desktop`.
#[cfg(target_os = "linux")]
fn with_icon(attributes: WindowAttributes) -> WindowAttributes {
    const ID: &str = "fairground";
    // winit keeps one name for Wayland's application id and for X11's class.
    fyrox::platform::wayland::WindowAttributesExtWayland::with_name(attributes, ID, ID)
}

#[cfg(windows)]
fn with_icon(attributes: WindowAttributes) -> WindowAttributes {
    /// The number under which `build.rs` stores it.
    const RESOURCE: u16 = 1;
    attributes.with_window_icon(fyrox::platform::windows::IconExtWindows::from_resource(RESOURCE, None).ok())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn with_icon(attributes: WindowAttributes) -> WindowAttributes {
    attributes
}

fn message_of(panic: &(dyn Any + Send)) -> &str {
    panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied())
        .unwrap_or("an internal fault")
}
