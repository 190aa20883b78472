//! The ghost of the best run, which keeps in step with the run that is being played.

use std::cmp::Ordering;

use fairground_rules::{
    Playable, Replay, Session, Status, TICK_SECONDS, geometry::Rect, session::timeline::Timeline,
};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::{hud, theme},
};
use glam::{IVec2, Vec2};

use super::LiveRun;

pub(super) const GHOST_TINT: Color = Color([0xb4, 0xec, 0xff, 0xa8]);
const READOUT: Rect = Rect::new(928.0, 46.0, 340.0, 34.0);
/// Stands for the goal among the checkpoints.
const FINISH: IVec2 = IVec2::MIN;

/// A checkpoint, and the ticks on the clock there.
type Split = (IVec2, u32);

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
        self.draw_readout(run, canvas);
    }

    /// Whether the ghost's run was given up here, past its target score.
    fn has_stopped(&self) -> bool {
        !self.ghost.is_over() && self.ghost.ticks() == self.best.ticks()
    }

    /// The ticks by which the player is behind, in a game that is played against the clock.
    fn ticks_behind(&self, run: &LiveRun) -> Option<i64> {
        let results = &run.stall.results;
        let now = (results.clock)(&run.session)?;
        let splits = |session: &Session| {
            let finish = (results.clock)(session).filter(|_| session.status() == Status::Won);
            Vec::from_iter((results.splits)(session).into_iter().chain(finish.map(|ticks| (FINISH, ticks))))
        };
        let (mut ghosts, outcome) = (splits(&self.ghost), self.best.outcome());
        // The ghost stops with the run, so one that is beaten never gets to its finish.
        if run.session.is_over() && outcome.status == Status::Won {
            ghosts.push((FINISH, outcome.ticks));
        }
        Some(gap(&splits(&run.session), &ghosts, now))
    }

    fn draw_readout(&self, run: &LiveRun, canvas: &mut Canvas) {
        let caption = match self.ghost.status() {
            Status::Playing if self.has_stopped() => "Ghost done",
            Status::Playing => "Race",
            Status::Won => "Ghost won",
            Status::Lost => "Ghost out",
        };
        let (lead, color) = match self.ticks_behind(run) {
            Some(ticks) => lead(-ticks, format!("{:.1} s", ticks.abs() as f32 * TICK_SECONDS)),
            None => {
                let (score, ghosts) = (run.session.score(), self.ghost.score());
                lead(i64::from(score) - i64::from(ghosts), hud::grouped(score.abs_diff(ghosts)))
            }
        };
        let area = hud::clear_of_pause(canvas, READOUT);
        let (caption, y) = (Text::display(caption, 14.0).color(theme::SKY), area.center().y);
        theme::WELL.draw(canvas, area, Color::WHITE.faded(0.9));
        caption.draw(canvas, Vec2::new(area.min.x + 14.0, y));
        let room = area.size().x - caption.width(canvas) - 48.0;
        let lead = Text::display(&lead, 17.0).color(color).right().within(room);
        lead.draw(canvas, Vec2::new(area.max.x - 14.0, y));
    }
}

/// How far the player was behind at the last split. While only one of the two has come to a split, the gap grows.
fn gap(own: &[Split], ghosts: &[Split], now: u32) -> i64 {
    let time_at = |splits: &[Split], place: IVec2| splits.iter().find(|it| it.0 == place).map(|it| it.1);
    let (last, since) = own.last().map_or((0, 0), |&(place, ticks)| {
        (
            i64::from(ticks) - i64::from(time_at(ghosts, place).unwrap_or(now)),
            time_at(ghosts, place).unwrap_or(now),
        )
    });
    let ahead = ghosts.iter().find(|&&(place, ticks)| ticks > since && time_at(own, place).is_none());
    ahead.map_or(last, |&(_, ticks)| last.max(i64::from(now) - i64::from(ticks)))
}

/// From the player's side.
fn lead(ahead: i64, gap: String) -> (String, Color) {
    match ahead.cmp(&0) {
        Ordering::Greater => (format!("You lead by {gap}"), theme::GREEN),
        Ordering::Less => (format!("You trail by {gap}"), theme::PINK),
        Ordering::Equal => ("Neck and neck".to_owned(), theme::CREAM),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lead_is_told_from_the_players_side() {
        let words = |ahead: i64| lead(ahead, "30".to_owned()).0;
        assert_eq!([words(30), words(-30), words(0)], ["You lead by 30", "You trail by 30", "Neck and neck"]);
    }

    #[test]
    fn the_gap_is_that_at_the_last_checkpoint_and_grows_while_one_is_awaited() {
        let [first, second] = [IVec2::X, IVec2::Y];
        assert_eq!(gap(&[], &[], 50), 0);
        assert_eq!(gap(&[(first, 100)], &[], 130), -30);
        assert_eq!(gap(&[(first, 100)], &[(first, 140)], 500), -40);
        assert_eq!(gap(&[], &[(first, 140)], 150), 10);
        assert_eq!(gap(&[(first, 200)], &[(first, 140), (second, 300)], 320), 60);
        assert_eq!(gap(&[(first, 200)], &[(first, 140), (second, 300)], 400), 100);
        // A checkpoint that the player went round does not count against them for ever.
        assert_eq!(gap(&[(second, 290)], &[(first, 140), (second, 300)], 900), -10);
    }
}
