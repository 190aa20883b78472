//! Lets each bot play a level once, for the timeline.

use fairground_platform::{JobContext, Shared};
use fairground_rules::{
    Level, Playable, Session, Status, TICKS_PER_SECOND,
    games::luxor::Luxor,
    registry,
    session::{InputLog, rating},
    solver::{bot::Skill, difficulty::PLAYERS},
};
use fairground_storage::level_worker::LevelJob;
use serde::{Deserialize, Serialize};

/// That of the prover's run, so that all the runs on the timeline meet the same marbles.
pub(super) const SEED: u64 = 1;
const LONGEST_TICKS: u32 = 600 * TICKS_PER_SECOND;

/// One bot's run.
#[derive(Serialize, Deserialize)]
pub struct BotRun {
    /// What it did.
    pub inputs: Shared<InputLog>,
    /// How it ended.
    pub status: Status,
    /// For each track, every [`Self::SAMPLE_TICKS`]: how far the chain has come, from 0 at the start to 1 at the tomb.
    pub danger: Vec<Vec<f32>>,
}

impl BotRun {
    /// From one figure of danger to the next.
    pub const SAMPLE_TICKS: u32 = TICKS_PER_SECOND / 4;

    fn play(level: &Playable, skill: Skill, context: &JobContext<Vec<Self>>) -> Option<Self> {
        let (mut session, mut bot) = (Session::start(level, SEED), registry::new_bot(level, skill, SEED));
        let mut danger: Vec<Vec<f32>> = vec![Vec::new(); level.tracks.len()];
        loop {
            let status = rating::effective_status(&session);
            let is_over = status != Status::Playing || session.ticks() >= LONGEST_TICKS;
            if is_over || session.ticks().is_multiple_of(Self::SAMPLE_TICKS) {
                danger.iter_mut().zip(chain_shares(&session)).for_each(|(track, share)| track.push(share));
                context.yield_now();
                (!context.is_superseded()).then_some(())?;
            }
            if is_over {
                return Some(Self { inputs: Shared::new(InputLog::from(&session)), status, danger });
            }
            session.tick(bot.input(&session));
        }
    }
}

/// The share of each track that its chain has covered.
fn chain_shares(session: &Session) -> impl Iterator<Item = f32> {
    let lanes =
        session.game::<Luxor>().into_iter().flat_map(|game| game.tracks.lanes.iter().zip(&game.state.chains));
    lanes.map(|(lane, chain)| (chain.front().unwrap_or(0.0) / lane.curve.length()).clamp(0.0, 1.0) as f32)
}

/// A request says whether the runs are wanted. One that says no is not answered.
#[derive(Default)]
pub(super) struct BotRunsJob {
    is_wanted: bool,
}

impl LevelJob for BotRunsJob {
    const NAME: &'static str = "fyrox-editor-bots";
    const IS_SEARCH: bool = true;
    type Request = bool;
    type Reply = Vec<BotRun>;

    fn receive(&mut self, is_wanted: bool, _: &Level, _: bool, _: &JobContext<Self::Reply>) {
        self.is_wanted = is_wanted;
    }

    fn run(&mut self, level: &Level, context: &JobContext<Self::Reply>) {
        if !self.is_wanted || context.is_superseded() {
            return;
        }
        let Ok(level) = registry::playable(level.clone()) else { return context.reply(Vec::new()) };
        if let Some(runs) = PLAYERS.iter().map(|&(_, skill)| BotRun::play(&level, skill, context)).collect() {
            context.reply(runs);
        }
    }
}
