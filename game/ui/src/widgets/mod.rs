//! One theme and one set of widgets for every screen.
//!
//! Widgets are immediate: a screen calls [`Ui::poll_input`], then shows each
//! widget and acts on what it returns, in every frame. Nothing is kept that could go stale.

pub mod card;
pub mod compact_controls;
mod context;
mod control_hints;
mod controls;
pub mod fingertip;
mod focus;
pub mod hud;
pub mod medals;
pub mod menu_backdrop;
mod notices;
pub mod prompt;
mod scrubber;
mod text_field;
pub mod theme;
mod touch_controls;

pub use context::Ui;
pub use control_hints::draw_control_hints;
pub use controls::{Button, Slider, Toggle, draw_focus, draw_tile, press_tile};
pub use focus::{Focus, FocusGroup, Response, Signal};
pub use notices::Notices;
pub use scrubber::Scrubber;
pub use text_field::{TextField, TextFieldResponse};
pub use touch_controls::draw_touch_controls;

/// A message of the rules as a person reads it: with a capital, a mark at its end, and no marks of code.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars().filter(|&letter| letter != '`');
    let stop = (!text.ends_with(['.', '?', '!'])).then_some('.');
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop).collect()
}

/// With quotation marks in the place of a terminal's backticks.
pub fn with_curly_quotes(message: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    message.chars().filter_map(|letter| if letter == '`' { marks.next() } else { Some(letter) }).collect()
}
