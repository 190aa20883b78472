//! The ghost's job: it plays a run's inputs on the level as it now is, and brings a session to any tick of that.

use fairground_platform::{JobContext, JobServer, Shared};
use fairground_rules::{
    Level, Playable, Session,
    level::Problems,
    registry,
    session::{InputLog, timeline::Timeline},
};
use fairground_storage::level_worker::{LevelJob, LevelWorker};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::jobs::Trail;

pub(super) type GhostWorker = LevelWorker<GhostJob>;

/// What is played.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GhostRun {
    /// With their seed.
    pub inputs: Shared<InputLog>,
    /// Where it begins, if not at the level's start.
    pub from: Option<Vec2>,
}

/// A run at one moment.
#[derive(Serialize, Deserialize)]
pub struct GhostFrame {
    /// At that moment.
    #[serde(with = "serde_session")]
    pub session: Session,
    /// Of the whole run.
    pub trail: Shared<Trail>,
    /// It only makes going back quicker.
    #[serde(skip)]
    timeline: Timeline,
    /// The [`GhostJob::generation`] that made it.
    generation: u64,
}

impl GhostFrame {
    /// At the end of the inputs, unless `keep_going` says no before then.
    fn at_end(
        level: &Playable,
        inputs: &InputLog,
        generation: u64,
        keep_going: impl Fn() -> bool,
    ) -> Option<Self> {
        let mut timeline = Timeline::default();
        let (trail, session) = Trail::trace(level, inputs, |session| {
            timeline.record(session);
            keep_going()
        })?;
        Some(Self { session, trail: Shared::new(trail), timeline, generation })
    }

    fn seek(&mut self, inputs: &InputLog, tick: u32, keep_going: impl Fn() -> bool) {
        self.timeline.rewind(&mut self.session, tick);
        while let Some(input) =
            inputs.next_input(&self.session).filter(|_| self.session.ticks() < tick && keep_going())
        {
            self.timeline.record(&self.session);
            self.session.tick(input);
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct GhostRequest {
    /// A run and a tick of it.
    pub wanted: Option<(GhostRun, u32)>,
    /// Those that have been shown. They come back to be used again, and so that no frame pays for dropping them.
    pub spent: Vec<GhostFrame>,
}

/// A frame, or why the level cannot be played. There is neither if nothing is wanted.
pub(super) type GhostReply = Option<Result<GhostFrame, String>>;

/// An edit does not cancel the run that is under way: on a slow level, none would end until the drag did.
#[derive(Default)]
pub(super) struct GhostJob {
    wanted: Option<(GhostRun, u32)>,
    /// The last run that was played through, if the level has not changed since.
    traced: Option<(GhostRun, Playable, Shared<Trail>)>,
    /// Rises each time that a run is played through.
    generation: u64,
    spares: Vec<GhostFrame>,
}

pub(crate) const SERVER: JobServer = LevelWorker::<GhostJob>::SERVER;

impl LevelJob for GhostJob {
    const NAME: &'static str = "ghost";
    type Request = GhostRequest;
    type Reply = GhostReply;

    fn receive(&mut self, request: GhostRequest, _: &Level, has_changed: bool, _: &JobContext<GhostReply>) {
        self.traced.take_if(|_| has_changed);
        self.wanted = request.wanted;
        self.spares.extend(request.spent);
    }

    fn run(&mut self, level: &Level, context: &JobContext<GhostReply>) {
        let wanted = self.wanted.take().filter(|_| !context.is_cancelled());
        self.traced.take_if(|traced| wanted.as_ref().is_none_or(|wanted| wanted.0 != traced.0));
        self.spares.retain(|spare| self.traced.is_some() && spare.generation == self.generation);
        context.reply(
            wanted.and_then(|(run, tick)| self.frame_at(level, run, tick, || !context.is_cancelled())),
        );
    }

    /// Frames that were made before the panic may still come back.
    fn recover(&mut self) {
        *self = Self { generation: self.generation, ..Self::default() };
    }
}

impl GhostJob {
    fn frame_at(
        &mut self,
        level: &Level,
        run: GhostRun,
        tick: u32,
        keep_going: impl Fn() -> bool,
    ) -> GhostReply {
        let mut frame = match (&self.traced, self.spares.pop()) {
            (_, Some(spare)) => spare,
            (Some((_, level, trail)), None) => GhostFrame {
                session: run.inputs.start(level),
                trail: trail.clone(),
                timeline: Timeline::default(),
                generation: self.generation,
            },
            (None, None) => match playable(level, run.from) {
                Ok(level) => {
                    self.generation += 1;
                    GhostFrame::at_end(&level, &run.inputs, self.generation, &keep_going)?
                }
                Err(problems) => return Some(Err(problems.first_cause())),
            },
        };
        frame.seek(&run.inputs, tick, keep_going);
        self.traced = Some((run, frame.session.level().clone(), frame.trail.clone()));
        Some(Ok(frame))
    }
}

/// A validated copy of a level, which begins at `from` if that is given.
pub(in crate::editor) fn playable(level: &Level, from: Option<Vec2>) -> Result<Playable, Problems> {
    registry::playable(match from {
        Some(point) => registry::draft(level.clone())?.starting_at(point),
        None => level.clone(),
    })
}

/// All that the ghost's job does after an edit, for the benchmark. Gives the ticks that were played.
pub fn rerun(level: &Level, inputs: &InputLog) -> Option<u32> {
    Some(GhostFrame::at_end(&playable(level, None).ok()?, inputs, 0, || true)?.trail.ticks)
}

/// A session as its level and its suspended state.
mod serde_session {
    use fairground_rules::{Level, Session, registry};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(session: &Session, serializer: S) -> Result<S::Ok, S::Error> {
        (&**session.level(), session.suspend()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Session, D::Error> {
        let (level, suspended): (Level, _) = Deserialize::deserialize(deserializer)?;
        let level = registry::playable(level).map_err(Error::custom)?;
        Session::resume(&level, suspended).ok_or_else(|| Error::custom("the state is not of this level"))
    }
}
