//! Turns the files that people already have into levels, and levels into share codes.
//!
//! Nothing is dropped or made up without a [`Note`], and every reader holds to the rules' limits, after
//! decompression too.
#![forbid(unsafe_code)]

pub mod archive;
mod budget;
pub mod challenge;
mod code;
pub mod link;
mod map;
pub mod pack;
pub mod page;
pub mod picture;
mod quiz;
mod report;
pub mod share;
pub mod source;
mod words;

use std::path::Path;

use fairground_rules::{Level, level::Comments, limits, registry};

pub use report::{Note, NoteKind, Refusal, Report};
pub use source::Files;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// How an `.xls` begins, and so does any workbook that has a password.
const OLD_OFFICE_MARK: &[u8] = b"\xd0\xcf\x11\xe0";
const PICTURE_MARKS: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
const NO_KNOWN_KIND: &str = "not a level, a share code, a Tiled map (`.tmx`), a quiz sheet (`.csv`, `.tsv`, \
    `.xlsx`) or a word list (`.txt`)";
const SHEET_EXTENSIONS: [&str; 2] = ["csv", "tsv"];
const TEXT_EXTENSIONS: [&str; 7] = ["", "txt", "text", "lst", "list", "dic", "words"];

/// A level that has come in.
#[derive(Debug)]
pub struct Imported {
    /// It is within the limits and of a known game. It has errors only if it came as a level that had them.
    pub level: Level,
    /// The level as it is saved.
    pub text: String,
    /// What was mapped, added and left out, and the level's problems.
    pub report: Report,
}

/// Imports a file of any kind that there is a reader for.
pub fn file(files: &dyn Files, path: &Path) -> Result<Imported, Refusal> {
    contents(files, &source::read(files, path)?, path)
}

/// The same for a file that has been read. Its path names the level, and leads to a map's tile sets.
pub fn contents(files: &dyn Files, bytes: &[u8], path: &Path) -> Result<Imported, Refusal> {
    let mut report = Report::default();
    let level = if bytes.starts_with(ZIP_MARK) {
        quiz::from_workbook(bytes, name_for(path), &mut report)?
    } else if bytes.starts_with(OLD_OFFICE_MARK) {
        return Err(
            "it is an `.xls` workbook, or has a password; save it as a plain `.xlsx` or as CSV".into()
        );
    } else if PICTURE_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
        return Err(format!("it is a picture, and {NO_KNOWN_KIND}").into());
    } else {
        match source::decode(bytes) {
            Ok(text) => from_text(files, &text, path, &mut report)?,
            Err(cause) if SHEET_EXTENSIONS.contains(&extension_of(path).as_str()) => {
                return Err(format!("{cause}. In Excel, choose \"CSV UTF-8\" or `.xlsx`").into());
            }
            Err(cause) if ["ron", "tmx"].contains(&extension_of(path).as_str()) => return Err(cause),
            // A code is ASCII, whatever the mail round it is written in.
            Err(cause) => share::find(&String::from_utf8_lossy(bytes), &mut report).ok_or(cause)??,
        }
    };
    finish(level, &source::decode(bytes).unwrap_or_default(), report)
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

/// The text decides where it can, since files are often misnamed.
fn from_text(files: &dyn Files, text: &str, path: &Path, report: &mut Report) -> Result<Level, Refusal> {
    let extension = extension_of(path);
    let (start, is_sheet) = (text.trim_start(), SHEET_EXTENSIONS.contains(&extension.as_str()));
    if start.is_empty() {
        return Err("the file is empty".into());
    } else if text.contains('\0') {
        return Err("it is not text; if it is UTF-16, save it with a byte-order mark, or as UTF-8".into());
    }
    // A level, a map or a sheet may well quote a share code.
    if is_ron(text)
        && let Ok(level) = Level::parse(text)
    {
        return Ok(level);
    } else if start.starts_with("<?xml") || start.starts_with("<map") {
        return map::read(files, text, path, report);
    } else if let Some(level) = quiz::from_text(text, name_for(path), report) {
        return level;
    } else if let Some(level) = share::find(text, report) {
        return level;
    }
    match extension.as_str() {
        "replay" => Err("it is a replay, and not a level; `fairground replay FILE --watch` shows it".into()),
        _ if start.starts_with(['{', '[']) && text.contains("\":") => Err(json_advice(text).into()),
        _ if is_sheet => Err(quiz::NO_HEADER.into()),
        _ if extension == "ron" || is_ron(text) && text.contains("format:") => Ok(Level::parse(text)?),
        _ if extension == "tmx" || start.starts_with('<') => map::read(files, text, path, report),
        known if TEXT_EXTENSIONS.contains(&known) => words::read(text, name_for(path), report),
        _ => Err(format!("it is {NO_KNOWN_KIND}").into()),
    }
}

fn json_advice(text: &str) -> String {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    if has("LDtk") {
        "it is an LDtk project; in LDtk's project settings, turn on the export of Tiled files, and import a `.tmx`"
            .to_owned()
    } else if has("layers") || has("tilewidth") {
        "it is Tiled's JSON; in Tiled, use File > Save As and choose `.tmx`".to_owned()
    } else if has("question") || has("questions") {
        "it is a quiz in JSON; save it as CSV, with the header `question,answer,wrong 1,wrong 2`".to_owned()
    } else {
        format!("it is JSON, and {NO_KNOWN_KIND}")
    }
}

fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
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
    Ok(Imported { level, text, report })
}
