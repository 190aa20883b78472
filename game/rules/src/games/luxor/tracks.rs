//! The tracks as the rules see them, and the search for the sphere that a shot meets.
//!
//! Spheres move and tracks do not. So the R-tree holds short stretches of track, once, and a query
//! turns the stretches near a shot into ranges of distance to look up in the chain.

use std::ops::Range;

use glam::Vec2;

use super::{
    Chain, ChainItem, DIAMETER, RADIUS, Slot,
    declaration::{BRIDGE, TUNNEL},
};
use crate::{
    geometry::{
        FIELD, Rect,
        curve::Curve,
        spatial::{Capsule, Index},
    },
    level::Track,
};

/// Curve samples in one indexed stretch, which makes it about as long as a sphere is wide.
const STRETCH_SAMPLES: usize = 4;
/// Covers the rounding of `f32` places, so that the index never misses what a plain scan finds.
const SLACK: f32 = 0.1;
/// A sphere whose middle is this near a bridge's middle line is beneath its deck.
const DECK_REACH: f32 = 30.0;
/// The share of a lane, at its end, in which a train slows down and the player is warned.
const DANGER_SHARE: f64 = 0.15;

/// All the tracks of a level.
pub struct TrackSet {
    /// In the order of the level.
    pub lanes: Vec<Lane>,
    stretches: Index<Stretch>,
    bridges: Index<Stretch>,
}

/// One track, measured.
pub struct Lane {
    /// Its middle line.
    pub curve: Curve,
    /// Its tunnels, by distance, in order and apart.
    pub tunnels: Vec<Range<f64>>,
    /// Its bridges, likewise.
    pub bridges: Vec<Range<f64>>,
    /// The distance at which it comes into sight.
    pub entrance: f64,
}

/// How high a place on a lane lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elevation {
    /// Out of sight and out of reach.
    Tunnel,
    /// In the open.
    Ground,
    /// Above the rest.
    Bridge,
}

#[derive(Clone)]
struct Stretch {
    lane: usize,
    distances: Range<f64>,
}

/// A shot touching a sphere or a pusher.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The share of the shot's motion done by then.
    pub time: f32,
    /// Which chain.
    pub lane: usize,
    /// Where in it.
    pub slot: Slot,
}

impl Hit {
    /// The earlier of two. Ties go by place in the chains, so the order of search cannot matter.
    pub fn earlier(self, other: Option<Self>) -> Self {
        other
            .filter(|other| (other.time, other.lane, other.slot) < (self.time, self.lane, self.slot))
            .unwrap_or(self)
    }
}

impl TrackSet {
    pub(super) fn new(tracks: &[Track]) -> Self {
        let lanes: Vec<Lane> = tracks.iter().map(Lane::new).collect();
        let all = lanes.iter().enumerate().flat_map(|(index, lane)| stretches(index, &lane.curve));
        // Shots never leave the field, so track that lies far outside it needs no index.
        let stretches: Vec<(Capsule, Stretch)> =
            all.filter(|(shape, _)| shape.bounds().overlaps(FIELD.grown(200.0))).collect();
        let on_bridge = |stretch: &Stretch| {
            lanes[stretch.lane].elevation(stretch.distances.start.midpoint(stretch.distances.end))
                == Elevation::Bridge
        };
        let bridges = stretches.iter().filter(|(_, stretch)| on_bridge(stretch)).cloned().collect();
        Self { bridges, stretches: stretches.into_iter().collect(), lanes }
    }

    /// The first sphere or pusher that a moving circle touches.
    pub fn first_hit(&self, chains: &[Chain], motion: Capsule) -> Option<Hit> {
        let mut first: Option<Hit> = None;
        self.visit_hits(chains, motion, |hit| first = Some(hit.earlier(first)));
        first
    }

    /// Everything that a moving circle touches, in the order of the chains.
    pub(super) fn all_hits(&self, chains: &[Chain], motion: Capsule) -> Vec<Hit> {
        let mut hits: Vec<Hit> = Vec::new();
        self.visit_hits(chains, motion, |hit| hits.push(hit));
        hits.sort_unstable_by_key(|hit| (hit.lane, hit.slot));
        hits
    }

    /// Whether a moving circle touches one sphere, which stands at `center`.
    pub fn hit(&self, lane: usize, sphere: &ChainItem, center: Vec2, motion: Capsule) -> Option<Hit> {
        let time = motion.time_to_point(center, motion.radius + RADIUS)?;
        (!sphere.is_vanishing && self.is_exposed(lane, sphere.distance, center)).then_some(Hit {
            time,
            lane,
            slot: sphere.slot,
        })
    }

    /// Whether the middle of a moving circle crosses open track between two groups.
    pub(super) fn crosses_gap(&self, chains: &[Chain], motion: Capsule) -> bool {
        self.stretches.touches(Capsule { radius: 0.0, ..motion }, |Stretch { lane, distances }| {
            let middle = distances.start.midpoint(distances.end);
            self.lanes[*lane].elevation(middle) != Elevation::Tunnel && chains[*lane].is_gap_at(middle)
        })
    }

    /// The ranges of each lane that lie in `area`, in order and apart.
    pub fn ranges_in(&self, area: Rect) -> Vec<Vec<Range<f64>>> {
        let mut ranges: Vec<Vec<Range<f64>>> = vec![Vec::new(); self.lanes.len()];
        self.stretches.visit_near(area, |_, stretch| ranges[stretch.lane].push(stretch.distances.clone()));
        ranges.into_iter().map(merged).collect()
    }

    fn visit_hits(&self, chains: &[Chain], motion: Capsule, mut visit: impl FnMut(Hit)) {
        self.stretches.visit_near(motion.bounds().grown(RADIUS), |_, Stretch { lane, distances }| {
            for sphere in chains[*lane].within(distances.clone()) {
                let center = self.lanes[*lane].curve.position(sphere.distance);
                if let Some(hit) = self.hit(*lane, &sphere, center, motion) {
                    visit(hit);
                }
            }
        });
    }

    fn is_exposed(&self, lane: usize, distance: f64, center: Vec2) -> bool {
        let is_on_track = (0.0..self.lanes[lane].curve.length()).contains(&distance);
        is_on_track
            && match self.lanes[lane].elevation(distance) {
                Elevation::Tunnel => false,
                Elevation::Bridge => true,
                Elevation::Ground => !self.is_under_bridge(lane, distance, center),
            }
    }

    fn is_under_bridge(&self, lane: usize, distance: f64, center: Vec2) -> bool {
        // A bridge does not cover its own ramps.
        self.bridges.touches(Capsule::circle(center, DECK_REACH), |bridge| {
            bridge.lane != lane || (bridge.distances.start - distance).abs() > 3.0 * DIAMETER
        })
    }
}

impl Lane {
    fn new(track: &Track) -> Self {
        let curve = Curve::through(&track.points);
        let ranges = |kind: &str| {
            let spans = track.spans.iter().filter(|span| span.kind == kind);
            merged(spans.map(|span| curve.distance_at(span.from)..curve.distance_at(span.to)).collect())
        };
        let entrance =
            curve.samples().find(|&(_, point)| FIELD.contains(point)).map_or(0.0, |(distance, _)| distance);
        Self { tunnels: ranges(TUNNEL.name), bridges: ranges(BRIDGE.name), entrance, curve }
    }

    /// How high the lane lies at a distance. Where a tunnel and a bridge overlap, it is a tunnel.
    pub fn elevation(&self, distance: f64) -> Elevation {
        let is_in = |ranges: &[Range<f64>]| {
            ranges
                .get(ranges.partition_point(|range| range.end <= distance))
                .is_some_and(|range| range.start <= distance)
        };
        match (is_in(&self.tunnels), is_in(&self.bridges)) {
            (true, _) => Elevation::Tunnel,
            (false, true) => Elevation::Bridge,
            (false, false) => Elevation::Ground,
        }
    }

    /// The distance at which the last stretch begins.
    pub(crate) fn danger_line(&self) -> f64 {
        self.curve.length() * (1.0 - DANGER_SHARE)
    }
}

/// Cuts a curve into stretches, each inside its capsule.
fn stretches(lane: usize, curve: &Curve) -> Vec<(Capsule, Stretch)> {
    let samples: Vec<(f64, Vec2)> = curve.samples().collect();
    let stretch = |first: usize| {
        let samples = &samples[first..samples.len().min(first + STRETCH_SAMPLES + 1)];
        let ((start, from), (end, to)) = (samples[0], samples[samples.len() - 1]);
        let chord = Capsule { from, to, radius: 0.0 };
        let bulge =
            samples.iter().map(|&(_, point)| point.distance(chord.nearest_to(point))).fold(0.0, f32::max);
        (Capsule { radius: bulge + SLACK, ..chord }, Stretch { lane, distances: start..end })
    };
    (0..samples.len() - 1).step_by(STRETCH_SAMPLES).map(stretch).collect()
}

/// The same distances as ranges that are in order and apart.
fn merged(mut ranges: Vec<Range<f64>>) -> Vec<Range<f64>> {
    ranges.sort_by(|a, b| a.start.total_cmp(&b.start));
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    ranges
}
