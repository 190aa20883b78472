//! Makes a level's share code, and puts it or a link to it on the clipboard.

use fairground_import::{link, share};
use fairground_platform::{Job, JobContext, JobServer};
use fairground_rules::{Level, registry};
use fairground_ui::{Ui, input::NOT_COPIED};

/// A level's code, or why it has none.
pub(crate) type ShareCode = Result<String, String>;

pub(crate) fn encode(level: Level) -> ShareCode {
    let level = registry::playable(level).map_err(|problems| problems.first_cause())?;
    share::encode(&level).map_err(|error| error.to_string())
}

/// Gives a sentence on how that went.
pub(crate) fn copy_to_clipboard(code: ShareCode, site: Option<&str>, ui: &mut Ui) -> String {
    match code {
        Ok(code) => copy("Share", code, site, ui),
        Err(cause) => format!("This level cannot be shared yet: {cause}."),
    }
}

/// Copies a link to a code, or the bare code if there can be no link. The sentence on that begins with `kind`.
pub(crate) fn copy(kind: &str, code: String, site: Option<&str>, ui: &mut Ui) -> String {
    let (text, form, advice) = match site.map(|site| link::to(site, &code)) {
        Some(Some(link)) => (link, "link", "Send it to a friend, who opens it and plays"),
        Some(None) => (code, "code", "That is too long for a link, so your friend pastes it in My levels"),
        None => (code, "code", "Send it to a friend, who pastes it in My levels"),
    };
    let length = text.chars().count();
    if ui.clipboard.copy(text) {
        format!("{kind} {form} copied: {length} characters. {advice}.")
    } else {
        NOT_COPIED.to_owned()
    }
}

#[derive(Default)]
pub(crate) struct ShareJob;

pub(crate) const SERVER: JobServer = JobServer::of::<ShareJob>();

impl Job for ShareJob {
    const NAME: &'static str = "share";
    type Request = Level;
    type Reply = ShareCode;

    fn run(&mut self, levels: Vec<Level>, context: &JobContext<ShareCode>) {
        levels.into_iter().for_each(|level| context.reply(encode(level)));
    }
}
