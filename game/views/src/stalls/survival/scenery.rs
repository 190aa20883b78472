//! The backdrop, with the grass that sways and whatever blows across it.

use fairground_rules::{
    Level,
    games::survival::GROUND_Y,
    geometry::{FIELD, Rect},
    level::decorations::Layer,
    rng::Rng,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite},
    ease,
};
use glam::Vec2;

use crate::{assets::ninja::art, backdrop, decorations};

const MOTES: usize = 26;
const TUFTS: usize = 14;
/// Pixels of grass above the ground.
const TURF: f32 = 4.0;

/// One place that the ninja visits.
#[derive(Clone, Copy)]
pub(in crate::stalls) struct Scenery {
    pub backdrop: Sprite,
    /// What floats in its air: small and faint, so that it is never taken for a danger.
    pub mote: Sprite,
    pub mote_color: Color,
    /// Pixels a second at which motes drift.
    pub breeze: Vec2,
}

impl Scenery {
    /// With petals or leaves coming down.
    pub const fn leafy(backdrop: Sprite, color: u32) -> Self {
        Self { backdrop, mote: art::PETAL, mote_color: Color::hex(color), breeze: Vec2::new(-46.0, 34.0) }
    }

    /// With specks of light, or of snow.
    pub const fn speckled(backdrop: Sprite, color: u32, breeze: Vec2) -> Self {
        Self { backdrop, mote: common::art::DOT, mote_color: Color::hex(color), breeze }
    }

    /// The part that does not move. A level's own picture takes the place of all but the ground.
    pub fn draw_backdrop(&self, level: &Level, canvas: &mut Canvas) {
        backdrop::draw_or(level, canvas, |canvas| self.backdrop.at(Vec2::ZERO).draw(canvas));
        if level.backdrop.is_some() {
            self.backdrop
                .cropped(Rect { min: Vec2::Y * (GROUND_Y - TURF), ..FIELD })
                .at(Vec2::ZERO)
                .draw(canvas);
        }
    }

    /// `key` tells its backdrop from every other static layer.
    pub fn draw(&self, key: (&str, usize), level: &Level, time: f64, canvas: &mut Canvas) {
        canvas.static_layer((key, backdrop::key(level)), |canvas| self.draw_backdrop(level, canvas));
        decorations::draw(level, Layer::Behind, FIELD, canvas);
        // The same seed in every frame gives each tuft and mote a lasting place.
        let mut rng = Rng::new(1);
        for _ in 0..TUFTS {
            let (x, size) = (rng.between(0.0, FIELD.max.x), rng.between(0.6, 1.05));
            let sway = 0.14 * ease::wave(time + f64::from(x) / 500.0, 0.4);
            art::TUFT.at(Vec2::new(x, GROUND_Y - 2.0)).scaled(size).rotated(sway).draw(canvas);
        }
        let air = Vec2::new(FIELD.max.x + 40.0, GROUND_Y).as_dvec2();
        for _ in 0..MOTES {
            let (nearness, phase) = (rng.between(0.45, 1.0), rng.between(0.0, 100.0));
            let start = Vec2::new(rng.between(0.0, FIELD.max.x), rng.between(0.0, GROUND_Y));
            let drifted = start.as_dvec2() + (self.breeze * nearness).as_dvec2() * time;
            let flutter = ease::wave(time + f64::from(phase), 0.3);
            let at = drifted.rem_euclid(air).as_vec2() + Vec2::X * (14.0 * flutter - 20.0);
            let opacity = 0.6 * ((GROUND_Y - at.y) / 40.0).min(1.0);
            let mote = self.mote.at(at).scaled(0.8 * nearness).rotated(phase + flutter);
            mote.tinted(self.mote_color).faded(opacity).draw(canvas);
        }
    }
}
