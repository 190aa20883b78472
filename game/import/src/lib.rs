//! Turns the files that people already have into levels, and levels into share codes.
//!
//! Nothing is dropped or made up without a [`Note`], and every reader holds to the rules' limits, after
//! decompression too.
#![forbid(unsafe_code)]

pub mod archive;
mod budget;
pub mod challenge;
mod code;
pub mod legend;
pub mod link;
mod map;
mod other_kinds;
pub mod pack;
pub mod page;
pub mod picture;
mod quiz;
mod reader;
mod report;
pub mod share;
pub mod source;
mod words;

use std::path::Path;

use fairground_rules::{Level, level::Comments, limits, registry};

use legend::{Choices, Legend, LegendBuilder};
pub use map::{piece_meaning, updated};
use picture::Picture;
use reader::Reader;
pub use report::{Note, NoteKind, Refusal, Report};
pub use source::Files;

const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// A level that has come in.
#[derive(Debug)]
pub struct Imported {
    /// It is within the limits and of a known game. It has errors only if it came as a level that had them.
    pub level: Level,
    /// The level as it is saved.
    pub text: String,
    /// What was mapped, added and left out, and the level's problems.
    pub report: Report,
    /// Those that the level shows and that came with it, for the caller to store.
    pub pictures: Vec<Picture>,
}

/// One way to read a file.
#[derive(Debug)]
pub struct Reading {
    /// What the names in it were taken to mean. Only a map, a sheet or a word list has one.
    pub legend: Option<Legend>,
    /// What comes of that.
    pub outcome: Result<Imported, Refusal>,
}

/// Imports a file of any kind that there is a reader for, as it is understood unasked.
pub fn file(files: &dyn Files, path: &Path) -> Result<Imported, Refusal> {
    contents(files, &source::read(files, path)?, path)
}

/// The same for a file that has been read. Its path names the level, and leads to a map's tile sets.
pub fn contents(files: &dyn Files, bytes: &[u8], path: &Path) -> Result<Imported, Refusal> {
    read(files, bytes, path, &Choices::default()).outcome
}

/// The same with its user's choices, and with a legend from which to make more.
pub fn read(files: &dyn Files, bytes: &[u8], path: &Path, choices: &Choices) -> Reading {
    let (legend, report) = (LegendBuilder::new(choices), Report::default());
    let mut reader = Reader { files, path, legend, report, pictures: Vec::new() };
    let level = reader.read(bytes);
    let Reader { legend, mut report, pictures, .. } = reader;
    // A mistyped choice explains a refusal better than whatever follows from it.
    let checked = if level.is_ok() || legend.has_begun() { legend.check(&mut report) } else { Ok(()) };
    let outcome = checked
        .and(level)
        .and_then(|level| finish(level, &source::decode(bytes).unwrap_or_default(), report))
        .map(|imported| Imported { pictures, ..imported });
    Reading { legend: legend.finish(), outcome }
}

/// Imports the share code, or the whole level, in some copied text.
pub fn pasted(text: &str) -> Result<Imported, Refusal> {
    source::check_size(text.len())?;
    let mut report = Report::default();
    let level = match share::find(text, &mut report) {
        Some(level) => level?,
        None if is_ron(text) => Level::parse(text)?,
        None => return Err("there is no share code in it; copy all of one, from `FGL1-` to `-FGL`".into()),
    };
    finish(level, text, report)
}

fn is_ron(text: &str) -> bool {
    ["(", "//", "/*", "#!", "Level("].iter().any(|start| text.trim_start().starts_with(start))
}

fn name_for(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.chars().take(limits::NAME_CHARACTERS).collect()
}

/// Whatever way a level came in, it leaves as one that can be saved and opened again.
fn finish(level: Level, original: &str, mut report: Report) -> Result<Imported, Refusal> {
    let problems = registry::problems(&level);
    if registry::find(&level.game).is_none() || level.size_errors().has_errors() {
        return Err(problems.to_string().into());
    }
    let has_comments = is_ron(original) && Comments::are_in(original) && Level::parse(original).is_ok();
    let text = Comments::of(if has_comments { original } else { "" }, &level).write(&level);
    source::check_size(text.len()).map_err(|cause| format!("as a level {cause}"))?;
    Level::parse(&text)
        .map_err(|error| format!("as a level it could not be opened again: {}", error.cause))?;
    report.add_problems(&problems);
    Ok(Imported { level, text, report, pictures: Vec::new() })
}
