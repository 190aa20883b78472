//! Ten tracks that fill the field with spheres, and 10,000 in all.

use fairground_rules::{
    Level,
    games::luxor::declaration::{COLORS, ROLL_IN, SPEED, SPHERES},
    level::Track,
};
use glam::Vec2;

pub fn level() -> Level {
    let row = |y: f32| Track {
        points: vec![Vec2::new(-40.0, y), Vec2::new(640.0, y + 10.0), Vec2::new(1240.0, y)],
        spans: Vec::new(),
    };
    let tracks = (0..10_u8).map(|index| row(90.0 + 54.0 * f32::from(index))).collect();
    let mut level = Level { game: "luxor".to_owned(), name: "Large".to_owned(), tracks, ..Level::default() };
    level.settings.set(&SPHERES, 10_000);
    level.settings.set(&COLORS, 7);
    level.settings.set(&SPEED, 5.0);
    level.settings.set(&ROLL_IN, 0.8);
    level
}
