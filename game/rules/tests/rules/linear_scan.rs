//! The plain way to find what a Luxor shot meets: the oracle of the tests, and the baseline of the benchmarks.

use std::ops::Range;

use fairground_rules::{
    games::luxor::{Chain, ChainItem, Hit, HitTest, TrackSet},
    geometry::spatial::Capsule,
};
use glam::Vec2;

/// Sweeps each shot against every sphere, whose places it works out once. Make a new one for each tick.
#[derive(Default)]
pub struct LinearScan<'a> {
    /// If given, only the spheres in these ranges of each lane are looked at.
    pub in_reach: Option<&'a [Vec<Range<f64>>]>,
    pub spheres: Vec<(usize, ChainItem, Vec2)>,
}

impl HitTest for LinearScan<'_> {
    fn first_hit(&mut self, tracks: &TrackSet, chains: &[Chain], motion: Capsule) -> Option<Hit> {
        if self.spheres.is_empty() {
            for (lane, chain) in chains.iter().enumerate() {
                let placed =
                    |sphere: ChainItem| (lane, sphere, tracks.lanes[lane].curve.position(sphere.distance));
                match self.in_reach {
                    Some(ranges) => self.spheres.extend(
                        ranges[lane].iter().flat_map(|range| chain.within(range.clone())).map(placed),
                    ),
                    None => self.spheres.extend(chain.iter().map(placed)),
                }
            }
        }
        let hits = self
            .spheres
            .iter()
            .filter_map(|(lane, sphere, center)| tracks.hit(*lane, sphere, *center, motion));
        hits.fold(None, |first, hit| Some(hit.earlier(first)))
    }
}
