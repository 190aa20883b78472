//! Some 450 shurikens in the air at once, on both sides of a lane that the ninja can live in.

use fairground_rules::{
    Level,
    games::{
        endless_run::declaration::ROCKS,
        survival::settings::{INTERVAL_SECONDS, SPREAD},
    },
    level::Piece,
};
use glam::Vec2;

pub fn level() -> Level {
    let source = |x: f32| {
        let mut piece = Piece { kind: "single".to_owned(), at: Vec2::new(x, 0.0), ..Piece::default() };
        piece.settings.set(&INTERVAL_SECONDS, 0.2);
        piece.settings.set(&SPREAD, 140.0);
        piece
    };
    let pieces = [140.0, 940.0, 1140.0, 1000.0].into_iter().cycle().take(40).map(source).collect();
    let mut level =
        Level { game: "endless-run".to_owned(), name: "Large".to_owned(), pieces, ..Level::default() };
    level.settings.set(&ROCKS, 0);
    level
}
