//! Makes an archive, a pack's file or web page, a replay's file or a challenge's code.

use fairground_import::{
    Refusal,
    challenge::{Challenge, ChallengeLevel},
    pack::{self, Pack},
    page::Site,
};
use fairground_platform::{Bytes, FileSystem, Job, JobContext, JobServer};
use fairground_rules::{Level, Playable, registry};
use fairground_storage::{
    BuiltIn,
    packs::{PackSource, check_playable},
};
use serde::{Deserialize, Serialize};

use crate::{
    archive, packs,
    progress::{LevelEntry, ReplayMessage},
};

const ARCHIVE_NAME: &str = "fairground-files.zip";

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Archive,
    Replay(ReplayMessage),
    /// With the level as its author wrote it, where a replay's has every setting spelled out.
    Challenge(#[serde(with = "registry::serde_playable")] Playable, ReplayMessage),
    Pack(PackSource),
    /// Which of a site's files a pack's page is made from.
    PageAddresses {
        source: PackSource,
        index: Bytes,
    },
    /// With the contents of those.
    Page {
        source: PackSource,
        index: Bytes,
        contents: Vec<Bytes>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    File { name: String, bytes: Bytes, notices: Vec<String> },
    Challenge(String),
    PageAddresses { source: PackSource, index: Bytes, addresses: Vec<String> },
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
        Request::Pack(source) => pack_file(files, &source, pack::EXTENSION, |pack| pack.to_bytes())
            .map_err(|cause| format!("No pack was made: {cause}.")),
        Request::PageAddresses { source, index } => {
            let (pack, _) = read_pack(files, &source).map_err(no_page)?;
            let addresses = Site::for_pack(&index, &pack).map_err(no_page)?.addresses();
            Ok(Reply::PageAddresses { source, index, addresses })
        }
        Request::Page { source, index, contents } => pack_file(files, &source, "html", |pack| {
            let contents = Vec::from_iter(contents.iter().map(|bytes| &bytes[..]));
            let site = Site::for_pack(&index, pack)?;
            Ok(site.assemble(&contents, &pack.manifest.title, &pack.to_bytes()?)?.into_bytes())
        })
        .map_err(no_page),
    }
}

pub(super) fn no_page(cause: Refusal) -> String {
    format!("No web page was made: {cause}.")
}

/// With what the player should be told.
fn read_pack(files: &dyn FileSystem, source: &PackSource) -> Result<(Pack, Vec<String>), Refusal> {
    let (pack, report) = source.read(files).map_err(|error| error.cause)?;
    check_playable(&pack).map(|()| (pack, packs::notices(&report)))
}

fn pack_file(
    files: &dyn FileSystem,
    source: &PackSource,
    extension: &str,
    contents: impl FnOnce(&Pack) -> Result<Vec<u8>, Refusal>,
) -> Result<Reply, Refusal> {
    let (pack, notices) = read_pack(files, source)?;
    Ok(Reply::File {
        name: format!("{}.{extension}", pack.manifest.title),
        bytes: contents(&pack)?.into(),
        notices,
    })
}

fn challenge_level(level: &Level) -> ChallengeLevel {
    let is_same =
        |built_in: &BuiltIn| LevelEntry::try_built_in(*built_in).is_ok_and(|entry| *entry.level == *level);
    match BuiltIn::of_game(&level.game).find(is_same) {
        Some(built_in) => ChallengeLevel::BuiltIn(built_in.id.to_owned()),
        None => ChallengeLevel::Own(Box::new(level.clone())),
    }
}
