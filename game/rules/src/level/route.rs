//! The fixed path of a moving platform or obstacle.

use glam::Vec2;

use crate::{TICKS_PER_SECOND, geometry::curve::Curve, level::Piece};

/// A smooth path that is travelled round and round if it ends where it began, and to and fro if not.
///
/// The place on it is a function of the tick alone, so a search can ask about any moment, and nothing
/// need be stepped while it is out of sight.
#[derive(Clone, Debug)]
pub struct Route {
    /// The path.
    pub curve: Curve,
    pixels_a_tick: f64,
    /// Pixels until the traveller is back at the start.
    lap: f64,
    is_loop: bool,
}

impl Route {
    /// Through a piece's outline, at `speed` pixels a second. A piece with no points stays where it is.
    pub fn of(piece: &Piece, speed: f32) -> Self {
        let (curve, is_loop) = (Curve::through(&piece.outline()), piece.points.last() == Some(&Vec2::ZERO));
        let lap = curve.length().max(f64::MIN_POSITIVE) * if is_loop { 1.0 } else { 2.0 };
        Self { curve, pixels_a_tick: f64::from(speed) / f64::from(TICKS_PER_SECOND), lap, is_loop }
    }

    /// In pixels a second.
    pub fn speed(&self) -> f32 {
        self.pixels_a_tick as f32 * TICKS_PER_SECOND as f32
    }

    /// The ticks until its traveller is back at the start, if it moves.
    pub fn lap_ticks(&self) -> u32 {
        (self.lap / self.pixels_a_tick).round() as u32
    }

    /// Where its traveller is after this many ticks.
    #[inline]
    pub fn position(&self, tick: u32) -> Vec2 {
        let (into_lap, turn) = ((f64::from(tick) * self.pixels_a_tick) % self.lap, self.lap / 2.0);
        self.curve.position(if self.is_loop { into_lap } else { turn - (into_lap - turn).abs() })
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
