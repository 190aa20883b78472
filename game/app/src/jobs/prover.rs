//! The verdict on a level that is being edited, for both editors.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use fairground_rules::{
    Level, Playable,
    edit::Edit,
    registry,
    session::InputLog,
    solver::prover::{SearchResult, Verdict},
};
use fairground_ui::{
    draw::{Color, Sprite},
    widgets::{sentence, theme},
};
use glam::Vec2;

use super::{Job, LevelWorker, Panicked, Task, Trail};
use crate::{
    data::editor::art,
    jobs::proving::{breakdown, prove_within},
};

const SEED: u64 = 1;
const LONGEST_SEARCH: Duration = Duration::from_secs(10);
/// A search begins once the edits have paused for this long.
const PAUSE: Duration = Duration::from_millis(150);
/// Meanwhile it looks this often for a newer edit.
const GLANCE: Duration = Duration::from_millis(1);
/// How long the judge keeps the processor before it lets the threads that draw have it.
const TURN: Duration = Duration::from_micros(200);

/// A finding, made ready to show.
#[derive(Clone)]
pub struct ProofResult {
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// The grounds.
    pub reason: String,
    /// The run that wins, or else the attempt that got furthest.
    pub tape: Option<Arc<InputLog>>,
    /// The way that it goes.
    pub route: Trail,
    /// Where the things to collect are that could not be reached.
    pub unreached: Vec<Vec2>,
}

impl ProofResult {
    fn of(
        SearchResult { verdict, reason, unreached, .. }: SearchResult,
        tape: Option<Arc<InputLog>>,
        route: Trail,
    ) -> Self {
        Self { verdict, reason, tape, route, unreached }
    }
}

/// What there is to say of a level as it is now.
#[derive(Clone, Copy)]
pub enum ProofStatus<'a> {
    /// It has changed since the last ruling.
    Pending,
    /// It has an error.
    Unplayable,
    /// It has been ruled on.
    Done(&'a ProofResult),
}

impl<'a> ProofStatus<'a> {
    /// Its heading.
    pub fn title(self) -> &'static str {
        self.look().0
    }

    /// The colour of that.
    pub fn color(self) -> Color {
        self.look().1
    }

    /// The grounds, as a sentence.
    pub fn reason(self) -> String {
        match self {
            Self::Pending => "Looking for a way to win.".to_owned(),
            Self::Unplayable => "It has an error, so it cannot be played.".to_owned(),
            Self::Done(result) => sentence(&result.reason),
        }
    }

    /// The ruling, if there is one.
    pub fn result(self) -> Option<&'a ProofResult> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    /// Each has a shape of its own.
    pub fn icon(self) -> Sprite {
        self.look().2
    }

    fn look(self) -> (&'static str, Color, Sprite) {
        match (self, self.result().map(|result| result.verdict)) {
            (_, Some(Verdict::Beatable)) => ("Beatable", theme::GREEN, art::BEATABLE),
            (_, Some(Verdict::Unbeatable)) => ("Unbeatable", theme::PINK, art::UNBEATABLE),
            (_, Some(Verdict::Undecided)) => ("Undecided", theme::GOLD, art::UNDECIDED),
            (Self::Unplayable, None) => ("Not ready yet", theme::PINK, art::ERROR),
            (_, None) => ("Thinking", theme::LILAC, art::THINKING),
        }
    }
}

/// Keeps the verdict up to date on a thread of its own, which ends when this is dropped.
pub struct ProverWorker {
    follower: LevelWorker<Hearing>,
    /// There is none for a level that cannot be played.
    latest: Option<ProofResult>,
    /// Whether a search is still to be heard from, though an old run has won again.
    is_provisional: bool,
}

impl ProverWorker {
    /// Sets to work on a copy of a level.
    pub fn spawn(level: Level) -> Self {
        let mut follower = LevelWorker::spawn(level);
        follower.send(Vec::new(), None);
        Self { follower, latest: None, is_provisional: false }
    }

    /// Takes the edits since the last call. If there are any, the verdict is out of date from now on.
    pub fn send(&mut self, changes: Vec<Edit>) {
        if !changes.is_empty() {
            self.follower.send(changes, None);
        }
    }

    /// Takes a person's winning run, which proves a level as well as any search.
    pub fn offer_run(&mut self, tape: Arc<InputLog>) {
        self.follower.send(Vec::new(), Some(tape));
    }

    /// Takes what the thread has found, and says whether there was anything.
    pub fn poll(&mut self) -> bool {
        let Some(report) = std::iter::from_fn(|| self.follower.report()).last() else { return false };
        self.is_provisional = matches!(report, Ok(Word::Provisional(_)));
        match report {
            Ok(Word::Unplayable) => self.latest = None,
            Ok(Word::Provisional(result) | Word::Final(result)) => self.latest = Some(result),
            Err(Panicked) => self.latest = Some(ProofResult::of(breakdown(), None, Trail::default())),
        }
        true
    }

    /// Never a ruling on an older state of the level.
    pub fn status(&self) -> ProofStatus<'_> {
        match &self.latest {
            _ if !self.follower.is_current() => ProofStatus::Pending,
            Some(result) => ProofStatus::Done(result),
            None => ProofStatus::Unplayable,
        }
    }

    /// Whether there is more to hear.
    pub fn is_busy(&self) -> bool {
        self.is_provisional || !self.follower.is_current()
    }

    /// The last ruling, however old.
    pub fn latest(&self) -> Option<&ProofResult> {
        self.latest.as_ref()
    }
}

enum Word {
    Unplayable,
    /// An old run wins again. Only a search tells what cannot be reached, so one follows.
    Provisional(ProofResult),
    Final(ProofResult),
}

/// The thread's side, with the runs that have won before.
#[derive(Default)]
struct Hearing {
    proof: Option<Arc<InputLog>>,
    witness: Option<Arc<InputLog>>,
}

impl Task for Hearing {
    type Order = Option<Arc<InputLog>>;
    type Report = Word;

    fn work(&mut self, witnesses: Vec<Self::Order>, job: &Job<Self::Report>) {
        self.witness = witnesses.into_iter().flatten().last().or(self.witness.take());
        let Ok(level) = registry::playable(job.level.clone()) else { return job.report(Word::Unplayable) };
        let old_win = self.proof.iter().chain(&self.witness).find_map(|tape| retry(&level, tape, job));
        old_win.iter().for_each(|result| job.report(Word::Provisional(result.clone())));
        let Some(mut result) = search(&level, job) else { return };
        if result.verdict == Verdict::Beatable {
            self.proof.clone_from(&result.tape);
        } else {
            result = old_win.unwrap_or(result);
        }
        job.report(Word::Final(result));
    }
}

/// The ruling, if the same inputs win. On a level with no end they may do so, and then go on until they lose.
fn retry(level: &Playable, tape: &Arc<InputLog>, job: &Job<Word>) -> Option<ProofResult> {
    let mut win: Option<SearchResult> = None;
    let (route, session) = Trail::trace(level, tape, |session| {
        win = win.take().or_else(|| SearchResult::of_win(session));
        !job.is_overtaken()
    })?;
    Some(ProofResult::of(win.or_else(|| SearchResult::of_win(&session))?, Some(Arc::clone(tape)), route))
}

/// Gives nothing if it is overtaken.
fn search(level: &Playable, job: &Job<Word>) -> Option<ProofResult> {
    let mut turn = Instant::now();
    while turn.elapsed() < PAUSE {
        (!job.is_overtaken()).then(|| thread::sleep(GLANCE))?;
    }
    let mut finding = prove_within(level, SEED, LONGEST_SEARCH, |_| {
        if turn.elapsed() >= TURN {
            thread::yield_now();
            turn = Instant::now();
        }
        !job.is_overtaken()
    });
    let tape: Option<Arc<InputLog>> = finding.run.take().map(|run| Arc::new(run.into()));
    let route = match &tape {
        Some(tape) => Trail::trace(level, tape, |_| !job.is_overtaken())?.0,
        None => Trail::default(),
    };
    (!job.is_overtaken()).then(|| ProofResult::of(finding, tape, route))
}

#[cfg(test)]
mod tests {
    use fairground_rules::{Buttons, Input, Session, edit::Splice};

    use super::*;

    fn meadow() -> Level {
        let grid = ["......", "S....G", "######"];
        Level::parse(&format!(r#"(format: 1, game: "platformer", name: "Meadow", grid: {grid:?})"#)).unwrap()
    }

    /// The run of the next report, and whether that is provisional.
    fn next_run(judge: &mut ProverWorker) -> (Arc<InputLog>, bool) {
        match judge.follower.awaited_report().unwrap().unwrap() {
            Word::Provisional(result) => (result.tape.unwrap(), true),
            Word::Final(result) => (result.tape.unwrap(), false),
            Word::Unplayable => panic!("it has no error"),
        }
    }

    #[test]
    fn a_proof_that_still_wins_is_the_verdict_before_any_search() {
        let mut judge = ProverWorker::spawn(meadow());
        let (proof, _) = next_run(&mut judge);
        judge.send(vec![Edit::Cells(0, Splice::replace(0, 'c'))]);
        assert!(matches!(judge.status(), ProofStatus::Pending));
        let (run, is_provisional) = next_run(&mut judge);
        assert!(is_provisional && Arc::ptr_eq(&run, &proof));
    }

    #[test]
    fn a_persons_run_is_proof_only_if_it_wins() {
        for (ticks, wins) in [(5, false), (200, true)] {
            let mut session = Session::start(&registry::playable(meadow()).unwrap(), 9);
            (0..ticks).for_each(|_| session.tick(Input::hold(Buttons::RIGHT)));
            let witness = Arc::new(InputLog::from(&session));
            let mut judge =
                ProverWorker { follower: LevelWorker::spawn(meadow()), latest: None, is_provisional: false };
            judge.offer_run(Arc::clone(&witness));
            assert_eq!(Arc::ptr_eq(&next_run(&mut judge).0, &witness), wins);
        }
    }
}
