//! What every window needs, whoever opens it: the picture goes out, and the events come in.

pub mod events;
pub mod render;
