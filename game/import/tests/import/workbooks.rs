//! Quiz sheets as `.xlsx`.

use fairground_rules::limits;

use crate::{
    assert_says, import, refusal,
    sheets::{EXPECTED, KAHOOT, questions},
    xlsx::{Parts, parts, row, zipped},
};

const SHARED: &str = r#"<c t="s"><v>0</v></c>"#;

fn number(value: &str, style: usize) -> String {
    format!(r#"<c s="{style}"><v>{value}</v></c>"#)
}

/// The rows of Kahoot's template, with its numbers as numbers.
fn kahoot() -> String {
    let cell = |cell: &str| if cell.parse::<u8>().is_ok() { number(cell, 0) } else { cell.to_owned() };
    let line =
        |line: &str| row(line.split(';').map(cell).collect::<Vec<String>>().iter().map(String::as_str));
    KAHOOT.lines().map(line).collect()
}

/// A workbook with one question, whose right answer is this cell.
pub fn asking(cell: &str, format: &str, shared: &str) -> Parts {
    let rows = row(["question", "answer", "wrong"]) + &row(["What?", cell, "No"]);
    parts(&[(r#"name="Quiz""#, rows)], &[format], shared)
}

#[test]
fn every_visible_sheet_with_a_header_is_read_and_the_others_are_named() {
    let sheets = [
        (r#"name="Read me""#, row(["Fill in the next sheet."])),
        (r#"name="Round 1""#, kahoot()),
        (r#"name="Drafts" state="hidden""#, kahoot()),
        (
            r#"name="Round 2""#,
            row(["question", "answer", "wrong"]) + &row([SHARED, "Yes", "No"]) + &row(["Half?"]),
        ),
        (r#"name="Sheet3""#, String::new()),
    ];
    let imported = import("a.xlsx", zipped(&parts(&sheets, &[], "Fish &amp; chips?")).unwrap());
    assert_eq!(questions(&imported), [EXPECTED[0], EXPECTED[1], "Fish & chips? Yes|No"]);
    assert_says(&imported.report, "left out: sheet `Read me`: it has no header");
    assert_says(&imported.report, "left out: sheet `Drafts`: it is hidden");
    assert_says(&imported.report, "left out: sheet `Round 2`, row 3: it does not say which answer is right");
}

#[test]
fn a_number_stays_as_it_was_typed() {
    let cases = [
        ("2016", "General", "2016"),
        ("0.30000000000000004", "General", "0.3"),
        ("-2.5", "0.00;[Red]-0.00", "-2.50"),
        ("3.14159", "0.00", "3.14159"),
        ("7", "000", "007"),
        ("0.07", "0%", "7%"),
        ("1234567", "#,##0", "1,234,567"),
        ("100", "#,##0", "100"),
        ("5", "_(\"$\"* #,##0.00_)", "$5.00"),
        ("5", "0\\ [$€-407]", "5 €"),
        ("90", "0\" min\"", "90 min"),
        ("1.75", "# ?/?", "1 3/4"),
        ("45352", "mm-dd-yy", "1 March 2024"),
        ("45352", "d-mmm", "1 March"),
        ("0.5625", "h:mm", "13:30"),
        ("1.0625", "[h]:mm:ss", "25:30:00"),
    ];
    for (value, format, typed) in cases {
        let imported = import("a.xlsx", zipped(&asking(&number(value, 1), format, "")).unwrap());
        assert_eq!(imported.level.questions[0].answers[0], typed, "{format}");
        assert_eq!(
            imported.report.to_string().contains("row 2: a cell holds a date"),
            format.contains(['h', 'y']) || format == "d-mmm"
        );
    }
    let truth = import("a.xlsx", zipped(&asking(r#"<c t="b"><v>1</v></c>"#, "", "")).unwrap());
    assert_eq!(questions(&truth), ["What? TRUE|No"]);
    let error = zipped(&asking(r#"<c t="e"><v>#REF!</v></c>"#, "", "")).unwrap();
    assert_says(refusal("a.xlsx", error), "row 2: a cell shows the error `#REF!`");
}

#[test]
fn a_cell_in_the_farthest_corner_costs_no_more_than_any_other() {
    let rows = kahoot() + r#"<row><c r="XFD1048576" t="s"><v>0</v></c></row>"#;
    let imported = import("a.xlsx", zipped(&parts(&[(r#"name="A""#, rows)], &[], "Boo")).unwrap());
    assert_says(imported.report, "row 1048576: it has no question");
}

#[test]
fn a_small_workbook_that_would_grow_huge_is_refused() {
    let long = "a".repeat(limits::FILE_BYTES / 16);
    let mut copied_format = asking("Yes", &long, "");
    copied_format.push(("more.xml".to_owned(), "<xf/>".repeat(300)));
    let cases = [
        (asking("Yes", "", &long.repeat(16)), "16 MiB once unpacked"),
        (asking(&SHARED.repeat(17), "", &long), "16 MiB of text in its cells"),
        (copied_format, "its styles are past the limit"),
        (parts(&vec![(r#"name="A""#, String::new()); 65], &[], ""), "the limit of 64 sheets"),
    ];
    cases.iter().for_each(|(parts, cause)| assert_says(refusal("a.xlsx", zipped(parts).unwrap()), cause));
}

#[test]
fn another_kind_of_archive_or_half_of_one_is_refused_with_what_to_do() {
    let ods = vec![("mimetype".to_owned(), "application/vnd.oasis.opendocument.spreadsheet".to_owned())];
    assert_says(refusal("a.ods", zipped(&ods).unwrap()), "save a sheet as `.xlsx` or CSV");
    assert_says(
        refusal("a.xlsx", &zipped(&asking("Yes", "", "")).unwrap()[..300]),
        "the workbook cannot be read",
    );
}
