//! The pick-ups, and the shield round a ninja who has one.

use fairground_rules::{
    TICKS_PER_SECOND,
    ecs::components::{Lifetime, Position},
    games::survival::{GROUND_Y, Mode, Pickup, Survival},
};
use fairground_ui::{common, draw::Canvas, ease, effects::Burst, widgets::theme};
use glam::Vec2;

use super::draw_shadow;
use crate::{
    api::{Feedback, Scene},
    assets::ninja::{art, sound},
    celebration::STARS,
};

/// From his feet.
const MIDDLE: Vec2 = Vec2::new(0.0, -50.0);
/// One shrinks away in its last ticks.
const VANISH_TICKS: u32 = TICKS_PER_SECOND;
const GONG_WAVE: Burst = Burst::flash(common::art::RING, (1.0, 14.0), 0.6);

pub(in crate::stalls) fn draw<M: Mode>(game: &Survival<M>, scene: &Scene, canvas: &mut Canvas) {
    let presence = 1.0 - 3.0 * scene.since_end.unwrap_or(0.0);
    for (pickup, position, &Lifetime(ticks)) in
        &mut game.state.entities.query::<(&Pickup, &Position, &Lifetime)>()
    {
        let at = position.blended(scene.blend) + Vec2::Y * 3.0 * ease::wave(scene.time, 1.0);
        let size = (ticks as f32 / VANISH_TICKS as f32).sqrt().min(presence).max(0.0);
        let sprite = match pickup {
            Pickup::Coin => art::COIN,
            Pickup::Shield => art::SHIELD,
            Pickup::Gong => art::GONG,
        };
        draw_shadow(canvas, at.x, 20.0 * size, GROUND_Y - at.y);
        common::art::GLOW.at(at).scaled(1.5 * size).tinted(theme::CREAM).draw(canvas);
        sprite.at(at).scaled(size).draw(canvas);
    }
    if game.state.has_shield {
        let at = game.state.ninja.position.blended(scene.blend) + MIDDLE;
        art::BARRIER.at(at).scaled(1.0 + 0.03 * ease::wave(scene.time, 1.2)).faded(presence).draw(canvas);
    }
}

/// Answers what was picked up in one tick.
pub(super) fn react<M: Mode>(game: &Survival<M>, Feedback { effects, audio }: &mut Feedback) {
    for &(pickup, at) in &game.picked_up {
        let (noise, words) = match pickup {
            Pickup::Coin => (&sound::COIN, format!("+{}", game.scoring.coin_points)),
            Pickup::Shield => (&sound::SHIELD, "Shield!".to_owned()),
            Pickup::Gong => (&sound::GONG, "Gong!".to_owned()),
        };
        audio.play_at(noise, at.x, 0.0);
        effects.burst(Burst { count: 6, ..STARS }, at, theme::GOLD);
        effects.label_on_field(words, at - Vec2::Y * 110.0, 26.0, theme::GOLD);
        if pickup == Pickup::Gong {
            effects.burst(GONG_WAVE, at, theme::GOLD);
        }
    }
}

/// The shield has taken a blow.
pub(in crate::stalls) fn break_shield(at: Vec2, Feedback { effects, audio }: &mut Feedback) {
    audio.play_at(&sound::SHIELD_BREAK, at.x, 0.0);
    effects.burst(Burst { sprite: common::art::SHARD, count: 14, ..STARS }, at, theme::SKY);
    effects.shake(5.0);
}
