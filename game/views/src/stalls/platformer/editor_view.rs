//! A level as the editor shows it, with everything where it begins.

use fairground_rules::{
    Level, Session,
    games::platformer::{
        BOSS_RADIUS, Cannon, Cell, Platformer, Rope, Species, TILE, Tile, ZipLine, area_of,
        declaration::{ENEMY_FACING, ENEMY_SPECIES, Facing, MapPiece, PLATFORM_WIDTH},
        fill_of, floor_of,
        looks::PLATFORM_LOOK,
    },
    geometry::{Rect, in_bounds},
    level::{Named, Piece},
};
use fairground_ui::draw::Canvas;
use glam::{IVec2, Vec2};

use super::{
    bosses, chasers, devices, enemies, ground, growth, hints, icons, land::Land, platforms, rabbit,
    scenery::Scenery, tiles, timers::AnimationTimers, water, wind,
};
use crate::{
    api::{EditorScene, EditorView, Scene},
    assets::platformer::art,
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

    fn medium(&self, cell: Cell) -> Tile {
        fill_of(cell, |cell| self.tile(cell))
    }

    fn wind(&self, cell: Cell) -> IVec2 {
        self.tile(cell).wind()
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
    let view = scene.view.within(scene.extent);
    canvas.clipped(scene.extent, |canvas| {
        water::draw(scene, view, time, canvas);
        growth::draw(scene, &scenery, view, time, canvas);
        wind::draw(scene, true, view, time, canvas);
        cells().for_each(|(cell, _)| tiles::draw_landmark(scene, cell, canvas));
        ground::draw(scene, &scenery, view, canvas);
        ground::draw_hidden_ways(scene, view, 1.0, canvas);
    });
    for (cell, tile) in cells() {
        if tile == Tile::Start {
            art::RABBIT_IDLE[0].at(floor_of(cell)).draw(canvas);
        } else if let Some(species) = Species::of(tile) {
            draw_enemy(species, floor_of(cell), 1.0, canvas);
        } else {
            tiles::draw_inactive(scene, cell, tile, time, canvas);
        }
    }
    for (index, piece) in &scene.pieces {
        let last_point =
            scene.level.pieces[*index].points.last().map_or(Vec2::ZERO, |&point| in_bounds(point));
        draw_piece(piece, last_point, &scenery, time, canvas);
    }
}

fn draw_enemy(species: Species, foot: Vec2, facing: f32, canvas: &mut Canvas) {
    if let Some(sprite) = icons::of_tile(species.tile()) {
        sprite.at(foot - Vec2::Y * enemies::FEET).stretched(Vec2::new(facing, 1.0)).draw(canvas);
    }
}

fn draw_piece(piece: &Piece, last_point: Vec2, scenery: &Scenery, time: f64, canvas: &mut Canvas) {
    let (Some(kind), settings) = (MapPiece::named(&piece.kind), &piece.settings) else { return };
    match kind {
        MapPiece::Platform => {
            let width = settings.get(&PLATFORM_WIDTH) as f32 * TILE;
            platforms::draw_one(settings.get(&PLATFORM_LOOK), piece.at, width, time, canvas);
        }
        MapPiece::Sign => hints::draw_with_words(piece, canvas),
        MapPiece::Enemy => {
            let facing = if settings.get(&ENEMY_FACING) == Facing::Right { 1.0 } else { -1.0 };
            draw_enemy(settings.get(&ENEMY_SPECIES), piece.at, facing, canvas);
        }
        MapPiece::Rope => {
            let rope = Rope::of(piece);
            devices::draw_rope(&rope, rope.end(0), canvas);
        }
        MapPiece::ZipLine => {
            devices::draw_zip_line(&ZipLine { to: piece.at + last_point, ..ZipLine::of(piece) }, canvas)
        }
        MapPiece::Cannon => {
            let cannon = Cannon::of(piece);
            devices::draw_aim(&cannon, cannon.direction(0), canvas);
            devices::draw_cannon(cannon.at, cannon.direction(0), 0.0, canvas);
        }
        MapPiece::Chaser => scenery.world.chaser.figure[0].at(piece.at).draw(canvas),
        MapPiece::Boss => scenery.world.boss.resting[0].at(piece.at - Vec2::Y * BOSS_RADIUS).draw(canvas),
    }
}

fn hero(session: &Session) -> Option<Vec2> {
    Some(session.game::<Platformer>()?.state.rabbit.body().center())
}

fn draw_movers(session: &Session, scene: &Scene, view: Rect, canvas: &mut Canvas) {
    let Some(game) = session.game::<Platformer>() else { return };
    let (timers, world) = (AnimationTimers::at_rest(game), Scenery::of(scene.level).world);
    platforms::draw(game, &platforms::looks_of(scene.level), scene, canvas);
    devices::draw(game, &timers, view, scene, canvas);
    enemies::draw(game, &timers, scene, canvas);
    bosses::draw(game, world.boss, scene, canvas);
    chasers::draw(game, world.chaser, view, scene, canvas);
    rabbit::draw(game, &timers, scene, canvas);
}
