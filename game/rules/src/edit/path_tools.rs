//! The tools that work on a path, which is a track or a piece's outline.

use glam::Vec2;

use super::{
    Draft, Edit, Owner, Splice, remap_spans, snap::snap_to_pixel, snap_place, span_between, uncovered_parts,
};
use crate::level::{Piece, Span, Track, decorations};

impl Draft {
    /// Changes one piece.
    pub fn change_piece(&mut self, index: usize, change: impl FnOnce(&mut Piece)) {
        let mut piece = self.level().pieces[index].clone();
        change(&mut piece);
        self.apply(Edit::Pieces(Splice::replace(index, piece)));
    }

    /// Puts a new piece above the others.
    pub fn add_piece(&mut self, kind: &str, at: Vec2) -> Owner {
        let index = self.level().pieces.len();
        let piece = Piece {
            kind: kind.to_owned(),
            at: snap_to_pixel(at),
            text: decorations::first_text(kind),
            ..Piece::default()
        };
        self.apply(Edit::Pieces(Splice::insert(index, [piece])));
        Owner::Piece(index)
    }

    /// Begins a new track.
    pub fn add_track(&mut self, at: Vec2) -> Owner {
        let index = self.level().tracks.len();
        self.apply(Edit::Tracks(Splice::insert(
            index,
            [Track { points: vec![snap_to_pixel(at)], spans: Vec::new() }],
        )));
        Owner::Track(index)
    }

    /// Adds points to the end of a path.
    pub fn extend(&mut self, owner: Owner, points: &[Vec2]) {
        self.change_path(owner, |path, _| path.extend(points.iter().copied().map(snap_to_pixel)));
    }

    /// Adds a point within a segment. Spans stay where they are.
    pub fn insert_point(&mut self, owner: Owner, segment: usize, point: Vec2) {
        self.change_path(owner, |path, spans| {
            let kept: Vec<(usize, usize)> =
                (0..path.len()).map(|old| (old, old + usize::from(old > segment))).collect();
            let mut after = path.clone();
            after.insert(segment + 1, snap_to_pixel(point));
            replace_points(path, spans, after, &kept);
        });
    }

    /// Makes a path run the other way.
    pub fn reverse(&mut self, owner: Owner) {
        self.change_path(owner, |path, spans| {
            path.reverse();
            let last = path.len().saturating_sub(1) as f32;
            spans.iter_mut().for_each(|span| (span.from, span.to) = (last - span.to, last - span.from));
        });
    }

    /// Adds a span to a track, between two places in either order. It takes over from any span that was there.
    pub fn add_span(&mut self, track: usize, kind: &str, ends: [f32; 2]) {
        let Some(new) = span_between(kind, ends.map(snap_place)) else { return };
        self.change_path(Owner::Track(track), |_, spans| {
            *spans = spans.iter().flat_map(|span| uncovered_parts(span, &new)).collect();
            spans.push(new);
        });
    }

    /// Gives a span other ends, unless they are the same, and gives its index. It takes over from any span that it reaches.
    pub fn move_span(&mut self, track: usize, span: usize, ends: [f32; 2]) -> usize {
        let (owner, mut index) = (Owner::Track(track), span);
        let Some(Span { from, to, .. }) = span_between("", ends) else { return span };
        self.change_path(owner, |_, spans| {
            let moved = Span { from, to, ..spans[span].clone() };
            let uncovered =
                |others: &[Span]| Vec::from_iter(others.iter().flat_map(|it| uncovered_parts(it, &moved)));
            let (before, after) = (uncovered(&spans[..span]), uncovered(&spans[span + 1..]));
            index = before.len();
            *spans = [before, vec![moved], after].concat();
        });
        index
    }

    /// Changes a path's points and spans. A piece must be left with a point.
    pub(super) fn change_path(&mut self, owner: Owner, change: impl FnOnce(&mut Vec<Vec2>, &mut Vec<Span>)) {
        let (mut points, mut spans) = (self.points(owner).into_owned(), self.spans(owner).to_vec());
        change(&mut points, &mut spans);
        match owner {
            Owner::Track(track) => {
                self.apply(Edit::Points(track, Splice::between(&self.points(owner), &points)));
                self.apply(Edit::Spans(track, Splice::between(self.spans(owner), &spans)));
            }
            Owner::Piece(index) => self.change_piece(index, |piece| {
                (piece.at, piece.points) =
                    (points[0], points[1..].iter().map(|&point| point - points[0]).collect());
            }),
        }
    }
}

/// Gives a path other points, as [`remap_spans`] describes them.
pub(super) fn replace_points(
    path: &mut Vec<Vec2>,
    spans: &mut Vec<Span>,
    after: Vec<Vec2>,
    kept: &[(usize, usize)],
) {
    *spans = remap_spans(spans, path, &after, kept).into_iter().flatten().collect();
    *path = after;
}
