//! What is kept of a run: its score, its replay, and the run itself if it is left unfinished.

use fairground_platform::desktop::Disk;
use fairground_rules::{Session, session::rating};
use fairground_storage::files;

use super::{Ending, LiveRun, Play};
use crate::{context::Context, progress::Record};

/// Keeps all that a finished run leaves, at once, so that quitting during the finale loses nothing.
pub(super) fn conclude(play: &mut Play, context: &mut Context) -> Ending {
    save_result(play, context);
    offer_as_best(play, context);
    let Play { entry, run, best_before, .. } = play;
    if run.session.is_over() {
        run.view.on_run_end(&run.session, &context.store);
    }
    forget_unfinished(&entry.id, context);
    record(&run.session, context);
    Ending::new(entry, run, *best_before)
}

/// Keeps the score and medals of a run that goes on past its target score.
pub(super) fn save_if_cleared(play: &Play, context: &mut Context) {
    if is_cleared_and_under_way(play) {
        save_result(play, context);
    }
}

/// The same and its replay, for a run that may never end: it is being restarted, left or rewound.
pub(super) fn save_with_replay_if_cleared(play: &mut Play, context: &mut Context) {
    if is_cleared_and_under_way(play) {
        save_result(play, context);
        offer_as_best(play, context);
    }
}

fn is_cleared_and_under_way(play: &Play) -> bool {
    play.is_under_way() && rating::medals(&play.run.session) > 0
}

fn save_result(Play { entry, run, .. }: &Play, context: &mut Context) {
    let (key, result) = (context.level_key(&entry.id), Record::of(&run.session));
    context.change_profile(|profile| {
        profile.count_attempt(&key, result.medals > 0);
        profile.improve(&key, result);
    });
}

/// A second chance is played on another level, and what is played behind a gate is private.
fn offer_as_best(Play { entry, run, best, .. }: &mut Play, context: &Context) {
    if !run.session.is_rewound() && !run.stall.needs_sign_in && entry.plays_like(run.session.level()) {
        best.offer(&run.session, &context.store);
    }
}

/// Writes the replay that `--record` asked for. A level that was only looked at replaces nothing.
pub(super) fn record(session: &Session, context: &mut Context) {
    let Some(path) = context.record.as_ref().filter(|path| session.ticks() > 0 || !path.exists()) else {
        return;
    };
    if let Err(error) = files::write_text(&Disk::default(), path, &session.replay().to_string()) {
        context.fail(error.to_string());
    }
}

/// Stores a run that is under way, as its replay: that is the one format sure to open in a later release.
pub(super) fn save_unfinished(
    Play { entry, run: LiveRun { session, .. }, is_racing, .. }: &Play,
    context: &mut Context,
) {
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
