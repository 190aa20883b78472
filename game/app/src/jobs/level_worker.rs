//! One thread that keeps a copy of a level in step with its edits, and does a task on the newest state of it.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use fairground_rules::{Level, edit::Edit};

/// Stands for the newest letter once there will be no more.
const DISMISSED: u64 = u64::MAX;

/// Work that is done again whenever the level changes or an order comes.
pub(crate) trait Task: Default + 'static {
    type Order: Send;
    type Report: Send;

    /// Answers all the orders that came while it was busy, oldest first.
    fn work(&mut self, orders: Vec<Self::Order>, job: &Job<Self::Report>);
}

/// A task has panicked. It begins afresh with the next letter.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Panicked;

/// A report, and the number of the letter that it answers.
type Answer<Report> = (u64, Result<Report, Panicked>);

struct Letter<Order> {
    number: u64,
    changes: Vec<Edit>,
    order: Order,
}

/// One turn of a task.
pub(crate) struct Job<'a, Report> {
    pub level: &'a Level,
    /// Whether the level has been edited since the last turn.
    pub has_changed: bool,
    number: u64,
    newest: &'a AtomicU64,
    outbox: &'a Sender<Answer<Report>>,
}

impl<Report> Job<'_, Report> {
    /// Whether a newer letter is waiting, or the follower has been dropped.
    pub fn is_overtaken(&self) -> bool {
        self.newest.load(Ordering::Relaxed) != self.number
    }

    pub fn is_dismissed(&self) -> bool {
        self.newest.load(Ordering::Relaxed) == DISMISSED
    }

    pub fn report(&self, report: Report) {
        // Once it is dismissed, nobody listens.
        self.outbox.send((self.number, Ok(report))).ok();
    }
}

/// The editor's end. Dropping it calls the work off and ends the thread, and waits for neither.
pub(crate) struct LevelWorker<T: Task> {
    letters: Sender<Letter<T::Order>>,
    answers: Receiver<Answer<T::Report>>,
    newest: Arc<AtomicU64>,
    /// The number of the last letter that has had an answer.
    answered: u64,
}

impl<T: Task> LevelWorker<T> {
    /// It does nothing until it is told something.
    pub fn spawn(level: Level) -> Self {
        let ((letters, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let newest: Arc<AtomicU64> = Arc::default();
        let shared = Arc::clone(&newest);
        thread::spawn(move || follow::<T>(level, &inbox, &outbox, &shared));
        Self { letters, answers, newest, answered: 0 }
    }

    /// Sends the edits since the last letter, and an order.
    pub fn send(&mut self, changes: Vec<Edit>, order: T::Order) {
        let number = self.newest.fetch_add(1, Ordering::Relaxed) + 1;
        // The thread catches every panic, so it is there for as long as this is.
        self.letters.send(Letter { number, changes, order }).ok();
    }

    /// Whether the last report that was taken answers all that it has been told.
    pub fn is_current(&self) -> bool {
        self.answered == self.newest.load(Ordering::Relaxed)
    }

    /// The oldest report that has not been taken.
    pub fn report(&mut self) -> Option<Result<T::Report, Panicked>> {
        self.answers.try_recv().ok().map(|answer| self.open(answer))
    }

    /// The same, but it waits for one, unless it is current.
    pub fn awaited_report(&mut self) -> Option<Result<T::Report, Panicked>> {
        (!self.is_current()).then(|| self.answers.recv().ok())?.map(|answer| self.open(answer))
    }

    fn open(&mut self, (number, report): Answer<T::Report>) -> Result<T::Report, Panicked> {
        self.answered = number;
        report
    }
}

impl<T: Task> Drop for LevelWorker<T> {
    fn drop(&mut self) {
        self.newest.store(DISMISSED, Ordering::Relaxed);
    }
}

fn follow<T: Task>(
    mut level: Level,
    inbox: &Receiver<Letter<T::Order>>,
    outbox: &Sender<Answer<T::Report>>,
    newest: &AtomicU64,
) {
    let mut task = T::default();
    while let Ok(first) = inbox.recv() {
        let (mut number, mut changes, mut orders) = (first.number, first.changes, vec![first.order]);
        for letter in inbox.try_iter() {
            number = letter.number;
            changes.extend(letter.changes);
            orders.push(letter.order);
        }
        let turn = AssertUnwindSafe(|| {
            let has_changed = !changes.is_empty();
            changes.into_iter().for_each(|edit| drop(edit.apply(&mut level)));
            let job = Job { level: &level, has_changed, number, newest, outbox };
            if !job.is_dismissed() {
                task.work(orders, &job);
            }
        });
        if panic::catch_unwind(turn).is_err() {
            task = T::default();
            outbox.send((number, Err(Panicked))).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    enum Chore {
        Name,
        Panic,
        /// Says when it has begun, works until it is overtaken, and then drops the sender.
        Toil(Sender<()>),
    }

    #[derive(Default)]
    struct Servant;

    impl Task for Servant {
        type Order = Chore;
        type Report = String;

        fn work(&mut self, mut orders: Vec<Chore>, job: &Job<String>) {
            match orders.pop().unwrap() {
                Chore::Name => job.report(job.level.name.clone()),
                Chore::Panic => panic!("as it was told to"),
                Chore::Toil(sign) => {
                    sign.send(()).unwrap();
                    while !job.is_overtaken() {
                        thread::yield_now();
                    }
                }
            }
        }
    }

    fn toiling() -> (LevelWorker<Servant>, Receiver<()>) {
        let (mut follower, (sign, signs)) = (LevelWorker::spawn(Level::default()), mpsc::channel());
        follower.send(Vec::new(), Chore::Toil(sign));
        signs.recv().unwrap();
        (follower, signs)
    }

    #[test]
    fn a_newer_edit_calls_off_the_older_work_and_is_answered() {
        let (mut follower, _signs) = toiling();
        follower.send(vec![Edit::Name("New".to_owned())], Chore::Name);
        assert!(!follower.is_current());
        assert_eq!(follower.awaited_report(), Some(Ok("New".to_owned())));
        assert!(follower.is_current());
    }

    #[test]
    fn work_does_not_outlive_its_follower() {
        let (follower, signs) = toiling();
        drop(follower);
        assert!(signs.recv().is_err());
    }

    #[test]
    fn a_panic_is_reported_and_the_next_letter_is_answered_with_every_edit_kept() {
        let mut follower: LevelWorker<Servant> = LevelWorker::spawn(Level::default());
        follower.send(vec![Edit::Name("Kept".to_owned())], Chore::Panic);
        assert_eq!(follower.awaited_report(), Some(Err(Panicked)));
        follower.send(Vec::new(), Chore::Name);
        assert_eq!(follower.awaited_report(), Some(Ok("Kept".to_owned())));
    }
}
