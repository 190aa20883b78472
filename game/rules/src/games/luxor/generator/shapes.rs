//! The shapes of new tracks. Each is traced from the left, finely, and then thinned to a few points.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use crate::{
    geometry::{FIELD, curve::Curve, direction},
    level::Track,
    rng::Rng,
};

const MIDDLE: Vec2 = Vec2::new(640.0, 335.0);
/// Out of sight, where a track begins.
const ENTRANCE_X: f32 = -40.0;
/// Pixels between a finished track's points.
const POINT_SPACING: f64 = 62.0;

pub(super) struct Shape {
    trace: fn(&mut Rng) -> Vec<Vec2>,
    /// Whether a second track mirrors the first.
    is_pair: bool,
    pub nouns: &'static [&'static str],
    pub words: &'static str,
}

pub(super) const ALL: &[Shape] = &[
    Shape {
        trace: terraces,
        is_pair: false,
        nouns: &["Terraces", "Steps", "Causeway"],
        words: "The line comes down, row by row.",
    },
    Shape {
        trace: spiral,
        is_pair: false,
        nouns: &["Coil", "Spiral", "Shell"],
        words: "The outer turn shields the inner ones.",
    },
    Shape {
        trace: loops,
        is_pair: false,
        nouns: &["Loops", "Garland", "Knots"],
        words: "The line loops over itself.",
    },
    Shape {
        trace: meander,
        is_pair: false,
        nouns: &["Serpent", "River", "Meander"],
        words: "It winds up and down, and shows little of itself at once.",
    },
    Shape {
        trace: arches,
        is_pair: false,
        nouns: &["Arches", "Vault", "Collar"],
        words: "Each arch lies within the last.",
    },
    Shape {
        trace: polygon,
        is_pair: false,
        nouns: &["Ramparts", "Court", "Seal"],
        words: "The line marches round its walls, and inward.",
    },
    Shape {
        trace: half_spiral,
        is_pair: true,
        nouns: &["Eyes", "Horns", "Whirlpools"],
        words: "Two lines coil in from the sides.",
    },
    Shape {
        trace: wing,
        is_pair: true,
        nouns: &["Wings", "Twins", "Gates"],
        words: "Two lines fold down toward each other.",
    },
    Shape {
        trace: hook,
        is_pair: true,
        nouns: &["Sceptres", "Crossing", "Crooks"],
        words: "Two lines cross, and each ends on the other's side.",
    },
];

impl Shape {
    pub fn tracks(&self, rng: &mut Rng) -> Vec<Track> {
        let curve = Curve::through(&(self.trace)(rng));
        let steps = (curve.length() / POINT_SPACING).round();
        let points =
            (0..=steps as u32).map(|step| curve.position(curve.length() * f64::from(step) / steps).round());
        let track = |is_mirrored: bool| Track {
            points: points
                .clone()
                .map(|at| if is_mirrored { at.with_x(FIELD.max.x - at.x) } else { at })
                .collect(),
            spans: Vec::new(),
        };
        if self.is_pair { vec![track(false), track(true)] } else { vec![track(rng.chance(0.5))] }
    }
}

/// Points of a function from 0 to 1.
fn trace(steps: u16, place: impl Fn(f32) -> Vec2) -> impl Iterator<Item = Vec2> {
    (0..=steps).map(move |step| place(f32::from(step) / f32::from(steps)))
}

fn sine(radians: f32) -> f32 {
    direction(radians).y
}

/// Leads in level from the left to the first point.
fn with_entrance(points: impl IntoIterator<Item = Vec2>) -> Vec<Vec2> {
    let points = Vec::from_iter(points);
    let entrance = points[0].with_x(ENTRANCE_X);
    let steps = (entrance.distance(points[0]) / 60.0).ceil() as u16;
    trace(steps, |share| entrance.lerp(points[0], share))
        .take(steps.into())
        .chain(points.iter().copied())
        .collect()
}

/// Rows from the top down, joined by half circles. Each has its left and right end, and `bend` moves any point.
fn rows(ends: &[[f32; 2]], bend: impl Fn(Vec2) -> Vec2) -> Vec<Vec2> {
    let pitch = 410.0 / (ends.len() - 1) as f32;
    let mut points: Vec<Vec2> = Vec::new();
    let mut x = ENTRANCE_X;
    for (row, ends) in ends.iter().enumerate() {
        let (y, (to, side)) =
            (125.0 + pitch * row as f32, if row % 2 == 0 { (ends[1], 1.0) } else { (ends[0], -1.0) });
        let steps = ((to - x).abs() / 45.0).ceil() as u16;
        points.extend(trace(steps, |share| Vec2::new(x + (to - x) * share, y)).skip(usize::from(row > 0)));
        let turn = |share: f32| {
            Vec2::new(to, y + pitch / 2.0)
                + direction(PI * (share - 0.5)) * Vec2::new(side, 1.0) * pitch / 2.0
        };
        points.extend(trace(6, turn).skip(1).filter(|_| y < 500.0));
        x = to;
    }
    points.into_iter().map(bend).collect()
}

fn terraces(rng: &mut Rng) -> Vec<Vec2> {
    let (count, taper) = (rng.whole(3..=4), rng.one_of(&[-1.0, 0.0, 1.0]) * rng.between(200.0, 330.0));
    let inset =
        |row: i32| taper.abs() * if taper > 0.0 { row } else { count - 1 - row } as f32 / (count - 1) as f32;
    let ends = Vec::from_iter((0..count).map(|row| [170.0 + inset(row), 1110.0 - inset(row)]));
    let (swell, waves) = (rng.one_of(&[0.0, 22.0, 30.0]), rng.one_of(&[1.0, 2.0, 3.0, 4.0]));
    rows(&ends, |at| at + Vec2::Y * swell * direction((at.x - MIDDLE.x) / FIELD.max.x * waves * TAU).x)
}

fn wing(rng: &mut Rng) -> Vec<Vec2> {
    let (count, taper, droop) = (rng.whole(4..=5), rng.between(0.0, 60.0), rng.either_way(60.0));
    let ends = Vec::from_iter((0..count).map(|row| [120.0 + taper * row as f32, 520.0]));
    rows(&ends, |at| at + Vec2::Y * droop * (at.x / MIDDLE.x - 0.5))
}

fn either_way_up(points: Vec<Vec2>, rng: &mut Rng) -> Vec<Vec2> {
    let is_turned = rng.chance(0.5);
    points
        .into_iter()
        .map(|at| if is_turned { at.with_y(2.0 * MIDDLE.y + 10.0 - at.y) } else { at })
        .collect()
}

/// By how much a circle's radius grows toward the corners of a square.
fn bulge(angle: f32, squareness: f32) -> f32 {
    1.0 + squareness * sine(2.0 * angle) * sine(2.0 * angle)
}

/// From the top, clockwise and inward.
fn coil(middle: Vec2, size: Vec2, turns: f32, pitch: Vec2, squareness: f32) -> Vec<Vec2> {
    with_entrance(trace((turns * 28.0) as u16, move |share| {
        let angle = share * turns * TAU;
        middle + direction(angle - PI / 2.0) * (size - pitch * share * turns) * bulge(angle, squareness)
    }))
}

fn spiral(rng: &mut Rng) -> Vec<Vec2> {
    let (size, pitch) =
        (Vec2::new(rng.between(480.0, 570.0), 250.0), Vec2::new(rng.between(150.0, 200.0), 84.0));
    let points = coil(MIDDLE + 20.0, size, rng.between(1.6, 2.1), pitch, rng.one_of(&[0.0, 0.1, 0.16]));
    either_way_up(points, rng)
}

fn half_spiral(rng: &mut Rng) -> Vec<Vec2> {
    let pitch = Vec2::splat(rng.between(85.0, 105.0));
    let (turns, squareness) = (rng.between(1.4, 1.9), rng.one_of(&[0.0, 0.14]));
    either_way_up(coil(Vec2::new(325.0, 355.0), Vec2::new(285.0, 250.0), turns, pitch, squareness), rng)
}

fn loops(rng: &mut Rng) -> Vec<Vec2> {
    let (count, upward) = (rng.whole(2..=4) as f32, rng.one_of(&[-1.0, 1.0]));
    let (width, swell) = (120.0 + 270.0 / (count * count), rng.one_of(&[-0.4, 0.0, 0.4]));
    let (left, right) = (ENTRANCE_X, 1215.0);
    let points = trace((count * 22.0) as u16, move |share| {
        let round = direction(share * count * TAU);
        let height = 215.0 * (1.0 - (swell * (2.0 * share - 1.0) - swell.abs()).abs() * 0.5);
        Vec2::new(
            left + (right - left) * share + width * round.y,
            MIDDLE.y + upward * (215.0 - height + height * round.x),
        )
    });
    points.collect()
}

fn meander(rng: &mut Rng) -> Vec<Vec2> {
    let (bends, lean, swell) = (rng.whole(5..=7) as f32, rng.either_way(70.0), rng.one_of(&[0.0, 0.45]));
    let start = rng.one_of(&[-1.0, 1.0]);
    with_entrance(trace((bends * 14.0) as u16, move |share| {
        let angle = share * bends * PI;
        let (height, across) = (215.0 * (1.0 - swell + swell * sine(share * PI)), start * direction(angle).x);
        let x = 90.0 + 1080.0 * share + 300.0 / bends * sine(2.0 * angle);
        MIDDLE.with_x(x + lean * across * sine(share * PI)) + Vec2::Y * height * across
    }))
}

fn arches(rng: &mut Rng) -> Vec<Vec2> {
    let (upward, band) = (rng.one_of(&[-1.0, 1.0]), rng.between(105.0, 135.0));
    let (base, squareness) = (MIDDLE + Vec2::Y * upward * 165.0, rng.one_of(&[-0.12, 0.0, 0.16]));
    let mut points =
        vec![Vec2::new(ENTRANCE_X, base.y + upward * 70.0), Vec2::new(40.0, base.y + upward * 55.0)];
    for (arch, side) in [-1.0, 1.0, -1.0].into_iter().enumerate() {
        let size = Vec2::new(560.0 - band * arch as f32, 400.0 - 100.0 * arch as f32);
        points.extend(trace(20, |share| {
            base + direction(share * PI) * bulge(share * PI, squareness) * size * Vec2::new(side, -upward)
        }));
        let turn = base - Vec2::X * side * (size.x - band / 2.0);
        let turn = trace(5, |share| turn + direction(share * PI) * Vec2::new(-side, upward) * band / 2.0);
        points.extend(turn.skip(1).take(if arch < 2 { 4 } else { 0 }));
    }
    points
}

/// A coil with straight sides, whose corners are cut off twice.
fn polygon(rng: &mut Rng) -> Vec<Vec2> {
    let corners: &[(f32, f32)] = rng.one_of(&[
        &[(0.55, -1.0), (1.0, 0.0), (0.55, 1.0), (-0.55, 1.0), (-1.0, 0.0), (-0.55, -1.0)][..],
        &[(0.45, -1.0), (1.05, 1.0), (-1.05, 1.0), (-0.45, -1.0)],
        &[(1.05, -1.0), (0.45, 1.0), (-0.45, 1.0), (-1.05, -1.0)],
        &[(1.05, -1.0), (0.6, 1.0), (-1.05, 1.0), (-0.6, -1.0)],
    ]);
    let sides = 2 * corners.len() - rng.whole(0..=1) as usize;
    let corner = |index: usize| {
        let turns = index as f32 / corners.len() as f32;
        let size = Vec2::new(560.0, 235.0) - Vec2::new(200.0, 84.0) * turns;
        MIDDLE + Vec2::Y * 18.0 + Vec2::from(corners[index % corners.len()]) * size
    };
    let mut points = Vec::from_iter([corner(0).with_x(ENTRANCE_X)].into_iter().chain((0..sides).map(corner)));
    for cut in [70.0, 30.0] {
        let inner = points
            .array_windows()
            .flat_map(|&[before, at, after]| [before, after].map(|to| at.move_towards(to, cut)));
        points = [points[0]].into_iter().chain(inner).chain(points.last().copied()).collect();
    }
    let side = |&[from, to]: &[Vec2; 2]| {
        trace((from.distance(to) / 60.0).ceil() as u16, move |share| from.lerp(to, share)).skip(1)
    };
    either_way_up([points[0]].into_iter().chain(points.array_windows().flat_map(side)).collect(), rng)
}

fn hook(rng: &mut Rng) -> Vec<Vec2> {
    let (upward, radius, turns) =
        (rng.one_of(&[-1.0, 1.0]), rng.between(150.0, 185.0), rng.between(0.7, 1.3));
    let (ripple, squareness) = (rng.one_of(&[0.0, 25.0, 40.0]), rng.one_of(&[0.0, 0.18]));
    let middle = Vec2::new(rng.between(990.0, 1030.0), MIDDLE.y + upward * 55.0);
    let (from, to) = (Vec2::new(ENTRANCE_X, MIDDLE.y - upward * 230.0), middle + Vec2::Y * upward * radius);
    // It keeps to its own edge until it has passed the other's coil.
    let slope = trace(36, move |share| {
        let eased = ((share - 0.42) / 0.5).clamp(0.0, 1.0);
        let swell = upward * ripple * (1.0 - direction((share / 0.42).min(1.0) * 2.0 * TAU).x) / 2.0;
        from + (to - from) * Vec2::new(share, eased * eased * (3.0 - 2.0 * eased)) + Vec2::Y * swell
    });
    let coil = trace(28, move |share| {
        let angle = share * turns * TAU;
        let reach = radius * (1.0 - 0.45 * share * turns) * bulge(angle, squareness);
        middle + direction(PI / 2.0 - angle) * Vec2::new(1.15, upward) * reach
    });
    slope.chain(coil.skip(1)).collect()
}
