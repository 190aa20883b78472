//! Where a replay, a challenge, a pack or an archive leads once it has been dropped, picked or pasted.

use fairground_storage::packs::PackSource;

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
        Arrival::Levels(notice) => {
            context.ui.notices.add(notice);
            return screen.on_files_merged(context).map(router::open);
        }
        Arrival::Pack(file, notices) => {
            notices.into_iter().for_each(|notice| context.ui.notices.add(notice));
            return (!screen.has_work_to_resume()).then(|| screens::pack::open(PackSource::Library(file)));
        }
        _ if screen.has_work_to_resume() => context.ui.notices.add(format!(
            "{source} was not opened, so as not to disturb you. Leave this level, and then try again."
        )),
        Arrival::Replay(ReplayMessage(replay)) => return Some(screens::watch_opened(replay)),
        Arrival::Link(linked) => return Some(screens::open_linked(Ok(linked))),
    }
    None
}
