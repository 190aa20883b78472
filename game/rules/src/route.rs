//! The fixed path of a moving platform or obstacle.

use glam::Vec2;

use crate::{TICKS_PER_SECOND, curve::Curve, level::Piece};

/// A smooth path that is travelled round and round if it ends where it began, and to and fro if not.
///
/// The place on it is a function of the tick alone, so a search can ask about any moment, and nothing
/// need be stepped while it is out of sight.
#[derive(Clone, Debug)]
pub struct Route {
    /// The path.
    pub curve: Curve,
    pixels_a_tick: f64,
    is_loop: bool,
}

impl Route {
    /// Through a piece's outline, at `speed` pixels a second. A piece with no points stays where it is.
    pub fn of(piece: &Piece, speed: f32) -> Self {
        Self {
            curve: Curve::through(&piece.outline()),
            pixels_a_tick: f64::from(speed) / f64::from(TICKS_PER_SECOND),
            is_loop: piece.points.last() == Some(&Vec2::ZERO),
        }
    }

    /// In pixels a second.
    pub fn speed(&self) -> f32 {
        self.pixels_a_tick as f32 * TICKS_PER_SECOND as f32
    }

    /// Where its traveller is after this many ticks.
    pub fn position(&self, tick: u32) -> Vec2 {
        let length = self.curve.length().max(f64::MIN_POSITIVE);
        let travelled = f64::from(tick) * self.pixels_a_tick;
        let distance = if self.is_loop {
            travelled % length
        } else {
            length - (travelled % (2.0 * length) - length).abs()
        };
        self.curve.position(distance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_open_route_goes_to_and_fro_and_one_with_no_points_stays_put() {
        let mut piece = Piece { at: Vec2::new(10.0, 0.0), ..Piece::default() };
        assert_eq!(Route::of(&piece, 60.0).position(77), piece.at);
        piece.points.push(Vec2::new(100.0, 0.0));
        let route = Route::of(&piece, 60.0);
        assert_eq!(
            [0, 40, 100, 130, 200].map(|tick| route.position(tick).x.round()),
            [10.0, 50.0, 110.0, 80.0, 10.0]
        );
    }
}
