//! Shows a replay, with pause, speed and seek.

mod replay_player;
#[cfg(test)]
mod tests;
mod transport_bar;

use std::rc::Rc;

use fairground_platform::Clock;
use fairground_rules::{
    Replay, Status, TICK_SECONDS,
    geometry::{FIELD, Rect},
    session::rating,
};
use fairground_ui::{
    Ui,
    audio::Audio,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{card, hud, sentence, theme},
};
use glam::Vec2;

use crate::{
    context::{Context, Report, Reporter, Route, Screen, Transition},
    exports::Exports,
};
use replay_player::ReplayPlayer;
use transport_bar::{BarStatus, TransportBar, ViewerCommand};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// Any faster, the sounds would run together.
const FASTEST_AUDIBLE: f32 = 2.0;
/// Seconds for which the end of a proof stays on show.
const PROOF_END_SECONDS: f32 = 1.5;
const OUTCOME_AT: Vec2 = Vec2::new(FIELD.max.x / 2.0, 215.0);
const WARNING: Rect = Rect::around(Vec2::new(FIELD.max.x / 2.0, 600.0), 700.0, 48.0);
/// The tint of a picture that is not what was recorded.
const DIVERGED_TINT: Color = Color::hex(0xd89a9a);

/// Why a replay is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ViewerMode {
    /// The command line named it, so there is nothing to go back to.
    File,
    /// The same, with one frame for each tick and no controls. It leaves at the end.
    Timed,
    /// It was dropped or picked, and leads back to the menu.
    Opened,
    LatestRun,
    BestRun,
    /// It shows how a level is won, and leaves at the end.
    Proof,
}

pub(super) struct ReplayViewer {
    player: ReplayPlayer,
    transport_bar: TransportBar,
    mode: ViewerMode,
    is_paused: bool,
    has_reported_divergence: bool,
    /// Seconds since the run and its finale ended.
    since_end: Option<f32>,
}

impl ReplayViewer {
    pub fn new(replay: Replay, mode: ViewerMode, clock: Rc<dyn Clock>) -> Self {
        let mut player = ReplayPlayer::new(replay, clock);
        // The verification is no part of what is timed.
        while mode == ViewerMode::Timed && !player.verify_slice() {}
        Self {
            player,
            transport_bar: TransportBar::default(),
            mode,
            is_paused: false,
            has_reported_divergence: false,
            since_end: None,
        }
    }

    /// Answers the viewer, moves on and draws. Says whether it stays on show.
    pub fn show(&mut self, context: &mut Context) -> bool {
        let Context { reporter, ui, exports, .. } = context;
        self.verify(reporter, ui);
        let is_over = match self.mode {
            ViewerMode::Timed => self.player.is_at_end(),
            ViewerMode::Proof => !self.is_paused && self.since_end > Some(PROOF_END_SECONDS),
            _ => false,
        };
        let mut stays = !is_over;
        while stays && let Some(command) = self.transport_bar.poll_command(&self.player, &mut ui.input) {
            stays = self.mode == ViewerMode::Timed || self.execute(command, exports);
        }
        self.advance(ui);
        self.draw(ui);
        stays
    }

    #[cfg(test)]
    pub fn replay(&self) -> &Replay {
        &self.player.replay
    }

    fn verify(&mut self, reporter: &Reporter, ui: &mut Ui) {
        self.player.verify_slice();
        if let Some((divergence, _)) = self.player.divergence().filter(|_| !self.has_reported_divergence) {
            self.has_reported_divergence = true;
            // Only what the command line asked for decides its exit status.
            if matches!(self.mode, ViewerMode::File | ViewerMode::Timed) {
                ui.notices.add(sentence(&divergence.to_string()));
                reporter.send(Report::Failure(divergence.to_string()));
            }
        }
    }

    /// Says whether it stays on show.
    fn execute(&mut self, command: ViewerCommand, exports: &mut Exports) -> bool {
        match command {
            ViewerCommand::Escape if self.mode != ViewerMode::File => return false,
            ViewerCommand::Leave => return false,
            ViewerCommand::PlayOrPause if self.player.is_at_end() => {
                self.player.seek(0);
                self.is_paused = false;
            }
            ViewerCommand::PlayOrPause | ViewerCommand::Escape => self.is_paused = !self.is_paused,
            ViewerCommand::Download => exports.download_replay(self.player.replay.clone()),
            ViewerCommand::Pause => self.is_paused = true,
            ViewerCommand::ChangeSpeed(steps) => {
                let step = SPEEDS.partition_point(|&speed| speed < self.player.run.speed);
                self.player.run.speed = SPEEDS[step.saturating_add_signed(steps).min(SPEEDS.len() - 1)];
            }
            ViewerCommand::Seek(tick) => self.player.seek(tick),
            ViewerCommand::Step(ticks) => self.player.seek(self.player.tick().saturating_add_signed(ticks)),
        }
        true
    }

    fn advance(&mut self, ui: &mut Ui) {
        let delta = if self.mode == ViewerMode::Timed { TICK_SECONDS } else { ui.delta };
        if self.player.is_seeking() {
            self.player.advance_seek();
        } else if self.player.is_at_end() || self.is_playing() {
            let (is_audible, mut silence) = (self.player.run.speed <= FASTEST_AUDIBLE, Audio::default());
            self.player.play(delta, if is_audible { &mut ui.audio } else { &mut silence });
        }
        let run = &self.player.run;
        let has_ended = self.player.is_at_end() && (run.has_played_ending() || !run.session.is_over());
        self.since_end = has_ended.then(|| self.since_end.map_or(0.0, |seconds| seconds + delta));
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.transport_bar.is_dragging && self.since_end.is_none()
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (is_playing, visible_divergence, canvas) =
            (self.is_playing(), self.player.visible_divergence(), &mut ui.canvas);
        canvas.tinted(visible_divergence.map_or(Color::WHITE, |_| DIVERGED_TINT), |canvas| {
            self.player.run.draw(canvas)
        });
        if let Some(divergence) = visible_divergence {
            theme::TILE.draw(canvas, WARNING, theme::RED);
            let words = format!("Not as recorded: it differs by tick {}", hud::grouped(divergence.tick));
            Text::display(&words, 20.0).centered().draw(canvas, WARNING.center() - Vec2::Y);
        }
        if self.mode == ViewerMode::Timed {
            return;
        }
        if let Some(age) =
            self.since_end.filter(|_| !self.player.run.is_frozen() && visible_divergence.is_none())
        {
            canvas.tinted(Color::WHITE.faded(ease::out(age * 4.0)), |canvas| {
                card::draw_banner(
                    canvas,
                    OUTCOME_AT,
                    self.outcome_label(),
                    self.player.run.stall.accent,
                    ui.time,
                );
            });
        }
        let exit_label = if self.mode == ViewerMode::File { "Quit" } else { "Back" };
        let status = BarStatus { is_playing, has_ended: self.since_end.is_some(), exit_label };
        self.transport_bar.draw(&self.player, &status, ui);
        let opacity = if self.is_paused { 1.0 } else { self.transport_bar.opacity() };
        ui.canvas.tinted(Color::WHITE.faded(opacity), |canvas| self.draw_tag(canvas, ui.time));
    }

    fn draw_tag(&self, canvas: &mut Canvas, time: f64) {
        let name = match self.mode {
            _ if self.is_paused => "Paused",
            ViewerMode::BestRun => "Best run",
            ViewerMode::Proof => "One way to win",
            _ => "Replay",
        };
        let color = theme::RED.mixed(theme::CREAM, 0.6 + 0.4 * ease::wave(canvas.ambient_time(time), 0.6));
        let name = Text::display(name, 18.0).color(color).centered();
        let width = name.width(canvas) + 28.0;
        let panel_area = Rect::new(hud::PAUSE_AREA.max.x - width, 46.0, width, 32.0);
        theme::WELL.draw(canvas, panel_area, Color::WHITE.faded(0.9));
        name.draw(canvas, panel_area.center());
    }

    fn outcome_label(&self) -> &'static str {
        let session = &self.player.run.session;
        match session.status() {
            Status::Won => "Won",
            _ if rating::medals(session) > 0 => "Cleared",
            Status::Lost => "Lost",
            Status::Playing => "End of replay",
        }
    }
}

impl Screen for ReplayViewer {
    fn name(&self) -> String {
        let part = match self.mode {
            ViewerMode::Opened if self.player.divergence().is_some() => "viewer-differs",
            ViewerMode::Opened if self.player.is_verified() && self.player.is_at_end() => "viewer-verified",
            _ if self.is_paused => "paused-viewer",
            _ => "viewer",
        };
        format!("{}/{part}", self.player.run.stall.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_music(self.player.run.music(self.is_in_motion()));
        let exit =
            if self.mode == ViewerMode::Opened { Transition::Route(Route::Menu) } else { Transition::Quit };
        (!self.show(context)).then_some(exit)
    }

    fn back(&mut self, _: &mut Context) -> Option<Transition> {
        Some(Transition::Route(Route::Menu))
    }

    fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn is_in_motion(&self) -> bool {
        self.is_playing() || self.transport_bar.is_dragging || self.player.is_seeking()
    }
}
