//! What a game must offer in order to be seen and heard.

mod editor_view;
mod journey;
mod outfit;
mod results;
mod shot;
mod stall;
mod view;

pub use editor_view::{EditorScene, EditorView};
pub use journey::{Journey, JourneyWorld, MapLayout, StopKind, Walker};
pub use outfit::{Outfit, Trail};
pub use results::{Results, TallyLine};
pub use shot::{Actor, Shot};
pub use stall::{Element, Loss, Mascot, Mood, Stall};
pub use view::{AnyView, Feedback, InputMode, Scene, StartOption, View, boxed_view, unique_layer_key};
