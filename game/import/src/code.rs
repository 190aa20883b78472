//! Bytes as one line of text: a mark and a version, then Base64 of a CRC-32 and of the deflated bytes, then the mark.
//!
//! The alphabet has nothing that a chat takes for markup, and all that is outside it, such as mail's breaks and `>`,
//! is skipped.

use std::{collections::BTreeSet, io::Read};

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use flate2::{
    Compression,
    read::{DeflateDecoder, DeflateEncoder},
};

use crate::{NoteKind, Refusal, Report, budget::Budget, link, source};

pub(crate) const SHARE: CodeFormat = CodeFormat { mark: "FGL", version: 1, noun: "share code" };
pub(crate) const CHALLENGE: CodeFormat = CodeFormat { mark: "FGC", version: 1, noun: "challenge" };

/// One kind of code.
pub(crate) struct CodeFormat {
    pub mark: &'static str,
    pub version: u32,
    /// What messages call it.
    pub noun: &'static str,
}

impl CodeFormat {
    pub fn encode(&self, payload: &[u8]) -> Result<String, Refusal> {
        let Self { mark, version, noun } = self;
        source::check_size(payload.len())?;
        let mut packed: Vec<u8> = Vec::new();
        DeflateEncoder::new(payload, Compression::best())
            .read_to_end(&mut packed)
            .map_err(|error| error.to_string())?;
        let body = BASE64.encode([&crc32fast::hash(&packed).to_le_bytes(), packed.as_slice()].concat());
        let code = format!("{mark}{version}-{body}-{mark}");
        source::check_size(code.len()).map_err(|cause| format!("as a {noun} {cause}"))?;
        Ok(code)
    }

    /// Whether some text holds such a code, sound or not.
    pub fn is_in(&self, text: &str) -> bool {
        let squeezed = squeeze(text);
        self.sound_codes(&squeezed).next().is_some() || self.diagnose(&squeezed).is_some()
    }

    /// The payload of the first sound code in some text. Nothing if there is no trace of a code.
    pub fn find(&self, text: &str, report: &mut Report) -> Option<Result<Vec<u8>, Refusal>> {
        let squeezed = squeeze(text);
        let mut sound = self.sound_codes(&squeezed);
        let Some(packed) = sound.next() else { return self.diagnose(&squeezed).map(Err) };
        if sound.any(|other| other != packed) {
            report.add(
                NoteKind::LeftOut,
                format!("every {} but the first; import them one at a time", self.noun),
            );
        }
        Some(self.unpack(&packed))
    }

    /// What is in each different code of some text that has several which are sound, and how many others begin there.
    pub fn find_several(
        &self,
        text: &str,
    ) -> Option<(impl Iterator<Item = Result<Vec<u8>, Refusal>>, usize)> {
        let squeezed = squeeze(text);
        let mut sound: Vec<Vec<u8>> = self.sound_codes(&squeezed).collect();
        let damaged = self.openings(&squeezed).count() - sound.len();
        let mut seen: BTreeSet<Vec<u8>> = BTreeSet::new();
        sound.retain(|packed| seen.insert(packed.clone()));
        (sound.len() > 1).then(|| (sound.into_iter().map(|packed| self.unpack(&packed)), damaged))
    }

    pub fn damaged(&self, cause: &str) -> Refusal {
        let Self { mark, version, noun } = self;
        format!(
            "the {noun} is damaged: {cause}; copy all of it, from `{mark}{version}-` to `-{mark}`, or ask for it again"
        )
        .into()
    }

    /// The deflated payload of each code of this version whose checksum agrees.
    fn sound_codes(&self, squeezed: &str) -> impl Iterator<Item = Vec<u8>> {
        self.openings(squeezed)
            .filter(|&(version, _)| version == self.version)
            .filter_map(|(_, rest)| checked(rest))
    }

    /// The version of each code that begins, and all that follows its hyphen.
    fn openings<'a>(&self, squeezed: &'a str) -> impl Iterator<Item = (u32, &'a str)> {
        squeezed.match_indices(self.mark).filter_map(|(at, mark)| {
            let after = &squeezed[at + mark.len()..];
            let (digits, rest) = after.split_at(after.find(|letter: char| !letter.is_ascii_digit())?);
            Some((digits.parse().ok()?, rest.strip_prefix('-')?))
        })
    }

    fn has_ending(&self, squeezed: &str) -> bool {
        squeezed.split('-').skip(1).any(|part| part.starts_with(self.mark))
    }

    /// What is wrong with a text in which no code is sound.
    fn diagnose(&self, squeezed: &str) -> Option<Refusal> {
        // One kind's mark may occur by chance within a code of the other.
        if [SHARE, CHALLENGE].iter().any(|format| format.sound_codes(squeezed).next().is_some()) {
            return None;
        }
        Some(match self.openings(squeezed).next() {
            Some((version, _)) if version > self.version => format!(
                "{} version {version} is newer than this program, which reads up to {}; update Fairground",
                self.noun, self.version
            )
            .into(),
            Some((_, rest)) if self.has_ending(rest) => self.damaged("some of it is missing or changed"),
            Some(_) => self.damaged("it is cut short"),
            None if self.has_ending(squeezed) => self.damaged("its beginning is missing or changed"),
            None => return None,
        })
    }

    fn unpack(&self, packed: &[u8]) -> Result<Vec<u8>, Refusal> {
        let (mut budget, mut bytes) = (Budget::of_bytes("once unpacked"), Vec::new());
        DeflateDecoder::new(packed)
            .take(budget.one_too_many())
            .read_to_end(&mut bytes)
            .map_err(|_| self.damaged("it cannot be unpacked"))?;
        budget.spend(bytes.len())?;
        Ok(bytes)
    }
}

/// Only the characters that a code can have.
fn squeeze(text: &str) -> String {
    link::unescape(text)
        .chars()
        .filter(|letter| letter.is_ascii_alphanumeric() || "+/-".contains(*letter))
        .collect()
}

/// The deflated payload, if its checksum agrees.
fn checked(rest: &str) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(rest.split('-').next()?).ok()?;
    let (checksum, packed) = bytes.split_first_chunk::<4>()?;
    (!packed.is_empty() && *checksum == crc32fast::hash(packed).to_le_bytes()).then(|| packed.to_vec())
}
