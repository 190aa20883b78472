//! The message at the foot of the viewport.

const SHOWN_SECONDS: f32 = 5.0;

#[derive(Default)]
pub(in crate::editor) struct StatusLine {
    message: String,
    seconds_left: f32,
}

impl StatusLine {
    pub fn show(&mut self, message: impl Into<String>) {
        *self = Self { message: message.into(), seconds_left: SHOWN_SECONDS };
    }

    pub fn advance(&mut self, delta: f32) {
        self.seconds_left -= delta;
    }

    /// The latest, until its time is up.
    pub fn message(&self) -> Option<&str> {
        (self.seconds_left > 0.0).then_some(&self.message)
    }
}
