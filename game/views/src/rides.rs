//! The lights and rides that the menu's backdrop gains as tickets are earned.

use std::f32::consts::TAU;

use fairground_ui::{
    common,
    draw::{Canvas, cycle},
    ease,
    widgets::theme,
};
use glam::Vec2;

use crate::assets::rides::art;

/// One thing that is added.
pub struct Ride {
    /// In a sentence.
    pub name: &'static str,
    /// How many must have been earned. Spending them takes nothing away.
    pub tickets: u32,
    /// What stands still, behind the stalls.
    still: fn(&mut Canvas),
    /// What moves, in the sky above them.
    moving: fn(&mut Canvas, f64),
}

const HORIZON_Y: f32 = 372.0;
const SWING_RIDE: Vec2 = Vec2::new(168.0, HORIZON_Y - 16.0);
const DROP_TOWER: Vec2 = Vec2::new(976.0, HORIZON_Y + 4.0);
const SWING_SEATS: u8 = 7;

/// In the order in which they come.
pub static ALL: &[Ride] = &[
    Ride {
        name: "the coloured lights",
        tickets: 10,
        still: |canvas| draw_lights(canvas, 0.0, 11),
        moving: |_, _| {},
    },
    Ride {
        name: "the helter-skelter",
        tickets: 25,
        still: |canvas| art::HELTER_SKELTER.at(Vec2::new(46.0, HORIZON_Y + 10.0)).draw(canvas),
        moving: |_, _| {},
    },
    Ride { name: "the hot-air balloon", tickets: 50, still: |_| {}, moving: draw_balloon },
    Ride {
        name: "the swing ride",
        tickets: 90,
        still: |canvas| art::SWING_RIDE.at(SWING_RIDE).draw(canvas),
        moving: draw_swings,
    },
    Ride {
        name: "the lanterns",
        tickets: 140,
        still: |canvas| draw_lights(canvas, 88.0, 9),
        moving: |_, _| {},
    },
    Ride {
        name: "the drop tower",
        tickets: 200,
        still: |canvas| art::DROP_TOWER.at(DROP_TOWER).draw(canvas),
        moving: draw_drop_car,
    },
    Ride { name: "the airship", tickets: 300, still: |_| {}, moving: draw_airship },
];

/// Those that so many tickets have brought.
pub fn open(tickets: u32) -> &'static [Ride] {
    &ALL[..ALL.partition_point(|ride| ride.tickets <= tickets)]
}

/// For the static layer, over the backdrop.
pub fn draw_still(rides: &[Ride], canvas: &mut Canvas) {
    rides.iter().for_each(|ride| (ride.still)(canvas));
}

/// Over that layer.
pub fn draw_moving(rides: &[Ride], time: f64, canvas: &mut Canvas) {
    let time = canvas.ambient_time(time);
    rides.iter().for_each(|ride| (ride.moving)(canvas, time));
}

/// Four swags across the field, each with so many bulbs.
fn draw_lights(canvas: &mut Canvas, top: f32, bulbs: u8) {
    let place = |bulb: u8| {
        let swags = f32::from(bulb) / f32::from(bulbs);
        Vec2::new(320.0 * swags, top + 4.0 + 26.0 * fairground_rules::geometry::arc(swags.fract()))
    };
    for bulb in 0..4 * bulbs {
        let color = cycle(&[theme::GOLD, theme::PINK, theme::TEAL, theme::AMBER, theme::SKY], bulb.into());
        canvas.line(place(bulb), place(bulb + 1), 1.5, theme::INK);
        common::art::GLOW.at(place(bulb)).scaled(0.9).tinted(color).draw(canvas);
        common::art::DOT.at(place(bulb)).scaled(0.7).tinted(color.mixed(theme::CREAM, 0.5)).draw(canvas);
    }
}

fn draw_balloon(canvas: &mut Canvas, time: f64) {
    let drift = Vec2::new(10.0 * ease::wave(time, 0.05), 6.0 * ease::wave(time, 0.13));
    art::BALLOON.at(Vec2::new(308.0, 62.0) + drift).draw(canvas);
}

fn draw_swings(canvas: &mut Canvas, time: f64) {
    for seat in 0..SWING_SEATS {
        let side = (TAU * ((time * 0.2).fract() as f32 + f32::from(seat) / f32::from(SWING_SEATS))).sin();
        art::SWING_SEAT.at(SWING_RIDE + Vec2::new(56.0 * side, -281.0)).rotated(-0.6 * side).draw(canvas);
    }
}

/// It climbs slowly, and falls fast.
fn draw_drop_car(canvas: &mut Canvas, time: f64) {
    let share = (time / 7.0).fract() as f32;
    let height = if share < 0.9 { (share / 0.7).min(1.0) } else { 1.0 - ease::out((share - 0.9) * 10.0) };
    art::DROP_CAR.at(DROP_TOWER - Vec2::Y * (268.0 + 44.0 * height)).draw(canvas);
}

fn draw_airship(canvas: &mut Canvas, time: f64) {
    let x = (1_300.0 + time * 14.0).rem_euclid(1_440.0) as f32 - 80.0;
    art::AIRSHIP.at(Vec2::new(x, 40.0 + 4.0 * ease::wave(time, 0.1))).draw(canvas);
}
