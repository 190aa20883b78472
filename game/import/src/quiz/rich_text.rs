//! A workbook writes 10² as `10` and a raised `2`, and `calamine` reads only the characters. So raised and
//! lowered runs are first written anew, in Unicode's own superscripts and subscripts.

use std::{
    borrow::Cow,
    error::Error,
    io::{Cursor, Read, Write},
};

use quick_xml::{
    Reader, Writer,
    events::{BytesText, Event},
};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::archive_limits::damaged;
use crate::Refusal;

const ALIGNMENT: &[u8] = b"vertAlign";
const PLAIN: &str = "0123456789+-−=()n";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ";
/// Raised for their looks alone, as in 1st.
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

#[derive(Clone, Copy)]
enum Script {
    Raised,
    Lowered,
}

/// The archive must have passed `archive::inspect`, which holds it to the limits.
pub(super) fn with_plain_scripts(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Refusal> {
    rewrite_archive(bytes).map_err(damaged)
}

fn rewrite_archive(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Box<dyn Error>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut parts: Vec<(String, Vec<u8>)> = Vec::new();
    let mut is_changed = false;
    for index in 0..archive.len() {
        let (mut file, mut part) = (archive.by_index(index)?, Vec::new());
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        file.read_to_end(&mut part)?;
        if name.ends_with(".xml") && part.windows(ALIGNMENT.len()).any(|window| window == ALIGNMENT) {
            (part, is_changed) = (rewrite_part(&part)?, true);
        }
        parts.push((name, part));
    }
    if !is_changed {
        return Ok(bytes.into());
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in parts {
        copy.start_file(name, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))?;
        copy.write_all(&part)?;
    }
    Ok(copy.finish()?.into_inner().into())
}

fn rewrite_part(part: &[u8]) -> Result<Vec<u8>, quick_xml::Error> {
    let (mut reader, mut writer) = (Reader::from_reader(part), Writer::new(Vec::new()));
    let (mut script, mut is_in_run, mut is_in_text) = (None, false, false);
    loop {
        let mut event = reader.read_event()?;
        match &event {
            Event::Start(tag) | Event::Empty(tag) if is_in_run && tag.local_name().as_ref() == ALIGNMENT => {
                script = match tag.try_get_attribute("val")?.as_ref().map(|value| value.value.as_ref()) {
                    Some(b"superscript") => Some(Script::Raised),
                    Some(b"subscript") => Some(Script::Lowered),
                    _ => None,
                };
            }
            Event::Start(tag) => {
                is_in_run |= tag.local_name().as_ref() == b"r";
                is_in_text = tag.local_name().as_ref() == b"t";
            }
            Event::End(tag) if tag.local_name().as_ref() == b"r" => (script, is_in_run) = (None, false),
            Event::End(_) => is_in_text = false,
            Event::Text(text) => {
                if let Some(script) = script.filter(|_| is_in_text) {
                    event = Event::Text(BytesText::new(&script.write(&text.unescape()?)).into_owned());
                }
            }
            Event::Eof => return Ok(writer.into_inner()),
            _ => {}
        }
        writer.write_event(event)?;
    }
}

impl Script {
    /// What Unicode has no such form for is written as on a calculator: `2^x`, `v_(max)`.
    fn write(self, run: &str) -> String {
        let (forms, mark) = match self {
            Self::Raised => (RAISED, '^'),
            Self::Lowered => (LOWERED, '_'),
        };
        let text = run.trim();
        let form =
            |letter: char| PLAIN.chars().zip(forms.chars()).find(|pair| pair.0 == letter).map(|pair| pair.1);
        let written = match text.chars().map(form).collect::<Option<String>>() {
            Some(written) => written,
            None if ORDINAL_ENDINGS.contains(&text) || !text.contains(char::is_alphanumeric) => {
                text.to_owned()
            }
            None if text.chars().count() == 1 => format!("{mark}{text}"),
            None => format!("{mark}({text})"),
        };
        run.replacen(text, &written, 1)
    }
}
