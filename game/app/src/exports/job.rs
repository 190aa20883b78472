//! Makes an archive, a replay's file or a challenge's code.

use fairground_import::challenge::{Challenge, ChallengeLevel};
use fairground_platform::{Bytes, FileSystem, Job, JobContext, JobServer};
use fairground_rules::{Level, Playable, registry};
use fairground_storage::BuiltIn;
use serde::{Deserialize, Serialize};

use crate::{
    archive,
    progress::{LevelEntry, ReplayMessage},
};

const ARCHIVE_NAME: &str = "fairground-files.zip";

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Archive,
    Replay(ReplayMessage),
    /// With the level as its author wrote it, where a replay's has every setting spelled out.
    Challenge(#[serde(with = "registry::serde_playable")] Playable, ReplayMessage),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    File { name: String, bytes: Bytes, notices: Vec<String> },
    Challenge(String),
}

#[derive(Default)]
pub(super) struct ExportJob;

pub(crate) const SERVER: JobServer = JobServer::of::<ExportJob>();

impl Job for ExportJob {
    const NAME: &'static str = "export";
    type Request = Request;
    /// Or a sentence on why not.
    type Reply = Result<Reply, String>;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Self::Reply>) {
        requests.into_iter().for_each(|request| context.reply(answer(context.files(), request)));
    }
}

fn answer(files: &dyn FileSystem, request: Request) -> Result<Reply, String> {
    match request {
        Request::Archive => archive::export(files)
            .map(|(bytes, notices)| Reply::File {
                name: ARCHIVE_NAME.to_owned(),
                bytes: bytes.into(),
                notices,
            })
            .map_err(|cause| format!("No archive was made: {cause}.")),
        Request::Replay(ReplayMessage(run)) => Ok(Reply::File {
            name: format!("{}.replay", run.level().name),
            bytes: run.to_string().into_bytes().into(),
            notices: Vec::new(),
        }),
        Request::Challenge(level, ReplayMessage(run)) => Challenge::new(challenge_level(&level), &run)
            .and_then(|challenge| challenge.encode())
            .map(Reply::Challenge)
            .map_err(|cause| format!("This cannot be a challenge: {cause}.")),
    }
}

fn challenge_level(level: &Level) -> ChallengeLevel {
    let is_same =
        |built_in: &BuiltIn| LevelEntry::try_built_in(*built_in).is_ok_and(|entry| *entry.level == *level);
    match BuiltIn::of_game(&level.game).find(is_same) {
        Some(built_in) => ChallengeLevel::BuiltIn(built_in.id.to_owned()),
        None => ChallengeLevel::Own(Box::new(level.clone())),
    }
}
