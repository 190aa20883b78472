//! Playing a level, from its start card to its ending card.

mod ending;
mod keeping;
mod pause;
mod reloading;
mod start;

use fairground_rules::{Playable, Session};

use super::{
    Bookmark, Entry, Opening, Screen, Transition, bookmark::Place, driver::Driver, run::Run,
    settings::SettingsCard,
};
use crate::{
    BuiltIn, Context,
    common::{art, sound},
    draw::Color,
    editor,
    input::Event,
    stalls::{Attention, Stall},
    ui::{Signal, card, hud, theme},
};
use ending::Ending;
pub(super) use reloading::Carried;

pub(super) struct Play {
    entry: Entry,
    run: Run,
    driver: Driver,
    phase: Phase,
    /// Seconds in this phase.
    age: f32,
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
}

/// Opens on the run that was left in the middle of a level, or on the levels if it has gone.
pub(super) fn resume(stall: &'static Stall, level_id: String) -> Opening {
    let onward: Opening = Box::new(move |context| {
        let Some(session) = keeping::take_up(&level_id, context) else {
            return super::levels(stall, Some(level_id))(context);
        };
        let entry = BuiltIn::find(&level_id)
            .and_then(|level| context.entry(level))
            .unwrap_or_else(|| Entry { id: level_id, level: session.level().clone(), file: None });
        Box::new(Play::showing(entry, session, Phase::Paused))
    });
    super::through_gate(stall, onward)
}

impl Play {
    pub fn new(entry: Entry, context: &mut Context) -> Self {
        let can_continue = context.has_unfinished(&context.level_key(&entry.id));
        let session = context.start(&entry.level);
        Self::showing(entry, session, Phase::Start { can_continue })
    }

    fn showing(entry: Entry, session: Session, phase: Phase) -> Self {
        let run = Run::new(session);
        Self { entry, driver: Driver::new(&run), run, phase, age: 0.0 }
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        (self.phase, self.age) = (phase, 0.0);
        self.driver = Driver::new(&self.run);
        context.focus.reset();
    }

    fn play(&mut self, context: &mut Context) -> Option<Request> {
        let signal = self.driver.listen(&self.run, context);
        let signal = self.driver.play(&mut self.run, signal, context, |_| {});
        if self.run.session.is_over() {
            let ending = keeping::conclude(&self.entry, &mut self.run, context);
            self.enter(Phase::Finale(Some(ending)), context);
            return None;
        }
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
                keeping::put_by(&self.entry, &self.run.session, context);
                self.enter(Phase::Paused, context);
            }
            Request::Resume => self.enter(Phase::Running, context),
            Request::Restart => return self.grant(Request::SecondChance(self.entry.level.clone()), context),
            Request::SecondChance(level) => {
                self.run = Run::new(context.start(&level));
                return self.grant(Request::Begin, context);
            }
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
        context.canvas.tinted(shade, |canvas| self.run.draw(canvas));
    }
}

impl Screen for Play {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.audio.play_tune(self.run.stall.tune);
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
        self.grant(request?, context)
    }

    fn leave(&mut self, context: &mut Context) {
        if !self.run.session.is_over() {
            keeping::put_by(&self.entry, &self.run.session, context);
            keeping::record(&self.run.session, context);
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark(Place::Play(Carried::from(self)))
    }

    fn is_in_motion(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Finale(_))
    }
}
