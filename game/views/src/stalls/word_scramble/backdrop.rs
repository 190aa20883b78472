//! The theatre, and each list's scenery.

use fairground_rules::{
    games::word_scramble::declaration::{SCENERY, Scenery},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    draw::{Canvas, Sprite},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::word_board;
use crate::{api::Scene, assets::word_scramble::art, backdrop};

const FLOOR_Y: f32 = 460.0;
/// The width of one stripe of the awning.
const STRIPE: f32 = 80.0;
/// For each thing that drifts by: where it starts, its size, and the pixels that it goes in a second.
const DRIFTS: [(Vec2, f32, f64); 3] = [
    (Vec2::new(760.0, 344.0), 0.55, 22.0),
    (Vec2::new(1150.0, 404.0), 0.7, -31.0),
    (Vec2::new(420.0, 366.0), 1.0, 47.0),
];
/// Half the width of a curtain where they meet it.
const WINGS: f32 = 34.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let scenery = scene.level.settings.get(&SCENERY);
    let (backdrop, drifter) = match scenery {
        Scenery::Savanna => (art::SAVANNA, art::DRIFTER[0]),
        Scenery::Sweets => (art::SWEETS, art::DRIFTER[1]),
        Scenery::Reef => (art::REEF, art::DRIFTER[2]),
        Scenery::Stadium => (art::STADIUM, art::DRIFTER[3]),
        Scenery::Landmarks => (art::LANDMARKS, art::DRIFTER[4]),
        Scenery::Space => (art::SPACE, art::DRIFTER[5]),
    };
    canvas.static_layer(
        (&scene.level.game, &scene.level.name, scenery, backdrop::key(scene.level)),
        |canvas| {
            backdrop::draw_or(scene.level, canvas, |canvas| backdrop.at(Vec2::ZERO).draw(canvas));
            art::STAGE.at(Vec2::Y * FLOOR_Y).draw(canvas);
            art::CURTAIN.at(Vec2::ZERO).draw(canvas);
            art::CURTAIN.at(Vec2::X * FIELD.max.x).stretched(Vec2::new(-1.0, 1.0)).draw(canvas);
            word_board::draw_frame(&scene.level.name, canvas);
            draw_awning(canvas);
        },
    );
    if scene.level.backdrop.is_none() {
        draw_drifters(drifter, scene.time, canvas);
    }
}

fn draw_awning(canvas: &mut Canvas) {
    let lintel = art::LINTEL.cropped(Rect::new(-STRIPE / 2.0, 0.0, STRIPE, STRIPE));
    let stripes = (0..=(FIELD.max.x / STRIPE) as u8).map(|stripe| Vec2::X * STRIPE * f32::from(stripe));
    for (stripe, at) in stripes.clone().enumerate() {
        art::SWAG.at(at).tinted(if stripe % 2 == 0 { theme::PINK } else { theme::CREAM }).draw(canvas);
    }
    lintel.at(Vec2::ZERO).draw_copies(canvas, stripes);
}

/// The curtains are in the static layer, so a drifter fades where it would pass behind one.
fn draw_drifters(sprite: Sprite, time: f64, canvas: &mut Canvas) {
    for (start, size, speed) in DRIFTS {
        let x = (f64::from(start.x) + time * speed).rem_euclid(FIELD.max.x.into()) as f32;
        let bob = ease::wave(time + speed, 0.3);
        let clear_of_wings = x.min(FIELD.max.x - x) - 2.0 * WINGS;
        sprite
            .at(Vec2::new(x, start.y + 9.0 * bob))
            .stretched(Vec2::new(size * speed.signum() as f32, size))
            .rotated(0.1 * bob)
            .faded(clear_of_wings / WINGS)
            .draw(canvas);
    }
}
