//! What is kept of a run: its score, its replay, and the run itself if it is left unfinished.

use fairground_rules::{Session, rating};

use super::{Ending, Entry, Play, Run};
use crate::{
    Context,
    storage::{BestRun, Record, files},
};

/// Keeps all that a finished run leaves, at once, so that quitting during the finale loses nothing.
/// A rewound run sets no record.
pub(super) fn conclude(entry: &Entry, run: &mut Run, best: &mut BestRun, context: &mut Context) -> Ending {
    let key = context.level_key(&entry.id);
    let (before, result) = (
        context.profile.record(&key),
        Record { score: run.session.score(), medals: rating::medals(&run.session) },
    );
    context.change_profile(|profile| {
        profile.count_attempt(&key, result.medals > 0);
        if !run.session.is_rewound() {
            profile.improve(&key, result);
        }
    });
    if can_be_best(entry, run) {
        best.offer(&run.session, &context.store);
    }
    run.view.conclude(&run.session, context);
    forget_unfinished(&entry.id, context);
    record(&run.session, context);
    Ending::new(entry, run, result, before)
}

/// A second chance is played on another level, and what is played behind a gate is private.
fn can_be_best(entry: &Entry, run: &Run) -> bool {
    !run.session.is_rewound() && run.stall.gate.is_none() && **run.session.level() == *entry.level
}

/// Writes the replay that `--record` asked for. A level that was only looked at does not replace a real run.
pub(super) fn record(session: &Session, context: &mut Context) {
    let Some(path) = context.record.as_ref().filter(|_| session.ticks() > 0 || !context.has_recorded) else {
        return;
    };
    context.has_recorded = true;
    if let Err(error) = files::write_text(path, &session.replay().to_string()) {
        context.fail(error.to_string());
    }
}

/// Stores a run that is under way, as its replay: that is the one format sure to open in a later release.
pub(super) fn put_by(Play { entry, run: Run { session, .. }, is_racing, .. }: &Play, context: &mut Context) {
    if session.ticks() > 0 {
        context.save_unfinished(&context.level_key(&entry.id), &session.replay());
        context.change_profile(|profile| {
            profile.last_left = Some(entry.id.clone());
            profile.races.extend(is_racing.then(|| entry.id.clone()));
        });
    }
}

pub(super) fn forget_unfinished(level_id: &str, context: &mut Context) {
    context.discard_unfinished(&context.level_key(level_id));
    if context.profile.last_left.as_deref() == Some(level_id) || context.profile.races.contains(level_id) {
        context.change_profile(|profile| {
            profile.last_left.take_if(|last| last == level_id);
            profile.races.remove(level_id);
        });
    }
}
