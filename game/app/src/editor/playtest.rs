//! Playing the level from the editor. It needs no sign-in, and touches no record, history or unfinished run.

use fairground_platform::Shared;
use fairground_rules::{
    Session, Status,
    geometry::Rect,
    session::{InputLog, rating},
};
use fairground_storage::Saves;
use fairground_ui::{
    Ui,
    draw::Color,
    input::{Action, Event, touch_pause_area},
    text::Text,
    widgets::{Signal, hud, prompt::fill_placeholders, theme},
};
use fairground_views::api::InputMode;
use glam::Vec2;

use super::{
    ghost::{self, GhostRun, PlaytestStart},
    state::Model,
};
use crate::{
    assets::editor::art,
    context::Context,
    run::{LiveRun, controller::RunController, trap_watch::TrapWatch},
};

/// Seconds for which a run that is under way stands still, so that the player can find the keys.
const READY_SECONDS: f32 = 0.9;
const READY: Vec2 = Vec2::new(640.0, 130.0);
const REMINDER: Rect = Rect::new(1128.0, 48.0, 140.0, 34.0);
const PAUSED_AT: Vec2 = Vec2::new(640.0, 250.0);
/// A level with no more things in it than this is copied, validated and started well within a frame.
const MAX_THINGS_STARTED_AT_ONCE: usize = 2_000;
/// Cells that count as one thing.
const CELLS_PER_THING: usize = 16;

/// Starts a small level in this very frame. Any other needs a job.
pub(super) fn start_if_small(model: &Model, from: Option<Vec2>, seed: u64) -> Option<PlaytestStart> {
    let level = model.draft.level();
    let cells = model.draft.grid_area().size().element_product() as usize;
    let lists = [level.pieces.len(), level.tracks.len(), level.words.len(), level.questions.len()];
    let points = (level.tracks.iter().map(|track| track.points.len() + track.spans.len()))
        .chain(level.pieces.iter().map(|piece| piece.points.len()));
    let mut sizes = [cells / CELLS_PER_THING].into_iter().chain(lists).chain(points);
    sizes.try_fold(MAX_THINGS_STARTED_AT_ONCE, usize::checked_sub)?;
    let level = ghost::playable(level, from).map_err(|problems| problems.first_cause());
    Some(level.map(|level| (Session::start(&level, seed), from)))
}

/// What follows a frame of a playtest.
pub(super) enum PlaytestStep {
    Continue,
    /// It has drawn this frame, and stands still until another from this place replaces it.
    Restart(Option<Vec2>),
    /// It has drawn nothing.
    End,
}

/// What a playtest leaves behind.
pub(super) struct PlaytestResult {
    pub run: GhostRun,
    /// Whether it cleared the level from its start.
    pub is_proof: bool,
    /// Where the hero was at the end.
    pub hero: Option<Vec2>,
    /// On how the run ended, if it did.
    pub message: Option<String>,
}

pub(super) struct Playtest {
    run: LiveRun,
    controller: RunController,
    trap_watch: TrapWatch,
    /// Where it begins, if not at the level's start.
    from: Option<Vec2>,
    /// The ticks that had been played when the player took over.
    first_tick: u32,
    /// Seconds until it moves.
    countdown: f32,
    is_restarting: bool,
}

impl Playtest {
    pub fn new(session: Session, from: Option<Vec2>, ui: &mut Ui) -> Self {
        ui.focus.reset();
        let (first_tick, run) = (session.ticks(), LiveRun::new(session));
        let controller = RunController::new(&run);
        let countdown =
            if first_tick > 0 && controller.input_mode == InputMode::Controls { READY_SECONDS } else { 0.0 };
        Self {
            run,
            controller,
            trap_watch: TrapWatch::default(),
            from,
            first_tick,
            countdown,
            is_restarting: false,
        }
    }

    /// Plays and draws one frame, unless it is over.
    pub fn frame(&mut self, context: &mut Context) -> PlaytestStep {
        if self.is_restarting {
            self.draw_paused(&mut context.ui);
            return PlaytestStep::Continue;
        }
        if context.ui.input.skip_through(is_exit_key) {
            return PlaytestStep::End;
        }
        let signal = self.controller.poll_input(&self.run, &mut context.ui);
        if signal == Some(Signal::Restart) {
            self.is_restarting = true;
            self.draw_paused(&mut context.ui);
            return PlaytestStep::Restart(self.from);
        } else if signal == Some(Signal::Back) || self.run.has_played_ending() {
            return PlaytestStep::End;
        }
        if self.countdown > 0.0 {
            self.count_down(&mut context.ui);
            return PlaytestStep::Continue;
        }
        // A game may keep a history, as of the words that it has dealt.
        let (speed, saves) = (context.progress.profile.settings.speed_factor(), Saves::scratch());
        let signal = self.controller.play(&mut self.run, signal, speed, &saves, &mut context.ui);
        if signal == Some(Signal::Back) {
            // This frame already shows the game, so the editor comes back in the next.
            context.ui.input.push(Event::KeyDown {
                action: Some(Action::Next),
                letter: None,
                is_repeat: false,
            });
        }
        self.trap_watch.update(&self.run.session, &context.platform);
        if self.trap_watch.is_trapped() {
            let words = Text::display("Stuck: there is no way on from here", 36.0);
            words.color(theme::GOLD).centered().draw(&mut context.ui.canvas, READY);
        }
        draw_exit_hint(&mut context.ui);
        PlaytestStep::Continue
    }

    /// Nothing, if nothing was played.
    pub fn finish(self) -> Option<PlaytestResult> {
        let Self { run: LiveRun { session, view, stall, .. }, from, first_tick, .. } = self;
        let is_cleared = rating::medals(&session) > 0;
        let outcome = match session.status() {
            Status::Playing => None,
            Status::Won => Some("Won"),
            // A level with a target score goes on past it, until it is lost.
            Status::Lost => Some(if is_cleared { "Cleared" } else { "Lost" }),
        };
        (session.ticks() != first_tick).then(|| PlaytestResult {
            run: GhostRun { inputs: Shared::new(InputLog::from(&session)), from },
            is_proof: is_cleared && from.is_none(),
            hero: (stall.editor_view.hero)(&session),
            message: outcome.map(|outcome| {
                let details = view.result_text(&session).replace('\n', " ");
                format!("{outcome}, with a score of {}. {details}", hud::grouped(session.score()))
            }),
        })
    }

    fn draw_paused(&self, ui: &mut Ui) {
        self.run.draw(&mut ui.canvas);
        draw_exit_hint(ui);
    }

    /// Draws one frame of the run as it stands.
    fn count_down(&mut self, ui: &mut Ui) {
        self.countdown -= ui.delta;
        if self.countdown <= 0.0 {
            // Keys that are held count, and taps that are over do not.
            self.controller = RunController::new(&self.run);
        }
        self.draw_paused(ui);
        Text::display("Get ready!", 44.0).color(theme::GOLD).centered().draw(&mut ui.canvas, READY);
        let meter = Rect::around(READY + Vec2::Y * 44.0, 220.0, 18.0);
        hud::draw_meter(&mut ui.canvas, meter, self.countdown / READY_SECONDS, theme::GOLD);
    }
}

fn is_exit_key(event: Event) -> bool {
    matches!(
        event,
        Event::KeyDown { action: Some(Action::Next | Action::Previous | Action::Back), is_repeat: false, .. }
    )
}

fn draw_exit_hint(ui: &mut Ui) {
    let canvas = &mut ui.canvas;
    let (reminder, words) = match canvas.touch_target.map(touch_pause_area) {
        Some(pause) => (Rect::new(pause.min.x - 168.0, REMINDER.min.y, 160.0, 34.0), "Pause: edit again"),
        None => {
            theme::WELL.draw(canvas, hud::PAUSE_AREA, Color::WHITE);
            art::DRAW.at(hud::PAUSE_AREA.center()).scaled(0.85).draw(canvas);
            (REMINDER, "Tab: edit again")
        }
    };
    theme::WELL.draw(canvas, reminder, Color::WHITE.faded(0.85));
    Text::body(words, 15.0).color(theme::CREAM).centered().draw(canvas, reminder.center());
    if ui.input.is_away {
        let words = fill_placeholders(canvas, "Paused: <press any key|touch to go on>");
        Text::display(&words, 36.0).color(theme::GOLD).centered().draw(canvas, PAUSED_AT);
    }
}
