//! The system's clipboard and, where the window does not report them, dropped files.

use std::{path::PathBuf, sync::mpsc::Sender};

use fairground_ui::input::SystemClipboard;
use fyrox::{
    engine::ApplicationLoopController,
    gui::copypasta::{ClipboardContext, ClipboardProvider},
};

/// The clipboard of the display that the window is on.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "only Wayland needs them"))]
pub(super) fn open(
    controller: &ApplicationLoopController,
    drops: Sender<PathBuf>,
) -> Box<dyn SystemClipboard> {
    #[cfg(target_os = "linux")]
    if let ApplicationLoopController::ActiveEventLoop(event_loop) = controller
        && let Some(device) = super::wayland::DataDevice::open(event_loop.owned_display_handle(), drops)
    {
        return Box::new(device);
    }
    Box::new(Native(ClipboardContext::new().ok()))
}

/// That of X11, Windows or macOS, if it could be opened.
struct Native(Option<ClipboardContext>);

impl SystemClipboard for Native {
    fn set(&mut self, text: &str) -> bool {
        self.0.as_mut().is_some_and(|system| system.set_contents(text.to_owned()).is_ok())
    }

    fn get(&mut self) -> Option<String> {
        self.0.as_mut()?.get_contents().ok()
    }
}
