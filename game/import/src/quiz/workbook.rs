//! The rows of an `.xlsx` workbook. Cells are streamed, since `calamine` sizes a range by its farthest cell.

use std::io::Cursor;

use calamine::{Cell, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxCellReader};
use fairground_rules::text::quote;
use ssfmt::DateSystem;

use super::{FindStart, QuestionList, Row, archive_limits::damaged, hidden_rows, number_formats};
use crate::{NoteKind, Refusal, budget::Budget};

/// Adds the questions of every sheet that has a header, and gives how many had one.
pub(super) fn add_sheets(
    bytes: &[u8],
    list: &mut QuestionList,
    find_start: FindStart,
) -> Result<usize, Refusal> {
    let hidden = hidden_rows::by_sheet(bytes);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let dates = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    // Any number of cells may share one long text.
    let mut budget = Budget::of_bytes("of text in its cells");
    let mut with_header = 0;
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let title = format!("sheet {}", quote(&sheet.name));
        if sheet.visible != SheetVisible::Visible {
            list.report.add(NoteKind::LeftOut, format!("{title}: it is hidden"));
            continue;
        }
        let cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut rows = Rows { cells, dates, row: Row::default(), budget: &mut budget, has_ended: false };
        let mark_hidden = |row: Row| Row {
            is_hidden: hidden.get(&sheet.name).is_some_and(|rows| rows.contains(&row.number)),
            ..row
        };
        let mut rows =
            std::iter::from_fn(|| rows.next_row().transpose()).map(|row| row.map(mark_hidden)).peekable();
        if rows.peek().is_none() {
            continue;
        }
        if list.add_sheet(
            &if sheets.len() > 1 { format!("{title}, ") } else { String::new() },
            rows,
            find_start,
        )? {
            with_header += 1;
        } else {
            list.report.add(NoteKind::LeftOut, format!("{title}: it has no header of a quiz"));
        }
    }
    Ok(with_header)
}

struct Rows<'a, 'bytes> {
    cells: XlsxCellReader<'a, Cursor<&'bytes [u8]>>,
    dates: DateSystem,
    /// The one that is being filled.
    row: Row,
    budget: &'a mut Budget,
    has_ended: bool,
}

impl Rows<'_, '_> {
    /// The next that is not empty.
    fn next_row(&mut self) -> Result<Option<Row>, Refusal> {
        while !self.has_ended {
            let cell = self.cells.next_cell_with_style_id().map_err(damaged)?;
            self.has_ended = cell.is_none();
            let number = cell.as_ref().map_or(0, |(cell, _)| cell.get_position().0 as usize + 1);
            let finished = (number != self.row.number)
                .then(|| std::mem::replace(&mut self.row, Row { number, ..Row::default() }));
            if let Some((cell, style)) = cell {
                self.put(&cell, style)?;
            }
            if let Some(row) = finished.filter(|row| !row.cells.is_empty()) {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    fn put(&mut self, cell: &Cell<DataRef>, style: usize) -> Result<(), Refusal> {
        let format = self.cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let code = format.map_or(number_formats::GENERAL, |format| {
            number_formats::code(format.format_id, &format.format_code)
        });
        let mut show = |number: f64| match number_formats::shown(number, code, self.dates) {
            Some(text) => text,
            None => {
                let (text, code) = (number_formats::plain(number), quote(code));
                self.row.fault =
                    Some(format!("{text} cannot be shown in the format {code}; type it as text"));
                text
            }
        };
        let text = match cell.get_value() {
            DataRef::Empty => return Ok(()),
            DataRef::SharedString(text) => (*text).to_owned(),
            DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
            DataRef::DateTimeIso(text) => number_formats::serial(text, self.dates)
                .filter(|_| code != number_formats::GENERAL)
                .map_or_else(|| text.clone(), show),
            DataRef::Bool(is_true) => if *is_true { "TRUE" } else { "FALSE" }.to_owned(),
            DataRef::Int(number) => show(*number as f64),
            DataRef::Float(number) => show(*number),
            DataRef::DateTime(date) => {
                let text = show(date.as_f64());
                // A spreadsheet takes a score such as 3-1 for a date, and forgets what was typed.
                if !date.is_duration() && date.as_f64() >= 1.0 {
                    self.row.doubt = Some(format!(
                        "a cell holds a date, here written {}; to keep what you typed, format it as text",
                        quote(&text)
                    ));
                }
                text
            }
            DataRef::Error(error) => {
                self.row.fault = Some(format!("a cell shows the error {}", quote(&error.to_string())));
                error.to_string()
            }
        };
        self.budget.spend(text.len())?;
        self.row.put(cell.get_position().1 as usize, &text);
        Ok(())
    }
}
