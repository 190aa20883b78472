//! What is kept of a run: its score, its replay, and the run itself if it is left unfinished.

use fairground_rules::{Session, session::rating};

use super::{EndingCard, LevelEntry, LiveRun, PlayScreen, onward::Onward, series, tally::Standing};
use crate::{
    context::{Context, LaunchOptions},
    progress::{Progress, Record, TableRow},
};

/// Keeps all that a finished run leaves, at once, so that quitting during the finale loses nothing.
pub(super) fn finish_run(play: &mut PlayScreen, context: &mut Context) -> EndingCard {
    let before = Standing::of(&play.entry, &context.progress);
    let is_first_go = !context.progress.profile.records.contains_key(&play.entry.id);
    save_result(play, &mut context.progress);
    series::end_run(play, &mut context.progress);
    series::award_feats(play, &mut context.progress, &mut context.ui);
    offer_as_best(play, &mut context.progress);
    play.is_shareable = can_be_best(&play.entry, &play.run);
    let PlayScreen { entry, series, run, best_before, .. } = play;
    if run.session.is_over() {
        run.view.on_run_end(&run.session, &context.saves);
    }
    discard_unfinished(&entry.id, &mut context.progress);
    record(&run.session, &context.options, &mut context.progress);
    let onward = Onward::of(entry, *series, run, is_first_go, &context.progress);
    EndingCard::new(entry, run, onward, *best_before, &before, &context.progress)
}

/// Keeps the score and medals of a run that goes on past its target score.
pub(super) fn save_if_cleared(play: &PlayScreen, progress: &mut Progress) {
    if is_cleared_and_under_way(play) {
        save_result(play, progress);
    }
}

/// The same and its replay, for a run that may never end: it is being restarted, left or rewound.
pub(super) fn save_with_replay_if_cleared(play: &mut PlayScreen, progress: &mut Progress) {
    if is_cleared_and_under_way(play) {
        save_result(play, progress);
        offer_as_best(play, progress);
    }
}

fn is_cleared_and_under_way(play: &PlayScreen) -> bool {
    play.is_under_way() && rating::medals(&play.run.session) > 0
}

fn save_result(PlayScreen { entry, run, .. }: &PlayScreen, progress: &mut Progress) {
    let (key, result) = (progress.level_key(&entry.id), Record::of(&run.session));
    let (results, session) = (&run.stall.results, &run.session);
    let (is_cleared, is_unhelped) = (result.medals > 0, !session.is_rewound());
    let time: Option<u32> = (results.clock)(session).filter(|_| is_cleared && is_unhelped);
    let has_secret = is_cleared && (results.has_found_secret)(session);
    let is_survival = results.is_survival(&entry.level);
    let row = TableRow { score: result.score, ticks: session.ticks() };
    progress.change_profile(move |profile| {
        // Survival always ends in a loss, and there is no win to be shown.
        profile.count_attempt(&key, is_cleared || is_survival);
        profile.improve(&key, result);
        time.into_iter().for_each(|ticks| profile.improve_time(&key, ticks));
        profile.secrets.extend(has_secret.then(|| key.clone()));
        if is_survival && is_unhelped {
            profile.enter_in_table(&key, row);
        }
    });
}

/// A retry from a checkpoint is played on another level, and what a signed-in player plays is private.
pub(super) fn can_be_best(entry: &LevelEntry, run: &LiveRun) -> bool {
    !run.session.is_rewound() && !run.stall.needs_sign_in && entry.plays_like(run.session.level())
}

fn offer_as_best(PlayScreen { entry, run, best, .. }: &mut PlayScreen, progress: &mut Progress) {
    if can_be_best(entry, run) {
        best.offer(run.session.replay(), rating::medals(&run.session) > 0, &mut progress.runs);
    }
}

/// Writes the replay that `--record` asked for.
pub(super) fn record(session: &Session, options: &LaunchOptions, progress: &mut Progress) {
    if let Some(file) = &options.record {
        progress.runs.record(file.clone(), session.replay());
    }
}

/// Stores a run that is under way, as its replay: that is the one format sure to open in a later release.
pub(super) fn save_unfinished(play: &PlayScreen, progress: &mut Progress) {
    if play.run.session.ticks() > 0 {
        progress.runs.save_unfinished(&progress.level_key(&play.entry.id), play.run.session.replay());
        offer_to_continue(play, progress);
    }
}

/// The same while it is being played, in case of a crash or a closed tab.
pub(super) fn save_in_play(play: &PlayScreen, progress: &mut Progress) {
    if play.run.session.ticks() > 0 {
        progress.runs.save_in_play(&progress.level_key(&play.entry.id), &play.run.session);
        offer_to_continue(play, progress);
    }
}

fn offer_to_continue(play: &PlayScreen, progress: &mut Progress) {
    let (level_id, is_racing) = (play.entry.id.clone(), play.is_racing);
    progress.change_profile(move |profile| {
        profile.last_left = Some(level_id.clone());
        profile.races.extend(is_racing.then(|| level_id.clone()));
    });
}

pub(super) fn discard_unfinished(level_id: &str, progress: &mut Progress) {
    progress.runs.discard_unfinished(&progress.level_key(level_id));
    if progress.profile.last_left.as_deref() == Some(level_id) || progress.profile.races.contains(level_id) {
        let level_id = level_id.to_owned();
        progress.change_profile(move |profile| {
            profile.last_left.take_if(|last| *last == level_id);
            profile.races.remove(&level_id);
        });
    }
}
