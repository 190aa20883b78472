//! The rows of CSV, TSV and their like.

use csv::{ReaderBuilder, StringRecord};

use super::Row;

/// The one that gives a header is the file's.
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

/// The rows that are not empty. Lines end in `\n`.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    // Excel's hint is no row of the sheet.
    let text = text.strip_prefix("sep=").and_then(|hint| hint.split_once('\n')).map_or(text, |split| split.1);
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut record, mut number) = (StringRecord::new(), 0);
    let rows = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // Text that is in memory, and whose rows may have any length, gives no error.
        reader.read_record(&mut record).ok().filter(|&has_record| has_record)?;
        let typed = text.get(start..reader.position().byte() as usize)?;
        // The reader passes over empty lines, which a spreadsheet counts.
        number += 1 + typed.bytes().take_while(|&byte| byte == b'\n').count();
        Some(row(number, &record, typed.trim_matches('\n')))
    });
    rows.filter(|row| !row.cells.is_empty())
}

fn row(number: usize, record: &StringRecord, typed: &str) -> Row {
    let is_spaced = record.iter().skip(1).any(|cell| cell.starts_with(' '));
    let mut row = Row { number, width: record.len(), is_spaced, ..Row::default() };
    for (column, cell) in record.iter().enumerate() {
        row.put(column, cell);
    }
    let lines = typed.lines().count();
    if lines > 1 && typed.matches('"').count() % 2 == 1 {
        row.fault = Some(format!("a quotation mark is not closed, so {lines} lines run together; close it"));
    }
    row
}
