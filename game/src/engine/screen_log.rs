//! Tells the engine's log where the player is, whenever that changes.

use fairground_app::App;
use fyrox::core::log::Log;

#[derive(Default)]
pub(super) struct ScreenLog {
    screen: String,
    button: String,
}

impl ScreenLog {
    pub fn follow(&mut self, app: &mut App) {
        if let Some(screen) = app.screen_name() {
            tell("screen", &mut self.screen, &screen);
            tell("button", &mut self.button, &app.ui().focus.label);
        }
    }
}

fn tell(subject: &str, last: &mut String, now: &str) {
    if last != now {
        Log::info(format!("{subject}: {}", fairground_rules::text::escape_name(now)));
        now.clone_into(last);
    }
}
