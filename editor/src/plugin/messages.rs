//! How the plugin speaks to the user: on the status line, and in a dialog.

use crate::widgets::Dialogs;

#[derive(Default)]
pub struct Messages {
    /// What has just been done. It stays until the next thing is.
    pub status: String,
    pub dialogs: Dialogs,
}
