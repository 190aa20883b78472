//! The backdrop of the menu and the lists, with its rotating wheel.

use std::f32::consts::TAU;

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::theme;
use crate::{common::art, draw::Canvas};

const HUB: Vec2 = Vec2::new(1130.0, 130.0);
const CAR_RADIUS: f32 = 104.0;
const CARS: u8 = 8;
const SECONDS_A_TURN: f64 = 50.0;

/// What the rotating wheel covers. Anything in front of it cannot be part of the static layer.
pub const WHEEL_AREA: Rect = Rect::around(HUB, 240.0, 250.0);

/// The whole backdrop with no motion, dimmed for a list to stand before it.
pub fn draw_dimmed(canvas: &mut Canvas) {
    canvas.tinted(theme::SHADE.mixed(theme::CREAM, 0.4), |canvas| {
        art::MIDWAY.at(Vec2::ZERO).draw(canvas);
        draw_wheel(canvas, 0.0);
    });
}

/// The wheel and its cars, as they stand at a time.
pub fn draw_wheel(canvas: &mut Canvas, time: f64) {
    let turn = (canvas.ambient_time(time) / SECONDS_A_TURN).fract() as f32 * TAU;
    art::WHEEL.at(HUB).rotated(turn).draw(canvas);
    for car in 0..CARS {
        art::WHEEL_CAR
            .at(HUB + Vec2::from_angle(turn + TAU * f32::from(car) / f32::from(CARS)) * CAR_RADIUS)
            .draw(canvas);
    }
}
