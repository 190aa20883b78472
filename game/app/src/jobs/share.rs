//! Makes a level's share code, and puts it on the clipboard.

use fairground_import::share;
use fairground_platform::{Job, JobContext};
use fairground_rules::{Level, registry};
use fairground_ui::{Ui, input::NOT_COPIED};

/// A level's code, or why it has none.
pub(crate) type ShareCode = Result<String, String>;

pub(crate) fn encode(level: Level) -> ShareCode {
    let level = registry::playable(level).map_err(|problems| problems.first_cause())?;
    share::encode(&level).map_err(|error| error.to_string())
}

/// Gives a sentence on how that went.
pub(crate) fn copy_to_clipboard(code: ShareCode, ui: &mut Ui) -> String {
    match code {
        Ok(code) => {
            let length = code.len();
            if !ui.clipboard.copy(code) {
                return NOT_COPIED.to_owned();
            }
            format!(
                "Share code copied: {length} characters. Send it to a friend, who pastes it in My levels."
            )
        }
        Err(cause) => format!("This level cannot be shared yet: {cause}."),
    }
}

#[derive(Default)]
pub(crate) struct ShareJob;

impl Job for ShareJob {
    const NAME: &'static str = "share";
    type Request = Level;
    type Reply = ShareCode;

    fn run(&mut self, levels: Vec<Level>, context: &JobContext<ShareCode>) {
        levels.into_iter().for_each(|level| context.reply(encode(level)));
    }
}
