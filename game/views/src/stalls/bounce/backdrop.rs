//! The backdrop: the tent's canvas and walls, its lights and its audience.

use fairground_rules::{
    Playable,
    games::bounce::{
        Bounce, TENT,
        declaration::{BACKDROP, Backdrop},
    },
    geometry::FIELD,
    level::decorations::Layer,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::{AnimationTimers, pieces};
use crate::{
    api::{Scene, unique_layer_key},
    assets::bounce::art,
    backdrop, decorations,
};

const LAMPS: [Vec2; 2] = [Vec2::new(46.0, 64.0), Vec2::new(1234.0, 64.0)];
/// The length of the beam's sprite up to where it is brightest on what it points at.
const BEAM_LENGTH: f32 = 122.0;
/// The share of the way to the ninja that the spotlights make up in a second.
const SPOTLIGHT_FOLLOW_RATE: f32 = 28.0;
/// The front row's rail, its seats on each side of the entrance, and the pixels between them.
const RAIL_Y: f32 = 595.0;
const SEATS: u8 = 12;
const SEAT_SPACING: f32 = 41.0;
const HOUSE_LIGHTS: Color = Color::hex(0x9484b0);
/// The swag of bulbs that hangs along the valance.
const BULBS: u8 = 27;

pub(super) struct Tent {
    backdrop: Backdrop,
    /// Where the spotlights point. They lag a little, as hands on a lamp would.
    spotlight: Vec2,
    /// Tells this tent's static layer from any other's.
    layer_key: u64,
}

impl Tent {
    pub fn new(game: &Bounce, level: &Playable) -> Self {
        Self {
            backdrop: level.settings.get(&BACKDROP),
            spotlight: game.ninja().0.now,
            layer_key: unique_layer_key(),
        }
    }

    pub fn is_outdoors(&self) -> bool {
        is_outdoors(self.backdrop)
    }

    pub fn follow(&mut self, ninja: Vec2, delta: f32) {
        self.spotlight = self.spotlight.lerp(ninja, (delta * SPOTLIGHT_FOLLOW_RATE).min(1.0));
    }

    pub fn draw(&self, game: &Bounce, scene: &Scene, timers: &AnimationTimers, canvas: &mut Canvas) {
        canvas.static_layer(self.layer_key, |canvas| {
            backdrop::draw_or(scene.level, canvas, |canvas| draw_empty(self.backdrop, canvas));
            // The tent's walls are part of the usual backdrop.
            if scene.level.backdrop.is_some() {
                canvas.outline(TENT.grown(4.0), 4.0, theme::GOLD);
            }
            decorations::draw(scene.level, Layer::Behind, FIELD, canvas);
            pieces::draw_still(&game.arena, canvas);
        });
        let is_daylight = self.backdrop == Backdrop::Pier;
        // Their rail is part of the backdrop.
        if scene.level.backdrop.is_none() {
            let light = if is_daylight { Color::WHITE } else { HOUSE_LIGHTS };
            canvas.tinted(light, |canvas| draw_front_row(scene.time, timers.excitement(), canvas));
        }
        if !is_daylight {
            self.draw_spotlights(scene.time, canvas);
        }
    }

    fn draw_spotlights(&self, time: f64, canvas: &mut Canvas) {
        for (lamp, hertz) in LAMPS.into_iter().zip([0.31, 0.23]) {
            let throw = self.spotlight + Vec2::Y * 8.0 * ease::wave(time, hertz) - lamp;
            let heading = throw.normalize_or(Vec2::Y);
            let size = Vec2::new(throw.length() / BEAM_LENGTH, 3.2);
            art::BEAM.at(lamp).facing(heading).stretched(size).tinted(theme::CREAM).faded(0.2).draw(canvas);
            art::LAMP.at(lamp).facing(heading).draw(canvas);
        }
        common::art::GLOW.at(self.spotlight).scaled(3.4).tinted(theme::CREAM).faded(0.55).draw(canvas);
    }
}

fn is_outdoors(backdrop: Backdrop) -> bool {
    matches!(backdrop, Backdrop::Pier | Backdrop::Clouds)
}

/// The picture, and in a tent its bulbs.
pub(super) fn draw_empty(backdrop: Backdrop, canvas: &mut Canvas) {
    let picture = match backdrop {
        Backdrop::Crimson => art::CRIMSON,
        Backdrop::Emerald => art::EMERALD,
        Backdrop::Midnight => art::MIDNIGHT,
        Backdrop::Pier => art::PIER,
        Backdrop::Clouds => art::CLOUDS,
    };
    picture.at(Vec2::ZERO).draw(canvas);
    for bulb in (0..BULBS).filter(|_| !is_outdoors(backdrop)) {
        // From -1 at the left to 1 at the right, along the parabola of the backdrop's valance.
        let across = (f32::from(bulb) + 0.5) / f32::from(BULBS) * 2.0 - 1.0;
        let at = Vec2::new(FIELD.center().x + 610.0 * across, 300.0 - 56.0 * across * across);
        common::art::GLOW.at(at).scaled(0.6).tinted(theme::AMBER).faded(0.5).draw(canvas);
        common::art::DOT
            .at(at)
            .scaled(0.55)
            .tinted(theme::GOLD.mixed(theme::CREAM, 0.4))
            .faded(0.8)
            .draw(canvas);
    }
}

/// The keenest spectators stay on their feet the longest as `excitement` falls from 1 to 0.
fn draw_front_row(time: f64, excitement: f32, canvas: &mut Canvas) {
    for seat in 0..2 * SEATS {
        let side = if seat % 2 == 0 { -1.0 } else { 1.0 };
        let x = FIELD.center().x + side * (135.0 + SEAT_SPACING * f32::from(seat / 2));
        let keenness = (f32::from(seat) * 0.618).fract();
        let (faces, hertz, bob) = if excitement > 0.7 * keenness {
            (art::CHEERING, 2.6, 0.13)
        } else {
            (art::WATCHING, 0.4, 0.035)
        };
        let height = 1.0 + bob * (1.0 + ease::wave(time + f64::from(keenness) * 7.0, hertz));
        let face = faces[usize::from(seat + seat / 7) % faces.len()];
        face.at(Vec2::new(x, RAIL_Y)).stretched(Vec2::new(-side, height)).draw(canvas);
    }
}
