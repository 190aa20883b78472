//! Sprites stretched or bent into larger shapes.

use std::ops::Range;

use fairground_rules::geometry::{Rect, curve::Curve};
use glam::Vec2;

use crate::{
    common::art,
    draw::{Canvas, Color, Sprite},
};

/// Pixels along a ribbon after which its sprite repeats.
const RIBBON_PERIOD: f64 = 64.0;
/// Pixels along a ribbon in one quad.
const RIBBON_STEP: f64 = 8.0;
/// Steps are drawn as one slice for as long as its edges stray from theirs by no more pixels than this.
const RIBBON_TOLERANCE: f32 = 0.15;

/// A sprite whose corners keep their size while its middle stretches.
#[derive(Clone, Copy)]
pub struct NineSlice {
    /// Its origin is its top left corner.
    pub sprite: Sprite,
    /// The side of each corner.
    pub corner: f32,
}

impl NineSlice {
    /// Fills `area`. The corners shrink where it is too small for them.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, tint: Color) {
        self.draw_cells(canvas, area, tint, 0..9);
    }

    /// The same without the middle, for a sprite that is hollow there.
    pub fn draw_border(self, canvas: &mut Canvas, area: Rect, tint: Color) {
        self.draw_cells(canvas, area, tint, (0..9).filter(|&cell| cell != 4));
    }

    fn draw_cells(self, canvas: &mut Canvas, area: Rect, tint: Color, cells: impl Iterator<Item = usize>) {
        let corner = self.corner.min(area.size().min_element() / 2.0);
        for index in cells {
            // A middle of no width is sampled at the centre, which stretches just as well.
            let part = self.sprite.cropped(cell(self.sprite.bounds, self.corner, index));
            canvas.stretch(part, cell(area, corner, index), tint);
        }
    }
}

fn cell(whole: Rect, corner: f32, index: usize) -> Rect {
    let lines = [whole.min, whole.min + corner, whole.max - corner, whole.max];
    let (column, row) = (index % 3, index / 3);
    Rect {
        min: Vec2::new(lines[column].x, lines[row].y),
        max: Vec2::new(lines[column + 1].x, lines[row + 1].y),
    }
}

/// Only its middle, since its edges blur when it is stretched.
fn solid() -> Sprite {
    art::SOLID.cropped(Rect::default())
}

impl Canvas {
    /// Fills `area` with a sprite, whatever its own size.
    pub fn stretch(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        self.quad(sprite, area.corners(), tint);
    }

    /// Fills `area` with one colour.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.quad(solid(), area.corners(), color);
    }

    /// A straight line of one colour.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.quad(solid(), [from - side, to - side, to + side, from + side], color);
    }

    /// A line round the inside of `area`.
    pub fn outline(&mut self, area: Rect, width: f32, color: Color) {
        let corners = area.grown(-width / 2.0).corners();
        (0..4).for_each(|side| self.line(corners[side], corners[(side + 1) % 4], width, color));
    }

    /// Bends a strip along part of a curve. The strip runs along its own x axis and repeats every 64 px.
    pub fn ribbon(&mut self, strip: Sprite, curve: &Curve, distances: Range<f64>, tint: Color) {
        let (top, bottom) = (strip.bounds.min.y, strip.bounds.max.y);
        let edges = |distance: f64| {
            [top, bottom].map(|side| curve.position(distance) + curve.heading(distance).perp() * side)
        };
        let (mut start, mut behind) = (distances.start, edges(distances.start));
        while start < distances.end {
            let end_of_step = |step: f64| (((start / step).floor() + 1.0) * step).min(distances.end);
            let mut end = end_of_step(RIBBON_STEP);
            let mut ahead = edges(end);
            for further in [2.0, 4.0, 8.0].map(|steps| end_of_step(steps * RIBBON_STEP)) {
                let (beyond, share) = (edges(further), ((end - start) / (further - start)) as f32);
                let is_on_the_way = |side: usize| {
                    behind[side].lerp(beyond[side], share).distance(ahead[side]) < RIBBON_TOLERANCE
                };
                if !(is_on_the_way(0) && is_on_the_way(1)) {
                    break;
                }
                (end, ahead) = (further, beyond);
            }
            let slice =
                Rect::new(start.rem_euclid(RIBBON_PERIOD) as f32, top, (end - start) as f32, bottom - top);
            self.quad(strip.cropped(slice), [behind[0], ahead[0], ahead[1], behind[1]], tint);
            (start, behind) = (end, ahead);
        }
    }
}
