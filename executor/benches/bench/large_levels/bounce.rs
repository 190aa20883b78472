//! A tent packed with 500 balloons, 200 of them on the move, among 60 moving bumpers and 30 curved walls.

use fairground_rules::{
    Level,
    games::bounce::declaration::{
        BALLOON, BUMPER, BUMPER_RADIUS, CURVED, FALL_SPEED, GUIDE, TRAMPOLINE_WIDTH, WALL,
    },
    level::{Piece, PieceKind},
    rng::Rng,
};
use glam::Vec2;

pub fn level() -> Level {
    let mut rng = Rng::new(1);
    let mut scatter = |kind: &PieceKind, count: usize, lowest: f32, points: &[Vec2]| -> Vec<Piece> {
        let piece = |_| Piece {
            kind: kind.name.to_owned(),
            at: Vec2::new(rng.between(50.0, 1_200.0), rng.between(170.0, lowest)),
            points: points.to_vec(),
            ..Piece::default()
        };
        (0..count).map(piece).collect()
    };
    let arc = [Vec2::new(25.0, -12.0), Vec2::new(50.0, 0.0)];
    let (mut bumpers, mut walls) = (scatter(&BUMPER, 60, 300.0, &arc), scatter(&WALL, 30, 300.0, &arc));
    bumpers.iter_mut().for_each(|bumper| bumper.settings.set(&BUMPER_RADIUS, 16.0));
    walls.iter_mut().for_each(|wall| wall.settings.set(&CURVED, true));
    let pieces =
        [bumpers, walls, scatter(&BALLOON, 300, 520.0, &[]), scatter(&BALLOON, 200, 520.0, &arc)].concat();

    let mut level = Level { game: "bounce".to_owned(), name: "Large".to_owned(), pieces, ..Level::default() };
    level.settings.set(&FALL_SPEED, 400.0);
    level.settings.set(&TRAMPOLINE_WIDTH, 400.0);
    level.settings.set(&GUIDE, true);
    level
}
