//! Finds the installed font that suits a character, and reads it. All of this waits for the disk.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use fontdb::{Database, FaceInfo, Source, Stretch, Style};
use rustybuzz::ttf_parser::Face;
use unicode_script::Script;

/// Parts of the names of the families that each system means for an interface, best first.
const FAMILIES: &[&str] = &[
    "Noto Sans",
    "Segoe UI",
    "YaHei",
    "Yu Gothic",
    "Malgun",
    "Nirmala",
    "Leelawadee",
    "PingFang",
    "Hiragino Sans",
    "Apple SD Gothic",
    "Geeza",
    "Kohinoor",
    "Thonburi",
    "Arial",
    "Sans",
];
const JAPANESE_FAMILIES: &[&str] = &[" JP", "Yu Gothic", "Meiryo", "Hiragino Sans"];
const CHINESE_FAMILIES: &[&str] = &[" SC", "YaHei"];
const KOREAN_FAMILIES: &[&str] = &[" KR", "Malgun", "Apple SD Gothic"];
const BOLD: u16 = 700;

/// One for the process, made when it is first needed.
static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(Library { database, files: HashMap::new() })
});

/// What decides which font is best for a character.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Writing {
    Emoji,
    /// Hiragana stands for all of Japanese.
    Script(Script),
}

/// A font in memory: its file, and its place in that.
#[derive(Clone, Copy)]
pub(super) struct FontData {
    pub bytes: &'static [u8],
    pub index: u32,
}

pub(super) struct Library {
    database: Database,
    /// Those that have been read stay for as long as the process does.
    files: HashMap<PathBuf, &'static [u8]>,
}

/// Those of some characters that no installed font has. The first call with any reads the list of fonts.
pub fn missing_glyphs(characters: &[char]) -> Vec<char> {
    let mut missing = characters.to_vec();
    if !missing.is_empty() {
        let library = Library::lock();
        for face in library.database.faces() {
            library.strike_off(face, &mut missing);
        }
    }
    missing
}

/// Whether a font has a character in a form that can be drawn here, which colour layers alone are not.
pub(super) fn has_glyph(face: &Face, character: char) -> bool {
    face.glyph_index(character).is_some_and(|glyph| {
        glyph.0 != 0 && (!face.is_color_glyph(glyph) || face.glyph_bounding_box(glyph).is_some())
    })
}

impl Library {
    pub fn lock() -> MutexGuard<'static, Self> {
        LIBRARY.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads the best fonts that between them have these characters, as far as any do.
    pub fn load(&mut self, writing: Writing, mut characters: Vec<char>) -> Vec<FontData> {
        let mut faces = Vec::from_iter(self.database.faces());
        faces.sort_by_cached_key(|face| (rank(face, writing), face.post_script_name.clone()));
        faces.retain(|face| self.strike_off(face, &mut characters));
        let read = |face: &FaceInfo| {
            let (Source::File(path) | Source::SharedFile(path, _)) = &face.source else { return None };
            if !self.files.contains_key(path) {
                self.files.insert(path.clone(), std::fs::read(path).ok()?.leak());
            }
            Some(FontData { bytes: self.files[path], index: face.index })
        };
        faces.into_iter().filter_map(read).collect()
    }

    /// Removes the characters that a font has, and says whether there were any.
    fn strike_off(&self, face: &FaceInfo, characters: &mut Vec<char>) -> bool {
        let before = characters.len();
        // It has a sign for every block of characters, and no letter.
        if before > 0 && !face.post_script_name.contains("LastResort") {
            self.database.with_face_data(face.id, |bytes, index| {
                if let Ok(face) = Face::parse(bytes, index) {
                    characters.retain(|&character| !has_glyph(&face, character));
                }
            });
        }
        characters.len() < before
    }
}

/// The lower, the better.
fn rank(face: &FaceInfo, writing: Writing) -> impl Ord + use<> {
    let family = face.families.first().map_or("", |(name, _)| name);
    let has_any = |parts: &[&str]| parts.iter().any(|part| family.contains(part));
    let is_meant = match writing {
        Writing::Emoji => has_any(&["Emoji"]),
        Writing::Script(Script::Hiragana) => has_any(JAPANESE_FAMILIES),
        Writing::Script(Script::Han) => has_any(CHINESE_FAMILIES),
        Writing::Script(Script::Hangul) => has_any(KOREAN_FAMILIES),
        Writing::Script(script) => has_any(&[script.full_name()]),
    };
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || has_any(&["Mono"]);
    let preference = FAMILIES.iter().position(|part| family.contains(part)).unwrap_or(FAMILIES.len());
    (is_odd, !is_meant, preference, face.weight.0.abs_diff(BOLD), family.len())
}
