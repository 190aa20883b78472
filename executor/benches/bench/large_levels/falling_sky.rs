//! A hundred slow clouds of every kind in the first 25 seconds, and more until one lands.

use fairground_rules::{
    Level,
    games::{
        falling_sky::{DECLARATION, declaration::FALL_SPEED},
        survival::settings::INTERVAL_SECONDS,
    },
    geometry::FIELD,
    level::{Piece, PieceKind},
};

pub fn level() -> Level {
    let slow = 20.0;
    let source = |kind: &PieceKind| {
        let mut piece = Piece { kind: kind.name.to_owned(), at: FIELD.center(), ..Piece::default() };
        piece.settings.set(&FALL_SPEED, slow);
        piece.settings.set(&INTERVAL_SECONDS, 1.25);
        piece
    };
    let pieces = DECLARATION.pieces.iter().map(source).collect();
    let mut level =
        Level { game: DECLARATION.id.to_owned(), name: "Large".to_owned(), pieces, ..Level::default() };
    level.settings.set(&FALL_SPEED, slow);
    level
}
