//! Tests of importing and sharing, as one program so that they link once. Every file in them is made here.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")]
#![allow(clippy::unwrap_used, reason = "a helper of a test should fail as the test would")]

mod archives;
mod challenges;
mod fuzz;
mod links;
mod map_limits;
mod maps;
mod packs;
mod pictures;
mod random_levels;
mod right_answers;
mod sharing;
mod sheets;
mod words;
mod workbooks;
mod xlsx_builder;

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use fairground_import::{Files, Imported, NoteKind};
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
    let imported = fairground_import::contents(&RealFiles, contents.as_ref(), Path::new(name)).unwrap();
    assert_eq!(imported.report.count(NoteKind::Error), 0, "{}", imported.report);
    imported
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
