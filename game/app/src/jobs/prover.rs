//! Proves and reviews a level again after each edit, for both editors.

use std::time::Duration;

use fairground_platform::{Clock, JobContext, JobServer, Panicked, Platform, Shared};
use fairground_rules::{
    Level, Playable,
    edit::Edit,
    registry,
    session::InputLog,
    solver::prover::{Progress, SearchResult},
    solver::review::{Review, ReviewStep},
};
use fairground_storage::level_worker::{LevelJob, LevelWorker};
use serde::{Deserialize, Serialize};

use super::{ProofResult, ProofStatus, ReviewResult, Trail};

const SEED: u64 = 1;
const LONGEST_SEARCH: Duration = Duration::from_secs(10);
/// A search begins once the edits have paused for this long.
const PAUSE: Duration = Duration::from_millis(150);
/// A review takes seconds, so it waits for a longer pause.
const REVIEW_PAUSE: Duration = Duration::from_millis(250);
/// How long a search keeps the processor before it lets the threads that draw have it.
const TIME_SLICE: Duration = Duration::from_micros(200);

/// Proves a level, for no longer than `limit`, and for as long as `keep_going` agrees.
pub fn prove_within(
    level: &Playable,
    seed: u64,
    limit: Duration,
    clock: &dyn Clock,
    mut keep_going: impl FnMut(Progress) -> bool,
) -> SearchResult {
    let start = clock.now();
    registry::prove(level, seed, &mut |progress| clock.since(start) < limit && keep_going(progress))
}

/// Keeps the verdict up to date, until it is dropped.
pub struct ProverWorker {
    worker: LevelWorker<ProverJob>,
    /// There is none for a level that cannot be played.
    latest: Option<ProofResult>,
}

impl ProverWorker {
    /// Starts on a copy of a level.
    pub fn spawn(platform: &Platform, level: Level) -> Self {
        let mut worker = LevelWorker::spawn(platform, level);
        worker.send(Vec::new(), Request::Prove);
        Self { worker, latest: None }
    }

    /// Takes the edits since the last call. If there are any, the verdict is out of date from now on.
    pub fn send(&mut self, edits: Vec<Edit>) {
        if !edits.is_empty() {
            self.worker.send(edits, Request::Prove);
        }
    }

    /// Takes a person's winning run, which proves a level as well as any search.
    pub fn offer_run(&mut self, inputs: Shared<InputLog>) {
        self.worker.send(Vec::new(), Request::OfferRun(inputs));
    }

    /// Cancels the search until the next edit, so that waiting for the platform to be idle takes no time.
    pub fn stop(&mut self) {
        self.worker.send(Vec::new(), Request::Stop);
    }

    /// Takes the job's replies, and says whether there were any.
    pub fn poll(&mut self) -> bool {
        let mut has_news = false;
        while let Some(reply) = self.worker.poll() {
            has_news = true;
            match (reply, &mut self.latest) {
                (Ok(Reply::Unplayable), latest) => *latest = None,
                (Ok(Reply::Provisional(result) | Reply::Final(result)), latest) => *latest = Some(result),
                (Ok(Reply::Review(review)), latest) => {
                    latest.iter_mut().for_each(|it| it.review = review.clone())
                }
                (Err(Panicked), latest) => {
                    let result = SearchResult::undecided("the search broke down".to_owned(), None);
                    latest.insert(ProofResult::of(result, None, Trail::default())).review.step =
                        ReviewStep::Done;
                }
            }
        }
        has_news
    }

    /// Never a result for an older state of the level.
    pub fn status(&self) -> ProofStatus<'_> {
        match &self.latest {
            _ if !self.worker.is_current() => ProofStatus::Pending,
            Some(result) => ProofStatus::Done(result),
            None => ProofStatus::Unplayable,
        }
    }

    /// Whether another reply is to come.
    pub fn is_busy(&self) -> bool {
        let is_reviewing = self.latest.as_ref().is_some_and(|it| it.review.step != ReviewStep::Done);
        is_reviewing || !self.worker.is_current()
    }

    /// The last result, however old.
    pub fn latest(&self) -> Option<&ProofResult> {
        self.latest.as_ref()
    }
}

#[derive(Serialize, Deserialize)]
enum Request {
    Prove,
    OfferRun(Shared<InputLog>),
    Stop,
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Unplayable,
    /// An old run wins again. Only a search tells what cannot be reached, so one follows.
    Provisional(ProofResult),
    Final(ProofResult),
    /// Of the level that the last verdict was for.
    Review(ReviewResult),
}

#[derive(Default)]
struct ProverJob {
    /// The last run that a search found to win.
    proof: Option<Shared<InputLog>>,
    players_run: Option<Shared<InputLog>>,
    is_stopped: bool,
}

pub(crate) const SERVER: JobServer = LevelWorker::<ProverJob>::SERVER;

impl LevelJob for ProverJob {
    const NAME: &'static str = "prover";
    const IS_SEARCH: bool = true;
    type Request = Request;
    type Reply = Reply;

    fn receive(&mut self, request: Request, _: &Level, _: bool, _: &JobContext<Reply>) {
        self.is_stopped = matches!(request, Request::Stop);
        if let Request::OfferRun(inputs) = request {
            self.players_run = Some(inputs);
        }
    }

    fn run(&mut self, level: &Level, context: &JobContext<Reply>) {
        if self.is_stopped || context.is_cancelled() {
            return;
        }
        let Ok(level) = registry::playable(level.clone()) else { return context.reply(Reply::Unplayable) };
        let retry = |inputs: &Option<Shared<InputLog>>| retry(&level, inputs.as_ref()?, context);
        let players_win = retry(&self.players_run);
        let has_player_won = players_win.is_some();
        let old_win = retry(&self.proof).or(players_win);
        old_win.iter().for_each(|(_, shown)| context.reply(Reply::Provisional(shown.clone())));
        let Some(mut found) = search(&level, context) else { return };
        if found.1.is_won() {
            self.proof.clone_from(&found.1.inputs);
        } else {
            found = old_win.unwrap_or(found);
        }
        let (proof, shown) = found;
        let only_the_prover_wins = shown.is_won() && !has_player_won;
        context.reply(Reply::Final(shown));

        context.sleep(REVIEW_PAUSE);
        registry::review(&level, &proof, &mut until_superseded(context), &mut |review: &Review| {
            context.reply(Reply::Review(ReviewResult::of(
                &level,
                review,
                &proof.unreached,
                only_the_prover_wins,
            )));
        });
    }
}

/// A search's result, and the same made ready to show.
type Found = (SearchResult, ProofResult);

/// The result, if the same inputs win. On a level with no end they may do so, and then go on until they lose.
fn retry(level: &Playable, inputs: &Shared<InputLog>, context: &JobContext<Reply>) -> Option<Found> {
    let mut win: Option<SearchResult> = None;
    let (route, session) = Trail::trace(level, inputs, |session| {
        win = win.take().or_else(|| SearchResult::of_win(session));
        !context.is_superseded()
    })?;
    let win = win.or_else(|| SearchResult::of_win(&session))?;
    Some((win.clone(), ProofResult::of(win, Some(inputs.clone()), route)))
}

/// Gives nothing if it is superseded.
fn search(level: &Playable, context: &JobContext<Reply>) -> Option<Found> {
    context.sleep(PAUSE);
    if context.is_superseded() {
        return None;
    }
    let result = prove_within(level, SEED, LONGEST_SEARCH, context.clock(), until_superseded(context));
    let inputs: Option<Shared<InputLog>> = result.first_run().map(|run| Shared::new(run.clone().into()));
    let route = match &inputs {
        Some(inputs) => Trail::trace(level, inputs, |_| !context.is_superseded())?.0,
        None => Trail::default(),
    };
    (!context.is_superseded()).then(|| (result.clone(), ProofResult::of(result, inputs, route)))
}

/// Goes on until there is a newer request, and often lets the threads that draw have the processor.
fn until_superseded(context: &JobContext<Reply>) -> impl FnMut(Progress) -> bool {
    let clock = context.clock();
    let mut slice_start = clock.now();
    move |_| {
        if clock.since(slice_start) >= TIME_SLICE {
            context.yield_now();
            slice_start = clock.now();
        }
        !context.is_superseded()
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use fairground_platform::memory::Memory;
    use fairground_rules::{Buttons, Input, Session, Status, edit::Splice};

    use super::*;

    fn meadow() -> Level {
        let grid = ["......", "S....G", "######"];
        Level::parse(&format!(r#"(format: 1, game: "platformer", name: "Meadow", grid: {grid:?})"#)).unwrap()
    }

    /// The run of the first reply, and whether that is provisional.
    fn first_run(platform: &Platform, prover: &mut ProverWorker) -> (Shared<InputLog>, bool) {
        platform.wait_until_idle();
        match Vec::from_iter(iter::from_fn(|| prover.worker.poll())).remove(0).unwrap() {
            Reply::Provisional(result) => (result.inputs.unwrap(), true),
            Reply::Final(result) => (result.inputs.unwrap(), false),
            Reply::Unplayable | Reply::Review(_) => panic!("a verdict comes first"),
        }
    }

    #[test]
    fn a_proof_that_still_wins_is_the_verdict_before_any_search() {
        let platform = Memory::default().platform();
        let mut prover = ProverWorker::spawn(&platform, meadow());
        let (proof, _) = first_run(&platform, &mut prover);
        prover.send(vec![Edit::Cells(0, Splice::replace(0, 'c'))]);
        assert!(matches!(prover.status(), ProofStatus::Pending));
        assert_eq!(first_run(&platform, &mut prover), (proof, true));
    }

    #[test]
    fn a_win_after_a_loss_earns_no_tick_and_shows_the_run_from_the_start() {
        let grid = [vec!["S..####"], vec!["#..####"; 11], vec!["#!!...G", "#######"]].concat();
        let text = format!(
            r#"(format: 1, game: "platformer", name: "Shaft", settings: {{"hearts": 1}}, grid: {grid:?})"#
        );
        let level = Level::parse(&text).unwrap();
        let platform = Memory::default().platform();
        let mut prover = ProverWorker::spawn(&platform, level.clone());
        platform.wait_until_idle();
        prover.poll();
        assert_eq!(prover.status().title(), "Costs a loss");
        let inputs = prover.latest().unwrap().inputs.clone().unwrap();
        let (_, session) = Trail::trace(&registry::playable(level).unwrap(), &inputs, |_| true).unwrap();
        assert_eq!(session.status(), Status::Lost);
    }

    #[test]
    fn a_persons_run_is_proof_only_if_it_wins() {
        for (ticks, wins) in [(5, false), (200, true)] {
            let mut session = Session::start(&registry::playable(meadow()).unwrap(), 9);
            (0..ticks).for_each(|_| session.tick(Input::hold(Buttons::RIGHT)));
            let (platform, inputs) = (Memory::default().platform(), Shared::new(InputLog::from(&session)));
            let mut prover = ProverWorker::spawn(&platform, meadow());
            prover.offer_run(inputs.clone());
            assert_eq!(first_run(&platform, &mut prover).0 == inputs, wins);
        }
    }
}
