//! The problems and the overview of a level that is being edited, for both editors.

use fairground_platform::{JobContext, JobServer, Platform};
use fairground_rules::{
    Level,
    edit::{Edit, Overview},
    level::{Problem, Severity},
    registry,
};
use fairground_storage::{
    level_worker::{Debounce, LevelJob, LevelWorker},
    pictures::PictureChecker,
};
use serde::{Deserialize, Serialize};

/// What is known of the whole level.
#[derive(Default, Serialize, Deserialize)]
pub struct ValidationResult {
    /// Errors first.
    pub problems: Vec<Problem>,
    /// Where the level has anything.
    pub overview: Overview,
}

impl ValidationResult {
    /// Whether the level cannot be played.
    pub fn has_errors(&self) -> bool {
        self.problems.first().is_some_and(|problem| problem.severity == Severity::Error)
    }

    fn of(level: &Level, pictures: &mut PictureChecker, context: &JobContext<Self>) -> Self {
        let mut problems = super::problems_with_fonts(level, |characters| context.missing_glyphs(characters));
        pictures.check(context.files(), level, None, &mut problems);
        let mut problems = problems.0;
        problems.sort_by_key(|problem| problem.severity != Severity::Error);
        let overview = registry::find(&level.game).map(|game| Overview::of(level, game));
        Self { problems, overview: overview.unwrap_or_default() }
    }
}

/// Keeps a [`ValidationResult`] up to date, until it is dropped.
pub struct ValidationWorker {
    worker: LevelWorker<ValidationJob>,
    latest: Option<ValidationResult>,
}

impl ValidationWorker {
    /// Starts on a copy of a level.
    pub fn spawn(platform: &Platform, level: Level) -> Self {
        let mut worker = LevelWorker::spawn(platform, level);
        worker.send(Vec::new(), ());
        Self { worker, latest: None }
    }

    /// Takes the edits since the last call. If there are any, the result is out of date from now on.
    pub fn send(&mut self, edits: Vec<Edit>) {
        if !edits.is_empty() {
            self.worker.send(edits, ());
        }
    }

    /// Takes the job's replies, and says whether there were any.
    pub fn poll(&mut self) -> bool {
        let Some(reply) = self.worker.poll_latest() else { return false };
        // The prover validates too, and reports a panic in that.
        self.latest = Some(reply.unwrap_or_default());
        true
    }

    /// The last result, which may be of an older state of the level. There is none at first.
    pub fn latest(&self) -> Option<&ValidationResult> {
        self.latest.as_ref()
    }

    /// Never those of an older state of the level, whose indices may no longer exist.
    pub fn problems(&self) -> Option<&[Problem]> {
        self.latest().filter(|_| self.worker.is_current()).map(|result| result.problems.as_slice())
    }
}

#[derive(Default)]
struct ValidationJob {
    /// The first state of the level is validated at once.
    has_been_edited: bool,
    debounce: Debounce,
    pictures: PictureChecker,
}

pub(crate) const SERVER: JobServer = LevelWorker::<ValidationJob>::SERVER;

impl LevelJob for ValidationJob {
    const NAME: &'static str = "validation";
    type Request = ();
    type Reply = ValidationResult;

    fn receive(&mut self, (): (), _: &Level, has_changed: bool, _: &JobContext<ValidationResult>) {
        self.has_been_edited |= has_changed;
    }

    fn run(&mut self, level: &Level, context: &JobContext<ValidationResult>) {
        let mut validate = || {
            if !context.is_cancelled() {
                context.reply(ValidationResult::of(level, &mut self.pictures, context));
            }
        };
        if self.has_been_edited { self.debounce.run(context, validate) } else { validate() }
    }
}

#[cfg(test)]
mod tests {
    use fairground_platform::memory::Memory;
    use fairground_rules::edit::Splice;

    use super::*;

    #[test]
    fn a_character_that_no_font_has_is_a_warning_with_its_code_and_its_first_place() {
        let platform = Memory::default().platform();
        let source = "(format: 1, game: \"quiz\", name: \"誕生日 H₂O\", questions: [(text: \"何?\", answers: [\"a\u{e001}\", \"\u{e001}\"])])";
        let mut worker = ValidationWorker::spawn(&platform, Level::parse(source).unwrap());
        platform.wait_until_idle();
        worker.poll();
        let named = Vec::from_iter(worker.problems().unwrap().iter().filter(|it| it.cause.contains("font")));
        assert!(named.len() == 1 && named[0].severity == Severity::Warning);
        assert!(
            named[0]
                .to_string()
                .starts_with("question 1: no font on this machine has U+E001, character 2 of")
        );
    }

    #[test]
    fn problems_are_withheld_from_an_edit_until_it_has_been_checked() {
        let platform = Memory::default().platform();
        let level = Level::parse(r#"(format: 1, game: "platformer", name: "Meadow", grid: ["S."])"#).unwrap();
        let mut worker = ValidationWorker::spawn(&platform, level);
        platform.wait_until_idle();
        assert!(worker.poll() && worker.problems().unwrap()[0].cause.contains("there is no goal"));
        worker.send(vec![Edit::Cells(0, Splice::replace(1, 'G'))]);
        assert_eq!(worker.problems(), None);
        platform.wait_until_idle();
        assert!(worker.poll() && worker.problems().is_some() && !worker.latest().unwrap().has_errors());
    }
}
