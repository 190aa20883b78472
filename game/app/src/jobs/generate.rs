//! Makes a new level in the background.

use fairground_platform::{Job, JobContext, JobServer};
use fairground_rules::{Playable, registry};
use serde::{Deserialize, Serialize};

/// The arguments of [`registry::generate`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelOrder {
    pub game: String,
    pub seed: u64,
    pub difficulty: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Generated(#[serde(with = "registry::serde_playable")] pub Playable);

#[derive(Default)]
pub(crate) struct GenerateJob;

pub(crate) const SERVER: JobServer = JobServer::of::<GenerateJob>();

impl Job for GenerateJob {
    const NAME: &'static str = "generate";
    const IS_SEARCH: bool = true;
    type Request = LevelOrder;
    type Reply = Option<Generated>;

    fn run(&mut self, orders: Vec<LevelOrder>, context: &JobContext<Self::Reply>) {
        let Some(LevelOrder { game, seed, difficulty }) = orders.last() else { return };
        let level = registry::generate(game, *seed, *difficulty, &mut |_| !context.is_superseded());
        context.reply(level.map(Generated));
    }
}
