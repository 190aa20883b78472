//! What stands on the ground and hangs beneath it. It goes behind everything that matters.

use fairground_rules::{
    games::platformer::{Cell, TILE, Tile, cells_under, floor_of},
    geometry::Rect,
};
use fairground_ui::{draw::Canvas, ease};
use glam::{IVec2, Vec2};

use super::{
    land::{Land, Substance, pick},
    scenery::Scenery,
};
use crate::assets::platformer::art;

/// The tallest tree, which shows while its foot is still out of view.
const TREE_HEIGHT: f32 = 3.0 * TILE;

pub(super) fn draw(land: &impl Land, scenery: &Scenery, view: Rect, time: f64, canvas: &mut Canvas) {
    let (Some(origin), world) = (scenery.strewn, scenery.world) else { return };
    let is_earth = |cell: Cell| land.substance(cell) == Some(Substance::Earth);
    let is_bare = |cell: Cell| {
        matches!(land.tile(cell), Tile::Air | Tile::Carrot)
            && land.medium(cell) == Tile::Air
            && !is_earth(cell)
    };
    let is_plot = |cell: Cell| is_earth(cell + IVec2::Y) && is_bare(cell);
    canvas.tinted(scenery.ground_tint(), |canvas| {
        for cell in cells_under(view.grown(TREE_HEIGHT)).filter(|&cell| !is_earth(cell)) {
            let (place, floor) = (origin + cell, floor_of(cell));
            if is_earth(cell - IVec2::Y)
                && is_bare(cell)
                && let Some((hanger, jitter)) = pick(world.hangers, place, 2)
            {
                let top = floor + Vec2::new(jitter.x * 6.0, -TILE);
                hanger.at(top).stretched(Vec2::new(jitter.y.signum(), 1.0)).draw(canvas);
            }
            if !is_earth(cell + IVec2::Y) {
                continue;
            }
            let sway = ease::wave(time + f64::from(cell.x) * 0.37, 0.4);
            let has_room = [-1, 0, 1].iter().all(|&side| is_plot(cell + IVec2::X * side))
                && (1..3).all(|rows| is_bare(cell - IVec2::Y * rows));
            // Trees keep to even columns, so that no two crowd each other.
            if let Some((tree, _)) = pick(scenery.trees, place, 2).filter(|_| has_room && place.x % 2 == 0) {
                // It swells in the wind and does not lean: a rotated sprite of this size is slow to draw.
                tree.at(floor).stretched(1.0 + Vec2::new(0.015, -0.008) * sway).draw(canvas);
                continue;
            }
            let plants = if land.tile(cell) == Tile::Water {
                Some(&art::WEED[..])
            } else {
                is_bare(cell).then_some(world.plants)
            };
            if let Some((plant, jitter)) = plants.and_then(|plants| pick(plants, place + IVec2::Y, 2)) {
                plant.at(floor + Vec2::new(jitter.x * 7.0, 1.0)).rotated(sway * 0.08).draw(canvas);
            }
        }
    });
}
