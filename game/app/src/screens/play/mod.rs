//! Playing a level, from its start card to its ending card.

mod actions;
mod cleared_banner;
mod continue_run;
mod ending_card;
mod first_run_options;
mod ghost_race;
mod hot_reload;
mod overlay;
mod pause_card;
mod saving;
mod start_card;
#[cfg(test)]
mod tests;

use fairground_ui::{
    common::art,
    draw::Color,
    input::{Action, Event},
    widgets::{Signal, card, hud, theme},
};
use fairground_views::api::InputMode;

pub(super) use continue_run::resume;
pub(crate) use hot_reload::PlayBookmark;

use super::settings::SettingsCard;
use crate::{
    context::{Bookmark, Context, Screen, Transition},
    progress::{BestRun, LevelEntry},
    run::{LiveRun, controller::RunController},
};
use actions::Request;
use cleared_banner::Cleared;
use ending_card::Ending;
use first_run_options::Welcome;
use ghost_race::Race;
use overlay::Overlay;
use start_card::Start;

pub(super) struct Play {
    entry: LevelEntry,
    run: LiveRun,
    controller: RunController,
    phase: Phase,
    /// Seconds in this phase.
    age: f32,
    best: BestRun,
    /// The best score when the run began. A run that has reached its target score has since raised the stored one.
    best_before: u32,
    cleared: Cleared,
    /// A race that is taken up again has no ghost until the best run has loaded.
    is_racing: bool,
    race: Option<Race>,
    /// What has taken the place of the phase's card for a while, and for how many seconds.
    overlay: Option<(Overlay, f32)>,
}

enum Phase {
    Start(Start),
    Running,
    Paused,
    Settings(SettingsCard),
    /// The run is over, and the game is acting that out.
    Finale(Option<Ending>),
    Ending(Ending),
}

impl Play {
    pub fn new(entry: LevelEntry, context: &mut Context) -> Self {
        if !entry.is_built_in() {
            context.migrate_level_id(&entry.level);
        }
        let can_continue = context.has_unfinished(&context.level_key(&entry.id));
        let run = LiveRun::new(context.start_session(&entry.level));
        Self::showing(entry, run, Phase::Start(Start { can_continue, welcome: None }), context)
    }

    /// For someone who has never tried the game.
    pub fn welcoming(entry: LevelEntry, context: &mut Context) -> Self {
        let run = LiveRun::new(context.start_session(&entry.level));
        let start = Start { can_continue: false, welcome: Welcome::to(&run, context) };
        Self::showing(entry, run, Phase::Start(start), context)
    }

    fn showing(entry: LevelEntry, run: LiveRun, phase: Phase, context: &Context) -> Self {
        let best = BestRun::load(&entry.id, &entry.level, &context.store);
        Self {
            best_before: best_score(&entry, context),
            cleared: Cleared::of(&run.session),
            entry,
            controller: RunController::new(&run),
            run,
            phase,
            age: 0.0,
            best,
            is_racing: false,
            race: None,
            overlay: None,
        }
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        (self.phase, self.age) = (phase, 0.0);
        self.controller = RunController::new(&self.run);
        context.ui.focus.reset();
    }

    /// Whether the run has yet to end, by itself or by Finish.
    fn is_under_way(&self) -> bool {
        !self.run.session.is_over() && !matches!(self.phase, Phase::Ending(_))
    }

    fn play(&mut self, context: &mut Context) -> Option<Request> {
        let signal = self.controller.listen(&self.run, context);
        if context.ui.input.is_rewind_held && self.run.stall.is_action && !self.run.session.is_rewound() {
            saving::save_with_replay_if_cleared(self, context);
        }
        let signal = self.controller.play(&mut self.run, signal, context);
        if let Some(race) = &mut self.race {
            race.show(&self.run, &mut context.ui.canvas);
        }
        if self.run.session.is_over() {
            let ending = saving::conclude(self, context);
            self.enter(Phase::Finale(Some(ending)), context);
            return None;
        }
        if self.cleared.show(&self.run.session, context) {
            saving::save_if_cleared(self, context);
        }
        context.teach(self.run.stall, self.controller.input_mode);
        theme::WELL.draw(&mut context.ui.canvas, hud::PAUSE_AREA, Color::WHITE);
        art::ICON_PAUSE
            .at(hud::PAUSE_AREA.center())
            .scaled(0.75)
            .tinted(theme::CREAM)
            .draw(&mut context.ui.canvas);

        match signal {
            Some(Signal::Back | Signal::FocusLost) => Some(Request::Pause),
            Some(Signal::Restart) => Some(Request::Restart),
            _ => None,
        }
    }

    /// Only a restart or a rewind is heard here, so that a hand on the fire key presses nothing on the card.
    fn act_out_finale(&mut self, context: &mut Context) -> Option<Request> {
        let is_typed = |event: &Event| {
            self.controller.input_mode == InputMode::Typing
                && matches!(event, Event::KeyDown { letter: Some(_), .. })
        };
        let mut wants_restart = false;
        while let Some(event) = context.ui.input.next_event() {
            wants_restart |= context.ui.input.is_restart(event) && !is_typed(&event);
        }
        if let Phase::Finale(ending) = &mut self.phase
            && let Some(ending) = ending.take_if(|_| self.run.has_played_ending() && !self.run.is_frozen())
        {
            self.enter(Phase::Ending(ending), context);
        }
        (wants_restart && !self.run.is_frozen()).then_some(Request::Restart)
    }

    fn draw_behind_card(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Paused | Phase::Settings(_)) {
            self.run.advance(context.ui.delta, &mut context.ui.audio, |_| None);
        }
        let shade = match self.phase {
            Phase::Finale(_) => Color::WHITE,
            Phase::Ending(_) => card::backdrop_tint(self.age),
            _ => theme::SHADE,
        };
        context.ui.canvas.tinted(shade, |canvas| {
            self.run.draw(canvas);
            if let Some(race) = &mut self.race {
                race.show(&self.run, canvas);
            }
        });
    }
}

fn best_score(entry: &LevelEntry, context: &Context) -> u32 {
    context.profile.record(&context.level_key(&entry.id)).score
}

/// Goes by the key's meaning on cards, so one that has been bound to rewind still works their buttons.
fn was_rewind_pressed(context: &Context) -> bool {
    let is_rewind =
        |event: Event| matches!(event, Event::KeyDown { action: Some(Action::Rewind), is_repeat: false, .. });
    context.ui.input.taken.iter().filter_map(|meanings| meanings.fixed).any(is_rewind)
}

impl Screen for Play {
    fn name(&self) -> String {
        let part = match (&self.overlay, &self.phase) {
            (Some((Overlay::Watching(watch), _)), _) => return watch.name(),
            (Some(_), _) => "show-me",
            (None, Phase::Start(_)) => "start",
            (None, Phase::Running) => "play",
            (None, Phase::Paused) => "pause",
            (None, Phase::Settings(settings)) => settings.name(),
            (None, Phase::Finale(_)) => "finale",
            (None, Phase::Ending(_)) => "ending",
        };
        format!("{}/{part}", self.run.stall.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_tune(self.run.stall.tune);
        self.best.look_in(&context.store);
        if self.is_racing && self.race.is_none() {
            self.race = self.best.replay().map(Race::against);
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
            self.draw_behind_card(context);
        }
        if self.run.is_frozen() && self.run.has_played_ending() {
            return Some(if context.is_alone { Transition::Quit } else { Transition::To(super::menu()) });
        }
        let request = match &mut self.phase {
            Phase::Start(start) => start.show(&self.entry, self.age, context),
            Phase::Running => self.play(context),
            Phase::Paused => pause_card::show(&self.run, self.age, context),
            Phase::Settings(settings) => (!settings.show(context)).then_some(Request::Pause),
            Phase::Finale(_) => self.act_out_finale(context),
            Phase::Ending(ending) => ending.show(self.age, context),
        };
        let has_offers = matches!(self.phase, Phase::Start(_) | Phase::Ending(_));
        let offer = has_offers.then(|| overlay::show_offers(self, context)).flatten();
        let has_ended = matches!(self.phase, Phase::Finale(_) | Phase::Ending(_));
        let rewind =
            (has_ended && self.run.can_undo_loss() && was_rewind_pressed(context)).then_some(Request::Rewind);
        self.grant(request.or(offer).or(rewind)?, context)
    }

    fn leave(&mut self, context: &mut Context) {
        if self.is_under_way() {
            // A race that is continued must not find its own first half as its ghost.
            if self.is_racing {
                saving::save_if_cleared(self, context);
            } else {
                saving::save_with_replay_if_cleared(self, context);
            }
            saving::save_unfinished(self, context);
            saving::record(&self.run.session, context);
        }
        self.best.close(&context.store);
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Play(ron::to_string(&PlayBookmark::from(self)).unwrap_or_default())
    }

    fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused)
    }

    fn is_in_motion(&self) -> bool {
        match &self.overlay {
            Some((Overlay::Watching(watch), _)) => watch.is_in_motion(),
            _ => matches!(self.phase, Phase::Running | Phase::Finale(_)),
        }
    }
}
