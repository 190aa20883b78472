//! Finds the hazards that touch a moving body.

use glam::Vec2;
use hecs::Entity;

use super::{
    Entities, Id,
    components::{Hazard, Position},
};
use crate::geometry::{Rect, spatial::Capsule};

/// A hazard that met one part of a body in the latest tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch<Part> {
    /// The hazard.
    pub entity: Entity,
    /// Its lasting name.
    pub id: Id,
    /// What it met.
    pub part: Part,
    /// Where on the field its middle was at that moment.
    pub at: Vec2,
}

/// Every touch of the latest tick among the hazards in the index, by their [`Id`]s and then in the order of `body`.
///
/// `body` is drawn about `position`. Each hazard near it is swept through it along their relative motion: nothing
/// tunnels, and paths that cross at different moments do not touch.
pub fn touches<G, Part: Copy>(
    entities: &mut Entities<G>,
    body: &[(Capsule, Part)],
    position: Position,
) -> Vec<Touch<Part>> {
    let bounds = body.iter().map(|(shape, _)| shape.bounds()).flat_map(|part| [part.min, part.max]);
    let (Some(own), path) = (Rect::enclosing(bounds), position.swept(0.0).bounds()) else {
        return Vec::new();
    };
    let area = Rect { min: own.min + path.min, max: own.max + path.max };
    let mut found: Vec<Touch<Part>> = Vec::new();
    entities.visit_near::<(Entity, &Id, &Position, &Hazard)>(area, |(entity, &id, path, hazard)| {
        let relative = Capsule {
            from: path.before - position.before,
            to: path.now - position.now,
            radius: hazard.radius,
        };
        for &(shape, part) in body {
            let contact = relative.bounds().meets(shape.bounds()).then(|| relative.sweep(shape)).flatten();
            found.extend(contact.map(|contact| Touch { entity, id, part, at: path.blended(contact.time) }));
        }
    });
    found.sort_by_key(|touch| touch.id);
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ecs::components::Extent;

    /// Whether a hazard that falls through the origin in one tick touches a body that moves along the x axis.
    fn is_touched(from_x: f32, to_x: f32) -> bool {
        let mut world: Entities<()> = Entities::default();
        world.spawn((
            Extent(Rect::around(Vec2::ZERO, 10.0, 1_010.0)),
            Position { before: Vec2::Y * -500.0, now: Vec2::Y * 500.0 },
            Hazard { radius: 5.0 },
        ));
        let body = [(Capsule::circle(Vec2::ZERO, 5.0), ())];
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
