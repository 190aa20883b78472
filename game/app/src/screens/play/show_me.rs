//! The job that looks for a win to show a player who keeps losing.

use std::time::Duration;

use fairground_platform::{Job, JobContext, JobServer};
use fairground_rules::{
    Playable, registry,
    solver::prover::{SearchResult, Verdict},
};
use serde::{Deserialize, Serialize};

use crate::{jobs::prove_within, progress::ReplayMessage};

pub(super) const PROVING_LIMIT: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
pub(super) struct ShowMeRequest {
    #[serde(with = "registry::serde_playable")]
    pub level: Playable,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum ShowMeReply {
    Proof(ReplayMessage),
    /// With the words that say why.
    NoProof(String),
}

impl ShowMeReply {
    pub fn of(result: SearchResult) -> Self {
        let reason = &result.reason;
        match (result.verdict, result.win_in_one_run()) {
            (_, Some(proof)) => Self::Proof(ReplayMessage(proof.clone())),
            (Verdict::Beatable, None) => Self::NoProof(format!("This level can be won {reason}.")),
            (Verdict::Unbeatable, _) => Self::NoProof(format!("This level cannot be won: {reason}.")),
            _ => Self::undecided(),
        }
    }

    pub fn undecided() -> Self {
        Self::NoProof("No way to win was found in time. There may still be one.".to_owned())
    }
}

#[derive(Default)]
pub(super) struct ShowMeJob;

pub(crate) const SERVER: JobServer = JobServer::of::<ShowMeJob>();

impl Job for ShowMeJob {
    const NAME: &'static str = "show-me";
    const IS_SEARCH: bool = true;
    type Request = ShowMeRequest;
    type Reply = ShowMeReply;

    fn run(&mut self, requests: Vec<ShowMeRequest>, context: &JobContext<ShowMeReply>) {
        let Some(ShowMeRequest { level, seed }) = requests.last() else { return };
        let result = prove_within(level, *seed, PROVING_LIMIT, context.clock(), |_| !context.is_superseded());
        context.reply(ShowMeReply::of(result));
    }
}
