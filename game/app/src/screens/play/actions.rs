//! What the player can ask for on any of the cards, and where each leads.

use fairground_rules::{Level, Playable, registry};
use fairground_storage::BuiltIn;
use fairground_ui::{Ui, common::sound};

use super::{
    ClearedBanner, GhostRace, LevelEntry, LiveRun, Overlay, Phase, PlayScreen, StartCard, TrapWatch,
    challenge, resume, saving, series,
};
use crate::{
    context::{Context, Route, Transition},
    progress::{BestRun, Progress},
    screens,
    screens::{replay_viewer::ViewerMode, settings_card::SettingsCard},
};

pub(super) enum PlayAction {
    Begin,
    /// Another level on the same start card.
    Theme(LevelEntry),
    Continue,
    Pause,
    Resume,
    Restart,
    /// Takes a loss back.
    Rewind,
    /// Ends a run that has reached its target score.
    Finish,
    StartLevel(Playable),
    Settings,
    Next(BuiltIn),
    /// To the game's ending and credits.
    EndJourney,
    /// To the start card of the level as it is played for survival.
    OpenSurvival,
    /// The level that follows in a pack, or its ending.
    NextInPack,
    Levels,
    Race,
    WatchLatest,
    WatchBest,
    ShowMe,
    /// Copies a challenge to beat the run that has ended.
    Challenge,
    /// These two are for a link's level.
    Keep,
    Edit,
}

pub(super) fn apply(play: &mut PlayScreen, action: PlayAction, context: &mut Context) -> Option<Transition> {
    let Context { ui, progress, platform, .. } = context;
    if matches!(action, PlayAction::Begin | PlayAction::StartLevel(_)) && !series::begin_run(play, progress) {
        return apply(play, PlayAction::Levels, context);
    }
    match action {
        PlayAction::Begin | PlayAction::Restart if play.entry.challenge.is_some() => {
            saving::save_with_replay_if_cleared(play, progress);
            play.run = challenge::start_run(&play.entry, play.entry.challenge()?);
            (play.race, play.is_racing, play.is_challenged) = (None, false, true);
            begin(play, context);
        }
        PlayAction::Begin => begin(play, context),
        PlayAction::Theme(entry) => {
            play.best = BestRun::of(&entry, &progress.runs);
            (play.run, play.entry) = (LiveRun::new(context.start_session(&entry.level)), entry);
        }
        PlayAction::Continue => {
            let entry = play.entry.clone();
            return Some(Transition::To(resume(play.run.stall, entry.id.clone(), Some(entry))));
        }
        PlayAction::Pause => {
            ui.audio.play(&sound::PAUSE);
            saving::save_if_cleared(play, progress);
            saving::save_unfinished(play, progress);
            play.enter(Phase::Paused, ui);
        }
        PlayAction::Resume => play.enter(Phase::Running, ui),
        PlayAction::Restart if play.race.is_some() => return apply(play, PlayAction::Race, context),
        PlayAction::Restart => return apply(play, PlayAction::StartLevel(play.entry.level.clone()), context),
        PlayAction::Rewind => {
            play.enter(Phase::Running, ui);
            play.controller.rewind_loss(&mut play.run);
            progress.runs.mark_changed_from(play.run.session.ticks());
            reset_scores(play, progress);
        }
        PlayAction::Finish => {
            let ending = saving::finish_run(play, context);
            play.enter(Phase::Ending(ending), &mut context.ui);
        }
        PlayAction::StartLevel(level) => {
            saving::save_with_replay_if_cleared(play, progress);
            play.run = super::start_run(&level, play.series, context);
            (play.race, play.is_racing, play.is_challenged) = (None, false, false);
            begin(play, context);
        }
        PlayAction::Race => {
            saving::save_with_replay_if_cleared(play, progress);
            let race = play.race.insert(GhostRace::against(play.best.replay()?));
            (play.run, play.is_racing) = (race.start_run(&play.entry.level, context.options.seed), true);
            begin(play, context);
        }
        PlayAction::WatchLatest => {
            open_overlay(
                play,
                Overlay::watching(play.run.session.replay(), ViewerMode::LatestRun, platform),
                ui,
            );
        }
        PlayAction::WatchBest => {
            open_overlay(
                play,
                Overlay::watching(play.best.replay_to_watch()?.clone(), ViewerMode::BestRun, platform),
                ui,
            );
        }
        PlayAction::ShowMe => open_overlay(play, Overlay::proving(&play.entry, &play.run, platform), ui),
        PlayAction::Challenge => {
            context.exports.copy_challenge(play.entry.level.clone(), play.run.session.replay())
        }
        PlayAction::Keep => context.imports.keep(Level::clone(&play.entry.level)),
        PlayAction::Edit => return Some(Transition::Route(Route::EditCopy(play.entry.level.clone()))),
        PlayAction::Settings => play.enter(Phase::Settings(SettingsCard::default()), ui),
        PlayAction::Next(level) => {
            let entry = LevelEntry::built_in_or_notice(level, &mut ui.notices)?;
            return Some(Transition::To(screens::play_on_journey(entry)));
        }
        PlayAction::EndJourney => return Some(Transition::To(screens::journey_ending(play.run.stall))),
        PlayAction::OpenSurvival => {
            let endless = registry::playable((play.run.stall.results.survival)(&play.entry.level)?).ok()?;
            return Some(Transition::To(screens::play(play.entry.in_other_form(endless))));
        }
        PlayAction::NextInPack => {
            return Some(Transition::To(screens::next_in_pack(context.navigation.campaign.as_ref()?)));
        }
        PlayAction::Levels if let Some(series) = play.series => {
            return Some(Transition::Route(Route::Hub(series.page())));
        }
        PlayAction::Levels if play.entry.is_in_my_levels => {
            return Some(Transition::Route(Route::MyLevels(Some(play.run.stall.game))));
        }
        PlayAction::Levels => {
            return Some(Transition::To(screens::levels(
                play.run.stall,
                Some(play.entry.listed_id().to_owned()),
            )));
        }
    }
    None
}

fn begin(play: &mut PlayScreen, Context { progress, ui, saves, .. }: &mut Context) {
    play.run.view.load_saves(saves);
    let chosen = match &play.phase {
        Phase::Start(StartCard { options: Some(options) }) => options.chosen(),
        _ => None,
    };
    saving::discard_unfinished(&play.entry.id, progress);
    progress.runs.mark_changed_from(0);
    reset_scores(play, progress);
    play.trap_watch = TrapWatch::default();
    ui.audio.play(&sound::START);
    play.enter(Phase::Running, ui);
    if let Some((place, option)) = chosen {
        match option.choice {
            Some(choice) => play.controller.choose(choice),
            None => ui.focus.move_to(place),
        }
    }
}

/// From here on, only what the run adds counts as a new best or a new medal.
fn reset_scores(play: &mut PlayScreen, progress: &Progress) {
    (play.best_before, play.cleared) =
        (progress.record(&play.entry.id).score, ClearedBanner::of(&play.run.session));
}

fn open_overlay(play: &mut PlayScreen, overlay: Overlay, ui: &mut Ui) {
    play.overlay = Some((overlay, 0.0));
    ui.focus.reset();
}
