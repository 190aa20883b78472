//! A level as one line of text, from `FGL1-` to `-FGL`.
//!
//! The payload is the file format itself, so a code opens wherever its level's file would.

use fairground_rules::{Level, Playable};

use crate::{
    Refusal, Report,
    challenge::{self, ChallengeLevel},
    code::CodeFormat,
    source,
};

const FORMAT: CodeFormat = CodeFormat { mark: "FGL", version: 1, noun: "share code" };

/// A level's share code.
pub fn encode(level: &Playable) -> Result<String, Refusal> {
    FORMAT.encode(source::compact_text(level).as_bytes())
}

/// Whether some text holds a share code or a challenge, sound or not.
pub fn is_in(text: &str) -> bool {
    FORMAT.is_in(text) || challenge::is_in(text)
}

/// The level of the first sound code in some text, or else of its challenge. Nothing if there is no trace of either.
pub(crate) fn find(text: &str, report: &mut Report) -> Option<Result<Level, Refusal>> {
    if let Some(payload) = FORMAT.find(text, report) {
        return Some(payload.and_then(|bytes| source::parse_level(&bytes, FORMAT.noun)));
    }
    report_challenge(challenge::find(text)?.map(|challenge| challenge.level), report).into()
}

fn report_challenge(level: Result<ChallengeLevel, Refusal>, report: &mut Report) -> Result<Level, Refusal> {
    match level? {
        ChallengeLevel::Own(level) => {
            report.add(
                crate::NoteKind::LeftOut,
                "the challenge's run; paste it in the game to race against that",
            );
            Ok(*level)
        }
        ChallengeLevel::BuiltIn(_) => {
            Err("it is a challenge on a built-in level; paste it in the game".into())
        }
    }
}
