//! A level as one line of text, from `FGL1-` to `-FGL`.
//!
//! The payload is the file format itself, so a code opens wherever its level's file would.

use fairground_rules::{Level, Playable};

use crate::{
    Imported, NoteKind, Refusal, Report,
    challenge::{self, ChallengeLevel},
    code::SHARE,
    source,
};

/// A level's share code, which has no room for pictures.
pub fn encode(level: &Playable) -> Result<String, Refusal> {
    SHARE.encode(source::compact_text(level)?.as_bytes())
}

/// Whether some text holds a share code or a challenge, sound or not.
pub fn is_in(text: &str) -> bool {
    SHARE.is_in(text) || challenge::is_in(text)
}

/// The level of the first sound code in some text, or else of its challenge. Nothing if there is no trace of either.
pub(crate) fn find(text: &str, report: &mut Report) -> Option<Result<Level, Refusal>> {
    if let Some(payload) = SHARE.find(text, report) {
        return Some(payload.and_then(|bytes| source::parse_level(&bytes, SHARE.noun)));
    }
    Some(challenge::find(text)?.and_then(|challenge| match challenge.level {
        ChallengeLevel::Own(level) => {
            report.add(NoteKind::LeftOut, "the challenge's run; paste it in the game to race against that");
            Ok(*level)
        }
        ChallengeLevel::BuiltIn(_) => {
            Err("it is a challenge on a built-in level; paste it in the game".into())
        }
    }))
}

/// The levels of a text that has several different codes, in order, with a refusal for each code that is damaged.
/// Each is unpacked only when it is asked for.
pub fn several(text: &str) -> Option<impl Iterator<Item = Result<Imported, Refusal>>> {
    let (payloads, damaged) = SHARE.find_several(text)?;
    let levels = payloads
        .map(|payload| crate::finish(source::parse_level(&payload?, SHARE.noun)?, "", Report::default()));
    Some(levels.chain((0..damaged).map(|_| Err(SHARE.damaged("some of it is missing or changed")))))
}
