//! A level, a seed and a run as one line of text, from `FGC1-` to `-FGC`. `docs/sharing.md` gives the format.

use std::iter;

use fairground_rules::{
    Buttons, Input, Level, Playable, Replay, Session, Status, TICKS_PER_SECOND, session::Outcome,
};

use crate::{Refusal, Report, code::CHALLENGE, source};

/// Ticks in a challenge's run: an hour of play.
pub const MOST_TICKS: u32 = 3_600 * TICKS_PER_SECOND;

/// A status is stored as its place here.
const STATUSES: [Status; 3] = [Status::Playing, Status::Won, Status::Lost];
const COLUMNS: usize = 7;

/// Ticks, held buttons, pressed buttons, whether there is a pointer, its move in x and in y, and the choice plus one.
type Row = [u64; COLUMNS];

/// What a challenge is played on.
#[derive(Debug, PartialEq)]
pub enum ChallengeLevel {
    /// The built-in level with this id.
    BuiltIn(String),
    /// Any other.
    Own(Box<Level>),
}

/// A run to beat. Until it has been [replayed](Self::replay), its outcome is only the sender's word.
#[derive(Debug, PartialEq)]
pub struct Challenge {
    /// What was played.
    pub level: ChallengeLevel,
    seed: u64,
    outcome: Outcome,
    /// Each with the ticks for which it lasted.
    inputs: Vec<(Input, u32)>,
}

impl Challenge {
    /// Of a run on that level.
    pub fn new(level: ChallengeLevel, run: &Replay) -> Result<Self, Refusal> {
        check_length(run.ticks().into())?;
        let (mut session, mut inputs) = (run.start(), Vec::<(Input, u32)>::new());
        while let Some(input) = run.next_input(&session) {
            session.tick(input);
            match inputs.last_mut() {
                Some((last, ticks)) if *last == input => *ticks += 1,
                _ => inputs.push((input, 1)),
            }
        }
        Ok(Self { level, seed: run.seed(), outcome: session.outcome(), inputs })
    }

    /// Its code.
    pub fn encode(&self) -> Result<String, Refusal> {
        let (is_own, level) = match &self.level {
            ChallengeLevel::BuiltIn(id) => (false, id.clone()),
            ChallengeLevel::Own(level) => (true, source::compact_text(level)?),
        };
        let Outcome { status, score, ticks, checksum } = self.outcome;
        let status = STATUSES.iter().position(|&known| known == status).unwrap_or_default() as u64;
        let rows = to_rows(&self.inputs);
        let header =
            [is_own.into(), self.seed, status, score.into(), ticks.into(), checksum, rows.len() as u64];
        // A column's values are alike, so they deflate better together.
        let columns = (0..COLUMNS).flat_map(|column| rows.iter().map(move |row| row[column]));
        let mut payload: Vec<u8> = Vec::new();
        header.into_iter().chain(columns).for_each(|number| write_number(number, &mut payload));
        payload.extend(level.as_bytes());
        CHALLENGE.encode(&payload)
    }

    /// Plays the inputs on `level`. Nothing if they do not lead to the outcome, or if `keep_going` has said no.
    pub fn replay(&self, level: &Playable, keep_going: impl Fn() -> bool) -> Option<Replay> {
        let mut session = Session::start(level, self.seed);
        for input in self.inputs.iter().flat_map(|&(input, ticks)| iter::repeat_n(input, ticks as usize)) {
            if session.is_over() || session.ticks().is_multiple_of(TICKS_PER_SECOND) && !keep_going() {
                return None;
            }
            session.tick(input);
        }
        (session.outcome() == self.outcome).then(|| session.replay())
    }
}

/// Whether some text holds a challenge, sound or not.
pub fn is_in(text: &str) -> bool {
    CHALLENGE.is_in(text)
}

/// The first sound challenge in some text. Nothing if there is no trace of one.
pub fn find(text: &str) -> Option<Result<Challenge, Refusal>> {
    Some(CHALLENGE.find(text, &mut Report::default())?.and_then(|payload| decode(&payload)))
}

fn decode(mut payload: &[u8]) -> Result<Challenge, Refusal> {
    let damaged = || CHALLENGE.damaged("its run cannot be read");
    let mut next = || read_number(&mut payload).ok_or_else(damaged);
    let [is_own, seed, status, score, ticks, checksum, row_count] =
        [next()?, next()?, next()?, next()?, next()?, next()?, next()?];
    check_length(ticks.max(row_count))?;
    let mut rows: Vec<Row> = vec![Row::default(); row_count as usize];
    for column in 0..COLUMNS {
        for row in &mut rows {
            row[column] = next()?;
        }
    }
    let inputs =
        from_rows(&rows).filter(|inputs| inputs.iter().map(|row| u64::from(row.1)).sum::<u64>() == ticks);
    let status = usize::try_from(status).ok().and_then(|index| STATUSES.get(index));
    let (Some(inputs), Some(&status), Ok(score)) = (inputs, status, u32::try_from(score)) else {
        return Err(damaged());
    };
    let level = match is_own {
        0 => ChallengeLevel::BuiltIn(source::decode(payload)?.into_owned()),
        1 => ChallengeLevel::Own(Box::new(source::parse_level(payload, CHALLENGE.noun)?)),
        _ => return Err(damaged()),
    };
    Ok(Challenge { level, seed, outcome: Outcome { status, score, ticks: ticks as u32, checksum }, inputs })
}

fn check_length(ticks: u64) -> Result<(), Refusal> {
    if ticks > MOST_TICKS.into() { Err("its run is longer than the limit of an hour".into()) } else { Ok(()) }
}

fn to_rows(inputs: &[(Input, u32)]) -> Vec<Row> {
    let zigzag = |step: i16| u64::from(((step << 1) ^ (step >> 15)).cast_unsigned());
    let mut last: (i16, i16) = (0, 0);
    let row = |&(Input { held, pressed, pointer, choice }, ticks): &(Input, u32)| {
        let (x, y) = pointer.unwrap_or(last);
        let (dx, dy) = (zigzag(x.wrapping_sub(last.0)), zigzag(y.wrapping_sub(last.1)));
        last = (x, y);
        let choice = choice.map_or(0, |choice| u64::from(choice) + 1);
        [ticks.into(), held.0.into(), pressed.0.into(), pointer.is_some().into(), dx, dy, choice]
    };
    inputs.iter().map(row).collect()
}

/// Nothing if a value is out of its range.
fn from_rows(rows: &[Row]) -> Option<Vec<(Input, u32)>> {
    let step =
        |zigzag: u64| u16::try_from(zigzag).ok().map(|it| (it >> 1).cast_signed() ^ -(it & 1).cast_signed());
    let mut last: (i16, i16) = (0, 0);
    let input = |&[ticks, held, pressed, has_pointer, dx, dy, choice]: &Row| {
        last = (last.0.wrapping_add(step(dx)?), last.1.wrapping_add(step(dy)?));
        let input = Input {
            held: Buttons(held.try_into().ok()?),
            pressed: Buttons(pressed.try_into().ok()?),
            pointer: (has_pointer != 0).then_some(last),
            choice: choice.checked_sub(1).map(u32::try_from).transpose().ok()?,
        };
        Some((input, ticks.try_into().ok()?))
    };
    rows.iter().map(input).collect()
}

/// As unsigned LEB128.
fn write_number(mut number: u64, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number: u64 = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let &byte = bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
