//! The inputs of a run, with a checksum now and then.

use serde::{Deserialize, Serialize};

use crate::{Input, Session, TICKS_PER_SECOND};

/// Ticks between checksums. Part of the replay format.
pub(crate) const CHECKSUM_TICKS: u32 = TICKS_PER_SECOND;
/// After a longer rest of the mouse, a new input run takes less room than a point for each tick of the rest.
const LONGEST_REST_TICKS: usize = size_of::<InputRun>() / size_of::<Point>();

type Point = (i16, i16);

/// Buttons seldom change from tick to tick, so they are kept once for each run of ticks. The mouse may move in
/// every tick, so its points are kept apart, where each takes four bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recording {
    runs: Vec<InputRun>,
    points: Vec<Point>,
    pub checksums: Vec<u64>,
    /// Whether the player took some of the run back. The inputs are those that were left standing.
    pub is_rewound: bool,
}

/// One tick or more, which differ in the pointer at most. It begins where the input run before it ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct InputRun {
    /// Less its pointer.
    input: Input,
    end: u32,
    /// The mouse goes through the input run's points, one a tick, and then rests. With none, it is not in use.
    points_end: u32,
}

impl Recording {
    pub fn ticks(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.end)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.runs) + size_of_val(&*self.points) + size_of_val(&*self.checksums)
    }

    /// Adds one input for so many ticks.
    pub fn extend(&mut self, input: Input, ticks: u32) {
        let end = self.ticks().saturating_add(ticks);
        if end == self.ticks() {
            return;
        }
        let (pointer, input) = (input.pointer, Input { pointer: None, ..input });
        if self.runs.last().is_some_and(|last| last.input == input) && self.lead_mouse_to(pointer) {
            self.runs.pop();
        } else {
            self.points.extend(pointer);
        }
        self.runs.push(InputRun { input, end, points_end: self.points.len() as u32 });
    }

    pub fn input_at(&self, tick: u32) -> Option<Input> {
        let index = self.runs.partition_point(|run| run.end <= tick);
        let (input, points) = (self.runs.get(index)?.input, self.points_of(index));
        let pointer = points.get((tick - self.before(index).end) as usize).or(points.last()).copied();
        Some(Input { pointer, ..input })
    }

    /// The input for a session's next tick, until the recording or the run ends.
    pub fn next_input(&self, session: &Session) -> Option<Input> {
        self.input_at(session.ticks()).filter(|_| !session.is_over())
    }

    /// Each input with the number of ticks for which it lasted. No two in a row are the same.
    pub fn rows(&self) -> impl Iterator<Item = (Input, u32)> {
        self.runs.iter().enumerate().flat_map(|(index, &InputRun { input, end, .. })| {
            let points = self.points_of(index);
            let last = points.last().copied();
            let moving = points.iter().rposition(|&point| Some(point) != last).map_or(0, |tick| tick + 1);
            let moves = points[..moving].chunk_by(Point::eq).map(|same| (Some(same[0]), same.len() as u32));
            let rest = (last, end - self.before(index).end - moving as u32);
            moves.chain([rest]).map(move |(pointer, ticks)| (Input { pointer, ..input }, ticks))
        })
    }

    /// Keeps the first `ticks` ticks.
    pub fn truncate(&mut self, ticks: u32) {
        let index = self.runs.partition_point(|run| run.end <= ticks);
        if let Some(&cut) = self.runs.get(index) {
            let before = self.before(index);
            let points_end = cut.points_end.min(before.points_end + (ticks - before.end));
            self.points.truncate(points_end as usize);
            self.runs.truncate(index);
            self.runs.extend((ticks > before.end).then_some(InputRun { end: ticks, points_end, ..cut }));
        }
        self.checksums.truncate((ticks / CHECKSUM_TICKS) as usize);
    }

    /// Has the last input run's mouse be at `pointer` in the tick after it, and says whether that could be done.
    fn lead_mouse_to(&mut self, pointer: Option<Point>) -> bool {
        let index = self.runs.len() - 1;
        let points = self.points_of(index);
        let rest_ticks = (self.ticks() - self.before(index).end) as usize - points.len();
        match (points.last().copied(), pointer) {
            (Some(from), Some(to)) if from != to && rest_ticks <= LONGEST_REST_TICKS => {
                self.points.extend(std::iter::repeat_n(from, rest_ticks).chain([to]));
                true
            }
            (from, to) => from == to,
        }
    }

    fn before(&self, index: usize) -> InputRun {
        index.checked_sub(1).map_or_else(InputRun::default, |before| self.runs[before])
    }

    fn points_of(&self, index: usize) -> &[Point] {
        &self.points[self.before(index).points_end as usize..self.runs[index].points_end as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Buttons, rng::Rng};

    #[test]
    fn it_gives_back_what_a_plain_list_would_however_it_is_added_to_and_cut() {
        let (mut recording, mut list, mut rng) = (Recording::default(), Vec::<Input>::new(), Rng::new(1));
        for _ in 0..1_500 {
            if rng.chance(0.1) {
                list.truncate(list.len().saturating_sub(rng.below(40)));
                recording.truncate(list.len() as u32);
            } else {
                let pointer = rng.chance(0.9).then(|| (rng.below(3) as i16, 0));
                let input = Input { pointer, ..Input::hold(Buttons(rng.chance(0.1).into())) };
                let ticks = *rng.pick(&[0, 1, 1, 1, 2, 4, 9]).unwrap();
                list.extend(std::iter::repeat_n(input, ticks));
                recording.extend(input, ticks as u32);
            }
            assert!((0..).map_while(|tick| recording.input_at(tick)).eq(list.iter().copied()));
            assert!(recording.rows().eq(list.chunk_by(Input::eq).map(|same| (same[0], same.len() as u32))));
        }
    }

    #[test]
    fn a_mouse_that_moves_in_every_tick_or_every_third_takes_four_bytes_a_tick() {
        for ticks in [1, 3] {
            let mut recording = Recording::default();
            (0..1_000).for_each(|x| recording.extend(Input { pointer: Some((x, 0)), ..Input::IDLE }, ticks));
            assert!(recording.bytes() <= 4 * recording.ticks() as usize + size_of::<InputRun>());
        }
    }
}
