//! Finds the tracks and pieces near a place, in a level that keeps changing.
//!
//! A [`spatial::Index`](Index) is built once, so a list is indexed in chunks, and an edit costs only its own chunk.

use std::{cell::OnceCell, ops::Range};

use glam::Vec2;

use super::{Draft, Owner};
use crate::geometry::{
    Rect, in_bounds,
    spatial::{Capsule, Index},
};

const ITEMS_A_CHUNK: usize = 64;
/// Legs of a path that are indexed, and smoothed, together.
pub(super) const LEGS_A_SECTION: usize = 32;
/// A smooth leg strays from its chord by less than this share of its length.
const BULGE: f32 = 0.5;

pub(super) struct Chunks(Vec<Chunk>);

struct Chunk {
    items: usize,
    /// Built when first asked. Each entry is an item of the chunk, and the first point of one of its sections.
    index: OnceCell<Index<(usize, usize)>>,
}

impl Chunks {
    pub fn of(items: usize) -> Self {
        let count = items.div_ceil(ITEMS_A_CHUNK).max(1);
        let share = |chunk: usize| items * (chunk + 1) / count - items * chunk / count;
        Self((0..count).map(|chunk| Chunk { items: share(chunk), index: OnceCell::new() }).collect())
    }

    /// Forgets what it knew of the chunks in which items have been replaced.
    pub fn splice(&mut self, at: usize, removed: usize, added: usize) {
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

impl Draft {
    /// Each track and piece that may come into `area`, with the first point of each such section, in order.
    pub(super) fn near(&self, area: Rect) -> Vec<(Owner, usize)> {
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
            for first in (0..points.len().saturating_sub(1).max(1)).step_by(LEGS_A_SECTION) {
                entries.push((
                    hull(&points[first..points.len().min(first + LEGS_A_SECTION + 1)]),
                    (item, first),
                ));
            }
        }
        entries.into_iter().collect()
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
