//! Finds the hazards that touch a moving body.

use glam::Vec2;
use hecs::{Entity, World};

use super::{
    Id,
    components::{Hazard, Position},
};
use crate::geometry::spatial::{Capsule, Index};

/// A hazard that met one part of a body in the latest tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch<Part> {
    /// The hazard.
    pub entity: Entity,
    /// What it met.
    pub part: Part,
    /// Where on the field its middle was at that moment.
    pub at: Vec2,
}

/// Every touch of the latest tick, by the hazard's [`Id`] and then by time.
///
/// `body` is drawn about `position`, so it is indexed only once. Each hazard is swept through it along
/// their relative motion: nothing tunnels, and paths that cross at different moments do not touch.
pub fn touches<Part: Copy>(world: &mut World, body: &Index<Part>, position: Position) -> Vec<Touch<Part>> {
    let mut found: Vec<(Id, Touch<Part>)> = Vec::new();
    for (entity, &id, path, hazard) in world.query_mut::<(Entity, &Id, &Position, &Hazard)>() {
        let relative = Capsule {
            from: path.before - position.before,
            to: path.now - position.now,
            radius: hazard.radius,
        };
        for (contact, &part) in body.sweep(relative) {
            found.push((id, Touch { entity, part, at: path.blended(contact.time) }));
        }
    }
    found.sort_by_key(|touch| touch.0);
    found.into_iter().map(|(_, touch)| touch).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a hazard that falls through the origin in one tick touches a body that moves along the x axis.
    fn is_touched(from_x: f32, to_x: f32) -> bool {
        let mut world = World::new();
        world.spawn((
            Id(1),
            Position { before: Vec2::Y * -500.0, now: Vec2::Y * 500.0 },
            Hazard { radius: 5.0 },
        ));
        let body: Index<()> = [(Capsule::circle(Vec2::ZERO, 5.0), ())].into_iter().collect();
        !touches(&mut world, &body, Position { before: Vec2::X * from_x, now: Vec2::X * to_x }).is_empty()
    }

    #[test]
    fn nothing_tunnels_however_fast_both_move() {
        assert!(is_touched(0.0, 0.0) && is_touched(-300.0, 300.0));
    }

    #[test]
    fn paths_that_cross_at_different_moments_do_not_touch() {
        assert!(!is_touched(0.0, 300.0));
    }
}
