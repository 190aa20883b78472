//! Finds the rows that a workbook's sheets hide, of which `calamine` says nothing.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{Cursor, Read},
};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use zip::ZipArchive;

/// The numbers of each sheet's hidden rows, by its name. The archive must have passed `archive_limits::inspect`.
pub(super) fn by_sheet(bytes: &[u8]) -> BTreeMap<String, BTreeSet<usize>> {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return BTreeMap::new() };
    let mut read = |name: &str| {
        let mut text = String::new();
        archive
            .by_name(name)
            .ok()
            .and_then(|mut part| part.read_to_string(&mut text).ok())
            .map_or(String::new(), |_| text)
    };
    let (mut names, mut parts): (BTreeMap<String, String>, BTreeMap<String, String>) = Default::default();
    for_each_tag(&read("xl/workbook.xml"), b"sheet", |tag| {
        names.extend(value(tag, b"id").zip(value(tag, b"name")))
    });
    for_each_tag(&read("xl/_rels/workbook.xml.rels"), b"Relationship", |tag| {
        parts.extend(value(tag, b"Target").zip(value(tag, b"Id").and_then(|id| names.remove(&id))));
    });
    let hidden = |(target, name): (String, String)| {
        let part = read(&target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned));
        let (mut rows, mut number): (BTreeSet<usize>, usize) = Default::default();
        for_each_tag(if part.contains("hidden") { &part } else { "" }, b"row", |tag| {
            number = value(tag, b"r").and_then(|own| own.parse().ok()).unwrap_or(number.saturating_add(1));
            rows.extend(
                value(tag, b"hidden").filter(|hidden| hidden == "1" || hidden == "true").map(|_| number),
            );
        });
        (name, rows)
    };
    parts.into_iter().map(hidden).collect()
}

/// A part that is damaged is for `calamine` to refuse.
fn for_each_tag(part: &str, name: &[u8], mut visit: impl FnMut(&BytesStart)) {
    let mut reader = Reader::from_str(part);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == name => visit(&tag),
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
    }
}

fn value(tag: &BytesStart, name: &[u8]) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    Some(attributes.find(|it| it.key.local_name().as_ref() == name)?.unescape_value().ok()?.into_owned())
}
