//! Hands a file to the reader for its kind.

use std::path::Path;

use fairground_rules::Level;

use crate::{
    Files, Refusal, Report, ZIP_MARK, is_ron,
    legend::LegendBuilder,
    map, name_for,
    other_kinds::{self, NO_KNOWN_KIND},
    picture::Picture,
    quiz, share, source, words,
};

const SHEET_EXTENSIONS: [&str; 2] = ["csv", "tsv"];
const TEXT_EXTENSIONS: [&str; 7] = ["", "txt", "text", "lst", "list", "dic", "words"];

/// One file, and all that comes of it beside its level.
pub(crate) struct Reader<'a> {
    pub files: &'a dyn Files,
    pub path: &'a Path,
    pub legend: LegendBuilder<'a>,
    pub report: Report,
    pub pictures: Vec<Picture>,
}

impl Reader<'_> {
    pub fn read(&mut self, bytes: &[u8]) -> Result<Level, Refusal> {
        let extension = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if let Some(advice) = other_kinds::binary_advice(bytes, &extension) {
            return Err(advice.into());
        } else if bytes.starts_with(ZIP_MARK) {
            return quiz::from_workbook(bytes, name_for(self.path), &mut self.legend, &mut self.report);
        }
        match source::decode(bytes) {
            Ok(text) => self.read_text(&text, &extension),
            Err(cause) if SHEET_EXTENSIONS.contains(&extension.as_str()) => {
                Err(format!("{cause}. In Excel, choose \"CSV UTF-8\" or `.xlsx`").into())
            }
            Err(cause) if ["ron", "tmx"].contains(&extension.as_str()) => Err(cause),
            // A code is ASCII, whatever the mail round it is written in.
            Err(cause) => share::find(&String::from_utf8_lossy(bytes), &mut self.report).ok_or(cause)?,
        }
    }

    /// The text decides where it can, since files are often misnamed.
    fn read_text(&mut self, text: &str, extension: &str) -> Result<Level, Refusal> {
        let (start, is_sheet) = (text.trim_start(), SHEET_EXTENSIONS.contains(&extension));
        if start.is_empty() {
            return Err("the file is empty".into());
        } else if text.contains('\0') {
            return Err("it is not text; if it is UTF-16, save it with a byte-order mark, or as UTF-8".into());
        }
        let (name, is_json) = (name_for(self.path), start.starts_with(['{', '[']) && text.contains("\":"));
        // A level, a map or a sheet may well quote a share code.
        if is_ron(text)
            && let Ok(level) = Level::parse(text)
        {
            return Ok(level);
        } else if start.starts_with("<?xml") || start.starts_with("<map") {
            return self.read_map(text);
        } else if !is_json
            && let Some(level) = quiz::from_text(text, &name, &mut self.legend, &mut self.report)
        {
            return level;
        } else if let Some(level) = share::find(text, &mut self.report) {
            return level;
        }
        match extension {
            "replay" => {
                Err("it is a replay, and not a level; `fairground replay FILE --watch` shows it".into())
            }
            _ if is_json => {
                other_kinds::json_advice(text).map_or_else(|| self.read_map(text), |it| Err(it.into()))
            }
            _ if extension == "ron" || is_ron(text) && text.contains("format:") => Ok(Level::parse(text)?),
            _ if extension == "tmx" || start.starts_with('<') && !start.contains('\t') => self.read_map(text),
            _ if is_sheet || TEXT_EXTENSIONS.contains(&extension) => {
                quiz::from_unknown_table(text, &name, is_sheet, &mut self.legend, &mut self.report)
                    .unwrap_or_else(|| words::read(text, name, &mut self.legend, &mut self.report))
            }
            _ => Err(format!("it is {NO_KNOWN_KIND}").into()),
        }
    }

    fn read_map(&mut self, text: &str) -> Result<Level, Refusal> {
        let (level, pictures) = map::read(self.files, text, self.path, &mut self.legend, &mut self.report)?;
        self.pictures = pictures;
        Ok(level)
    }
}
