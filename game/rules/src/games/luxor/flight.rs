//! The way of a shot: what it meets first, and how mirrors turn it.

use glam::Vec2;

use super::{BOSS_RADIUS, Chain, GATE_RADIUS, Hit, Luxor, Mirror, RADIUS, Stance, TrackSet};
use crate::geometry::{FIELD, Rect, spatial::Capsule};

/// A shot that leaves this is out of sight, and gone.
pub(super) const AIRSPACE: Rect =
    Rect::new(-RADIUS, -RADIUS, FIELD.max.x + 2.0 * RADIUS, FIELD.max.y + 2.0 * RADIUS);
/// After so many turns a shot passes through mirrors, so that none is caught between them for ever.
pub(super) const MOST_TURNS: u8 = 6;

/// A way to find what the shots of one tick meet. The chains do not change between its calls.
pub trait HitTest {
    /// The first sphere or pusher that a moving circle touches.
    fn first_hit(&mut self, tracks: &TrackSet, chains: &[Chain], motion: Capsule) -> Option<Hit>;
}

pub(super) struct IndexedHitTest;

impl HitTest for IndexedHitTest {
    fn first_hit(&mut self, tracks: &TrackSet, chains: &[Chain], motion: Capsule) -> Option<Hit> {
        tracks.first_hit(chains, motion)
    }
}

/// What a shot can meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Obstacle {
    Chain(Hit),
    Mirror(Mirror),
    Gate(usize),
    Boss,
}

/// Where a shot ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    /// Nothing, if it leaves the field.
    pub obstacle: Option<Obstacle>,
    pub at: Vec2,
    /// Pixels flown.
    pub way: f32,
}

/// The whole flight of a circle from a point, if nothing is in its way.
pub(super) fn straight_up(from: Vec2, radius: f32) -> Capsule {
    Capsule { from, to: from.with_y(AIRSPACE.min.y), radius }
}

/// What a shot that has been turned so many times meets first in a motion, and after what share of it.
pub(super) fn first_obstacle(
    game: &Luxor,
    motion: Capsule,
    turns: u8,
    search: &mut impl HitTest,
) -> Option<(f32, Obstacle)> {
    let mut first: Option<(f32, Obstacle)> = search
        .first_hit(&game.tracks, &game.state.chains, motion)
        .map(|hit| (hit.time, Obstacle::Chain(hit)));
    let mut consider = |time: Option<f32>, obstacle: Obstacle| {
        if let Some(time) = time.filter(|&time| first.is_none_or(|(earliest, _)| time < earliest)) {
            first = Some((time, obstacle));
        }
    };
    for &mirror in game.mirrors.iter().filter(|_| turns < MOST_TURNS) {
        consider(mirror.time_of_crossing(motion), Obstacle::Mirror(mirror));
    }
    for (index, gate) in game.state.gates.iter().enumerate() {
        consider(motion.time_to_point(gate.at, motion.radius + GATE_RADIUS), Obstacle::Gate(index));
    }
    if let Some(boss) = game.boss().filter(|boss| boss.stance != Stance::Hidden) {
        consider(motion.time_to_point(boss.position.now, motion.radius + BOSS_RADIUS), Obstacle::Boss);
    }
    first
}

/// Where a shot fired from a point would end if nothing moved. `on_turn` is given each place where a mirror turns it.
pub(super) fn trace(game: &Luxor, from: Vec2, mut on_turn: impl FnMut(Vec2)) -> Landing {
    let (mut motion, mut turns, mut way) = (straight_up(from, RADIUS), 0_u8, 0.0_f32);
    loop {
        let met = first_obstacle(game, motion, turns, &mut IndexedHitTest);
        let at = met.map_or(motion.to, |(time, _)| motion.at(time));
        way += at.distance(motion.from);
        let Some((_, Obstacle::Mirror(mirror))) = met else {
            return Landing { obstacle: met.map(|(_, obstacle)| obstacle), at, way };
        };
        on_turn(at);
        let (from, heading) = mirror.reflect(at, (motion.to - motion.from).normalize_or(Vec2::NEG_Y));
        (motion, turns) = (Capsule { from, to: way_out(from, heading), radius: RADIUS }, turns + 1);
    }
}

/// Where a ray leaves the airspace.
fn way_out(from: Vec2, heading: Vec2) -> Vec2 {
    let sides = Vec2::select(heading.cmpgt(Vec2::ZERO), AIRSPACE.max, AIRSPACE.min);
    from + heading * ((sides - from).abs() / heading.abs().max(Vec2::splat(1e-6))).min_element()
}
