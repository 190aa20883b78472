//! Random edits to a Circus Bounce level.

use fairground_rules::{
    games::bounce::{
        LANE_TOP, TENT,
        declaration::{
            BALLOON, BUMPER, FAN, GRAVITY, HOOP, LAUNCH_SPEED, SPRING, STEERING, TRAMPOLINE_WIDTH, TRAPEZE,
            WALL,
        },
    },
    geometry::direction,
    level::{Piece, PieceKind},
};
use glam::Vec2;

use super::{Edit, Editor};

pub const EDITS: &[Edit] = &[
    ("balloons", |editor| (0..editor.draw(1..=6)).for_each(|_| add(editor, &BALLOON, 0))),
    ("travelling balloon", |editor| add(editor, &BALLOON, 2)),
    ("wall", |editor| add(editor, &WALL, 1)),
    ("bent wall", |editor| add(editor, &WALL, 3)),
    ("cage", cage),
    ("bumpers", |editor| (0..editor.draw(1..=3)).for_each(|_| add(editor, &BUMPER, 0))),
    ("trapeze", |editor| add(editor, &TRAPEZE, 1)),
    ("fan", |editor| add(editor, &FAN, 0)),
    ("hoop", |editor| add(editor, &HOOP, 0)),
    ("moved piece", |editor| {
        let (index, at) = (editor.rng.below(editor.level.pieces.len()), anywhere(editor));
        editor.level.pieces.get_mut(index).into_iter().for_each(|piece| piece.at = at);
    }),
    ("fewer pieces", |Editor { level, rng }| level.pieces.retain(|_| rng.chance(0.8))),
    ("launch speed", |editor| editor.set(&LAUNCH_SPEED, 700.0, 1_200.0)),
    ("gravity", |editor| editor.set(&GRAVITY, 500.0, 1_200.0)),
    ("steering", |editor| editor.set(&STEERING, 10.0, 60.0)),
    ("spring", |editor| editor.set(&SPRING, 0.1, 1.0)),
    ("trampoline", |editor| editor.set(&TRAMPOLINE_WIDTH, 80.0, 300.0)),
];

/// Anywhere, at any angle, and with so many points to its outline or route.
fn add(editor: &mut Editor, kind: &PieceKind, points: usize) {
    let angle = if kind.turns { editor.draw(-180..=180) as f32 } else { 0.0 };
    let mut end = Vec2::ZERO;
    let point = |_| {
        end += direction(editor.rng.between(0.0, std::f32::consts::TAU)) * editor.rng.between(60.0, 300.0);
        end.round()
    };
    let points: Vec<Vec2> = (0..points).map(point).collect();
    let at = anywhere(editor);
    editor.level.pieces.push(Piece { kind: kind.name.to_owned(), at, angle, points, ..Piece::default() });
}

/// Three or four walls round a balloon.
fn cage(editor: &mut Editor) {
    let balloons = editor.level.pieces.iter().filter(|piece| piece.kind == BALLOON.name);
    let Some(&middle) = editor.rng.pick(&Vec::from_iter(balloons.map(|piece| piece.at))) else { return };
    let mut corners = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];
    corners.rotate_left(editor.rng.below(4));
    let (half, sides) = (editor.draw(50..=120) as f32, editor.draw(3..=4) as usize);
    let points = (1..=sides).map(|corner| (corners[corner % 4] - corners[0]) * half).collect();
    let at = middle + corners[0] * half;
    editor.level.pieces.push(Piece { kind: WALL.name.to_owned(), at, points, ..Piece::default() });
}

fn anywhere(Editor { rng, .. }: &mut Editor) -> Vec2 {
    Vec2::new(rng.between(TENT.min.x, TENT.max.x), rng.between(TENT.min.y, LANE_TOP)).round()
}
