//! Collision queries: an R-tree of capsules, asked with swept circles so that nothing tunnels.

use std::ops::ControlFlow;

use glam::Vec2;
use rstar::{AABB, RStarInsertionStrategy, RTree, RTreeObject, RTreeParams};

use crate::geometry::Rect;

/// All points within `radius` of a line segment. It is a wall, a stretch of track, a circle where both
/// ends are the same, or the path of a circle that moves from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    /// One end of the segment, or where the motion starts.
    pub from: Vec2,
    /// The other end, or where the motion stops.
    pub to: Vec2,
    /// Half its thickness.
    pub radius: f32,
}

/// Where a moving circle first touches something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The share of the motion done by then, from 0 to 1. It is 0 if they touch from the start.
    pub time: f32,
    /// The unit vector from the thing touched toward the circle.
    pub normal: Vec2,
}

impl Capsule {
    /// A circle at rest.
    pub const fn circle(center: Vec2, radius: f32) -> Self {
        Self { from: center, to: center, radius }
    }

    /// One whose bounds are `area` and a margin around it, for an index that is asked only what is near.
    pub(crate) const fn spanning(area: Rect, margin: f32) -> Self {
        Self { from: area.min, to: area.max, radius: margin }
    }

    /// The point of the segment at `time`, from 0 to 1.
    pub fn at(self, time: f32) -> Vec2 {
        self.from + (self.to - self.from) * time
    }

    /// The point of the segment that is nearest to `point`.
    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        let along = self.to - self.from;
        let length_squared = along.length_squared().max(f32::MIN_POSITIVE);
        self.at(((point - self.from).dot(along) / length_squared).clamp(0.0, 1.0))
    }

    /// The smallest rectangle around it.
    pub fn bounds(self) -> Rect {
        Rect { min: self.from.min(self.to), max: self.from.max(self.to) }.grown(self.radius)
    }

    /// Takes `self` as a moving circle, and finds where it first touches `target`.
    pub fn sweep(self, target: Self) -> Option<Contact> {
        let reach = self.radius + target.radius;
        let time = if self.from.distance_squared(target.nearest_to(self.from)) <= reach * reach {
            0.0
        } else {
            let times = [
                self.time_to_point(target.from, reach),
                self.time_to_point(target.to, reach),
                self.time_to_side(target, reach),
            ];
            times.into_iter().flatten().reduce(f32::min)?
        };
        let center = self.at(time);
        Some(Contact { time, normal: (center - target.nearest_to(center)).normalize_or(Vec2::NEG_Y) })
    }

    /// When the moving centre first comes within `reach` of `point`.
    pub(crate) fn time_to_point(self, point: Vec2, reach: f32) -> Option<f32> {
        let (offset, motion) = (self.from - point, self.to - self.from);
        let excess = offset.length_squared() - reach * reach;
        if excess <= 0.0 {
            return Some(0.0);
        }
        let closing = -offset.dot(motion);
        let discriminant = closing * closing - motion.length_squared() * excess;
        if closing <= 0.0 || discriminant < 0.0 {
            return None;
        }
        // This form of the quadratic's smaller root does not cancel when the motion is short.
        Some(excess / (closing + discriminant.sqrt())).filter(|&time| time <= 1.0)
    }

    fn time_to_side(self, target: Self, reach: f32) -> Option<f32> {
        let along = target.to - target.from;
        let normal = along.perp().try_normalize()?;
        let height = (self.from - target.from).dot(normal);
        let closing = -(self.to - self.from).dot(normal) * height.signum();
        let time = ((height.abs() - reach) / closing).max(0.0);
        let is_beside = (0.0..=along.length_squared()).contains(&(self.at(time) - target.from).dot(along));
        (closing > 0.0 && time <= 1.0 && is_beside).then_some(time)
    }
}

/// Capsules that stay where they are, each standing for a `T`. What comes and goes belongs in a `DynamicIndex`.
#[derive(Debug)]
pub struct Index<T> {
    tree: RTree<Leaf<usize>>,
    items: Vec<(Capsule, T)>,
}

#[derive(Debug, PartialEq)]
struct Leaf<T> {
    bounds: AABB<[f32; 2]>,
    item: T,
}

impl<T> RTreeObject for Leaf<T> {
    type Envelope = AABB<[f32; 2]>;

    fn envelope(&self) -> Self::Envelope {
        self.bounds
    }
}

fn envelope(bounds: Rect) -> AABB<[f32; 2]> {
    AABB::from_corners(bounds.min.into(), bounds.max.into())
}

impl<T> FromIterator<(Capsule, T)> for Index<T> {
    fn from_iter<Items: IntoIterator<Item = (Capsule, T)>>(items: Items) -> Self {
        let items: Vec<(Capsule, T)> = items.into_iter().collect();
        let leaves = items
            .iter()
            .enumerate()
            .map(|(item, (shape, _))| Leaf { bounds: envelope(shape.bounds()), item });
        Self { tree: RTree::bulk_load(leaves.collect()), items }
    }
}

impl<T> Index<T> {
    /// Calls `visit` with everything whose bounding box meets `area`, in no promised order. It
    /// allocates nothing, and suits a caller whose answer does not depend on the order.
    pub fn visit_near<'a>(&'a self, area: Rect, mut visit: impl FnMut(Capsule, &'a T)) {
        self.visit_numbers_near(area, |item| visit(self.items[item].0, &self.items[item].1));
    }

    /// All that a moving circle touches: the earliest first, and ties in the order of indexing.
    pub fn sweep(&self, motion: Capsule) -> Vec<(Contact, &T)> {
        let mut hits: Vec<(Contact, usize)> = Vec::new();
        self.visit_numbers_near(motion.bounds(), |item| {
            hits.extend(motion.sweep(self.items[item].0).map(|contact| (contact, item)))
        });
        hits.sort_unstable_by(|a, b| a.0.time.total_cmp(&b.0.time).then(a.1.cmp(&b.1)));
        hits.into_iter().map(|(contact, item)| (contact, &self.items[item].1)).collect()
    }

    /// Whether a moving circle touches anything for which `counts` holds. It stops at the first.
    pub fn touches(&self, motion: Capsule, counts: impl Fn(&T) -> bool) -> bool {
        let near = self.tree.locate_in_envelope_intersecting(&envelope(motion.bounds()));
        near.map(|leaf| &self.items[leaf.item])
            .any(|(shape, item)| counts(item) && motion.sweep(*shape).is_some())
    }

    fn visit_numbers_near(&self, area: Rect, mut visit: impl FnMut(usize)) {
        let _: ControlFlow<()> = self.tree.locate_in_envelope_intersecting_int(&envelope(area), |leaf| {
            visit(leaf.item);
            ControlFlow::Continue(())
        });
    }
}

/// Rectangles that come and go, each standing for a `T`.
pub(crate) struct DynamicIndex<T>(RTree<Leaf<T>, SplitOnly>);

/// Full nodes are split and never reinserted, which makes an insertion cheap.
struct SplitOnly;

impl RTreeParams for SplitOnly {
    const MIN_SIZE: usize = 4;
    const MAX_SIZE: usize = 16;
    const REINSERTION_COUNT: usize = 0;
    type DefaultInsertionStrategy = RStarInsertionStrategy;
}

impl<T> FromIterator<(Rect, T)> for DynamicIndex<T> {
    fn from_iter<Items: IntoIterator<Item = (Rect, T)>>(items: Items) -> Self {
        let leaves = items.into_iter().map(|(area, item)| Leaf { bounds: envelope(area), item });
        Self(RTree::bulk_load_with_params(leaves.collect()))
    }
}

impl<T> Default for DynamicIndex<T> {
    fn default() -> Self {
        Self(RTree::new_with_params())
    }
}

impl<T: Copy + PartialEq> DynamicIndex<T> {
    pub fn insert(&mut self, area: Rect, item: T) {
        self.0.insert(Leaf { bounds: envelope(area), item });
    }

    /// `area` is the one that it was inserted with.
    pub fn remove(&mut self, area: Rect, item: T) {
        self.0.remove(&Leaf { bounds: envelope(area), item });
    }

    /// Calls `visit` with everything whose rectangle meets `area`, in no promised order.
    pub fn visit_near(&self, area: Rect, mut visit: impl FnMut(T)) {
        let _: ControlFlow<()> = self.0.locate_in_envelope_intersecting_int(&envelope(area), |leaf| {
            visit(leaf.item);
            ControlFlow::Continue(())
        });
    }
}
