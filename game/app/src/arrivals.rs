//! Where a replay, a challenge or an archive leads once it has been dropped, picked or pasted.

use crate::{
    context::{Context, Screen, ScreenFactory},
    imports::Arrival,
    progress::ReplayMessage,
    router, screens,
};

/// Gives the screen to go to, if any. A run or unsaved work is never disturbed.
pub(crate) fn receive(
    source: &str,
    arrival: Arrival,
    screen: &mut dyn Screen,
    context: &mut Context,
) -> Option<ScreenFactory> {
    match arrival {
        Arrival::Notice(notice) => context.ui.notices.add(notice),
        Arrival::Archive(merged) => {
            for notice in merged.finish(&mut context.progress, &context.saves) {
                context.ui.notices.add(notice);
            }
            return screen.on_files_merged(context).map(router::open);
        }
        _ if screen.has_work_to_resume() => context.ui.notices.add(format!(
            "{source} was not opened, so as not to disturb you. Leave this level, and then try again."
        )),
        Arrival::Replay(ReplayMessage(replay)) => return Some(screens::watch_opened(replay)),
        Arrival::Link(linked) => return Some(screens::open_linked(Ok(linked))),
    }
    None
}
