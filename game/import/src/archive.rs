//! A zip archive: a pack, or a player's files. Its names are only ever text here, and its word for its sizes is checked.

use std::io::{Cursor, Read, Write};

use fairground_rules::text::{printable_line, quote};
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{Refusal, ZIP_MARK, source};

/// Bytes in an archive, packed and again unpacked.
pub const MOST_BYTES: u64 = 128 << 20;
/// Files and folders in an archive.
pub const MOST_FILES: usize = 20_000;

/// One file of an archive.
pub struct Entry {
    /// Its path, with `/` between the parts.
    pub name: String,
    /// Or why they cannot be had.
    pub bytes: Result<Vec<u8>, Refusal>,
}

/// Whether a file's first four bytes are those of a zip archive, as a workbook's are too.
pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(ZIP_MARK)
}

/// Refuses more bytes or more files than an archive may have.
pub fn check_limits(bytes: u64, files: usize) -> Result<(), Refusal> {
    if bytes > MOST_BYTES {
        Err(format!("it is past an archive's limit of {} MiB, packed or unpacked", MOST_BYTES >> 20).into())
    } else if files > MOST_FILES {
        Err(format!("it is past an archive's limit of {MOST_FILES} files").into())
    } else {
        Ok(())
    }
}

/// Packs files, each with its path. The same files always give the same bytes. It refuses what [`unpack`] would not
/// take back.
pub fn pack(files: &[(String, impl AsRef<[u8]>)]) -> Result<Vec<u8>, Refusal> {
    check_limits(files.iter().map(|(_, bytes)| bytes.as_ref().len() as u64).sum(), files.len())?;
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name.as_str(), options).map_err(|error| error.to_string())?;
        writer.write_all(bytes.as_ref()).map_err(|error| error.to_string())?;
    }
    let packed = writer.finish().map_err(|error| error.to_string())?.into_inner();
    check_limits(packed.len() as u64, 0).map(|()| packed)
}

/// The names in an archive, less those that macOS adds.
pub(crate) fn names(bytes: &[u8]) -> Result<Vec<String>, Refusal> {
    let archive = open(bytes)?;
    Ok((0..archive.len()).filter_map(|index| name_at(&archive, index)).collect())
}

fn open(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>, Refusal> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| {
        format!("the archive is damaged or cut short: {}", printable_line(&error.to_string()))
    })?;
    check_limits(bytes.len() as u64, archive.len()).map(|()| archive)
}

fn name_at(archive: &ZipArchive<Cursor<&[u8]>>, index: usize) -> Option<String> {
    let name = archive.name_for_index(index)?.ok()?.replace('\\', "/");
    let is_from_macos = name.split('/').any(|part| part == "__MACOSX" || part.starts_with("._"));
    (!is_from_macos).then_some(name)
}

/// The files whose names are wanted, less those that macOS adds.
pub fn unpack(bytes: &[u8], is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Entry>, Refusal> {
    let mut archive = open(bytes)?;
    let (mut wanted, mut total): (Vec<(usize, String)>, u64) = (Vec::new(), 0);
    for index in 0..archive.len() {
        if let Some(name) = name_at(&archive, index).filter(|name| is_wanted(name)) {
            // Entries may overlap, so the packed sizes count too.
            let size = archive.by_index_raw(index).map_or(0, |file| file.size().max(file.compressed_size()));
            total = total.saturating_add(size);
            wanted.push((index, name));
        }
    }
    check_limits(total, wanted.len())?;
    let damaged = |error: &dyn ToString| {
        Refusal::from(format!("it is damaged: {}", printable_line(&error.to_string())))
    };
    let mut entries: Vec<Entry> = Vec::new();
    for (index, name) in wanted {
        let read = archive.by_index(index).map_err(|error| damaged(&error)).and_then(|file| {
            let (mut bytes, stated): (Vec<u8>, u64) = (Vec::new(), file.size());
            source::check_size(stated as usize)?;
            file.take(stated + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
            Ok(bytes)
        });
        // The `zip` crate stops at the stated size, and only its words tell that from other damage.
        if read.as_ref().is_err_and(|cause| cause.to_string().contains("larger than its declared")) {
            return Err(format!("{} is larger than the archive says it is", quote(&name)).into());
        }
        entries.push(Entry { name, bytes: read });
    }
    Ok(entries)
}
