//! The snake's body: one unbroken tube along its curve, in several passes so that the light stays top left.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    widgets::theme,
};
use glam::Vec2;

use super::{
    body_curve::{BodyCurve, GIRTH, Half, Slice},
    camera::Camera,
};
use crate::assets::snake::art;

/// Quads in half a cell.
const SMOOTHNESS: u8 = 4;
/// In cells.
const OUTLINE: f32 = 0.07;
/// The radius of [`common::art::DOT`], which rounds off the tip.
const DOT_RADIUS: f32 = 6.0;

struct PaintPass {
    color: Color,
    /// Its half width and how far it lies off the curve, both in girths.
    width: f32,
    offset: Vec2,
    /// Further cells of half width.
    margin: f32,
}

const PAINT_PASSES: [PaintPass; 5] = [
    PaintPass {
        color: Color([0x12, 0x0a, 0x2c, 0x60]),
        width: 1.0,
        offset: Vec2::new(0.3, 0.5),
        margin: OUTLINE,
    },
    PaintPass { color: theme::INK, width: 1.0, offset: Vec2::ZERO, margin: OUTLINE },
    PaintPass { color: Color::hex(0x23a2a4), width: 1.0, offset: Vec2::ZERO, margin: 0.0 },
    PaintPass { color: Color::hex(0x31d9b8), width: 0.8, offset: Vec2::new(-0.14, -0.16), margin: 0.0 },
    PaintPass { color: Color::hex(0x9cf2da), width: 0.13, offset: Vec2::new(-0.48, -0.52), margin: 0.0 },
];

/// Passes would show through each other in a ghost, so it has only one.
const GHOST_PASS: PaintPass = PaintPass { color: Color::WHITE, width: 1.0, offset: Vec2::ZERO, margin: 0.0 };

pub(super) fn draw(curve: &BodyCurve, camera: Camera, canvas: &mut Canvas) {
    paint(&PAINT_PASSES, curve, camera, canvas);
}

pub(super) fn draw_ghost(curve: &BodyCurve, camera: Camera, canvas: &mut Canvas) {
    paint(&[GHOST_PASS], curve, camera, canvas);
}

fn paint(passes: &[PaintPass], curve: &BodyCurve, camera: Camera, canvas: &mut Canvas) {
    let (stretches, tip) = (stretches_in_view(curve, camera), curve.at(curve.rear));
    let tube = art::TUBE.cropped(Rect::new(-1.0, -20.0, 2.0, 40.0));
    for pass in passes {
        let middle = |slice: Slice| camera.place(slice.at + pass.offset * slice.girth);
        let radius = |slice: Slice| (slice.girth * pass.width + pass.margin) * camera.cell;
        let edges = |slice: Slice| {
            [-1.0, 1.0].map(|side| middle(slice) + slice.heading.perp() * side * radius(slice))
        };
        for stretch in &stretches {
            let [ahead, behind] = stretch.map(edges);
            canvas.quad(tube, [behind[0], ahead[0], ahead[1], behind[1]], pass.color);
        }
        common::art::DOT.at(middle(tip)).scaled(radius(tip) / DOT_RADIUS).tinted(pass.color).draw(canvas);
    }
    draw_markings(curve, camera, canvas);
}

/// The two ends of each quad. They keep their places on the ground, so that a bend does not ripple.
fn stretches_in_view(curve: &BodyCurve, camera: Camera) -> Vec<[Slice; 2]> {
    let halves =
        (0..=curve.rear.round() as usize).flat_map(|index| [(index, Half::Leaving), (index, Half::Entering)]);
    let mut stretches: Vec<[Slice; 2]> = Vec::new();
    for (index, half) in halves.filter(|&(index, half)| camera.view().contains(curve.middle(index, half))) {
        let start = index as f32 - if half == Half::Leaving { 0.5 } else { 0.0 };
        let cut = |step: u8| {
            (start + 0.5 * f32::from(step) / f32::from(SMOOTHNESS)).min(curve.rear).max(curve.front)
        };
        let spans = (0..SMOOTHNESS).map(|step| [cut(step), cut(step + 1)]).filter(|span| span[0] < span[1]);
        for [ahead, behind] in spans.map(|span| span.map(|distance| curve.slice(index, half, distance))) {
            // A straight part of one girth needs only one quad.
            let is_in_line = |other: &Slice| (other.heading, other.girth) == (behind.heading, behind.girth);
            match stretches.last_mut() {
                Some([first, last])
                    if last.at.abs_diff_eq(ahead.at, 1e-3) && is_in_line(first) && is_in_line(last) =>
                {
                    *last = behind
                }
                _ => stretches.push([ahead, behind]),
            }
        }
    }
    stretches
}

/// A diamond for each segment, with freckles between. They count from the head, so they travel with it.
fn draw_markings(curve: &BodyCurve, camera: Camera, canvas: &mut Canvas) {
    let marks = [art::DIAMOND, art::FRECKLES].into_iter().cycle().zip(2_u32..);
    let placed = marks.map(|(mark, halves)| (mark, curve.front + halves as f32 / 2.0));
    for (mark, distance) in placed.take_while(|&(_, distance)| distance < curve.rear - 0.5) {
        let slice = curve.at(distance);
        camera.stamp(mark, slice.at).scaled(slice.girth / GIRTH).facing(slice.heading).draw(canvas);
    }
}
