//! Playing a level, from its start card to its ending card.

mod actions;
mod challenge;
mod cleared_banner;
mod continue_run;
mod ending_card;
mod extra_buttons;
mod first_run_options;
mod ghost_race;
mod hot_reload;
mod onward;
mod overlay;
mod pause_card;
mod saving;
mod series;
pub(crate) mod show_me;
mod start_card;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod trapped_card;

use fairground_rules::{Playable, Replay, Session, Status};
use fairground_ui::{
    Ui,
    common::art,
    draw::Color,
    input::{Action, Event},
    widgets::{Signal, card, hud, theme},
};
use fairground_views::api::{InputMode, Loss};

pub(super) use continue_run::resume;
pub(crate) use hot_reload::PlayBookmark;

use super::settings_card::SettingsCard;
use crate::{
    context::{Bookmark, Context, Route, Screen, Transition, press_escape},
    progress::{BestRun, LevelEntry, Progress},
    rewards::tickets,
    run::{
        LiveRun,
        controller::RunController,
        trap_watch::{TrapWatch, WayOut},
    },
};
use actions::PlayAction;
use challenge::Strip;
use cleared_banner::ClearedBanner;
use ending_card::EndingCard;
use first_run_options::FirstRunOptions;
use ghost_race::GhostRace;
use overlay::Overlay;
use series::Series;
use start_card::StartCard;

/// Seconds of play that a crash or a closed tab can lose.
const SAVE_SECONDS: f32 = 10.0;
/// Seconds from a loss to its card, in a game that is tried again and again.
const QUICK_CARD_SECONDS: f32 = 0.3;

pub(super) struct PlayScreen {
    entry: LevelEntry,
    series: Option<Series>,
    run: LiveRun,
    controller: RunController,
    phase: Phase,
    /// Seconds in this phase.
    age: f32,
    best: BestRun,
    /// The best score when the run began. A run that has reached its target score has since raised the stored one.
    best_before: u32,
    cleared: ClearedBanner,
    trap_watch: TrapWatch,
    /// A race that is taken up again has no ghost until the best run has loaded.
    is_racing: bool,
    /// Whether the run is against the entry's challenge, as a retry from a checkpoint is not.
    is_challenged: bool,
    race: Option<GhostRace>,
    /// Whether the run that has ended could be a best run, and so a challenge.
    is_shareable: bool,
    /// Whether the level has another form, which is played for survival.
    has_survival: bool,
    /// What has taken the place of the phase's card for a while, and for how many seconds.
    overlay: Option<(Overlay, f32)>,
}

enum Phase {
    Start(StartCard),
    Running,
    Paused,
    Trapped(WayOut),
    Settings(SettingsCard),
    /// The run is over, and the game is playing its ending.
    Finale(Option<EndingCard>),
    Ending(EndingCard),
}

impl PlayScreen {
    pub fn new(entry: LevelEntry, context: &mut Context) -> Self {
        let run = start_run(&entry.level, Series::of(&entry, &context.progress.profile), context);
        Self::with_phase(entry, run, Phase::Start(StartCard::default()), context)
    }

    /// For someone who has never tried the game.
    pub fn first_run(entry: LevelEntry, context: &mut Context) -> Self {
        let run = LiveRun::new(context.start_session(&entry.level));
        let start = StartCard { options: FirstRunOptions::of(&run, &mut context.ui) };
        Self::with_phase(entry, run, Phase::Start(start), context)
    }

    fn with_phase(entry: LevelEntry, mut run: LiveRun, phase: Phase, context: &mut Context) -> Self {
        let series = Series::of(&entry, &context.progress.profile);
        context.progress.runs.mark_changed_from(0);
        run.view.load_saves(&context.saves);
        Self {
            best_before: context.progress.record(&entry.id).score,
            best: BestRun::of(&entry, &context.progress.runs),
            cleared: ClearedBanner::of(&run.session),
            trap_watch: TrapWatch::default(),
            is_challenged: challenge::is_against(&entry, &run.session),
            is_shareable: saving::can_be_best(&entry, &run),
            has_survival: (run.stall.results.survival)(&entry.level).is_some_and(|it| it != *entry.level)
                && context.navigation.campaign.is_none()
                && series.is_none(),
            series,
            entry,
            controller: RunController::new(&run),
            run,
            phase,
            age: 0.0,
            is_racing: false,
            race: None,
            overlay: None,
        }
    }

    fn enter(&mut self, phase: Phase, ui: &mut Ui) {
        (self.phase, self.age) = (phase, 0.0);
        self.controller = RunController::new(&self.run);
        ui.focus.reset();
    }

    /// Whether the run has yet to end, by itself or by Finish.
    fn is_under_way(&self) -> bool {
        !self.run.session.is_over() && !matches!(self.phase, Phase::Ending(_))
    }

    /// The run whose ghost belongs in this one.
    fn ghost_run(&self) -> Option<&Replay> {
        match self.phase {
            Phase::Start(_) => None,
            _ if self.is_challenged => self.entry.challenge().filter(|_| self.run.stall.is_action),
            _ => self.best.replay().filter(|_| self.is_racing),
        }
    }

    /// What there is to say of a challenge, above the card that is on show.
    fn challenge_strip(&self) -> Option<Strip> {
        let friend = self.entry.challenge()?;
        match self.phase {
            Phase::Start(_) => Some(Strip::invitation(friend)),
            Phase::Ending(_) if self.is_challenged => Some(Strip::result(&self.run.session, friend)),
            _ => None,
        }
    }

    fn play(&mut self, context: &mut Context) -> Option<PlayAction> {
        let signal = self.controller.poll_input(&self.run, &mut context.ui);
        if context.ui.input.is_rewind_held && self.run.can_rewind && !self.run.session.is_rewound() {
            saving::save_with_replay_if_cleared(self, &mut context.progress);
        }
        let speed = context.progress.profile.settings.speed_factor();
        let signal = self.controller.play(&mut self.run, signal, speed, &context.saves, &mut context.ui);
        if let Some(race) = &mut self.race {
            race.show(&self.run, &mut context.ui.canvas);
        }
        if self.run.session.is_over() {
            let ending = saving::finish_run(self, context);
            self.enter(Phase::Finale(Some(ending)), &mut context.ui);
            return None;
        }
        series::award_feats(self, &mut context.progress, &mut context.ui);
        if self.cleared.show(&self.run.session, &mut context.ui) {
            saving::save_if_cleared(self, &mut context.progress);
        }
        if let Some(way_out) = self.trap_watch.update(&self.run.session, &context.platform) {
            self.enter(Phase::Trapped(way_out), &mut context.ui);
        }
        context.progress.runs.mark_changed_from(self.run.session.ticks());
        if self.age % SAVE_SECONDS < context.ui.delta && self.age >= SAVE_SECONDS {
            saving::save_in_play(self, &mut context.progress);
        }
        context.control_hints.show(
            self.run.stall,
            self.run.can_rewind,
            self.controller.input_mode,
            &mut context.progress,
            &mut context.ui,
        );
        theme::WELL.draw(&mut context.ui.canvas, hud::PAUSE_AREA, Color::WHITE);
        art::ICON_PAUSE
            .at(hud::PAUSE_AREA.center())
            .scaled(0.75)
            .tinted(theme::CREAM)
            .draw(&mut context.ui.canvas);

        match signal {
            Some(Signal::Back | Signal::FocusLost) => Some(PlayAction::Pause),
            Some(Signal::Restart) => Some(PlayAction::Restart),
            _ => None,
        }
    }

    /// Only a way to play again is taken here, so that a hand on the fire key presses nothing on the card.
    fn show_finale(&mut self, ui: &mut Ui) -> Option<PlayAction> {
        let is_typed = |event: &Event| {
            self.controller.input_mode == InputMode::Typing
                && matches!(event, Event::KeyDown { letter: Some(_), .. })
        };
        let (mut wants_restart, mut has_confirmed) = (false, false);
        while let Some(event) = ui.input.next_event() {
            wants_restart |= ui.input.is_restart(event) && !is_typed(&event);
            has_confirmed |=
                matches!(event, Event::KeyDown { action: Some(Action::Confirm), is_repeat: false, .. });
        }
        let Phase::Finale(ending) = &mut self.phase else { return None };
        let is_quick = self.run.stall.loss == Loss::QuickRetry && self.run.session.status() == Status::Lost;
        if is_quick && has_confirmed {
            return ending.as_ref().map(|ending| ending.onward.retry());
        }
        let is_due = self.run.has_played_ending() || (is_quick && self.age >= QUICK_CARD_SECONDS);
        if let Some(ending) = ending.take_if(|_| is_due && !self.run.is_frozen()) {
            self.enter(Phase::Ending(ending), ui);
        }
        (wants_restart && !self.run.is_frozen()).then_some(PlayAction::Restart)
    }

    /// After a loss that has no card. The menu then offers the level again.
    fn close(&self, context: &mut Context) -> Transition {
        if !context.navigation.has_seen_menu {
            return Transition::Quit;
        }
        if let Some(series) = self.series {
            return Transition::Route(Route::Hub(series.page()));
        }
        let again = (format!("Again: {}", self.entry.level.name), self.entry.clone());
        let livelier =
            livelier_level(&self.entry, &context.progress).map(|it| (format!("Try {}", it.level.name), it));
        if context.navigation.campaign.is_none() {
            context.navigation.offers = [again].into_iter().chain(livelier).collect();
        }
        Transition::Route(Route::Menu)
    }

    fn draw_behind_card(&mut self, ui: &mut Ui) {
        if !matches!(self.phase, Phase::Paused | Phase::Settings(_)) {
            self.run.advance(ui.delta, &mut ui.audio, |_| None);
        }
        let shade = match self.phase {
            Phase::Finale(_) => Color::WHITE,
            Phase::Ending(_) => card::backdrop_tint(self.age),
            _ => theme::SHADE,
        };
        ui.canvas.tinted(shade, |canvas| {
            self.run.draw(canvas);
            if let Some(race) = &mut self.race {
                race.show(&self.run, canvas);
            }
        });
    }
}

fn start_run(level: &Playable, series: Option<Series>, context: &Context) -> LiveRun {
    LiveRun::new(Session::start(level, series.and_then(Series::seed).unwrap_or_else(|| context.next_seed())))
}

/// The level that follows a game's Classic, for someone who has yet to try it.
fn livelier_level(entry: &LevelEntry, progress: &Progress) -> Option<LevelEntry> {
    let next = entry.next().filter(|next| entry.id.ends_with("/classic") && !progress.has_played(next.id))?;
    LevelEntry::try_built_in(next).ok()
}

/// Goes by the key's meaning on cards, so one that has been bound to rewind still works their buttons.
fn was_rewind_pressed(ui: &Ui) -> bool {
    let is_rewind =
        |event: Event| matches!(event, Event::KeyDown { action: Some(Action::Rewind), is_repeat: false, .. });
    ui.input.taken.iter().filter_map(|meanings| meanings.fixed).any(is_rewind)
}

impl Screen for PlayScreen {
    fn name(&self) -> String {
        let part = match (&self.overlay, &self.phase) {
            (Some((Overlay::Watching(viewer), _)), _) => return viewer.name(),
            (Some(_), _) => "show-me",
            (None, Phase::Start(_)) => "start",
            (None, Phase::Running) => "play",
            (None, Phase::Paused) => "pause",
            (None, Phase::Trapped(_)) => "trapped",
            (None, Phase::Settings(settings)) => settings.name(),
            (None, Phase::Finale(_)) => "finale",
            (None, Phase::Ending(_)) => "ending",
        };
        format!("{}/{part}", self.run.stall.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.card_panel = self.run.stall.card_panel();
        self.run.outfit = tickets::outfit(&context.progress.profile);
        self.run.can_rewind = series::allows_rewind(self.series, self.run.stall);
        context.ui.audio.play_music(self.run.music(self.is_in_motion()));
        if let Some(notice) = self.best.poll(&mut context.progress.runs, &context.platform) {
            context.ui.notices.add(notice);
        }
        if self.race.is_none() {
            self.race = self.ghost_run().map(GhostRace::against);
        }
        if let Some((overlay, age)) = &mut self.overlay {
            *age += context.ui.delta;
            if !overlay.show(&self.run, *age, context) {
                self.overlay = None;
                context.ui.focus.reset();
            }
            return None;
        }
        self.age += context.ui.delta;
        if !matches!(self.phase, Phase::Running) {
            self.draw_behind_card(&mut context.ui);
        }
        if self.run.is_frozen() && self.run.has_played_ending() {
            // Such a loss has no card on which to say who won.
            if let Some(friend) = self.entry.challenge().filter(|_| self.is_challenged) {
                let Strip { heading, words, .. } = Strip::result(&self.run.session, friend);
                context.ui.notices.add(format!("{heading}\n{words}"));
            }
            return Some(self.close(context));
        }
        let action = match &mut self.phase {
            Phase::Start(start) => {
                start.show(&self.entry, self.series, self.age, &context.progress, &mut context.ui)
            }
            Phase::Running => self.play(context),
            Phase::Paused => pause_card::show(&self.run, self.series, self.age, &mut context.ui),
            Phase::Trapped(way_out) => trapped_card::show(&self.run, way_out, self.age, &mut context.ui),
            Phase::Settings(settings) => (!settings.show(context)).then_some(PlayAction::Pause),
            Phase::Finale(_) => self.show_finale(&mut context.ui),
            Phase::Ending(ending) => {
                ending.show(self.age, context.navigation.campaign.as_ref(), &mut context.ui)
            }
        };
        self.challenge_strip().inspect(|strip| strip.draw(&mut context.ui.canvas));
        let has_extra_buttons = matches!(self.phase, Phase::Start(_) | Phase::Ending(_));
        let extra = has_extra_buttons
            .then(|| extra_buttons::show(self, &context.progress, &context.options, &mut context.ui))
            .flatten();
        let has_ended = matches!(self.phase, Phase::Finale(_) | Phase::Ending(_));
        let rewind = (has_ended && self.run.can_undo_loss() && was_rewind_pressed(&context.ui))
            .then_some(PlayAction::Rewind);
        actions::apply(self, action.or(extra).or(rewind)?, context)
    }

    fn back(&mut self, context: &mut Context) -> Option<Transition> {
        match (&self.overlay, &mut self.phase) {
            (None, Phase::Running) => actions::apply(self, PlayAction::Pause, context),
            (None, Phase::Settings(settings)) => {
                settings.back(&mut context.ui);
                None
            }
            (Some(_), _) => {
                press_escape(&mut context.ui);
                None
            }
            (None, _) => actions::apply(self, PlayAction::Levels, context),
        }
    }

    fn has_work_to_resume(&self) -> bool {
        self.is_under_way() && !matches!(self.phase, Phase::Start(_))
    }

    fn fragment(&self) -> Option<String> {
        self.entry.is_built_in().then(|| self.entry.id.clone())
    }

    fn on_files_merged(&mut self, context: &mut Context) -> Option<Route> {
        self.best = BestRun::of(&self.entry, &context.progress.runs);
        None
    }

    fn leave(&mut self, context: &mut Context) {
        if self.is_under_way() {
            // A race that is continued must not find its own first half as its ghost.
            if self.is_racing {
                saving::save_if_cleared(self, &mut context.progress);
            } else {
                saving::save_with_replay_if_cleared(self, &mut context.progress);
            }
            saving::save_unfinished(self, &mut context.progress);
            saving::record(&self.run.session, &context.options, &mut context.progress);
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Play(ron::to_string(&PlayBookmark::from(self)).unwrap_or_default())
    }

    fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused)
    }

    fn is_in_motion(&self) -> bool {
        match &self.overlay {
            Some((Overlay::Watching(viewer), _)) => viewer.is_in_motion(),
            _ => matches!(self.phase, Phase::Running | Phase::Finale(_)),
        }
    }
}
