//! Reads a pack so that it can be played.

use fairground_import::{Report, pack::Manifest};
use fairground_platform::{FileSystem, Job, JobContext, JobServer};
use fairground_storage::packs::{self, PackSource};
use serde::{Deserialize, Serialize};

use crate::progress::LevelEntry;

/// Any more pictures that were left out are only counted.
const MOST_NAMED: usize = 3;

/// A pack whose pictures are in the store.
#[derive(Serialize, Deserialize)]
pub(crate) struct OpenPack {
    pub source: PackSource,
    pub manifest: Manifest,
    /// There is at least one.
    pub levels: Vec<LevelEntry>,
}

/// A sentence for each of the first pictures that a pack has to do without.
pub(crate) fn notices(report: &Report) -> Vec<String> {
    let named = report.0.iter().take(MOST_NAMED).map(|note| format!("The pack goes without {}.", note.text));
    let more = report.0.len().saturating_sub(MOST_NAMED);
    named.chain((more > 0).then(|| format!("It goes without {more} more."))).collect()
}

/// With what the player should be told, or else the cause of there being none.
type Opened = Result<(OpenPack, Vec<String>), String>;

fn open(files: &dyn FileSystem, source: PackSource) -> Opened {
    let (pack, report) = source.read(files).map_err(|error| error.cause)?;
    if pack.levels.is_empty() {
        return Err("it has no levels".to_owned());
    }
    let entries = pack.levels.iter().map(|level| packs::playable(level).map(|it| LevelEntry::own(it, None)));
    let levels: Vec<LevelEntry> = entries.collect::<Result<_, _>>().map_err(|cause| cause.to_string())?;
    let mut notices = notices(&report);
    notices.extend(packs::store_pictures(files, &pack).err().map(|error| error.to_string()));
    Ok((OpenPack { source, manifest: pack.manifest, levels }, notices))
}

#[derive(Default)]
pub(crate) struct OpenPackJob;

pub(crate) const SERVER: JobServer = JobServer::of::<OpenPackJob>();

impl Job for OpenPackJob {
    const NAME: &'static str = "open-pack";
    type Request = PackSource;
    type Reply = Opened;

    fn run(&mut self, sources: Vec<PackSource>, context: &JobContext<Opened>) {
        sources.into_iter().for_each(|source| context.reply(open(context.files(), source)));
    }
}
