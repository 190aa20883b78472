//! The snake's body: one unbroken tube along its spine, in coats of paint so that the light stays top left.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    widgets::theme,
};
use glam::Vec2;

use super::{
    spine::{GIRTH, Half, Slice, Spine},
    stage::Stage,
};
use crate::data::snake::art;

/// Quads in half a cell.
const SMOOTHNESS: u8 = 4;
/// In cells.
const OUTLINE: f32 = 0.07;
/// The radius of [`common::art::DOT`], which rounds off the tip.
const DOT_RADIUS: f32 = 6.0;

struct Coat {
    color: Color,
    /// Its half width and how far it lies off the spine, both in girths.
    width: f32,
    offset: Vec2,
    /// Further cells of half width.
    margin: f32,
}

const COATS: [Coat; 5] = [
    Coat { color: Color([0x12, 0x0a, 0x2c, 0x60]), width: 1.0, offset: Vec2::new(0.3, 0.5), margin: OUTLINE },
    Coat { color: theme::INK, width: 1.0, offset: Vec2::ZERO, margin: OUTLINE },
    Coat { color: Color::hex(0x23a2a4), width: 1.0, offset: Vec2::ZERO, margin: 0.0 },
    Coat { color: Color::hex(0x31d9b8), width: 0.8, offset: Vec2::new(-0.14, -0.16), margin: 0.0 },
    Coat { color: Color::hex(0x9cf2da), width: 0.13, offset: Vec2::new(-0.48, -0.52), margin: 0.0 },
];

/// Coats would show through each other in a ghost, so it has only one.
const GHOST_COAT: Coat = Coat { color: Color::WHITE, width: 1.0, offset: Vec2::ZERO, margin: 0.0 };

pub(super) fn draw(spine: &Spine, stage: Stage, canvas: &mut Canvas) {
    paint(&COATS, spine, stage, canvas);
}

pub(super) fn draw_ghost(spine: &Spine, stage: Stage, canvas: &mut Canvas) {
    paint(&[GHOST_COAT], spine, stage, canvas);
}

fn paint(coats: &[Coat], spine: &Spine, stage: Stage, canvas: &mut Canvas) {
    let (stretches, tip) = (stretches_in_view(spine, stage), spine.at(spine.rear));
    let tube = art::TUBE.cropped(Rect::new(-1.0, -20.0, 2.0, 40.0));
    for coat in coats {
        let middle = |slice: Slice| stage.place(slice.at + coat.offset * slice.girth);
        let radius = |slice: Slice| (slice.girth * coat.width + coat.margin) * stage.cell;
        let edges = |slice: Slice| {
            [-1.0, 1.0].map(|side| middle(slice) + slice.heading.perp() * side * radius(slice))
        };
        for stretch in &stretches {
            let [ahead, behind] = stretch.map(edges);
            canvas.quad(tube, [behind[0], ahead[0], ahead[1], behind[1]], coat.color);
        }
        common::art::DOT.at(middle(tip)).scaled(radius(tip) / DOT_RADIUS).tinted(coat.color).draw(canvas);
    }
    draw_markings(spine, stage, canvas);
}

/// The two ends of each quad. They keep their places on the ground, so that a bend does not ripple.
fn stretches_in_view(spine: &Spine, stage: Stage) -> Vec<[Slice; 2]> {
    let halves =
        (0..=spine.rear.round() as usize).flat_map(|index| [(index, Half::Leaving), (index, Half::Entering)]);
    let mut stretches: Vec<[Slice; 2]> = Vec::new();
    for (index, half) in halves.filter(|&(index, half)| stage.view().contains(spine.middle(index, half))) {
        let start = index as f32 - if half == Half::Leaving { 0.5 } else { 0.0 };
        let cut = |step: u8| {
            (start + 0.5 * f32::from(step) / f32::from(SMOOTHNESS)).min(spine.rear).max(spine.front)
        };
        let spans = (0..SMOOTHNESS).map(|step| [cut(step), cut(step + 1)]).filter(|span| span[0] < span[1]);
        stretches.extend(spans.map(|span| span.map(|distance| spine.slice(index, half, distance))));
    }
    stretches
}

/// A diamond for each segment, with freckles between. They count from the head, so they travel with it.
fn draw_markings(spine: &Spine, stage: Stage, canvas: &mut Canvas) {
    let marks = [art::DIAMOND, art::FRECKLES].into_iter().cycle().zip(2_u32..);
    let placed = marks.map(|(mark, halves)| (mark, spine.front + halves as f32 / 2.0));
    for (mark, distance) in placed.take_while(|&(_, distance)| distance < spine.rear - 0.5) {
        let slice = spine.at(distance);
        stage.stamp(mark, slice.at).scaled(slice.girth / GIRTH).facing(slice.heading).draw(canvas);
    }
}
