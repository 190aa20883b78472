//! The curve through a track's points.

use fairground_rules::geometry::curve::Curve;
use glam::Vec2;
use proptest::prelude::*;

use crate::seeded;

#[test]
fn points_in_a_line_give_that_line_however_they_are_spaced_or_repeated() {
    let curve = Curve::through(&[0.0, 0.0, 10.0, 900.0, 900.0, 1000.0].map(|x| Vec2::new(x, 5.0)));
    assert!((curve.length() - 1000.0).abs() < 0.01);
    for distance in [-50.0, 0.0, 333.0, 1000.0, 1100.0] {
        assert!(curve.position(distance).abs_diff_eq(Vec2::new(distance as f32, 5.0), 0.01));
    }
}

#[test]
fn a_single_place_is_a_curve_of_no_length() {
    let curve = Curve::through(&[Vec2::ONE, Vec2::ONE]);
    assert_eq!((curve.length(), curve.position(7.0), curve.heading(0.0)), (0.0, Vec2::ONE, Vec2::X));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_curve_passes_through_its_points_and_never_outruns_its_distance(
        points in prop::collection::vec((0.0..1280_f32, 0.0..720_f32).prop_map(Vec2::from), 2..12),
    ) {
        let curve = Curve::through(&points);
        for (index, &point) in points.iter().enumerate() {
            prop_assert!(curve.position(curve.distance_at(index as f32)).distance(point) <= 4.0);
        }
        for step in 0..curve.length() as u32 / 5 {
            let distance = f64::from(step * 5);
            prop_assert!(curve.position(distance).distance(curve.position(distance + 5.0)) <= 5.01);
        }
    }
}
