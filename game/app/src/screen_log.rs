//! The log of the screen and the focused button, by which a script follows the game.

use crate::app::App;

/// What was logged last.
#[derive(Default)]
pub struct ScreenLog {
    screen: String,
    button: String,
}

impl ScreenLog {
    /// Prints a line for each that has changed.
    pub fn update(&mut self, app: &mut App, print: impl Fn(String)) {
        let Some(screen) = app.screen_name() else { return };
        for (subject, last, now) in
            [("screen", &mut self.screen, &screen), ("button", &mut self.button, &app.ui().focus.label)]
        {
            if last != now {
                print(format!("{subject}: {}", fairground_rules::text::escape_name(now)));
                last.clone_from(now);
            }
        }
    }
}
