//! A replay as RON text.

use std::fmt;

use serde::Deserialize;

use super::{CHECKSUM_TICKS, ChecksumKind, Outcome, Recording, Replay};
use crate::{
    Buttons, Input, Level, Playable,
    level::Problems,
    limits,
    text::{self, Format, SyntaxError},
};

/// Ticks that may follow the last checksum: a minute, for whoever adds inputs by hand.
const UNCHECKED_TICKS: usize = 60 * CHECKSUM_TICKS as usize;

/// Ticks, held buttons, pressed buttons, pointer and choice.
type Row = (u32, Buttons, Buttons, Option<(i16, i16)>, Option<u32>);

#[derive(Deserialize)]
#[serde(rename = "Replay", deny_unknown_fields)]
struct Document {
    format: ChecksumKind,
    seed: u64,
    #[serde(default)]
    rewound: bool,
    outcome: Outcome,
    level: Level,
    inputs: Vec<Row>,
    checksums: Vec<u64>,
}

/// The two formats differ in nothing else.
impl TryFrom<u32> for ChecksumKind {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        Format::<2>::try_from(format).map(|_| if format == 1 { Self::Layout } else { Self::Digest })
    }
}

/// Why some text is not a replay.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// It is not written as a replay is.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The level inside it has errors.
    #[error("its level cannot be played: {0}")]
    Level(#[from] Problems),
    /// It is past the limit.
    #[error("it is longer than the limit of {} ticks (24 hours)", limits::REPLAY_TICKS)]
    TooLong,
    /// Its inputs last far longer than its checksums, so a few bytes would ask for hours of work.
    #[error("it is damaged: its inputs run past the limit of a minute beyond its last checksum")]
    Unchecked,
}

/// Reads the text that a replay is displayed as. `playable` finds the rules of its level.
pub(crate) fn parse_replay(
    source: &str,
    playable: fn(Level) -> Result<Playable, Problems>,
) -> Result<Replay, ReplayError> {
    let Document { format, seed, rewound, outcome, level, inputs, checksums } = text::parse(source)?;
    let mut recording = Recording::default();
    (recording.checksums, recording.is_rewound) = (checksums, rewound);
    for (ticks, held, pressed, pointer, choice) in inputs {
        recording.extend(Input { held, pressed, pointer, choice }, ticks);
    }
    if recording.ticks() > limits::REPLAY_TICKS {
        return Err(ReplayError::TooLong);
    } else if recording.ticks() as usize
        > recording.checksums.len() * CHECKSUM_TICKS as usize + UNCHECKED_TICKS
    {
        return Err(ReplayError::Unchecked);
    }
    Ok(Replay { level: playable(level)?, seed, recording, outcome, checksum_kind: format })
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format: u32 = match self.checksum_kind {
            ChecksumKind::Layout => 1,
            ChecksumKind::Digest => 2,
        };
        writeln!(out, "#![enable(implicit_some)]\n(\n    format: {format},\n    seed: {},", self.seed)?;
        if self.recording.is_rewound {
            writeln!(out, "    rewound: true,")?;
        }
        writeln!(out, "    outcome: {},", text::one_line(&self.outcome)?)?;
        let level = self.level.with_every_setting().to_string();
        writeln!(out, "    level: {},\n    inputs: [", level.trim_end().replace('\n', "\n    "))?;
        // Rows are most of the file, so they go without indentation or spaces.
        let compact =
            ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        for (Input { held, pressed, pointer, choice }, ticks) in self.recording.rows() {
            let row: Row = (ticks, held, pressed, pointer, choice);
            writeln!(out, "{},", compact.to_string(&row).map_err(|_| fmt::Error)?)?;
        }
        writeln!(out, "    ],\n    checksums: {},\n)", text::one_line(&self.recording.checksums)?)
    }
}
