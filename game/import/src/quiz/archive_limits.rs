//! Looks over a workbook's zip archive before `calamine` does, which unpacks whatever it is given.

use std::io::{Cursor, Read};

use quick_xml::{Reader, events::Event};
use zip::ZipArchive;

use crate::{Refusal, budget::Budget};

const MOST_PARTS: usize = 1_000;
const MOST_SHEETS: usize = 64;
/// Each style gets its own copy of its font's name and its number format, and each sheet of its path.
const MOST_COPIED_BYTES: usize = 256 << 20;
/// What a style costs with no text in it.
const STYLE_BYTES: usize = 512;

/// Refuses an archive that is no workbook, or that would grow past the limits. Its own word for its sizes is not taken.
pub(super) fn inspect(bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    Budget::of(MOST_PARTS, "parts in a workbook").spend(archive.len())?;
    if archive.index_for_name("[Content_Types].xml").is_none()
        && archive.index_for_name("_rels/.rels").is_none()
    {
        return Err(
            "it is not an `.xlsx` workbook; save a sheet as `.xlsx` or CSV, and unpack any other archive"
                .into(),
        );
    }
    let (mut unpacked, mut stats) = (Budget::of_bytes("once unpacked"), ArchiveStats::default());
    for index in 0..archive.len() {
        let (file, mut part) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        let packed = file.compressed_size() as usize;
        file.take(unpacked.one_too_many()).read_to_end(&mut part).map_err(damaged)?;
        unpacked.spend(part.len().max(packed))?;
        stats.count(&part);
    }
    Budget::of(MOST_SHEETS, "sheets").spend(stats.sheets)?;
    if (stats.styles + stats.sheets).saturating_mul(stats.longest_tag.max(STYLE_BYTES)) > MOST_COPIED_BYTES {
        return Err(format!(
            "its styles are past the limit of {} MiB; save it as CSV",
            MOST_COPIED_BYTES >> 20
        )
        .into());
    }
    Ok(())
}

pub(super) fn damaged(error: impl ToString) -> Refusal {
    let cause = fairground_rules::text::printable_line(&error.to_string());
    format!("the workbook cannot be read: {cause}; save it again as `.xlsx`, or as CSV").into()
}

#[derive(Default)]
struct ArchiveStats {
    sheets: usize,
    styles: usize,
    /// In bytes.
    longest_tag: usize,
}

impl ArchiveStats {
    /// Any part may be named as the workbook, so all are counted. One that is not XML soon ends in an error.
    fn count(&mut self, part: &[u8]) {
        let mut reader = Reader::from_reader(part);
        reader.check_end_names(false);
        loop {
            match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    b"sheet" => self.sheets += 1,
                    b"xf" => self.styles += 1,
                    b"name" | b"numFmt" | b"Relationship" => {
                        self.longest_tag = self.longest_tag.max(tag.len())
                    }
                    _ => {}
                },
                Ok(Event::Eof) | Err(_) => return,
                Ok(_) => {}
            }
        }
    }
}
