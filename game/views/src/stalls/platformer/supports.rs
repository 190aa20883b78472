//! What platforms travel on: a dotted line, a cable between masts, a rail, or the tower of a mill or a wheel.

use fairground_rules::{
    games::platformer::{Map, TILE, cell_at, looks::PlatformLook},
    geometry::{
        Rect,
        curve::Curve,
        spatial::{Capsule, Index},
    },
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color, Sprite},
    widgets::theme,
};
use fnv::FnvHashSet;
use glam::{IVec2, Vec2};

use super::land::Land;
use crate::assets::platformer::art;

/// Pixels between dots, and along one length of cable or rail.
const DOT_SPACING: f64 = 26.0;
const SEGMENT: f64 = 64.0;
/// A route has only this many of either, which bounds its cost.
const MOST_PARTS: usize = 200;
/// Platforms that follow one another round a ring each have a route. So that the ring is dotted once, a dot takes
/// a square of this side and those round it, and later routes keep out.
const CLAIM: f32 = 24.0;
/// From the top of a deck, which a route carries, to its dots, its cable and its rail.
const DOT_OFFSET: Vec2 = Vec2::new(0.0, 7.0);
const CABLE_OFFSET: Vec2 = Vec2::new(0.0, -100.0);
const RAIL_OFFSET: Vec2 = Vec2::new(0.0, 46.0);
/// Pixels by which a cable runs on past its route, to its masts.
const OVERRUN: f32 = 40.0;
/// A mast or a tower goes down to the ground, or for this many rows.
const TALLEST: i32 = 40;

/// Each lies along its capsule.
#[derive(Clone, Copy)]
enum Part {
    Dot,
    Cable,
    Rail,
}

/// It stands from its capsule's second point up to its first.
#[derive(Clone, Copy)]
struct Column {
    shaft: Sprite,
    head: Sprite,
}

pub(super) struct Supports {
    columns: Index<Column>,
    parts: Index<Part>,
}

impl Supports {
    pub fn of(map: &Map, looks: &[PlatformLook]) -> Self {
        let (mut columns, mut parts) = (Vec::<(Capsule, Column)>::new(), Vec::<(Capsule, Part)>::new());
        let [mut dotted, mut built, mut laid]: [FnvHashSet<IVec2>; 3] = Default::default();
        for (route, look) in map.routes.iter().zip(looks) {
            let curve = &route.curve;
            let mut raise = |top: Vec2, shaft: Sprite, head: Sprite| {
                if claim(&mut built, &[top]).len() == 1 {
                    columns.push((standing(top, map), Column { shaft, head }));
                }
            };
            match look {
                PlatformLook::Raft => {}
                PlatformLook::Sail => raise(curve.bounds().center(), art::TOWER, art::MILL_CAP),
                // Those that share a route share what it is made of.
                PlatformLook::Cart | PlatformLook::CableCar if is_repeat(&mut laid, curve) => {}
                PlatformLook::Cart => parts.extend(segments(curve, RAIL_OFFSET).map(|at| (at, Part::Rail))),
                PlatformLook::CableCar => {
                    parts.extend(segments(curve, CABLE_OFFSET).map(|at| (at, Part::Cable)));
                    for (distance, outward) in [(0.0, -OVERRUN), (curve.length(), OVERRUN)] {
                        let from = curve.position(distance) + CABLE_OFFSET;
                        let to = from + curve.heading(distance) * outward;
                        parts.push((Capsule { from, to, radius: CLAIM }, Part::Cable));
                        raise(to, art::MAST, art::PULLEY);
                    }
                }
                PlatformLook::Deck | PlatformLook::Gondola => {
                    if *look == PlatformLook::Gondola {
                        raise(curve.bounds().center(), art::MAST, art::HUB);
                    }
                    let dots = claim(&mut dotted, &Vec::from_iter(points(curve, DOT_SPACING)));
                    parts.extend(
                        dots.into_iter().map(|dot| (Capsule::circle(dot + DOT_OFFSET, CLAIM), Part::Dot)),
                    );
                }
            }
        }
        Self { columns: columns.into_iter().collect(), parts: parts.into_iter().collect() }
    }

    pub fn draw(&self, view: Rect, canvas: &mut Canvas) {
        self.columns.visit_near(view, |Capsule { from, to, .. }, column| {
            draw_column(column.shaft, from, to.y, canvas);
            column.head.at(from).draw(canvas);
        });
        self.parts.visit_near(view, |Capsule { from, to, .. }, part| match part {
            // Each has a rim of ink, which shows against a pale sky.
            Part::Dot => {
                shared::DOT.at(from).scaled(0.8).tinted(theme::INK).faded(0.45).draw(canvas);
                shared::DOT.at(from).scaled(0.5).tinted(theme::CREAM).faded(0.8).draw(canvas);
            }
            Part::Cable => draw_cable(from, to, 1.0, theme::LILAC, canvas),
            Part::Rail => {
                let rail = art::RAIL.cropped(Rect::new(0.0, -TILE / 2.0, from.distance(to) + 1.0, TILE));
                rail.at(from).facing((to - from).normalize_or(Vec2::X)).draw(canvas);
            }
        });
    }
}

/// A straight wire with an outline. It is a sprite, since a plain line has jagged edges.
pub(super) fn draw_cable(from: Vec2, to: Vec2, thickness: f32, color: Color, canvas: &mut Canvas) {
    let section = art::CABLE.cropped(Rect::new(0.0, -TILE, 0.0, 2.0 * TILE));
    let side = (to - from).normalize_or_zero().perp() * section.bounds.max.y * thickness;
    canvas.quad(section, [from - side, to - side, to + side, from + side], color);
}

/// Repeats one row of a mast or a tower, from `top` down to the y of its foot.
fn draw_column(shaft: Sprite, top: Vec2, foot: f32, canvas: &mut Canvas) {
    let rows = (0..((foot - top.y) / TILE).ceil() as i32).map(|row| Vec2::Y * row as f32 * TILE);
    shaft.cropped(Rect::new(-TILE, 0.0, 2.0 * TILE, TILE)).at(top).draw_copies(canvas, rows);
}

fn standing(top: Vec2, map: &Map) -> Capsule {
    let is_clear = |&rows: &i32| map.substance(cell_at(top) + IVec2::Y * rows).is_none();
    let rows = (0..TALLEST).take_while(is_clear).count();
    Capsule { from: top, to: top + Vec2::Y * rows as f32 * TILE, radius: 1.5 * TILE }
}

fn points(curve: &Curve, spacing: f64) -> impl Iterator<Item = Vec2> + Clone {
    let count = ((curve.length() / spacing).ceil() as usize).min(MOST_PARTS);
    (0..=count).map(move |index| curve.position((index as f64 * spacing).min(curve.length())))
}

fn segments(curve: &Curve, offset: Vec2) -> impl Iterator<Item = Capsule> {
    // On whole pixels, a stretch that is all but level is quite so, which is three times as fast to draw.
    let ends = points(curve, SEGMENT).map(move |point| (point + offset).round());
    // From left to right, or a rail would be upside down on the way back.
    let pairs =
        ends.clone().zip(ends.skip(1)).map(|(from, to)| if from.x <= to.x { (from, to) } else { (to, from) });
    pairs.map(|(from, to)| Capsule { from, to, radius: CLAIM })
}

/// Whether all of a curve runs along those that were claimed before.
fn is_repeat(claimed: &mut FnvHashSet<IVec2>, curve: &Curve) -> bool {
    claim(claimed, &Vec::from_iter(points(curve, DOT_SPACING))).is_empty()
}

/// Those of some points that are not near any that were claimed before.
fn claim(claimed: &mut FnvHashSet<IVec2>, points: &[Vec2]) -> Vec<Vec2> {
    let square = |point: Vec2| (point / CLAIM).floor().as_ivec2();
    let free: Vec<Vec2> = points.iter().copied().filter(|&point| !claimed.contains(&square(point))).collect();
    for &point in &free {
        claimed.extend((0..9).map(|near| square(point) + IVec2::new(near % 3, near / 3) - 1));
    }
    free
}
