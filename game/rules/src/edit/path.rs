//! The tools that work on a path, which is a track or a piece's outline.

use std::{borrow::Cow, ops::Range};

use glam::Vec2;

use super::{Draft, Edit, Splice, index::LEGS_A_SECTION, remap_spans};
use crate::{
    geometry::{Rect, curve::Curve, in_bounds, spatial::Capsule},
    level::{Piece, Span, Track},
};

/// Pixels between the points by which a section is traced.
const TRACE_STEP: f64 = 12.0;
/// The ends of a span are kept to this share of a leg, which a file shows in few digits.
const SPAN_GRAIN: f32 = 1.0 / 64.0;

/// What has a path, by its index in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// A track.
    Track(usize),
    /// A piece. Its path begins where it stands, and may be that one point.
    Piece(usize),
}

/// Some legs of a path, so that a long one costs only what is seen of it. Places are counted in points, as in a [`Span`].
pub struct Section {
    /// Whose path it is.
    pub owner: Owner,
    /// The points that its legs begin at.
    pub legs: Range<usize>,
    /// Runs along the legs, and may go on for one more at either end.
    pub curve: Curve,
    /// The point that the curve begins at.
    first: usize,
}

impl Section {
    /// The places at its two ends.
    pub fn places(&self) -> Range<f32> {
        self.legs.start as f32..self.legs.end as f32
    }

    /// The distance along [`Self::curve`] of a place, or of the end that is nearest to it.
    pub fn distance_at(&self, place: f32) -> f64 {
        self.curve.distance_at(place.max(self.places().start).min(self.places().end) - self.first as f32)
    }

    /// The part of [`Self::curve`] that is this section's own, between two places.
    pub fn distances(&self, places: Range<f32>) -> Range<f64> {
        self.distance_at(places.start)..self.distance_at(places.end)
    }

    /// Where a place is.
    pub fn position(&self, place: f32) -> Vec2 {
        self.curve.position(self.distance_at(place))
    }

    /// Short straight steps along it, each with the place at its middle.
    pub fn steps(&self) -> impl Iterator<Item = (f32, Capsule)> {
        self.legs.clone().flat_map(move |leg| {
            let Range { start, end } = self.distances(leg as f32..leg as f32 + 1.0);
            let count = ((end - start) / TRACE_STEP).ceil().max(1.0);
            let at = move |step: u32| self.curve.position(start + (end - start) * f64::from(step) / count);
            (0..count as u32).map(move |step| {
                let place = leg as f32 + (step as f32 + 0.5) / count as f32;
                (place, Capsule { from: at(step), to: at(step + 1), radius: 0.0 })
            })
        })
    }
}

/// The nearest whole pixel that a level may hold. Adding 0 turns -0 into 0.
pub(super) fn tidy(point: Vec2) -> Vec2 {
    in_bounds(point).round() + 0.0
}

impl Draft {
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
        let piece =
            |(owner, _): (Owner, usize)| if let Owner::Piece(piece) = owner { Some(piece) } else { None };
        let mut pieces: Vec<usize> = self.near(area).into_iter().filter_map(piece).collect();
        pieces.dedup();
        pieces
    }

    /// The sections that may come into `area`, of every track and of every piece that has points.
    pub fn sections_near(&self, area: Rect) -> Vec<Section> {
        let mut sections: Vec<Section> = Vec::new();
        for (owner, start) in self.near(area) {
            if matches!(owner, Owner::Piece(piece) if self.level().pieces[piece].points.is_empty()) {
                continue;
            }
            let points = self.points(owner);
            let section = |legs: Range<usize>, margin: usize| {
                let first = legs.start.saturating_sub(margin);
                let through = points[first..points.len().min(legs.end + 1 + margin)].iter();
                let through: Vec<Vec2> = through.copied().map(in_bounds).collect();
                Section { owner, legs, curve: Curve::through(&through), first }
            };
            let legs = start..points.len().saturating_sub(1).min(start + LEGS_A_SECTION);
            if self.is_smooth(owner) {
                sections.push(section(legs, 1));
            } else {
                sections.extend(legs.map(|leg| section(leg..leg + 1, 0)));
            }
        }
        sections
    }

    /// The nearest place within `reach` of a point, among those for which `counts` holds.
    pub fn place_near(
        &self,
        point: Vec2,
        reach: f32,
        counts: impl Fn(Owner, f32) -> bool,
    ) -> Option<(Owner, f32)> {
        let sections = self.sections_near(Capsule::circle(point, reach).bounds());
        let steps = sections.iter().flat_map(|section| {
            section
                .steps()
                .map(|(place, step)| (step.nearest_to(point).distance(point), section.owner, place))
        });
        let nearest =
            steps.filter(|step| step.0 <= reach && counts(step.1, step.2)).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, owner, place)| (owner, place))
    }

    /// Changes one piece.
    pub fn change_piece(&mut self, index: usize, change: impl FnOnce(&mut Piece)) {
        let mut piece = self.level().pieces[index].clone();
        change(&mut piece);
        self.apply(Edit::Pieces(Splice::replace(index, piece)));
    }

    /// Puts a new piece above the others.
    pub fn add_piece(&mut self, kind: &str, at: Vec2) -> Owner {
        let index = self.level().pieces.len();
        let piece = Piece { kind: kind.to_owned(), at: tidy(at), ..Piece::default() };
        self.apply(Edit::Pieces(Splice::insert(index, [piece])));
        Owner::Piece(index)
    }

    /// Begins a new track.
    pub fn add_track(&mut self, at: Vec2) -> Owner {
        let index = self.level().tracks.len();
        self.apply(Edit::Tracks(Splice::insert(
            index,
            [Track { points: vec![tidy(at)], spans: Vec::new() }],
        )));
        Owner::Track(index)
    }

    /// Adds points to the end of a path.
    pub fn extend(&mut self, owner: Owner, points: &[Vec2]) {
        self.change_path(owner, |path, _| path.extend(points.iter().copied().map(tidy)));
    }

    /// Adds a point within a leg. Spans stay where they are.
    pub fn insert_point(&mut self, owner: Owner, leg: usize, point: Vec2) {
        self.change_path(owner, |path, spans| {
            let kept: Vec<(usize, usize)> =
                (0..path.len()).map(|old| (old, old + usize::from(old > leg))).collect();
            let mut after = path.clone();
            after.insert(leg + 1, tidy(point));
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

    /// Marks a stretch of a track, between two places in either order. It takes over from any span that was there.
    pub fn mark_span(&mut self, track: usize, kind: &str, ends: [f32; 2]) {
        let [one, other] = ends.map(|place| (place / SPAN_GRAIN).round() * SPAN_GRAIN);
        let (from, to) = (one.min(other), one.max(other));
        if from >= to {
            return;
        }
        self.change_path(Owner::Track(track), |_, spans| {
            let outside = |span: Span| {
                [Span { to: span.to.min(from), ..span.clone() }, Span { from: span.from.max(to), ..span }]
            };
            *spans = spans.drain(..).flat_map(outside).filter(|span| span.from < span.to).collect();
            spans.push(Span { kind: kind.to_owned(), from, to });
        });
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

    fn is_smooth(&self, owner: Owner) -> bool {
        let Owner::Piece(index) = owner else { return true };
        self.game().is_smooth(&self.level().pieces[index])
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
