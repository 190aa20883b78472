//! A level as one line of text: `FGL1-`, then Base64 of a CRC-32 and of the level's deflated text, then `-FGL`.
//!
//! The payload is the file format itself, so a code opens wherever its level's file would. The alphabet has
//! nothing that a chat takes for markup, and all that is outside it, such as mail's breaks and `>`, is skipped.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use fairground_rules::{Level, Playable};
use flate2::{
    Compression,
    read::{DeflateDecoder, DeflateEncoder},
};

use crate::{NoteKind, Refusal, Report, budget::Budget, source};

const MARK: &str = "FGL";
const VERSION: u32 = 1;
const ASK_AGAIN: &str = "copy all of it, from `FGL1-` to `-FGL`, or ask for it again";

/// A level's share code.
pub fn encode(level: &Playable) -> Result<String, Refusal> {
    let text: String = level.to_string().lines().map(str::trim_start).collect();
    source::check_size(text.len())?;
    let mut packed: Vec<u8> = Vec::new();
    DeflateEncoder::new(text.as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .map_err(|error| error.to_string())?;
    let body = BASE64.encode([&crc32fast::hash(&packed).to_le_bytes(), packed.as_slice()].concat());
    let code = format!("{MARK}{VERSION}-{body}-{MARK}");
    source::check_size(code.len()).map_err(|cause| format!("as a share code {cause}"))?;
    Ok(code)
}

/// Whether some text holds a share code, sound or not.
pub fn is_in(text: &str) -> bool {
    let squeezed = without_white_space(text);
    openings(&squeezed).next().is_some() || has_ending(&squeezed)
}

/// The level of the first sound code in some text. Nothing if there is no trace of a code.
pub(crate) fn find(text: &str, report: &mut Report) -> Option<Result<Level, Refusal>> {
    let squeezed = without_white_space(text);
    let mut sound =
        openings(&squeezed).filter_map(|(version, rest)| checked(rest).filter(|_| version == VERSION));
    let Some(packed) = sound.next() else { return diagnose(&squeezed).map(|cause| Err(cause.into())) };
    if sound.any(|other| other != packed) {
        report.add(NoteKind::LeftOut, "every share code but the first; import them one at a time");
    }
    Some(unpack(&packed))
}

fn without_white_space(text: &str) -> String {
    text.chars().filter(|letter| letter.is_ascii_alphanumeric() || "+/-".contains(*letter)).collect()
}

/// The version of each code that begins, and all that follows its hyphen.
fn openings(squeezed: &str) -> impl Iterator<Item = (u32, &str)> {
    squeezed.match_indices(MARK).filter_map(|(at, _)| {
        let after = &squeezed[at + MARK.len()..];
        let (digits, rest) = after.split_at(after.find(|letter: char| !letter.is_ascii_digit())?);
        Some((digits.parse().ok()?, rest.strip_prefix('-')?))
    })
}

fn has_ending(squeezed: &str) -> bool {
    squeezed.split('-').skip(1).any(|part| part.starts_with(MARK))
}

/// The deflated level, if its checksum agrees.
fn checked(rest: &str) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(rest.split('-').next()?).ok()?;
    let (checksum, packed) = bytes.split_first_chunk::<4>()?;
    (!packed.is_empty() && *checksum == crc32fast::hash(packed).to_le_bytes()).then(|| packed.to_vec())
}

/// What is wrong with a text in which no code is sound.
fn diagnose(squeezed: &str) -> Option<String> {
    let cause = match openings(squeezed).next() {
        Some((version, _)) if version > VERSION => {
            return Some(format!(
                "share code version {version} is newer than this program, which reads up to {VERSION}; \
                 update Fairground"
            ));
        }
        Some((_, rest)) if has_ending(rest) => "some of it is missing or changed",
        Some(_) => "it is cut short",
        None if has_ending(squeezed) => "its beginning is missing or changed",
        None => return None,
    };
    Some(format!("the share code is damaged: {cause}; {ASK_AGAIN}"))
}

fn unpack(packed: &[u8]) -> Result<Level, Refusal> {
    let (mut budget, mut bytes) = (Budget::of_bytes("once unpacked"), Vec::new());
    DeflateDecoder::new(packed)
        .take(budget.one_too_many())
        .read_to_end(&mut bytes)
        .map_err(|_| format!("the share code is damaged: it cannot be unpacked; {ASK_AGAIN}"))?;
    budget.spend(bytes.len())?;
    Level::parse(&source::decode(&bytes)?)
        .map_err(|error| format!("the level in the share code cannot be read: {}", error.cause).into())
}
