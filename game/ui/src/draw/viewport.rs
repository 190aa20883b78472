//! Where the field lies in the window: the one conversion between the two.

use fairground_rules::geometry::FIELD;
use glam::{UVec2, Vec2};

/// The largest field that fits the window, centred on whole pixels. It counts the screen's real
/// pixels, so the display's scale needs no handling of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The field's top left corner in the window.
    pub corner: Vec2,
    /// The field's size in the window.
    pub size: UVec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::fitting(FIELD.size().as_uvec2())
    }
}

impl Viewport {
    /// For a window of this size.
    pub fn fitting(window: UVec2) -> Self {
        let window = window.as_vec2();
        let size = (FIELD.size() * (window / FIELD.size()).min_element()).round().max(Vec2::ONE);
        Self { corner: ((window - size) / 2.0).floor(), size: size.as_uvec2() }
    }

    /// Window pixels to one field pixel, along each axis. Rounding can make the two differ slightly.
    pub fn scale(self) -> Vec2 {
        self.size.as_vec2() / FIELD.size()
    }

    /// The place on the field beneath a window pixel.
    pub fn to_field(self, pixel: Vec2) -> Vec2 {
        (pixel - self.corner) / self.scale()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_of_any_window_is_the_middle_of_the_field_and_the_field_fits() {
        for window in [(1280, 720), (2560, 1440), (3440, 1440), (600, 1000), (1366, 768)].map(UVec2::from) {
            let viewport = Viewport::fitting(window);
            assert!(viewport.to_field(window.as_vec2() / 2.0).distance(FIELD.center()) < 1.5);
            assert!(viewport.size.cmple(window).all() && viewport.size.cmpeq(window).any());
        }
    }

    #[test]
    fn a_window_of_no_size_still_gives_finite_places() {
        assert!(Viewport::fitting(UVec2::ZERO).to_field(Vec2::ONE).is_finite());
    }
}
