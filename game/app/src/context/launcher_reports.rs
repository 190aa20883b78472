//! What the game tells whoever launched it.

use std::sync::mpsc::Sender;

/// Something for whoever launched the game.
#[derive(Debug, PartialEq)]
pub enum Report {
    /// The window is open and can be drawn in.
    Opened,
    /// The seconds that each timed frame took.
    Frames(Vec<f32>),
    /// Something that was asked for was not done.
    Failure(String),
}

pub(crate) struct Reporter(pub Option<Sender<Report>>);

impl Reporter {
    pub fn send(&self, report: Report) {
        if let Some(sender) = &self.0 {
            // The launcher is free not to listen.
            sender.send(report).ok();
        }
    }
}
