//! A level as the editor shows it, with everything where it begins.

use fairground_rules::{
    Level, Session,
    games::platformer::{
        Cell, Platformer, Species, TILE, Tile, area_of,
        declaration::{PLATFORM, PLATFORM_WIDTH},
        floor_of,
    },
    geometry::Rect,
};
use fairground_ui::draw::Canvas;
use glam::Vec2;

use super::{
    entities, feedback::AnimationTimers, ground, ground::Land, rabbit, scenery::Scenery, signs, tiles,
};
use crate::{
    api::{EditorScene, EditorView, Scene},
    assets::platformer::art,
    decorations,
};

pub(super) const EDITOR_VIEW: EditorView =
    EditorView { backdrop: Some(backdrop), draw: Some(draw), hero, movers: draw_movers, ..EditorView::PLAIN };

/// Beyond the grid it is as in a run: walls at the sides, and ground in the top row goes on upward.
impl Land for EditorScene<'_> {
    fn tile(&self, cell: Cell) -> Tile {
        let tile = self.cells.get(cell.with_y(cell.y.max(0))).map(Tile::of);
        let is_beside = !(0.0..self.extent.max.x).contains(&area_of(cell).min.x);
        if is_beside {
            Tile::Ground
        } else {
            tile.filter(|&tile| cell.y >= 0 || tile == Tile::Ground).unwrap_or(Tile::Air)
        }
    }

    fn rows(&self) -> i32 {
        self.level.grid.len() as i32
    }
}

fn backdrop(level: &Level, canvas: &mut Canvas) {
    Scenery::of(level).draw_inactive(level, canvas);
}

fn draw(scene: &EditorScene, canvas: &mut Canvas) {
    let (scenery, time) = (Scenery::of(scene.level), scene.time);
    let cells = || {
        scene.cells.cells().map(|(cell, symbol)| (cell, Tile::of(symbol))).filter(|cell| cell.1 != Tile::Air)
    };
    let (view, strewn) = (scene.view.within(scene.extent), decorations::scenery_origin(scene.level));
    canvas.clipped(scene.extent, |canvas| {
        ground::draw_growth(scene, scenery, strewn, view, time, canvas);
        cells().for_each(|(cell, _)| tiles::draw_landmark(scene, cell, canvas));
        ground::draw(scene, scenery, strewn, view, canvas);
    });
    for (cell, tile) in cells() {
        if tile == Tile::Start {
            art::RABBIT_IDLE[0].at(floor_of(cell)).draw(canvas);
        } else if let Some(species) = Species::of(tile) {
            entities::pose(species, 0, time).0.at(floor_of(cell) - Vec2::Y * entities::FEET).draw(canvas);
        } else {
            tiles::draw_inactive(scene, cell, tile, time, canvas);
        }
    }
    for (_, piece) in &scene.pieces {
        if piece.kind == PLATFORM.name {
            entities::draw_platform(
                piece.at,
                piece.settings.get(&PLATFORM_WIDTH) as f32 * TILE,
                time,
                canvas,
            );
        } else {
            signs::draw_with_words(piece, canvas);
        }
    }
}

fn hero(session: &Session) -> Option<Vec2> {
    Some(session.game::<Platformer>()?.state.rabbit.body().center())
}

fn draw_movers(session: &Session, scene: &Scene, _: Rect, canvas: &mut Canvas) {
    let (Some(game), timers) = (session.game::<Platformer>(), AnimationTimers::default()) else { return };
    entities::draw(game, &timers, scene, canvas);
    rabbit::draw(game, &timers, scene, canvas);
}
