//! Sweeping against shapes that may be on the move.
//!
//! A travelling shape is indexed once, by the box around its whole route. Where it is follows from the
//! tick, so any moment can be asked about, and the sweep is done as the shape itself would see it.

use glam::Vec2;

use super::TENT;
use crate::{
    TICK_SECONDS,
    geometry::{
        Rect,
        spatial::{Capsule, Contact, Index},
    },
    level::route::Route,
};

/// One shape of the arena.
#[derive(Clone, Copy)]
pub(super) struct Collider {
    /// It counts from the route's traveller, where there is a route.
    pub shape: Capsule,
    pub route: Option<u32>,
    /// Whose it is. The tent's own walls are no fixture's.
    pub fixture: Option<usize>,
}

/// A straight piece of one tick's motion.
#[derive(Clone, Copy)]
pub(super) struct PathSegment {
    pub path: Capsule,
    pub tick: u32,
    /// The shares of the tick at which it begins and ends.
    pub shares: [f32; 2],
}

/// Where a segment meets a collider.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub contact: Contact,
    pub fixture: Option<usize>,
    /// The collider's own, in pixels a second.
    pub velocity: Vec2,
    /// The collider's place in the order of indexing.
    number: usize,
}

impl Collider {
    /// A box around all the places that it ever takes up.
    pub fn range(self, routes: &[Route]) -> Rect {
        let own = self.shape.bounds();
        let Some(route) = self.route else { return own };
        let Rect { min, max } = routes[route as usize].curve.bounds();
        Rect { min: own.min + min, max: own.max + max }
    }
}

/// Colliders, indexed.
pub(super) struct Colliders(Index<(usize, Collider)>);

impl Colliders {
    /// What never enters the tent is left out.
    pub fn new(colliders: impl Iterator<Item = Collider>, routes: &[Route]) -> Self {
        let ranges = colliders.enumerate().map(|numbered| (numbered.1.range(routes), numbered));
        let inside = ranges.filter(|(range, _)| range.overlaps(TENT.grown(1.0)));
        Self(inside.map(|(range, collider)| (Capsule::spanning(range, 0.0), collider)).collect())
    }

    /// All that the segment touches and that `counts`: the earliest first, and ties in the order of the level.
    pub fn sweep(
        &self,
        segment: PathSegment,
        routes: &[Route],
        counts: impl Fn(&Collider) -> bool,
    ) -> Vec<Hit> {
        let mut hits: Vec<Hit> = Vec::new();
        self.0.visit_near(
            segment.path.bounds(),
            |_, &(number, collider @ Collider { shape, route, fixture })| {
                if !counts(&collider) {
                    return;
                }
                let [before, now] = route.map_or([Vec2::ZERO; 2], |route| {
                    [segment.tick.saturating_sub(1), segment.tick]
                        .map(|tick| routes[route as usize].position(tick))
                });
                let [first, last] = segment.shares.map(|share| before.lerp(now, share));
                let relative =
                    Capsule { from: segment.path.from - first, to: segment.path.to - last, ..segment.path };
                let velocity = (now - before) / TICK_SECONDS;
                hits.extend(relative.sweep(shape).map(|contact| Hit { contact, fixture, velocity, number }));
            },
        );
        hits.sort_unstable_by(|a, b| a.contact.time.total_cmp(&b.contact.time).then(a.number.cmp(&b.number)));
        hits
    }
}
