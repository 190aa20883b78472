//! Notices, in the background, that a run can be neither won nor lost.

use fairground_platform::{Job, JobContext, JobServer, Platform, Worker};
use fairground_rules::{Playable, Session, TICKS_PER_SECOND, registry, session::InputLog};
use fairground_views::stalls;
use serde::{Deserialize, Serialize};

/// A run is looked at whenever it has gone so long without scoring.
const IDLE_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// What a trapped player can be offered.
#[derive(Serialize, Deserialize)]
pub(crate) enum WayOut {
    /// The level from the last checkpoint, as it was before whatever sprang the trap.
    Checkpoint(#[serde(with = "registry::serde_playable")] Playable),
    Restart,
}

/// Follows one run.
#[derive(Default)]
pub(crate) struct TrapWatch {
    worker: Option<Worker<TrapJob>>,
    ticks: u32,
    score: u32,
    /// The tick at which it last scored or was looked at.
    idle_since: u32,
    is_trapped: bool,
}

impl TrapWatch {
    /// To be called in every frame of play. It tells of a trap once, and again only after a rewind.
    pub fn update(&mut self, session: &Session, platform: &Platform) -> Option<WayOut> {
        if session.ticks() < self.ticks {
            *self = Self { idle_since: session.ticks(), ..Self::default() };
        }
        self.ticks = session.ticks();
        if self.is_trapped || session.is_over() || !registry::can_trap(session.level()) {
            return None;
        }
        if std::mem::replace(&mut self.score, session.score()) != self.score {
            self.idle_since = self.ticks;
        }
        let way_out = self.worker.as_mut().and_then(|worker| worker.poll()?.ok()?);
        self.is_trapped = way_out.is_some();
        if self.ticks - self.idle_since >= IDLE_TICKS && self.worker.as_ref().is_none_or(Worker::is_current) {
            self.idle_since = self.ticks;
            let start = || Worker::start(platform, Request::Level(session.level().clone()));
            self.worker.get_or_insert_with(start).send(Request::Check(InputLog::from(session)));
        }
        way_out
    }

    /// Whether it has told of one.
    pub fn is_trapped(&self) -> bool {
        self.is_trapped
    }
}

#[derive(Serialize, Deserialize)]
enum Request {
    Level(#[serde(with = "registry::serde_playable")] Playable),
    /// Each goes on from the one before.
    Check(InputLog),
}

#[derive(Default)]
struct TrapJob {
    level: Option<Playable>,
    session: Option<Session>,
}

pub(crate) const SERVER: JobServer = JobServer::of::<TrapJob>();

impl Job for TrapJob {
    const NAME: &'static str = "trap-watch";
    const IS_SEARCH: bool = true;
    type Request = Request;
    type Reply = Option<WayOut>;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Option<WayOut>>) {
        let is_trapped = |session: &Session| {
            registry::is_trapped(session, &mut |_| {
                context.yield_now();
                !context.is_cancelled()
            })
        };
        for request in requests {
            match (request, &self.level) {
                (Request::Level(level), _) => self.level = Some(level),
                (Request::Check(inputs), Some(level)) => {
                    let session = self.session.get_or_insert_with(|| inputs.start(level));
                    play_until(session, &inputs, inputs.ticks());
                    context.reply(is_trapped(session).then(|| way_out(level, &inputs, is_trapped)));
                }
                (Request::Check(_), None) => {}
            }
        }
    }
}

/// Going on from a checkpoint leaves open doors open, so a key that was spent wrongly would stay spent. This looks
/// ever further back for a moment at which the checkpoint led somewhere.
fn way_out(level: &Playable, inputs: &InputLog, is_trapped: impl Fn(&Session) -> bool) -> WayOut {
    let steps_back = std::iter::successors(Some(0_u32), |ticks| Some(2 * ticks + TICKS_PER_SECOND));
    let retries = steps_back.map_while(|ticks| {
        let mut session = inputs.start(level);
        play_until(&mut session, inputs, inputs.ticks().checked_sub(ticks)?);
        (stalls::of(level).view)(&session).retry_level(&session)
    });
    let mut retries = retries.map(|(_, retry)| retry);
    retries.find(|retry| !is_trapped(&inputs.start(retry))).map_or(WayOut::Restart, WayOut::Checkpoint)
}

fn play_until(session: &mut Session, inputs: &InputLog, tick: u32) {
    while let Some(input) = inputs.next_input(session).filter(|_| session.ticks() < tick) {
        session.tick(input);
    }
}
