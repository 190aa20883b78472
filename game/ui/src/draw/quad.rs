//! Four corners with a texture on them.

use fairground_rules::geometry::Rect;
use glam::{Affine2, Vec2, Vec4};

use super::Color;

/// Four places, clockwise from the top left, laid out so that one instruction works on them all.
#[derive(Clone, Copy)]
pub(crate) struct Corners {
    x: Vec4,
    y: Vec4,
}

impl From<[Vec2; 4]> for Corners {
    #[inline(always)]
    fn from([a, b, c, d]: [Vec2; 4]) -> Self {
        Self { x: Vec4::new(a.x, b.x, c.x, d.x), y: Vec4::new(a.y, b.y, c.y, d.y) }
    }
}

impl Corners {
    #[inline(always)]
    pub fn transformed(self, Affine2 { matrix2, translation }: Affine2) -> Self {
        let (across, down) = (matrix2.x_axis, matrix2.y_axis);
        Self {
            x: self.x * across.x + self.y * down.x + translation.x,
            y: self.x * across.y + self.y * down.y + translation.y,
        }
    }

    #[inline(always)]
    pub fn shifted(self, offset: Vec2) -> Self {
        Self { x: self.x + offset.x, y: self.y + offset.y }
    }

    /// Whether the rectangle round them overlaps `area`.
    #[inline(always)]
    pub fn may_overlap(self, area: Rect) -> bool {
        let spans = |places: Vec4, min: f32, max: f32| {
            places.cmpgt(Vec4::splat(min)).any() && places.cmplt(Vec4::splat(max)).any()
        };
        spans(self.x, area.min.x, area.max.x) && spans(self.y, area.min.y, area.max.y)
    }
}

/// What a picture is made of. It is thirteen words in this order, which a shader can read as they are.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Quad {
    /// Of each corner, clockwise from the top left, in window pixels from the field's top left corner.
    pub x: [f32; 4],
    /// The same downward.
    pub y: [f32; 4],
    /// The first corner's place on the texture and the third's, from 0 to 1.
    pub texture_corners: [Vec2; 2],
    /// Multiplies the texture.
    pub tint: Color,
}

/// One corner of a quad.
#[derive(Clone, Copy)]
pub struct Vertex {
    /// Window pixels from the field's top left corner.
    pub position: Vec2,
    /// From 0 to 1 across the texture.
    pub texture_position: Vec2,
    /// Multiplies the texture.
    pub tint: Color,
}

impl Quad {
    #[inline(always)]
    pub(crate) fn new(pixels: Corners, texture_area: Rect, tint: Color) -> Self {
        Self {
            x: pixels.x.into(),
            y: pixels.y.into(),
            texture_corners: [texture_area.min, texture_area.max],
            tint,
        }
    }

    /// Clockwise from its top left.
    #[inline(always)]
    pub fn corners(&self) -> [Vec2; 4] {
        std::array::from_fn(|corner| Vec2::new(self.x[corner], self.y[corner]))
    }

    /// The rectangle round it.
    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        let (x, y) = (Vec4::from(self.x), Vec4::from(self.y));
        Rect {
            min: Vec2::new(x.min_element(), y.min_element()),
            max: Vec2::new(x.max_element(), y.max_element()),
        }
    }

    /// From its first corner to the opposite one, unless it is rotated.
    #[inline(always)]
    pub fn aligned_size(&self) -> Option<Vec2> {
        let [a, b, c, d] = self.corners();
        (b == c.with_y(a.y) && d == c.with_x(a.x)).then(|| c - a)
    }

    /// Less what lies outside an area. One that is rotated stays whole.
    #[inline(always)]
    pub fn cropped(&self, area: Rect) -> Self {
        let Some(size) = self.aligned_size().filter(|size| size.element_product() != 0.0) else {
            return *self;
        };
        let ([first, _, opposite, _], [start, end]) = (self.corners(), self.texture_corners);
        let [min, max] = [first, opposite].map(|corner| corner.max(area.min).min(area.max));
        let texture_a_pixel = (end - start) / size;
        let texture_area = Rect {
            min: start + (min - first) * texture_a_pixel,
            max: end + (max - opposite) * texture_a_pixel,
        };
        Self::new(Rect { min, max }.corners().into(), texture_area, self.tint)
    }

    /// Clockwise from its top left.
    #[inline(always)]
    pub fn vertices(&self) -> [Vertex; 4] {
        let [min, max] = self.texture_corners;
        let (positions, on_texture) = (self.corners(), Rect { min, max }.corners());
        std::array::from_fn(|corner| Vertex {
            position: positions[corner],
            texture_position: on_texture[corner],
            tint: self.tint,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cropping_a_mirrored_quad_keeps_its_picture_in_place() {
        let corners = Rect::new(300.0, 0.0, -400.0, 10.0).corners();
        let mirrored = Quad::new(corners.into(), Rect::new(0.0, 0.0, 1.0, 1.0), Color::WHITE);
        let vertices = mirrored.cropped(Rect::new(0.0, 0.0, 200.0, 200.0)).vertices();
        assert_eq!(
            vertices.map(|vertex| (vertex.position.x, vertex.texture_position.x))[..2],
            [(200.0, 0.25), (0.0, 0.75)]
        );
    }
}
