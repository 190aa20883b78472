//! The way that a run goes over a level, and how it ends.

use std::ops::Range;

use fairground_rules::{
    Playable, Session, Status,
    geometry::Rect,
    session::{InputLog, rating},
};
use fairground_views::stalls;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Pixels between dots.
const SPACING: f32 = 14.0;
/// A hero who goes further in one tick has teleported, as through a portal, and leaves no dots on the way.
const LONGEST_STEP: f32 = 110.0;
/// The fewest ticks from one score that is kept to the next.
const SCORE_TICKS: u32 = 15;
/// Dots that are found to be out of view together.
const DOTS_A_CHUNK: usize = 32;

/// A place on the level, and the tick by which the hero had passed it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    /// In the level's pixels.
    pub at: Vec2,
    /// From the start of the run.
    pub tick: u32,
}

/// Evenly spaced dots. A game with no hero leaves none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    dots: Vec<Dot>,
    /// The bounds of each chunk of dots.
    chunks: Vec<Rect>,
    /// Those of the further heroes.
    others: Vec<Trail>,
    /// Each score that the run rose to, with its tick. Those that follow closely on another are left out.
    pub scores: Vec<(u32, u32)>,
    /// The length of the run, which may end before its inputs do.
    pub ticks: u32,
    /// How it stood then. An endless level counts as won at its target score.
    pub status: Status,
}

impl Trail {
    /// Plays some inputs on a level, for as long as `keep_going`, which is asked before each tick, agrees.
    /// Also gives the session as the inputs leave it.
    pub fn trace(
        level: &Playable,
        inputs: &InputLog,
        mut keep_going: impl FnMut(&Session) -> bool,
    ) -> Option<(Self, Session)> {
        let (view, mut session, mut trail) =
            (&stalls::of(level).editor_view, inputs.start(level), Self::default());
        loop {
            (view.hero)(&session).into_iter().for_each(|at| trail.extend(at, session.ticks()));
            let others = (view.other_heroes)(&session);
            trail.others.resize_with(others.len(), Self::default);
            for (other, at) in trail.others.iter_mut().zip(others) {
                at.into_iter().for_each(|at| other.extend(at, session.ticks()));
            }
            trail.note_score(&session);
            let Some(input) = inputs.next_input(&session) else { break };
            keep_going(&session).then(|| session.tick(input))?;
        }
        trail.index_chunks();
        trail.others.iter_mut().for_each(Self::index_chunks);
        trail.ticks = session.ticks();
        trail.status = if rating::medals(&session) > 0 { Status::Won } else { session.status() };
        Some((trail, session))
    }

    /// Where it ends.
    pub fn end(&self) -> Option<Vec2> {
        self.dots.last().map(|dot| dot.at)
    }

    /// The dots that were left within some ticks.
    pub fn during(&self, ticks: Range<u32>) -> &[Dot] {
        let [from, to] =
            [ticks.start, ticks.end].map(|tick| self.dots.partition_point(|dot| dot.tick < tick));
        &self.dots[from..to]
    }

    /// Steps from dot to dot in and near `view`, each at least `shortest` pixels along the way. Dots are passed
    /// over so that there are about `most` steps at the most.
    pub fn steps(&self, view: Rect, shortest: f32, most: usize) -> Vec<[Dot; 2]> {
        let share = (most / (1 + self.others.len())).max(1);
        let all = std::iter::once(self).chain(&self.others);
        all.flat_map(|trail| trail.own_steps(view, shortest, share)).collect()
    }

    fn note_score(&mut self, session: &Session) {
        let (tick, score) = self.scores.last().copied().unwrap_or_default();
        if session.score() != score && session.ticks() >= tick + SCORE_TICKS {
            self.scores.push((session.ticks(), session.score()));
        }
    }

    fn index_chunks(&mut self) {
        let bounds = |dots: &[Dot]| Rect::enclosing(dots.iter().map(|dot| dot.at));
        self.chunks = self.dots.chunks(DOTS_A_CHUNK).filter_map(bounds).collect();
    }

    fn own_steps(&self, view: Rect, shortest: f32, most: usize) -> Vec<[Dot; 2]> {
        let chunks = self.chunks.iter().enumerate();
        let in_view = chunks.filter(|chunk| chunk.1.grown(SPACING).overlaps(view));
        let stride = (in_view.clone().count() * DOTS_A_CHUNK).div_ceil(most);
        let stride = stride.max((shortest / SPACING).ceil() as usize).max(1);
        let firsts = in_view.flat_map(|(chunk, _)| {
            let start = chunk * DOTS_A_CHUNK;
            (start.next_multiple_of(stride)..start + DOTS_A_CHUNK).step_by(stride)
        });
        let steps =
            firsts.filter_map(|first| Some([*self.dots.get(first)?, *self.dots.get(first + stride)?]));
        steps.filter(|[from, to]| from.at.distance(to.at) < (stride + 1) as f32 * SPACING).collect()
    }

    fn extend(&mut self, at: Vec2, tick: u32) {
        let Some(mut last) = self.end().filter(|last| last.distance(at) <= LONGEST_STEP) else {
            return self.dots.push(Dot { at, tick });
        };
        while last.distance(at) >= SPACING {
            last = last.move_towards(at, SPACING);
            self.dots.push(Dot { at: last, tick });
        }
    }
}

#[cfg(test)]
mod tests {
    use fairground_rules::{Buttons, Input, Level, geometry::FIELD, registry};

    use super::*;

    #[test]
    fn a_run_leaves_a_trail_along_every_track() {
        let tracks = "(points: [(0, 100), (1200, 100)]), (points: [(0, 400), (1200, 400)])";
        let source = format!(r#"(format: 1, game: "luxor", name: "Two", tracks: [{tracks}])"#);
        let level = registry::playable(Level::parse(&source).unwrap()).unwrap();
        let mut session = Session::start(&level, 1);
        (0..300).for_each(|_| session.tick(Input::IDLE));
        let (trail, _) = Trail::trace(&level, &InputLog::from(&session), |_| true).unwrap();
        let steps = trail.steps(FIELD, 0.0, 1_000);
        for y in [100.0, 400.0] {
            assert!(steps.iter().filter(|step| (step[0].at.y - y).abs() < 1.0).count() > 10, "{y}");
        }
    }

    #[test]
    fn only_the_steps_in_view_are_given_and_never_many_more_than_asked_for() {
        let rows = [format!("S{}G", ".".repeat(998)), "#".repeat(1_000)];
        let source = format!(r#"(format: 1, game: "platformer", name: "Long", grid: {rows:?})"#);
        let level = registry::playable(Level::parse(&source).unwrap()).unwrap();
        let mut session = Session::start(&level, 1);
        (0..20_000).for_each(|_| session.tick(Input::hold(Buttons::RIGHT)));
        let (trail, _) = Trail::trace(&level, &InputLog::from(&session), |_| true).unwrap();
        assert_eq!((trail.status, trail.ticks), (Status::Won, session.ticks()));

        let near = trail.steps(FIELD, 0.0, 1_000);
        assert!(near.last().is_some_and(|step| (FIELD.max.x..2.0 * FIELD.max.x).contains(&step[1].at.x)));
        assert!((50..=100).contains(&trail.steps(FIELD.grown(1e6), 0.0, 100).len()));
    }
}
