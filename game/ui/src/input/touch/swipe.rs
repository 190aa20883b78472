//! Reads the directions that one stroke of a finger takes.

use glam::Vec2;

use crate::input::Action;

/// How far a finger must go in a direction, in fingertips.
const LENGTH: f32 = 0.4;
/// By how much a turn's axis must outweigh the other, so that a slanting stroke does not zigzag.
const TURN_RATIO: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Swipe {
    /// Where the finger was when it last went on in its direction.
    anchor: Vec2,
    pub direction: Option<Action>,
}

impl Swipe {
    pub fn starting_at(anchor: Vec2) -> Self {
        Self { anchor, direction: None }
    }

    /// Follows the finger, and gives its direction if that is new.
    pub fn turn(&mut self, position: Vec2, target: f32) -> Option<Action> {
        let offset = position - self.anchor;
        let (longer, shorter) = (offset.abs().max_element(), offset.abs().min_element());
        let direction = match offset.x.abs() > offset.y.abs() {
            true if offset.x < 0.0 => Action::Left,
            true => Action::Right,
            false if offset.y < 0.0 => Action::Up,
            false => Action::Down,
        };
        if self.direction == Some(direction) {
            // Short steps keep the anchor close, so that the next corner is read at once.
            if longer >= LENGTH * target / 4.0 {
                self.anchor = position;
            }
            return None;
        }
        if longer < LENGTH * target {
            return None;
        }
        self.anchor = position;
        (self.direction.is_none() || longer > TURN_RATIO * shorter).then(|| *self.direction.insert(direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a stroke through these corners, in steps of about five pixels.
    fn turns(corners: &[(f32, f32)]) -> Vec<Action> {
        let mut swipe = Swipe::starting_at(corners[0].into());
        let points = corners.windows(2).flat_map(|pair| {
            let (from, to) = (Vec2::from(pair[0]), Vec2::from(pair[1]));
            let steps = (from.distance(to) / 5.0).ceil();
            (1..=steps as u32).map(move |step| from.lerp(to, step as f32 / steps))
        });
        points.filter_map(|point| swipe.turn(point, 81.0)).collect()
    }

    #[test]
    fn one_stroke_turns_at_each_of_its_corners() {
        let stroke = [(0.0, 0.0), (300.0, 20.0), (305.0, -40.0), (240.0, -45.0)];
        assert_eq!(turns(&stroke), [Action::Right, Action::Up, Action::Left]);
    }

    #[test]
    fn a_tremble_is_no_turn_and_a_wavering_slant_is_one() {
        assert_eq!(turns(&[(0.0, 0.0), (12.0, 9.0), (-10.0, 4.0)]), []);
        assert_eq!(turns(&[(0.0, 0.0), (60.0, 50.0), (110.0, 110.0), (170.0, 160.0)]), [Action::Right]);
    }
}
