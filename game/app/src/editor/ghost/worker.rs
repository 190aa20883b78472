//! The ghost's thread: it plays a tape on the level as it now is, and brings a session to any tick of that.

use std::sync::Arc;

use fairground_rules::{
    Level, Playable, Session,
    level::Problems,
    registry,
    session::{InputLog, timeline::Timeline},
};
use glam::Vec2;

use crate::{
    editor::first_error,
    jobs::{Job, Task, Trail},
};

/// What is played.
#[derive(Clone)]
pub(in crate::editor) struct GhostRun {
    pub tape: Arc<InputLog>,
    /// Where it begins, if not at the level's start.
    pub from: Option<Vec2>,
}

impl PartialEq for GhostRun {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tape, &other.tape) && self.from == other.from
    }
}

/// A run at one moment.
pub(in crate::editor) struct GhostFrame {
    pub session: Session,
    /// Of the whole run.
    pub trail: Arc<Trail>,
    timeline: Timeline,
}

impl GhostFrame {
    /// At the end of the tape, unless `goes_on` says no before then.
    fn raise(level: &Playable, tape: &InputLog, goes_on: impl Fn() -> bool) -> Option<Self> {
        let mut timeline = Timeline::default();
        let (trail, session) = Trail::trace(level, tape, |session| {
            timeline.record(session);
            goes_on()
        })?;
        Some(Self { session, trail: Arc::new(trail), timeline })
    }

    fn seek(&mut self, tape: &InputLog, tick: u32, goes_on: impl Fn() -> bool) {
        self.timeline.rewind(&mut self.session, tick);
        while let Some(input) =
            tape.next_input(&self.session).filter(|_| self.session.ticks() < tick && goes_on())
        {
            self.timeline.record(&self.session);
            self.session.tick(input);
        }
    }
}

pub(super) struct GhostRequest {
    /// An act and a tick of it.
    pub wanted: Option<(GhostRun, u32)>,
    /// Those that have been shown. They come back to be used again, and so that no frame pays for dropping them.
    pub spent: Vec<GhostFrame>,
}

/// An apparition, or why the level cannot be played. There is neither if nothing is wanted.
pub(super) type GhostReply = Option<Result<GhostFrame, String>>;

/// An edit does not call off the run that is under way: on a slow level, none would end until the drag did.
#[derive(Default)]
pub(super) struct GhostJob {
    /// The last act that was played through, if the level has not changed since.
    staged: Option<(GhostRun, Playable, Arc<Trail>)>,
    spares: Vec<GhostFrame>,
}

impl Task for GhostJob {
    type Order = GhostRequest;
    type Report = GhostReply;

    fn work(&mut self, orders: Vec<GhostRequest>, job: &Job<GhostReply>) {
        let mut wanted: Option<(GhostRun, u32)> = None;
        for summons in orders {
            wanted = summons.wanted;
            self.spares.extend(summons.spent);
        }
        self.staged
            .take_if(|staged| job.has_changed || wanted.as_ref().is_none_or(|wanted| wanted.0 != staged.0));
        self.spares
            .retain(|spare| self.staged.as_ref().is_some_and(|staged| Arc::ptr_eq(&staged.2, &spare.trail)));
        job.report(wanted.and_then(|(act, tick)| self.call_up(act, tick, job)));
    }
}

impl GhostJob {
    fn call_up(&mut self, act: GhostRun, tick: u32, job: &Job<GhostReply>) -> GhostReply {
        let goes_on = || !job.is_dismissed();
        let mut apparition = match (&self.staged, self.spares.pop()) {
            (_, Some(spare)) => spare,
            (Some((_, level, trail)), None) => GhostFrame {
                session: act.tape.start(level),
                trail: Arc::clone(trail),
                timeline: Timeline::default(),
            },
            (None, None) => match playable(job.level, act.from) {
                Ok(level) => GhostFrame::raise(&level, &act.tape, goes_on)?,
                Err(problems) => return Some(Err(first_error(&problems))),
            },
        };
        apparition.seek(&act.tape, tick, goes_on);
        self.staged = Some((act, apparition.session.level().clone(), Arc::clone(&apparition.trail)));
        Some(Ok(apparition))
    }
}

fn playable(level: &Level, from: Option<Vec2>) -> Result<Playable, Problems> {
    registry::playable(match from {
        Some(point) => registry::draft(level.clone())?.starting_at(point),
        None => level.clone(),
    })
}

/// All that the ghost's thread does after an edit, for the benchmark. Gives the ticks that were played.
pub fn rerun(level: &Level, tape: &InputLog) -> Option<u32> {
    Some(GhostFrame::raise(&playable(level, None).ok()?, tape, || true)?.trail.ticks)
}
