//! A level with a spatial index of its tracks and pieces, which lasts as the level is edited.
//!
//! A [`spatial::Index`](Index) is built once, so a list is indexed in chunks, and an edit costs only its own chunk.

use std::{borrow::Cow, cell::OnceCell, ops::Range};

use glam::Vec2;

use super::{Edit, Owner, Picker, Section};
use crate::{
    geometry::{
        Rect, in_bounds,
        spatial::{Capsule, Index},
    },
    level::{Declaration, Level, Outline, Span},
};

const ITEMS_PER_CHUNK: usize = 64;
/// Segments of a path that are indexed, and smoothed, together.
const SEGMENTS_PER_SECTION: usize = 32;
/// A smooth segment deviates from its chord by less than this share of its length.
const BULGE: f32 = 0.5;

/// A level that can be asked what is near a place. Both editors draw and pick through it.
pub struct IndexedLevel {
    level: Level,
    game: &'static Declaration,
    columns: usize,
    track_index: Chunks,
    piece_index: Chunks,
}

impl IndexedLevel {
    /// Nothing is indexed until it is asked for.
    pub fn new(level: Level, game: &'static Declaration) -> Self {
        let (track_index, piece_index) = (Chunks::of(level.tracks.len()), Chunks::of(level.pieces.len()));
        Self { columns: level.columns(), level, game, track_index, piece_index }
    }

    /// The level as it stands.
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub(super) fn into_level(self) -> Level {
        self.level
    }

    /// Its game.
    pub fn game(&self) -> &'static Declaration {
        self.game
    }

    /// The length of the grid's longest row.
    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    /// Changes the level, and gives the edit that changes it back.
    pub fn apply(&mut self, edit: Edit) -> Edit {
        let reverse = edit.apply(&mut self.level);
        // What the reverse adds is what has been removed.
        match &reverse {
            Edit::Rows(_) => self.columns = self.level.columns(),
            Edit::Tracks(back) => self.track_index.splice(back.at, back.added.len(), back.removed),
            Edit::Points(track, _) => self.track_index.splice(*track, 1, 1),
            Edit::Pieces(back) => self.piece_index.splice(back.at, back.added.len(), back.removed),
            _ => {}
        }
        reverse
    }

    /// Whether something is its path, as a track or a wall is, and does not merely travel along it.
    pub fn is_only_a_path(&self, owner: Owner) -> bool {
        let Owner::Piece(piece) = owner else { return true };
        self.game()
            .piece(&self.level().pieces[piece].kind)
            .is_some_and(|kind| kind.outline == Outline::Required)
    }

    /// The points of a path.
    pub fn points(&self, owner: Owner) -> Cow<'_, [Vec2]> {
        match owner {
            Owner::Track(track) => Cow::Borrowed(&self.level().tracks[track].points),
            Owner::Piece(piece) => Cow::Owned(self.level().pieces[piece].outline()),
        }
    }

    /// The spans of a path. Only a track has any.
    pub fn spans(&self, owner: Owner) -> &[Span] {
        if let Owner::Track(track) = owner { &self.level().tracks[track].spans } else { &[] }
    }

    /// The index of each piece that stands in `area`, or whose path may come into it.
    pub fn pieces_near(&self, area: Rect) -> Vec<usize> {
        let piece = |owner: Owner| if let Owner::Piece(piece) = owner { Some(piece) } else { None };
        self.owners_near(area).into_iter().filter_map(piece).collect()
    }

    /// The sections that may come into `area`, of every track and of every piece that has points.
    pub fn sections_near(&self, area: Rect) -> Vec<Section> {
        let mut sections: Vec<Section> = Vec::new();
        for (owner, start) in self.near(area) {
            if matches!(owner, Owner::Piece(piece) if self.level().pieces[piece].points.is_empty()) {
                continue;
            }
            let points = self.points(owner);
            let segments = start..points.len().saturating_sub(1).min(start + SEGMENTS_PER_SECTION);
            if self.is_smooth(owner) {
                sections.push(Section::new(owner, &points, segments, true));
            } else {
                sections.extend(
                    segments.map(|segment| Section::new(owner, &points, segment..segment + 1, false)),
                );
            }
        }
        sections
    }

    /// Where a place on a path is. The path must have a point.
    pub fn position(&self, owner: Owner, place: f32) -> Vec2 {
        let points = self.points(owner);
        let end = (place as usize).saturating_add(1).min(points.len() - 1);
        Section::new(owner, &points, end.saturating_sub(1)..end, self.is_smooth(owner)).position(place)
    }

    /// For finding what is within `reach` of a point.
    pub fn picker(&self, point: Vec2, reach: f32) -> Picker<'_> {
        Picker { level: self, point, reach }
    }

    /// Each track and piece that may come into `area`, in order.
    pub(super) fn owners_near(&self, area: Rect) -> Vec<Owner> {
        let mut owners: Vec<Owner> = self.near(area).into_iter().map(|(owner, _)| owner).collect();
        owners.dedup();
        owners
    }

    fn is_smooth(&self, owner: Owner) -> bool {
        let Owner::Piece(index) = owner else { return true };
        self.game().is_smooth(&self.level().pieces[index])
    }

    /// Each track and piece that may come into `area`, with the first point of each such section, in order.
    fn near(&self, area: Rect) -> Vec<(Owner, usize)> {
        let mut found: Vec<(Owner, usize)> = Vec::new();
        for (chunks, owner) in
            [(&self.track_index, Owner::Track as fn(usize) -> Owner), (&self.piece_index, Owner::Piece)]
        {
            for (chunk, items) in chunks.0.iter().zip(chunks.ranges()) {
                let index = chunk.index.get_or_init(|| self.index_of(items.clone().map(owner)));
                index.visit_near(area, |_, &(item, first)| found.push((owner(items.start + item), first)));
            }
        }
        found.sort_unstable();
        found
    }

    fn index_of(&self, owners: impl Iterator<Item = Owner>) -> Index<(usize, usize)> {
        let mut entries: Vec<(Capsule, (usize, usize))> = Vec::new();
        for (item, owner) in owners.enumerate() {
            let points = self.points(owner);
            for first in (0..points.len().saturating_sub(1).max(1)).step_by(SEGMENTS_PER_SECTION) {
                entries.push((
                    hull(&points[first..points.len().min(first + SEGMENTS_PER_SECTION + 1)]),
                    (item, first),
                ));
            }
        }
        entries.into_iter().collect()
    }
}

struct Chunks(Vec<Chunk>);

struct Chunk {
    items: usize,
    /// Built when first asked. Each entry is an item of the chunk, and the first point of one of its sections.
    index: OnceCell<Index<(usize, usize)>>,
}

impl Chunks {
    fn of(items: usize) -> Self {
        let count = items.div_ceil(ITEMS_PER_CHUNK).max(1);
        let share = |chunk: usize| items * (chunk + 1) / count - items * chunk / count;
        Self((0..count).map(|chunk| Chunk { items: share(chunk), index: OnceCell::new() }).collect())
    }

    /// Forgets what it knew of the chunks in which items have been replaced.
    fn splice(&mut self, at: usize, removed: usize, added: usize) {
        let reaching =
            |item: usize| self.ranges().position(|range| range.end > item).unwrap_or(self.0.len() - 1);
        let touched = reaching(at)..=reaching(at + removed.saturating_sub(1));
        let items: usize = self.0[touched.clone()].iter().map(|chunk| chunk.items).sum();
        self.0.splice(touched, Self::of(items - removed + added).0);
        if self.0.iter().any(|chunk| chunk.items > 0) {
            self.0.retain(|chunk| chunk.items > 0);
        }
    }

    fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().scan(0, |end: &mut usize, chunk| {
            *end += chunk.items;
            Some(*end - chunk.items..*end)
        })
    }
}

/// A capsule whose bounds hold the smooth curve through some points.
fn hull(points: &[Vec2]) -> Capsule {
    let mut previous = in_bounds(points.first().copied().unwrap_or_default());
    let mut hull = Capsule::circle(previous, 0.0);
    for point in points.iter().copied().map(in_bounds) {
        let radius = hull.radius.max(BULGE * point.distance(previous));
        (hull, previous) = (Capsule { from: hull.from.min(point), to: hull.to.max(point), radius }, point);
    }
    hull
}
