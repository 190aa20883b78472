//! Cuts quads into the runs that software OpenGL draws fastest.
//!
//! It has a path three times as fast for upright rectangles, and takes it for a patch of the window only if all
//! that touches the patch between two flushes is one.

use glam::Vec2;

use crate::draw::{Color, Vertex};

/// Mesa cuts a longer run into pieces, in the middle of a quad.
const LONGEST_RUN: usize = 160;
/// Upright pixels that are worth a flush, to keep them apart from turned ones.
const WORTH_A_FLUSH: f32 = 40_000.0;

pub(super) type Quad = [Vertex; 4];

/// Quads for one call.
#[derive(Debug, PartialEq)]
pub(super) struct Run {
    pub quads: usize,
    pub is_tinted: bool,
    /// Whether all before it is to be drawn first.
    pub needs_flush: bool,
}

/// What has been drawn since the last flush.
#[derive(Default)]
pub(super) struct Cutter {
    upright_pixels: f32,
    has_turned: bool,
}

impl Cutter {
    /// The run that these quads begin with.
    pub fn next_run(&mut self, quads: &[Quad]) -> Run {
        let mut run = Run { quads: 0, is_tinted: false, needs_flush: false };
        for quad in quads.iter().take(LONGEST_RUN) {
            let pixels = upright_size(quad).map(|size| size.element_product().abs());
            let is_spoiling = match pixels {
                Some(pixels) => self.has_turned && pixels > WORTH_A_FLUSH,
                None => !self.has_turned && self.upright_pixels > WORTH_A_FLUSH,
            };
            if is_spoiling {
                if run.quads > 0 {
                    break;
                }
                (*self, run.needs_flush) = (Self::default(), true);
            }
            self.upright_pixels += pixels.unwrap_or(0.0);
            self.has_turned |= pixels.is_none();
            run.quads += 1;
            run.is_tinted |= quad[0].tint != Color::WHITE;
        }
        run
    }
}

/// An upright quad, less what lies outside the target. The driver would cut it into triangles.
pub(super) fn trim(quad: &mut Quad, target: Vec2) {
    let Some(size) = upright_size(quad).filter(|size| size.element_product() != 0.0) else { return };
    let texture_a_pixel = (quad[2].texture_position - quad[0].texture_position) / size;
    for vertex in quad {
        let inside = vertex.position.clamp(Vec2::ZERO, target);
        vertex.texture_position += (inside - vertex.position) * texture_a_pixel;
        vertex.position = inside;
    }
}

/// From its first corner to the opposite one, unless it is turned.
fn upright_size(quad: &Quad) -> Option<Vec2> {
    let [a, b, c, d] = quad.map(|vertex| vertex.position);
    (b == c.with_y(a.y) && d == c.with_x(a.x)).then(|| c - a)
}

#[cfg(test)]
mod tests {
    use fairground_rules::geometry::Rect;

    use super::*;

    fn quad(area: Rect, radians: f32) -> Quad {
        let (corners, on_texture) = (area.corners(), Rect::new(0.0, 0.0, 1.0, 1.0).corners());
        std::array::from_fn(|index| Vertex {
            position: Vec2::from_angle(radians).rotate(corners[index]),
            texture_position: on_texture[index],
            tint: Color::WHITE,
        })
    }

    #[test]
    fn a_large_upright_quad_is_flushed_apart_from_turned_ones_and_small_ones_are_not() {
        let [large, small, turned] = [(500.0, 0.0), (20.0, 0.0), (20.0, 1.0)]
            .map(|(side, radians)| quad(Rect::new(0.0, 0.0, side, side), radians));
        let (quads, mut cutter) = ([large, small, turned, small, turned, large], Cutter::default());
        let runs =
            [0, 2, 5].map(|first| cutter.next_run(&quads[first..])).map(|run| (run.quads, run.needs_flush));
        assert_eq!(runs, [(2, false), (3, true), (1, true)]);
    }

    #[test]
    fn trimming_a_mirrored_quad_keeps_its_picture_in_place() {
        let mut mirrored = quad(Rect::new(300.0, 0.0, -400.0, 10.0), 0.0);
        trim(&mut mirrored, Vec2::splat(200.0));
        assert_eq!(
            mirrored.map(|vertex| (vertex.position.x, vertex.texture_position.x))[..2],
            [(200.0, 0.25), (0.0, 0.75)]
        );
    }
}
