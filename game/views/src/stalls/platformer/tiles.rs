//! Every tile but the ground. Each is drawn from the same state that the rabbit collides with.

use fairground_rules::{
    games::platformer::{Cell, CrumbleState, Platformer, TILE, Tile, area_of, cells_under, floor_of},
    geometry::Rect,
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Sprite, cycle},
    ease,
    widgets::theme,
};
use glam::{IVec2, Vec2};

use super::{feedback::AnimationTimers, ground::Land};
use crate::{api::Scene, assets::platformer::art};

/// The burrow and the flags show while their own cell is still this far out of view.
const LANDMARK_REACH: f32 = 3.0 * TILE;
/// A fallen platform fades back in over its last ticks away, though it never looks solid before it is.
const MENDING_TICKS: f32 = 30.0;
/// Pixels up a checkpoint's pole to the top of its flag, lowered and raised.
const FLAG_HEIGHTS: (f32, f32) = (46.0, 80.0);

/// Draws what stands behind the turf.
pub(super) fn draw_landmarks(
    game: &Platformer,
    timers: &AnimationTimers,
    view: Rect,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    for cell in cells_under(view.grown(LANDMARK_REACH)) {
        if game.state.checkpoint == Some(cell) {
            let (lowered, raised) = FLAG_HEIGHTS;
            let hoisted = ease::overshoot(timers.since_checkpoint * 3.0);
            draw_flag(
                cycle(&art::FLAG, scene.time * 7.0),
                cell,
                lowered + (raised - lowered) * hoisted,
                canvas,
            );
        } else {
            draw_landmark(&game.map, cell, canvas);
        }
    }
}

/// Draws a burrow or a flag that has not been reached, if the cell has one.
pub(super) fn draw_landmark(land: &impl Land, cell: Cell, canvas: &mut Canvas) {
    match land.tile(cell) {
        Tile::Goal if land.tile(cell + IVec2::Y) != Tile::Goal => art::BURROW.at(floor_of(cell)).draw(canvas),
        Tile::Checkpoint => draw_flag(art::FLAG_FURLED, cell, FLAG_HEIGHTS.0, canvas),
        _ => {}
    }
}

fn draw_flag(flag: Sprite, cell: Cell, height: f32, canvas: &mut Canvas) {
    flag.at(floor_of(cell) - Vec2::Y * height).draw(canvas);
    art::POLE.at(floor_of(cell)).draw(canvas);
}

pub(super) fn draw(
    game: &Platformer,
    timers: &AnimationTimers,
    view: Rect,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    for cell in cells_under(view.grown(TILE / 2.0)) {
        match game.map.tile(cell) {
            Tile::Spring => draw_spring(cell, timers.spring.wobble_of(cell), canvas),
            Tile::Crumbling => {
                draw_slab(game.crumble_state(cell), area_of(cell).center(), scene.time, canvas)
            }
            _ => draw_inactive(&game.map, cell, game.tile(cell), scene.time, canvas),
        }
    }
}

/// Draws a tile as it is while nothing touches it.
pub(super) fn draw_inactive(land: &impl Land, cell: Cell, tile: Tile, time: f64, canvas: &mut Canvas) {
    let middle = area_of(cell).center();
    match tile {
        Tile::Plank => {
            let joins = [IVec2::NEG_X, IVec2::X].map(|side| land.tile(cell + side) == Tile::Plank);
            draw_deck_cell(art::PLANK, middle - Vec2::Y * TILE / 2.0, joins, canvas);
        }
        Tile::Spikes => art::SPIKES.at(floor_of(cell)).draw(canvas),
        Tile::Door => art::DOOR.at(middle).draw(canvas),
        Tile::Ladder => {
            art::LADDER.cropped(Rect::around(Vec2::ZERO, TILE, TILE)).at(middle).draw(canvas);
            if land.tile(cell - IVec2::Y) != Tile::Ladder {
                art::LADDER_TOP.at(middle).draw(canvas);
            }
        }
        Tile::Spring => draw_spring(cell, 0.0, canvas),
        Tile::Crumbling => draw_slab(CrumbleState::Whole, middle, time, canvas),
        Tile::Carrot => draw_prize(art::CARROT, cell, false, time, canvas),
        Tile::Key => draw_prize(art::KEY, cell, true, time, canvas),
        Tile::Heart => draw_prize(art::HEART, cell, true, time, canvas),
        _ => {}
    }
}

fn draw_spring(cell: Cell, wobble: f32, canvas: &mut Canvas) {
    let spring = art::SPRING[usize::from(wobble > 0.3)].at(floor_of(cell));
    spring.stretched(Vec2::new(1.0, 1.0 + 0.3 * wobble)).draw(canvas);
}

/// Draws one cell's length of a deck, from the middle of its top. A side that `joins` no more has an end.
pub(super) fn draw_deck_cell(deck: Sprite, top: Vec2, joins: [bool; 2], canvas: &mut Canvas) {
    for (side, is_joined) in [-1.0_f32, 1.0].into_iter().zip(joins) {
        let middle = if is_joined { 0.0 } else { side * TILE };
        let half = Rect::around(Vec2::X * (middle + side * TILE / 4.0), TILE / 2.0, 2.0 * TILE);
        deck.cropped(half).at(top - Vec2::X * middle).draw(canvas);
    }
}

fn draw_prize(sprite: Sprite, cell: Cell, is_rare: bool, time: f64, canvas: &mut Canvas) {
    let time = time - f64::from(cell.x) * 0.13;
    let at = area_of(cell).center() + Vec2::Y * 3.0 * ease::wave(time, 0.7);
    if is_rare {
        shared::GLOW.at(at).scaled(1.3).tinted(theme::GOLD).faded(0.6).draw(canvas);
    }
    sprite.at(at).rotated(0.12 * ease::wave(time, 0.45)).draw(canvas);
    if is_rare {
        let twinkle = shared::TWINKLE.at(at + Vec2::new(14.0, -14.0));
        twinkle.scaled(ease::wave(time, 0.8).max(0.0) * 0.8).draw(canvas);
    }
}

fn draw_slab(crumble_state: CrumbleState, middle: Vec2, time: f64, canvas: &mut Canvas) {
    match crumble_state {
        CrumbleState::Whole => art::SLAB[0].at(middle),
        CrumbleState::Cracking(share) => {
            let tremor = ease::wave(time + f64::from(middle.x) * 0.01, 13.0) * (1.0 + 2.5 * share);
            art::SLAB[1 + usize::from(share > 0.5)].at(middle + Vec2::X * tremor).rotated(tremor * 0.02)
        }
        CrumbleState::Gone(ticks) => {
            let mended = ease::out(1.0 - ticks as f32 / MENDING_TICKS);
            art::SLAB[0].at(middle).scaled(mended).faded(0.4)
        }
    }
    .draw(canvas);
}
