//! Tests of importing and sharing, as one program so that they link once. Every file in them is made here.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")]
#![allow(clippy::unwrap_used, reason = "a helper of a test should fail as the test would")]

mod archives;
mod challenges;
mod fuzz;
mod links;
mod map_ground;
mod map_limits;
mod map_meanings;
mod maps;
mod packs;
mod pictures;
mod random_levels;
mod right_answers;
mod sharing;
mod sheet_columns;
mod sheets;
mod words;
mod workbooks;
mod xlsx_builder;

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use fairground_import::{
    Files, Imported, NoteKind, Reading,
    legend::{Choices, Entry, Legend, Meanings},
};
use fairground_rules::{Level, registry};

struct RealFiles;

impl Files for RealFiles {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes: Vec<u8> = Vec::new();
        fs::File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn ordinary_size(&self, path: &Path) -> io::Result<Option<u64>> {
        fs::metadata(path).map(|metadata| metadata.is_file().then_some(metadata.len()))
    }
}

/// What a file of this name becomes. It can always be played.
fn import(name: &str, contents: impl AsRef<[u8]>) -> Imported {
    import_as(name, contents, &[])
}

/// The same, with a meaning for each of some names.
fn import_as(name: &str, contents: impl AsRef<[u8]>, said: &[(&str, &str)]) -> Imported {
    let imported = read(name, contents, said).outcome.unwrap();
    assert_eq!(imported.report.count(NoteKind::Error), 0, "{}", imported.report);
    imported
}

fn read(name: &str, contents: impl AsRef<[u8]>, said: &[(&str, &str)]) -> Reading {
    read_with(name, contents.as_ref(), said, BTreeMap::new())
}

fn read_with(
    name: &str,
    bytes: &[u8],
    said: &[(&str, &str)],
    remembered: BTreeMap<String, Meanings>,
) -> Reading {
    let mut choices = Choices { remembered, ..Choices::default() };
    said.iter().for_each(|(name, meaning)| choices.said.set(name, meaning));
    fairground_import::read(&RealFiles, bytes, Path::new(name), &choices)
}

fn entry<'a>(legend: &'a Legend, name: &str) -> &'a Entry {
    legend.entries.iter().find(|entry| entry.name == name).unwrap()
}

/// Why a file of this name is refused.
fn refusal(name: &str, contents: impl AsRef<[u8]>) -> String {
    fairground_import::contents(&RealFiles, contents.as_ref(), Path::new(name)).unwrap_err().to_string()
}

#[track_caller]
fn assert_says(message: impl ToString, part: &str) {
    assert!(message.to_string().contains(part), "no {part:?} in:\n{}", message.to_string());
}

/// As Notepad and Excel write "Unicode".
fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The text of each file in a folder, which is named from this crate's.
fn texts_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn shipped() -> Vec<Level> {
    let sources = registry::all().flat_map(|game| texts_in(&format!("../../data/{}/levels", game.id)));
    sources.map(|source| Level::parse(&source).unwrap()).collect()
}
