//! A level's waves, as the rules send them and as the editors show them.

use std::ops::Range;

use glam::Vec2;

use super::{
    Color, DIAMETER, Kind, Marble,
    declaration::{self, COLORS, Placed, SPEED, SPHERES},
};
use crate::{
    Level,
    geometry::{FIELD, curve::Curve},
    level::{Piece, Settings},
    rng::Rng,
};

/// Pixels of track between the markers of one track's waves.
const MARKER_SPACING: f64 = 56.0;
/// Seconds from when one wave has come on until a new wave, or the first one again, sets out.
pub(super) const REST_SECONDS: f32 = 4.0;
/// Ice comes in stretches of this many spheres.
const ICE_STRETCH: usize = 3;

/// One train, and when it sets out.
#[derive(Clone, Debug, PartialEq)]
pub struct Wave {
    /// Its index in the level's pieces.
    pub piece: usize,
    /// The index of its track.
    pub track: usize,
    /// When it sets out, unless the board is thin.
    pub start_seconds: f32,
    /// How many spheres it has.
    pub marbles: u32,
    /// Pixels a second.
    pub speed: f32,
    /// The numbers of its colours.
    pub colors: Range<u8>,
    /// The share of its spheres that are stone.
    pub stone: f32,
    /// The share that are in ice.
    pub ice: f32,
    /// The share that change colour.
    pub chameleon: f32,
}

/// The waves of a level, which may have errors, in the order in which they set out.
pub fn of(level: &Level) -> Vec<Wave> {
    let pieces = Placed::Wave.in_level(level).take(Placed::Wave.limit());
    let mut waves: Vec<Wave> = pieces
        .filter_map(|(index, piece)| {
            Some(Wave::new(level, index, declaration::nearest_track(level, piece.at)?, &piece.settings))
        })
        .collect();
    waves.sort_by(|a, b| a.start_seconds.total_cmp(&b.start_seconds));
    waves
}

/// One wave for each track, for a level that has none and must repeat some.
pub(super) fn one_a_track(level: &Level) -> Vec<Wave> {
    let tracks = level.tracks.len().min(Placed::Wave.limit());
    let marbles = (level.settings.get(&SPHERES) / tracks.max(1) as u32).clamp(1, 30);
    (0..tracks).map(|track| Wave { marbles, ..Wave::new(level, 0, track, &Settings::default()) }).collect()
}

/// A new wave for a track: like its last one, and a little after it.
pub fn next_piece(level: &Level, track: usize) -> Piece {
    let earlier: Vec<Wave> = of(level).into_iter().filter(|wave| wave.track == track).collect();
    let mut settings = Settings::default();
    if let Some(last) = earlier.last() {
        settings = level.pieces[last.piece].settings.clone();
        let start = f64::from((last.start_seconds + last.seconds() + REST_SECONDS).round());
        settings.set(&declaration::WAVE_START, declaration::WAVE_START.nearest_allowed(start));
    }
    let at = marker_place(level, track, earlier.len());
    Piece { kind: declaration::WAVE.name.to_owned(), at, settings, ..Piece::default() }
}

/// Where the marker of a track's wave goes: in sight, after `nth` others, and where no other track is nearer.
pub fn marker_place(level: &Level, track: usize, nth: usize) -> Vec2 {
    let points: &[Vec2] = level.tracks.get(track).map_or(&[], |track| &track.points);
    let first = points.first().copied().unwrap_or(FIELD.center());
    if !points.iter().all(|&point| point == crate::geometry::in_bounds(point)) {
        return first;
    }
    let curve = Curve::through(points);
    let steps = 1..(curve.length() / MARKER_SPACING) as usize;
    let places = steps.map(|step| curve.position(step as f64 * MARKER_SPACING).round());
    let own = places.filter(|&place| {
        FIELD.grown(-20.0).contains(place) && declaration::nearest_track(level, place) == Some(track)
    });
    own.take(nth + 1).last().unwrap_or(first)
}

impl Wave {
    fn new(level: &Level, piece: usize, track: usize, settings: &Settings) -> Self {
        let most = Color::COUNT as u32;
        let own_colors = Some(settings.get(&declaration::WAVE_COLORS)).filter(|&colors| colors > 0);
        let colors = own_colors.unwrap_or(level.settings.get(&COLORS)).clamp(1, most);
        let first = settings.get(&declaration::WAVE_FIRST_COLOR).saturating_sub(1).min(most - colors);
        Self {
            piece,
            track,
            start_seconds: settings.get(&declaration::WAVE_START),
            marbles: settings.get(&declaration::WAVE_MARBLES),
            speed: (level.settings.get(&SPEED) * settings.get(&declaration::WAVE_SPEED) / 100.0).max(0.1),
            colors: first as u8..(first + colors) as u8,
            stone: settings.get(&declaration::WAVE_STONE) / 100.0,
            ice: settings.get(&declaration::WAVE_ICE) / 100.0,
            chameleon: settings.get(&declaration::WAVE_CHAMELEON) / 100.0,
        }
    }

    /// How long it takes to pass a place, at its own speed.
    pub fn seconds(&self) -> f32 {
        self.marbles as f32 * DIAMETER as f32 / self.speed
    }

    /// The allowed number of spheres that comes nearest to taking so long.
    pub fn marbles_in(&self, seconds: f32) -> u32 {
        declaration::WAVE_MARBLES.nearest_allowed(f64::from(seconds * self.speed) / DIAMETER) as u32
    }

    /// Its spheres, from rear to front. The special ones are as many on every seed.
    pub(super) fn deal(&self, clumping: f32, rng: &mut Rng) -> Vec<Marble> {
        let count = self.marbles as usize;
        let mut marbles: Vec<Marble> =
            random_colors(self.colors.clone(), clumping, rng).take(count).collect();
        let kinds = [
            (Kind::Ice, self.ice, ICE_STRETCH),
            (Kind::Stone, self.stone, 1),
            (Kind::Chameleon, self.chameleon, 1),
        ];
        for (kind, share, stretch) in kinds {
            let mut plain: Vec<&mut Marble> =
                marbles.iter_mut().filter(|it| it.kind == Kind::Plain).collect();
            let mut wanted = ((share * count as f32).round() as usize).min(plain.len());
            while wanted > 0 {
                let length = stretch.min(wanted);
                let first = rng.below(plain.len() + 1 - length);
                for marble in plain.drain(first..first + length) {
                    *marble = if kind == Kind::Stone { Marble::STONE } else { Marble { kind, ..*marble } };
                }
                wanted -= length;
            }
        }
        marbles
    }
}

/// Plain spheres with no end, each like the one before it with the chance `clumping`.
pub(super) fn random_colors(colors: Range<u8>, clumping: f32, rng: &mut Rng) -> impl Iterator<Item = Marble> {
    let count = colors.len();
    let mut color = rng.below(count);
    std::iter::repeat_with(move || {
        if !rng.chance(clumping) {
            color = (color + 1 + rng.below(count - 1)) % count;
        }
        Marble::plain(Color(colors.start + color as u8))
    })
}
