//! Test play. It passes no gate, and touches no record, history or unfinished run.

use fairground_platform::Shared;
use fairground_rules::{
    Session, Status,
    geometry::Rect,
    session::{InputLog, rating},
};
use fairground_storage::Saves;
use fairground_ui::{
    common::sound,
    draw::Color,
    input::{Action, Event},
    text::Text,
    widgets::{Signal, hud, theme},
};
use fairground_views::api::InputMode;
use glam::Vec2;

use super::{
    Editor,
    ghost::{Departure, GhostRun},
    hints::Hint,
    viewport,
};
use crate::{
    context::Context,
    data::editor::art,
    run::{LiveRun, controller::RunController},
};

/// Seconds for which a run that is under way stands still, so that the player can find the keys.
const READY_SECONDS: f32 = 0.9;
const READY: Vec2 = Vec2::new(640.0, 130.0);
const REMINDER: Rect = Rect::new(1128.0, 48.0, 140.0, 34.0);
const PAUSED_AT: Vec2 = Vec2::new(640.0, 250.0);

pub(super) struct Playtest {
    run: LiveRun,
    driver: RunController,
    /// Where it begins, if not at the level's start.
    from: Option<Vec2>,
    /// The ticks that had been played when the player took over.
    first_tick: u32,
    /// Seconds until it moves.
    wait: f32,
}

impl Playtest {
    fn new(session: Session, from: Option<Vec2>, context: &mut Context) -> Self {
        context.ui.focus.reset();
        let (first_tick, run) = (session.ticks(), LiveRun::new(session));
        let driver = RunController::new(&run);
        let wait =
            if first_tick > 0 && driver.input_mode == InputMode::Controls { READY_SECONDS } else { 0.0 };
        Self { run, driver, from, first_tick, wait }
    }

    /// Plays and draws one frame, unless it is over.
    fn goes_on(&mut self, context: &mut Context) -> bool {
        if context.ui.input.skip_through(is_switch) {
            return false;
        }
        let signal = self.driver.poll_input(&self.run, &mut context.ui);
        if signal == Some(Signal::Restart) {
            *self = Self::new(context.start_session(self.run.session.level()), self.from, context);
        } else if signal == Some(Signal::Back) || self.run.has_played_ending() {
            return false;
        }
        if self.wait > 0.0 {
            self.get_ready(context);
            return true;
        }
        // A game may keep a history, as of the words that it has dealt.
        let (speed, saves) = (context.progress.profile.settings.speed_factor(), Saves::scratch());
        let signal = self.driver.play(&mut self.run, signal, speed, &saves, &mut context.ui);

        if signal == Some(Signal::Back) {
            // This frame already shows the game, so the editor comes back in the next.
            context.ui.input.push(Event::KeyDown {
                action: Some(Action::Next),
                letter: None,
                is_repeat: false,
            });
        }
        draw_way_back(context);
        true
    }

    /// Draws one frame of the run as it stands.
    fn get_ready(&mut self, context: &mut Context) {
        self.wait -= context.ui.delta;
        if self.wait <= 0.0 {
            // Keys that are held count, and taps that are over do not.
            self.driver = RunController::new(&self.run);
        }
        self.run.draw(&mut context.ui.canvas);
        Text::display("Get ready!", 44.0).color(theme::GOLD).centered().draw(&mut context.ui.canvas, READY);
        let meter = Rect::around(READY + Vec2::Y * 44.0, 220.0, 18.0);
        hud::draw_meter(&mut context.ui.canvas, meter, self.wait / READY_SECONDS, theme::GOLD);
        draw_way_back(context);
    }
}

fn is_switch(event: Event) -> bool {
    matches!(
        event,
        Event::KeyDown { action: Some(Action::Next | Action::Previous | Action::Back), is_repeat: false, .. }
    )
}

fn draw_way_back(context: &mut Context) {
    let canvas = &mut context.ui.canvas;
    theme::WELL.draw(canvas, hud::PAUSE_AREA, Color::WHITE);
    art::DRAW.at(hud::PAUSE_AREA.center()).scaled(0.85).draw(canvas);
    theme::WELL.draw(canvas, REMINDER, Color::WHITE.faded(0.85));
    Text::body("Tab: edit again", 15.0).color(theme::CREAM).centered().draw(canvas, REMINDER.center());
    if context.ui.input.is_away {
        Text::display("Paused: press any key", 36.0).color(theme::GOLD).centered().draw(canvas, PAUSED_AT);
    }
}

impl Editor {
    /// Asks for a test, from the level's start or from a point. That of a large level begins some frames later.
    pub(super) fn play(&mut self, from: Option<Vec2>, context: &Context) {
        self.ghost.depart(from, context.next_seed());
    }

    /// Starts the test that was asked for, or says what stands in the way.
    pub(super) fn begin_trial(&mut self, departure: Departure, context: &mut Context) {
        match departure {
            Ok((session, from)) => {
                self.playtest = Some(Playtest::new(session, from, context));
                self.is_fresh_from_trial = true;
                self.hints.learn(Hint::Play);
            }
            Err(cause) => {
                context.ui.audio.play(&sound::DENIED);
                self.say(format!("It cannot be played yet: {cause}."));
            }
        }
    }

    pub(super) fn run_trial(&mut self, context: &mut Context) {
        let ended = self.playtest.take_if(|playtest| !playtest.goes_on(context));
        // A test in which nothing was played leaves the ghost as it was.
        let Some(Playtest { run, from, .. }) = ended.filter(|it| it.run.session.ticks() != it.first_tick)
        else {
            return;
        };
        let inputs = Shared::new(InputLog::from(&run.session));
        if from.is_none() && rating::medals(&run.session) > 0 {
            self.judge.offer_run(inputs.clone());
        }
        self.ghost.keep(GhostRun { inputs, from });
        if let Some(end) = (self.stall.editor_view.hero)(&run.session) {
            // A fall into a pit ends below the level, where there is nothing to look at.
            let ground = viewport::ground_of(&self.draft);
            self.camera.bring_into_view(end.clamp(ground.min, ground.max));
        }
        if run.session.is_over() {
            let verdict = if run.session.status() == Status::Won { "Won" } else { "Lost" };
            let result_text = run.view.result_text(&run.session).replace('\n', " ");
            self.say(format!(
                "{verdict}, with a score of {}. {result_text}",
                hud::grouped(run.session.score())
            ));
        }
    }
}
