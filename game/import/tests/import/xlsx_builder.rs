//! Makes workbooks, for tests and benchmarks.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// The name and the text of each file in an archive.
pub type Parts = Vec<(String, String)>;

/// A row of cells. One that begins with `<` is XML already, and any other is text.
pub fn row<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let cell = |cell: &str| match cell.chars().next() {
        None => "<c/>".to_owned(),
        Some('<') => cell.to_owned(),
        Some(_) => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
    };
    format!("<row>{}</row>", cells.into_iter().map(cell).collect::<String>())
}

/// Sheets are given by the attributes of each and its rows. Style N has number format N, counted from 1.
pub fn parts(sheets: &[(&str, String)], formats: &[&str], shared: &str) -> Parts {
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>"#)
    };
    let (mut parts, mut list, mut links) = (Parts::new(), String::new(), String::new());
    for (id, (attributes, rows)) in sheets.iter().enumerate() {
        list += &format!(r#"<sheet {attributes} r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("sheet{id}.xml"));
        parts.push((
            format!("xl/sheet{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let (mut codes, mut styles) = (String::new(), String::from("<xf/>"));
    for (id, code) in (164..).zip(formats) {
        codes += &format!(r#"<numFmt numFmtId="{id}" formatCode="{}"/>"#, code.replace('"', "&quot;"));
        styles += &format!(r#"<xf numFmtId="{id}"/>"#);
    }
    let others = [
        (
            "_rels/.rels",
            format!("<Relationships>{}</Relationships>", link(0, "officeDocument", "xl/workbook.xml")),
        ),
        ("xl/workbook.xml", format!("<workbook><sheets>{list}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        (
            "xl/styles.xml",
            format!("<styleSheet><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"),
        ),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{shared}</t></si></sst>")),
    ];
    parts.extend(others.map(|(name, text)| (name.to_owned(), text)));
    parts
}

pub fn zipped(parts: &Parts) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name.as_str(), SimpleFileOptions::default().compression_level(Some(1)))?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
