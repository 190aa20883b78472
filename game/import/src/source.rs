//! From a path to bytes, and from bytes to text. Every file of a user's comes in through here.

use std::{borrow::Cow, io, path::Path};

use fairground_rules::{Level, limits};

use crate::Refusal;

/// Where the file to import, and those that it links to, are read from.
pub trait Files {
    /// At most so many of a file's first bytes.
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    /// The bytes in an ordinary file, and nothing for a folder, a pipe or a device.
    fn ordinary_size(&self, path: &Path) -> io::Result<Option<u64>>;
}

/// A file's bytes. It stops just past the limit, so even an endless file is refused at once.
pub fn read(files: &dyn Files, path: &Path) -> Result<Vec<u8>, Refusal> {
    let bytes = files.read(path, limits::FILE_BYTES as u64 + 1).map_err(unreadable)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

/// The same for a file that nobody is there to feed: a pipe or a device would keep the reader waiting.
pub fn read_ordinary(files: &dyn Files, path: &Path) -> Result<Vec<u8>, Refusal> {
    let size = ordinary_size(files, path)?;
    check_size(size)?;
    files.read(path, size as u64).map_err(unreadable)
}

pub(crate) fn ordinary_size(files: &dyn Files, path: &Path) -> Result<usize, Refusal> {
    let size = files.ordinary_size(path).map_err(unreadable)?.ok_or("it is not an ordinary file")?;
    Ok(usize::try_from(size).unwrap_or(usize::MAX))
}

/// UTF-8, or UTF-16 with a byte-order mark as Notepad and Excel write it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        return Err(format!("line {line}: this is not UTF-8 text; save it as UTF-8").into());
    }
    Ok(text)
}

/// Refuses more bytes than a file may have.
pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > limits::FILE_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", limits::FILE_BYTES >> 20).into());
    }
    Ok(())
}

/// A level's file with no indentation and no line breaks, as a code holds it.
pub(crate) fn compact_text(level: &Level) -> Result<String, Refusal> {
    if level.pictures().next().is_some() {
        return Err("it has pictures, which a code or a link cannot hold; send it in a pack".into());
    }
    Ok(level.to_string().lines().map(str::trim_start).collect())
}

/// The level that came in a code, which messages call `noun`.
pub(crate) fn parse_level(bytes: &[u8], noun: &str) -> Result<Level, Refusal> {
    Level::parse(&decode(bytes)?)
        .map_err(|error| format!("the level in the {noun} cannot be read: {}", error.cause).into())
}

/// With the line ends of Windows and of old Macs as `\n`.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn unreadable(error: io::Error) -> Refusal {
    format!("cannot be read: {error}").into()
}
