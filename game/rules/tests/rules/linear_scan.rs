//! The plain way to find what a Luxor shot meets: the oracle of the tests, and the baseline of the benchmarks.

use fairground_rules::{
    games::luxor::{Chain, ChainItem, Hit, HitTest, TrackSet},
    geometry::spatial::Capsule,
};
use glam::Vec2;

/// Sweeps each shot against every sphere, whose places it works out once. Make a new one for each tick.
#[derive(Default)]
pub struct LinearScan(Vec<(usize, ChainItem, Vec2)>);

impl HitTest for LinearScan {
    fn first_hit(&mut self, tracks: &TrackSet, chains: &[Chain], motion: Capsule) -> Option<Hit> {
        if self.0.is_empty() {
            self.0.reserve(chains.iter().map(|chain| chain.sphere_count() + 1).sum());
            for (lane, chain) in chains.iter().enumerate() {
                let curve = &tracks.lanes[lane].curve;
                self.0.extend(chain.iter().map(|sphere| (lane, sphere, curve.position(sphere.distance))));
            }
        }
        let hits =
            self.0.iter().filter_map(|(lane, sphere, center)| tracks.hit(*lane, sphere, *center, motion));
        hits.fold(None, |first, hit| Some(hit.earlier(first)))
    }
}
