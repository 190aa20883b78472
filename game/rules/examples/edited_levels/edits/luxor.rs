//! Random edits to a Luxor level.

use fairground_rules::{
    games::luxor::{
        COLOR_LETTERS,
        declaration::{
            BOSS_HEALTH, CLUMPING, COLORS, DROP_CHANCE, GATE, MIRROR, Placed, RELOAD_SECONDS, ROLL_IN,
            SHOT_SPEED, SPEED, TUNNEL, WAVE_CHAMELEON, WAVE_ICE, WAVE_MARBLES, WAVE_STONE,
        },
        waves,
    },
    level::{Piece, Setting, Span},
};
use glam::Vec2;

use super::{Edit, Editor};

pub const EDITS: &[Edit] = &[
    ("speed", |editor| {
        let speed = editor.level.settings.get(&SPEED);
        editor.set(&SPEED, 0.6 * speed, 1.5 * speed)
    }),
    ("colours", |editor| editor.set_whole(&COLORS, 3..=7)),
    ("clumping", |editor| editor.set(&CLUMPING, 0.1, 0.6)),
    ("roll-in", |editor| editor.set(&ROLL_IN, 0.1, 0.7)),
    ("reload", |editor| editor.set(&RELOAD_SECONDS, 0.2, 0.9)),
    ("shot speed", |editor| editor.set(&SHOT_SPEED, 500.0, 2_000.0)),
    ("no power-ups", |editor| editor.level.settings.set(&DROP_CHANCE, 0.0)),
    ("moved point", moved_point),
    ("tunnel", tunnel),
    ("new wave", |editor| {
        let track = editor.rng.below(editor.level.tracks.len());
        editor.level.pieces.push(waves::next_piece(&editor.level, track));
    }),
    ("wave's size", |editor| {
        let marbles = editor.draw(8..=60) as u32;
        change(editor, Placed::Wave, |wave| wave.settings.set(&WAVE_MARBLES, marbles))
    }),
    ("stone", |editor| special_marbles(editor, &WAVE_STONE)),
    ("ice", |editor| special_marbles(editor, &WAVE_ICE)),
    ("chameleons", |editor| special_marbles(editor, &WAVE_CHAMELEON)),
    ("mirror", |editor| add(editor, MIRROR.name, true)),
    ("gate", |editor| add(editor, GATE.name, false)),
    ("boss's health", |editor| {
        let health = editor.draw(5..=40) as u32;
        change(editor, Placed::Boss, |boss| boss.settings.set(&BOSS_HEALTH, health))
    }),
    ("line's letter", |editor| new_letter(editor, Placed::Line)),
    ("shot's letter", |editor| new_letter(editor, Placed::Shots)),
    ("one shot fewer", |editor| change(editor, Placed::Shots, |shots| _ = shots.text.pop())),
];

/// Changes one of the pieces of a kind, if there is any.
fn change(Editor { level, rng }: &mut Editor, kind: Placed, change: impl FnOnce(&mut Piece)) {
    if let Some(&index) = rng.pick(&Vec::from_iter(kind.in_level(level).map(|(index, _)| index))) {
        change(&mut level.pieces[index]);
    }
}

fn add(editor: &mut Editor, kind: &str, turns: bool) {
    let at = Vec2::new(editor.draw(60..=1220) as f32, editor.draw(80..=580) as f32);
    let angle = if turns { editor.draw(-80..=80) as f32 } else { 0.0 };
    editor.level.pieces.push(Piece { kind: kind.to_owned(), at, angle, ..Piece::default() });
}

fn moved_point(Editor { level, rng }: &mut Editor) {
    let track = rng.below(level.tracks.len());
    let points = &mut level.tracks[track].points;
    let index = rng.below(points.len());
    points[index] += Vec2::new(rng.between(-150.0, 150.0), rng.between(-150.0, 150.0)).round();
}

/// Over up to a third of a track.
fn tunnel(Editor { level, rng }: &mut Editor) {
    let track = rng.below(level.tracks.len());
    let last = (level.tracks[track].points.len() - 1) as f32;
    let from = rng.between(0.0, last);
    let to = (from + rng.between(0.05, 0.33) * last).min(last);
    level.tracks[track].spans.push(Span { kind: TUNNEL.name.to_owned(), from, to });
}

fn special_marbles(editor: &mut Editor, share: &Setting<f32>) {
    let percent = editor.draw(5..=50);
    change(editor, Placed::Wave, |wave| wave.settings.set(share, percent.into()));
}

fn new_letter(editor: &mut Editor, kind: Placed) {
    let (letter, share) = (editor.rng.below(COLOR_LETTERS.len()), editor.rng.between(0.0, 1.0));
    change(editor, kind, |piece| {
        let index = (share * piece.text.len() as f32) as usize;
        if piece.text.get(index..=index).is_some() {
            piece.text.replace_range(index..=index, &COLOR_LETTERS[letter..=letter]);
        }
    });
}
