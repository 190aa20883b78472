//! Reading and writing the RON text of every Fairground file, with errors that a person can act on.

pub(crate) mod number;
mod syntax_errors;
pub(crate) mod tokens;

use std::fmt;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::limits;

/// Characters shown on each side of a mistake, and of any text quoted in a message.
const EXCERPT_CHARACTERS: usize = 40;

/// Text that cannot be read, with the line where reading stopped.
#[derive(Debug, thiserror::Error)]
#[error("line {line}, column {column}: {cause}\n{excerpt}")]
pub struct SyntaxError {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1.
    pub column: usize,
    /// What is wrong, and where possible what to write instead.
    pub cause: String,
    excerpt: String,
}

impl SyntaxError {
    /// For a mistake at a byte of a document in some other language.
    pub fn at_byte(source: &str, byte: usize, cause: String) -> Self {
        let before = &source[..source.floor_char_boundary(byte)];
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Self::new(source, before.matches('\n').count() + 1, column, cause)
    }

    fn new(source: &str, line: usize, column: usize, cause: String) -> Self {
        let excerpt = excerpt(source.lines().nth(line - 1).unwrap_or_default(), column);
        Self { line, column, cause, excerpt }
    }
}

/// The `format` field of a file whose newest version is `NEWEST`. It comes first, so a file from a
/// later release is named as such before any of its new fields is called a mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Format<const NEWEST: u32>;

impl<const NEWEST: u32> TryFrom<u32> for Format<NEWEST> {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            0 => Err(format!("there is no format 0; write `format: {NEWEST}`")),
            _ if version <= NEWEST => Ok(Self),
            _ => Err(format!(
                "format {version} is newer than this program, which reads up to {NEWEST}; update Fairground"
            )),
        }
    }
}

impl<const NEWEST: u32> From<Format<NEWEST>> for u32 {
    fn from(_: Format<NEWEST>) -> Self {
        NEWEST
    }
}

/// Reads a whole document.
pub fn parse<T: DeserializeOwned>(source: &str) -> Result<T, SyntaxError> {
    let error_at = |line: usize, column: usize, cause: String| SyntaxError::new(source, line, column, cause);
    if let Some(line) = line_with_too_many_escapes(source) {
        return Err(error_at(
            line,
            1,
            format!("a text has more than the limit of {} backslashes", limits::ESCAPES),
        ));
    }
    ron::from_str(source).map_err(|error| {
        let (line, column) = (error.span.end.line, error.span.end.col);
        match syntax_errors::diagnose(source, byte_at(source, line, column), &error.code) {
            Some((byte, cause)) => SyntaxError::at_byte(source, byte, cause),
            None => error_at(line, column, cause(&error.code, source)),
        }
    })
}

fn byte_at(source: &str, line: usize, column: usize) -> usize {
    let start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
    source[start..].char_indices().nth(column - 1).map_or(source.len(), |(byte, _)| start + byte)
}

/// After each escape `ron` searches for the closing quote anew, so its time is their number times the text's length.
fn line_with_too_many_escapes(source: &str) -> Option<usize> {
    let mut line = 1;
    for stretch in source.split('"') {
        if stretch.matches('\\').nth(limits::ESCAPES).is_some() {
            return Some(line);
        }
        line += stretch.matches('\n').count();
    }
    None
}

/// A value as RON on one line.
pub fn one_line(value: &impl Serialize) -> Result<String, fmt::Error> {
    let text =
        ron::ser::to_string_pretty(value, PrettyConfig::new().depth_limit(0)).map_err(|_| fmt::Error)?;
    // RON escapes every apostrophe, which no string needs and no person types.
    Ok(text.replace("\\'", "'"))
}

/// Someone's text, made short and harmless enough to stand in a message.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(EXCERPT_CHARACTERS).map(printable).collect();
    let more = if text.chars().nth(EXCERPT_CHARACTERS).is_some() { "…" } else { "" };
    format!("`{shown}{more}`")
}

/// A library's message, which may quote anything, made short and harmless in the same way.
pub fn printable_line(message: &str) -> String {
    message.chars().take(5 * EXCERPT_CHARACTERS).map(printable).collect()
}

/// Text for a terminal, with each character that it would obey spelled out, as in `\u{1b}`. Lines and tabs are kept.
pub fn escape_lines(text: &str) -> String {
    escape(&text.replace("\r\n", "\n"), |character| is_command(character) && !"\n\t".contains(character))
}

/// The same for a name, in which a line break would pass for the start of another message.
pub fn escape_name(name: &str) -> String {
    escape(name, is_command)
}

fn escape(text: &str, is_unsafe: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) {
            escaped.extend(character.escape_default())
        } else {
            escaped.push(character)
        }
    }
    escaped
}

/// The known name that an unknown one is most like, if it is like any.
pub fn nearest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let unknown: String = unknown.chars().take(EXCERPT_CHARACTERS).flat_map(char::to_lowercase).collect();
    let scored = known.into_iter().map(|name| (strsim::normalized_damerau_levenshtein(&unknown, name), name));
    scored.filter(|&(likeness, _)| likeness >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// The remedy for an unknown name: the nearest known one, or failing that all of them.
pub fn suggest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(unknown, known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if known.is_empty() => "remove it".to_owned(),
        None => format!("use one of: {}", known.join(", ")),
    }
}

fn cause(code: &ron::Error, source: &str) -> String {
    match code {
        _ if source.trim().is_empty() => "the file is empty".to_owned(),
        ron::Error::NoSuchStructField { expected, found, .. } => {
            format!("unknown field {}; {}", quote(found), suggest(found, expected.iter().copied()))
        }
        ron::Error::MissingStructField { field, .. } => format!("the field `{field}` is missing; add it"),
        ron::Error::ExpectedNamedStructLike(_) | ron::Error::ExpectedDifferentStructName { .. } => {
            "expected `(` here; a line of notes must begin with `//`".to_owned()
        }
        ron::Error::DuplicateStructField { field, .. } => {
            format!("the field `{field}` is given twice; remove one")
        }
        ron::Error::InvalidEscape(_) => {
            "a backslash in a text begins an escape; write it twice, as `\\\\`".to_owned()
        }
        ron::Error::UnclosedBlockComment => "a comment that begins with `/*` never ends; add `*/`".to_owned(),
        ron::Error::ExceededRecursionLimit => "brackets are nested too deeply".to_owned(),
        other => printable_line(&other.to_string()),
    }
}

fn excerpt(line: &str, column: usize) -> String {
    let skipped = column.saturating_sub(EXCERPT_CHARACTERS);
    let shown: String = line.chars().skip(skipped).take(2 * EXCERPT_CHARACTERS).map(printable).collect();
    format!("  | {shown}\n  | {:>width$}", "^", width = column - skipped)
}

fn printable(character: char) -> char {
    if is_command(character) { ' ' } else { character }
}

/// A control character, or one that breaks the line or reverses the text after it.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Some state as text. Only a hot reload needs that, so a browser is spared the download of the code for it.
pub(crate) fn with_field_names(state: &impl serde::Serialize) -> ron::Result<String> {
    if cfg!(target_family = "wasm") { Ok(String::new()) } else { ron::to_string(state) }
}
