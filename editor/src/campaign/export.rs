//! Makes a campaign's `.fairpack` or web page, of its levels as the table shows them.

use std::path::PathBuf;

use fairground_import::{
    Refusal,
    pack::{self, Manifest},
    page,
};
use fairground_platform::{
    Bytes, FileSystem, Job, JobContext, Panicked, Pending, Platform, Worker, desktop::SiteFolder,
};
use fairground_rules::Level;
use fairground_storage::packs::{self, PackBuilder};
use serde::{Deserialize, Serialize};

use super::Row;

/// What a campaign is exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    /// A `.fairpack`.
    Pack,
    /// One web page that plays it.
    Page,
}

pub(super) struct Export {
    platform: Platform,
    step: Option<Step>,
}

enum Step {
    Making(Worker<ExportJob>),
    /// With what the pack goes without.
    Writing(Pending<Option<PathBuf>>, Option<String>),
}

impl Export {
    pub fn new(platform: &Platform) -> Self {
        Self { platform: platform.clone(), step: None }
    }

    pub fn is_busy(&self) -> bool {
        self.step.is_some()
    }

    /// The error is a sentence.
    pub fn start(&mut self, format: ExportFormat, manifest: &Manifest, rows: &[Row]) -> Result<(), String> {
        let level = |(number, row): (usize, &Row)| match &row.draft {
            Ok(draft) => Ok((row.file.clone(), draft.level().clone())),
            Err(cause) => Err(format!("Nothing was exported: level {number} cannot be read: {cause}.")),
        };
        let levels = (1..).zip(rows).map(level).collect::<Result<_, String>>()?;
        self.step = Some(Step::Making(Worker::start(
            &self.platform,
            Request { format, manifest: manifest.clone(), levels },
        )));
        Ok(())
    }

    /// A sentence on how it has ended.
    pub fn poll(&mut self) -> Option<String> {
        let ending = match self.step.as_mut()? {
            Step::Making(worker) => {
                match worker.poll()?.unwrap_or_else(|Panicked| Err("of an internal error".to_owned())) {
                    Ok(Made { name, bytes, left_out }) => {
                        self.step =
                            Some(Step::Writing(self.platform.dialogs.download(&name, bytes), left_out));
                        return None;
                    }
                    Err(cause) => format!("Nothing was exported: {cause}."),
                }
            }
            Step::Writing(pending, left_out) => match (pending.poll()?, left_out) {
                (Ok(file), None) => format!("Saved as {}", file.unwrap_or_default().display()),
                (Ok(file), Some(note)) => {
                    format!("Saved as {}, without {note}.", file.unwrap_or_default().display())
                }
                (Err(error), _) => format!("Nothing was exported: {error}."),
            },
        };
        self.step = None;
        Some(ending)
    }
}

#[derive(Serialize, Deserialize)]
struct Request {
    format: ExportFormat,
    manifest: Manifest,
    levels: Vec<(PathBuf, Level)>,
}

#[derive(Serialize, Deserialize)]
struct Made {
    name: String,
    bytes: Bytes,
    /// The first picture that could not be had.
    left_out: Option<String>,
}

#[derive(Default)]
struct ExportJob;

impl Job for ExportJob {
    const NAME: &'static str = "fyrox-editor-export";
    type Request = Request;
    type Reply = Result<Made, String>;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Self::Reply>) {
        for request in requests {
            context.reply(make(context.files(), request).map_err(|cause| cause.to_string()));
        }
    }
}

fn make(files: &dyn FileSystem, Request { format, manifest, levels }: Request) -> Result<Made, Refusal> {
    let mut builder = PackBuilder::default();
    levels.iter().try_for_each(|(file, level)| builder.add(level, Some(file)))?;
    let (pack, report) = builder.finish(files, manifest)?;
    packs::check_playable(&pack)?;
    let (extension, bytes): (&str, Vec<u8>) = match format {
        ExportFormat::Pack => (pack::EXTENSION, pack.to_bytes()?),
        ExportFormat::Page => {
            ("html", page::of_pack(&pack, |address| SiteFolder::default().read(address))?.into_bytes())
        }
    };
    let left_out = report.0.into_iter().next().map(|note| note.text);
    Ok(Made { name: format!("{}.{extension}", pack.manifest.title), bytes: bytes.into(), left_out })
}
