//! Every tile but the ground. Each is drawn from the same state that the rabbit collides with.

use fairground_rules::{
    games::platformer::{Cell, CrumbleState, Platformer, TILE, Tile, area_of, cells_under, floor_of},
    geometry::Rect,
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color, Sprite, cycle},
    ease,
    widgets::theme,
};
use glam::{IVec2, Vec2};

use super::{land::Land, timers::AnimationTimers};
use crate::{api::Scene, assets::platformer::art};

/// The burrow and the flags show while their own cell is still this far out of view.
const LANDMARK_REACH: f32 = 3.0 * TILE;
/// A fallen platform fades back in over its last ticks away, though it never looks solid before it is.
const MENDING_TICKS: f32 = 30.0;
/// Pixels up a checkpoint's pole to the top of its flag, lowered and raised.
const FLAG_HEIGHTS: (f32, f32) = (46.0, 80.0);
/// Blocks that swap by the clock shake for this many ticks first.
const WARNING_TICKS: u32 = 30;
/// A hidden plank shows while the rabbit's feet are within this many pixels of its top.
const PLANK_REVEAL: Vec2 = Vec2::new(2.5 * TILE, 0.9 * TILE);
const GATE_SECONDS: f32 = 0.7;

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
            Tile::Air | Tile::Ground => {}
            _ if game.map.fill(cell) == Tile::FalseWall => canvas
                .tinted(Color::WHITE.faded(timers.revealed), |canvas| {
                    draw_one(game, timers, cell, scene, canvas)
                }),
            _ => draw_one(game, timers, cell, scene, canvas),
        }
    }
}

fn draw_one(game: &Platformer, timers: &AnimationTimers, cell: Cell, scene: &Scene, canvas: &mut Canvas) {
    let (middle, is_there) = (area_of(cell).center(), game.tile(cell) != Tile::Air);
    let pop = canvas.pop_in_scale(0.7, timers.since_swap * 4.0);
    match game.map.tile(cell) {
        Tile::Spring => draw_spring(cell, timers.spring.wobble_of(cell), canvas),
        Tile::Crumbling => draw_slab(game.crumble_state(cell), middle, scene.time, canvas),
        Tile::Switch => {
            let is_blue = game.state.rabbit.is_swapped != game.tuning.is_off_beat(game.state.tick);
            let switch = if is_blue { art::BLUE_SWITCH } else { art::RED_SWITCH };
            switch.at(middle + Vec2::Y * 2.0 * ease::wave(scene.time, 0.7)).scaled(pop).draw(canvas);
        }
        tile @ (Tile::RedBlock | Tile::BlueBlock) => {
            let tick = game.state.tick;
            let is_due = game.tuning.is_off_beat(tick) != game.tuning.is_off_beat(tick + WARNING_TICKS);
            let tremor = if is_due && is_there { 2.0 * ease::wave(scene.played(), 10.0) } else { 0.0 };
            block(tile, is_there).at(middle + Vec2::X * tremor).scaled(pop).draw(canvas);
        }
        Tile::HiddenPlank => draw_hidden_plank(game, cell, scene, canvas),
        Tile::Gate if !is_there => draw_opening_gate(game, cell, scene, canvas),
        _ => draw_inactive(&game.map, cell, game.tile(cell), scene.time, canvas),
    }
}

fn block(tile: Tile, is_solid: bool) -> Sprite {
    match (tile == Tile::RedBlock, is_solid) {
        (true, true) => art::RED_BLOCK,
        (true, false) => art::RED_OUTLINE,
        (false, true) => art::BLUE_BLOCK,
        (false, false) => art::BLUE_OUTLINE,
    }
}

fn draw_hidden_plank(game: &Platformer, cell: Cell, scene: &Scene, canvas: &mut Canvas) {
    let top = floor_of(cell - IVec2::Y);
    let distance = ((game.state.rabbit.feet.blended(scene.blend) - top) / PLANK_REVEAL).length();
    canvas.tinted(Color::WHITE.faded(2.0 - 2.0 * distance), |canvas| draw_plank(&game.map, cell, canvas));
    let twinkle = 0.5 + 0.25 * ease::wave(scene.time + f64::from(cell.x) * 0.29, 0.7);
    shared::TWINKLE.at(top + Vec2::Y * 5.0).scaled(twinkle).tinted(theme::CREAM).faded(0.8).draw(canvas);
}

/// It rises and fades, if the latest hit on a boss is what opened it.
fn draw_opening_gate(game: &Platformer, cell: Cell, scene: &Scene, canvas: &mut Canvas) {
    let beaten = game.map.boss(game.state.rabbit.boss_hits.wrapping_sub(1));
    if let Some(at) =
        game.state.boss_hit_at.filter(|_| beaten.is_some_and(|boss| boss.home.x <= area_of(cell).min.x))
    {
        let share = scene.age(game.state.tick - at) / GATE_SECONDS;
        whole_cell(art::GATE)
            .at(area_of(cell).center() - Vec2::Y * TILE * share)
            .faded(1.0 - share)
            .draw(canvas);
    }
}

fn draw_plank(land: &impl Land, cell: Cell, canvas: &mut Canvas) {
    let joins = [IVec2::NEG_X, IVec2::X].map(|side| land.tile(cell + side) == land.tile(cell));
    draw_deck_cell(art::PLANK, floor_of(cell - IVec2::Y), joins, canvas);
}

fn draw_belt(land: &impl Land, cell: Cell, time: f64, canvas: &mut Canvas) {
    let (tile, middle) = (land.tile(cell), area_of(cell).center());
    let belt = whole_cell(cycle(&art::BELT, time * 24.0)).at(middle);
    belt.stretched(Vec2::new(tile.belt_direction(), 1.0)).draw(canvas);
    let ends = [IVec2::NEG_X, IVec2::X].into_iter().filter(|side| land.tile(cell + side) != tile);
    art::BELT_END.at(middle).draw_copies(canvas, ends.map(|side| side.as_vec2() * (TILE / 2.0 - 4.0)));
}

/// A tile that is drawn a little too large, so that it meets its neighbours without a seam.
fn whole_cell(sprite: Sprite) -> Sprite {
    sprite.cropped(Rect::around(Vec2::ZERO, TILE, TILE))
}

/// Draws a tile as it is while nothing touches it.
pub(super) fn draw_inactive(land: &impl Land, cell: Cell, tile: Tile, time: f64, canvas: &mut Canvas) {
    let middle = area_of(cell).center();
    match tile {
        Tile::Plank => draw_plank(land, cell, canvas),
        Tile::HiddenPlank => art::HIDDEN_PLANK_ICON.at(middle - Vec2::Y * 16.0).draw(canvas),
        Tile::Spikes => art::SPIKES.at(floor_of(cell)).draw(canvas),
        Tile::Door => art::DOOR.at(middle).draw(canvas),
        Tile::Ladder => {
            whole_cell(art::LADDER).at(middle).draw(canvas);
            if land.tile(cell - IVec2::Y) != Tile::Ladder {
                art::LADDER_TOP.at(middle).draw(canvas);
            }
        }
        Tile::Spring => draw_spring(cell, 0.0, canvas),
        Tile::Crumbling => draw_slab(CrumbleState::Whole, middle, time, canvas),
        Tile::Carrot => draw_prize(art::CARROT, cell, false, time, canvas),
        Tile::Key => draw_prize(art::KEY, cell, true, time, canvas),
        Tile::Heart => draw_prize(art::HEART, cell, true, time, canvas),
        Tile::GoldenCarrot => {
            shared::GLOW.at(middle).scaled(2.0).tinted(theme::CREAM).faded(0.5).draw(canvas);
            draw_prize(art::GOLDEN_CARROT, cell, true, time, canvas);
        }
        Tile::Dandelion => {
            let stem = art::DANDELION.with_origin(Vec2::Y * TILE / 2.0).at(floor_of(cell));
            stem.rotated(0.1 * ease::wave(time, 0.6)).draw(canvas);
        }
        Tile::Bubble => {
            let wobble = 0.04 * ease::wave(time + f64::from(cell.x) * 0.3, 0.9);
            art::BUBBLE.at(middle).stretched(0.8 + Vec2::new(wobble, -wobble)).draw(canvas);
        }
        Tile::Switch => art::RED_SWITCH.at(middle).draw(canvas),
        Tile::RedBlock | Tile::BlueBlock => block(tile, tile == Tile::RedBlock).at(middle).draw(canvas),
        Tile::BeltLeft | Tile::BeltRight => draw_belt(land, cell, time, canvas),
        Tile::Gate => whole_cell(art::GATE).at(middle).draw(canvas),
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
        let half = Rect::around(Vec2::X * (middle + side * TILE / 4.0), TILE / 2.0, 3.0 * TILE);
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
