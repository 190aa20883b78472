//! The ghost of the best run, which keeps in step with the run that is being played.

use std::cmp::Ordering;

use fairground_rules::{Playable, Replay, Session, Status, geometry::Rect, session::timeline::Timeline};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::LiveRun;

pub(super) const GHOST_TINT: Color = Color([0xb4, 0xec, 0xff, 0xa8]);
const READOUT: Rect = Rect::new(928.0, 46.0, 340.0, 34.0);

pub(super) struct GhostRace {
    best: Replay,
    ghost: Session,
    timeline: Timeline,
}

impl GhostRace {
    pub fn against(best: &Replay) -> Self {
        Self { best: best.clone(), ghost: best.start(), timeline: Timeline::default() }
    }

    /// A run on the ghost's terms: its seed unless another is given, and whatever it chose before play began.
    pub fn start_run(&self, level: &Playable, seed: Option<u64>) -> LiveRun {
        let mut run = LiveRun::new(Session::start(level, seed.unwrap_or(self.best.seed())));
        run.fast_forward(&self.best, |run| !run.is_steered());
        run
    }

    /// Brings the ghost to the run's tick, whichever way that lies, and draws it.
    pub fn show(&mut self, run: &LiveRun, canvas: &mut Canvas) {
        self.timeline.rewind(&mut self.ghost, run.session.ticks());
        while self.ghost.ticks() < run.session.ticks()
            && let Some(input) = self.best.next_input(&self.ghost)
        {
            self.timeline.record(&self.ghost);
            self.ghost.tick(input);
        }
        // Once either run has stopped the ghost would only hang in the air.
        if !run.session.is_over() && !self.has_stopped() {
            canvas.tinted(GHOST_TINT, |canvas| run.draw_ghost(&self.ghost, canvas));
        }
        self.draw_readout(run.session.score(), canvas);
    }

    /// Whether the ghost's run was given up here, past its target score.
    fn has_stopped(&self) -> bool {
        !self.ghost.is_over() && self.ghost.ticks() == self.best.ticks()
    }

    fn draw_readout(&self, score: u32, canvas: &mut Canvas) {
        let caption = match self.ghost.status() {
            Status::Playing if self.has_stopped() => "Ghost done",
            Status::Playing => "Race",
            Status::Won => "Ghost won",
            Status::Lost => "Ghost out",
        };
        let (lead, color) = lead(score, self.ghost.score());
        let area = hud::clear_of_pause(canvas, READOUT);
        let (caption, y) = (Text::display(caption, 14.0).color(theme::SKY), area.center().y);
        theme::WELL.draw(canvas, area, Color::WHITE.faded(0.9));
        caption.draw(canvas, Vec2::new(area.min.x + 14.0, y));
        let room = area.size().x - caption.width(canvas) - 48.0;
        let lead = Text::display(&lead, 17.0).color(color).right().within(room);
        lead.draw(canvas, Vec2::new(area.max.x - 14.0, y));
    }
}

/// The player's points against the ghost's.
fn lead(score: u32, ghosts: u32) -> (String, Color) {
    let gap = hud::grouped(score.abs_diff(ghosts));
    match score.cmp(&ghosts) {
        Ordering::Greater => (format!("You lead by {gap}"), theme::GREEN),
        Ordering::Less => (format!("You trail by {gap}"), theme::PINK),
        Ordering::Equal => ("Neck and neck".to_owned(), theme::CREAM),
    }
}

#[cfg(test)]
mod tests {
    use super::lead;

    #[test]
    fn the_lead_is_told_from_the_players_side() {
        assert_eq!([lead(1_500, 200).0, lead(0, 30).0], ["You lead by 1,300", "You trail by 30"]);
    }
}
