//! From a path to bytes, and from bytes to text. Every file of a user's comes in through here.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use fairground_rules::limits;

use crate::Refusal;

/// A file's bytes. It stops just past the limit, so even an endless file is refused at once.
pub fn read(path: &Path) -> Result<Vec<u8>, Refusal> {
    let bytes = read_up_to(path, limits::FILE_BYTES as u64 + 1)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

/// The same for a file that nobody is there to feed: a pipe or a device would keep the reader waiting.
pub fn read_ordinary(path: &Path) -> Result<Vec<u8>, Refusal> {
    let size = ordinary_size(path)?;
    check_size(size)?;
    read_up_to(path, size as u64)
}

pub(crate) fn ordinary_size(path: &Path) -> Result<usize, Refusal> {
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file".into());
    }
    Ok(usize::try_from(metadata.len()).unwrap_or(usize::MAX))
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

/// With the line ends of Windows and of old Macs as `\n`.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn read_up_to(path: &Path, most: u64) -> Result<Vec<u8>, Refusal> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}

fn unreadable(error: std::io::Error) -> Refusal {
    format!("cannot be read: {error}").into()
}
