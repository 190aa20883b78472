//! Splits quads into the draw calls that software OpenGL draws fastest.
//!
//! It has a path three times as fast for axis-aligned rectangles, and takes it for a patch of the window only if all
//! that touches the patch between two flushes is one. A call with no tint is faster again.

use fairground_ui::draw::{Color, Quad};

use super::IS_TUNED_FOR_SOFTWARE;

/// Mesa splits a longer call into pieces, in the middle of a quad.
const MOST_QUADS: usize = 160;
/// So many pixels are worth a split, to keep them apart from slower ones.
const SPLIT_PIXELS: f32 = 40_000.0;

/// Quads for one call.
#[derive(Debug, PartialEq)]
pub(super) struct DrawCall {
    pub quads: usize,
    pub is_tinted: bool,
    /// Whether all before it is to be drawn first.
    pub needs_flush: bool,
}

/// What has been drawn since the last flush.
#[derive(Default)]
pub(super) struct Batcher {
    aligned_pixels: f32,
    has_rotated: bool,
    /// So that each stretch of axis-aligned quads is measured only once.
    is_last_rotated: bool,
}

impl Batcher {
    /// The call that these quads begin with, of `most` at most.
    pub fn next_call(&mut self, quads: &[Quad], most: usize) -> DrawCall {
        if !IS_TUNED_FOR_SOFTWARE {
            return DrawCall { quads: most, is_tinted: true, needs_flush: false };
        }
        let (mut call, mut call_pixels) = (DrawCall { quads: 0, is_tinted: false, needs_flush: false }, 0.0);
        for (index, quad) in quads.iter().enumerate().take(most.min(MOST_QUADS)) {
            let (pixels, rest) = (aligned_pixels(quad), &quads[index..]);
            let needs_flush = match pixels {
                Some(_) => self.is_last_rotated && is_worth_a_split(rest.iter()),
                None => !self.has_rotated && self.aligned_pixels > SPLIT_PIXELS,
            };
            let needs_other_shader = || match (call.is_tinted, is_tinted(quad)) {
                (false, true) => call_pixels > SPLIT_PIXELS,
                (true, false) if is_tinted(&quads[index - 1]) => {
                    is_worth_a_split(rest[..most - index].iter().take_while(|quad| !is_tinted(quad)))
                }
                _ => false,
            };
            if index > 0 && (needs_flush || needs_other_shader()) {
                break;
            }
            if needs_flush {
                (*self, call.needs_flush) = (Self::default(), true);
            }
            call_pixels += pixels.unwrap_or(0.0);
            self.aligned_pixels += pixels.unwrap_or(0.0);
            self.is_last_rotated = pixels.is_none();
            self.has_rotated |= pixels.is_none();
            call.quads += 1;
            call.is_tinted |= is_tinted(quad);
        }
        call
    }
}

/// Whether the axis-aligned quads that these begin with are large enough.
fn is_worth_a_split<'a>(quads: impl Iterator<Item = &'a Quad>) -> bool {
    let mut sum: f32 = 0.0;
    quads.map_while(aligned_pixels).any(|pixels| {
        sum += pixels;
        sum > SPLIT_PIXELS
    })
}

fn is_tinted(quad: &Quad) -> bool {
    quad.tint != Color::WHITE
}

fn aligned_pixels(quad: &Quad) -> Option<f32> {
    quad.aligned_size().map(|size| size.element_product().abs())
}

#[cfg(test)]
mod tests {
    use fairground_rules::geometry::Rect;
    use glam::Vec2;

    use super::*;

    fn quad(area: Rect, radians: f32) -> Quad {
        let corners = area.corners().map(|corner| Vec2::from_angle(radians).rotate(corner));
        let (x, y) = (corners.map(|corner| corner.x), corners.map(|corner| corner.y));
        Quad { x, y, texture_corners: [Vec2::ZERO, Vec2::ONE], tint: Color::WHITE }
    }

    /// Capitals are large, `t` is rotated and `c` has a colour. A flush is `|`, and any other split a space.
    fn split(letters: &str) -> String {
        let quads = Vec::from_iter(letters.chars().map(|letter| {
            let side = if letter.is_uppercase() { 150.0 } else { 20.0 };
            let tint = if letter == 'c' { Color::hex(0xff0000) } else { Color::WHITE };
            Quad { tint, ..quad(Rect::new(0.0, 0.0, side, side), f32::from(letter == 't')) }
        }));
        let (mut batcher, mut first, mut calls) = (Batcher::default(), 0, String::new());
        while first < quads.len() {
            let call = batcher.next_call(&quads[first..], quads.len() - first);
            calls.extend((first > 0).then_some(if call.needs_flush { '|' } else { ' ' }));
            calls += &letters[first..first + call.quads];
            first += call.quads;
        }
        calls
    }

    #[test]
    fn a_large_axis_aligned_stretch_is_flushed_apart_from_rotated_quads_and_a_small_one_is_not() {
        assert_eq!(split("UUututUtuUU"), "UUu|tutUt|uUU");
    }

    #[test]
    fn a_large_stretch_with_no_tint_has_a_call_of_its_own() {
        assert_eq!(split("cuUUcUc"), "c uUU cUc");
    }
}
