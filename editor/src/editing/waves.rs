//! Luxor's waves on the timeline: adding one, and dragging it in time, in length and to another track.

use fairground_rules::{
    edit::{Draft, Edit, Owner, Part, Savepoint, Selection, Splice},
    games::luxor::{
        declaration::{WAVE_MARBLES, WAVE_START},
        waves::{self, Wave},
    },
    level::{Setting, Value},
};

use super::{Layer, LevelEditor, Pointer, gesture::Gesture};

/// The timeline's pixels that the pointer must travel before a click becomes a drag.
const DRAG_THRESHOLD: f32 = 3.0;
/// A wave starts on a multiple of this many seconds, or with Shift of the finer.
const TIME_STEPS: (f64, f64) = (0.5, 0.1);

/// The one conversion between the timeline's pixels and seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeAxis {
    /// Where the run begins.
    pub left: f32,
    /// Its scale.
    pub pixels_a_second: f32,
}

impl TimeAxis {
    /// Where a moment is.
    pub fn x_at(self, seconds: f32) -> f32 {
        self.left + seconds * self.pixels_a_second
    }

    /// The moment at a place.
    pub fn seconds_at(self, x: f32) -> f32 {
        ((x - self.left) / self.pixels_a_second).max(0.0)
    }
}

/// Where the tracks' lanes lie on the timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LaneLayout {
    /// Along them.
    pub axis: TimeAxis,
    /// Of the first.
    pub top: f32,
    /// Of each.
    pub height: f32,
}

/// The part of a wave's bar that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaveGrip {
    /// Moves it.
    Body,
    /// Gives it more marbles or fewer.
    End,
}

pub(super) struct WaveDrag {
    /// As it was at the press.
    wave: Wave,
    grip: WaveGrip,
    lanes: LaneLayout,
    from: Pointer,
}

impl WaveDrag {
    pub fn update(&self, draft: &mut Draft, pointer: Pointer) {
        draft.revert(Savepoint::default());
        if pointer.at.distance(self.from.at) <= DRAG_THRESHOLD {
            return;
        }
        let (wave, lanes) = (&self.wave, self.lanes);
        let seconds = (pointer.at.x - self.from.at.x) / lanes.axis.pixels_a_second;
        let (setting, number): (Setting, f64) = match self.grip {
            WaveGrip::Body => {
                let steps = (if pointer.has_shift { TIME_STEPS.1 } else { TIME_STEPS.0 }).recip();
                (WAVE_START.untyped(), (f64::from(wave.start_seconds + seconds) * steps).round() / steps)
            }
            WaveGrip::End => {
                (WAVE_MARBLES.untyped(), wave.marbles_in((wave.seconds() + seconds).max(0.0)).into())
            }
        };
        let level = draft.level();
        let track = (((pointer.at.y - lanes.top) / lanes.height) as usize).min(level.tracks.len() - 1);
        let place = (self.grip == WaveGrip::Body && track != wave.track).then(|| {
            waves::marker_place(
                level,
                track,
                waves::of(level).iter().filter(|other| other.track == track).count(),
            )
        });
        draft.change_piece(wave.piece, |piece| {
            piece.settings.replace(setting.name, Some(Value::Number(setting.nearest_allowed(number))));
            piece.at = place.unwrap_or(piece.at);
        });
    }
}

impl LevelEditor {
    /// Selects the wave that is this piece, and begins to drag it.
    pub fn grab_wave(&mut self, piece: usize, grip: WaveGrip, lanes: LaneLayout, from: Pointer) {
        self.finish();
        let wave = waves::of(self.draft.level()).into_iter().find(|wave| wave.piece == piece);
        if let Some(wave) = wave.filter(|_| self.check_editable(Layer::Pieces)) {
            self.select(Selection::of(Owner::Piece(piece), Part::Whole));
            self.gesture = Some(Gesture::Wave(WaveDrag { wave, grip, lanes, from }));
        }
    }

    /// The timeline's axis as it was when the wave that is being dragged was taken.
    pub fn dragged_axis(&self) -> Option<TimeAxis> {
        if let Some(Gesture::Wave(drag)) = &self.gesture { Some(drag.lanes.axis) } else { None }
    }

    pub(super) fn add_wave(&mut self, track: usize) {
        if track < self.draft.level().tracks.len() && self.check_editable(Layer::Pieces) {
            let (index, piece) =
                (self.draft.level().pieces.len(), waves::next_piece(self.draft.level(), track));
            self.draft.apply(Edit::Pieces(Splice::insert(index, [piece])));
            self.select(Selection::of(Owner::Piece(index), Part::Whole));
        }
    }
}
