//! The camera looks where the rabbit is going, holds still through a jump, and stays inside the map.

use fairground_rules::{
    games::platformer::{Footing, Platformer, Rabbit},
    geometry::{FIELD, Rect},
};
use glam::Vec2;

/// Pixels from the rabbit's feet to the middle of the view, when it faces right at rest.
const RESTING_LEAD: Vec2 = Vec2::new(70.0, -40.0);
/// It looks further ahead by the way that the rabbit runs in this many seconds.
const LOOK_AHEAD_SECONDS: f32 = 0.22;
/// It holds still while the rabbit rises this many pixels, and follows it from there.
const STILL_RISE: f32 = 110.0;
/// Pixels below the feet that it looks in a fall.
const FALLING_LEAD: f32 = 170.0;
/// The lead is never more than this, which keeps the rabbit well in view.
const MOST_LEAD: Vec2 = Vec2::new(240.0, 190.0);
/// How quickly the lead comes to what is wanted, as a rate a second.
const FOLLOW_RATE: Vec2 = Vec2::new(2.0, 4.5);

/// It keeps only its offset from the rabbit, so it is on the rabbit after any jump in time.
pub(super) struct Camera {
    lead: Vec2,
    /// The y of the rabbit's feet in the last frame, and on its last footing.
    last_y: f32,
    footing_y: f32,
}

impl Camera {
    pub fn on(rabbit: &Rabbit) -> Self {
        let y = rabbit.feet.now.y;
        Self { lead: RESTING_LEAD * Vec2::new(rabbit.facing, 1.0), last_y: y, footing_y: y }
    }

    pub fn follow(&mut self, rabbit: &Rabbit, blend: f32, delta: f32) {
        let y = rabbit.feet.blended(blend).y;
        if rabbit.footing != Footing::Air {
            self.footing_y = y;
        }
        self.lead.y -= y - std::mem::replace(&mut self.last_y, y);
        let above_footing = self.footing_y - y;
        let wanted = Vec2::new(
            rabbit.facing * RESTING_LEAD.x + rabbit.velocity.x * LOOK_AHEAD_SECONDS,
            (RESTING_LEAD.y + above_footing.min(STILL_RISE).abs()).min(FALLING_LEAD),
        );
        self.lead += (wanted - self.lead) * (1.0 - (-FOLLOW_RATE * delta).exp());
        self.lead = self.lead.clamp(-MOST_LEAD, MOST_LEAD);
    }

    /// What is in view. A map that is smaller than the field stands on its bottom edge, in the middle.
    pub fn view(&self, game: &Platformer, blend: f32) -> Rect {
        let wanted = game.state.rabbit.feet.blended(blend) + self.lead - FIELD.center();
        let spare = game.map.area().size() - FIELD.size();
        let least = Vec2::new(spare.x / 2.0, spare.y).min(Vec2::ZERO);
        let corner = wanted.clamp(least, spare.max(least));
        Rect { min: corner, max: corner + FIELD.size() }
    }
}
