//! The problems that only a Luxor level can have.

use glam::Vec2;

use super::{DIAMETER, Elevation, Lane, RADIUS, SHOOTER_Y, TrackSet, check_pieces};
use crate::{
    Level,
    geometry::{
        FIELD,
        spatial::{Capsule, Index},
    },
    level::{Place, Problems},
};

/// Room for three spheres and their pusher.
const SHORTEST_TRACK: f64 = 4.0 * DIAMETER;
/// Places this close along one track are neighbours on a bend, and no crossing.
const SAME_BEND: f64 = 3.0 * DIAMETER;
/// The search stops here, which also bounds its cost on a track that is one great tangle.
const MOST_CROSSINGS: usize = 10;

pub(super) fn check(level: &Level, problems: &mut Problems) {
    let tracks = TrackSet::new(&level.tracks);
    for (index, lane) in tracks.lanes.iter().enumerate() {
        let (place, length) = (Place::Track(index), lane.curve.length());
        if length < SHORTEST_TRACK {
            problems.error(
                place,
                format!("it is only {length:.0} px long"),
                format!("make it at least {SHORTEST_TRACK} px"),
            );
        } else if !lane.curve.samples().any(|(distance, point)| can_be_shot(lane, distance, point)) {
            problems.warn(
                place,
                "no shot can reach it",
                "lead it across the field, above the shooter and outside tunnels",
            );
        } else if !FIELD.contains(lane.curve.position(length)) {
            problems.warn(place, "its end is out of sight", "end it within 1280×720");
        }
    }
    check_pieces::check(level, &tracks, problems);
    for (lane, other, point) in crossings(&tracks) {
        let crossed = if lane == other { "itself".to_owned() } else { format!("track {}", other + 1) };
        let cause = format!("it runs into {crossed} near ({:.0}, {:.0})", point.x, point.y);
        problems.warn(
            Place::Track(lane),
            cause,
            "move them apart, or mark one stretch as a bridge or a tunnel",
        );
        problems.set_position(point);
    }
}

fn can_be_shot(lane: &Lane, distance: f64, point: Vec2) -> bool {
    FIELD.contains(point) && point.y < SHOOTER_Y && lane.elevation(distance) != Elevation::Tunnel
}

/// Where spheres in plain sight would roll through each other: two lanes and a place.
fn crossings(tracks: &TrackSet) -> Vec<(usize, usize, Vec2)> {
    let mut spots: Vec<(Capsule, (usize, f64, Elevation))> = Vec::new();
    for (index, lane) in tracks.lanes.iter().enumerate() {
        let in_sight = lane.curve.samples().filter(|&(_, point)| FIELD.contains(point));
        let marked = in_sight.map(|(distance, point)| {
            (Capsule::circle(point, 0.0), (index, distance, lane.elevation(distance)))
        });
        spots.extend(marked.filter(|(_, (.., elevation))| *elevation != Elevation::Tunnel));
    }
    let index: Index<(usize, f64, Elevation)> = spots.iter().copied().collect();

    let mut found: Vec<(usize, usize, Vec2)> = Vec::new();
    for (Capsule { from: point, .. }, (lane, distance, elevation)) in spots {
        if found.iter().any(|known| known.2.distance(point) < SAME_BEND as f32) {
            continue;
        }
        let near = index.sweep(Capsule::circle(point, 1.5 * RADIUS));
        let clash = near.into_iter().find(|(_, other)| {
            other.2 == elevation && (other.0 != lane || (other.1 - distance).abs() > SAME_BEND)
        });
        found.extend(clash.map(|(_, other)| (lane, other.0, point)));
        if found.len() == MOST_CROSSINGS {
            break;
        }
    }
    found
}
