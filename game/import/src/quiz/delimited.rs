//! The rows of CSV, TSV and their like.

use csv::{ReaderBuilder, StringRecord};

use super::{MOST_CELLS, Row};

/// The one that gives a header is the file's.
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

/// A separator, outside quotation marks, that looks like part of a text.
#[derive(Clone)]
pub(super) struct Split {
    /// The column before it.
    pub column: usize,
    pub sign: SplitSign,
    /// The cells on both sides, as they were typed.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SplitSign {
    /// A space follows it, and not the row's other separators: `Washington, D.C.`.
    Space,
    /// The row's only question mark comes after it.
    QuestionMark,
    /// `1,500`, which is as likely to be two answers.
    DigitGroup,
    /// `1,000` or `$1,500`, which is not.
    Thousands,
}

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
        Some(row(number, &record, typed.trim_matches('\n'), separator.into()))
    });
    rows.filter(|row| !row.cells.is_empty())
}

fn row(number: usize, record: &StringRecord, typed: &str, separator: char) -> Row {
    let is_spaced = record.iter().skip(1).any(|cell| cell.starts_with(' '));
    let mut row = Row { number, width: record.len(), is_spaced, ..Row::default() };
    let mut is_run_together = typed.matches('"').count() % 2 == 1;
    let mut first_cells: Vec<&str> = Vec::new();
    for (column, (cell, raw)) in record.iter().zip(raw_cells(record, typed, separator)).enumerate() {
        let trimmed = raw.trim();
        let inner = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
            // The reader takes no quotation after a space.
            Some(inner) => row.put(column, &inner.replace("\"\"", "\"")),
            // It would drop the marks of `"Air" Jordan`.
            None if trimmed.starts_with('"') => {
                is_run_together |= raw.contains('\n');
                if raw != trimmed && !trimmed[1..].contains('"') {
                    row.fault = Some("a space stands before a quotation mark; remove it".to_owned());
                }
                row.put(column, raw);
            }
            None => row.put(column, cell),
        }
        first_cells.extend((column < MOST_CELLS).then_some(raw));
    }
    let lines = typed.lines().count();
    if lines > 1 && is_run_together {
        row.fault = Some(format!("a quotation mark is not closed, so {lines} lines run together; close it"));
    }
    if matches!(separator, ',' | ';') {
        row.splits = splits(&first_cells, separator);
    }
    row
}

/// Each cell as it was typed, with its quotation marks.
fn raw_cells<'a>(record: &StringRecord, typed: &'a str, separator: char) -> impl Iterator<Item = &'a str> {
    let mut rest = typed;
    record.iter().map(move |cell| {
        let end = rest.match_indices(separator).nth(cell.matches(separator).count());
        let (raw, after) = end.map_or((rest, ""), |(at, _)| (&rest[..at], &rest[at + 1..]));
        rest = after;
        raw
    })
}

fn splits(cells: &[&str], separator: char) -> Vec<Split> {
    let is_bare = |cell: &str| !cell.trim().is_empty() && !cell.trim().starts_with('"');
    let is_all_spaced = cells.iter().skip(1).all(|cell| cell.is_empty() || cell.starts_with(' '));
    let asking: Vec<usize> = (0..cells.len()).filter(|&column| cells[column].contains('?')).collect();
    let sign = |column: usize, before: &str, after: &str| {
        let ends_later = |end: usize| {
            let is_question = cells[end].trim().len() > 1 && cells[end].trim().ends_with('?');
            end > column && is_question && cells[column..=end].iter().all(|cell| is_bare(cell))
        };
        if !is_bare(before) || after.trim().is_empty() || after.starts_with('"') {
            None
        } else if after.starts_with(' ') && !is_all_spaced && !before.trim_end().ends_with(['?', ':']) {
            Some(SplitSign::Space)
        } else if let Some(sign) = digit_group(before, after).filter(|_| separator == ',') {
            Some(sign)
        } else {
            matches!(asking[..], [end] if ends_later(end)).then_some(SplitSign::QuestionMark)
        }
    };
    let found = cells.windows(2).enumerate().filter_map(|(column, pair)| {
        Some(Split { column, sign: sign(column, pair[0], pair[1])?, text: excerpt(pair, separator) })
    });
    found.collect()
}

fn digit_group(before: &str, after: &str) -> Option<SplitSign> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (prefix, suffix) = (before.trim_end_matches(is_digit), after.trim_start_matches(is_digit));
    let leading = &before[prefix.len()..];
    let is_group = (1..=3).contains(&leading.len()) && after.len() - suffix.len() == 3;
    let is_plain = !after.starts_with('0') && !prefix.ends_with(['$', '£', '€']);
    (is_group && !leading.starts_with('0') && !prefix.ends_with('.')).then_some(if is_plain {
        SplitSign::DigitGroup
    } else {
        SplitSign::Thousands
    })
}

/// Two cells, from the word before their separator.
fn excerpt(pair: &[&str], separator: char) -> String {
    format!("{}{separator}{}", pair[0].split_whitespace().next_back().unwrap_or_default(), pair[1])
}
