//! Names the files that no reader takes, with advice that fits each.

pub(crate) const NO_KNOWN_KIND: &str = "not a level, a share code, a Tiled map (`.tmx`), a quiz sheet (`.csv`, \
    `.tsv`, `.xlsx`) or a word list (`.txt`)";
const PICTURE: &str = "it is a picture; to use it in a level, open the level in the editor and drop it there";
/// How each kind of file begins.
const MARKS: [(&[u8], &str); 9] = [
    // So does any workbook that has a password.
    (
        b"\xd0\xcf\x11\xe0",
        "it is an `.xls` workbook, or has a password; save it as a plain `.xlsx` or as CSV",
    ),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF87a", "it is a picture; save it as a PNG, and drop that on the level editor"),
    (b"GIF89a", "it is a picture; save it as a PNG, and drop that on the level editor"),
    (b"%PDF-", "it is a PDF; copy its words into a `.txt` file, or its questions into a sheet"),
    (b"{\\rtf", "it is rich text; save it as plain text"),
    (b"SQLite format 3", "it is a database; export its words or questions as CSV"),
    (b"\x1f\x8b", "it is a packed file; unpack it first"),
];
/// Zip archives that are no workbook, by their extension.
const ARCHIVES: [(&[&str], &str); 3] = [
    (
        &["docx", "odt", "pptx"],
        "it is a document; save a list of words or Aiken questions as plain text (`.txt`)",
    ),
    (&["apkg", "colpkg"], "it is an Anki deck; in Anki, choose File > Export > Notes in Plain Text"),
    (&["ods"], "it is an OpenDocument file; save a sheet as `.xlsx` or CSV"),
];

/// For a file that its first bytes or its extension give away.
pub(crate) fn binary_advice(bytes: &[u8], extension: &str) -> Option<&'static str> {
    let by_mark = MARKS.iter().find(|kind| bytes.starts_with(kind.0)).map(|kind| kind.1);
    let by_name = || ARCHIVES.iter().find(|kind| kind.0.contains(&extension)).map(|kind| kind.1);
    by_mark.or_else(|| by_name().filter(|_| bytes.starts_with(b"PK")))
}

/// Nothing for a Tiled map.
pub(crate) fn json_advice(text: &str) -> Option<String> {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    let advice = if has("LDtk") || has("layerInstances") {
        "it is an LDtk project; in LDtk's project settings, turn on the export of Tiled files, and import a `.tmx`"
    } else if has("ogmoVersion") {
        "it is an Ogmo level, and only Tiled's maps are read; draw it in Tiled, or in the level editor"
    } else if has("tilewidth") && has("layers") {
        return None;
    } else if has("tilewidth") {
        "it is a Tiled tile set, and not a map; import the map that uses it"
    } else if has("question") || has("questions") {
        "it is a quiz in JSON; save it as CSV, with the header `question,answer,wrong 1,wrong 2`"
    } else if has("word") || has("words") {
        "it is a word list in JSON; save it as text, with one word a line"
    } else {
        return Some(format!("it is JSON, and {NO_KNOWN_KIND}"));
    };
    Some(advice.to_owned())
}

/// For lines that are no list of words.
pub(crate) fn text_advice(lines: &[&str]) -> Option<&'static str> {
    let share = |holds: &dyn Fn(&str) -> bool| {
        lines.iter().filter(|line| holds(line)).count() as f32 / lines.len().max(1) as f32
    };
    let is_option = |line: &str| {
        let mut letters = line.trim_start_matches(['(', '*']).chars();
        matches!(letters.next(), Some('a'..='d' | 'A'..='D'))
            && letters.as_str().starts_with([')', '.'])
            && letters.as_str().contains(' ')
    };
    let is_question = |line: &str| line.contains(['?', '？']) && line.split_whitespace().nth(2).is_some();
    let is_code = |line: &str| line.ends_with(['{', '}']) || line.ends_with(");") || line.ends_with("):");
    if share(&|line| line.contains('{') && line.contains('~')) > 0.2
        || share(&|line| line.starts_with('~')) > 0.2
    {
        Some("it is a quiz in Moodle's GIFT format; in Moodle, export it in the Aiken format")
    } else if share(&is_option) > 0.4 && share(&is_question) > 0.05 {
        Some("it looks like a quiz; end each question's answers with a line such as `ANSWER: B`")
    } else if share(&is_question) > 0.6 && lines.len() > 1 {
        Some("it looks like a quiz; save it as CSV, with the header `question,answer,wrong 1,wrong 2`")
    } else if share(&is_code) > 0.25 {
        Some("it looks like a program, and not a list; put each word on a line of its own")
    } else {
        None
    }
}
