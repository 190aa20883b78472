//! From what follows a link's `#` to a level that can be played, with its challenge if it has one.

use fairground_import::{
    Refusal,
    challenge::{self, ChallengeLevel},
    link, share, source,
};
use fairground_platform::{Job, JobContext, JobServer, Shared};
use fairground_rules::{Level, registry, text::quote};
use fairground_storage::BuiltIn;
use serde::{Deserialize, Serialize};

use crate::progress::{LevelEntry, ReplayMessage};

/// No built-in level's id is longer, however it is escaped.
const MOST_ID_BYTES: usize = 256;
const NO_LONGER_REPLAYS: &str = "The run in this challenge no longer goes as it was played, so there is no score to \
    beat. You can still play the level.";

/// What a link holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct LinkedLevel {
    pub entry: LevelEntry,
    /// What the player should be told.
    pub notice: Option<String>,
}

/// Whether it is too short to hold a level, so that a frame can [`open`] it.
pub(crate) fn is_address(fragment: &str) -> bool {
    fragment.len() <= MOST_ID_BYTES && !share::is_in(fragment)
}

/// The built-in level that a fragment names.
pub(crate) fn built_in(fragment: &str) -> Option<BuiltIn> {
    BuiltIn::find_or_first(&link::level_id(fragment.get(..MOST_ID_BYTES).unwrap_or(fragment)))
}

/// The level, or the cause of there being none. A challenge is replayed for as long as `keep_going` agrees.
pub(crate) fn open(fragment: &str, keep_going: impl Fn() -> bool) -> Result<LinkedLevel, Refusal> {
    source::check_size(fragment.len())?;
    if let Some(challenge) = challenge::find(fragment) {
        let challenge = challenge?;
        let entry = match &challenge.level {
            ChallengeLevel::BuiltIn(id) => built_in_entry(id)?,
            ChallengeLevel::Own(level) => own_entry(Level::clone(level))?,
        };
        let challenge = challenge.replay(&entry.level, keep_going).map(|run| Shared::new(ReplayMessage(run)));
        let notice = challenge.is_none().then(|| NO_LONGER_REPLAYS.to_owned());
        return Ok(LinkedLevel { entry: LevelEntry { challenge, ..entry }, notice });
    }
    let entry = if share::is_in(fragment) {
        own_entry(fairground_import::pasted(fragment)?.level)?
    } else {
        built_in_entry(fragment)?
    };
    Ok(LinkedLevel { entry, notice: None })
}

fn built_in_entry(id: &str) -> Result<LevelEntry, Refusal> {
    let level = built_in(id).ok_or_else(|| format!("this version of the game has no level {}", quote(id)))?;
    LevelEntry::try_built_in(level).map_err(|_| format!("the level {} is broken", quote(id)).into())
}

fn own_entry(level: Level) -> Result<LevelEntry, Refusal> {
    let level = registry::playable(level)
        .map_err(|problems| format!("its level cannot be played: {}", problems.first_cause()))?;
    Ok(LevelEntry { is_from_link: true, ..LevelEntry::own(level, None) })
}

#[derive(Default)]
pub(crate) struct OpenLinkJob;

pub(crate) const SERVER: JobServer = JobServer::of::<OpenLinkJob>();

impl Job for OpenLinkJob {
    const NAME: &'static str = "open-link";
    type Request = String;
    type Reply = Result<LinkedLevel, String>;

    fn run(&mut self, fragments: Vec<String>, context: &JobContext<Self::Reply>) {
        let Some(fragment) = fragments.last() else { return };
        context.reply(open(fragment, || !context.is_superseded()).map_err(|refusal| refusal.to_string()));
    }
}
