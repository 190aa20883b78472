//! Where ropes, zip lines and cannons can take the rabbit's feet. A zone may be too large, but never too small.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::{
    Rabbit,
    riding::{PAWS, PULL},
    zones::{LaunchZone, with_letting_go},
};
use crate::{
    TICK_SECONDS,
    games::platformer::{Cannon, Cell, Map, Rope, Tuning, ZipLine, cells::snapped, cells_under},
    geometry::{Rect, spatial::Capsule},
};

/// Pixels of a zip line that one rectangle covers.
const LINE_STRETCH: f32 = 12.0;
/// The rectangles that cover a rope's grip. One alone would have large corners while the rope is aslant.
const ROPE_PARTS: u32 = 4;

pub fn rope(rope: &Rope, map: &Map, tuning: &Tuning) -> Vec<LaunchZone> {
    let (ticks, grip) = (0..rope.swing.period, rope.grip(0));
    let step = |tick: u32| rope.end(tick + 1) - rope.end(tick);
    let longest = ticks.clone().map(|tick| step(tick).abs()).fold(Vec2::ZERO, Vec2::max);
    // While it is drawn to the end it keeps its side of that and the rope turns away, but it also comes nearer.
    let (tail, turn) = (grip.from.distance(grip.to), rope.swing.radians * TAU / rope.swing.period as f32);
    let (pull_ticks, away) = ((tail + grip.radius) / PULL, tail * turn);
    let net = (away - grip.radius / pull_ticks).max(0.0);
    let lag = 1.0 + net * net * pull_ticks / (4.0 * away.max(f32::MIN_POSITIVE));
    let zones = |tick: u32| {
        (0..ROPE_PARTS).map(move |part| {
            let [from, to] = [part, part + 1].map(|end| end as f32 / ROPE_PARTS as f32);
            let [now, next] = [tick, tick + 1]
                .map(|tick| rope.grip(tick))
                .map(|grip| hanging_from(Capsule { from: grip.at(from), to: grip.at(to), ..grip }));
            Rect { min: now.min.min(next.min), max: now.max.max(next.max) }.grown(lag)
        })
    };
    let leaving = |zone: Rect, step: Vec2, least_y: f32| {
        let (speed, speeds) = (step.x.abs() / TICK_SECONDS, least_y / TICK_SECONDS..=step.y / TICK_SECONDS);
        with_letting_go(zone, speed, speeds, tuning)
    };
    // A wall holds it back along one axis, and it goes on along the other.
    if ticks.clone().any(|tick| may_be_blocked(rope.end(tick) - PAWS, map)) {
        let whole = around(&ticks.flat_map(zones).collect::<Vec<Rect>>());
        return whole.map(|zone| leaving(zone, longest, -longest.y)).into_iter().collect();
    }
    let mut all: Vec<LaunchZone> = Vec::new();
    for tick in ticks {
        let mut parts: Vec<Rect> = zones(tick).collect();
        if parts.iter().flat_map(|zone| zone.corners()).any(|feet| may_be_blocked(feet, map)) {
            parts = Vec::from_iter(around(&parts).map(|zone| zone.grown(PULL + step(tick).length())));
        }
        all.extend(parts.into_iter().map(|zone| leaving(zone, step(tick), step(tick).y)));
    }
    all
}

pub fn zip_line(line: &ZipLine, map: &Map, tuning: &Tuning) -> Vec<LaunchZone> {
    let (grip, velocity) = (line.grip(), (line.to - line.from).normalize_or_zero() * line.speed);
    let stretches = (line.from.distance(line.to) / LINE_STRETCH).ceil().max(1.0);
    let point = |index: u32| grip.at(index as f32 / stretches);
    // It may overshoot each stretch by a tick.
    let zone = |index: u32| {
        hanging_from(Capsule { from: point(index), to: point(index + 1) + velocity * TICK_SECONDS, ..grip })
    };
    let mut zones: Vec<Rect> = (0..stretches as u32).map(zone).collect();
    // A floor or a roof holds it at that height, and it slides on.
    if let Some(first) = (0..stretches as u32).find(|&index| may_be_blocked(point(index + 1) - PAWS, map)) {
        let Rect { min, max } = zones[first as usize];
        for zone in &mut zones[first as usize..] {
            *zone = Rect {
                min: zone.min.with_y(zone.min.y.min(min.y)),
                max: zone.max.with_y(zone.max.y.max(max.y)),
            };
        }
    }
    let speed = velocity.x.abs();
    let leaving = |zone: Rect| with_letting_go(zone, speed, velocity.y..=velocity.y, tuning);
    zones.into_iter().map(leaving).collect()
}

/// Where a cannon takes it in.
pub fn mouth(cannon: &Cannon) -> Rect {
    hanging_from(Capsule::circle(cannon.at + PAWS / 2.0, cannon.grip().radius))
}

/// Where it is in each tick of a shot that is fired at `tick` and meets nothing, from the cannon on.
pub fn shot(cannon: &Cannon, tick: u32, tuning: &Tuning) -> impl Iterator<Item = Vec2> + use<> {
    let (first, step) =
        (mouth(cannon).center(), snapped(cannon.direction(tick) * tuning.shot_speed * TICK_SECONDS));
    let ticks = (cannon.range / (tuning.shot_speed * TICK_SECONDS)).ceil() as u32;
    (0..=ticks).map(move |ticks| first + step * ticks as f32)
}

/// The pixels by which a shot may be off that line, since a corner kept the rabbit from the cannon's middle.
pub fn shot_error(cannon: &Cannon, map: &Map) -> f32 {
    let (middle, reach) = (mouth(cannon).center(), cannon.grip().radius);
    let is_corner = |cell: Cell| {
        map.may_be_solid(cell) && [IVec2::X, IVec2::NEG_X].iter().any(|side| !map.is_wall(cell + side))
    };
    let is_hindered = may_be_blocked(middle, map) || cells_under(body_at(middle).grown(reach)).any(is_corner);
    if is_hindered { reach + 1.0 } else { 1.0 }
}

/// Whether a body with its feet at a point is in a wall that never opens.
pub fn is_in_wall(feet: Vec2, map: &Map) -> bool {
    cells_under(body_at(feet)).any(|cell| map.is_wall(cell))
}

fn may_be_blocked(feet: Vec2, map: &Map) -> bool {
    cells_under(body_at(feet)).any(|cell| map.may_be_solid(cell))
}

fn body_at(feet: Vec2) -> Rect {
    Rabbit::standing_at(feet, 1).body()
}

/// Where its paws are in a grip.
pub fn hanging_from(grip: Capsule) -> Rect {
    Capsule { from: grip.from - PAWS, to: grip.to - PAWS, ..grip }.bounds()
}

fn around(zones: &[Rect]) -> Option<Rect> {
    Rect::enclosing(zones.iter().flat_map(|zone| [zone.min, zone.max]))
}
