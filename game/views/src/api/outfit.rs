//! What the player has chosen to wear. No rule can see it.

use fairground_ui::{
    draw::{Canvas, Color, PlacedSprite, Sprite},
    effects::Burst,
};
use glam::Vec2;

/// With nothing chosen, each hero looks as usual.
#[derive(Clone, Copy, Default)]
pub struct Outfit {
    /// For a head 56 px wide, with its origin in the middle of the brim.
    pub hat: Option<&'static Sprite>,
    /// The frames of the shooter in Pharaoh's Marbles.
    pub shooter: Option<&'static [Sprite; 3]>,
    /// What is left behind at each [`View::trail_point`](super::View::trail_point).
    pub trail: Option<&'static Trail>,
}

/// Particles that follow a hero.
pub struct Trail {
    /// One of them.
    pub burst: Burst,
    /// They take turns.
    pub colors: &'static [Color],
}

impl Outfit {
    /// Draws the hat, if there is one, at a point of a hero's art.
    pub fn draw_hat(self, hero: PlacedSprite, brim: Vec2, scale: f32, canvas: &mut Canvas) {
        if let Some(&hat) = self.hat {
            hero.attached(hat, brim).scaled(scale).draw(canvas);
        }
    }

    /// The same outfit, with a hero's own hat unless another has been chosen.
    pub fn or_hat(self, own: &'static Sprite) -> Self {
        Self { hat: self.hat.or(Some(own)), ..self }
    }
}
