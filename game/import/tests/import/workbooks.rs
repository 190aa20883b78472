//! Quiz sheets as `.xlsx`.

use fairground_rules::limits;

use crate::{
    assert_says, import, refusal,
    sheets::{EXPECTED, KAHOOT, questions},
    xlsx_builder::{Parts, parts, row, zipped},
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

fn shown(parts: &Parts) -> String {
    import("a.xlsx", zipped(parts).unwrap()).level.questions[0].answers[0].clone()
}

fn replaced(parts: Parts, old: &str, new: &str) -> Parts {
    parts.into_iter().map(|(name, text)| (name, text.replace(old, new))).collect()
}

#[test]
fn a_number_comes_in_as_the_sheet_shows_it() {
    let cases = [
        ("2016", "General", "2016"),
        ("123456789012", "General", "123456789012"),
        ("0.30000000000000004", "General", "0.3"),
        ("-2.5", "0.00;[Red]-0.00", "-2.50"),
        ("-5", "0;(0)", "(5)"),
        ("-5", "\"$\"0", "-$5"),
        ("0", "0;-0;\"none\"", "none"),
        ("3.14159", "0.00", "3.14"),
        ("1.005", "0.00", "1.01"),
        ("7", "000", "007"),
        ("0.3333333333333333", "0%", "33%"),
        ("1234567", "#,##0", "1,234,567"),
        ("2500000", "0.0,,\"M\"", "2.5M"),
        ("1500", "#,##0,\"K\"", "2K"),
        ("4200", "[>=1000000]0.0,,\"M\";[>=1000]0.0,\"K\";0", "4.2K"),
        ("5550199", "000-0000", "555-0199"),
        ("5", "_(\"$\"* #,##0.00_)", "$5.00"),
        ("5", "0\\ [$€-407]", "5 €"),
        ("5", "[$£-809]#,##0.00", "£5.00"),
        ("5", "\"No. \"General", "No. 5"),
        ("-5", "General\"°\"", "-5°"),
        ("90", "0\" min\"", "90 min"),
        ("1.75", "# ?/?", "1 3/4"),
        ("0.5", "# ??/??\" cup\"", "1/2 cup"),
        ("0.25", "?/8", "2/8"),
        ("299792458", "0.00E+00\" m/s\"", "3.00E+08 m/s"),
        ("9.999", "0.00E+00", "1.00E+01"),
        ("0.003125", "m\"m\" s\"s\"", "4m 30s"),
        ("45352", "d-mmm", "1-Mar"),
        ("45352", "dd/mm/yyyy", "01/03/2024"),
        ("45352", "dddd", "Friday"),
        ("45352", "[$-409]mmmm\\ d\\,\\ yyyy;@", "March 1, 2024"),
        ("0.5625", "h:mm AM/PM", "1:30 PM"),
        ("1.0625", "[h]:mm:ss", "25:30:00"),
        ("0.000848958333333333", "m:ss.00", "1:13.35"),
    ];
    for (value, format, expected) in cases {
        assert_eq!(shown(&asking(&number(value, 1), &format.replace('>', "&gt;"), "")), expected, "{format}");
    }
}

#[test]
fn a_built_in_format_is_shown_in_a_way_that_every_country_reads_alike() {
    for (id, value, expected) in
        [(14, "45352", "1 March 2024"), (47, "0.000849537", "01:13.4"), (9, "0.126", "13%")]
    {
        let style = format!(r#"<xf numFmtId="{id}"/>"#);
        assert_eq!(
            shown(&replaced(asking(&number(value, 1), "0", ""), r#"<xf numFmtId="164"/>"#, &style)),
            expected
        );
    }
}

#[test]
fn a_date_is_the_same_in_a_mac_workbook_and_in_a_strict_one() {
    let mac = r#"<workbook><workbookPr date1904="1"/>"#;
    let strict = r#"<c s="1" t="d"><v>2024-03-01T18:00:00</v></c>"#;
    let format = "ddd d mmm yyyy h:mm";
    for parts in
        [replaced(asking(&number("43890.75", 1), format, ""), "<workbook>", mac), asking(strict, format, "")]
    {
        assert_eq!(shown(&parts), "Fri 1 Mar 2024 18:00");
    }
    let report = import("a.xlsx", zipped(&asking(&number("45352", 1), "d-mmm", "")).unwrap()).report;
    assert_says(report, "warning: row 2: a cell holds a date");
}

#[test]
fn raised_and_lowered_text_stays_raised_and_lowered() {
    let cases = [
        ("10", "superscript", "2", "10²!"),
        ("10", "superscript", "-3", "10⁻³!"),
        ("CO", "subscript", "2", "CO₂!"),
        ("2", "superscript", "x+1", "2^(x+1)!"),
        ("1", "superscript", "st", "1st!"),
        ("10", "baseline", "2", "102!"),
    ];
    for (base, alignment, run, expected) in cases {
        let runs = format!(
            r#"<r><t>{base}</t></r><r><rPr><vertAlign val="{alignment}"/></rPr><t>{run}</t></r><r><t>!</t></r>"#
        );
        assert_eq!(shown(&asking(&format!(r#"<c t="inlineStr"><is>{runs}</is></c>"#), "", "")), expected);
        assert_eq!(shown(&replaced(asking(SHARED, "", "RUNS"), "<t>RUNS</t>", &runs)), expected);
    }
}

#[test]
fn a_workbook_with_macros_or_a_template_is_read_like_any_other() {
    for name in ["a.xlsm", "a.xltx"] {
        let imported = import(name, zipped(&asking(&number("0.126", 1), "0%", "")).unwrap());
        assert_eq!(questions(&imported), ["What? 13%|No"]);
    }
}

#[test]
fn a_number_that_its_format_cannot_show_leaves_its_row_out() {
    for (value, format) in [("6.02e23", "#,##0"), ("-1", "d-mmm"), ("1e-12", "0.000000000000")] {
        let bytes = zipped(&asking(&number(value, 1), format, "")).unwrap();
        assert_says(refusal("a.xlsx", bytes), "cannot be shown in the format");
    }
}

#[test]
fn a_truth_value_is_a_word_and_an_error_leaves_its_row_out() {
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
