//! Imports one file or pasted text, and adds its level to My levels.

use std::path::PathBuf;

use fairground_import::{Imported, Report, source};
use fairground_platform::{FileSystem, Job, JobContext};
use fairground_rules::text::quote;
use fairground_storage::{files::ImportFiles, library};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) enum Source {
    File(PathBuf),
    Pasted(String),
}

impl Source {
    /// As a sentence begins with it.
    pub fn name(&self) -> String {
        match self {
            Self::File(file) => quote(&file.file_name().unwrap_or_default().to_string_lossy()),
            Self::Pasted(_) => "What was pasted".to_owned(),
        }
    }
}

/// A level that is now among My levels.
#[derive(Serialize, Deserialize)]
pub(crate) struct ImportedLevel {
    pub file: PathBuf,
    pub name: String,
    /// Its game's id.
    pub game: String,
    pub report: Report,
}

#[derive(Default)]
pub(super) struct ImportJob;

impl Job for ImportJob {
    const NAME: &'static str = "import";
    type Request = Source;
    type Reply = Result<ImportedLevel, String>;

    fn run(&mut self, sources: Vec<Source>, context: &JobContext<Self::Reply>) {
        sources.iter().for_each(|source| context.reply(import(context.files(), source)));
    }
}

fn import(files: &dyn FileSystem, source: &Source) -> Result<ImportedLevel, String> {
    let reader = ImportFiles(files);
    let imported = match source {
        Source::File(file) => source::read_ordinary(&reader, file)
            .and_then(|bytes| fairground_import::contents(&reader, &bytes, file)),
        Source::Pasted(text) => fairground_import::pasted(text),
    };
    let Imported { level, text, report } = imported.map_err(|error| error.to_string())?;
    let file = library::new_file(files, &level.game);
    library::write(files, &file, &text).map_err(|error| error.to_string())?;
    Ok(ImportedLevel { file, name: level.name, game: level.game, report })
}
