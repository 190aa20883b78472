//! Swept queries, against stepping and scanning.

use fairground_rules::geometry::spatial::{Capsule, Contact, Index};
use glam::Vec2;
use proptest::prelude::*;

use crate::seeded;

fn any_capsule() -> impl Strategy<Value = Capsule> {
    let point = || (0.0..500_f32, 0.0..500_f32).prop_map(Vec2::from);
    (point(), prop::option::of(point()), 0.0..30_f32).prop_map(|(from, to, radius)| Capsule {
        from,
        to: to.unwrap_or(from),
        radius,
    })
}

#[test]
fn a_fast_circle_stops_at_a_thin_wall() {
    let wall = Capsule { from: Vec2::new(-50.0, 0.0), to: Vec2::new(50.0, 0.0), radius: 0.0 };
    let motion = Capsule { from: Vec2::new(0.0, 510.0), to: Vec2::new(0.0, -490.0), radius: 10.0 };
    assert_eq!(motion.sweep(wall), Some(Contact { time: 0.5, normal: Vec2::Y }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_sweep_finds_the_first_moment_of_touch(motion in any_capsule(), target in any_capsule()) {
        let clearance = |time: f32| motion.at(time).distance(target.nearest_to(motion.at(time))) - motion.radius - target.radius;
        let time = motion.sweep(target).map(|contact| contact.time);
        prop_assert!(time.is_none_or(|time| clearance(time) < 0.05));
        let mut earlier = (0..1000).map(|step| step as f32 / 1000.0).filter(|&step| step < time.unwrap_or(1.0));
        prop_assert!(earlier.all(|step| clearance(step) > -0.05));
    }

    #[test]
    fn the_index_finds_what_a_scan_finds_in_the_same_order(
        shapes in prop::collection::vec(any_capsule(), 0..60), motion in any_capsule(),
    ) {
        let index: Index<usize> = shapes.iter().copied().zip(0..).collect();
        let mut scanned: Vec<(Contact, usize)> = shapes.iter().zip(0..).filter_map(|(&shape, item)| Some((motion.sweep(shape)?, item))).collect();
        scanned.sort_by(|a, b| a.0.time.total_cmp(&b.0.time));
        let found: Vec<(Contact, usize)> = index.sweep(motion).into_iter().map(|(contact, &item)| (contact, item)).collect();
        prop_assert_eq!(index.touches(motion, |item| item % 2 == 0), scanned.iter().any(|hit| hit.1 % 2 == 0));
        prop_assert_eq!(found, scanned);
    }
}
