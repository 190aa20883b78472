//! Finds what lies under the pointer.

use fairground_rules::{
    geometry::spatial::{Capsule, Index},
    level::Declaration,
};
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::Vec2;

use crate::scene::{Art, Line, Reading};

/// Something that can be taken hold of.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    /// A point or a piece, and where it stands.
    Node(Handle<Node>, Vec2),
    /// One end of a span, and the place of its other end.
    SpanEnd { track: usize, node: Handle<Node>, other_end: f32 },
}

impl Grip {
    pub fn node(self) -> Handle<Node> {
        let (Self::Node(node, _) | Self::SpanEnd { node, .. }) = self;
        node
    }
}

/// The pointer's surroundings, in the level's pixels.
pub struct Picker<'a> {
    pub reading: &'a Reading,
    pub spot: Capsule,
}

impl<'a> Picker<'a> {
    /// The nearest point, piece's pin or span's end. Of several in one place, a selected one wins, so that
    /// what has just been pasted can be dragged off its original.
    pub fn grip(&self, selected: &[Handle<Node>]) -> Option<Grip> {
        let mut corners: Vec<_> = self.reading.lines().flat_map(|line| &line.corners).collect();
        corners.sort_by_key(|corner| !selected.contains(&corner.node));
        let mut grips: Vec<(Vec2, Grip)> =
            corners.iter().map(|corner| (corner.at, Grip::Node(corner.node, corner.at))).collect();
        for (track, (line, written)) in self.reading.tracks.iter().zip(&self.reading.level.tracks).enumerate()
        {
            for (span, &(node, _)) in written.spans.iter().zip(&line.spans) {
                let ends = [(span.from, span.to), (span.to, span.from)];
                grips.extend(
                    ends.map(|(end, other_end)| {
                        (line.position(end), Grip::SpanEnd { track, node, other_end })
                    }),
                );
            }
        }
        self.nearest(grips.into_iter().map(|(at, grip)| (Capsule::circle(at, 0.0), grip))).map(|hit| hit.1)
    }

    /// The piece whose icon is there.
    pub fn body(&self, game: &'static Declaration, art: &mut Art, selected: &[Handle<Node>]) -> Option<Grip> {
        let mut pieces: Vec<_> = self.reading.pieces.iter().zip(&self.reading.level.pieces).collect();
        pieces.sort_by_key(|(line, _)| !selected.contains(&line.node));
        let bodies = pieces.into_iter().filter_map(|(line, piece)| {
            let (bounds, at) = (art.piece(game, &piece.kind).0?.bounds, line.corners[0].at);
            let heading = Vec2::from_angle(piece.angle.to_radians()).normalize_or(Vec2::X);
            let radius = bounds.size().min_element() / 2.0;
            let [from, to] = [bounds.min + radius, bounds.max - radius].map(|end| at + heading.rotate(end));
            Some((Capsule { from, to, radius }, Grip::Node(line.node, at)))
        });
        self.nearest(bodies).map(|hit| hit.1)
    }

    /// The nearest of some lines, by its number among them, and the place on it.
    pub fn line(&self, lines: impl Iterator<Item = &'a Line>) -> Option<(usize, f32)> {
        let steps = lines.enumerate().flat_map(|(index, line)| {
            let step = move |pair: &[(f32, Vec2)]| {
                (Capsule { from: pair[0].1, to: pair[1].1, radius: 0.0 }, (index, pair[0].0, pair[1].0))
            };
            line.path.windows(2).map(step)
        });
        let (step, (index, start, end)) = self.nearest(steps)?;
        let share = step.nearest_to(self.spot.from).distance(step.from)
            / step.to.distance(step.from).max(f32::EPSILON);
        Some((index, start + (end - start) * share))
    }

    /// Of those that are equally near, the first.
    fn nearest<T: Copy>(&self, things: impl Iterator<Item = (Capsule, T)>) -> Option<(Capsule, T)> {
        let things: Vec<(Capsule, T)> = things.collect();
        let index: Index<usize> =
            things.iter().enumerate().map(|(number, thing)| (thing.0, number)).collect();
        let distance = |number: usize| things[number].0.nearest_to(self.spot.from).distance(self.spot.from);
        let hits = index.sweep(self.spot).into_iter().map(|(_, &number)| number);
        hits.min_by(|&a, &b| distance(a).total_cmp(&distance(b)).then(a.cmp(&b))).map(|number| things[number])
    }
}
