//! What the player can ask for on any of the cards, and where each leads.

use fairground_rules::Playable;
use fairground_storage::BuiltIn;
use fairground_ui::common::sound;

use super::{Cleared, LevelEntry, LiveRun, Overlay, Phase, Play, Race, Start, best_score, resume, saving};
use crate::{
    context::{Context, ScreenFactory, Transition},
    editor,
    progress::BestRun,
    screens,
    screens::{replay_viewer::Occasion, settings::SettingsCard},
};

pub(super) enum Request {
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
    SecondChance(Playable),
    Settings,
    Next(BuiltIn),
    Levels,
    Race,
    WatchLatest,
    WatchBest,
    ShowMe,
}

impl Play {
    pub(super) fn grant(&mut self, request: Request, context: &mut Context) -> Option<Transition> {
        match request {
            Request::Begin => self.begin(context),
            Request::Theme(entry) => {
                self.best = BestRun::load(&entry.id, &entry.level, &context.store);
                (self.run, self.entry) = (LiveRun::new(context.start_session(&entry.level)), entry);
            }
            Request::Continue => {
                let entry = self.entry.clone();
                return Some(Transition::To(resume(self.run.stall, entry.id.clone(), Some(entry))));
            }
            Request::Pause => {
                context.ui.audio.play(&sound::PAUSE);
                saving::save_if_cleared(self, context);
                saving::save_unfinished(self, context);
                self.enter(Phase::Paused, context);
            }
            Request::Resume => self.enter(Phase::Running, context),
            Request::Restart if self.race.is_some() => return self.grant(Request::Race, context),
            Request::Restart => return self.grant(Request::SecondChance(self.entry.level.clone()), context),
            Request::Rewind => {
                self.enter(Phase::Running, context);
                self.controller.rewind_loss(&mut self.run);
                (self.best_before, self.cleared) =
                    (best_score(&self.entry, context), Cleared::of(&self.run.session));
            }
            Request::Finish => {
                let ending = saving::conclude(self, context);
                self.enter(Phase::Ending(ending), context);
            }
            Request::SecondChance(level) => {
                saving::save_with_replay_if_cleared(self, context);
                (self.run, self.race, self.is_racing) =
                    (LiveRun::new(context.start_session(&level)), None, false);
                self.begin(context);
            }
            Request::Race => {
                saving::save_with_replay_if_cleared(self, context);
                let race = self.race.insert(Race::against(self.best.replay()?));
                (self.run, self.is_racing) = (race.line_up(&self.entry.level, context.seed), true);
                self.begin(context);
            }
            Request::WatchLatest => {
                self.step_aside(Overlay::watching(self.run.session.replay(), Occasion::LatestRun), context)
            }
            Request::WatchBest => {
                self.step_aside(Overlay::watching(self.best.replay()?.clone(), Occasion::BestRun), context)
            }
            Request::ShowMe => self.step_aside(Overlay::proving(self), context),
            Request::Settings => self.enter(Phase::Settings(SettingsCard::default()), context),
            Request::Next(level) => return Some(Transition::To(screens::play(context.entry(level)?))),
            Request::Levels => return Some(Transition::To(self.own_list(context))),
        }
        None
    }

    fn begin(&mut self, context: &mut Context) {
        let opener = match &self.phase {
            Phase::Start(Start { welcome: Some(welcome), .. }) => welcome.chosen(),
            _ => None,
        };
        saving::forget_unfinished(&self.entry.id, context);
        (self.best_before, self.cleared) = (best_score(&self.entry, context), Cleared::of(&self.run.session));
        context.ui.audio.play(&sound::START);
        self.enter(Phase::Running, context);
        if let Some((place, opener)) = opener {
            match opener.choice {
                Some(choice) => self.controller.choose(choice),
                None => context.ui.focus.move_to(place),
            }
        }
    }

    fn step_aside(&mut self, overlay: Overlay, context: &mut Context) {
        self.overlay = Some((overlay, 0.0));
        context.ui.focus.reset();
    }

    /// The list that the level is in.
    fn own_list(&self, context: &Context) -> ScreenFactory {
        if self.entry.file.as_ref().is_some_and(|file| editor::is_among_my_levels(file, context)) {
            editor::my_levels(Some(self.run.stall.game))
        } else {
            screens::levels(self.run.stall, Some(self.entry.id.clone()))
        }
    }
}
