//! The `review` command.

use std::{iter, path::PathBuf, time::Duration};

use fairground_app::jobs::{prove_within, review_text};
use fairground_platform::desktop::SystemClock;
use fairground_rules::{
    Playable, registry,
    solver::{
        prover::{KeepGoing, SearchResult, Verdict},
        review::{Review, ReviewStep},
    },
    text::escape_name,
};
use serde::{Deserialize, Serialize};

use super::prove::{levels_in, verdict_line};
use crate::{
    Failure,
    terminal::{print, print_message},
    time_limit::{Search, TimeLimit},
};

/// Those of `prove`, so that both print the same verdict.
const SEED: u64 = 1;
const PROOF_TIME: Duration = Duration::from_secs(10);

pub(super) fn review(names: &[PathBuf], seconds: Duration) -> Result<(), Failure> {
    Failure::gather(names.iter().map(|name| {
        let file: Option<String> =
            (names.len() > 1).then(|| escape_name(&name.to_string_lossy()).to_string());
        Failure::gather(levels_in(name)?.into_iter().map(|(place, level)| {
            let label: Vec<String> = file.iter().cloned().chain(place).collect();
            review_level(level, &label.join(", "), seconds)
        }))
    }))
}

fn review_level(level: Playable, label: &str, seconds: Duration) -> Result<(), Failure> {
    let report = TimeLimit::starting_now(seconds).run(ReviewSearch(level));
    let Report { mut lines, is_complete, has_passed } = report.unwrap_or_else(|| Report {
        lines: vec![verdict_line(&SearchResult::undecided("the time ran out".to_owned(), None))],
        is_complete: false,
        has_passed: false,
    });
    if !label.is_empty() {
        lines[0] += &format!("\t{label}");
    }
    print(lines.join("\n"))?;
    if !is_complete {
        print_message("error: the review was not finished in time; give more `--seconds`");
    }
    (is_complete && has_passed).then_some(()).ok_or(Failure(Vec::new()))
}

#[derive(Serialize, Deserialize)]
struct ReviewSearch(#[serde(with = "registry::serde_playable")] Playable);

#[derive(Serialize, Deserialize)]
struct Report {
    /// The verdict first.
    lines: Vec<String>,
    is_complete: bool,
    has_passed: bool,
}

impl Search for ReviewSearch {
    const NAME: &'static str = "review-command";
    type Output = Report;

    fn run(self, keep_going: KeepGoing) -> Report {
        let Self(level) = self;
        let proof = prove_within(&level, SEED, PROOF_TIME, &SystemClock, &mut *keep_going);
        let review = registry::review(&level, &proof, keep_going, &mut |_| {});
        let findings = review.findings(&level, &proof.unreached);
        let lines = iter::once(verdict_line(&proof))
            .chain(difficulty_lines(&level, &proof, &review))
            .chain(findings.iter().map(|finding| format!("{} ({})", finding.kind, finding.text)));
        Report {
            lines: lines.collect(),
            is_complete: review.step == ReviewStep::Done,
            has_passed: proof.win_in_one_run().is_some() && !findings.iter().any(|it| it.kind.is_fault()),
        }
    }
}

/// The figure, and beneath it what lies behind it.
fn difficulty_lines(level: &Playable, proof: &SearchResult, review: &Review) -> Vec<String> {
    let difficulty = &review.difficulty;
    let figure = format!("difficulty {}", difficulty.rating());
    if difficulty.seeds() == 0 {
        return Vec::from_iter((proof.verdict == Verdict::Unbeatable).then_some(figure));
    }
    let jumps = review.tight_jumps.iter().map(|jump| review_text::tight_jump(level, jump));
    let details = iter::once(review_text::difficulty(level, difficulty, proof.win_in_one_run().is_some()))
        .chain(difficulty.describe_players())
        .chain(review_text::worst_place(level, difficulty))
        .chain(jumps)
        .chain(review.fair_medals.map(review_text::fair_medals));
    iter::once(figure).chain(details.map(|line| format!("  {line}"))).collect()
}
