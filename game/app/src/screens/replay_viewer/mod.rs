//! Shows a replay, with pause, speed and seek.

mod replay_player;
#[cfg(test)]
mod tests;
mod transport_bar;

use fairground_rules::{
    Replay, Status, TICK_SECONDS,
    geometry::{FIELD, Rect},
    session::rating,
};
use fairground_ui::{
    audio::Audio,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{card, hud, sentence, theme},
};
use glam::Vec2;

use crate::context::{Context, Report, Screen, Transition};
use replay_player::ReplayPlayer;
use transport_bar::{Order, Readings, TransportBar};

const PACES: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// Any faster, the sounds would run together.
const FASTEST_HEARD: f32 = 2.0;
/// Seconds for which the end of a proof stays on show.
const PROOF_PARTING_SECONDS: f32 = 1.5;
const VERDICT: Vec2 = Vec2::new(FIELD.max.x / 2.0, 215.0);
const WARNING: Rect = Rect::around(Vec2::new(FIELD.max.x / 2.0, 600.0), 700.0, 48.0);
/// The tint of a picture that is not what was recorded.
const DOUBTFUL: Color = Color::hex(0xd89a9a);

/// Why a replay is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    /// The command line named it, so there is nothing to go back to.
    File,
    /// The same, with one frame for each tick and no controls. It leaves at the end.
    Timed,
    LatestRun,
    BestRun,
    /// It shows how a level is won, and leaves at the end.
    Proof,
}

pub(super) struct ReplayViewer {
    player: ReplayPlayer,
    transport_bar: TransportBar,
    occasion: Occasion,
    is_paused: bool,
    has_told_divergence: bool,
    /// Seconds since the run and its finale ended.
    since_end: Option<f32>,
}

impl ReplayViewer {
    pub fn new(replay: Replay, occasion: Occasion) -> Self {
        let mut player = ReplayPlayer::new(replay);
        // The audit is no part of what is timed.
        while occasion == Occasion::Timed && !player.check() {}
        Self {
            player,
            transport_bar: TransportBar::default(),
            occasion,
            is_paused: false,
            has_told_divergence: false,
            since_end: None,
        }
    }

    /// Answers the viewer, moves on and draws. Says whether it stays on show.
    pub fn show(&mut self, context: &mut Context) -> bool {
        self.audit(context);
        let is_over = match self.occasion {
            Occasion::Timed => self.player.is_at_end(),
            Occasion::Proof => !self.is_paused && self.since_end > Some(PROOF_PARTING_SECONDS),
            _ => false,
        };
        let mut stays = !is_over;
        while stays && let Some(order) = self.transport_bar.listen(&self.player, &mut context.ui.input) {
            stays = self.occasion == Occasion::Timed || self.obey(order);
        }
        self.advance(context);
        self.draw(context);
        stays
    }

    #[cfg(test)]
    pub fn replay(&self) -> &Replay {
        &self.player.replay
    }

    fn audit(&mut self, context: &mut Context) {
        self.player.check();
        if let Some((divergence, _)) = self.player.divergence().filter(|_| !self.has_told_divergence) {
            self.has_told_divergence = true;
            // Only what the command line asked for decides its exit status.
            if matches!(self.occasion, Occasion::File | Occasion::Timed) {
                context.ui.notices.add(sentence(&divergence.to_string()));
                context.report(Report::Failure(divergence.to_string()));
            }
        }
    }

    /// Says whether it stays on show.
    fn obey(&mut self, order: Order) -> bool {
        match order {
            Order::Escape if self.occasion != Occasion::File => return false,
            Order::Leave => return false,
            Order::PlayOrPause if self.player.is_at_end() => {
                self.player.seek(0);
                self.is_paused = false;
            }
            Order::PlayOrPause | Order::Escape => self.is_paused = !self.is_paused,
            Order::Pause => self.is_paused = true,
            Order::Hasten(steps) => {
                let step = PACES.partition_point(|&pace| pace < self.player.run.pace);
                self.player.run.pace = PACES[step.saturating_add_signed(steps).min(PACES.len() - 1)];
            }
            Order::Seek(tick) => self.player.seek(tick),
            Order::Step(ticks) => self.player.seek(self.player.tick().saturating_add_signed(ticks)),
        }
        true
    }

    fn advance(&mut self, context: &mut Context) {
        let delta = if self.occasion == Occasion::Timed { TICK_SECONDS } else { context.ui.delta };
        if self.player.is_winding() {
            self.player.wind();
        } else if self.player.is_at_end() || self.is_playing() {
            let (is_heard, mut silence) = (self.player.run.pace <= FASTEST_HEARD, Audio::default());
            self.player.play(delta, if is_heard { &mut context.ui.audio } else { &mut silence });
        }
        let run = &self.player.run;
        let has_ended = self.player.is_at_end() && (run.has_played_ending() || !run.session.is_over());
        self.since_end = has_ended.then(|| self.since_end.map_or(0.0, |seconds| seconds + delta));
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.transport_bar.is_dragging && self.since_end.is_none()
    }

    fn draw(&mut self, context: &mut Context) {
        let (is_playing, doubt, canvas) = (self.is_playing(), self.player.doubt(), &mut context.ui.canvas);
        canvas.tinted(doubt.map_or(Color::WHITE, |_| DOUBTFUL), |canvas| self.player.run.draw(canvas));
        if let Some(divergence) = doubt {
            theme::TILE.draw(canvas, WARNING, theme::RED);
            let words = format!("Not as recorded: it differs by tick {}", hud::grouped(divergence.tick));
            Text::display(&words, 20.0).centered().draw(canvas, WARNING.center() - Vec2::Y);
        }
        if self.occasion == Occasion::Timed {
            return;
        }
        if let Some(age) = self.since_end.filter(|_| !self.player.run.is_frozen() && doubt.is_none()) {
            canvas.tinted(Color::WHITE.faded(ease::out(age * 4.0)), |canvas| {
                card::draw_banner(
                    canvas,
                    VERDICT,
                    self.verdict(),
                    self.player.run.stall.accent,
                    context.ui.time,
                );
            });
        }
        let way_out = if self.occasion == Occasion::File { "Quit" } else { "Back" };
        let readings = Readings {
            is_playing,
            has_ended: self.since_end.is_some(),
            way_out,
            pointer: context.ui.input.pointer,
        };
        self.transport_bar.draw(&self.player, &readings, context.ui.delta, canvas);
        let presence = if self.is_paused { 1.0 } else { self.transport_bar.presence() };
        canvas.tinted(Color::WHITE.faded(presence), |canvas| self.draw_tag(canvas, context.ui.time));
    }

    fn draw_tag(&self, canvas: &mut Canvas, time: f64) {
        let name = match self.occasion {
            _ if self.is_paused => "Paused",
            Occasion::BestRun => "Best run",
            Occasion::Proof => "One way to win",
            _ => "Replay",
        };
        let color = theme::RED.mixed(theme::CREAM, 0.6 + 0.4 * ease::wave(canvas.ambient_time(time), 0.6));
        let name = Text::display(name, 18.0).color(color).centered();
        let width = name.width(canvas) + 28.0;
        let plate = Rect::new(hud::PAUSE_AREA.max.x - width, 46.0, width, 32.0);
        theme::WELL.draw(canvas, plate, Color::WHITE.faded(0.9));
        name.draw(canvas, plate.center());
    }

    fn verdict(&self) -> &'static str {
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
        format!(
            "{}/{}",
            self.player.run.stall.game.id,
            if self.is_paused { "paused-viewer" } else { "viewer" }
        )
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_tune(self.player.run.stall.tune);
        (!self.show(context)).then_some(Transition::Quit)
    }

    fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn is_in_motion(&self) -> bool {
        self.is_playing() || self.transport_bar.is_dragging || self.player.is_winding()
    }
}
