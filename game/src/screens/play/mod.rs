//! Playing a level, from its start card to its ending card.

mod aside;
mod ending;
mod keeping;
mod pause;
mod race;
mod reloading;
mod start;
#[cfg(test)]
mod tests;

use fairground_rules::Playable;

use super::{
    Bookmark, Entry, Opening, Screen, Transition, bookmark::Place, driver::Driver, run::Run,
    settings::SettingsCard, watch::Occasion,
};
use crate::{
    BuiltIn, Context,
    common::{art, sound},
    draw::Color,
    editor,
    input::Event,
    stalls::{Attention, Stall},
    storage::BestRun,
    ui::{Signal, card, hud, theme},
};
use aside::Aside;
use ending::Ending;
use race::Race;
pub(super) use reloading::Carried;

pub(super) struct Play {
    entry: Entry,
    run: Run,
    driver: Driver,
    phase: Phase,
    /// Seconds in this phase.
    age: f32,
    best: BestRun,
    /// A race that is taken up again has no ghost until the best run has loaded.
    is_racing: bool,
    race: Option<Race>,
    /// What has taken the place of the phase's card for a while, and for how many seconds.
    aside: Option<(Aside, f32)>,
}

enum Phase {
    Start {
        can_continue: bool,
    },
    Running,
    Paused,
    Settings(SettingsCard),
    /// The run is over, and the game is acting that out.
    Finale(Option<Ending>),
    Ending(Ending),
}

/// What the player asks for, on any of the cards.
enum Request {
    Begin,
    Continue,
    Pause,
    Resume,
    Restart,
    SecondChance(Playable),
    Settings,
    Next(BuiltIn),
    Levels,
    Race,
    WatchLatest,
    WatchBest,
    ShowMe,
}

/// Opens on the run that was left in the middle of a level, or on the levels if it has gone.
pub(super) fn resume(stall: &'static Stall, level_id: String) -> Opening {
    let onward: Opening = Box::new(move |context| {
        let Some(run) = keeping::take_up(&level_id, context) else {
            return super::levels(stall, Some(level_id))(context);
        };
        let entry = BuiltIn::find(&level_id)
            .and_then(|level| context.entry(level))
            .unwrap_or_else(|| Entry { id: level_id, level: run.session.level().clone(), file: None });
        let is_racing = context.profile.races.contains(&entry.id);
        Box::new(Play { is_racing, ..Play::showing(entry, run, Phase::Paused, context) })
    });
    super::through_gate(stall, onward)
}

impl Play {
    pub fn new(entry: Entry, context: &mut Context) -> Self {
        let can_continue = context.has_unfinished(&context.level_key(&entry.id));
        let run = Run::new(context.start(&entry.level));
        Self::showing(entry, run, Phase::Start { can_continue }, context)
    }

    fn showing(entry: Entry, run: Run, phase: Phase, context: &Context) -> Self {
        let best = BestRun::load(&entry.id, &entry.level, &context.store);
        Self {
            entry,
            driver: Driver::new(&run),
            run,
            phase,
            age: 0.0,
            best,
            is_racing: false,
            race: None,
            aside: None,
        }
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        (self.phase, self.age) = (phase, 0.0);
        self.driver = Driver::new(&self.run);
        context.focus.reset();
    }

    fn step_aside(&mut self, aside: Aside, context: &mut Context) {
        self.aside = Some((aside, 0.0));
        context.focus.reset();
    }

    fn play(&mut self, context: &mut Context) -> Option<Request> {
        let signal = self.driver.listen(&self.run, context);
        let signal = self.driver.play(&mut self.run, signal, context);
        if let Some(race) = &mut self.race {
            race.show(&self.run, &mut context.canvas);
        }
        if self.run.session.is_over() {
            let ending = keeping::conclude(&self.entry, &mut self.run, &mut self.best, context);
            self.enter(Phase::Finale(Some(ending)), context);
            return None;
        }
        context.teach(self.run.stall, self.driver.attention);
        theme::WELL.draw(&mut context.canvas, hud::PAUSE_AREA, Color::WHITE);
        art::ICON_PAUSE
            .at(hud::PAUSE_AREA.center())
            .scaled(0.75)
            .tinted(theme::CREAM)
            .draw(&mut context.canvas);

        match signal {
            Some(Signal::Back | Signal::FocusLost) => Some(Request::Pause),
            Some(Signal::Restart) => Some(Request::Restart),
            _ => None,
        }
    }

    /// Only a restart is heard here, so that a hand still hammering the fire key presses nothing on the card.
    fn act_out_finale(&mut self, context: &mut Context) -> Option<Request> {
        let events: Vec<Event> = std::iter::from_fn(|| context.devices.next_event()).collect();
        let is_typed = |event: &Event| {
            self.driver.attention == Attention::Typing
                && matches!(event, Event::KeyDown { letter: Some(_), .. })
        };
        let wants_restart = events.iter().any(|event| event.is_restart() && !is_typed(event));
        if let Phase::Finale(ending) = &mut self.phase
            && let Some(ending) = ending.take_if(|_| self.run.has_bowed_out() && !self.run.is_frozen())
        {
            self.enter(Phase::Ending(ending), context);
        }
        (wants_restart && !self.run.is_frozen()).then_some(Request::Restart)
    }

    fn grant(&mut self, request: Request, context: &mut Context) -> Option<Transition> {
        match request {
            Request::Begin => {
                keeping::forget_unfinished(&self.entry.id, context);
                context.audio.play(&sound::START);
                self.enter(Phase::Running, context);
            }
            Request::Continue => return Some(Transition::To(resume(self.run.stall, self.entry.id.clone()))),
            Request::Pause => {
                context.audio.play(&sound::PAUSE);
                keeping::put_by(self, context);
                self.enter(Phase::Paused, context);
            }
            Request::Resume => self.enter(Phase::Running, context),
            Request::Restart if self.race.is_some() => return self.grant(Request::Race, context),
            Request::Restart => return self.grant(Request::SecondChance(self.entry.level.clone()), context),
            Request::SecondChance(level) => {
                (self.run, self.race, self.is_racing) = (Run::new(context.start(&level)), None, false);
                return self.grant(Request::Begin, context);
            }
            Request::Race => {
                let race = self.race.insert(Race::against(self.best.replay()?));
                (self.run, self.is_racing) = (race.line_up(&self.entry.level, context.seed), true);
                return self.grant(Request::Begin, context);
            }
            Request::WatchLatest => {
                self.step_aside(Aside::watching(self.run.session.replay(), Occasion::LatestRun), context)
            }
            Request::WatchBest => {
                self.step_aside(Aside::watching(self.best.replay()?.clone(), Occasion::BestRun), context)
            }
            Request::ShowMe => self.step_aside(Aside::proving(self), context),
            Request::Settings => self.enter(Phase::Settings(SettingsCard::default()), context),
            Request::Next(level) => return Some(Transition::To(super::play(context.entry(level)?))),
            Request::Levels
                if self.entry.file.as_ref().is_some_and(|file| editor::is_among_my_levels(file, context)) =>
            {
                return Some(Transition::To(editor::my_levels(Some(self.run.stall.game))));
            }
            Request::Levels => {
                return Some(Transition::To(super::levels(self.run.stall, Some(self.entry.id.clone()))));
            }
        }
        None
    }

    fn draw_behind_card(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Paused | Phase::Settings(_)) {
            self.run.advance(context.delta, &mut context.audio, |_| None);
        }
        let shade = match self.phase {
            Phase::Finale(_) => Color::WHITE,
            Phase::Ending(_) => card::shade(self.age),
            _ => theme::SHADE,
        };
        context.canvas.tinted(shade, |canvas| {
            self.run.draw(canvas);
            if let Some(race) = &mut self.race {
                race.show(&self.run, canvas);
            }
        });
    }
}

impl Screen for Play {
    fn name(&self) -> String {
        let part = match (&self.aside, &self.phase) {
            (Some((Aside::Watching(watch), _)), _) => return watch.name(),
            (Some(_), _) => "show-me",
            (None, Phase::Start { .. }) => "start",
            (None, Phase::Running) => "play",
            (None, Phase::Paused) => "pause",
            (None, Phase::Settings(settings)) => settings.name(),
            (None, Phase::Finale(_)) => "finale",
            (None, Phase::Ending(_)) => "ending",
        };
        format!("{}/{part}", self.run.stall.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.audio.play_tune(self.run.stall.tune);
        self.best.look_in(&context.store);
        if self.is_racing && self.race.is_none() {
            self.race = self.best.replay().map(Race::against);
        }
        if let Some((aside, age)) = &mut self.aside {
            *age += context.delta;
            if !aside.show(&self.run, *age, context) {
                self.aside = None;
                context.focus.reset();
            }
            return None;
        }
        self.age += context.delta;
        if !matches!(self.phase, Phase::Running) {
            self.draw_behind_card(context);
        }
        if self.run.is_frozen() && self.run.has_bowed_out() {
            return Some(if context.is_alone { Transition::Quit } else { Transition::To(super::menu()) });
        }
        let request = match &mut self.phase {
            Phase::Start { can_continue } => start::show(&self.entry, *can_continue, self.age, context),
            Phase::Running => self.play(context),
            Phase::Paused => pause::show(self.run.stall, self.age, context),
            Phase::Settings(settings) => (!settings.show(context)).then_some(Request::Pause),
            Phase::Finale(_) => self.act_out_finale(context),
            Phase::Ending(ending) => ending.show(self.age, context),
        };
        let has_offers = matches!(self.phase, Phase::Start { .. } | Phase::Ending(_));
        let offer = has_offers.then(|| aside::show_offers(self, context)).flatten();
        self.grant(request.or(offer)?, context)
    }

    fn leave(&mut self, context: &mut Context) {
        self.best.close(&context.store);
        if !self.run.session.is_over() {
            keeping::put_by(self, context);
            keeping::record(&self.run.session, context);
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark(Place::Play(Carried::from(self)))
    }

    fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused)
    }

    fn is_in_motion(&self) -> bool {
        match &self.aside {
            Some((Aside::Watching(watch), _)) => watch.is_in_motion(),
            _ => matches!(self.phase, Phase::Running | Phase::Finale(_)),
        }
    }
}
