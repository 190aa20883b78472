//! The problems of a level that is being edited, for an editor that has no other work for a thread.

use fairground_rules::{Level, edit::Edit, level::Problems, registry};

use super::{Job, LevelWorker, Task};

/// Keeps the problems up to date on a thread of its own, which ends when this is dropped.
pub struct ValidationWorker {
    follower: LevelWorker<Review>,
    latest: Problems,
}

impl ValidationWorker {
    /// Sets to work on a copy of a level.
    pub fn spawn(level: Level) -> Self {
        let mut follower = LevelWorker::spawn(level);
        follower.send(Vec::new(), ());
        Self { follower, latest: Problems::default() }
    }

    /// Takes the edits since the last call. If there are any, the problems are out of date from now on.
    pub fn send(&mut self, changes: Vec<Edit>) {
        if !changes.is_empty() {
            self.follower.send(changes, ());
        }
    }

    /// Takes what the thread has found, and says whether there was anything.
    pub fn poll(&mut self) -> bool {
        let Some(report) = std::iter::from_fn(|| self.follower.report()).last() else { return false };
        // The judge validates too, and tells of a breakdown in that.
        self.latest = report.unwrap_or_default();
        true
    }

    /// Never those of an older state of the level, whose indices may no longer exist.
    pub fn problems(&self) -> Option<&Problems> {
        self.follower.is_current().then_some(&self.latest)
    }
}

#[derive(Default)]
struct Review;

impl Task for Review {
    type Order = ();
    type Report = Problems;

    fn work(&mut self, _: Vec<()>, job: &Job<Problems>) {
        job.report(registry::problems(&job.level));
    }
}

#[cfg(test)]
mod tests {
    use fairground_rules::edit::Splice;

    use super::*;

    fn awaited(critic: &mut ValidationWorker) -> String {
        while critic.problems().is_none() {
            critic.poll();
            std::thread::yield_now();
        }
        critic.problems().unwrap().to_string()
    }

    #[test]
    fn problems_are_withheld_from_an_edit_until_it_has_been_checked() {
        let level = Level::parse(r#"(format: 1, game: "platformer", name: "Meadow", grid: ["S."])"#).unwrap();
        let mut critic = ValidationWorker::spawn(level);
        assert!(awaited(&mut critic).contains("there is no goal"));
        critic.send(vec![Edit::Cells(0, Splice::replace(1, 'G'))]);
        assert_eq!(critic.problems(), None);
        assert_eq!(awaited(&mut critic), "");
    }
}
