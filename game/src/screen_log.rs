//! Logs the screen and the focused button, whenever they change.

use fairground_app::App;
use fyrox::core::log::Log;

#[derive(Default)]
pub(crate) struct ScreenLog {
    screen: String,
    button: String,
}

impl ScreenLog {
    pub fn update(&mut self, app: &mut App) {
        if let Some(screen) = app.screen_name() {
            log_change("screen", &mut self.screen, &screen);
            log_change("button", &mut self.button, &app.ui().focus.label);
        }
    }
}

fn log_change(subject: &str, last: &mut String, now: &str) {
    if last != now {
        Log::info(format!("{subject}: {}", fairground_rules::text::escape_name(now)));
        now.clone_into(last);
    }
}
