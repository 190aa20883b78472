//! What a game must offer in order to be seen and heard.

mod editor_view;
mod stall;
mod view;

pub use editor_view::{Easel, Sketch};
pub use stall::{Element, Host, Loss, Mood, Stall};
pub use view::{AnyView, Attention, Cues, Opener, Scene, View, view_of};
