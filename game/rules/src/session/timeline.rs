//! Going back in a run, within a fixed amount of memory.

use crate::{Input, Session, session::SessionSnapshot};

/// Ticks between the snapshots of the recent past.
const SNAPSHOT_TICKS: u32 = 30;
const MOST_SNAPSHOTS: usize = 256;
/// The most memory that the snapshots take. A large level's snapshots are kept fewer.
pub const MOST_BYTES: usize = 16 << 20;

/// Snapshots of one session, close together in the recent past and ever further apart before it. Any other
/// tick is reached by playing the recorded inputs from the snapshot before it.
#[derive(Default)]
pub struct Timeline {
    /// In order of their ticks.
    snapshots: Vec<SessionSnapshot>,
}

impl Timeline {
    /// To be called before each of the session's ticks.
    pub fn record(&mut self, session: &Session) {
        if self.snapshots.last().is_none_or(|last| session.ticks() >= last.tick() + SNAPSHOT_TICKS) {
            self.snapshots.push(session.snapshot());
            self.thin_out(session.ticks());
        }
    }

    /// Takes the session back to an earlier tick, and forgets what came after it.
    pub fn rewind(&mut self, session: &mut Session, tick: u32) {
        if tick >= session.ticks() {
            return;
        }
        self.snapshots.truncate(self.count_by(tick));
        let from = self.snapshots.last().map_or(0, SessionSnapshot::tick);
        let inputs: Vec<Input> = (from..tick).filter_map(|tick| session.recording().input_at(tick)).collect();
        match self.snapshots.last() {
            Some(snapshot) => session.restore(snapshot).expect("a timeline's moments are of its own session"),
            None => *session = Session::start(session.level(), session.seed()),
        }
        for input in inputs {
            self.record(session);
            session.tick(input);
        }
    }

    /// The latest tick, no later than this one, that [`Self::rewind`] reaches without playing any.
    pub fn snapshot_tick_by(&self, tick: u32) -> u32 {
        self.snapshots[..self.count_by(tick)].last().map_or(0, SessionSnapshot::tick)
    }

    /// The memory that its snapshots take.
    pub fn bytes(&self) -> usize {
        self.snapshots.iter().map(SessionSnapshot::bytes).sum()
    }

    fn count_by(&self, tick: u32) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.tick() <= tick)
    }

    /// Drops the snapshots whose loss leaves the smallest gap for their age.
    fn thin_out(&mut self, now: u32) {
        while self.snapshots.len() > MOST_SNAPSHOTS || self.bytes() > MOST_BYTES {
            let loss = |three: &[SessionSnapshot]| {
                f64::from(three[2].tick() - three[0].tick()) / f64::from(now - three[1].tick())
            };
            let losses = self.snapshots.windows(3).map(loss).enumerate();
            let Some((before, _)) = losses.min_by(|a, b| a.1.total_cmp(&b.1)) else { return };
            self.snapshots.remove(before + 1);
        }
    }
}
